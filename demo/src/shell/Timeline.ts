import type { CrackNetwork, GlassWorld } from 'three-shatter'

const SLOW_MOTION = 0.12

/** Slows, pauses or turns back a world's time, which the screen effects keep to as well. */
export class Timeline {
  isSlow = false
  isPaused = false
  /** The glass that was struck last. */
  latest: CrackNetwork | null = null
  /** By the world's time: the last break, and the furthest that it has run. */
  #brokeAt = 0
  #present = 0

  /** @param screens Those of the effects. */
  constructor(
    private readonly world: GlassWorld,
    private readonly screens: readonly CrackNetwork[],
  ) {
    world.addEventListener('crack', ({ pane }) => this.#noteBreak(pane.network))
    for (const network of screens) {
      network.autoUpdate = false
      network.addEventListener('crack', () => this.#noteBreak(network))
    }
  }

  /** Seconds since the last break. Setting it pauses. */
  get time(): number {
    return this.world.time - this.#brokeAt
  }

  set time(seconds: number) {
    this.isPaused = true
    this.#show(this.#brokeAt + seconds)
  }

  /** Whether it has been turned back, and has yet to catch up. */
  get isInPast(): boolean {
    return this.world.time < this.#present
  }

  /**
   * Lets the visitor act, which they do in the present.
   * @param isEvent Whether the slider starts afresh even if nothing breaks.
   */
  act(action: () => unknown, isEvent = false): void {
    if (this.isInPast) this.#show(this.#present)
    if (isEvent) this.#brokeAt = this.world.time
    this.isPaused = false
    action()
  }

  /** The seconds that pass in the scene in some of the wall's. */
  stepOf(delta: number): number {
    return this.isPaused ? 0 : delta * (this.isSlow ? SLOW_MOTION : 1)
  }

  advance(step: number): void {
    this.world.update(step)
    this.#present = Math.max(this.#present, this.world.time)
    for (const network of this.screens) network.time = this.world.time
  }

  #show(time: number): void {
    for (const clock of [this.world, ...this.screens]) clock.time = time
  }

  #noteBreak(network: CrackNetwork): void {
    this.latest = network
    this.#brokeAt = this.world.time
  }
}
