import { Box3, type BufferGeometry, Matrix4, type Mesh, Sphere, type Vector3 } from 'three'
import { instancesOf, isBatched, isInstanceShown, lastMatrixOf } from '../scene/placement.js'

/** Measuring more vertices than this would stall a frame. A geometry that has been drawn is measured already. */
const MOST_MEASURED = 20_000

const sphere = /* @__PURE__ */ new Sphere()
const matrix = /* @__PURE__ */ new Matrix4()

/** The sphere round one instance, in its geometry's space. It is endless if it is not known. */
export function localSphereOf(mesh: Mesh, instance: number, target: Sphere): Sphere {
  if (isBatched(mesh)) return mesh.getBoundingSphereAt(mesh.getGeometryIdAt(instance), target)!
  return target.copy(sphereOf(mesh.geometry))
}

/** The same, as a box. */
export function localBoxOf(mesh: Mesh, instance: number): Box3 {
  const { geometry } = mesh
  if (isBatched(mesh)) return mesh.getBoundingBoxAt(mesh.getGeometryIdAt(instance), new Box3())!
  if (!geometry.boundingBox && geometry.attributes.position.count <= MOST_MEASURED) geometry.computeBoundingBox()
  return geometry.boundingBox?.clone() ?? sphereOf(geometry).getBoundingBox(new Box3())
}

function sphereOf(geometry: BufferGeometry): Sphere {
  if (!geometry.boundingSphere && geometry.attributes.position.count <= MOST_MEASURED) geometry.computeBoundingSphere()
  return geometry.boundingSphere ?? new Sphere(undefined, Infinity)
}

/** The instances of a mesh that show, have a size, and whose sphere in the world passes a test. */
export function instancesNear(mesh: Mesh, isNear: (sphere: Sphere) => boolean): number[] {
  return instancesOf(mesh).filter((instance) => {
    if (!isInstanceShown(mesh, instance)) return false
    lastMatrixOf(mesh, instance, matrix)
    return Math.abs(matrix.determinant()) > 0 && isNear(localSphereOf(mesh, instance, sphere).applyMatrix4(matrix))
  })
}

/** Of a mesh's geometry. A batch has none. */
export function sizeOf(mesh: Mesh, target: Vector3): Vector3 {
  const { geometry } = mesh
  if (isBatched(mesh)) return target.setScalar(0)
  if (!geometry.boundingBox) geometry.computeBoundingBox()
  return geometry.boundingBox!.getSize(target)
}
