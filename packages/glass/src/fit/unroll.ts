import { Box2, type Matrix3, Quaternion, ShapeUtils, Vector2, Vector3 } from 'three'
import { FitError, type Patch, Surface } from './Surface.js'

/** A patch laid flat, in metres, centred on the origin. */
export interface Unrolled {
  /** By welded point. */
  readonly flat: Map<number, Vector2>
  /** The outline, then the holes. */
  readonly rings: number[][]
  readonly isPlanar: boolean
}

const SMOOTHING_PASSES = 12

/** Lays a patch flat without stretching it: exactly for planes and cylinders, and as nearly as may be for domes. */
export function unroll(surface: Surface, patch: Patch, toMetres: Matrix3): Unrolled {
  const { corners, normals, points } = surface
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
    for (const triangle of patch.triangles) {
      for (const point of corners.slice(3 * triangle, 3 * triangle + 3))
        flat.set(point, new Vector2(points[point].dot(right), points[point].dot(up)))
    }
  } else {
    integrate(surface, patch, normal, right, up, flat)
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

/** Turns each triangle to face along `normal`, then places the points to agree with the turned edges. */
function integrate(
  surface: Surface,
  patch: Patch,
  normal: Vector3,
  right: Vector3,
  up: Vector3,
  flat: Map<number, Vector2>,
): void {
  const { corners, normals, points } = surface
  /** For each point: a neighbour and the flat step from it, as runs of three numbers. */
  const steps = new Map<number, number[]>()
  const link = (from: number, to: number, x: number, y: number) =>
    steps.get(to)?.push(from, x, y) ?? steps.set(to, [from, x, y])
  const [turn, edge] = [new Quaternion(), new Vector3()]
  let middle = patch.triangles[0]
  for (const triangle of patch.triangles) {
    if (normals[triangle].dot(normal) > normals[middle].dot(normal)) middle = triangle
    turn.setFromUnitVectors(normals[triangle], normal)
    for (let corner = 3 * triangle; corner < 3 * triangle + 3; corner++) {
      const [from, to] = [corners[corner], corners[Surface.after(corner)]]
      edge.subVectors(points[to], points[from]).applyQuaternion(turn)
      link(from, to, edge.dot(right), edge.dot(up))
      link(to, from, -edge.dot(right), -edge.dot(up))
    }
  }

  const place = (point: number) => {
    const links = steps.get(point)!
    let [x, y, count] = [0, 0, 0]
    for (let i = 0; i < links.length; i += 3) {
      const known = flat.get(links[i])
      if (!known) continue
      x += known.x + links[i + 1]
      y += known.y + links[i + 2]
      count++
    }
    flat.set(point, (flat.get(point) ?? new Vector2()).set(x, y).divideScalar(count || 1))
  }
  // A set visits what is added to it meanwhile, so this goes outwards from the middle.
  const order = new Set([corners[3 * middle]])
  for (const point of order) {
    place(point)
    const links = steps.get(point)!
    for (let i = 0; i < links.length; i += 3) order.add(links[i])
  }
  for (let pass = 0; pass < SMOOTHING_PASSES; pass++) order.forEach(place)
}

function boundaryOf(surface: Surface, patch: Patch, flat: Map<number, Vector2>): number[][] {
  const { corners } = surface
  const unpaired = new Map<number, [number, number]>()
  for (const triangle of patch.triangles) {
    for (let corner = 3 * triangle; corner < 3 * triangle + 3; corner++) {
      const [from, to] = [corners[corner], corners[Surface.after(corner)]]
      if (!unpaired.delete(surface.edgeKey(to, from))) unpaired.set(surface.edgeKey(from, to), [from, to])
    }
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
