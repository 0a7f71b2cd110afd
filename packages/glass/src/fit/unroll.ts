import { Box2, type Matrix3, ShapeUtils, Vector2, Vector3 } from 'three'
import { flatten } from './flatten.js'
import { FitError } from './FitError.js'
import { after, cornersOf, type Patch, type Surface } from './Surface.js'

/** A patch laid flat, in metres, centred on the origin. */
export interface Unrolled {
  /** x and y for each corner of its triangles. */
  readonly flat: Float64Array
  /** The outline, then the holes. */
  readonly rings: number[][]
  /** The unit directions of its x and y. */
  readonly axes: readonly Vector3[]
  readonly isPlanar: boolean
}

/** A patch wraps too far if its mean normal is shorter than this, or any normal is further from it than this cosine. */
const LEAST_FACING = 0.2
const LEAST_COSINE = -0.8
/** Normals that agree to this cosine are one plane's. */
const PLANAR = 1 - 1e-6
/** Loops of less than this share of a patch's area are the slits that T-junctions leave. */
const SLIT = 1e-5
/** In a curved patch, those under this share are where rounded positions have turned a sliver over. */
const PINHOLE = 2e-3
/** Among axes that are equally upright, the one that lies most in the pane wins, by this weight and beyond this tie. */
const IN_PANE_WEIGHT = 0.1
const TIE = 1e-3

/** Whether a patch turns too far to be laid flat, as a ball or a tube does. */
export const wraps = (surface: Surface, patch: Patch): boolean =>
  patch.facing.length() < patch.area * LEAST_FACING || leastCosineOf(surface, patch) < LEAST_COSINE

/** Between its mean normal and that of any of its triangles. */
export function leastCosineOf(surface: Surface, { triangles, facing }: Patch): number {
  const normal = new Vector3()
  let least = Infinity
  for (const triangle of triangles) least = Math.min(least, surface.normalOf(triangle, normal).dot(facing))
  return least / facing.length()
}

/** Lays a patch flat without stretching it: exactly for planes and cylinders, and as nearly as may be for domes. */
export function unroll(surface: Surface, patch: Patch, toMetres: Matrix3): Unrolled {
  const normal = patch.facing.clone().normalize()
  const leastCosine = leastCosineOf(surface, patch)
  if (wraps(surface, patch))
    throw new FitError('part of it curls too far round to be laid flat', 'Make that part a mesh of its own')
  const up = upAxis(normal, toMetres)
  const right = new Vector3().crossVectors(up, normal)
  const isPlanar = leastCosine > PLANAR

  const corners = cornersOf(patch.triangles)
  const flat = isPlanar ? projected(surface, corners, right, up) : flatten(surface, corners, [right, up, normal])
  const [box, point] = [new Box2(), new Vector2()]
  for (let i = 0; i < flat.length; i += 2) box.expandByPoint(point.fromArray(flat, i))
  const centre = box.getCenter(new Vector2())
  for (let i = 0; i < flat.length; i += 2) point.fromArray(flat, i).sub(centre).toArray(flat, i)
  const rings = boundaryOf(surface, corners, flat, patch.area * (isPlanar ? SLIT : PINHOLE))
  return { flat, rings, axes: [right, up], isPlanar }
}

function projected(surface: Surface, corners: Int32Array, right: Vector3, up: Vector3): Float64Array {
  const flat = new Float64Array(2 * corners.length)
  const point = new Vector3()
  for (let i = 0; i < corners.length; i++) {
    flat[2 * i] = surface.pointAt(corners[i], point).dot(right)
    flat[2 * i + 1] = point.dot(up)
  }
  return flat
}

/** The geometry's own axis that is nearest to up, laid into the pane: the layout then ignores small turns of the mesh. */
export function upAxis(normal: Vector3, toMetres: Matrix3): Vector3 {
  const axes = [1, 2, 0].map((column) =>
    new Vector3().setFromMatrix3Column(toMetres, column).normalize().projectOnPlane(normal),
  )
  const score = (axis: Vector3) => Math.abs(axis.y) + IN_PANE_WEIGHT * axis.lengthSq()
  const best = axes.reduce((a, b) => (score(b) > score(a) + TIE ? b : a))
  return best.normalize().multiplyScalar(best.y < -TIE ? -1 : 1)
}

/** @param least The area of the smallest hole. */
function boundaryOf(surface: Surface, corners: Int32Array, flat: Float64Array, least: number): number[][] {
  const { corners: points, mates, isOpen } = surface
  // An edge is on the boundary until one that runs the other way closes it.
  for (let i = 0; i < corners.length; i++) {
    const corner = corners[i]
    let mate = mates[corner]
    while (mate !== corner && !isOpen[mate]) mate = mates[mate]
    if (mate === corner) isOpen[corner] = 1
    else if (points[mate] !== points[corner]) isOpen[mate] = 0
  }
  const onward = new Map<number, number[]>()
  const places = new Map<number, Vector2>()
  for (let i = 0; i < corners.length; i++) {
    if (!isOpen[corners[i]]) continue
    isOpen[corners[i]] = 0
    const from = points[corners[i]]
    onward.set(from, [...(onward.get(from) ?? []), points[after(corners[i])]])
    places.set(from, new Vector2().fromArray(flat, 2 * i))
  }

  // Where the boundary touches itself, the walk comes back to a point, and that part is a loop of its own.
  const loops: Vector2[][] = []
  for (const start of onward.keys()) {
    const walk: number[] = []
    const steps = new Map<number, number>()
    for (let point: number | undefined = start; point !== undefined; point = onward.get(point)?.pop()) {
      const loop = walk.splice(steps.get(point) ?? walk.length)
      for (const passed of loop) steps.delete(passed)
      if (loop.length > 0) loops.push(loop.map((passed) => places.get(passed)!))
      steps.set(point, walk.push(point) - 1)
    }
  }
  const [outline = [], ...rest] = loops.sort((a, b) => ShapeUtils.area(b) - ShapeUtils.area(a))
  const holes = rest.filter((loop) => ShapeUtils.area(loop) < -least)
  return [outline, ...holes].map((loop) => loop.flatMap(({ x, y }) => [x, y]))
}
