import { length, orient } from '../arithmetic.js'
import { limits } from '../limits.js'
import { inscribe } from '../patterns/inscribe.js'
import type { CrackKind, Ply, Source } from '../Ply.js'

type Point = readonly [x: number, y: number]

/** A path that ends within this many metres of where the glass does goes on to there. */
const OVERRUN = 0.004

/** Cuts a path (x0, y0, x1, y1, … in metres) through all the glass that it crosses, however often it leaves it. */
export function sever(ply: Ply, kind: CrackKind, source: Source, path: readonly number[], width: number): void {
  const points = waypointsOf(ply, overrun(ply, pointsOf(path)))
  const isOnGlass = points.map((point) => ply.hasGlassAt(...point))
  const draw = (part: Point[]) => {
    if (ply.graph.edgeCount < limits.segmentsWithHoles) inscribe(ply, kind, source, part.flat(), width, width)
  }
  for (let first = 0, end = 1; first < points.length; first = end++) {
    if (!isOnGlass[first]) continue
    while (isOnGlass[end]) end++
    // A crack can start only in glass, so it is drawn from there each way.
    if (first > 0) draw([points[first], points[first - 1]])
    draw(points.slice(first, end + 1))
  }
}

export const crossesGlass = (ply: Ply, path: readonly number[]): boolean =>
  waypointsOf(ply, pointsOf(path)).some((point) => ply.hasGlassAt(...point))

export const pointsOf = (path: readonly number[]): Point[] =>
  Array.from({ length: path.length / 2 }, (_, i) => [path[2 * i], path[2 * i + 1]])

export const between = ([ax, ay]: Point, [bx, by]: Point, share: number): Point => [
  ax + (bx - ax) * share,
  ay + (by - ay) * share,
]

/** The same path, with no link much longer than a stride, or in more than so many steps. */
export function inStrides(path: readonly number[], stride: number, mostSteps: number): number[] {
  return pointsOf(path).flatMap((to, i, points) => {
    if (i === 0) return to
    const from = points[i - 1]
    const steps = Math.min(Math.ceil(length(to[0] - from[0], to[1] - from[1]) / stride), mostSteps)
    return Array.from({ length: steps }, (_, step) =>
      step + 1 < steps ? between(from, to, (step + 1) / steps) : to,
    ).flat()
  })
}

function overrun(ply: Ply, points: Point[]): Point[] {
  if (points.length < 2) return points
  const beyond = (end: Point, before: Point) => {
    const point = between(end, before, -OVERRUN / length(end[0] - before[0], end[1] - before[1]))
    return Number.isFinite(point[0]) && !ply.hasGlassAt(...point) ? point : end
  }
  return [beyond(points[0], points[1]), ...points.slice(1, -1), beyond(points.at(-1)!, points.at(-2)!)]
}

/** The same points, with one more in each stretch of glass, or of none, that a link crosses. */
function waypointsOf(ply: Ply, points: readonly Point[]): Point[] {
  const shores = shoresOf(ply)
  return points.flatMap((to, i) => {
    if (i === 0) return [to]
    const [[ax, ay], [bx, by]] = [points[i - 1], to]
    const shares: number[] = []
    for (let at = 0; at < shores.length; at += 4) {
      const cx = shores[at]
      const cy = shores[at + 1]
      const dx = shores[at + 2]
      const dy = shores[at + 3]
      if (orient(ax, ay, bx, by, cx, cy) > 0 === orient(ax, ay, bx, by, dx, dy) > 0) continue
      const [before, after] = [orient(cx, cy, dx, dy, ax, ay), orient(cx, cy, dx, dy, bx, by)]
      if (before * after <= 0) shares.push(before / (before - after))
    }
    shares.sort((a, b) => a - b)
    return [...shares.slice(1).map((share, j) => between(points[i - 1], to, (shares[j] + share) / 2)), to]
  })
}

/** The two ends, as x and y, of each edge at which the glass stops. */
function shoresOf(ply: Ply): number[] {
  const { face, origin, edgeCount } = ply.graph
  const shores: number[] = []
  for (let half = 0; half < 2 * edgeCount; half += 2) {
    if (ply.isStanding(face[half]) === ply.isStanding(face[half + 1])) continue
    shores.push(ply.x(origin[half]), ply.y(origin[half]), ply.x(origin[half + 1]), ply.y(origin[half + 1]))
  }
  return shores
}
