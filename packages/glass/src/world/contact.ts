// Where a moving shape first meets the glass that stands in a pane.
import { type Box3, Triangle, Vector3 } from 'three'
import type { Pane } from '../panes/Pane.js'
import { standingTrianglesOf } from '../panes/standing.js'
import { boxOf, type Convex, gapBetween } from '../shapes/Convex.js'

export interface Contact {
  readonly pane: Pane
  /** How far along the move, from 0 to 1. */
  readonly share: number
  readonly point: Vector3
  /** The unit vector from the glass towards the shape. */
  readonly normal: Vector3
  /** The metres between them then, and before the move. */
  readonly gap: number
  readonly firstGap: number
}

/** A shape keeps this many metres from glass, and meets it at half that. So it slides over the seams between triangles. */
export const SKIN = 0.002
/** In metres. */
const MET = 1e-7
const MOST_STEPS = 32
/** A move that closes on glass by less than this share of its length runs along it. */
const ALONG = 1e-6
/** The cosine within which a contact's normal is that of its triangle. */
const SQUARE_ON = 0.999

const triangle = /* @__PURE__ */ new Triangle()
const corners = /* @__PURE__ */ (() => [triangle.a, triangle.b, triangle.c])()
const normal = /* @__PURE__ */ new Vector3()
const moved = /* @__PURE__ */ new Vector3()
const facing = /* @__PURE__ */ new Vector3()

/** @param reach A box round all that the shape passes through. */
export function firstContact(pane: Pane, shape: Convex, move: Vector3, reach: Box3): Contact | null {
  const toWorld = pane.frame.meshToWorld()
  if (toWorld.determinant() === 0) return null
  const padding = pane.frame.depth / 2
  const local = reach.clone().expandByScalar(padding).applyMatrix4(toWorld.clone().invert())
  const standing = standingTrianglesOf(pane)
  const middle = boxOf(shape).getCenter(new Vector3())
  let first: Contact | null = null
  for (let at = 0; at < standing.length; at += 9) {
    if (isApart(standing, at, local)) continue
    for (let i = 0; i < 3; i++) corners[i].fromArray(standing, at + 3 * i).applyMatrix4(toWorld)
    const met = approach(shape.points, shape.radius + padding, middle, move, first?.share ?? 1)
    if (!met) continue
    const point = triangle.closestPointToPoint(moved.copy(middle).addScaledVector(move, met.share), new Vector3())
    first = { ...met, pane, point: point.addScaledVector(normal, padding), normal: normal.clone() }
  }
  return first
}

function isApart(standing: Float64Array, at: number, { min, max }: Box3): boolean {
  for (let axis = 0; axis < 3; axis++) {
    const [a, b, c] = [standing[at + axis], standing[at + 3 + axis], standing[at + 6 + axis]]
    if (Math.min(a, b, c) > max.getComponent(axis) || Math.max(a, b, c) < min.getComponent(axis)) return true
  }
  return false
}

/** Moves up to the triangle in steps that each go no further than the plane between them, and so cannot pass it. */
function approach(points: readonly Vector3[], radius: number, middle: Vector3, move: Vector3, furthest: number) {
  let firstGap = NaN
  for (let step = 0, share = 0; share < furthest; step++) {
    const distance = gapBetween(corners, points, moved.copy(move).multiplyScalar(share), normal).length()
    triangle.getNormal(facing)
    if (facing.dot(moved.add(middle).sub(triangle.a)) < 0) facing.negate()
    // What is in the glass already may leave by the side that it is mostly on.
    if (distance === 0) normal.copy(facing)
    const gap = distance - radius
    if (step === 0) firstGap = gap
    const closing = -normal.normalize().dot(move)
    if (closing <= ALONG * move.length()) return null
    if (gap > SKIN / 2 + MET && step < MOST_STEPS) {
      share += (gap - SKIN / 2) / closing
      continue
    }
    if (normal.dot(facing) > SQUARE_ON && facing.dot(move) < -ALONG * move.length()) normal.copy(facing)
    return { share, gap, firstGap }
  }
  return null
}
