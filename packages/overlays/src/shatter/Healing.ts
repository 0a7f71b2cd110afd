import { clamp } from '#fracture'

/** A run of `heal` up to 1, by a network's clock. */
export class Healing {
  /** Resolves at `end`. */
  readonly ended: Promise<void>
  end!: () => void

  constructor(
    private readonly from: number,
    private readonly start: number,
    private readonly seconds: number,
  ) {
    this.ended = new Promise((resolve) => (this.end = resolve))
  }

  /** The share of the run that is over at a time. */
  shareAt(time: number): number {
    return this.seconds > 0 ? clamp((time - this.start) / this.seconds, 0, 1) : 1
  }

  healAt(time: number): number {
    return Math.min(this.from + (1 - this.from) * this.shareAt(time), 1)
  }
}
