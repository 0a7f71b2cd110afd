import type { Collider } from '@dimforge/rapier3d-compat'
import { Box3, Quaternion, Vector3, type Vector3Like } from 'three'
import { TURN } from '#fracture'
import { type Convex, cornersOf } from '#glass'

/** What Rapier's shapes have between them. */
interface Measures {
  readonly radius?: number
  readonly halfHeight?: number
  readonly halfExtents?: Vector3Like
  readonly vertices?: Float32Array
  readonly borderRadius?: number
}

/** Its `ShapeType.Capsule`. Its cylinders and cones have the same measures. */
const CAPSULE = 2
/** The ends of those are taken as so many points. */
const SIDES = 12
/** A mesh of more points than this is taken as the box round it. */
const MOST_POINTS = 64

/** The convex hull of a collider, where it is; null for a plane, a height field and their kin. */
export function hullOf(collider: Collider): Convex | null {
  const { shape } = collider
  const { radius = 0, halfHeight, halfExtents, vertices, borderRadius = 0 } = shape as Measures
  const ends = halfHeight === undefined ? [new Vector3()] : [-halfHeight, halfHeight].map((y) => new Vector3(0, y, 0))
  const rim = ({ y }: Vector3) =>
    Array.from({ length: SIDES }, (_, i) => new Vector3().setFromCylindricalCoords(radius, (TURN * i) / SIDES, y))
  const place = (points: Vector3[], radius: number) => {
    const [rotation, translation] = [new Quaternion().copy(collider.rotation()), collider.translation()]
    return { points: points.map((point) => point.applyQuaternion(rotation).add(translation)), radius }
  }
  if (halfExtents)
    return place(cornersOf(new Box3(new Vector3().sub(halfExtents), new Vector3().copy(halfExtents))), borderRadius)
  if (vertices && vertices.length > 3 * MOST_POINTS)
    return place(cornersOf(new Box3().setFromArray(vertices)), borderRadius)
  if (vertices)
    return place(
      Array.from({ length: vertices.length / 3 }, (_, i) => new Vector3().fromArray(vertices, 3 * i)),
      borderRadius,
    )
  if (radius === 0) return null
  return halfHeight === undefined || Number(shape.type) === CAPSULE
    ? place(ends, radius)
    : place(ends.flatMap(rim), borderRadius)
}
