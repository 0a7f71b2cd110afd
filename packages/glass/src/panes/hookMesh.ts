import type { Intersection, Mesh, Raycaster } from 'three'
import { wrapMethod } from '../base/wrapMethod.js'
import { isBatched } from '../scene/placement.js'

/** What the hooks on a mesh ask, and what they tell. */
export interface MeshWatcher {
  /** Whether a ray is stopped where it met the mesh. */
  stops(intersection: Intersection): boolean
  /** An instance of a BatchedMesh is gone, or is about to be another. */
  forgetInstance(instance: number): void
  /** So is one of its geometries. */
  forgetGeometry(geometryId: number): void
  /** It has a new instance. */
  expect(): void
  /** One of its instances is moved. */
  stir(): void
  /** The game has cloned it. */
  lendTo(clone: Mesh): void
}

/** three-mesh-bvh's option. */
type BVHRaycaster = Raycaster & { firstHitOnly?: boolean }

/** What a raycast finds when it does not stop at the first hit. */
export function everyHit(raycaster: BVHRaycaster, raycast: (found: Intersection[]) => void): Intersection[] {
  const { firstHitOnly } = raycaster
  const found: Intersection[] = []
  if (firstHitOnly) raycaster.firstHitOnly = false
  try {
    raycast(found)
  } finally {
    if (firstHitOnly) raycaster.firstHitOnly = true
  }
  return found
}

/** Lets rays through a mesh's holes, and watches for clones and for a BatchedMesh's reused ids. Returns a function that undoes it. */
export function hookMesh(mesh: Mesh, watcher: MeshWatcher): () => void {
  const undos = [
    wrapMethod(mesh, 'raycast', (raycast, raycaster, intersections) => {
      const found: Intersection[] = []
      const { firstHitOnly } = raycaster as BVHRaycaster
      // If it is false, three leaves the mesh's children out.
      const verdict = raycast(raycaster, found)
      if (found.every((intersection) => watcher.stops(intersection))) {
        intersections.push(...found)
        return verdict
      }
      // The first hit was a hole, and what is behind it has not been looked for.
      const all = firstHitOnly ? everyHit(raycaster, (list) => raycast(raycaster, list)) : found
      const stops = all.filter((intersection) => watcher.stops(intersection))
      intersections.push(...(firstHitOnly ? stops.sort((a, b) => a.distance - b.distance).slice(0, 1) : stops))
      return verdict
    }),
    wrapMethod(mesh, 'clone', (clone, recursive) => {
      const copy = clone(recursive)
      watcher.lendTo(copy)
      return copy
    }),
  ]
  if (isBatched(mesh)) {
    undos.push(
      wrapMethod(mesh, 'setMatrixAt', (setMatrixAt, instance, matrix) => {
        watcher.stir()
        return setMatrixAt(instance, matrix)
      }),
      wrapMethod(mesh, 'addInstance', (addInstance, geometryId) => {
        watcher.expect()
        return addInstance(geometryId)
      }),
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
