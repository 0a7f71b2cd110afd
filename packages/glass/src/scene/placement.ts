// Where a mesh is: its kind, its scene and its matrix.
import {
  type BatchedMesh,
  type InstancedMesh,
  type LOD,
  Matrix4,
  type Mesh,
  type Object3D,
  type Scene,
  type SkinnedMesh,
} from 'three'

export const isBatched = (mesh: Object3D): mesh is BatchedMesh => 'isBatchedMesh' in mesh
export const isInstanced = (mesh: Object3D): mesh is InstancedMesh => 'isInstancedMesh' in mesh
export const isSkinned = (mesh: Object3D): mesh is SkinnedMesh => 'isSkinnedMesh' in mesh
export const isLOD = (object: Object3D | null): object is LOD => object !== null && 'isLOD' in object

/** Whether bones or morphs may move its vertices. */
export const isPosed = (mesh: Mesh): boolean =>
  isSkinned(mesh) || (mesh.morphTargetInfluences !== undefined && 'position' in mesh.geometry.morphAttributes)

/** Whether neither it nor anything above it is hidden. A level of detail that waits its turn is not. */
export function isShown(object: Object3D): boolean {
  for (let part: Object3D | null = object; part; part = part.parent)
    if (!part.visible && !isLOD(part.parent)) return false
  return true
}

/** The scene at the root of an object's tree, if that is one. */
export function sceneOf(object: Object3D): Scene | null {
  while (object.parent) object = object.parent
  return 'isScene' in object ? (object as Scene) : null
}

/** The child of a scene that an object is, or is a part of. */
export const modelOf = (object: Object3D): Object3D => (object.parent?.parent ? modelOf(object.parent) : object)

/** Whether an object is another, or a part of it. */
export const isUnder = (part: Object3D | null, whole: Object3D): boolean =>
  part !== null && (part === whole || isUnder(part.parent, whole))

/** The current world matrix of a mesh, or of one of its instances. */
export function instanceToWorld(mesh: Mesh, instance: number): Matrix4 {
  mesh.updateWorldMatrix(true, false)
  if (isSkinned(mesh)) {
    for (const bone of mesh.skeleton.bones) bone.updateWorldMatrix(true, false)
    // Only this call renews its bind matrix.
    mesh.updateMatrixWorld()
  }
  return lastMatrixOf(mesh, instance, new Matrix4())
}

/** The same, as three last worked it out. */
export function lastMatrixOf(mesh: Mesh, instance: number, target: Matrix4): Matrix4 {
  if (!isInstanced(mesh) && !isBatched(mesh)) return target.copy(mesh.matrixWorld)
  mesh.getMatrixAt(instance, target)
  return target.premultiply(mesh.matrixWorld)
}

/** Whether an instance is there, and is not hidden by its BatchedMesh. */
export const isInstanceShown = (mesh: Mesh, instance: number): boolean =>
  isBatched(mesh) ? isLive(mesh, instance) && mesh.getVisibleAt(instance) : !isInstanced(mesh) || instance < mesh.count

/** The instances that a mesh has now. A plain mesh has the one, 0. */
export function instancesOf(mesh: Mesh): number[] {
  if (isBatched(mesh)) return [...slotsOf(mesh).keys()].filter((instance) => isLive(mesh, instance))
  return [...Array(isInstanced(mesh) ? mesh.count : 1).keys()]
}

/** The triangles that an instance draws, and the vertex that its own start at. A BatchedMesh may move them. */
export const rangeOf = (mesh: Mesh, instance: number): { start: number; count: number; vertexStart?: number } =>
  isBatched(mesh) ? mesh.getGeometryRangeAt(mesh.getGeometryIdAt(instance)) : mesh.geometry.drawRange

/** The instances that it has ever had. Its own methods tell a deleted or unused one only by throwing, which is slow. */
const slotsOf = (mesh: BatchedMesh) => Reflect.get(mesh, '_instanceInfo') as readonly { readonly active: boolean }[]

/** It is a new object each time that the instance's number is used again. */
export const slotOf = (mesh: BatchedMesh, instance: number): object => slotsOf(mesh)[instance]

export const isLive = (mesh: BatchedMesh, instance: number): boolean => slotsOf(mesh)[instance]?.active === true

export const hasInstance = (mesh: Mesh, instance: number): boolean =>
  isBatched(mesh) ? isLive(mesh, instance) : instance < (isInstanced(mesh) ? mesh.count : 1)

/** Whether an instance still shows, in the scene that it was in. */
export const isPresent = (mesh: Mesh, instance: number, scene: Scene | null): boolean =>
  sceneOf(mesh) === scene && isShown(mesh) && isInstanceShown(mesh, instance)

/** Brings the matrices of an object and all under it up to date, as a render would. */
export function updateMatrices(root: Object3D): void {
  root.parent?.updateWorldMatrix(true, false)
  root.updateMatrixWorld()
}

/** An object; or if it is one of drei's `<Instance>`s, the mesh that draws it. */
export const drawerOf = (object: Object3D): Object3D =>
  (object as { instance?: { current?: Object3D | null } }).instance?.current ?? object
