import { type BufferGeometry, Matrix3, Matrix4, Vector2, Vector3 } from 'three'
import { Fracture } from '#fracture'
import { Shell } from './hollow/Shell.js'
import { Vessel } from './hollow/Vessel.js'
import { clingsTo, isNear, vesselOf } from './hollow/vesselOf.js'
import { PART_RIM, PART_SHEET, PART_SOLID, VERTEX } from '../records/meshLayouts.js'
import { Texels } from '../records/Texels.js'
import { mapOfFacet, Sheet } from './Sheet.js'
import { attempt, FitError } from './FitError.js'
import type { Form } from './Form.js'
import { type Body, cornersOf, type Patch, Surface, trianglesOf } from './Surface.js'
import { unroll } from './unroll.js'
import { justInside } from './justInside.js'
import type { Range } from './weld.js'

/** The other face of a solid lies within this share of the pane's shorter side. */
const THICKEST = 0.25
/** A rounded rim stands out from the face by at most this share of that. */
const WIDEST_RIM = 0.25
/** A rim shows the glass that is this share of the pane's shorter side in from it, and falls with that. */
const RIM_INSET = 0.002
/** Two patches face opposite ways if the cosine between them is below this. */
const OPPOSITE = -0.7
/** Hollow glass has a second wall inside it if at least this share of it faces out. */
const OUTER_WALL = 0.25

/** Two panes use one vertex, which can hold a place on only one of them. */
export class SharedVertexError extends FitError {}

/** A sheet and the patches that follow it: its own, and those of its rim and its other face. */
interface Assembly {
  readonly sheet: Sheet
  readonly face: Patch
  /** For each: x and y on the sheet, for each corner of its triangles. */
  readonly places: Map<Patch, Float64Array>
}

/** The sheets of glass in a geometry, and each vertex's place on them. It holds nothing of the geometry or its meshes. */
export class Fit {
  /** A `VERTEX` record for each vertex from `firstVertex` on. */
  readonly vertices = new Texels()
  /** The triangles that break with each piece of hollow glass. */
  readonly shells = new Map<Form, Shell>()

  private constructor(
    readonly sheets: readonly Form[],
    /** Why some parts of the geometry are on none of them. */
    readonly refusals: readonly FitError[],
    readonly firstVertex: number,
    lastVertex: number,
  ) {
    this.vertices.reserve(lastVertex - firstVertex + 1)
  }

  /**
   * @param toMetres The proportions at which to lay the geometry flat.
   * @param others Ranges that are no glass, but may be a label or a cork on some.
   */
  static of(geometry: BufferGeometry, ranges: readonly Range[], toMetres: Matrix3, others: readonly Range[] = []): Fit {
    const surface = new Surface(geometry, ranges, toMetres)
    const { assemblies, vessels, refusals } = partsOf(surface, toMetres)
    const placeOf = (triangles: readonly number[]) =>
      triangles.reduce((least, triangle) => Math.min(least, surface.places[triangle]), Infinity)
    // In the order of the geometry, whatever their sizes.
    const sheets = [
      ...assemblies.map(({ sheet, face }) => ({ sheet, place: placeOf(face.triangles) })),
      ...[...vessels].map(([sheet, [body]]) => ({ sheet, place: placeOf(trianglesOf(body)) })),
    ].sort((a, b) => a.place - b.place)
    if (sheets.length === 0) throw refusals[0]
    const rest = vessels.size > 0 && others.length > 0 ? attempt(() => new Surface(geometry, others, toMetres)) : null
    const surfaces = rest instanceof Surface ? [surface, rest] : [surface]
    const fit = Fit.#over(
      surfaces,
      sheets.map(({ sheet }) => sheet),
      refusals,
    )
    for (const assembly of assemblies) fit.#record(surface, assembly, fit.sheets.indexOf(assembly.sheet))
    for (const [vessel, bodies] of vessels)
      for (const body of bodies) fit.#attach(surface, body, vessel, toVesselOf(vessel, toMetres))
    if (rest instanceof Surface) fit.#attachAll(rest, toMetres)
    return fit
  }

  /**
   * The parts of another mesh's geometry that cling to this one's hollow glass, on the same sheets. Null if none does.
   * @param toThis From that geometry's space to this one's.
   */
  clingingIn(geometry: BufferGeometry, toThis: Matrix4): Fit | null {
    const surface = attempt(() => new Surface(geometry, [geometry.drawRange], new Matrix3()))
    if (surface instanceof FitError) return null
    const fit = Fit.#over([surface], this.sheets, [])
    fit.#attachAll(surface, new Matrix3(), toThis)
    return fit.shells.size > 0 ? fit : null
  }

  static #over(surfaces: readonly Surface[], sheets: readonly Form[], refusals: readonly FitError[]): Fit {
    let [first, last] = [Infinity, 0]
    for (const { vertices } of surfaces) {
      for (let i = 0; i < vertices.length; i++) {
        first = Math.min(first, vertices[i])
        last = Math.max(last, vertices[i])
      }
    }
    return new Fit(sheets, refusals, first, last)
  }

  /** Takes a whole geometry as one sheet in its own xy plane. */
  static planar({ attributes: { position }, index }: BufferGeometry, rings: readonly (readonly number[])[]): Fit {
    const vertices = Array.from(index!.array)
    const flat = new Float64Array(vertices.flatMap((vertex) => [position.getX(vertex), position.getY(vertex)]))
    const localOf = (corner: number) => new Vector3(flat[2 * corner], flat[2 * corner + 1], 0)
    const plane = new Matrix3(1, 0, 0, 0, 1, 0, 0, 0, 0)
    const fit = new Fit([new Sheet(rings, { flat, localOf, vertices }, null, plane)], [], 0, position.count - 1)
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

  #attachAll(surface: Surface, toMetres: Matrix3, toThis?: Matrix4): void {
    const vessels = this.sheets.filter((sheet) => sheet instanceof Vessel)
    const mapOf = (vessel: Vessel) =>
      toThis ? vessel.fromGeometry.clone().multiply(toThis) : toVesselOf(vessel, toMetres)
    for (const body of surface.bodies()) {
      const vessel = vessels.find((vessel) => holds(vessel, mapOf(vessel), surface, body))
      if (vessel) this.#attach(surface, body, vessel, mapOf(vessel))
    }
  }

  #attach(surface: Surface, body: Body, vessel: Vessel, toVessel: Matrix4): void {
    if (!this.shells.has(vessel)) this.shells.set(vessel, new Shell(vessel))
    const shell = this.shells.get(vessel)!
    const sheet = this.sheets.indexOf(vessel)
    const triangles = trianglesOf(body)
    const corners = surface.cornersBy(toVessel, triangles)
    const facesOut = triangles.map((_, i) => vessel.isOutside(corners[3 * i], corners[3 * i + 1], corners[3 * i + 2]))
    const outerArea = triangles.reduce((sum, triangle, i) => sum + (facesOut[i] ? surface.areas[triangle] : 0), 0)
    triangles.forEach((triangle, i) => {
      shell.places.push(surface.places[triangle])
      for (let corner = 0; corner < 3; corner++) {
        const vertex = surface.vertices[3 * triangle + corner]
        const address = vertex - this.firstVertex
        shell.corners.push(corners[3 * i + corner])
        shell.vertices.push(vertex)
        // Cracks show once, on the outer wall.
        const shows =
          facesOut[i] || outerArea < OUTER_WALL * body.area || this.vertices.uint(address, VERTEX.part) === PART_SHEET
        this.vertices.setUint(address, VERTEX.sheet, sheet)
        this.vertices.setUint(address, VERTEX.part, shows ? PART_SHEET : PART_RIM)
      }
    })
  }

  #record(surface: Surface, { face, places }: Assembly, index: number): void {
    const isSolid = [...places.keys()].some((patch) => isOpposite(patch, face))
    for (const [patch, place] of places) {
      const part = patch !== face && !isOpposite(patch, face) ? PART_RIM : isSolid ? PART_SOLID : PART_SHEET
      const corners = cornersOf(patch.triangles)
      for (let i = 0; i < corners.length; i++) {
        const vertex = surface.vertices[corners[i]] - this.firstVertex
        const earlier = this.sheetOf(vertex)
        if (earlier === index) continue
        if (earlier >= 0) throw new SharedVertexError('two of its panes share a vertex')
        this.vertices.setVec2(vertex, VERTEX.point, place[2 * i], place[2 * i + 1])
        this.vertices.setUint(vertex, VERTEX.sheet, index)
        this.vertices.setUint(vertex, VERTEX.part, part)
      }
    }
  }
}

const isOpposite = ({ facing: a }: Patch, { facing: b }: Patch) => a.dot(b) < OPPOSITE * a.length() * b.length()

/** From the space of a surface. */
const toVesselOf = ({ fromGeometry }: Vessel, toMetres: Matrix3) =>
  fromGeometry.clone().multiply(new Matrix4().setFromMatrix3(toMetres).invert())

/** One triangle is tried first, as most bodies are nowhere near most vessels. */
const holds = (vessel: Vessel, toVessel: Matrix4, surface: Surface, body: Body) =>
  isNear(vessel, surface.middleOf(body.patches[0].triangles[0]).applyMatrix4(toVessel)) &&
  clingsTo(vessel, surface.cornersBy(toVessel, trianglesOf(body)))

/** Sorts the bodies of a surface into panes and hollow glass. One whose largest patch is refused is left out whole. */
function partsOf(surface: Surface, toMetres: Matrix3) {
  const assemblies: Assembly[] = []
  const vessels = new Map<Vessel, Body[]>()
  const maps: [Vessel, Matrix4][] = []
  const refusals: FitError[] = []
  for (const body of surface.bodies()) {
    const vessel =
      maps.find(([vessel, map]) => holds(vessel, map, surface, body))?.[0] ?? vesselOf(surface, body, toMetres)
    if (vessel && !vessels.has(vessel)) maps.push([vessel, toVesselOf(vessel, toMetres)])
    if (vessel) vessels.set(vessel, [...(vessels.get(vessel) ?? []), body])
    const siblings: Assembly[] = []
    for (const patch of vessel ? [] : body.patches) {
      if (siblings.some((assembly) => absorb(assembly, surface, patch, toMetres))) continue
      const assembly = attempt(() => assemble(surface, patch, toMetres))
      if (assembly instanceof FitError) refusals.push(assembly)
      else siblings.push(assembly)
      if (siblings.length === 0) break
    }
    assemblies.push(...siblings)
  }
  return { assemblies, vessels, refusals }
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
  const { triangles } = face
  const largest = triangles.reduce(
    (best, triangle, i) => (surface.areas[triangle] > surface.areas[triangles[best]] ? i : best),
    0,
  )
  const corners = cornersOf(triangles)
  const localOf = localsOf(
    surface.positions,
    corners.map((corner) => surface.corners[corner]),
    toLocal,
  )
  const sheet = new Sheet(
    rings,
    { flat, localOf, vertices: corners.map((corner) => surface.vertices[corner]) },
    axes.map((axis) => axis.clone().applyMatrix3(toLocal)),
    isPlanar ? mapOfFacet(largest, flat, localOf) : null,
  )
  return { sheet, face, places: new Map([[face, flat]]) }
}

/** Apart, so that a sheet keeps no more of its surface than this. */
const localsOf = (positions: Float64Array, points: Int32Array, toLocal: Matrix3) => (corner: number) =>
  new Vector3().fromArray(positions, 3 * points[corner]).applyMatrix3(toLocal)

/** Adds a patch to an assembly if all of it hugs the assembly's sheet. */
function absorb({ sheet, face, places }: Assembly, surface: Surface, patch: Patch, toMetres: Matrix3): boolean {
  const size = sheet.bounds.getSize(new Vector2())
  const reach = THICKEST * Math.min(size.x, size.y)
  const toWorld = new Matrix4().setFromMatrix3(toMetres)
  const byPoint = new Map<number, Vector3>()
  const corners = cornersOf(patch.triangles)
  const place = new Float64Array(2 * corners.length)
  const inset = isOpposite(patch, face) ? 0 : RIM_INSET * Math.min(size.x, size.y)
  for (let i = 0; i < corners.length; i++) {
    const point = surface.corners[corners[i]]
    const found = byPoint.get(point) ?? sheet.project(surface.pointAt(corners[i]), toWorld)
    const overhang = sheet.bounds.distanceToPoint(size.set(found.x, found.y))
    if (!(Math.abs(found.z) < reach && overhang < WIDEST_RIM * reach)) return false
    byPoint.set(point, found)
    size.toArray(place, 2 * i)
  }
  if (inset > 0) {
    const insides = new Map(Array.from(byPoint, ([point, found]) => [point, justInside(sheet.rings, found, inset)]))
    corners.forEach((corner, i) => insides.get(surface.corners[corner])!.toArray(place, 2 * i))
  }
  places.set(patch, place)
  if (!isOpposite(patch, face)) return true
  const depth = [...byPoint.values()].reduce((sum, { z }) => sum + Math.abs(z), 0) / byPoint.size
  sheet.through ??= face.facing.clone().setLength(-depth).applyMatrix3(toMetres.clone().invert())
  return true
}
