/** Work that may be put off, in units of about 10 ns on a slow core. Counting work, not time, keeps runs repeatable. */
export interface Budget {
  units: number
}

/** The units that each kind of work costs. */
export const COST = {
  readTriangle: 5,
  sortRun: 2,
  visitNode: 3,
  testTriangle: 6,
  cast: 60,
  crackSegment: 150,
  flatShard: 2000,
  curvedShard: 10_000,
} as const

export const unlimited = (): Budget => ({ units: Infinity })
