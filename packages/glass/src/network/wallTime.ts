/** More seconds than this without a frame are a pause. */
export const PAUSE = 0.25

/** One task of the page in which something was drawn, by the wall clock. */
export interface Frame {
  readonly start: number
  /** Infinity until the task is over. */
  end: number
}

export const wallTime = (): number => performance.now() / 1000

let latest: Frame = { start: -Infinity, end: -Infinity }

/** The frame under way. Everything drawn in it shows one moment. */
export function currentFrame(): Frame {
  const now = wallTime()
  // The bound keeps time moving in a loop that draws frames without ever yielding.
  if (latest.end < Infinity || now - latest.start > PAUSE) {
    const frame = { start: now, end: Infinity }
    queueMicrotask(() => (frame.end = wallTime()))
    latest = frame
  }
  return latest
}
