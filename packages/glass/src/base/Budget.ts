/** Work that may be put off, in units of about 10 ns on a slow core. Counting work, not time, keeps runs repeatable. */
export interface Budget {
  units: number
}

/** A frame's. Pieces that are due are built whatever is left, and that is charged to the next frame. */
export interface FrameBudget extends Budget {
  debt: number
}

/** The units that each kind of work costs. */
export const COST = {
  readTriangle: 5,
  sortRun: 2,
  visitNode: 3,
  testTriangle: 6,
  cast: 60,
  crackSegment: 150,
  recordSegment: 130,
  bounce: 400,
  flatShard: 3200,
  curvedShard: 10_000,
} as const

export const unlimited = (): Budget => ({ units: Infinity })

/** A longer step than this many seconds is no frame of play, and is worked out in full. */
export const LONGEST_FRAME = 0.1
