import { Matrix3, Matrix4, type Mesh, Vector3 } from 'three'
import { localBoxOf } from '../level/bounds.js'
import type { Accepts } from '../shapes/TriangleTree.js'
import { MeshGlass } from '../panes/MeshGlass.js'
import { isOwnGlass, materialOf } from '../scene/glassMaterials.js'
import { lastMatrixOf } from '../scene/placement.js'

/** Shards land on glass whose normal rises more than this. They pass the rest, which is mostly where they came from. */
const LEVEL_ENOUGH = 0.6
/** They pass a mesh that covers fewer square metres of ground than this, such as a bottle or a window. */
const LEAST_COVER = 0.04

/** Tells where a mesh has glass that lies flat and still stands; null if it can have none. */
export function glassFloors(mesh: Mesh, instance: number, up: Vector3): Accepts | null {
  if (coverOf(mesh, instance, up) < LEAST_COVER) return null
  return (triangle, point, normal) => {
    if (!point || !normal || !isOwnGlass(materialOf(mesh, triangle))) return false
    const toWorld = lastMatrixOf(mesh, instance, new Matrix4())
    const rise = normal.clone().applyNormalMatrix(new Matrix3().getNormalMatrix(toWorld)).dot(up)
    if (Math.abs(rise) < LEVEL_ENOUGH) return false
    const pane = MeshGlass.find(mesh)?.fittedPaneOf(instance, triangle)
    return !pane || (!pane.isHollow && pane.hasGlassAt(point.clone().applyMatrix4(toWorld)))
  }
}

/** The area of the shadow that its own box casts straight down. */
function coverOf(mesh: Mesh, instance: number, up: Vector3): number {
  const toWorld = lastMatrixOf(mesh, instance, new Matrix4())
  const sides = [...localBoxOf(mesh, instance).getSize(new Vector3())].map((length, axis) =>
    new Vector3().setFromMatrixColumn(toWorld, axis).multiplyScalar(length),
  )
  return sides.reduce(
    (sum, side, axis) =>
      sum +
      Math.abs(
        side
          .clone()
          .cross(sides[(axis + 1) % 3])
          .dot(up),
      ),
    0,
  )
}
