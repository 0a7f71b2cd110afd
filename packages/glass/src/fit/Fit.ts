import { type BufferGeometry, Matrix3, Matrix4, Triangle, Vector3 } from 'three'
import { PART_RIM, PART_SHEET, PART_SOLID, VERTEX } from '../records/meshLayouts.js'
import { Texels } from '../records/Texels.js'
import { FitError } from './FitError.js'
import type { Form } from './Form.js'
import type { Grip, Lump } from './Grip.js'
import { Vessel } from './hollow/Vessel.js'
import { vesselGrip } from './hollow/vesselGrip.js'
import { VesselShell } from './hollow/VesselShell.js'
import { type Assembly, isOpposite, partsOf, toVesselOf } from './parts.js'
import { Sheet } from './Sheet.js'
import { sheetGrip } from './sheetGrip.js'
import { SheetShell, type Shell } from './Shell.js'
import { type Held, stuckAmong } from './stuck.js'
import { cornersOf, Surface, trianglesOf } from './Surface.js'
import type { Range } from './weld.js'

/** Hollow glass has a second wall inside it if at least this share of it faces out. */
const OUTER_WALL = 0.25

/** Two panes use one vertex, which can hold a place on only one of them. */
export class SharedVertexError extends FitError {}

/** As `sheetGrip` takes them. */
export const gripOf = (form: Form, toWorld: Matrix4, isInMetres: boolean, isLying: boolean): Grip =>
  form instanceof Vessel ? vesselGrip(form) : sheetGrip(form, toWorld, isInMetres, isLying)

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
    const forms = sheets.map(({ sheet }) => sheet)
    const stuck = stuckWithin(geometry, others, forms, toMetres)
    const lumps = stuck.flatMap(({ held }) => held.map(([lump]) => lump))
    const fit = Fit.#over([surface, ...lumps], forms, refusals)
    for (const assembly of assemblies) fit.#record(surface, assembly, forms.indexOf(assembly.sheet))
    for (const [vessel, bodies] of vessels) {
      for (const triangles of bodies.map(trianglesOf)) {
        const places = triangles.map((triangle) => surface.places[triangle])
        const vertices = Array.from(cornersOf(triangles), (corner) => surface.vertices[corner])
        fit.#attach({ places, vertices, points: surface.cornersBy(toVesselOf(vessel, toMetres), triangles) }, vessel)
      }
    }
    for (const { form, grip, held } of stuck) fit.#hold(form, grip, held)
    return fit
  }

  /** Of the lumps of another geometry that go with one piece of glass, which is its one sheet. */
  static ofStuck(form: Form, grip: Grip, held: readonly Held[]): Fit {
    const lumps = held.map(([lump]) => lump)
    const fit = Fit.#over(lumps, [form], [])
    fit.#hold(form, grip, held)
    return fit
  }

  /** One table for several of those, with a sheet for each. */
  static joined(fits: readonly Fit[]): Fit {
    const ends = fits.map(({ firstVertex, vertices }) => ({
      vertices: [firstVertex, firstVertex + vertices.length - 1],
    }))
    const forms = fits.map(({ sheets }) => sheets[0])
    const joined = Fit.#over(ends, forms, [])
    fits.forEach(({ firstVertex, vertices, shells }, sheet) => {
      for (const vertex of shells.get(forms[sheet])!.vertices) {
        const [from, to] = [vertex - firstVertex, vertex - joined.firstVertex]
        joined.vertices.words.set(vertices.words.subarray(4 * from, 4 * from + 4), 4 * to)
        joined.vertices.setUint(to, VERTEX.sheet, sheet)
      }
    })
    return joined
  }

  static #over(
    parts: readonly { readonly vertices: ArrayLike<number> }[],
    sheets: readonly Form[],
    refusals: readonly FitError[],
  ): Fit {
    let [first, last] = [Infinity, 0]
    for (const { vertices } of parts) {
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
    return vertex >= 0 && vertex < this.vertices.length && this.vertices.uint(vertex, VERTEX.part) > 0
      ? this.vertices.uint(vertex, VERTEX.sheet)
      : -1
  }

  #hold(form: Form, { toSpace }: Grip, held: readonly Held[]): void {
    for (const [lump, hold] of held) {
      if (form instanceof Vessel) this.#attach(lump, form)
      else if (lump.vertices.every((vertex) => this.sheetOf(vertex - this.firstVertex) < 0))
        this.#stick([lump, hold], form, toSpace.clone().invert())
    }
  }

  #stick([{ places, vertices, points }, hold]: Held, form: Form, toGeometry: Matrix4): void {
    if (!this.shells.has(form)) this.shells.set(form, new SheetShell())
    const shell = this.shells.get(form) as SheetShell
    const sheet = this.sheets.indexOf(form)
    const point = new Vector3()
    for (const place of places) shell.places.push(place)
    vertices.forEach((vertex, i) => {
      const address = vertex - this.firstVertex
      const { x, y } = hold.at(i) ?? hold[0]
      point.copy(points[i]).applyMatrix4(toGeometry).toArray(shell.positions, shell.positions.length)
      shell.vertices.push(vertex)
      shell.flat.push(x, y)
      this.vertices.setVec2(address, VERTEX.point, x, y)
      this.vertices.setUint(address, VERTEX.sheet, sheet)
      this.vertices.setUint(address, VERTEX.part, hold.length > 1 ? PART_SHEET : PART_RIM)
    })
  }

  #attach({ places, vertices, points }: Lump, vessel: Vessel): void {
    if (!this.shells.has(vessel)) this.shells.set(vessel, new VesselShell(vessel))
    const shell = this.shells.get(vessel)!
    const sheet = this.sheets.indexOf(vessel)
    let [area, outerArea] = [0, 0]
    const facesOut = places.map((place, i) => {
      const triangle = new Triangle(points[3 * i], points[3 * i + 1], points[3 * i + 2])
      const isOutside = vessel.isOutside(triangle.a, triangle.b, triangle.c)
      area += triangle.getArea()
      if (isOutside) outerArea += triangle.getArea()
      shell.places.push(place)
      return isOutside
    })
    vertices.forEach((vertex, i) => {
      const address = vertex - this.firstVertex
      points[i].toArray(shell.positions, shell.positions.length)
      shell.vertices.push(vertex)
      // Cracks show once, on the outer wall.
      const shows =
        facesOut[Math.floor(i / 3)] ||
        outerArea < OUTER_WALL * area ||
        this.vertices.uint(address, VERTEX.part) === PART_SHEET
      this.vertices.setUint(address, VERTEX.sheet, sheet)
      this.vertices.setUint(address, VERTEX.part, shows ? PART_SHEET : PART_RIM)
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

/** What some ranges of a geometry have that is stuck to each piece of its own glass. */
function stuckWithin(geometry: BufferGeometry, ranges: readonly Range[], forms: readonly Form[], toMetres: Matrix3) {
  if (ranges.length === 0) return []
  const isOther = new Uint8Array((geometry.index ?? geometry.attributes.position).count / 3)
  for (const { start, count } of ranges) isOther.fill(1, start / 3, (start + count) / 3)
  const source = {
    geometry,
    has: (triangle: number) => isOther[triangle] > 0,
    count: isOther.reduce((sum, one) => sum + one, 0),
    firstVertex: 0,
    isPart: true,
    isBeside: true,
    isRelated: true,
    isInModel: true,
    isClear: () => false,
  }
  return forms.map((form) => {
    const grip = gripOf(form, new Matrix4().setFromMatrix3(toMetres), false, false)
    const [held] = stuckAmong(grip, [{ ...source, toSpace: grip.toSpace, findings: {} }])
    return { form, grip, held }
  })
}
