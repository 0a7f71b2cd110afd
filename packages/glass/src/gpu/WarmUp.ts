import type { WebGLRenderer } from 'three'
import { offStage } from './offStage.js'

/**
 * Some work that is done once ahead of need, a step at a time. Its first step only starts shaders compiling.
 * It yields a function to wait until that returns true.
 */
export type Exercise = Generator<(() => boolean) | void, void>

interface Queued {
  readonly exercise: Exercise
  isReady?: (() => boolean) | void
}

const byRenderer = new WeakMap<WebGLRenderer, WarmUp>()

/** Returns a function that takes the draws made since out of a renderer's counts. */
export function keepCounts({ info }: WebGLRenderer): () => void {
  // These number the renders, and must go on rising. WebGPURenderer counts its draws in `drawCalls`.
  const { frame, calls, ...counts } = info.render
  return () => void Object.assign(info.render, counts, 'drawCalls' in counts ? {} : { calls })
}

/**
 * Drivers finish a shader only at its first draw, and JavaScript is slow on its first run. So what a hit will need on a
 * renderer is done once beforehand, unseen: a step in each frame, or all at once behind a loading screen.
 */
export class WarmUp {
  /** Of the exercises that have been added. One of each is enough. Whoever frees a kind's shaders deletes it, so that it is warmed again. */
  readonly kinds = new WeakSet<object>()
  readonly #fresh: Exercise[] = []
  readonly #queue: Queued[] = []
  /** An exercise may draw something that would step it. */
  #isBusy = false

  private constructor(private readonly renderer: WebGLRenderer) {}

  static of(renderer: WebGLRenderer): WarmUp {
    if (!byRenderer.has(renderer)) byRenderer.set(renderer, new WarmUp(renderer))
    return byRenderer.get(renderer)!
  }

  add(kind: object, exercise: Exercise): void {
    this.kinds.add(kind)
    this.#fresh.push(exercise)
  }

  /** Starts every new exercise, as shaders compile side by side. It is called once a frame has been drawn. */
  start(): void {
    if (this.#fresh.length === 0) return
    this.#unseen(() => {
      for (const exercise of this.#fresh.splice(0)) this.#queue.push({ exercise, isReady: exercise.next().value })
    })
  }

  /** Takes one step of the oldest exercise, unless that is waiting. */
  step(): void {
    if (this.#queue.length > 0 && this.#queue[0].isReady?.() !== false) this.#unseen(this.#advance)
  }

  finish(): void {
    this.start()
    while (this.#queue.length > 0 && !this.#isBusy) this.#unseen(this.#advance)
  }

  readonly #advance = (): void => {
    const [oldest] = this.#queue
    const { done, value } = oldest.exercise.next()
    oldest.isReady = value
    if (done) this.#queue.shift()
  }

  #unseen(work: () => void): void {
    if (this.#isBusy) return
    const { renderer } = this
    const restoreCounts = keepCounts(renderer)
    this.#isBusy = true
    try {
      offStage(renderer, renderer.getRenderTarget(), work)
    } finally {
      this.#isBusy = false
      restoreCounts()
    }
  }
}
