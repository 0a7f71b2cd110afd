import {
  Box2,
  type Camera,
  type Mesh,
  type Object3D,
  type RenderTarget,
  type ShaderMaterial,
  type Texture,
  Vector2,
  type Vector4,
  type WebGLRenderer,
} from 'three'
import type { WebGPURenderer } from 'three/webgpu'
import { bindingOf, copyCorner, type Device, devices, fenceOn, type Patch, writePatches } from '#glass'
import { LayerMaterial, originals } from './layerMaterial.js'

/** The parts of three's two backends that it keeps to itself. */
interface Backend {
  get(texture: Texture): { texture: object; textureGPU: WebGLTexture }
  device?: {
    limits: { maxTextureDimension2D: number }
    queue: {
      writeTexture(to: object, data: object, layout: object, size: number[]): void
      onSubmittedWorkDone(): Promise<void>
    }
  }
  gl: WebGL2RenderingContext
  state: { activeTexture(unit: GLenum): void; bindTexture(binding: GLenum, texture: WebGLTexture): void }
}

/** A WebGPURenderer, on WebGPU or on its WebGL fallback. */
export class NodeDevice implements Device {
  readonly context = {}
  readonly isInFrame = false
  readonly #renderer: WebGPURenderer
  /** By their source. */
  readonly #materials = new Map<string, LayerMaterial>()
  readonly #box = new Box2()

  private constructor(renderer: WebGPURenderer) {
    this.#renderer = renderer
  }

  /** That of a renderer, which glass and effects can then draw with. */
  static of(renderer: object): NodeDevice {
    if (!('isWebGPURenderer' in renderer))
      throw new Error("three-shatter: 'three-shatter/webgpu' needs a WebGPURenderer")
    if (!devices.has(renderer)) devices.set(renderer, new NodeDevice(renderer as WebGPURenderer))
    return devices.get(renderer) as NodeDevice
  }

  get renderer(): WebGLRenderer {
    return this.#renderer as unknown as WebGLRenderer
  }

  get render(): number {
    return this.#renderer.info.calls
  }

  get maxTextureSize(): number {
    const { device, gl } = this.#backend
    return device?.limits.maxTextureDimension2D ?? (gl.getParameter(gl.MAX_TEXTURE_SIZE) as number)
  }

  get hasLogarithmicDepth(): boolean {
    return this.#renderer.logarithmicDepthBuffer
  }

  viewport(target: Vector4): Vector4 {
    const renderer = this.#renderer
    const bound = renderer.getRenderTarget()
    return bound ? target.copy(bound.viewport) : renderer.getViewport(target).multiplyScalar(renderer.getPixelRatio())
  }

  write(texture: Texture, send: (put: (patch: Patch) => void) => void): void {
    const backend = this.#backend
    this.#renderer.initTexture(texture)
    if (!backend.device) return writePatches(this.#bind(texture), send)
    send(({ data, x, y, width, height, stride, layer = 0, level = 0 }) => {
      const to = { texture: backend.get(texture).texture, mipLevel: level, origin: [x, y, layer] }
      const bytesPerRow = stride * (data instanceof Uint8Array ? 1 : 4 * data.BYTES_PER_ELEMENT)
      backend.device!.queue.writeTexture(to, data, { bytesPerRow }, [width, height])
    })
  }

  copyRecords(from: Texture, to: Texture, width: number, rows: number): void {
    this.#renderer.initTexture(to)
    this.#copy(from, to, this.#box.set(new Vector2(), new Vector2(width, rows)))
  }

  copyPixels(from: RenderTarget, to: RenderTarget, { min, max }: Box2): void {
    const renderer = this.#renderer
    renderer.initRenderTarget(from)
    renderer.initRenderTarget(to)
    this.#box.min.copy(min)
    this.#box.max.copy(max)
    if (this.#backend.device) [this.#box.min.y, this.#box.max.y] = [from.height - max.y, from.height - min.y]
    this.#copy(from.texture, to.texture, this.#box)
  }

  /** Its bind groups hold on to their textures. */
  swapPixels(): boolean {
    return false
  }

  /** To dispose of one in the middle of a pass would void the frame. */
  retire(texture: Texture): void {
    queueMicrotask(() => texture.dispose())
  }

  /** Nodes read their values at every draw. */
  forgetUniforms(): void {}

  /** Node materials are built at their first draw. */
  prepare(): void {}

  isCompiled(): boolean {
    return true
  }

  /** Resolves once the GPU has done all that it has been given. */
  idle(): Promise<void> {
    const { device, gl } = this.#backend
    return device?.queue.onSubmittedWorkDone() ?? fenceOn(gl)
  }

  draw(stage: Object3D, eye: Camera): void {
    const layers: Mesh[] = []
    stage.traverseVisible((layer) => 'material' in layer && layers.push(layer as Mesh))
    for (const layer of layers) {
      const material = layer.material as ShaderMaterial
      // WebGPU warns of an empty draw.
      layer.visible = layer.geometry.drawRange.count > 0
      const key = material.fragmentShader
      if (!this.#materials.has(key)) this.#materials.set(key, new LayerMaterial(material))
      originals.set(layer, material)
      layer.material = this.#materials.get(key)!
    }
    // Its viewports and scissors are counted from the top.
    const { viewport, scissor, height } = this.#renderer.getRenderTarget()!
    const flip = () => {
      viewport.y = height - viewport.y - viewport.w
      scissor.y = height - scissor.y - scissor.w
    }
    flip()
    this.#renderer.render(stage, eye)
    flip()
    for (const layer of layers) layer.material = originals.get(layer)!
  }

  get #backend(): Backend {
    return this.#renderer.backend as unknown as Backend
  }

  /** On the fallback, three's own copy would unbind the framebuffer that is being drawn to. */
  #copy(from: Texture, to: Texture, box: Box2): void {
    if (this.#backend.device) return this.#renderer.copyTextureToTexture(from, to, box, box.min)
    copyCorner(this.#bind(to), this.#backend.get(from).textureGPU, box.max.x, box.max.y)
  }

  #bind(texture: Texture): WebGL2RenderingContext {
    const backend = this.#backend
    backend.state.activeTexture(backend.gl.TEXTURE0)
    backend.state.bindTexture(bindingOf(backend.gl, texture), backend.get(texture).textureGPU)
    return backend.gl
  }
}
