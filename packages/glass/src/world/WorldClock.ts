import { Clock } from '../network/Clock.js'
import { currentFrame, type Frame, PAUSE } from '../network/wallTime.js'

/** The clock that the panes of a scene follow. */
export class WorldClock extends Clock {
  #lastFrame: Frame | null = null

  /**
   * Catches up with the wall clock, once in a frame however often it is called. Returns the seconds that it moved.
   * @param rate Game seconds per real second; 0 when stepped by hand.
   */
  tick(rate: number): number {
    const frame = currentFrame()
    if (frame === this.#lastFrame) return 0
    const last = this.#lastFrame?.start ?? -Infinity
    const from = frame.start - last > PAUSE ? Math.max(last, this.lastEvent || last) : last
    const before = this.time
    this.#lastFrame = frame
    this.step((frame.start - from) * rate)
    return this.time - before
  }
}
