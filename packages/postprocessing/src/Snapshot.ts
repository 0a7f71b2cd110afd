import { Box2, Vector2, WebGLRenderTarget, type WebGLRenderer } from 'three'

/** A copy of part of a composer's buffer, in a texture of the same size, type and colour space. */
export class Snapshot {
  readonly target = new WebGLRenderTarget(1, 1, { depthBuffer: false })
  /** The pixels that were copied last. */
  readonly box = new Box2()

  /** @param box In pixels; it is rounded outwards and cut to the buffer. All of it unless given. */
  take(renderer: WebGLRenderer, source: WebGLRenderTarget, box?: Box2): void {
    const { target } = this
    const { type, colorSpace } = source.texture
    if (target.texture.type !== type || target.texture.colorSpace !== colorSpace) {
      target.dispose()
      Object.assign(target.texture, { type, colorSpace })
    }
    target.setSize(source.width, source.height)
    const { min, max } = this.box
    min
      .copy(box?.min ?? ORIGIN)
      .floor()
      .max(ORIGIN)
    max.set(source.width, source.height)
    if (box) max.min(box.max).ceil()
    if (max.x <= min.x || max.y <= min.y) {
      this.box.makeEmpty()
      return
    }
    renderer.initRenderTarget(source)
    renderer.initRenderTarget(target)
    // Not `copyTextureToTexture`, which on older releases of three stops working once the context has been lost.
    const { state, properties } = renderer
    const gl = renderer.getContext() as WebGL2RenderingContext
    state.bindFramebuffer(
      gl.READ_FRAMEBUFFER,
      (properties.get(source) as { __webglFramebuffer: WebGLFramebuffer }).__webglFramebuffer,
    )
    state.activeTexture(gl.TEXTURE0)
    state.bindTexture(
      gl.TEXTURE_2D,
      (properties.get(target.texture) as { __webglTexture: WebGLTexture }).__webglTexture,
    )
    gl.copyTexSubImage2D(gl.TEXTURE_2D, 0, min.x, min.y, min.x, min.y, max.x - min.x, max.y - min.y)
    state.bindFramebuffer(gl.READ_FRAMEBUFFER, null)
    state.bindFramebuffer(gl.DRAW_FRAMEBUFFER, null)
  }

  dispose(): void {
    this.target.dispose()
  }
}

const ORIGIN = /* @__PURE__ */ new Vector2()
