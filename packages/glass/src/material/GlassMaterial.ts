import {
  type BufferGeometry,
  type Camera,
  EventDispatcher,
  type Intersection,
  type Material,
  Matrix3,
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
import {
  glassOptions,
  type GlassSettings,
  type HitResult,
  type OptionTable,
  resolveOptions,
  type Side,
  SIDES,
} from 'three-shatter/fracture'
import { Breakable, isGlass, materialAt } from '../Breakable.js'
import { networkOptions, type NetworkSettings } from '../CrackNetwork.js'
import { Debris } from '../debris/Debris.js'
import cracks from '../glsl/glassCracks.glsl'
import { defineLiveOptions } from '../liveOptions.js'
import {
  debrisOptions,
  type DebrisSettings,
  instanceToWorld,
  type PaneEvents,
  type PaneHitOptions,
  type PaneOptions,
} from '../Pane.js'
import { BlendedGlass } from './BlendedGlass.js'
import { PaneBinding } from './PaneBinding.js'
import { paneSplices } from './shadows.js'
import { splice } from './splice.js'

export interface CrackLook {
  /** Widens cracks by a share of a pixel, so that damage reads at a distance. 0 is true to life. */
  exaggeration: number
  /** Scales how far crack faces lean and twist. */
  twist: number
  /** Scales the white that rough and crushed glass scatters. */
  scatter: number
  /** The most that a shard tilts in its frame, in degrees. It breaks up the reflection. */
  shardTilt: number
  /** How much of what is behind the glass its colour hides, as dirt or milkiness does. 0 is clear. */
  body: number
}

export const crackLookOptions: OptionTable<CrackLook> = {
  exaggeration: { default: 1, range: [0, 3] },
  twist: { default: 1, range: [0, 2] },
  scatter: { default: 1, range: [0, 3] },
  shardTilt: { default: 1.2, range: [0, 5], unit: '°' },
  body: { default: 0, range: [0, 1], limits: [0, 1] },
}

/** `thickness` is three's own property, so it is not declared again. */
type Breakage = Omit<GlassSettings, 'thickness'> & NetworkSettings & DebrisSettings

function breakageOptions(): OptionTable<Breakage> {
  const { thickness, ...rest } = glassOptions
  return { ...rest, ...networkOptions, ...debrisOptions }
}

export interface GlassMaterialOptions extends MeshPhysicalMaterialParameters, Partial<Breakage>, Partial<CrackLook> {
  framed?: readonly Side[]
}

/** The properties of a source material that are identity or blending, and so no part of its look. */
const KEPT_FROM_GLASS =
  /^(uuid|type|version|defines|_listeners|is[A-Z].*|side|transparent|opacity|premultipliedAlpha|forceSinglePass)$/

export interface GlassMaterial extends Breakage, CrackLook {}

/**
 * Glass that cracks where it is hit. Any number of meshes may share one: each has its own damage.
 * Options that decide how glass breaks apply to a pane from its first hit; the rest apply at once.
 */
export class GlassMaterial extends BlendedGlass {
  readonly isGlassMaterial = true
  /** The edges that a frame grips. */
  framed: readonly Side[] = SIDES
  readonly #events = new EventDispatcher<PaneEvents>()
  readonly #binding = new PaneBinding()
  readonly #look = new Uniform(new Vector4())

  constructor(options: GlassMaterialOptions = {}) {
    super()
    defineLiveOptions<Breakage & CrackLook>(this, { ...breakageOptions(), ...crackLookOptions }, options)
    this.setValues(Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined)))
    this.addEventListener('dispose', () => this.#binding.dispose())
  }

  /** Glass with the tint, maps and finish of another material, such as a loaded model's. */
  static from(source: Material, options: GlassMaterialOptions = {}): GlassMaterial {
    const glass = new GlassMaterial()
    const copied = source.clone() as unknown as Record<string, unknown>
    const shared = Object.keys(new MeshPhysicalMaterial()).filter((key) => key in source && !KEPT_FROM_GLASS.test(key))
    Object.assign(glass, Object.fromEntries(shared.map((key) => [key, copied[key]])))
    // What the source left see-through is clear here, and what it covered is the glass's body.
    glass.body = source.transparent ? Math.min(Math.max(source.opacity, 0), 1) : 1
    glass.depthWrite = glass.body > 0.9
    glass.setValues(options)
    return glass
  }

  /** The events of every pane drawn with this material. */
  get events(): EventDispatcher<PaneEvents> {
    return this.#events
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
  paneOptions(): PaneOptions {
    // Refracting materials often carry a thickness that no window has.
    const thickness = this.thickness > 0 && this.thickness <= 0.05 ? this.thickness : undefined
    return { ...resolveOptions(breakageOptions(), this), thickness, framed: this.framed }
  }

  override copy(source: MeshPhysicalMaterial): this {
    super.copy(source)
    if (isGlass(source))
      Object.assign(this, resolveOptions({ ...breakageOptions(), ...crackLookOptions }, source), {
        framed: source.framed,
      })
    return this
  }

  override onBeforeRender(
    renderer: WebGLRenderer,
    scene: Scene,
    camera: Camera,
    _geometry: BufferGeometry,
    object: Object3D,
  ): void {
    this.#look.value.set(this.exaggeration, this.twist, this.scatter, (this.shardTilt * Math.PI) / 180)
    this.bodyUniform.value = this.body
    Debris.prepare(renderer, scene, camera, object, this)
    this.#binding.bind(renderer, Breakable.find(object as Mesh))
  }

  protected extend(shader: WebGLProgramParametersWithUniforms): void {
    Object.assign(shader.uniforms, this.#binding.uniforms, { glassLook: this.#look })
    shader.vertexShader = splice(shader.vertexShader, paneSplices.vertex)
    shader.fragmentShader = splice(shader.fragmentShader, {
      after: { common: paneSplices.fragment, clipping_planes_pars_fragment: cracks },
      before: { lights_physical_fragment: 'glassFindCracks(normal);' },
    })
  }
}
