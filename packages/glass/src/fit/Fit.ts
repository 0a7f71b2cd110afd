import { type BufferGeometry, Matrix3, Matrix4, type Vector2, Vector3 } from 'three'
import { PART_RIM, PART_SHEET, PART_SOLID, VERTEX } from '../records/meshLayouts.js'
import { Texels } from '../records/Texels.js'
import { attempt, FitError } from './FitError.js'
import type { Form } from './Form.js'
import { Vessel } from './hollow/Vessel.js'
import { leansOn } from './hollow/vesselOf.js'
import { VesselShell } from './hollow/VesselShell.js'
import { type Assembly, holds, isOpposite, partsOf, toVesselOf } from './parts.js'
import { Sheet } from './Sheet.js'
import { SheetShell, type Shell } from './Shell.js'
import { type Circumstances, placesOn, reachOf } from './stuck.js'
import { type Body, cornersOf, Surface, trianglesOf } from './Surface.js'
import type { Range } from './weld.js'

/** More triangles than this are not searched for what is stuck to a sheet. */
const MOST_SEARCHED = 20_000
/** Hollow glass has a second wall inside it if at least this share of it faces out. */
const OUTER_WALL = 0.25

/** Two panes use one vertex, which can hold a place on only one of them. */
export class SharedVertexError extends FitError {}

/** The sheets of glass in a geometry, and each vertex's place on them. It holds nothing of the geometry or its meshes. */
export class Fit {
  /** A `VERTEX` record for each vertex from `firstVertex` on. */
  readonly vertices = new Texels()
  /** The triangles that break with each piece of hollow glass, and those that are stuck to each sheet. */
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
   * @param speck The width, in the units of `toMetres`, under which a piece is too small to be a pane.
   */
  static of(
    geometry: BufferGeometry,
    ranges: readonly Range[],
    toMetres: Matrix3,
    others: readonly Range[],
    speck: number,
  ): Fit {
    const surface = new Surface(geometry, ranges, toMetres)
    const { assemblies, vessels, refusals } = partsOf(surface, toMetres, speck)
    const placeOf = (triangles: readonly number[]) =>
      triangles.reduce((least, triangle) => Math.min(least, surface.places[triangle]), Infinity)
    // In the order of the geometry, whatever their sizes.
    const sheets = [
      ...assemblies.map(({ sheet, face }) => ({ sheet, place: placeOf(face.triangles) })),
      ...[...vessels].map(([sheet, [body]]) => ({ sheet, place: placeOf(trianglesOf(body)) })),
    ].sort((a, b) => a.place - b.place)
    if (sheets.length === 0) throw refusals[0]
    const isSearched = vessels.size > 0 || isSmall(geometry)
    const rest = isSearched && others.length > 0 ? attempt(() => new Surface(geometry, others, toMetres)) : null
    const surfaces = rest instanceof Surface ? [surface, rest] : [surface]
    const fit = Fit.#over(
      surfaces,
      sheets.map(({ sheet }) => sheet),
      refusals,
    )
    for (const assembly of assemblies) fit.#record(surface, assembly, fit.sheets.indexOf(assembly.sheet))
    for (const [vessel, bodies] of vessels)
      for (const body of bodies) fit.#attach(surface, body, vessel, toVesselOf(vessel, toMetres))
    if (!(rest instanceof Surface)) return fit
    const toWorld = new Matrix4().setFromMatrix3(toMetres)
    fit.#attachAll(rest, toMetres)
    fit.#stickAll(rest, toWorld.clone().invert(), {
      toWorld,
      leastGap: 0,
      isPart: true,
      isRelated: true,
      isClear: () => false,
    })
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

  /** The same, for its sheets. */
  stuckIn(geometry: BufferGeometry, toThis: Matrix4, known: Circumstances): Fit | null {
    const surface = isSmall(geometry) && attempt(() => new Surface(geometry, [geometry.drawRange], new Matrix3()))
    if (!(surface instanceof Surface)) return null
    const fit = Fit.#over([surface], this.sheets, [])
    fit.#stickAll(surface, toThis, known)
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
    const bodies = vessels.length > 0 ? surface.bodies() : []
    const holders = bodies.map((body) => vessels.find((vessel) => holds(vessel, mapOf(vessel), surface, body)))
    const isPartOfMore = holders.includes(undefined)
    bodies.forEach((body, i) => {
      const vessel = holders[i]
      if (vessel && !leansOn(vessel, surface.cornersBy(mapOf(vessel), trianglesOf(body)), isPartOfMore))
        this.#attach(surface, body, vessel, mapOf(vessel))
    })
  }

  /** @param toThis From the surface's space to this geometry's. */
  #stickAll(surface: Surface, toThis: Matrix4, known: Circumstances): void {
    const sheets = this.sheets.filter((sheet) => sheet instanceof Sheet)
    const reaches = sheets.map((sheet) => reachOf(sheet, known.toWorld))
    const toWorld = known.toWorld.clone().multiply(toThis)
    for (const triangles of sheets.length > 0 ? surface.bodies().map(trianglesOf) : []) {
      if (this.sheetOf(surface.vertices[3 * triangles[0]] - this.firstVertex) >= 0) continue
      const points = surface.cornersBy(toWorld, triangles)
      const isClear = known.isClear(surface.places[triangles[0]])
      for (const sheet of sheets.filter((_, i) => points.every((point) => reaches[i].containsPoint(point)))) {
        const places = placesOn(sheet, points, isClear, known)
        if (!places) continue
        this.#stick(surface, triangles, sheet, surface.cornersBy(toThis, triangles), places)
        break
      }
    }
  }

  #stick(surface: Surface, triangles: readonly number[], sheet: Sheet, corners: Vector3[], places: Vector2[]): void {
    if (!this.shells.has(sheet)) this.shells.set(sheet, new SheetShell())
    const shell = this.shells.get(sheet) as SheetShell
    const part = places.every((place) => place === places[0]) ? PART_RIM : PART_SHEET
    const index = this.sheets.indexOf(sheet)
    triangles.forEach((triangle, i) => {
      const own = [0, 1, 2].map((corner) => {
        const vertex = surface.vertices[3 * triangle + corner]
        const { x, y } = places[3 * i + corner]
        shell.corners.push(corners[3 * i + corner])
        shell.vertices.push(vertex)
        this.vertices.setVec2(vertex - this.firstVertex, VERTEX.point, x, y)
        this.vertices.setUint(vertex - this.firstVertex, VERTEX.sheet, index)
        this.vertices.setUint(vertex - this.firstVertex, VERTEX.part, part)
        return [Number(corner === 1), Number(corner === 2), x, y] as const
      })
      shell.facets.push({ triangle: shell.places.push(surface.places[triangle]) - 1, corners: own })
    })
  }

  #attach(surface: Surface, body: Body, vessel: Vessel, toVessel: Matrix4): void {
    if (!this.shells.has(vessel)) this.shells.set(vessel, new VesselShell(vessel))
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

const isSmall = ({ index, attributes }: BufferGeometry) => (index ?? attributes.position).count <= 3 * MOST_SEARCHED
