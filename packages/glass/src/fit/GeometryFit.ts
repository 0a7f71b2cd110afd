import { type BufferGeometry, Matrix3, Matrix4, Vector2, type Vector3 } from 'three'
import { Fracture } from '#fracture'
import { RecordTexture } from '../gpu/RecordTexture.js'
import { Sheet } from './Sheet.js'
import { cornersOf, FitError, type Patch, type Range, Surface } from './Surface.js'
import { unroll } from './unroll.js'

/** What a vertex is part of. glassVertex.glsl has the same figures. */
const OPEN_SHEET = 1
const SOLID_FACE = 2
const RIM = 3

/** The other face of a solid lies within this share of the pane's shorter side. */
const THICKEST = 0.25

/** Two panes use one vertex, which can hold a place on only one of them. */
export class SharedVertexError extends FitError {}

/** A sheet and the patches that follow it: its own, and those of its rim and its other face. */
interface Assembly {
  readonly sheet: Sheet
  readonly face: Patch
  readonly places: Map<Patch, Map<number, Vector2 | Vector3>>
}

const fits = new WeakMap<BufferGeometry, GeometryFit>()

/** The panes in a geometry, found once for all the meshes that share it. The geometry itself is left as it is. */
export class GeometryFit {
  /** For each vertex: its point on its flat sheet, the sheet's index, and what it is part of. */
  readonly vertices = new RecordTexture()
  readonly #geometry: BufferGeometry
  readonly #sheets = new Map<string, readonly Sheet[]>()

  private constructor(geometry: BufferGeometry) {
    this.#geometry = geometry
    geometry.addEventListener('dispose', () => this.vertices.dispose())
  }

  static of(geometry: BufferGeometry): GeometryFit {
    if (!fits.has(geometry)) fits.set(geometry, new GeometryFit(geometry))
    return fits.get(geometry)!
  }

  /** The sheets in some ranges of the geometry, laid flat at the scale of the first mesh to ask. */
  sheetsIn(ranges: readonly Range[], toWorld: Matrix4): readonly Sheet[] {
    const key = ranges.map(({ start, count }) => `${start}+${count}`).join()
    if (!this.#sheets.has(key)) this.#sheets.set(key, this.#fit(ranges, new Matrix3().setFromMatrix4(toWorld)))
    return this.#sheets.get(key)!
  }

  /** Takes the whole geometry as one sheet in its own xy plane. */
  asPlanar(rings: readonly number[][]): Sheet {
    const { position } = this.#geometry.attributes
    this.vertices.reallocate(position.count)
    for (let i = 0; i < position.count; i++)
      this.vertices.floats.set([position.getX(i), position.getY(i), 0, OPEN_SHEET], 4 * i)
    return Sheet.planar(rings)
  }

  #fit(ranges: readonly Range[], toMetres: Matrix3): Sheet[] {
    const surface = new Surface(this.#geometry, ranges, toMetres)
    if (toMetres.determinant() === 0) throw new FitError('it is scaled to nothing along one axis')
    const bodies = new Map<number, Assembly[]>()
    const assemblies: Assembly[] = []
    for (const patch of surface.patches()) {
      const siblings = bodies.get(patch.body) ?? []
      if (siblings.some((assembly) => absorb(assembly, surface, patch, toMetres))) continue
      assemblies.push(assemble(surface, patch, toMetres))
      bodies.set(patch.body, [...siblings, assemblies[assemblies.length - 1]])
    }
    // In the order of the geometry, whatever their sizes.
    assemblies.sort((a, b) => a.face.triangles[0] - b.face.triangles[0])
    this.#record(surface, assemblies)
    return assemblies.map(({ sheet }) => sheet)
  }

  #record(surface: Surface, assemblies: Assembly[]): void {
    const records = new Map<number, number[]>()
    assemblies.forEach(({ face, places }, index) => {
      const isOpposite = ({ facing }: Patch) => facing.dot(face.facing) < -0.7 * facing.length() * face.facing.length()
      const isSolid = [...places.keys()].some(isOpposite)
      for (const [patch, place] of places) {
        const part = patch !== face && !isOpposite(patch) ? RIM : isSolid ? SOLID_FACE : OPEN_SHEET
        for (const corner of cornersOf(patch.triangles)) {
          const earlier = records.get(surface.vertices[corner])
          if (earlier && earlier[2] !== index) throw new SharedVertexError('two of its panes share a vertex')
          if (earlier) continue
          const { x, y } = place.get(surface.corners[corner])!
          records.set(surface.vertices[corner], [x, y, index, part])
        }
      }
    })
    this.vertices.grow(this.#geometry.attributes.position.count)
    for (const [vertex, record] of records) this.vertices.floats.set(record, 4 * vertex)
    this.vertices.touch(0, this.vertices.capacity)
  }
}

function assemble(surface: Surface, face: Patch, toMetres: Matrix3): Assembly {
  const { flat, rings, isPlanar } = unroll(surface, face, toMetres)
  try {
    new Fracture({ outline: rings[0] ?? [], holes: rings.slice(1) })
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
  return { sheet: new Sheet(rings, facets), face, places: new Map([[face, flat]]) }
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
    if (!(Math.abs(found.z) < reach && sheet.bounds.distanceToPoint(size.set(found.x, found.y)) < reach / 4))
      return false
    place.set(point, found)
  }
  places.set(patch, place)
  return true
}
