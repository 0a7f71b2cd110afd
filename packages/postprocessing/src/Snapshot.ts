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
    renderer.copyTextureToTexture(source.texture, target.texture, this.box, min)
  }

  dispose(): void {
    this.target.dispose()
  }
}

const ORIGIN = /* @__PURE__ */ new Vector2()
