import {
  type BufferGeometry,
  type Camera,
  EventDispatcher,
  type Intersection,
  type Material,
  Matrix3,
  MultiplyBlending,
  type Mesh,
  MeshPhysicalMaterial,
  type MeshPhysicalMaterialParameters,
  type Object3D,
  type Scene,
  Uniform,
  Vector4,
  type WebGLProgramParametersWithUniforms,
  type WebGLRenderer,
} from 'three'
import { clamp, type FractureOptions, type HitResult, resolveOptions, type Side, SIDES } from '#fracture'
import { Breakable, isGlass, materialAt } from '../Breakable.js'
import { Debris } from '../debris/Debris.js'
import backdrop from '../glsl/glassBackdrop.glsl'
import bevel from '../glsl/glassBevel.glsl'
import mosaic from '../glsl/glassMosaic.glsl'
import dice from '../glsl/glassDice.glsl'
import { bevelChunk, diceChunk, mosaicChunk } from '../glsl/index.js'
import cracks from '../glsl/glassCracks.glsl'
import { defineLiveColor, defineLiveOptions } from '../liveOptions.js'
import { instanceToWorld, type PaneEvents, type PaneHitOptions, type PaneOptions } from '../Pane.js'
import { MosaicLook, mosaicOptions, type MosaicOptions } from '../stained/MosaicLook.js'
import { Backdrop } from './Backdrop.js'
import { Bevel, type PaneBevel } from './Bevel.js'
import { BlendedGlass } from './BlendedGlass.js'
import { type Breakage, breakageOptions, type CrackLook, type Live, liveOptions } from './options.js'
import { PaneBinding } from './PaneBinding.js'
import { paneSplices } from './shadows.js'
import { splice } from './splice.js'

export interface GlassMaterialOptions
  extends MeshPhysicalMaterialParameters, Partial<Breakage>, Partial<CrackLook>, Partial<PaneBevel> {
  framed?: readonly Side[]
  /** Makes it stained glass. */
  mosaic?: MosaicOptions | null
}

/** The properties of a source material that are identity or blending, and so no part of its look. */
const KEPT_FROM_GLASS =
  /^(uuid|type|version|defines|_listeners|is[A-Z].*|side|transparent|opacity|premultipliedAlpha|forceSinglePass|precision)$/

export interface GlassMaterial extends Breakage, CrackLook, PaneBevel {}

/**
 * Glass that cracks where it is hit. Any number of meshes may share one: each has its own damage.
 * Options that decide how glass breaks apply to panes that are unbroken; the rest apply at once.
 */
export class GlassMaterial extends BlendedGlass {
  readonly isGlassMaterial = true
  /** The edges that a frame grips. */
  framed: readonly Side[] = SIDES
  readonly #events = new EventDispatcher<PaneEvents>()
  readonly #binding = new PaneBinding()
  readonly #look = new Uniform(new Vector4())
  readonly #filtering = new Uniform(false)
  readonly #backdrop = new Backdrop()
  readonly #bevel = new Bevel()
  /** One for the material's life, as compiled programs keep its uniforms. `#mosaic` is it, or null. */
  readonly #stain = new MosaicLook()
  #mosaic: MosaicLook | null = null
  #showsDice = false

  constructor(options: GlassMaterialOptions = {}) {
    super()
    defineLiveOptions<Live>(this, liveOptions(), options, () => this.#chooseFeatures())
    defineLiveColor(this, 'edgeColor', 0xffffff, options.edgeColor)
    this.setValues(Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined)))
    this.#chooseFeatures()
    this.addEventListener('dispose', () => {
      this.#binding.dispose()
      this.#backdrop.dispose()
    })
  }

  /** Glass with the tint, maps and finish of another material, such as a loaded model's. */
  static from(source: Material, options: GlassMaterialOptions = {}): GlassMaterial {
    const glass = new GlassMaterial()
    const copied = source.clone() as unknown as Record<string, unknown>
    const shared = Object.keys(new MeshPhysicalMaterial()).filter((key) => key in source && !KEPT_FROM_GLASS.test(key))
    Object.assign(glass, Object.fromEntries(shared.map((key) => [key, copied[key]])))
    // What the source left see-through is clear here, and what it covered is the glass's body.
    glass.body = source.transparent ? clamp(source.opacity, 0, 1) : 1
    glass.depthWrite = glass.body > 0.9
    glass.setValues(options)
    return glass
  }

  /** The events of every pane drawn with this material. */
  get events(): EventDispatcher<PaneEvents> {
    return this.#events
  }

  /** The live options of its stained glass. Assign options to make it stained, or null to make it clear. */
  get mosaic(): MosaicLook | null {
    return this.#mosaic
  }

  set mosaic(options: MosaicOptions | null | undefined) {
    this.#mosaic = options ? Object.assign(this.#stain, mosaicValues(new MosaicLook(options))) : null
    this.#chooseFeatures()
  }

  /** For Breakable: some pane is tempered, so the shader must be ready for dice before it is hit. */
  expectDice(): void {
    if (this.#showsDice) return
    this.#showsDice = true
    this.#chooseFeatures()
  }

  /** For StainedGlassLight: while `draw` runs, the glass multiplies what is drawn by the light that it lets through. */
  asFilter(draw: () => void): void {
    const { blending } = this
    this.blending = MultiplyBlending
    this.#filtering.value = true
    draw()
    this.blending = blending
    this.#filtering.value = false
  }

  /** Strikes the pane that a raycast met, fitting its mesh first if need be. Returns null for a miss. */
  hit(intersection: Intersection | undefined, options: PaneHitOptions = {}): HitResult | null {
    if (!intersection || !isGlass(materialAt(intersection))) return null
    const mesh = intersection.object as Mesh
    const pane = Breakable.of(mesh).paneAt(intersection)
    // A raycast turns its normal to face the ray, which tells the side that the shot came from.
    const toWorld = new Matrix3().getNormalMatrix(instanceToWorld(mesh, pane.instance))
    return pane.hit(intersection.point, {
      ...options,
      direction: options.direction ?? intersection.normal?.clone().applyMatrix3(toWorld).negate(),
    })
  }

  /** How panes of this material break. */
  paneOptions(): PaneOptions & Pick<FractureOptions, 'mosaic'> {
    // Refracting materials often carry a thickness that no window has.
    const thickness = this.thickness > 0 && this.thickness <= 0.05 ? this.thickness : undefined
    return {
      ...resolveOptions(breakageOptions(), this),
      thickness,
      framed: this.framed,
      ...(this.#mosaic && { mosaic: this.#mosaic.layout, glass: 'annealed' }),
    }
  }

  override copy(source: MeshPhysicalMaterial): this {
    super.copy(source)
    if (isGlass(source)) {
      const { framed, edgeColor, mosaic } = source
      Object.assign(this, resolveOptions<Live>(liveOptions(), source), { framed, edgeColor, mosaic })
    }
    this.#chooseFeatures()
    return this
  }

  override onBeforeRender(
    renderer: WebGLRenderer,
    scene: Scene,
    camera: Camera,
    _geometry: BufferGeometry,
    object: Object3D,
  ): void {
    const mesh = object as Mesh
    // Stained glass needs its lead before any hit.
    const breakable = this.#mosaic ? Breakable.of(mesh) : Breakable.find(mesh)
    this.#look.value.set(this.exaggeration, this.twist, this.scatter, (this.shardTilt * Math.PI) / 180)
    this.bodyUniform.value = this.body
    this.#mosaic?.update(false)
    if (breakable?.material === this) breakable.glaze(this.#mosaic?.layout ?? null)
    if (!this.#showsDice && breakable?.isTempered) this.expectDice()
    if (this.bevelWidth > 0) this.#bevel.bind(mesh, this)
    if (!this.#filtering.value) {
      if (this.backdrop) this.#backdrop.bind(renderer, scene, camera)
      Debris.prepare(renderer, scene, camera, mesh, this)
    }
    this.#binding.bind(renderer, breakable)
  }

  protected extend(shader: WebGLProgramParametersWithUniforms): void {
    const own = { glassLook: this.#look, glassIsFiltering: this.#filtering }
    Object.assign(
      shader.uniforms,
      own,
      this.#binding.uniforms,
      this.#backdrop.uniforms,
      this.#bevel.uniforms,
      this.#stain.uniforms,
    )
    const [isStained, isBevelled] = [this.#mosaic !== null, this.bevelWidth > 0]
    shader.vertexShader = splice(shader.vertexShader, paneSplices.vertex)
    if (isBevelled)
      shader.vertexShader = splice(shader.vertexShader, {
        after: { common: 'out vec2 vGlassLocal;', begin_vertex: 'vGlassLocal = position.xy;' },
      })
    shader.fragmentShader = splice(shader.fragmentShader, {
      after: {
        common: paneSplices.fragment + mosaicChunk + bevelChunk,
        clipping_planes_pars_fragment:
          (isStained ? mosaic : '') +
          (this.#showsDice ? diceChunk + dice : '') +
          cracks +
          (isBevelled ? bevel : '') +
          (this.backdrop ? backdrop : ''),
        lights_physical_fragment: 'if (glassIsGone) discard;',
        dithering_fragment: 'if (glassIsFiltering) gl_FragColor = vec4(glassFilter(diffuseColor.rgb), 1.0);',
      },
      before: {
        lights_physical_fragment: `${isBevelled ? 'glassFindBevel(normal);' : ''}
          glassFindCracks(normal);
          glassApplyStain(diffuseColor.rgb, roughnessFactor, metalnessFactor, mosaicLead.rgb);`,
      },
    })
  }

  /** Sets the defines that its options call for, and recompiles only if they have changed. */
  #chooseFeatures(): void {
    const defines = this.defines!
    for (const [name, isOn] of Object.entries({
      GLASS_MOSAIC: this.#mosaic !== null,
      GLASS_DICE: (this.#showsDice ||= this.glass === 'tempered'),
      GLASS_BEVEL: this.bevelWidth > 0,
      GLASS_BACKDROP: this.backdrop,
    })) {
      if (isOn === name in defines) continue
      if (isOn) defines[name] = ''
      else Reflect.deleteProperty(defines, name)
      this.needsUpdate = true
    }
  }
}

const mosaicValues = (look: MosaicLook): MosaicOptions => ({
  ...resolveOptions(mosaicOptions, look),
  map: look.map,
  palette: look.palette,
  leadColor: look.leadColor,
})
