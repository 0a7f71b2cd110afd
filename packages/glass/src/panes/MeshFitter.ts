import { type BufferGeometry, Matrix3, type Mesh } from 'three'
import { type Fit, SharedVertexError } from '../fit/Fit.js'
import { cacheOf, type FitCache, fitGeometry } from '../fit/fitGeometry.js'
import type { Range } from '../fit/Surface.js'
import { isGlass } from './PaneMaterial.js'
import { instanceToWorld, isBatched } from './placement.js'

/** An instance's fit, and where the fit's vertices lie in the mesh's geometry. */
export interface Fitting {
  readonly fit: Fit
  /** The vertex that the fit's table starts at. A BatchedMesh may move it. */
  firstVertex(): number
}

/** Finds the glass in the instances of one mesh. */
export class MeshFitter {
  /** In a BatchedMesh, whose geometries are its own and come and go: by geometry id. */
  readonly #batches = new Map<number, FitCache>()
  /** The mesh's own geometry, and the unindexed copy that has taken its place. */
  #swap: { original: BufferGeometry; copy: BufferGeometry } | null = null

  constructor(private readonly mesh: Mesh) {}

  fit(instance: number): Fitting {
    const { mesh } = this
    const toWorld = new Matrix3().setFromMatrix4(instanceToWorld(mesh, instance))
    if (isBatched(mesh)) {
      const id = mesh.getGeometryIdAt(instance)
      const range = mesh.getGeometryRangeAt(id)
      const { vertexStart } = range
      if (!this.#batches.has(id)) this.#batches.set(id, new Map())
      const fit = fitGeometry(mesh.geometry, [range], toWorld, this.#batches.get(id)!)
      const offset = fit.firstVertex - vertexStart
      return { fit, firstVertex: () => mesh.getGeometryRangeAt(id, range).vertexStart + offset }
    }
    const fit = this.#fitOrUnindex(toWorld)
    return { fit, firstVertex: () => fit.firstVertex }
  }

  /** Forgets one geometry of a BatchedMesh. */
  forget(geometryId: number): void {
    this.#batches.delete(geometryId)
  }

  /** Gives the mesh its own geometry back. */
  restore(): void {
    if (this.#swap?.copy !== this.mesh.geometry) return
    this.mesh.geometry = this.#swap.original
    this.#swap.copy.dispose()
  }

  #fitOrUnindex(toWorld: Matrix3): Fit {
    const { mesh } = this
    const ranges = glassRangesOf(mesh)
    try {
      return fitGeometry(mesh.geometry, ranges, toWorld, cacheOf(mesh.geometry))
    } catch (error) {
      if (!(error instanceof SharedVertexError)) throw error
      const copy = mesh.geometry.toNonIndexed()
      const fit = fitGeometry(copy, ranges, toWorld, cacheOf(copy))
      this.#swap = { original: mesh.geometry, copy }
      mesh.geometry = copy
      return fit
    }
  }
}

function glassRangesOf({ material, geometry }: Mesh): Range[] {
  if (!Array.isArray(material)) return [geometry.drawRange]
  return geometry.groups.filter(({ materialIndex = 0 }) => isGlass(material[materialIndex]))
}
