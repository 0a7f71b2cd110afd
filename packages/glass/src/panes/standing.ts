// The glass that still stands in a pane, as triangles to collide with.
import { Matrix4, Vector3 } from 'three'
import { type Damage, length } from '#fracture'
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

type Point = readonly [x: number, y: number]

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
  const corners = new Float64Array(3 * flat.length)
  /** Most points of curved glass are corners of six triangles. */
  const placed = new Map<Point, Vector3>()
  for (const [i, corner] of flat.entries()) {
    const [x, y] = corner
    if (!placed.has(corner)) placed.set(corner, new Vector3(x, y).applyMatrix4(plane ?? frame.at(x, y, matrix)))
    placed.get(corner)!.toArray(corners, 3 * i)
  }
  return corners
}

/** Three corners to a triangle, with no side longer than a step. Triangles share their points. */
function trianglesOf(polygons: readonly number[][][], step: number): Point[] {
  const corners: Point[] = []
  const middles = new Map<Point, Map<Point, Point>>()
  const middleOf = (from: Point, to: Point): Point => {
    const middle = middles.get(to)?.get(from) ?? [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2]
    middles.set(from, (middles.get(from) ?? new Map<Point, Point>()).set(to, middle))
    return middle
  }
  const add = (a: Point, b: Point, c: Point): void => {
    const ab = distance(a, b)
    const others = Math.max(distance(b, c), distance(c, a))
    if (others > ab) return add(b, c, a)
    if (!(ab >= step)) return void corners.push(a, b, c)
    const middle = middleOf(a, b)
    add(a, middle, c)
    add(middle, b, c)
  }
  for (const rings of polygons) {
    const { points, triangles } = triangulate(rings)
    const own = Array.from({ length: points.length / 2 }, (_, i): Point => [points[2 * i], points[2 * i + 1]])
    for (let i = 0; i < triangles.length; i += 3) add(own[triangles[i]], own[triangles[i + 1]], own[triangles[i + 2]])
  }
  return corners
}

const distance = (a: Point, b: Point) => length(a[0] - b[0], a[1] - b[1])
