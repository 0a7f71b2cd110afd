import { checkFinite } from '#fracture'

/** How many frames of the wall clock may pass with no delta before a composer is taken to have stopped. */
const PATIENCE = 8
/** More seconds than this without a frame are a pause. */
const PAUSE = 0.25

/** One task of the page in which something was drawn, by the wall clock. */
interface Frame {
  readonly start: number
  /** Infinity until the task is over. */
  end: number
}

const wallTime = () => performance.now() / 1000

let latest: Frame = { start: -Infinity, end: -Infinity }

/** The frame under way. Everything drawn in it shows one moment. */
function currentFrame(): Frame {
  const now = wallTime()
  // The bound keeps time moving in a loop that draws frames without ever yielding.
  if (latest.end < Infinity || now - latest.start > PAUSE) {
    const frame = { start: now, end: Infinity }
    queueMicrotask(() => (frame.end = wallTime()))
    latest = frame
  }
  return latest
}

/**
 * A network's time. Any number of readers tick it each frame, and it advances once.
 *
 * What starts during a pause starts from then: a step of over a quarter of a second leaves out the time that the page
 * spent idle before the latest event. So a game that draws on demand skips none of a hit.
 */
export class Clock {
  /** Seconds of its own for each second of the wall clock. The pane's world sets it. */
  rate = 1
  /** Called whenever something starts, or the time is set: a loop that draws on demand wakes on it. */
  readonly onEvent = new Set<() => void>()
  /** How often its user has set the time. */
  seeks = 0
  /** V8 boxes a field that has only ever held numbers afresh at each read. One that began undefined keeps its box. */
  #time: number
  #autoUpdate = true
  /** The reader whose deltas count, and those that have ticked since it last did. */
  #owner = 0
  readonly #waiting: number[] = []
  #framesWithoutDelta = PATIENCE
  #lastSeen: Frame | null = null
  #lastStep: Frame | null = null
  #lastEvent = NaN

  constructor() {
    this.#time = 0
  }

  get time(): number {
    return this.#time
  }

  set time(seconds: number) {
    checkFinite('time', seconds)
    this.seeks++
    this.moveTo(seconds)
  }

  /** Sets the time, as its user has not asked to. */
  moveTo(seconds: number): void {
    this.#time = seconds
    this.markEvent()
  }

  get autoUpdate(): boolean {
    return this.#autoUpdate
  }

  set autoUpdate(isOn: boolean) {
    if (isOn && !this.#autoUpdate) this.markEvent()
    this.#autoUpdate = isOn
  }

  /** Announces a reader that will bring deltas, so that the wall clock does not get in ahead of its first. */
  expectDeltas(): void {
    this.#framesWithoutDelta = 0
  }

  /** Notes that something starts now. */
  markEvent(): void {
    this.#lastEvent = wallTime()
    for (const wake of this.onEvent) wake()
  }

  /**
   * Advances by a composer's delta. A reader that ticks twice with no word from the owner takes over.
   * @param reader Any number but 0 that is the reader's own.
   */
  tickBy(reader: number, delta: number): void {
    if (this.#owner !== 0 && this.#owner !== reader && !this.#waiting.includes(reader)) {
      this.#waiting.push(reader)
      return
    }
    this.#owner = reader
    while (this.#waiting.length > 0) this.#waiting.pop()
    this.#framesWithoutDelta = 0
    const idle = this.#lastEvent - (this.#lastStep?.end ?? Infinity)
    this.step(delta > PAUSE && idle > PAUSE ? delta - idle : delta)
    this.#lastStep = currentFrame()
  }

  /** Advances by the wall clock, unless a composer is driving. */
  tick(): void {
    const frame = currentFrame()
    if (frame === this.#lastStep || frame === this.#lastSeen) return
    this.#lastSeen = frame
    if (this.#framesWithoutDelta < PATIENCE) {
      this.#framesWithoutDelta++
      return
    }
    const last = this.#lastStep?.start ?? -Infinity
    const from = frame.start - last > PAUSE ? Math.max(last, this.#lastEvent || last) : last
    this.step((frame.start - from) * this.rate)
    this.#lastStep = frame
  }

  /** Advances by so many seconds, unless its user has taken it over. */
  step(seconds: number): void {
    if (this.#autoUpdate && seconds > 0 && seconds < Infinity) this.#time += seconds
  }
}
