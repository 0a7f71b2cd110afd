import {
  NoColorSpace,
  SRGBColorSpace,
  type TextureDataType,
  UnsignedByteType,
  type WebGLRenderer,
  WebGLRenderTarget,
} from 'three'
import { offStage } from '#glass'

/** Draws into a buffer, and yields after each draw. */
export type Play = (buffer: WebGLRenderTarget) => Generator<void, void>

/** In pixels. */
const SIDE = 32

const rehearsals = new WeakMap<WebGLRenderer, Map<object, Map<TextureDataType, Rehearsal>>>()

/**
 * Drivers finish compiling a shader only at its first draw, and JavaScript is slow on its first run. So each kind of
 * effect is played once, a step a frame, on a buffer like the composer's, and the first hit does not stall.
 */
export class Rehearsal {
  isOver = false
  readonly #buffer: WebGLRenderTarget
  #steps: Generator<void, void> | null = null

  private constructor(type: TextureDataType) {
    this.#buffer = new WebGLRenderTarget(SIDE, SIDE, {
      type,
      colorSpace: type === UnsignedByteType ? SRGBColorSpace : NoColorSpace,
    })
  }

  static of(renderer: WebGLRenderer, kind: object, type: TextureDataType): Rehearsal {
    if (!rehearsals.has(renderer)) rehearsals.set(renderer, new Map())
    const kinds = rehearsals.get(renderer)!
    if (!kinds.has(kind)) kinds.set(kind, new Map())
    const types = kinds.get(kind)!
    if (!types.has(type)) types.set(type, new Rehearsal(type))
    return types.get(type)!
  }

  /** Its draws reach no picture, and are left out of the renderer's counts. */
  step(renderer: WebGLRenderer, play: Play): void {
    const { info } = renderer
    const { frame, ...counts } = info.render
    const steps = (this.#steps ??= play(this.#buffer))
    offStage(renderer, this.#buffer, () => (this.isOver = steps.next().done === true))
    // WebGPURenderer tells its renders apart by `calls`.
    Object.assign(info.render, 'drawCalls' in counts ? { drawCalls: counts.drawCalls } : counts)
    if (this.isOver) this.dispose()
  }

  /** Frees what it has made. If it is not over, it starts again. */
  dispose(): void {
    this.#steps?.return()
    this.#steps = null
    this.#buffer.dispose()
  }
}
