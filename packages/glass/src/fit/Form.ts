import type { Box2, Matrix4, Vector3 } from 'three'

/** Where bones and morphs have put a vertex, in its geometry's space. */
export type Pose = (vertex: number) => Vector3

/** A point of a geometry, as some vertices and the weight of each. */
export interface Blend {
  readonly vertices: readonly number[]
  readonly weights: readonly number[]
}

/** The shape of one piece of glass in a geometry, and the map between its flat sheet and the geometry's space. */
export interface Form {
  /** The outline, then the holes, on the flat sheet. */
  readonly rings: readonly (readonly number[])[]
  readonly bounds: Box2
  /**
   * One unit of the flat sheet's x and y, in the geometry's space, where it faces its mean way. Null for a sheet whose
   * coordinates are given, and do not turn to stand upright.
   */
  readonly axes: readonly Vector3[] | null
  readonly isPlanar: boolean
  /** In a thin solid, the way from this face to the other, in the geometry's space. */
  readonly through?: Vector3
  /** It tells the sheets of a geometry apart, whatever the order of its triangles. */
  readonly leastVertex: number
  /** The axes and origin of the flat sheet around one point, taken through `toWorld`. The z axis is the unit normal. */
  frameAt(x: number, y: number, toWorld: Matrix4, pose?: Pose): Matrix4
  /** The point of the flat sheet under a world point (x, y), and how far in front of the sheet it is (z). */
  project(world: Vector3, toWorld: Matrix4, pose?: Pose): Vector3
}
