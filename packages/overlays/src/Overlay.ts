import {
  type Camera,
  EventDispatcher,
  SRGBColorSpace,
  type TextureDataType,
  UnsignedByteType,
  type WebGLRenderer,
  WebGLRenderTarget,
} from 'three'
import { optionError, type OptionTable } from '#fracture'
import { type CrackNetwork, defineLiveOptions, type Exercise, NetworkBlock, send, type Timeline, WarmUp } from '#glass'
import { Painter } from './Painter.js'
import { Screen } from './Screen.js'

/** Of the buffer that an effect warms up in, in pixels. */
const WARM_UP_SIDE = 32

const NO_PARTS: readonly never[] = []

export interface MotionSettings {
  /** `reduced` drops warping and flashes, and keeps the cracks. `auto` follows the user's system preference. */
  motion: 'auto' | 'full' | 'reduced'
}

export const motionOptions: OptionTable<MotionSettings> = {
  motion: { default: 'auto', choices: ['auto', 'full', 'reduced'] },
}

export interface EffectOptions extends Partial<MotionSettings> {
  /** A `CrackNetwork` to share hits and a clock with other effects. Without one, the effect makes its own; or for waves, only a `Timeline`. */
  network?: CrackNetwork
  /** The game's camera. It is needed only to give the effect world positions. */
  camera?: Camera
}

/** The names in `EffectOptions`. */
export const EFFECT_OPTIONS = ['motion', 'network', 'camera'] as const

/** What sets waves apart from the effects that show glass. */
export interface OverlayKind<Network extends Timeline> {
  /** What its network must be. */
  readonly Network: new () => Network
  /** The GLSL that its layers share. */
  readonly chunks: string
}

let overlayCount = 0

// eslint-disable-next-line @typescript-eslint/no-unused-vars -- it must match the class
export interface Overlay<Events, Network> extends MotionSettings {}

/**
 * What a screen effect does, whatever composer it is in. It draws its own geometry back into a buffer that holds the
 * picture, so it touches only the pixels it changes, and costs nothing when idle. A host calls `attach`, `resize` and
 * `drawOver`.
 */
export abstract class Overlay<
  Events extends object,
  Network extends Timeline = Timeline,
> extends EventDispatcher<Events> {
  /** @internal Sends its events. A host puts itself here. */
  host: object = this
  /** Names it to its network's clock. */
  readonly #id = ++overlayCount
  readonly #screen = new Screen()
  readonly #painter: Painter
  readonly #Network: new () => Network
  readonly #ownNetwork: Network | null
  #network!: Network
  #opacity = 1
  #warming?: { readonly warmUp: WarmUp; readonly exercise: Exercise }
  #isFirstFrame = true
  #preference: MediaQueryList | null = null

  constructor(options: EffectOptions, kind: OverlayKind<Network>, createNetwork = () => new kind.Network()) {
    super()
    this.#painter = new Painter(this.#screen, kind.chunks)
    this.#Network = kind.Network
    defineLiveOptions<MotionSettings>(this, motionOptions, options)
    this.#screen.camera = options.camera ?? null
    this.#ownNetwork = options.network ? null : createNetwork()
    this.#connect(options.network ?? this.#ownNetwork!)
  }

  get network(): Network {
    return this.#network
  }

  set network(network: Network) {
    if (network === this.#network) return
    this.#connect(network)
    this.changeNetwork()
  }

  get camera(): Camera | null {
    return this.#screen.camera
  }

  set camera(camera: Camera | null) {
    this.#screen.camera = camera
  }

  /** Whether the picture is still changing by itself. A loop that draws on demand should go on while it is. */
  abstract get isAnimating(): boolean

  /** @internal With the type of the buffers that it will draw into, it also warms up in the frames to come. */
  attach(renderer: WebGLRenderer, type?: TextureDataType): void {
    this.#screen.attach(renderer)
    for (const part of this.parts) part.attach(renderer, type)
    // A stand-in has its own network, so it is of use only where networks share their programs.
    if (!this.exercise || type === undefined || !NetworkBlock.sharesPrograms) return
    const warmUp = WarmUp.of(renderer)
    if (warmUp.kinds.has(this.constructor)) return
    this.#warming = { warmUp, exercise: this.#warm(renderer, type) }
    warmUp.add(this.constructor, this.#warming.exercise)
  }

  /** @internal In device pixels. */
  resize(width: number, height: number): void {
    this.#screen.resize(width, height)
    for (const part of this.parts) part.resize(width, height)
  }

  /** @internal Moves on by `delta` seconds, and draws over the picture in a buffer. */
  drawOver(renderer: WebGLRenderer, buffer: WebGLRenderTarget, delta: number, opacity = 1): void {
    const screen = this.#screen
    screen.attach(renderer)
    screen.resize(buffer.width, buffer.height)
    this.#opacity = opacity
    this.#network.clock.tickBy(this.#id, delta)
    this.advance()
    this.#network.block.fit(screen.aspect)

    this.#painter.begin(buffer, this.#network.block)
    if (opacity > 0 && buffer.width > 0 && buffer.height > 0) this.draw(buffer)
    if (!this.#isFirstFrame) this.#warming?.warmUp.step()
    this.#warming?.warmUp.start()
    this.#isFirstFrame = false
    this.#painter.end()
    for (let i = 0, { parts } = this; i < parts.length; i++) {
      const part = parts[i]
      part.motion = this.motion
      this.beforePart?.(part)
      part.drawOver(renderer, buffer, delta, opacity)
    }
  }

  /** Frees what the effect made on the GPU, and nothing that it was lent. It stays usable. */
  dispose(): void {
    this.#painter.dispose()
    this.#warming?.exercise.return()
    this.#warming?.warmUp.kinds.delete(this.constructor)
    for (const part of this.parts) part.dispose()
    this.#ownNetwork?.dispose()
  }

  protected announce<Type extends keyof Events & string>(event: Events[Type] & { type: Type }): void {
    send(this.host, event)
  }

  /** Runs the overlay's timers up to the network's time. */
  protected abstract advance(): void

  /** Has the painter capture the picture and paint some layers; or does nothing, if idle. */
  protected abstract draw(buffer: WebGLRenderTarget): void

  protected abstract changeNetwork(): void

  /** For an overlay that starts idle: has a stand-in draw what it will draw later, into a small buffer. */
  protected exercise?(renderer: WebGLRenderer, buffer: WebGLRenderTarget): Generator<void, void>

  /** Overlays that this one draws after itself, and looks after. */
  protected get parts(): readonly Overlay<object>[] {
    return NO_PARTS
  }

  /** Is called before each part is drawn. */
  protected beforePart?(part: Overlay<object>): void

  protected get painter(): Painter {
    return this.#painter
  }

  protected get screen(): Screen {
    return this.#screen
  }

  /** As its host last gave it. */
  protected get blendOpacity(): number {
    return this.#opacity
  }

  protected get isMotionReduced(): boolean {
    if (this.motion !== 'auto') return this.motion === 'reduced'
    // A worker has no media queries.
    this.#preference ??= globalThis.matchMedia?.('(prefers-reduced-motion: reduce)') ?? null
    return this.#preference?.matches ?? false
  }

  #connect(network: Timeline): void {
    if (!(network instanceof this.#Network)) throw optionError('network', 'a CrackNetwork', network)
    this.#network = network
  }

  /** Its own layers hold the programs, which would otherwise go with the stand-in. */
  *#warm(renderer: WebGLRenderer, type: TextureDataType): Exercise {
    const colorSpace = type === UnsignedByteType ? SRGBColorSpace : undefined
    const buffer = new WebGLRenderTarget(WARM_UP_SIDE, WARM_UP_SIDE, { type, colorSpace })
    try {
      this.#painter.prepare(buffer, this.#network.block)
      yield () => this.#painter.isCompiled
      yield* this.exercise!(renderer, buffer)
    } finally {
      buffer.dispose()
    }
  }
}
