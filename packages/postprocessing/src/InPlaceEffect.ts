import { BlendFunction, Effect, type EffectAttribute } from 'postprocessing'
import {
  type BaseEvent,
  Box2,
  type Camera,
  OrthographicCamera,
  Scene,
  type Texture,
  Uniform,
  Vector2,
  Vector4,
  type WebGLRenderer,
  type WebGLRenderTarget,
} from 'three'
import { CrackNetwork, defineLiveOptions } from 'three-shatter'
import { optionError, type OptionTable } from 'three-shatter/fracture'
import { BufferWatch } from './BufferWatch.js'
import copy from './glsl/copy.glsl'
import { createLayer, type Layer } from './layer.js'
import { Screen } from './Screen.js'
import { Snapshot } from './Snapshot.js'

/** An attribute bit that postprocessing does not use. Effects sort by attributes, so this puts ours before SMAA. */
const DRAWS_FIRST = 4
const ORIGIN = { x: 0, y: 0 }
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
  /** The picture as it was before this frame's drawing, within the first `#captures` of `#captured`. */
  readonly #original = new Snapshot()
  readonly #captured: Box2[] = []
  #captures = 0
  readonly #redrawn = new Snapshot()
  readonly #stage = new Scene()
  readonly #eye = new OrthographicCamera()
  readonly #region = new Box2()
  readonly #paneBox = new Box2()
  readonly #corner = new Vector2()
  readonly #scissor = new Vector4()
  readonly #shared = {
    screenPicture: new Uniform<Texture>(this.#original.target.texture),
    /** One over the size in device pixels (xy), the device pixels per CSS pixel (z), and the aspect (w). */
    screenPixel: new Uniform(new Vector4()),
    screenSize: new Uniform(this.#screen.size),
  }
  readonly #layers: Layer[] = []
  readonly #eraser: Layer
  readonly #ownNetwork: CrackNetwork | null
  #network!: CrackNetwork
  #lastInput: WebGLRenderTarget | null = null
  #isWarm = false
  #boundGeneration = 0
  #preference: MediaQueryList | null = null

  constructor(name: string, options: EffectOptions, createNetwork = () => new CrackNetwork(), attributes = 0) {
    super(name, PASS_ON, {
      attributes: (DRAWS_FIRST | attributes) as EffectAttribute,
      blendFunction: BlendFunction.SRC,
    })
    defineLiveOptions<MotionSettings>(this, motionOptions, options)
    this.#screen.camera = options.camera ?? null
    this.#stage.matrixWorldAutoUpdate = false
    this.#ownNetwork = options.network ? null : createNetwork()
    this.#connect(options.network ?? this.#ownNetwork!)
    this.#eraser = this.addLayer(copy, {})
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

  override initialize(renderer: WebGLRenderer): void {
    if ('isWebGPURenderer' in renderer)
      throw new Error('three-shatter: effects need a WebGLRenderer, but got a WebGPURenderer')
    this.#screen.renderer = renderer
    for (const part of this.parts) part.initialize(renderer)
  }

  override setSize(width: number, height: number): void {
    if (width > 0 && height > 0) this.#screen.size.set(width, height)
    for (const part of this.parts) part.setSize(width, height)
  }

  override update(renderer: WebGLRenderer, input: WebGLRenderTarget, delta = 0): void {
    const screen = this.#screen
    this.initialize(renderer)
    this.setSize(input.width, input.height)
    if (this.#boundGeneration !== this.#network.block.generation) this.#connect(this.#network)
    this.#network.clock.tickBy(this, delta)
    this.#shared.screenPixel.value.set(1 / screen.size.x, 1 / screen.size.y, screen.pixelRatio, screen.aspect)
    this.advance()
    this.#network.block.fit(screen.aspect)

    const watch = BufferWatch.of((this.#lastInput = input))
    watch.enter(this)
    this.#captures = 0
    if (!this.#isWarm) this.#warmUp(renderer, input)
    if (this.blendOpacity > 0 && input.width > 0 && input.height > 0) this.draw(renderer, input)
    watch.leave()
    for (const part of this.parts) {
      part.motion = this.motion
      part.blendMode.opacity.value = this.blendOpacity
      part.update(renderer, input, delta)
    }
  }

  /** For BufferWatch. */
  undraw(buffer: WebGLRenderTarget): void {
    this.#shared.screenPicture.value = this.#original.target.texture
    for (; this.#captures > 0; this.#captures--) {
      this.#eraser.visible = true
      this.paint(buffer, this.#captured[this.#captures - 1])
    }
  }

  /** Frees what the effect made on the GPU, and nothing that it was lent. It stays usable. */
  override dispose(): void {
    for (const { geometry, material } of this.#layers) {
      geometry.dispose()
      material.dispose()
    }
    for (const owned of [this.#original, this.#redrawn, ...this.parts]) owned.dispose()
    this.#ownNetwork?.dispose()
    this.#isWarm = false
    this.#captures = 0
  }

  /** Runs the effect's timers up to the network's time. */
  protected abstract advance(): void

  /** Makes some layers visible, and calls `capture` and `paint`; or does nothing, if idle. */
  protected abstract draw(renderer: WebGLRenderer, input: WebGLRenderTarget): void

  protected abstract changeNetwork(old: CrackNetwork): void

  /** Effects that this one draws after itself, and looks after. */
  protected get parts(): readonly InPlaceEffect<object>[] {
    return NO_PARTS
  }

  /** What `capture` last copied. */
  protected get picture(): Texture {
    return this.#shared.screenPicture.value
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

  /** The buffer that held the last frame, if it still does. */
  protected get lastFrame(): WebGLRenderTarget | null {
    return this.#lastInput && BufferWatch.of(this.#lastInput).isUntouched ? this.#lastInput : null
  }

  /** Adds a draw. Layers are painted in the order they were added. */
  protected readonly addLayer: typeof createLayer = (source, uniforms, parameters) => {
    const layer = createLayer(source, { ...this.#shared, ...uniforms }, parameters)
    layer.visible = false
    this.#network.block.bind(layer.material)
    this.#stage.add(layer)
    this.#layers.push(layer)
    return layer
  }

  /** The pane's bounds in device pixels. */
  protected paneBox(): Box2 {
    const { block, fracture } = this.#network
    const { minX, minY, maxX, maxY } = fracture.bounds
    this.#paneBox.makeEmpty()
    for (let i = 0; i < 4; i++) {
      this.#paneBox.expandByPoint(
        block.toScreen(this.#corner.set(i & 1 ? maxX : minX, i & 2 ? maxY : minY)).multiply(this.#screen.size),
      )
    }
    return this.#paneBox
  }

  /**
   * Copies the picture for the layers to read: a box in device pixels and a margin round it, or all of it.
   * Every capture of a frame comes before its first `paint`.
   */
  protected capture(input: WebGLRenderTarget, box?: Box2, margin = 0): void {
    this.#take(this.#original, input, box, margin)
    ;(this.#captured[this.#captures++] ??= new Box2()).copy(this.#original.box)
  }

  /** The same, for layers that must see what this frame has already painted. */
  protected recapture(input: WebGLRenderTarget, box: Box2, margin: number): void {
    this.#take(this.#redrawn, input, box, margin)
  }

  /** Draws the visible layers into the buffer, within a box in device pixels, and hides them again. */
  protected paint(buffer: WebGLRenderTarget, box?: Box2): void {
    const renderer = this.#screen.renderer!
    const { autoClear, sortObjects } = renderer
    const { scissorTest } = buffer
    this.#scissor.copy(buffer.scissor)
    if (box) {
      const { min, max } = this.#region.copy(box)
      min.max(ORIGIN)
      max.min(this.#screen.size)
      if (this.#region.isEmpty()) buffer.scissor.set(0, 0, 0, 0)
      else
        buffer.scissor.set(
          Math.floor(min.x),
          Math.floor(min.y),
          Math.ceil(max.x) - Math.floor(min.x),
          Math.ceil(max.y) - Math.floor(min.y),
        )
      buffer.scissorTest = true
    }
    this.#network.block.update()
    renderer.autoClear = renderer.sortObjects = false
    renderer.setRenderTarget(buffer)
    renderer.render(this.#stage, this.#eye)
    renderer.autoClear = autoClear
    renderer.sortObjects = sortObjects
    buffer.scissor.copy(this.#scissor)
    buffer.scissorTest = scissorTest
    for (const layer of this.#layers) layer.visible = false
  }

  #take(snapshot: Snapshot, input: WebGLRenderTarget, box: Box2 | undefined, margin: number): void {
    snapshot.take(this.#screen.renderer!, input, box && this.#region.copy(box).expandByScalar(margin))
    this.#shared.screenPicture.value = snapshot.target.texture
  }

  /** Compiles the shaders now, for the buffer they will draw into, so that the first hit does not. */
  #warmUp(renderer: WebGLRenderer, input: WebGLRenderTarget): void {
    renderer.setRenderTarget(input)
    renderer.compile(this.#stage, this.#eye)
    this.#isWarm = true
  }

  #connect(network: CrackNetwork): void {
    if (!(network instanceof CrackNetwork)) throw optionError('network', 'a CrackNetwork', network)
    this.#network = network
    this.#isWarm = false
    this.#boundGeneration = network.block.generation
    network.clock.expectDeltas()
    for (const { material } of this.#layers) network.block.bind(material)
  }
}
