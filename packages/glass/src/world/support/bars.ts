// Reads glazing bars and legs from the triangles that touch a flat pane. All is in metres on the pane.
import { type Box3, Vector2, type Vector3 } from 'three'
import { encloses, polygonArea } from '#fracture'
import type { Solid } from '../../level/Solid.js'
import { clip } from '../../shapes/clip.js'

export interface Line {
  readonly from: Vector2
  readonly to: Vector2
  readonly holder: Solid
  /** Whether it runs from edge to edge, or between others that do. */
  isBar: boolean
}

/** Lines within this many metres of one another are one bar, and so are those in a row with gaps of under the second. */
const BAR_WIDTH = 0.05
const WIDEST_GAP = 0.08
/** A triangle that is wider than this on the glass is a face, and no line. */
const WIDEST_STRIP = 0.04
const SHORTEST = 0.002
/** Of more lines than this, the longest count. */
const MOST_LINES = 48
/** Bars are sent in this many parts of a metre. */
const PARTS = 1000
/** The width of the ring that stands for a leg. */
const LEG = 0.008

const lengthOf = ({ from, to }: Line) => from.distanceTo(to)
const pathOf = (points: readonly Vector2[]) =>
  points.flatMap(({ x, y }) => [x, y].map((metres) => Math.round(metres * PARTS) / PARTS + 0))

/** The part of a triangle that is in a box, if that is narrow. */
export function lineOf(corners: readonly Vector3[], { min, max }: Box3, holder: Solid): Line | null {
  if (corners.every(({ z }) => z < min.z) || corners.every(({ z }) => z > max.z)) return null
  const within = (points: number[], size: number, axis: 'x' | 'y' | 'z') => {
    const [a, b] = axis === 'y' ? [0, 1] : [1, 0]
    return clip(clip(points, size, a, b, -min[axis]), size, -a, -b, max[axis])
  }
  const inSlab = within(
    corners.flatMap(({ x, y, z }) => [z, x, y]),
    3,
    'z',
  ).filter((_, i) => i % 3 > 0)
  const flat = within(within(inSlab, 2, 'x'), 2, 'y')
  const points = Array.from({ length: flat.length / 2 }, (_, i) => new Vector2().fromArray(flat, 2 * i))
  if (points.length < 2) return null
  const furthestFrom = (other: Vector2) => points.reduce((a, b) => (b.distanceTo(other) > a.distanceTo(other) ? b : a))
  const from = furthestFrom(points[0])
  const line = { from, to: furthestFrom(from), holder, isBar: false }
  return lengthOf(line) > SHORTEST && Math.abs(polygonArea(flat)) < WIDEST_STRIP * lengthOf(line) ? line : null
}

/** One line for each group that lies side by side or end to end. */
export function merged(pieces: Line[]): Line[] {
  let lines = pieces
  // A line that has grown may reach another.
  for (let count = Infinity; lines.length < count;) {
    count = lines.length
    const longestFirst = lines.sort((a, b) => lengthOf(b) - lengthOf(a))
    lines = []
    for (const piece of longestFirst)
      if (!lines.some((line) => absorb(line, piece)) && lines.length < MOST_LINES) lines.push(piece)
  }
  return lines
}

/**
 * Marks the lines that are bars, and returns their paths, which run on a little to meet what they end at.
 * @param inset How near to the outline counts as on it. What lies wholly that near is the frame.
 */
export function barsAmong(lines: readonly Line[], outline: readonly number[], inset: number): number[][] {
  const isAtEdge = ({ x, y }: Vector2) =>
    [
      [inset, 0],
      [-inset, 0],
      [0, inset],
      [0, -inset],
    ].some(([across, up]) => !encloses(outline, x + across, y + up))
  const inner = lines.filter(({ from, to }) => !isAtEdge(from.clone().lerp(to, 0.5)))
  const isFixed = (end: Vector2) => isAtEdge(end) || inner.some((bar) => bar.isBar && distanceTo(bar, end) < WIDEST_GAP)
  for (let next; (next = inner.find(({ isBar, from, to }) => !isBar && isFixed(from) && isFixed(to)));)
    next.isBar = true
  return inner
    .filter(({ isBar }) => isBar)
    .map(({ from, to }) => {
      const beyond = (end: Vector2, other: Vector2) =>
        end
          .clone()
          .sub(other)
          .setLength(isAtEdge(end) ? inset : WIDEST_GAP)
          .add(end)
      return pathOf([beyond(from, to), beyond(to, from)])
    })
}

/** A thin, closed path along a line. Glass is held only by an edge that parts it from other glass. */
export function ringRound({ from, to }: Line): number[] {
  const aside = new Vector2(from.y - to.y, to.x - from.x).setLength(LEG)
  return pathOf([from, to, aside.addScaledVector(from, 0.5).addScaledVector(to, 0.5), from])
}

/** Where a point is from the start of a line: along it, and beside it. */
function placeOn({ from, to }: Line, point: Vector2): [along: number, beside: number] {
  const [way, offset] = [to.clone().sub(from).normalize(), point.clone().sub(from)]
  return [way.dot(offset), Math.abs(way.cross(offset))]
}

function distanceTo(line: Line, point: Vector2): number {
  const [along, beside] = placeOn(line, point)
  return Math.hypot(Math.max(-along, along - lengthOf(line), 0), beside)
}

/** Lengthens a line to take in another, if they are one bar. */
function absorb(line: Line, piece: Line): boolean {
  const [[a, besideA], [b, besideB]] = [placeOn(line, piece.from), placeOn(line, piece.to)]
  const length = lengthOf(line)
  if (Math.max(besideA, besideB) > BAR_WIDTH || Math.max(a, b) < -WIDEST_GAP || Math.min(a, b) > length + WIDEST_GAP)
    return false
  const [start, way] = [line.from.clone(), line.to.clone().sub(line.from).divideScalar(length)]
  line.from.addScaledVector(way, Math.min(a, b, 0))
  line.to.copy(start).addScaledVector(way, Math.max(a, b, length))
  return true
}
