import { type BufferGeometry, Matrix3, Matrix4, Vector2, type Vector3 } from 'three'
import { Fracture } from '#fracture'
import { PART_RIM, PART_SHEET, PART_SOLID, VERTEX } from '../records/meshLayouts.js'
import { Texels } from '../records/Texels.js'
import { mapBetween, Sheet } from './Sheet.js'
import { attempt, FitError } from './FitError.js'
import { cornersOf, type Patch, type Range, Surface } from './Surface.js'
import { unroll } from './unroll.js'

/** The other face of a solid lies within this share of the pane's shorter side. */
const THICKEST = 0.25
/** A rounded rim stands out from the face by at most this share of that. */
const WIDEST_RIM = 0.25
/** Two patches face opposite ways if the cosine between them is below this. */
const OPPOSITE = -0.7

/** Two panes use one vertex, which can hold a place on only one of them. */
export class SharedVertexError extends FitError {}

/** A sheet and the patches that follow it: its own, and those of its rim and its other face. */
interface Assembly {
  readonly sheet: Sheet
  readonly face: Patch
  readonly places: Map<Patch, Map<number, Vector2 | Vector3>>
}

/** The sheets of glass in a geometry, and each vertex's place on them. It holds nothing of the geometry or its meshes. */
export class Fit {
  /** A `VERTEX` record for each vertex from `firstVertex` on. */
  readonly vertices = new Texels()

  private constructor(
    readonly sheets: readonly Sheet[],
    /** Why some parts of the geometry are on none of them. */
    readonly refusals: readonly FitError[],
    readonly firstVertex: number,
    lastVertex: number,
  ) {
    this.vertices.reserve(lastVertex - firstVertex + 1)
  }

  /** @param toMetres The proportions at which to lay the geometry flat. */
  static of(geometry: BufferGeometry, ranges: readonly Range[], toMetres: Matrix3): Fit {
    const surface = new Surface(geometry, ranges, toMetres)
    const { assemblies, refusals } = assembliesOf(surface, toMetres)
    if (assemblies.length === 0) throw refusals[0]
    const first = surface.vertices.reduce((least, vertex) => Math.min(least, vertex))
    const last = surface.vertices.reduce((most, vertex) => Math.max(most, vertex))
    const sheets = assemblies.map(({ sheet }) => sheet)
    const fit = new Fit(sheets, refusals, first, last)
    assemblies.forEach((assembly, index) => fit.#record(surface, assembly, index))
    return fit
  }

  /** Takes a whole geometry as one sheet in its own xy plane. */
  static planar({ attributes: { position }, index }: BufferGeometry, rings: readonly (readonly number[])[]): Fit {
    const vertices = Array.from(index!.array)
    const flat = vertices.map((vertex) => new Vector2(position.getX(vertex), position.getY(vertex)))
    const plane = new Matrix3(1, 0, 0, 0, 1, 0, 0, 0, 0)
    const fit = new Fit([new Sheet(rings, { flat, local: [], vertices }, null, plane)], [], 0, position.count - 1)
    for (let i = 0; i < position.count; i++) {
      fit.vertices.setVec2(i, VERTEX.point, position.getX(i), position.getY(i))
      fit.vertices.setUint(i, VERTEX.part, PART_SHEET)
    }
    return fit
  }

  /** The index of the sheet that a vertex is on, counted from `firstVertex`; -1 if it is on none. */
  sheetOf(vertex: number): number {
    return vertex < this.vertices.length && this.vertices.uint(vertex, VERTEX.part) > 0
      ? this.vertices.uint(vertex, VERTEX.sheet)
      : -1
  }

  #record(surface: Surface, { face, places }: Assembly, index: number): void {
    const isOpposite = ({ facing }: Patch) =>
      facing.dot(face.facing) < OPPOSITE * facing.length() * face.facing.length()
    const isSolid = [...places.keys()].some(isOpposite)
    for (const [patch, place] of places) {
      const part = patch !== face && !isOpposite(patch) ? PART_RIM : isSolid ? PART_SOLID : PART_SHEET
      for (const corner of cornersOf(patch.triangles)) {
        const vertex = surface.vertices[corner] - this.firstVertex
        const earlier = this.sheetOf(vertex)
        if (earlier === index) continue
        if (earlier >= 0) throw new SharedVertexError('two of its panes share a vertex')
        const { x, y } = place.get(surface.corners[corner])!
        this.vertices.setVec2(vertex, VERTEX.point, x, y)
        this.vertices.setUint(vertex, VERTEX.sheet, index)
        this.vertices.setUint(vertex, VERTEX.part, part)
      }
    }
  }
}

/** In the order of the geometry, whatever their sizes. A body whose largest patch is refused is left out whole. */
function assembliesOf(surface: Surface, toMetres: Matrix3): { assemblies: Assembly[]; refusals: FitError[] } {
  const bodies = new Map<number, Assembly[]>()
  const refusals = new Map<number, FitError>()
  for (const patch of surface.patches()) {
    const siblings = bodies.get(patch.body) ?? []
    if (refusals.has(patch.body) && siblings.length === 0) continue
    if (siblings.some((assembly) => absorb(assembly, surface, patch, toMetres))) continue
    const assembly = attempt(() => assemble(surface, patch, toMetres))
    if (assembly instanceof FitError) refusals.set(patch.body, assembly)
    else bodies.set(patch.body, [...siblings, assembly])
  }
  const placeOf = ({ face }: Assembly) =>
    face.triangles.reduce((least, triangle) => Math.min(least, surface.places[triangle]), Infinity)
  return {
    assemblies: [...bodies.values()].flat().sort((a, b) => placeOf(a) - placeOf(b)),
    refusals: [...refusals.values()],
  }
}

function assemble(surface: Surface, face: Patch, toMetres: Matrix3): Assembly {
  const { flat, rings, axes, isPlanar } = unroll(surface, face, toMetres)
  try {
    // Each mesh gives it a size of its own.
    const [outline = [], ...holes] = rings.map((ring) => ring.map((value) => value / Math.sqrt(face.area)))
    new Fracture({ outline, holes })
  } catch (error) {
    throw new FitError(`laid flat, ${(error as Error).message.replace('three-shatter: ', '')}`)
  }
  const toLocal = toMetres.clone().invert()
  const largest = face.triangles.reduce((a, b) => (surface.areas[b] > surface.areas[a] ? b : a))
  const points = surface.pointsOf(face.triangles)
  const locals = new Map(
    [...new Set(points)].map((point) => [point, surface.points[point].clone().applyMatrix3(toLocal)]),
  )
  const facetsOf = (triangles: readonly number[]) => ({
    flat: surface.pointsOf(triangles).map((point) => flat.get(point)!),
    local: surface.pointsOf(triangles).map((point) => locals.get(point)!),
    vertices: cornersOf(triangles).map((corner) => surface.vertices[corner]),
  })
  const sample = facetsOf([largest])
  const sheet = new Sheet(
    rings,
    facetsOf(face.triangles),
    axes.map((axis) => axis.clone().applyMatrix3(toLocal)),
    isPlanar ? mapBetween(sample.flat, sample.local) : null,
  )
  return { sheet, face, places: new Map([[face, flat]]) }
}

/** Adds a patch to an assembly if all of it hugs the assembly's sheet. */
function absorb({ sheet, places }: Assembly, surface: Surface, patch: Patch, toMetres: Matrix3): boolean {
  const size = sheet.bounds.getSize(new Vector2())
  const reach = THICKEST * Math.min(size.x, size.y)
  const toWorld = new Matrix4().setFromMatrix3(toMetres)
  const place = new Map<number, Vector3>()
  for (const point of surface.pointsOf(patch.triangles)) {
    if (place.has(point)) continue
    const found = sheet.project(surface.points[point], toWorld)
    const overhang = sheet.bounds.distanceToPoint(size.set(found.x, found.y))
    if (!(Math.abs(found.z) < reach && overhang < WIDEST_RIM * reach)) return false
    place.set(point, found)
  }
  places.set(patch, place)
  return true
}
