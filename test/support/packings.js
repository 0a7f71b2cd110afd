// The ways in which a level draws many of one thing.
import * as THREE from 'three'
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js'

const PACK = {
  apart: (geometry, material, matrices) =>
    matrices.map((matrix) => {
      const mesh = new THREE.Mesh(geometry, material)
      mesh.applyMatrix4(matrix)
      return mesh
    }),
  merged: (geometry, material, matrices) => [
    new THREE.Mesh(mergeGeometries(matrices.map((matrix) => geometry.clone().applyMatrix4(matrix))), material),
  ],
  instanced(geometry, material, matrices) {
    const mesh = new THREE.InstancedMesh(geometry, material, matrices.length)
    matrices.forEach((matrix, i) => mesh.setMatrixAt(i, matrix))
    return [mesh]
  },
  batched(geometry, material, matrices) {
    const mesh = new THREE.BatchedMesh(matrices.length, 4096, 16384, material)
    // So that its own vertices do not start at 0.
    mesh.addGeometry(new THREE.BoxGeometry())
    const id = mesh.addGeometry(geometry)
    for (const matrix of matrices) mesh.setMatrixAt(mesh.addInstance(id), matrix)
    return [mesh]
  },
}

export const PACKINGS = Object.keys(PACK)

/** A group that draws a geometry at each of some places along x. */
export function packed(packing, geometry, material, places) {
  const matrices = places.map((x) => new THREE.Matrix4().makeTranslation(x, 0, 0))
  return new THREE.Group().add(...PACK[packing](geometry, material, matrices))
}
