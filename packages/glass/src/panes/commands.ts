// Turns a game's calls, which are in world space, into commands on a pane.
import { Matrix4, Vector3, type Vector3Like } from 'three'
import { blowOptions, checkNames, type Command, crackStyleOptions, type HitResult, optionError } from '#fracture'
import { checkedVector } from '../base/checkedVector.js'
import { footprintOf } from '../frames/footprint.js'
import { HollowFrame } from '../frames/HollowFrame.js'
import type { PaneFrame } from '../frames/PaneFrame.js'
import { LONGEST_LINE, traceOf } from '../frames/trace.js'
import { type Action, BACK, FRONT } from '../network/actions.js'
import type { CrackNetwork } from '../network/CrackNetwork.js'
import { boxOf, type Convex, convexOf, type Volume } from '../shapes/Convex.js'
import { checkUserData, type CommandOptions, type PaneHitOptions } from './options.js'

/** A pane, as its commands need it. */
export interface Target {
  readonly frame: PaneFrame
  readonly network: CrackNetwork
  readonly isCracked: boolean
  hasGlassAt(point: Vector3Like): boolean
  /** Brings it up to date, as it is about to be struck near a world point. False if it is gone. */
  ready(point?: Vector3): boolean
  post(action: Action): HitResult | null
}

/** A point this near the glass, in metres, counts as in front of it. */
const SKIN = 1e-4
/** The share of its strength that a bullet has at the far wall. */
const FAR_WALL = 0.85
/** Something longer than this many metres marks glass as a blunt blow does, and something shorter as a stone. */
const BROAD = 0.25
const KNOCK = 0.6
/** Paths are sent in this many parts of a metre. */
const PARTS = 1e4

export function hit(pane: Target, point: Vector3Like, options: PaneHitOptions): HitResult | null {
  checkOptions(options, blowOptions, crackStyleOptions)
  const target = checkedVector('point', point)
  if (!pane.ready(target) || !isNear(pane, target)) return null
  const result = give(pane, target, options)
  if (result && options.kind === 'bullet') passThrough(pane, result, options)
  return result
}

export function shatter(pane: Target, options: CommandOptions): HitResult | null {
  checkOptions(options)
  if (!pane.ready()) return null
  return give(pane, centreOf(pane), { ...options, type: 'shatter', kind: 'blast' })
}

export function knockOut(pane: Target, volume: Volume, options: CommandOptions): HitResult | null {
  checkOptions(options)
  const shape = convexOf(volume)
  const middle = boxOf(shape).getCenter(new Vector3())
  if (!pane.ready(middle)) return null
  void pane.network
  const paths = footprintOf(pane.frame, shape)
  if (paths.length === 0) return null
  return give(pane, middle, { ...options, type: 'knockOut', kind: kindOf(shape), strength: KNOCK, paths })
}

export function cut(pane: Target, given: readonly Vector3Like[], options: CommandOptions): HitResult | null {
  checkOptions(options)
  if (!Array.isArray(given) || given.length < 2 || given.length > LONGEST_LINE)
    throw optionError('points', `a list of 2 to ${LONGEST_LINE} points`, given)
  const points = given.map((point: Vector3Like) => checkedVector('each of points', point))
  if (points.every((point) => point.equals(points[0])) || !pane.ready(points[0])) return null
  return give(pane, points[0], { ...options, type: 'cut', paths: traceOf(pane.frame, points, reachOf(pane)) })
}

/** The world point of the glass that is in the middle of its bounds. */
export function centreOf({ frame, network }: Target): Vector3 {
  const { minX, minY, maxX, maxY } = network.fracture.bounds
  return frame.toWorld((minX + maxX) / 2, (minY + maxY) / 2)
}

export const kindOf = (shape: Convex): 'blunt' | 'stone' =>
  Math.max(...boxOf(shape).getSize(new Vector3())) > BROAD ? 'blunt' : 'stone'

/** Whether a world point is near enough to the glass to mean a place on it. */
export const isNear = (pane: Target, point: Vector3): boolean => reachOf(pane) >= Math.abs(pane.frame.toPane(point).z)

/** Posts a command at a world point. Its `direction` is in world space. */
export function give(pane: Target, point: Vector3, given: Omit<Command, 'x' | 'y'> & CommandOptions): HitResult | null {
  const { userData, ...command } = given
  const { x, y, z } = pane.frame.toPane(point)
  const direction = given.direction && new Vector3().copy(given.direction)
  direction?.transformDirection(new Matrix4().extractRotation(pane.frame.at(x, y)).invert())
  const side = (direction ? direction.z > 0 : z < -SKIN) ? BACK : FRONT
  const paths = given.paths?.map((path) => path.map((metres) => Math.round(metres * PARTS) / PARTS + 0))
  return pane.post({ type: 'hit', hit: { ...command, x, y, direction, paths }, side, userData })
}

function checkOptions(options: CommandOptions, ...tables: object[]): void {
  checkNames(options, ['direction', 'userData'], ...tables)
  checkUserData(options.userData)
  if (options.direction) checkedVector('direction', options.direction)
}

function reachOf({ network }: Target): number {
  const { minX, minY, maxX, maxY } = network.fracture.bounds
  return Math.min(maxX - minX, maxY - minY) / 2
}

/** Sends a bullet that has come into hollow glass out by its far wall. */
function passThrough(pane: Target, result: HitResult, options: PaneHitOptions): void {
  const { frame } = pane
  if (!(frame instanceof HollowFrame) || !pane.isCracked) return
  const { x, y, strength } = result.impact
  const normal = frame.normalAt(x, y)
  const direction = options.direction ? new Vector3().copy(options.direction) : normal.clone().negate()
  if (direction.dot(normal) >= 0 || result.lostArea === 0) return
  const exit = frame.exitOf(frame.toWorld(x, y), direction)
  if (exit && pane.hasGlassAt(exit)) hit(pane, exit, { ...options, direction, strength: FAR_WALL * strength })
}
