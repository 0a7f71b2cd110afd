import type { Intersection, Mesh } from 'three'
import { wrapMethod } from '../wrapMethod.js'
import { isBatched } from './placement.js'

/** What the hooks on a mesh ask, and what they tell. */
export interface MeshWatcher {
  /** Whether a ray is stopped where it met the mesh. */
  stops(intersection: Intersection): boolean
  /** An instance of a BatchedMesh is gone, or is about to be another. */
  forgetInstance(instance: number): void
  /** So is one of its geometries. */
  forgetGeometry(geometryId: number): void
}

/** Lets rays through a mesh's holes, and watches a BatchedMesh reuse its ids. Returns a function that undoes it. */
export function hookMesh(mesh: Mesh, watcher: MeshWatcher): () => void {
  const undos = [
    wrapMethod(mesh, 'raycast', (raycast, raycaster, intersections) => {
      const found: Intersection[] = []
      raycast(raycaster, found)
      for (const intersection of found) if (watcher.stops(intersection)) intersections.push(intersection)
    }),
  ]
  if (isBatched(mesh)) {
    undos.push(
      wrapMethod(mesh, 'deleteInstance', (deleteInstance, instance) => {
        watcher.forgetInstance(instance)
        return deleteInstance(instance)
      }),
      wrapMethod(mesh, 'setGeometryIdAt', (setGeometryIdAt, instance, geometryId) => {
        if (geometryId !== mesh.getGeometryIdAt(instance)) watcher.forgetInstance(instance)
        return setGeometryIdAt(instance, geometryId)
      }),
      wrapMethod(mesh, 'setGeometryAt', (setGeometryAt, geometryId, geometry) => {
        watcher.forgetGeometry(geometryId)
        return setGeometryAt(geometryId, geometry)
      }),
    )
  }
  return () => undos.forEach((undo) => undo())
}
