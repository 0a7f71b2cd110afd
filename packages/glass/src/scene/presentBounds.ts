// three measures an instanced or a skinned mesh once, wherever its instances or its bones were then.
import { type InstancedMesh, Matrix4, type Mesh, type SkinnedMesh, Sphere } from 'three'
import { isInstanced, isSkinned } from './placement.js'

const measured = new WeakMap<InstancedMesh, { readonly state: string; readonly sphere: Sphere }>()

/** The sphere round a skinned mesh as it is posed, in its own space. No vertex is further out than some bone would take it. */
export function posedSphereOf({ geometry, skeleton, bindMatrix, bindMatrixInverse }: SkinnedMesh): Sphere {
  if (!geometry.boundingSphere) geometry.computeBoundingSphere()
  const [sphere, part, matrix] = [new Sphere(), new Sphere(), new Matrix4()]
  skeleton.bones.forEach((bone, i) => {
    matrix.copy(bindMatrixInverse).multiply(bone.matrixWorld).multiply(skeleton.boneInverses[i]).multiply(bindMatrix)
    sphere.union(part.copy(geometry.boundingSphere!).applyMatrix4(matrix))
  })
  return sphere
}

/** Does some work while a mesh has bounds that hold it as it is now. */
export function withPresentBounds(mesh: Mesh, work: () => void): void {
  if (!isSkinned(mesh) && !isInstanced(mesh)) return work()
  const { boundingSphere, boundingBox } = mesh
  try {
    Object.assign(mesh, { boundingSphere: null, boundingBox: null })
    mesh.boundingSphere = isSkinned(mesh) ? posedSphereOf(mesh) : sphereOfInstances(mesh)
    work()
  } finally {
    Object.assign(mesh, { boundingSphere, boundingBox })
  }
}

function sphereOfInstances(mesh: InstancedMesh): Sphere {
  const state = [mesh.instanceMatrix.version, mesh.count, mesh.geometry.id].join()
  if (measured.get(mesh)?.state !== state) {
    mesh.computeBoundingSphere()
    measured.set(mesh, { state, sphere: mesh.boundingSphere! })
  }
  return measured.get(mesh)!.sphere
}
