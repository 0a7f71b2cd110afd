import { Box2, type Matrix3, ShapeUtils, Vector2, Vector3 } from 'three'
import { flatten } from './flatten.js'
import { cornersOf, FitError, type Patch, Surface } from './Surface.js'

/** A patch laid flat, in metres, centred on the origin. */
export interface Unrolled {
  /** By welded point. */
  readonly flat: Map<number, Vector2>
  /** The outline, then the holes. */
  readonly rings: number[][]
  readonly isPlanar: boolean
}

/** Lays a patch flat without stretching it: exactly for planes and cylinders, and as nearly as may be for domes. */
export function unroll(surface: Surface, patch: Patch, toMetres: Matrix3): Unrolled {
  const { normals, points } = surface
  const normal = patch.facing.clone().normalize()
  const leastCosine = patch.triangles.reduce((least, triangle) => Math.min(least, normals[triangle].dot(normal)), 1)
  if (patch.facing.length() < patch.area * 0.2 || leastCosine < -0.8) {
    throw new FitError(
      'it wraps too far round, like a ball or a tube. Split it into parts that each turn less than 280°',
    )
  }
  const up = upAxis(normal, toMetres)
  const right = new Vector3().crossVectors(up, normal)
  const isPlanar = leastCosine > 1 - 1e-6

  const flat = new Map<number, Vector2>()
  if (isPlanar) {
    for (const point of new Set(surface.pointsOf(patch.triangles)))
      flat.set(point, new Vector2(points[point].dot(right), points[point].dot(up)))
  } else {
    flatten(surface, patch, [right, up, normal], flat)
  }
  const centre = new Box2().setFromPoints([...flat.values()]).getCenter(new Vector2())
  for (const point of flat.values()) point.sub(centre)
  return { flat, rings: boundaryOf(surface, patch, flat), isPlanar }
}

/** The geometry's own axis that is nearest to up, laid into the pane: the layout then ignores small turns of the mesh. */
function upAxis(normal: Vector3, toMetres: Matrix3): Vector3 {
  const axes = [1, 2, 0].map((column) =>
    new Vector3().setFromMatrix3Column(toMetres, column).normalize().projectOnPlane(normal),
  )
  const score = (axis: Vector3) => Math.abs(axis.y) + 0.1 * axis.lengthSq()
  const best = axes.reduce((a, b) => (score(b) > score(a) + 1e-3 ? b : a))
  return best.normalize().multiplyScalar(best.y < -1e-3 ? -1 : 1)
}

function boundaryOf(surface: Surface, patch: Patch, flat: Map<number, Vector2>): number[][] {
  const { corners } = surface
  const unpaired = new Map<number, [number, number]>()
  for (const corner of cornersOf(patch.triangles)) {
    const [from, to] = [corners[corner], corners[Surface.after(corner)]]
    if (!unpaired.delete(surface.edgeKey(to, from))) unpaired.set(surface.edgeKey(from, to), [from, to])
  }
  const onward = new Map<number, number[]>()
  for (const [from, to] of unpaired.values()) onward.set(from, [...(onward.get(from) ?? []), to])

  const loops: Vector2[][] = []
  for (const [start, ways] of onward) {
    while (ways.length > 0) {
      const loop: Vector2[] = []
      let point: number | undefined = start
      do loop.push(flat.get(point)!)
      while ((point = onward.get(point)?.pop()) !== start && point !== undefined)
      loops.push(loop)
    }
  }
  // Loops of next to no area are the slits that T-junctions leave.
  const rings = loops.filter((loop) => Math.abs(ShapeUtils.area(loop)) > patch.area * 1e-5)
  return rings.sort((a, b) => ShapeUtils.area(b) - ShapeUtils.area(a)).map((loop) => loop.flatMap(({ x, y }) => [x, y]))
}
