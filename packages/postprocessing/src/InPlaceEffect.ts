import { BlendFunction, Effect, type EffectAttribute } from 'postprocessing'
import { type BaseEvent, type Camera, type TextureDataType, type WebGLRenderer, type WebGLRenderTarget } from 'three'
import { CrackNetwork, defineLiveOptions } from '#glass'
import { optionError, type OptionTable } from '#fracture'
import { Painter } from './Painter.js'
import { rehearseOnce } from './rehearsal.js'
import { Screen } from './Screen.js'

/** An attribute bit that postprocessing does not use. Effects sort by attributes, so this puts ours before SMAA. */
const DRAWS_FIRST = 4
const NO_PARTS: readonly never[] = []
const PASS_ON =
  'void mainImage(const in vec4 inputColor, const in vec2 uv, out vec4 outputColor) { outputColor = inputColor; }'

export interface MotionSettings {
  /** `reduced` drops warping and flashes, and keeps the cracks. `auto` follows the user's system preference. */
  motion: 'auto' | 'full' | 'reduced'
}

export const motionOptions: OptionTable<MotionSettings> = {
  motion: { default: 'auto', choices: ['auto', 'full', 'reduced'] },
}

export interface EffectOptions extends Partial<MotionSettings> {
  /** The glass and the clock to share with other effects. The effect makes its own otherwise. */
  network?: CrackNetwork
  /** Needed for world positions. */
  camera?: Camera
}

type Listener<Events, Type extends keyof Events> = (event: Events[Type] & { type: Type }) => void

export interface InPlaceEffect<Events> extends MotionSettings {
  addEventListener<Type extends keyof Events & string>(type: Type, listener: Listener<Events, Type>): void
  addEventListener(type: string, listener: (event: never) => void): void
  removeEventListener(type: string, listener: (event: never) => void): void
  dispatchEvent<Event extends BaseEvent>(event: Event): void
}

/**
 * An effect that draws its own geometry back into the pass's input, before the merged shader reads it. So it mixes
 * with any other effect in any order, touches only the pixels it changes, and costs nothing when idle.
 */
// eslint-disable-next-line @typescript-eslint/no-unused-vars -- the merged interface uses it
export abstract class InPlaceEffect<Events> extends Effect {
  readonly #screen = new Screen()
  readonly #painter = new Painter(this.#screen)
  readonly #ownNetwork: CrackNetwork | null
  #network!: CrackNetwork
  #preference: MediaQueryList | null = null

  constructor(name: string, options: EffectOptions, createNetwork = () => new CrackNetwork(), attributes = 0) {
    super(name, PASS_ON, {
      attributes: (DRAWS_FIRST | attributes) as EffectAttribute,
      blendFunction: BlendFunction.SRC,
    })
    defineLiveOptions<MotionSettings>(this, motionOptions, options)
    this.#screen.camera = options.camera ?? null
    this.#ownNetwork = options.network ? null : createNetwork()
    this.#connect(options.network ?? this.#ownNetwork!)
  }

  get network(): CrackNetwork {
    return this.#network
  }

  set network(network: CrackNetwork) {
    if (network === this.#network) return
    const old = this.#network
    this.#connect(network)
    this.changeNetwork(old)
  }

  get camera(): Camera | null {
    return this.#screen.camera
  }

  set camera(camera: Camera | null) {
    this.#screen.camera = camera
  }

  override set mainCamera(camera: Camera) {
    this.camera = camera
  }

  /** Whether the picture is still changing by itself. A loop that draws on demand should go on while it is. */
  abstract get isAnimating(): boolean

  override initialize(renderer: WebGLRenderer, alpha?: boolean, type?: number): void {
    this.#screen.attach(renderer)
    for (const part of this.parts) part.initialize(renderer, alpha, type)
    if (!this.rehearse || type === undefined) return
    rehearseOnce(renderer, this.name, type as TextureDataType, (buffer) => {
      this.#painter.prepare(buffer, this.#network.block)
      this.rehearse!(renderer, buffer)
    })
  }

  override setSize(width: number, height: number): void {
    this.#screen.resize(width, height)
    for (const part of this.parts) part.setSize(width, height)
  }

  override update(renderer: WebGLRenderer, input: WebGLRenderTarget, delta = 0): void {
    const screen = this.#screen
    screen.attach(renderer)
    screen.resize(input.width, input.height)
    this.#network.clock.tickBy(this, delta)
    this.advance()
    this.#network.block.fit(screen.aspect)

    this.#painter.begin(input, this.#network.block)
    if (this.blendOpacity > 0 && input.width > 0 && input.height > 0) this.draw(renderer, input)
    this.#painter.end()
    for (const part of this.parts) {
      part.motion = this.motion
      part.blendMode.opacity.value = this.blendOpacity
      part.update(renderer, input, delta)
    }
  }

  /** Frees what the effect made on the GPU, and nothing that it was lent. It stays usable. */
  override dispose(): void {
    this.#painter.dispose()
    for (const part of this.parts) part.dispose()
    this.#ownNetwork?.dispose()
  }

  /** Runs the effect's timers up to the network's time. */
  protected abstract advance(): void

  /** Has the painter capture the picture and paint some layers; or does nothing, if idle. */
  protected abstract draw(renderer: WebGLRenderer, input: WebGLRenderTarget): void

  protected abstract changeNetwork(old: CrackNetwork): void

  /** For an effect that starts idle: has a stand-in draw what it will draw later, into a small buffer. */
  protected rehearse?(renderer: WebGLRenderer, buffer: WebGLRenderTarget): void

  /** Effects that this one draws after itself, and looks after. */
  protected get parts(): readonly InPlaceEffect<object>[] {
    return NO_PARTS
  }

  protected get painter(): Painter {
    return this.#painter
  }

  protected get screen(): Screen {
    return this.#screen
  }

  /** From the blend mode, which the merged shader cannot apply for us. */
  protected get blendOpacity(): number {
    return this.blendMode.blendFunction === BlendFunction.DST ? 0 : (this.blendMode.opacity.value as number)
  }

  protected get isMotionReduced(): boolean {
    if (this.motion !== 'auto') return this.motion === 'reduced'
    // A worker has no media queries.
    this.#preference ??= globalThis.matchMedia?.('(prefers-reduced-motion: reduce)') ?? null
    return this.#preference?.matches ?? false
  }

  #connect(network: CrackNetwork): void {
    if (!(network instanceof CrackNetwork)) throw optionError('network', 'a CrackNetwork', network)
    this.#network = network
    network.clock.expectDeltas()
  }
}
