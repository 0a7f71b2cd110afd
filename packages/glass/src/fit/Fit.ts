import { type BufferGeometry, Matrix4, type Matrix3, Vector2, type Vector3 } from 'three'
import { Fracture } from '#fracture'
import { PART_RIM, PART_SHEET, PART_SOLID, VERTEX } from '../records/meshLayouts.js'
import { Texels } from '../records/Texels.js'
import { Sheet } from './Sheet.js'
import { cornersOf, FitError, type Patch, type Range, Surface } from './Surface.js'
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
    readonly firstVertex: number,
    lastVertex: number,
  ) {
    this.vertices.reserve(lastVertex - firstVertex + 1)
  }

  /** @param toMetres The proportions at which to lay the geometry flat. */
  static of(geometry: BufferGeometry, ranges: readonly Range[], toMetres: Matrix3): Fit {
    const surface = new Surface(geometry, ranges, toMetres)
    const assemblies = assembliesOf(surface, toMetres)
    const first = surface.vertices.reduce((least, vertex) => Math.min(least, vertex))
    const last = surface.vertices.reduce((most, vertex) => Math.max(most, vertex))
    const sheets = assemblies.map(({ sheet }) => sheet)
    const fit = new Fit(sheets, first, last)
    assemblies.forEach((assembly, index) => fit.#record(surface, assembly, index))
    return fit
  }

  /** Takes a whole geometry as one sheet in its own xy plane. */
  static planar({ attributes: { position } }: BufferGeometry, rings: readonly (readonly number[])[]): Fit {
    const fit = new Fit([Sheet.planar(rings)], 0, position.count - 1)
    for (let i = 0; i < position.count; i++) {
      fit.vertices.setVec2(i, VERTEX.point, position.getX(i), position.getY(i))
      fit.vertices.setUint(i, VERTEX.part, PART_SHEET)
    }
    return fit
  }

  /** The index of the sheet that a vertex is on, counted from `firstVertex`; -1 if it is on none. */
  sheetOf(vertex: number): number {
    return this.vertices.uint(vertex, VERTEX.part) > 0 ? this.vertices.uint(vertex, VERTEX.sheet) : -1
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

/** In the order of the geometry, whatever their sizes. */
function assembliesOf(surface: Surface, toMetres: Matrix3): Assembly[] {
  const bodies = new Map<number, Assembly[]>()
  for (const patch of surface.patches()) {
    if (!bodies.has(patch.body)) bodies.set(patch.body, [])
    const siblings = bodies.get(patch.body)!
    if (!siblings.some((assembly) => absorb(assembly, surface, patch, toMetres)))
      siblings.push(assemble(surface, patch, toMetres))
  }
  return [...bodies.values()].flat().sort((a, b) => a.face.triangles[0] - b.face.triangles[0])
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
  const points = surface.pointsOf(isPlanar ? [largest] : face.triangles)
  const locals = new Map(
    [...new Set(points)].map((point) => [point, surface.points[point].clone().applyMatrix3(toLocal)]),
  )
  const facets = { flat: points.map((point) => flat.get(point)!), local: points.map((point) => locals.get(point)!) }
  const sheet = new Sheet(
    rings,
    facets,
    axes.map((axis) => axis.clone().applyMatrix3(toLocal)),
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
