import type { Texture, WebGLRenderer, WebGLRenderTarget } from 'three'
import { framebufferOf, targetLike } from '#glass'

/** The depth of a composer's buffer as a texture. A buffer cannot be read while it is drawn to. */
export class DepthCopy {
  #target: WebGLRenderTarget | null = null

  take(renderer: WebGLRenderer, source: WebGLRenderTarget): Texture {
    const gl = renderer.getContext() as WebGL2RenderingContext
    const { width, height } = source
    const target = (this.#target = targetLike(this.#target, source.texture, source))
    target.setSize(width, height)
    renderer.initRenderTarget(target)
    renderer.state.bindFramebuffer(gl.READ_FRAMEBUFFER, framebufferOf(renderer, source))
    renderer.state.bindFramebuffer(gl.DRAW_FRAMEBUFFER, framebufferOf(renderer, target))
    gl.blitFramebuffer(0, 0, width, height, 0, 0, width, height, gl.DEPTH_BUFFER_BIT, gl.NEAREST)
    renderer.state.bindFramebuffer(gl.READ_FRAMEBUFFER, null)
    renderer.state.bindFramebuffer(gl.DRAW_FRAMEBUFFER, null)
    return target.depthTexture!
  }

  dispose(): void {
    this.#target?.dispose()
  }
}
