// Lays a line through world points on a pane.
import { Vector2, type Vector3 } from 'three'
import { MOST_POINTS, TURN } from '#fracture'
import { HollowFrame } from './HollowFrame.js'
import type { PaneFrame } from './PaneFrame.js'

/** A line follows curved glass in about so many steps. */
const STEPS = 96
/** A line whose ends are within this many metres is closed. So is one of many points whose gap is about a step long. */
const CLOSED = 0.005
const MANY_POINTS = 8
const ABOUT = 1.5
/** A straight stroke that leaves hollow glass more than this many radians round from where it came in goes right through. */
const THROUGH = 1.7
/** In metres. */
const SKIN = 0.002
/** The most points that a caller may give. */
export const LONGEST_LINE = MOST_POINTS / 2

/** The line as a command's `paths` has it; none if it is nowhere near the glass. @param far In metres, off the glass. */
export function traceOf(frame: PaneFrame, given: readonly Vector3[], far: number): number[][] {
  const points = closed(given)
  const meshToWorld = frame.meshToWorld()
  const stride = frame.sheet.isPlanar ? Infinity : lengthOf(points) / STEPS
  const links = points.slice(1).map((to, i) => {
    const steps = Math.max(Math.ceil(to.distanceTo(points[i]) / stride), 1) || 1
    const along = (step: number) => (step < steps ? points[i].clone().lerp(to, step / steps) : to)
    return Array.from({ length: steps + 1 }, (_, step) => frame.toSheet(along(step), meshToWorld))
  })
  const depths = links.flat().map(({ z }) => z)
  if (depths.every((z) => z > far) || depths.every((z) => z < -far)) return []
  const line = [links[0][0], ...links.flatMap((link) => link.slice(1))]
  const slices = frame instanceof HollowFrame ? links.flatMap((link) => sliceOf(link) ?? []) : []
  const paths =
    slices.length > 0 ? slices.slice(0, MOST_POINTS / STEPS / 2) : [frame instanceof HollowFrame ? unwound(line) : line]
  return paths.map((path) => path.flatMap(({ x, y }) => new Vector2(x, y).applyMatrix3(frame.fromSheet).toArray()))
}

const lengthOf = (points: readonly Vector3[]) =>
  points.reduce((sum, point, i) => sum + point.distanceTo(points[Math.max(i - 1, 0)]), 0)

/** With its first point again at its end, if it is meant to be closed. */
function closed(points: readonly Vector3[]): readonly Vector3[] {
  const gap = points[0].distanceTo(points.at(-1)!)
  if (points.length > 3 && gap < Math.min(CLOSED, lengthOf(points) / MANY_POINTS))
    return [...points.slice(0, -1), points[0]]
  const isRing = points.length >= MANY_POINTS && gap < (ABOUT * lengthOf(points)) / (points.length - 1)
  return isRing ? [...points, points[0]] : points
}

/** The same angle, within half a turn of another. */
const near = (other: number, angle: number) => angle - TURN * Math.round((angle - other) / TURN)

function unwound(line: readonly Vector3[]): Vector2[] {
  let angle = line[0].x
  return line.map(({ x, y }) => new Vector2((angle = near(angle, x)), y))
}

/** The line round hollow glass that a stroke right through it leaves, in a list; null if it does not go through. */
function sliceOf(link: readonly Vector3[]): [Vector2[]] | null {
  const inside = link.filter(({ z }) => z < SKIN)
  const [entry, exit] = [inside.at(0), inside.at(-1)]
  if (!entry || !exit || Math.abs(near(0, exit.x - entry.x)) < THROUGH) return null
  const placeAt = (angle: number) =>
    new Vector2(entry.x + angle, entry.y + ((exit.y - entry.y) * (1 - Math.cos(angle))) / 2)
  return [Array.from({ length: STEPS / 2 + 1 }, (_, step) => placeAt((2 * TURN * step) / STEPS))]
}
