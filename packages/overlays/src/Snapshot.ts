import { Box2, WebGLRenderTarget } from 'three'
import type { Device } from '#glass'
import { clamp } from '#fracture'

/** A copy of part of a composer's buffer, in a texture of the same size, type and colour space. */
export class Snapshot {
  readonly target = new WebGLRenderTarget(1, 1, { depthBuffer: false })
  /** The pixels that were copied last. */
  readonly box = new Box2()

  /** @param box In pixels. All of the buffer unless given. */
  take(device: Device, source: WebGLRenderTarget, box?: Box2): void {
    this.#match(source)
    const { min, max } = box ? pixelsIn(this.box.copy(box), source) : this.box
    if (max.x > min.x && max.y > min.y) device.copyPixels(source, this.target, this.box)
  }

  /** Takes all of a buffer, and may leave anything in it. */
  takeAway(device: Device, source: WebGLRenderTarget): void {
    this.#match(source)
    if (!device.swapPixels(source, this.target)) device.copyPixels(source, this.target, this.box)
  }

  dispose(): void {
    this.target.dispose()
  }

  #match(source: WebGLRenderTarget): void {
    const { target } = this
    const { type, colorSpace } = source.texture
    if (target.texture.type !== type || target.texture.colorSpace !== colorSpace) {
      target.dispose()
      Object.assign(target.texture, { type, colorSpace })
    }
    target.setSize(source.width, source.height)
    this.box.min.set(0, 0)
    this.box.max.set(source.width, source.height)
  }
}

/** Rounds a box outwards to whole pixels and cuts it to a buffer, in place. One that misses it is left with no area. */
export function pixelsIn(box: Box2, { width, height }: WebGLRenderTarget): Box2 {
  const { min, max } = box
  min.set(clamp(Math.floor(min.x), 0, width), clamp(Math.floor(min.y), 0, height))
  max.set(clamp(Math.ceil(max.x), min.x, width), clamp(Math.ceil(max.y), min.y, height))
  return box
}
