import { Box2, type Matrix3, ShapeUtils, Vector2, Vector3 } from 'three'
import { flatten } from './flatten.js'
import { FitError } from './FitError.js'
import { cornersOf, type Patch, Surface } from './Surface.js'

/** A patch laid flat, in metres, centred on the origin. */
export interface Unrolled {
  /** By welded point. */
  readonly flat: Map<number, Vector2>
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
function leastCosineOf({ normals }: Surface, { triangles, facing }: Patch): number {
  return (
    triangles.reduce((least, triangle) => Math.min(least, normals[triangle].dot(facing)), Infinity) / facing.length()
  )
}

/** Lays a patch flat without stretching it: exactly for planes and cylinders, and as nearly as may be for domes. */
export function unroll(surface: Surface, patch: Patch, toMetres: Matrix3): Unrolled {
  const { points } = surface
  const normal = patch.facing.clone().normalize()
  const leastCosine = leastCosineOf(surface, patch)
  if (wraps(surface, patch))
    throw new FitError('part of it curls too far round to be laid flat', 'Make that part a mesh of its own')
  const up = upAxis(normal, toMetres)
  const right = new Vector3().crossVectors(up, normal)
  const isPlanar = leastCosine > PLANAR

  const flat = new Map<number, Vector2>()
  if (isPlanar) {
    for (const point of new Set(surface.pointsOf(patch.triangles)))
      flat.set(point, new Vector2(points[point].dot(right), points[point].dot(up)))
  } else {
    flatten(surface, patch, [right, up, normal], flat)
  }
  const centre = new Box2().setFromPoints([...flat.values()]).getCenter(new Vector2())
  for (const point of flat.values()) point.sub(centre)
  return { flat, rings: boundaryOf(surface, patch, flat, isPlanar ? SLIT : PINHOLE), axes: [right, up], isPlanar }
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

function boundaryOf(surface: Surface, patch: Patch, flat: Map<number, Vector2>, least: number): number[][] {
  const { corners } = surface
  const unpaired = new Map<number, [number, number]>()
  for (const corner of cornersOf(patch.triangles)) {
    const [from, to] = [corners[corner], corners[Surface.after(corner)]]
    if (!unpaired.delete(surface.edgeKey(to, from))) unpaired.set(surface.edgeKey(from, to), [from, to])
  }
  const onward = new Map<number, number[]>()
  for (const [from, to] of unpaired.values()) onward.set(from, [...(onward.get(from) ?? []), to])

  // Where the boundary touches itself, the walk comes back to a point, and that part is a loop of its own.
  const loops: Vector2[][] = []
  for (const start of onward.keys()) {
    const walk: number[] = []
    const steps = new Map<number, number>()
    for (let point: number | undefined = start; point !== undefined; point = onward.get(point)?.pop()) {
      const loop = walk.splice(steps.get(point) ?? walk.length)
      for (const passed of loop) steps.delete(passed)
      if (loop.length > 0) loops.push(loop.map((passed) => flat.get(passed)!))
      steps.set(point, walk.push(point) - 1)
    }
  }
  const [outline = [], ...rest] = loops.sort((a, b) => ShapeUtils.area(b) - ShapeUtils.area(a))
  const holes = rest.filter((loop) => ShapeUtils.area(loop) < -least * patch.area)
  return [outline, ...holes].map((loop) => loop.flatMap(({ x, y }) => [x, y]))
}
