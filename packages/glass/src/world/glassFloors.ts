import { Matrix3, Matrix4, type Mesh, type Vector3 } from 'three'
import type { Accepts } from '../level/TriangleTree.js'
import { MeshGlass } from '../panes/MeshGlass.js'
import { materialOf } from '../panes/attachments.js'
import { isOwnGlass } from '../scene/glassMaterials.js'
import { lastMatrixOf } from '../scene/placement.js'

/** Shards land on glass whose normal rises more than this. They pass the rest, which is mostly where they came from. */
const LEVEL_ENOUGH = 0.6
/** They pass the top of glass that is narrower than this many metres, such as a bottle. */
const NARROWEST = 0.15

/** Tells where a mesh has glass that lies flat and still stands. */
export const glassFloors =
  (mesh: Mesh, instance: number, up: Vector3): Accepts =>
  (triangle, point, normal) => {
    if (!point || !normal || !isOwnGlass(materialOf(mesh, triangle))) return false
    const toWorld = lastMatrixOf(mesh, instance, new Matrix4())
    if (Math.abs(normal.clone().applyNormalMatrix(new Matrix3().getNormalMatrix(toWorld)).dot(up)) < LEVEL_ENOUGH)
      return false
    const pane = MeshGlass.find(mesh)?.fittedPaneOf(instance, triangle)
    if (pane) return !pane.isHollow && pane.hasGlassAt(point.clone().applyMatrix4(toWorld))
    return (mesh.geometry.boundingSphere?.radius ?? Infinity) * toWorld.getMaxScaleOnAxis() > 2 * NARROWEST
  }
