import { checkFinite } from '#fracture'

/** How many frames of the wall clock may pass with no delta before a composer is taken to have stopped. */
const PATIENCE = 8
/** A delta longer than this, in seconds, may span a pause. */
const LONG_DELTA = 0.25

let frameStart = -Infinity
const endFrame = () => (frameStart = -Infinity)

/** The wall clock in seconds, held still through one task, so that everything drawn in a frame shows one moment. */
function frameTime(): number {
  const now = performance.now() / 1000
  // The bound keeps time moving in a loop that draws frames without ever yielding.
  if (now - frameStart > LONG_DELTA) {
    frameStart = now
    queueMicrotask(endFrame)
  }
  return frameStart
}

/** A network's time. Any number of readers tick it each frame, and it advances once. */
export class Clock {
  autoUpdate = true
  /** Called whenever something starts, or the time is set: a loop that draws on demand wakes on it. */
  readonly onEvent = new Set<() => void>()
  #time = 0
  /** The reader whose deltas count, and those that have ticked since it last did. */
  #owner: object | null = null
  readonly #waiting: object[] = []
  #framesWithoutDelta = PATIENCE
  #lastIdleFrame = NaN
  #lastTick = NaN
  #lastEvent = NaN

  get time(): number {
    return this.#time
  }

  set time(seconds: number) {
    checkFinite('time', seconds)
    this.#time = seconds
    this.markEvent()
  }

  /** Announces a reader that will bring deltas, so that the wall clock does not get in ahead of its first. */
  expectDeltas(): void {
    this.#framesWithoutDelta = 0
  }

  /** Notes that something starts now. A pause before it, as in a sleeping tab, then skips none of it. */
  markEvent(): void {
    this.#lastEvent = performance.now() / 1000
    for (const wake of this.onEvent) wake()
  }

  /** Advances by a composer's delta. A reader that ticks twice with no word from the owner takes over. */
  tickBy(reader: object, delta: number): void {
    if (this.#owner && this.#owner !== reader && !this.#waiting.includes(reader)) {
      this.#waiting.push(reader)
      return
    }
    this.#owner = reader
    this.#waiting.length = 0
    this.#framesWithoutDelta = 0
    const now = frameTime()
    // A round delta was chosen by the caller, not measured, and is taken as it is.
    const isMeasured =
      Math.abs(now - this.#lastTick - delta) < delta / 10 && !Number.isInteger(Math.round(delta * 1e6) / 5e4)
    const isPause = isMeasured && this.#lastEvent - this.#lastTick > LONG_DELTA
    this.#advance(isPause ? Math.min(delta, this.#quietFor(now)) : delta, now)
  }

  /** Advances by the wall clock, unless a composer is driving. */
  tick(): void {
    const now = frameTime()
    if (now === this.#lastTick) return
    if (this.#framesWithoutDelta >= PATIENCE) this.#advance(this.#quietFor(now), now)
    else if (now !== this.#lastIdleFrame) this.#framesWithoutDelta++
    this.#lastIdleFrame = now
  }

  /** Seconds since the last tick or event. */
  #quietFor(now: number): number {
    return now - (this.#lastEvent > this.#lastTick || Number.isNaN(this.#lastTick) ? this.#lastEvent : this.#lastTick)
  }

  #advance(seconds: number, now: number): void {
    if (this.autoUpdate && seconds > 0 && seconds < Infinity) this.#time += seconds
    this.#lastTick = now
  }
}
