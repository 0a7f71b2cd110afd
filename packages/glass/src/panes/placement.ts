// Where a mesh is: its kind, its scene and its matrix.
import { type BatchedMesh, type InstancedMesh, Matrix4, type Mesh, type Object3D, type Scene } from 'three'

export const isBatched = (mesh: Object3D): mesh is BatchedMesh => 'isBatchedMesh' in mesh
export const isInstanced = (mesh: Object3D): mesh is InstancedMesh => 'isInstancedMesh' in mesh

/** The scene at the root of an object's tree, if that is one. */
export function sceneOf(object: Object3D): Scene | null {
  while (object.parent) object = object.parent
  return 'isScene' in object ? (object as Scene) : null
}

/** The current world matrix of a mesh, or of one of its instances. */
export function instanceToWorld(mesh: Mesh, instance: number): Matrix4 {
  const matrix = new Matrix4()
  mesh.updateWorldMatrix(true, false)
  if (isInstanced(mesh) || isBatched(mesh)) mesh.getMatrixAt(instance, matrix)
  return matrix.premultiply(mesh.matrixWorld)
}

/** The instances that a mesh has now. A plain mesh has the one, 0. */
export function instancesOf(mesh: Mesh): number[] {
  if (isBatched(mesh)) return [...Array(mesh.maxInstanceCount).keys()].filter((instance) => isLive(mesh, instance))
  return [...Array(isInstanced(mesh) ? mesh.count : 1).keys()]
}

/** BatchedMesh tells a deleted or unused instance only by throwing. */
function isLive(mesh: BatchedMesh, instance: number): boolean {
  try {
    return mesh.getGeometryIdAt(instance) >= 0
  } catch {
    return false
  }
}
