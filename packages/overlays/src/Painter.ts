import { Box2, Color, OrthographicCamera, Scene, type Texture, Uniform, Vector4, type WebGLRenderTarget } from 'three'
import type { NetworkBlock } from '#glass'
import { BufferWatch } from './BufferWatch.js'
import copy from './glsl/copy.glsl'
import { createLayer, type Layer } from './layer.js'
import type { Screen } from './Screen.js'
import { pixelsIn, Snapshot } from './Snapshot.js'

/** Draws an effect's layers back into a composer's buffer, over a copy of it that they read. */
export class Painter {
  /** What holds the picture as the last frame left it, if anything still does. */
  lastFrame: WebGLRenderTarget | null = null
  /** Whether that is worth a copy when later passes draw over it. */
  keepsLastFrame = false
  readonly #screen: Screen
  /** The picture as it was before this frame's drawing, within the first `#captures` of `#captured`. */
  readonly #original = new Snapshot()
  readonly #captured: Box2[] = []
  #captures = 0
  readonly #redrawn = new Snapshot()
  readonly #rescued = new Snapshot()
  readonly #stage = new Scene()
  readonly #eye = new OrthographicCamera()
  readonly #region = new Box2()
  readonly #scissor = new Vector4()
  readonly #clearColor = new Color()
  readonly #uniforms
  readonly #layers: Layer[] = []
  readonly #eraser: Layer
  /** The uniform buffer that the layers are bound to and compiled for. */
  #block: NetworkBlock | null = null
  #generation = 0
  #buffer: WebGLRenderTarget | null = null

  /** @param chunks GLSL that comes before each layer's own. */
  constructor(
    screen: Screen,
    private readonly chunks: string,
  ) {
    this.#screen = screen
    this.#uniforms = {
      screenPicture: new Uniform<Texture>(this.#original.target.texture),
      screenPixel: new Uniform(new Vector4()),
      screenSize: new Uniform(screen.size),
    }
    this.#stage.matrixWorldAutoUpdate = false
    this.#eraser = this.addLayer(copy, {})
  }

  /** The GLSL of each layer. */
  get sources(): string[] {
    return this.#layers.map(({ material }) => material.fragmentShader)
  }

  /** Whether every layer's shader has linked, which may take some frames. */
  get isCompiled(): boolean {
    return this.#layers.every(({ material }) => this.#screen.device.isCompiled(material))
  }

  /** What was captured last. */
  get picture(): Texture {
    return this.#uniforms.screenPicture.value
  }

  /** Adds a draw, before the first frame. Layers are painted in the order they were added. */
  addLayer(...[source, uniforms, parameters]: Parameters<typeof createLayer>): Layer {
    const layer = createLayer(this.chunks + source, { ...this.#uniforms, ...uniforms }, parameters)
    layer.visible = false
    this.#stage.add(layer)
    this.#layers.push(layer)
    return layer
  }

  /** Binds every layer to a uniform buffer and starts to compile it, unless that is done, so that no hit does. */
  prepare(buffer: WebGLRenderTarget, block: NetworkBlock): void {
    if (block === this.#block && block.generation === this.#generation) return
    const renderer = this.#screen.renderer!
    this.#block = block
    this.#generation = block.generation
    for (const { material } of this.#layers) block.bind(material)
    renderer.setRenderTarget(buffer)
    this.#screen.device.prepare(this.#stage, this.#eye)
  }

  /** Starts a frame. */
  begin(buffer: WebGLRenderTarget, block: NetworkBlock): void {
    const { size, pixelRatio, aspect } = this.#screen
    this.#buffer = buffer
    this.#uniforms.screenPixel.value.set(1 / size.x, 1 / size.y, pixelRatio, aspect)
    // The watch must be asked before anything binds the buffer.
    BufferWatch.of(buffer).enter(this)
    this.#captures = 0
    this.prepare(buffer, block)
  }

  end(): void {
    this.lastFrame = this.#buffer
    BufferWatch.of(this.#buffer!).leave()
  }

  /**
   * Copies the picture for the layers to read: a box in device pixels and a margin round it, or all of it.
   * Every capture of a frame comes before its first `paint`.
   */
  capture(box?: Box2, margin = 0): void {
    this.#take(this.#original, box, margin)
    this.#noteCapture()
  }

  /** As `capture`, before layers that replace every pixel. Where it can, it takes the picture away, and makes no copy. */
  captureToReplace(): void {
    this.#original.takeAway(this.#screen.device, this.#buffer!)
    this.#uniforms.screenPicture.value = this.#original.target.texture
    this.#noteCapture()
  }

  /** In place of `capture`: has the layers read what another painter has captured in this frame. */
  borrow(picture: Texture): void {
    this.#uniforms.screenPicture.value = picture
  }

  /** As `capture`, for layers that must see what this frame has already painted. */
  recapture(box: Box2, margin: number): void {
    this.#take(this.#redrawn, box, margin)
  }

  /** Draws the visible layers over the picture, within a box in device pixels, and hides them again. */
  paint(box?: Box2, buffer = this.#buffer!): void {
    const { scissorTest } = buffer
    this.#scissor.copy(buffer.scissor)
    if (box) {
      const { min, max } = pixelsIn(this.#region.copy(box), buffer)
      buffer.scissor.set(min.x, min.y, max.x - min.x, max.y - min.y)
      buffer.scissorTest = true
    }
    this.paintInto(buffer)
    buffer.scissor.copy(this.#scissor)
    buffer.scissorTest = scissorTest
  }

  /** The same, all over another target. */
  paintInto(target: WebGLRenderTarget): void {
    const renderer = this.#screen.renderer!
    const { autoClear, sortObjects } = renderer
    this.#block!.update()
    renderer.autoClear = renderer.sortObjects = false
    renderer.setRenderTarget(target)
    this.#screen.device.draw(this.#stage, this.#eye)
    renderer.autoClear = autoClear
    renderer.sortObjects = sortObjects
    for (const layer of this.#layers) layer.visible = false
  }

  /** Binds a target, and fills it with zeros. */
  clear(target: WebGLRenderTarget): void {
    const renderer = this.#screen.renderer!
    const alpha = renderer.getClearAlpha()
    renderer.getClearColor(this.#clearColor)
    renderer.setRenderTarget(target)
    renderer.setClearColor(0, 0)
    renderer.clear()
    renderer.setClearColor(this.#clearColor, alpha)
  }

  /** For BufferWatch. */
  undraw(buffer: WebGLRenderTarget): void {
    this.prepare(buffer, this.#block!)
    this.#uniforms.screenPicture.value = this.#original.target.texture
    for (; this.#captures > 0; this.#captures--) {
      this.#eraser.visible = true
      this.paint(this.#captured[this.#captures - 1], buffer)
    }
  }

  /** For BufferWatch. */
  rescue(copy: WebGLRenderTarget | null): WebGLRenderTarget | null {
    const { device } = this.#screen
    if (!copy && this.lastFrame && this.keepsLastFrame && device.isInFrame) {
      this.#rescued.take(device, this.lastFrame)
      copy = this.#rescued.target
    }
    return (this.lastFrame = copy)
  }

  dispose(): void {
    for (const { geometry, material } of this.#layers) {
      geometry.dispose()
      material.dispose()
    }
    this.#original.dispose()
    this.#redrawn.dispose()
    this.#rescued.dispose()
    this.lastFrame = null
    this.#generation = NaN
    this.#captures = 0
  }

  #noteCapture(): void {
    this.#captured[this.#captures] ??= new Box2()
    this.#captured[this.#captures++].copy(this.#original.box)
  }

  #take(snapshot: Snapshot, box: Box2 | undefined, margin: number): void {
    snapshot.take(this.#screen.device, this.#buffer!, box && this.#region.copy(box).expandByScalar(margin))
    this.#uniforms.screenPicture.value = snapshot.target.texture
  }
}
