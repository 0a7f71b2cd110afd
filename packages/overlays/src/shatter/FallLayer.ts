import { type ColorRepresentation, type Texture, Uniform, Vector2, Vector4, type WebGLRenderTarget } from 'three'
import { type CrackNetwork, type Device, toColor } from '#glass'
import { checkNames, type OptionTable, resolveOptions } from '#fracture'
import shader from '../glsl/shatterFall.glsl'
import stencilShader from '../glsl/stencil.glsl'
import type { Layer } from '../layer.js'
import type { Painter } from '../Painter.js'
import { Snapshot } from '../Snapshot.js'
import { fillFallingShards } from './shardGeometry.js'
import type { Stencil } from './Stencil.js'

export interface FallSettings {
  /** How long the fall takes, in seconds. */
  duration: number
  /** What the shards carry: the last frame before the call, or the scene as it goes on. */
  picture: 'frozen' | 'live'
}

export const fallOptions: OptionTable<FallSettings> = {
  duration: { default: 1.6, range: [0.3, 6], limits: [1e-3, 1e6], unit: 's' },
  picture: { default: 'frozen', choices: ['frozen', 'live'] },
}

/** What lies behind the glass: the live scene, nothing, a texture stretched over the screen, or a colour. */
export type Reveal = 'scene' | 'transparent' | Texture | Exclude<ColorRepresentation, string> | (string & {})

/** The options of `shatter()`. */
export interface FallOptions extends Partial<FallSettings> {
  /** What lies behind the glass: `'scene'`, `'transparent'`, a texture or a colour. */
  reveal?: Reveal
}

/** The options of a transition, checked. */
export interface Fall extends FallSettings {
  readonly color: Vector4
  readonly map: Texture | null
  readonly showsScene: boolean
}

export function resolveFall(given: FallOptions): Fall {
  checkNames(given, fallOptions, ['reveal'])
  const { reveal = 'scene', ...options } = given
  const map = reveal && typeof reveal === 'object' && 'isTexture' in reveal ? reveal : null
  const color = new Vector4(0, 0, 0, 0)
  if (!map && reveal !== 'scene' && reveal !== 'transparent') {
    const { r, g, b } = toColor('reveal', reveal as ColorRepresentation)
    color.set(r, g, b, 1)
  }
  return { ...resolveOptions(fallOptions, options), color, map, showsScene: reveal === 'scene' }
}

/** The one draw of the shatter transition, and the picture that its shards carry. */
export class FallLayer {
  readonly #picture = new Snapshot()
  readonly #uniforms = {
    fallPicture: new Uniform(this.#picture.target.texture),
    fallFrame: new Uniform(new Vector4()),
    fallTurnThen: new Uniform(0),
    fallRevealMap: new Uniform<Texture | null>(null),
    fallRevealColor: new Uniform(new Vector4()),
    fallRevealMix: new Uniform(new Vector2()),
    fallState: new Uniform(new Vector4()),
  }
  readonly #layer: Layer
  #fall!: Fall
  /** Identifies the GL context that the picture was taken in: a lost context takes it along. */
  #takenIn: object | null = null
  #paneCorners = 0

  constructor(painter: Painter, stencil: Stencil) {
    painter.keepsLastFrame = true
    this.#layer = painter.addLayer(stencilShader + shader, { ...this.#uniforms, ...stencil.uniforms })
  }

  /** Whether anything shows once the shards are gone. */
  get leavesTrace(): boolean {
    return !this.#fall.showsScene
  }

  begin(fall: Fall, network: CrackNetwork, origin: Vector2): void {
    const { fallRevealMap, fallRevealColor, fallRevealMix, fallState } = this.#uniforms
    this.#fall = fall
    this.#takenIn = null
    fallRevealMap.value = fall.map
    fallRevealColor.value.copy(fall.color)
    fallRevealMix.value.set(Number(fall.map !== null), Number(fall.showsScene))
    fallState.value.set(origin.x, origin.y, 0, 1)
    this.#paneCorners = fillFallingShards(this.#layer.geometry, network.fracture, origin)
  }

  needsPicture(device: Device): boolean {
    return this.#fall.picture === 'live' || this.#takenIn !== device.context
  }

  takePicture(device: Device, source: WebGLRenderTarget, network: CrackNetwork): void {
    this.#picture.take(device, source)
    this.#uniforms.fallFrame.value.copy(network.block.frame)
    this.#uniforms.fallTurnThen.value = network.block.clock.w
    this.#takenIn = device.context
  }

  show(progress: number, isCalm: boolean): void {
    const { geometry } = this.#layer
    this.#uniforms.fallState.value.setZ(progress).setW(isCalm ? 0 : 1)
    geometry.setDrawRange(0, progress < 1 ? geometry.index!.count : this.#paneCorners)
    this.#layer.visible = true
  }

  dispose(): void {
    this.#picture.dispose()
    this.#takenIn = null
  }
}
