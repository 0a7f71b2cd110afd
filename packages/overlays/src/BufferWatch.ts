import type { WebGLRenderTarget } from 'three'

interface Drawer {
  /** Puts back the pixels that it drew over. */
  undraw(buffer: WebGLRenderTarget): void
  /** The buffer is about to be drawn over. Given a copy that another drawer has made, if any, it returns the copy. */
  rescue(copy: WebGLRenderTarget | null): WebGLRenderTarget | null
  lastFrame: WebGLRenderTarget | null
}

const watches = new WeakMap<WebGLRenderTarget, BufferWatch>()

/**
 * Knows whether anything has drawn into a buffer since the in-place effects did. When a game pauses by disabling its
 * RenderPass, nothing has, and the effects must take back their last frame or they would draw over it for ever.
 */
export class BufferWatch {
  /** Whether the buffer still holds what the effects left. */
  #isUntouched = false
  readonly #drawers: Drawer[] = []

  private constructor(private readonly buffer: WebGLRenderTarget) {
    // three has no event for binding a target, but it reads this property each time, before it binds.
    let { scissorTest } = buffer
    Object.defineProperty(buffer, 'scissorTest', {
      get: () => {
        this.#touch()
        return scissorTest
      },
      set: (value: boolean) => (scissorTest = value),
    })
    // As it is when resized.
    buffer.addEventListener('dispose', () => {
      this.#isUntouched = false
      for (const drawer of this.#drawers) drawer.lastFrame = null
    })
  }

  static of(buffer: WebGLRenderTarget): BufferWatch {
    if (!watches.has(buffer)) watches.set(buffer, new BufferWatch(buffer))
    return watches.get(buffer)!
  }

  /** Call before drawing. Meeting the same effect again on an untouched buffer means a new frame of a frozen picture. */
  enter(drawer: Drawer): void {
    const drawers = this.#drawers
    if (!this.#isUntouched) while (drawers.length > 0) drawers.pop()
    this.#isUntouched = false
    if (drawers.includes(drawer)) while (drawers.length > 0) drawers.pop()!.undraw(this.buffer)
    drawers.push(drawer)
  }

  /** For a host that knows that the picture has been drawn afresh. */
  noteNewFrame(): void {
    this.#isUntouched = false
  }

  leave(): void {
    this.#isUntouched = true
  }

  #touch(): void {
    if (!this.#isUntouched) return
    this.#isUntouched = false
    let copy = null
    for (let i = 0; i < this.#drawers.length; i++) copy = this.#drawers[i].rescue(copy)
  }
}
