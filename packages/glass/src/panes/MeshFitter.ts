import { type BufferGeometry, type Material, Matrix3, type Mesh } from 'three'
import { Fit, SharedVertexError } from '../fit/Fit.js'
import { attempt, FitError, NoGlassError } from '../fit/FitError.js'
import { cacheOf, type FitCache, fitGeometry } from '../fit/fitGeometry.js'
import type { Range } from '../fit/weld.js'
import { isOwnGlass } from '../scene/glassMaterials.js'
import { instanceToWorld, isBatched } from '../scene/placement.js'
import type { Description } from './Description.js'
import { rangesBeside, rangesPassing } from './triangles.js'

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
  /** The triangles that passed its description's test: by geometry id in a BatchedMesh, else under 0. */
  readonly #passed = new Map<number, { readonly within: string; readonly ranges: readonly Range[] }>()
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
      const ranges = this.#glassWithin(id, [range])
      const fit = fitGeometry(mesh.geometry, ranges, toWorld, this.#batches.get(id)!)
      if (this.description.triangles && sharesWithRest(mesh.geometry, ranges, fit))
        throw new FitError('its glass shares vertices with the rest', 'Give the BatchedMesh unindexed geometries')
      const offset = fit.firstVertex - vertexStart
      return { fit, firstVertex: () => mesh.getGeometryRangeAt(id, range).vertexStart + offset }
    }
    const fit = this.#fitOrUnindex(toWorld)
    return { fit, firstVertex: () => fit.firstVertex }
  }

  /** Forgets one geometry of a BatchedMesh. */
  forget(geometryId: number): void {
    this.#batches.delete(geometryId)
    this.#passed.delete(geometryId)
  }

  /** Forgets which triangles are glass. */
  forgetTriangles(): void {
    this.#passed.clear()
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

  #glassWithin(id: number, drawn: readonly Range[]): readonly Range[] {
    const { triangles } = this.description
    if (!triangles) return drawn
    const within = JSON.stringify(drawn)
    if (this.#passed.get(id)?.within !== within)
      this.#passed.set(id, { within, ranges: rangesPassing(triangles, this.mesh, drawn) })
    const { ranges } = this.#passed.get(id)!
    if (ranges.length === 0) throw new NoGlassError('none of its triangles is glass')
    return ranges
  }

  #fitOrUnindex(toWorld: Matrix3): Fit {
    const { mesh } = this
    const { geometry } = mesh
    const { triangles } = this.description
    const drawn: Range[] = Array.isArray(mesh.material) ? glassGroupsOf(mesh) : [geometry.drawRange]
    const ranges = this.#glassWithin(0, drawn)
    const groups = Array.isArray(mesh.material) ? geometry.groups.filter((group) => !drawn.includes(group)) : []
    const others = triangles ? [...groups, ...rangesBeside(ranges, drawn)] : groups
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

/** Whether a triangle that neither is in some ranges nor goes with them has a corner on their glass. */
function sharesWithRest({ index }: BufferGeometry, ranges: readonly Range[], fit: Fit): boolean {
  if (!index) return false
  const isGlass = new Uint8Array(index.count)
  for (const { start, count } of ranges) isGlass.fill(1, start, start + count)
  for (const { places } of fit.shells.values()) for (const place of places) isGlass.fill(1, 3 * place, 3 * place + 3)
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
