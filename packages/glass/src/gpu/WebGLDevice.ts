import type {
  Box2,
  Camera,
  Material,
  Object3D,
  RenderTarget,
  Scene,
  Texture,
  Vector4,
  WebGLRenderer,
  WebGLRenderTarget,
} from 'three'
import type { Device, Patch } from './Device.js'
import { bindingOf, copyCorner, writePatches } from './glTextures.js'

interface ProvokingVertex {
  readonly FIRST_VERTEX_CONVENTION_WEBGL: GLenum
  readonly LAST_VERTEX_CONVENTION_WEBGL: GLenum
  provokingVertexWEBGL(convention: GLenum): void
}

/** What GL keeps with a texture, beside its size, its type and its pixels. */
const TEXTURE_STATE = ['format', 'minFilter', 'magFilter', 'wrapS', 'wrapT', 'generateMipmaps'] as const

/** A target's own framebuffer, which three keeps to itself. */
export const framebufferOf = ({ properties }: WebGLRenderer, target: RenderTarget): WebGLFramebuffer =>
  (properties.get(target) as { __webglFramebuffer: WebGLFramebuffer }).__webglFramebuffer

export interface Program {
  isReady(): boolean
}

/** The one that a material was last compiled to or drawn with. */
export const programOf = ({ properties }: WebGLRenderer, material: Material): Program | undefined =>
  (properties.get(material) as { currentProgram?: Program }).currentProgram

export class WebGLDevice implements Device {
  #provoking: { context: object; extension: ProvokingVertex | null } | null = null

  constructor(readonly renderer: WebGLRenderer) {}

  get context(): object {
    return this.renderer.properties
  }

  get render(): number {
    return this.renderer.info.render.frame
  }

  get maxTextureSize(): number {
    return this.renderer.capabilities.maxTextureSize
  }

  get hasLogarithmicDepth(): boolean {
    return this.renderer.capabilities.logarithmicDepthBuffer
  }

  /** A frame ends on the canvas. */
  get isInFrame(): boolean {
    return this.#gl.getParameter(this.#gl.FRAMEBUFFER_BINDING) !== null
  }

  viewport(target: Vector4): Vector4 {
    return this.renderer.getCurrentViewport(target)
  }

  write(texture: Texture, send: (put: (patch: Patch) => void) => void): void {
    this.#bind(texture)
    writePatches(this.#gl, send)
  }

  copyRecords(from: Texture, to: Texture, width: number, rows: number): void {
    this.#bind(to)
    copyCorner(this.#gl, this.#handleOf(from), width, rows)
  }

  /** Not by `copyTextureToTexture`, which on older releases of three stops working once the context has been lost. */
  copyPixels(from: RenderTarget, to: RenderTarget, { min, max }: Box2): void {
    const { renderer } = this
    const gl = this.#gl
    renderer.initRenderTarget(from as WebGLRenderTarget)
    renderer.initRenderTarget(to as WebGLRenderTarget)
    renderer.state.bindFramebuffer(gl.READ_FRAMEBUFFER, framebufferOf(renderer, from))
    this.#bind(to.texture)
    gl.copyTexSubImage2D(gl.TEXTURE_2D, 0, min.x, min.y, min.x, min.y, max.x - min.x, max.y - min.y)
    renderer.state.bindFramebuffer(gl.READ_FRAMEBUFFER, null)
    renderer.state.bindFramebuffer(gl.DRAW_FRAMEBUFFER, null)
  }

  /** Each takes the other's GL texture, so a host that goes on with its own buffer needs no say in it. */
  swapPixels(a: RenderTarget, b: RenderTarget): boolean {
    const isAlike = TEXTURE_STATE.every((name) => a.texture[name] === b.texture[name])
    if (!isAlike || a.samples > 0 || a.textures.length > 1 || 'isXRRenderTarget' in a) return false
    this.renderer.initRenderTarget(a as WebGLRenderTarget)
    this.renderer.initRenderTarget(b as WebGLRenderTarget)
    const handle = this.#handleOf(a.texture)
    this.#attach(a, this.#handleOf(b.texture))
    this.#attach(b, handle)
    this.forgetUniforms()
    return true
  }

  retire(texture: Texture): void {
    texture.dispose()
  }

  forgetUniforms(): void {
    this.renderer.state.useProgram(null as never)
  }

  draw(stage: Object3D, eye: Camera): void {
    // Layers write no depth, so a multisampled buffer need not resolve it again.
    const target = this.renderer.getRenderTarget()!
    const { resolveDepthBuffer } = target
    target.resolveDepthBuffer = false
    this.provoke(true)
    this.renderer.render(stage, eye)
    this.provoke(false)
    target.resolveDepthBuffer = resolveDepthBuffer
  }

  prepare(stage: Object3D, eye: Camera, scene?: Scene): void {
    this.renderer.compile(stage, eye, scene)
  }

  isCompiled(material: Material): boolean {
    return programOf(this.renderer, material)?.isReady() ?? true
  }

  /**
   * On Metal and Direct3D, a draw with `flat` varyings takes a slow path unless its first vertex gives their values. That
   * is state of the whole context, so it is set for our draws alone.
   */
  provoke(isFirst: boolean): void {
    if (this.#provoking?.context !== this.context)
      this.#provoking = {
        context: this.context,
        extension: this.#gl.getExtension('WEBGL_provoking_vertex') as ProvokingVertex | null,
      }
    const { extension } = this.#provoking
    extension?.provokingVertexWEBGL(
      isFirst ? extension.FIRST_VERTEX_CONVENTION_WEBGL : extension.LAST_VERTEX_CONVENTION_WEBGL,
    )
  }

  get #gl(): WebGL2RenderingContext {
    return this.renderer.getContext() as WebGL2RenderingContext
  }

  #handleOf(texture: Texture): WebGLTexture {
    return (this.renderer.properties.get(texture) as { __webglTexture: WebGLTexture }).__webglTexture
  }

  #attach(target: RenderTarget, handle: WebGLTexture): void {
    const { properties, state } = this.renderer
    const gl = this.#gl
    properties.update(target.texture, '__webglTexture', handle)
    state.bindFramebuffer(gl.READ_FRAMEBUFFER, framebufferOf(this.renderer, target))
    gl.framebufferTexture2D(gl.READ_FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, handle, 0)
    state.bindFramebuffer(gl.READ_FRAMEBUFFER, null)
  }

  #bind(texture: Texture): void {
    const { renderer } = this
    // Older releases of three bind a texture to the first unit, but may leave another one active.
    renderer.state.activeTexture(this.#gl.TEXTURE0)
    if (!texture.isRenderTargetTexture) renderer.initTexture(texture)
    renderer.state.bindTexture(bindingOf(this.#gl, texture), this.#handleOf(texture))
    // A material's textures are bound again only when the program changes.
    this.forgetUniforms()
  }
}
