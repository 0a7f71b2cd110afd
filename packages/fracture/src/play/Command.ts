import { limits } from '../limits.js'
import { checkObject, checkOption, optionError, type OptionSpec } from '../options.js'
import { readSides } from '../Outline.js'
import type { Hit, Side } from '../settings.js'
import { checkedHit } from '../strike.js'

/** Lists of points as x0, y0, x1, y1, … in metres. On hollow glass they are round it and along it, and may pass its seam. */
export type Paths = readonly (readonly number[])[]

/** What holds a pane. */
export interface Holds {
  readonly framed?: readonly Side[]
  /** The lines on which it rests, or is crossed by a bar. Cracks stop at them. */
  readonly bars?: Paths
}

const TYPES = ['hit', 'knockOut', 'ram', 'press', 'shatter', 'cut', 'release', 'weather'] as const

/**
 * Anything that a game does to break a pane, as plain data. All that depends on the scene is in it, so it does the same on
 * every machine. The `strength` of a `press` or of `weather` is the wear that it adds.
 */
export interface Command extends Hit, Holds {
  /** `hit` unless given. */
  readonly type?: (typeof TYPES)[number]
  /** The lines of a `cut`. For the rest, groups of points: it clears the glass between those of each. */
  readonly paths?: Paths
  readonly hitPoints?: number
}

export const HIT_POINTS: OptionSpec = { default: null, range: [1, 100], limits: [1e-3, 1e9] }
/** In a command's paths, or its bars. */
export const MOST_POINTS = 2048

const ON_A_PANE = { default: 0, range: [0, 0], limits: [-100 * limits.maxSize, 100 * limits.maxSize] } as const

/** The part of a command that is a hit. */
export const hitOf = ({ type, paths, hitPoints, framed, bars, ...hit }: Command): Hit => hit

/** Throws, with the cause, if it is no command. */
export function checkCommand(command: Command): void {
  checkObject('hit', 'an object with x and y', command)
  const { type = 'hit', paths = [], bars = [], framed = [], hitPoints = null } = command
  checkedHit(hitOf(command))
  checkOption('x', ON_A_PANE, command.x)
  checkOption('y', ON_A_PANE, command.y)
  checkOption('type', { default: 'hit', choices: TYPES }, type)
  checkOption('hitPoints', HIT_POINTS, hitPoints)
  checkPaths('paths', paths)
  checkPaths('bars', bars)
  readSides(framed)
}

function checkPaths(name: string, paths: Paths): void {
  const isPath = (path: unknown) => Array.isArray(path) && path.length >= 2 && path.length % 2 === 0
  if (!Array.isArray(paths) || !paths.every(isPath)) throw optionError(name, 'lists of x and y', paths)
  const values: unknown[] = paths.flat()
  if (values.length > 2 * MOST_POINTS) throw optionError(name, `at most ${MOST_POINTS} points`, values.length / 2)
  for (const value of values) checkOption(`each point of ${name}`, ON_A_PANE, value)
}
