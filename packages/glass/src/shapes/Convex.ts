import { Box3, Line3, type Sphere, Triangle, Vector3, type Vector3Like } from 'three'
import { checkOption, optionError } from '#fracture'
import { checkedVector } from '../base/checkedVector.js'

/** three's `Capsule`, or anything like it. */
export interface CapsuleLike {
  readonly start: Vector3Like
  readonly end: Vector3Like
  readonly radius: number
}

/** A shape in world space. */
export type Volume = Sphere | Box3 | CapsuleLike

/** All that is within a radius of the hull of some points. */
export interface Convex {
  readonly points: readonly Vector3[]
  readonly radius: number
}

const RADIUS = { default: 0, range: [0, 0] } as const
const MOST_STEPS = 32
/** The search ends when a step gains less than this share. */
const CONVERGED = 1e-9
/** In cubic metres: a tetrahedron with less is flat, and holds nothing. */
const FLAT = 1e-13
/** In square metres. */
const TOUCHING = 1e-16

const ORIGIN = /* @__PURE__ */ new Vector3()
const face = /* @__PURE__ */ new Triangle()
const edge = /* @__PURE__ */ new Line3()
const kept = /* @__PURE__ */ new Triangle()
const newest = /* @__PURE__ */ new Vector3()
const nearer = /* @__PURE__ */ new Vector3()

export function convexOf(shape: Volume): Convex {
  const { center, start, end, radius, min, max } = (shape ?? {}) as Partial<Sphere & Box3 & CapsuleLike>
  if (typeof min === 'object' && max) {
    const box = new Box3(checkedVector('shape.min', min), checkedVector('shape.max', max))
    if (box.isEmpty()) throw new RangeError('three-shatter: shape is an empty box')
    return { points: cornersOf(box), radius: 0 }
  }
  const points = center ? [center] : start && end ? [start, end] : null
  if (!points) throw optionError('shape', 'a Sphere, a Box3 or a Capsule', shape)
  checkOption('shape.radius', RADIUS, radius)
  return { points: points.map((point) => checkedVector('shape', point)), radius: radius! }
}

export const cornersOf = ({ min, max }: Box3): Vector3[] =>
  Array.from({ length: 8 }, (_, i) => new Vector3((i & 1 ? max : min).x, (i & 2 ? max : min).y, (i & 4 ? max : min).z))

export const boxOf = ({ points, radius }: Convex): Box3 =>
  new Box3().setFromPoints(points as Vector3[]).expandByScalar(radius)

/** The space that it passes through as it moves by an offset. */
export const sweptBy = ({ points, radius }: Convex, offset: Vector3): Convex => ({
  points: points.flatMap((point) => [point, point.clone().add(offset)]),
  radius,
})

/** How far it reaches from side to side along a unit vector. */
export const widthAlong = ({ points, radius }: Convex, way: Vector3): number =>
  furthestOf(points, way, 1).dot(way) - furthestOf(points, way, -1).dot(way) + 2 * radius

/**
 * The shortest way from one hull to another that has been moved by an offset, or zero if they overlap. This is Gilbert,
 * Johnson and Keerthi's search for the point of their difference that is nearest to the origin.
 */
export function gapBetween(
  still: readonly Vector3[],
  moved: readonly Vector3[],
  offset: Vector3,
  gap: Vector3,
): Vector3 {
  const { a, b, c } = kept
  gap.subVectors(moved[0], still[0]).add(offset)
  for (const corner of [a, b, c]) corner.copy(gap)
  for (let step = 0; step < MOST_STEPS; step++) {
    const squared = gap.lengthSq()
    if (squared < TOUCHING) return gap.set(0, 0, 0)
    newest.subVectors(furthestOf(moved, gap, -1), furthestOf(still, gap, 1)).add(offset)
    if (squared - gap.dot(newest) <= CONVERGED * squared) break
    if (holdsOrigin(a, b, c, newest)) return gap.set(0, 0, 0)
    let spare: Vector3 | null = null
    if (comesNearer(a, b, gap)) spare = c
    if (comesNearer(b, c, gap)) spare = a
    if (comesNearer(c, a, gap)) spare = b
    if (!spare) break
    spare.copy(newest)
  }
  return gap
}

function furthestOf(points: readonly Vector3[], way: Vector3, sign: number): Vector3 {
  let best = points[0]
  for (let i = 1; i < points.length; i++) if (sign * (points[i].dot(way) - best.dot(way)) > 0) best = points[i]
  return best
}

/** Shortens a gap, if the triangle of two corners and the newest comes nearer to the origin. */
function comesNearer(a: Vector3, b: Vector3, gap: Vector3): boolean {
  if (a.equals(b)) edge.set(newest, a).closestPointToPoint(ORIGIN, true, nearer)
  else face.set(newest, a, b).closestPointToPoint(ORIGIN, nearer)
  const isNearer = nearer.lengthSq() < gap.lengthSq()
  if (isNearer) gap.copy(nearer)
  return isNearer
}

function holdsOrigin(a: Vector3, b: Vector3, c: Vector3, d: Vector3): boolean {
  const volumeOf = (p: Vector3, q: Vector3, r: Vector3) => nearer.crossVectors(q, r).dot(p)
  const [abc, bad, cbd, acd] = [volumeOf(a, b, c), volumeOf(b, a, d), volumeOf(c, b, d), volumeOf(a, c, d)]
  const whole = abc + bad + cbd + acd
  return Math.abs(whole) > FLAT && Math.min(abc * whole, bad * whole, cbd * whole, acd * whole) >= 0
}
