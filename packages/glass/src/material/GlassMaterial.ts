import {
  type BufferGeometry,
  type Camera,
  BackSide,
  DoubleSide,
  type EventDispatcher,
  type EventListener,
  FrontSide,
  type Group,
  type Intersection,
  type Material,
  type MaterialJSON,
  MathUtils,
  Matrix3,
  MultiplyBlending,
  type Mesh,
  type MeshPhysicalMaterial,
  type MeshPhysicalMaterialParameters,
  type Object3D,
  type Scene,
  type Texture,
  Uniform,
  type WebGLProgramParametersWithUniforms,
  type WebGLRenderer,
} from 'three'
import {
  checkObject,
  givenIn,
  type HitResult,
  type MosaicLayout,
  optionError,
  readSides,
  resolveOptions,
  type Side,
  SIDES,
} from '#fracture'
import { defineLiveColor, defineLiveOptions } from '../base/liveOptions.js'
import type { DebrisLook } from '../debris/Debris.js'
import { PaneBinding } from '../gpu/PaneBinding.js'
import { paneProgram } from '../gpu/programs.js'
import { MeshGlass } from '../panes/MeshGlass.js'
import type { CutOptions, PaneHitOptions, PaneOptions } from '../panes/options.js'
import type { PaneEvents } from '../panes/Pane.js'
import { Installation } from '../render/Installation.js'
import { type Backend, realMeshOf } from '../render/spares.js'
import { isGlass, materialAt } from '../scene/glassMaterials.js'
import { isOpaque } from '../scene/opacity.js'
import { drawerOf, instanceToWorld } from '../scene/placement.js'
import { MosaicLook, type MosaicOptions } from '../stained/MosaicLook.js'
import { noteCompile, webgl } from '../webgl/install.js'
import { splice } from '../webgl/splice.js'
import { spliceGlass } from '../webgl/surfaces.js'
import { prepareToDraw } from '../world/drawing.js'
import { meshGlassOf } from '../world/GlassWorld.js'
import { Backdrop } from './Backdrop.js'
import { Bevel, type PaneBevel } from './Bevel.js'
import { BlendedGlass } from './BlendedGlass.js'
import { borrow } from './borrow.js'
import { copyLook } from './copyLook.js'
import { nodeBackend } from './nodes.js'
import { type Breakage, breakageOptions, type CrackLook, type Live, liveOptions } from './options.js'
import { ShardLooks } from './ShardLooks.js'
import { Slab, thinAxisOf } from './Slab.js'
import { canBearMarks, standInOf } from './standIns.js'
import { chooseBlend, isFiltering, stopFiltering, tintingOf } from './tint.js'

export interface GlassMaterialOptions
  extends MeshPhysicalMaterialParameters, Partial<Breakage>, Partial<CrackLook>, Partial<PaneBevel> {
  /** The edges that a frame grips. */
  framed?: readonly Side[]
  /** Makes it stained glass. */
  mosaic?: MosaicOptions | null
}

/** In metres. Refracting materials often carry a thickness that no window has. */
const THICKEST_REFRACTING = 0.05
const THICKEST = 1
/** Where clear glass has to be a plain transparent material, it has this opacity. */
const PLAIN_OPACITY = 0.15
/** A shader's floats could not tell more seeds apart. */
const DIRT_SEEDS = 1024

type MaterialEvents = PaneEvents & { dispose: object }

export interface GlassMaterial extends Breakage, CrackLook, PaneBevel {
  /** It sends the `PaneEvents` of every pane that has it. */
  addEventListener<Type extends keyof MaterialEvents>(
    type: Type,
    listener: EventListener<MaterialEvents[Type], Type, this>,
  ): void
  /** Stops a listener from hearing them. */
  removeEventListener<Type extends keyof MaterialEvents>(
    type: Type,
    listener: EventListener<MaterialEvents[Type], Type, this>,
  ): void
}

/**
 * Glass that cracks where it is hit. Any number of meshes may share one: each has its own damage.
 * Options that decide how glass breaks apply to panes that are unbroken; the rest apply at once.
 */
export class GlassMaterial extends BlendedGlass {
  readonly isGlassMaterial = true
  /** The edges that a frame grips. */
  framed: readonly Side[] = SIDES
  /** @internal */
  readonly binding = new PaneBinding()
  readonly #uniforms = {
    glassExaggeration: new Uniform(0),
    glassTwist: new Uniform(0),
    glassScatter: new Uniform(0),
    glassShardTilt: new Uniform(0),
    glassDirt: new Uniform(0),
    glassDirtSeed: new Uniform(0),
    glassDirtMap: new Uniform<Texture | null>(null),
    glassBody: new Uniform(0),
    glassTinting: new Uniform(0),
    glassIsFiltering: new Uniform(false),
  }
  readonly #shards = new ShardLooks(this, this.binding)
  readonly #backdrop = new Backdrop()
  readonly #bevel = new Bevel()
  readonly #slab = new Slab()
  /** One for the material's life, as compiled programs keep its uniforms. `#mosaic` is it, or null. */
  readonly #stain = new MosaicLook()
  /** @internal */
  readonly inputs = {
    ...this.#uniforms,
    ...this.binding.uniforms,
    ...this.#backdrop.uniforms,
    ...this.#bevel.uniforms,
    ...this.#slab.uniforms,
    ...this.#stain.uniforms,
  }
  #mosaic: MosaicLook | null = null
  readonly #wholes = new Map<Backend, Material>()
  #original: Material | null = null
  #isAttachment = false
  #showsDice = false
  #showsWalls = false
  #giveBack: (() => void) | null = null

  constructor(options: GlassMaterialOptions = {}) {
    super()
    checkObject('options', 'an object', options)
    if (options.framed) readSides(options.framed)
    defineLiveOptions<Live>(this, liveOptions(), options, () => this.#chooseFeatures())
    defineLiveColor(this, 'edgeColor', 0xffffff, options.edgeColor)
    this.setValues(givenIn(options))
    this.#chooseFeatures()
    this.addEventListener('dispose', () => {
      this.#shards.dispose()
      this.binding.dispose()
    })
  }

  /** Makes a `GlassMaterial` with the tint, maps and finish of another material. */
  static from(source: Material, options: GlassMaterialOptions = {}): GlassMaterial {
    const glass = new this({ dirt: 0 })
    glass.body = copyLook(source, glass)
    glass.setValues(options)
    return glass
  }

  /** @internal Glass that is drawn exactly as a material is, but for its cracks. It follows changes to that material. */
  static standInFor(source: Material, isAttachment = false): GlassMaterial {
    return standInOf(source, isAttachment, () => {
      const glass = new GlassMaterial({ dirt: 0 })
      glass.#isAttachment = isAttachment
      glass.#standIn(source)
      return glass
    })
  }

  /** The material itself, typed as a sender of `PaneEvents`. */
  get events(): EventDispatcher<PaneEvents> {
    return this as EventDispatcher<object> as EventDispatcher<PaneEvents>
  }

  /** @internal */
  get original(): Material | null {
    return this.#original
  }

  /** @internal */
  get isAttachment(): boolean {
    return this.#isAttachment
  }

  /** @internal */
  get lead(): MosaicLayout | null {
    return this.#mosaic?.layout ?? null
  }

  /** @internal A hook may keep hold of one shader, so glass that has one gets no other. */
  wholeOn(backend: Backend): Material | null {
    if (this.#mosaic || this.bevelWidth > 0 || this.isHooked) return null
    if (!this.#wholes.has(backend)) this.#wholes.set(backend, backend.createWhole(this))
    return this.#wholes.get(backend)!
  }

  /** The live options of its stained glass. Assign options to make it stained, or null to make it clear. */
  get mosaic(): MosaicLook | null {
    return this.#mosaic
  }

  set mosaic(options: MosaicOptions | null | undefined) {
    this.#mosaic = options ? Object.assign(this.#stain, new MosaicLook(options).options) : null
    this.#chooseFeatures()
  }

  /** @internal For StainedGlassLight: while `draw` runs, the glass multiplies what is drawn by the light that it lets through. */
  asFilter(draw: () => void): void {
    const { blending } = this
    this.blending = MultiplyBlending
    this.#uniforms.glassIsFiltering.value = true
    draw()
    this.blending = blending
    this.#uniforms.glassIsFiltering.value = false
  }

  /** Strikes the glass at one result of a raycast. Returns a `HitResult`, or null if that is no glass. */
  hit(intersection: Intersection | undefined, options: PaneHitOptions = {}): HitResult | null {
    if (!intersection) return null
    if (!intersection.object?.isObject3D || !intersection.point)
      throw optionError('intersection', 'one result of a raycast', intersection)
    checkObject('options', 'an object', options)
    const mesh = drawerOf(intersection.object) as Mesh
    MeshGlass.find(mesh)?.follow()
    if (!isGlass(materialAt({ ...intersection, object: mesh }))) return null
    const pane = meshGlassOf(mesh).paneAt(intersection)
    if (!pane) return null
    // A raycast turns its normal to face the ray, which tells the side that the shot came from.
    const toWorld = new Matrix3().getNormalMatrix(instanceToWorld(mesh, pane.instance))
    return pane.hit(intersection.point, {
      ...options,
      direction: options.direction ?? intersection.normal?.clone().applyMatrix3(toWorld).negate(),
    })
  }

  /** @internal How panes of this material break. */
  paneOptions(): CutOptions {
    const thickest = this.source || this.transmission > 0 ? THICKEST_REFRACTING : THICKEST
    const thickness = this.thickness > 0 && this.thickness <= thickest ? this.thickness : undefined
    return {
      ...resolveOptions(breakageOptions(), this),
      thickness,
      framed: this.framed,
      mosaic: this.lead,
    }
  }

  /** @internal */
  takePaneOptions(options: PaneOptions): void {
    for (const name in breakageOptions()) if (name in options) Reflect.set(this, name, Reflect.get(options, name))
    if ('thickness' in options) this.thickness = options.thickness ?? 0
    if ('framed' in options) this.framed = options.framed ?? SIDES
  }

  /** @internal */
  debrisLook(mesh: Mesh): DebrisLook {
    return this.#shards.of(mesh)
  }

  /** @internal */
  install(renderer: WebGLRenderer): Installation | null {
    const backend = 'isWebGPURenderer' in renderer ? nodeBackend : webgl
    return backend && Installation.of(renderer, backend)
  }

  /** @internal */
  prepare(mesh: Mesh, renderer: WebGLRenderer): MeshGlass {
    this.install(renderer)
    return prepareToDraw(mesh, renderer)
  }

  /** @internal */
  showInside(): void {
    const { source } = this
    if (source?.side !== FrontSide || !isOpaque(source) || 'GLASS_INSIDE' in this.defines!) return
    // Its shadow is cast as it was.
    for (const [name, value] of Object.entries({ side: DoubleSide, shadowSide: source.shadowSide ?? BackSide }))
      Object.defineProperty(this, name, { value, writable: true })
    this.defines!.GLASS_INSIDE = ''
    this.needsUpdate = true
  }

  /** @internal */
  standInFor(material: Material, isAttachment: boolean): GlassMaterial | null {
    if (!canBearMarks(material)) return null
    const standIn = GlassMaterial.standInFor(material, isAttachment)
    // A sticker outlives its glass, and must not keep what that had on the GPU.
    if (isAttachment) this.addEventListener('dispose', standIn.#onSourceDisposed)
    return standIn
  }

  override copy(source: MeshPhysicalMaterial): this {
    this.#standIn(null)
    this.#original = null
    if (source instanceof GlassMaterial && source.source) this.#standIn(source.source.clone())
    else super.copy(source)
    if (source instanceof GlassMaterial) {
      const { framed, edgeColor, mosaic } = source
      Object.assign(this, resolveOptions<Live>(liveOptions(), source), { framed, edgeColor, mosaic })
    }
    this.#chooseFeatures()
    return this
  }

  /** Writes it as a plain transparent material, so that exported scenes open without this library. */
  override toJSON(meta?: Parameters<Material['toJSON']>[0]): MaterialJSON {
    const { source, uuid, body, opacity, transmission } = this
    if (source) return { ...source.toJSON(meta), uuid }
    const plain = transmission > 0 ? 1 : MathUtils.lerp(PLAIN_OPACITY, 1, Math.max(body, this.metalness))
    stopFiltering(this)
    return { ...super.toJSON(meta), opacity: opacity * plain }
  }

  override onBeforeRender(
    renderer: WebGLRenderer,
    scene: Scene,
    camera: Camera,
    geometry: BufferGeometry,
    object: Object3D,
    group: Group,
  ): void {
    const mesh = realMeshOf(object as Mesh)
    this.source?.onBeforeRender(renderer, scene, camera, geometry, mesh, group)
    this.bind(renderer, mesh)
    if (this.backdrop && !this.#uniforms.glassIsFiltering.value)
      this.#backdrop.bind(this.binding.resourcesOn(renderer), scene, camera)
  }

  /** @internal */
  suit(mesh: Mesh, renderer: WebGLRenderer): void {
    this.followSource()
    chooseBlend(this, mesh, renderer)
    const needsDice = !this.#showsDice && meshGlassOf(mesh).isTempered
    const needsWalls = !this.#showsWalls && !this.source && thinAxisOf(mesh) >= 0
    if (!needsDice && !needsWalls) return
    this.#showsDice ||= needsDice
    this.#showsWalls ||= needsWalls
    this.#chooseFeatures()
  }

  /** @internal */
  spareShards(renderer: WebGLRenderer, mesh: Mesh): Mesh {
    return this.#shards.spare(renderer, mesh)
  }

  /** @internal Sets its inputs for a mesh. */
  bind(renderer: WebGLRenderer, mesh: Mesh): void {
    const { glassExaggeration, glassTwist, glassScatter, glassShardTilt, glassDirt, glassDirtSeed, glassBody } =
      this.#uniforms
    this.prepare(mesh, renderer)
    this.suit(mesh, renderer)
    const resources = this.binding.resourcesOn(renderer)
    glassExaggeration.value = this.exaggeration
    glassTwist.value = this.twist
    glassScatter.value = this.scatter
    glassShardTilt.value = MathUtils.degToRad(this.shardTilt)
    glassDirt.value = this.dirt
    glassDirtSeed.value = this.seed % DIRT_SEEDS
    if (this.dirt > 0) this.#uniforms.glassDirtMap.value = resources.dirtMap
    glassBody.value = this.body
    const tinting = isFiltering(this) ? tintingOf(mesh) : 0
    if (tinting !== this.#uniforms.glassTinting.value) resources.device.forgetUniforms()
    this.#uniforms.glassTinting.value = tinting
    this.#mosaic?.update(false)
    if (this.bevelWidth > 0) this.#bevel.bind(resources.device, mesh, this)
    if (this.#showsWalls) this.#slab.bind(resources.device, mesh)
    this.binding.bind(renderer, mesh)
  }

  #standIn(source: Material | null): void {
    if (!source && !this.source) return
    this.#giveBack?.()
    this.source?.removeEventListener('dispose', this.#onSourceDisposed)
    this.#giveBack = source && borrow(this, source)
    this.#original = source ?? this.#original
    for (const whole of this.#wholes.values()) whole.dispose()
    this.#wholes.clear()
    this.setSource(source)
    source?.addEventListener('dispose', this.#onSourceDisposed)
  }

  readonly #onSourceDisposed = () => this.dispose()

  protected extend(shader: WebGLProgramParametersWithUniforms, renderer: WebGLRenderer): void {
    noteCompile(renderer, this)
    spliceGlass(shader, paneProgram, this.source)
    let steps = ''
    if ('GLASS_CRACKS' in shader.defines!) steps += 'glassFindPane();'
    if (this.dirt > 0) steps += 'glassFindMetres();'
    if (this.bevelWidth > 0 || 'GLASS_SLAB' in shader.defines!) steps += 'vGlassLocal = position;'
    shader.vertexShader = splice(shader.vertexShader, { after: { begin_vertex: steps } })
  }

  /** Sets the defines that its options call for, and recompiles only if they have changed. */
  #chooseFeatures(): void {
    const { source, body } = this
    // These are ways of our own glass, which a stand-in becomes if it is asked for one.
    if (source && (this.#mosaic || this.backdrop || this.bevelWidth > 0 || body > 0)) {
      this.#standIn(null)
      const covered = copyLook(source, this)
      this.body = body || covered
    }
    const defines = this.defines!
    for (const [name, isOn] of Object.entries({
      GLASS_CRACKS: true,
      GLASS_MOSAIC: this.#mosaic !== null,
      GLASS_DICE: (this.#showsDice ||= this.glass === 'tempered'),
      GLASS_BEVEL: this.bevelWidth > 0,
      GLASS_SLAB: this.#showsWalls && !this.source,
      GLASS_DIRT: this.dirt > 0,
      GLASS_BACKDROP: this.backdrop,
      GLASS_FINE: this.quality === 'desktop',
      GLASS_COARSE: this.quality === 'low',
    })) {
      if (isOn === name in defines) continue
      if (isOn) defines[name] = ''
      else Reflect.deleteProperty(defines, name)
      this.needsUpdate = true
    }
  }
}
