import { checkFinite } from '#fracture'
import { currentFrame, type Frame, PAUSE, wallTime } from './wallTime.js'

/**
 * A time in seconds. A pane's follows its world's at an offset, so nothing has to move it. An effect's runs by the deltas
 * of its composer.
 *
 * What starts during a pause starts from then: a step of over a quarter of a second leaves out the time that the page
 * spent idle before the latest event. So a game that draws on demand skips none of a hit.
 */
export class Clock {
  /** Called whenever something starts, or the time is set: a loop that draws on demand wakes on it. */
  readonly onEvent = new Set<() => void>()
  /** By the wall clock. */
  protected lastEvent = NaN
  /** V8 boxes a field that has only ever held numbers afresh at each read. One that began undefined keeps its box. */
  #time: number
  #leader: Clock | null = null
  /** The leader's time when its own was `#time`. */
  #leaderTime = 0
  #autoUpdate = true
  /** The reader whose deltas count, and those that have ticked since it last did. */
  #owner = 0
  readonly #waiting: number[] = []
  #lastStep: Frame | null = null

  constructor() {
    this.#time = 0
  }

  get time(): number {
    return this.#leader && this.#autoUpdate ? this.#time + (this.#leader.time - this.#leaderTime) : this.#time
  }

  set time(seconds: number) {
    checkFinite('time', seconds)
    this.follow(this.#leader)
    this.#time = seconds
    this.markEvent()
  }

  get autoUpdate(): boolean {
    return this.#autoUpdate
  }

  set autoUpdate(isOn: boolean) {
    if (isOn && !this.#autoUpdate) this.markEvent()
    this.follow(this.#leader)
    this.#autoUpdate = isOn
  }

  /** Goes on from its present time in step with another clock, or with none. */
  follow(leader: Clock | null): void {
    this.#time = this.time
    this.#leader = leader
    this.#leaderTime = leader?.time ?? 0
  }

  /** Notes that something starts now. */
  markEvent(): void {
    this.lastEvent = wallTime()
    for (const wake of this.onEvent) wake()
    this.#leader?.markEvent()
  }

  /**
   * Advances by a composer's delta, once a frame however many effects share it. A reader that ticks twice with no word
   * from the owner takes over.
   * @param reader Any number but 0 that is the reader's own.
   */
  tickBy(reader: number, delta: number): void {
    if (this.#owner !== 0 && this.#owner !== reader && !this.#waiting.includes(reader)) {
      this.#waiting.push(reader)
      return
    }
    this.#owner = reader
    while (this.#waiting.length > 0) this.#waiting.pop()
    const idle = this.lastEvent - (this.#lastStep?.end ?? Infinity)
    this.step(delta > PAUSE && idle > PAUSE ? delta - idle : delta)
    this.#lastStep = currentFrame()
  }

  /** Advances by so many seconds, unless it follows another clock or its user has taken it over. */
  step(seconds: number): void {
    if (this.#autoUpdate && !this.#leader && seconds > 0 && seconds < Infinity) this.#time += seconds
  }
}
