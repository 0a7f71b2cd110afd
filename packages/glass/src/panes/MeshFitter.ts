import { type BufferGeometry, type Material, Matrix3, type Mesh } from 'three'
import { Fit, SharedVertexError } from '../fit/Fit.js'
import { attempt, FitError } from '../fit/FitError.js'
import { cacheOf, type FitCache, fitGeometry } from '../fit/fitGeometry.js'
import type { Range } from '../fit/weld.js'
import { isOwnGlass } from '../scene/glassMaterials.js'
import { instanceToWorld, isBatched } from '../scene/placement.js'
import type { Description } from './Description.js'

/** An instance's fit, and where the fit's vertices lie in the mesh's geometry. */
export interface Fitting {
  readonly fit: Fit
  /** The vertex that the fit's table starts at. A BatchedMesh may move it. */
  readonly firstVertex: () => number
}

/** Finds the glass in the instances of one mesh. */
export class MeshFitter {
  /** In a BatchedMesh, whose geometries are its own and come and go: by geometry id. */
  readonly #batches = new Map<number, FitCache>()
  readonly #slots = new WeakMap<Fit, number[]>()

  constructor(
    private readonly mesh: Mesh,
    private readonly description: Description,
  ) {}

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
    const { unindexed } = this.description
    if (unindexed?.copy !== this.mesh.geometry) return
    this.mesh.geometry = unindexed.original
    unindexed.copy.dispose()
  }

  /** By sheet: the first of the mesh's glass materials that draws some of it. */
  slotsOf(fit: Fit): readonly number[] {
    const { mesh } = this
    if (!Array.isArray(mesh.material)) return []
    if (this.#slots.has(fit)) return this.#slots.get(fit)!
    const { index, attributes } = mesh.geometry
    const slots: number[] = []
    for (const { start, count, materialIndex = 0 } of glassGroupsOf(mesh)) {
      for (let corner = start; corner < Math.min(start + count, (index ?? attributes.position).count); corner += 3) {
        const sheet = fit.sheetOf((index?.getX(corner) ?? corner) - fit.firstVertex)
        if (sheet >= 0) slots[sheet] ??= materialIndex
      }
    }
    this.#slots.set(fit, slots)
    return slots
  }

  #fitOrUnindex(toWorld: Matrix3): Fit {
    const { mesh } = this
    const { geometry } = mesh
    const { triangles } = this.description
    const ranges = triangles ?? (Array.isArray(mesh.material) ? glassGroupsOf(mesh) : [geometry.drawRange])
    const others = Array.isArray(mesh.material) ? geometry.groups.filter((group) => !ranges.includes(group)) : []
    const fit = attempt(() => fitGeometry(geometry, ranges, toWorld, cacheOf(geometry), others))
    if (fit instanceof FitError && !(fit instanceof SharedVertexError)) throw fit
    if (fit instanceof Fit && !(triangles && sharesWithRest(geometry, ranges, fit))) return fit

    const copy = unindexed(geometry)
    const fitOfCopy = fitGeometry(copy, ranges, toWorld, cacheOf(copy), others)
    this.description.unindexed = { original: geometry, copy }
    mesh.geometry = copy
    return fitOfCopy
  }
}

/** Whether a triangle outside some ranges has a corner on their glass. */
function sharesWithRest({ index }: BufferGeometry, ranges: readonly Range[], fit: Fit): boolean {
  if (!index) return false
  const isGlass = new Uint8Array(index.count)
  for (const { start, count } of ranges) isGlass.fill(1, start, start + count)
  return isGlass.some((glass, i) => !glass && fit.sheetOf(index.getX(i) - fit.firstVertex) >= 0)
}

/** A copy in which no triangles share a vertex. It has a three-mesh-bvh tree if the geometry has. */
function unindexed(geometry: BufferGeometry): BufferGeometry {
  const { name, userData, drawRange, boundsTree } = geometry as BufferGeometry & { boundsTree?: object }
  const copy = Object.assign(geometry.toNonIndexed(), { name, userData, drawRange: { ...drawRange } })
  // An indirect tree leaves the order of the triangles alone.
  const tree = boundsTree && (Reflect.construct(boundsTree.constructor, [copy, { indirect: true }]) as object)
  return tree ? Object.assign(copy, { boundsTree: tree }) : copy
}

const glassGroupsOf = ({ material, geometry }: Mesh) =>
  geometry.groups.filter(({ materialIndex = 0 }) => isOwnGlass((material as Material[])[materialIndex]))
