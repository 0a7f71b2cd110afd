// The glass that still stands in a pane, as triangles to collide with.
import { Matrix4, Vector3 } from 'three'
import type { Damage } from '#fracture'
import type { Form } from '../fit/Form.js'
import { areaOf } from '../frames/outlines.js'
import type { PaneFrame } from '../frames/PaneFrame.js'
import type { CrackNetwork } from '../network/CrackNetwork.js'
import { triangulate } from '../shapes/triangulate.js'

interface Subject {
  readonly frame: PaneFrame
  readonly isCracked: boolean
  readonly networkIfMade: CrackNetwork | null
}

/** Curved glass has about this many triangles to the side of its area. */
const CURVED_STEPS = 8
const IN_PLACE = /* @__PURE__ */ new Matrix4()

/** By the form of whole glass, which many panes share, or by the damage of broken glass. */
const known = new WeakMap<Form | Damage, { readonly hitCount: number; readonly corners: Float64Array }>()

/** x, y and z for three corners a triangle, in the space of its geometry. In a slab, they lie halfway through. */
export function standingTrianglesOf(pane: Subject): Float64Array {
  const damage = pane.isCracked ? pane.networkIfMade!.fracture.damage : null
  const [key, hitCount] = [damage ?? pane.frame.sheet, damage?.hitCount ?? 0]
  if (known.get(key)?.hitCount !== hitCount) known.set(key, { hitCount, corners: placedTrianglesOf(pane, IN_PLACE) })
  return known.get(key)!.corners
}

/** The same through a matrix, worked out afresh, and so as its bones and morphs have it now. */
export function placedTrianglesOf({ frame, isCracked, networkIfMade }: Subject, matrix: Matrix4): Float64Array {
  const { isPlanar, through } = frame.sheet
  const whole = frame.ringsBy(frame.fromSheet)
  const flat = trianglesOf(
    isCracked ? networkIfMade!.fracture.standing : [whole],
    isPlanar ? Infinity : Math.sqrt(areaOf(whole)) / CURVED_STEPS,
  )
  const inward =
    isPlanar && through ? matrix.clone().multiply(new Matrix4().setPosition(through.clone().divideScalar(2))) : matrix
  const plane = isPlanar ? frame.at(0, 0, inward) : null
  const corners = new Float64Array((flat.length / 2) * 3)
  const point = new Vector3()
  for (let i = 0; i < flat.length / 2; i++) {
    const [x, y] = [flat[2 * i], flat[2 * i + 1]]
    point
      .set(x, y, 0)
      .applyMatrix4(plane ?? frame.at(x, y, matrix))
      .toArray(corners, 3 * i)
  }
  return corners
}

/** x and y for three corners a triangle, with no side longer than a step. */
function trianglesOf(polygons: readonly number[][][], step: number): number[] {
  const corners: number[] = []
  const add = (a: number[], b: number[], c: number[]) => {
    const [ab, bc, ca] = [
      [a, b],
      [b, c],
      [c, a],
    ].map(([from, to]) => Math.hypot(to[0] - from[0], to[1] - from[1]))
    if (Math.max(ab, bc, ca) < step) return void corners.push(...a, ...b, ...c)
    const [from, to, apex] = ab >= Math.max(bc, ca) ? [a, b, c] : bc >= ca ? [b, c, a] : [c, a, b]
    const middle = [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2]
    add(from, middle, apex)
    add(middle, to, apex)
  }
  for (const rings of polygons) {
    const { points, triangles } = triangulate(rings)
    const at = (corner: number) => points.slice(2 * triangles[corner], 2 * triangles[corner] + 2)
    for (let i = 0; i < triangles.length; i += 3) add(at(i), at(i + 1), at(i + 2))
  }
  return corners
}
