// Sorts a surface into panes and hollow glass.
import { type Matrix3, Matrix4, Vector2, Vector3 } from 'three'
import { encloses, Fracture } from '#fracture'
import { attempt, FitError } from './FitError.js'
import type { Vessel } from './hollow/Vessel.js'
import { clingsTo, isNear } from './hollow/vesselGrip.js'
import { continues, vesselOf } from './hollow/vesselOf.js'
import { justInside } from './justInside.js'
import { mapOfFacet, Sheet } from './Sheet.js'
import { halvesOf } from './split.js'
import { type Body, cornersOf, type Patch, type Surface, trianglesOf } from './Surface.js'
import { unroll } from './unroll.js'

/** The other face of a solid lies within this share of the pane's shorter side. */
const THICKEST = 0.25
/** A rounded rim stands out from the face by at most this share of that. */
const WIDEST_RIM = 0.25
/** A rim shows the glass that is this share of the pane's shorter side in from it, and falls with that. */
const RIM_INSET = 0.002
/** A point is beyond the outline, and not on it, if it is this many insets from one that is just inside. */
const OVERHANG = 1.5
/** Two patches face opposite ways if the cosine between them is below this. */
const OPPOSITE = -0.7
/** A patch that cannot be laid flat is halved, and so are its halves, at most this many times. */
const MOST_HALVINGS = 5
/** A speck is also less than this share as wide as its whole surface, so that a model that is only tiny has none. */
const SPECK_SHARE = 0.03

/** A sheet and the patches that follow it: its own, and those of its rim and its other face. */
export interface Assembly {
  readonly sheet: Sheet
  readonly face: Patch
  /** For each: x and y on the sheet, for each corner of its triangles. */
  readonly places: Map<Patch, Float64Array>
}

export const isOpposite = ({ facing: a }: Patch, { facing: b }: Patch) => a.dot(b) < OPPOSITE * a.length() * b.length()

/** From the space of a surface. */
export const toVesselOf = ({ fromGeometry }: Vessel, toMetres: Matrix3) =>
  fromGeometry.clone().multiply(new Matrix4().setFromMatrix3(toMetres).invert())

/** One triangle is tried first, as most bodies are nowhere near most vessels. */
const holds = (vessel: Vessel, toVessel: Matrix4, surface: Surface, body: Body) =>
  isNear(vessel, surface.middleOf(body.patches[0].triangles[0]).applyMatrix4(toVessel)) &&
  clingsTo(vessel, surface.cornersBy(toVessel, trianglesOf(body)))

/** @param speck The width under which a piece is too small to be a pane, in the surface's units. */
export function partsOf(surface: Surface, toMetres: Matrix3, speck: number) {
  const assemblies: Assembly[] = []
  const vessels = new Map<Vessel, Body[]>()
  const refusals: FitError[] = []
  const maps = new Map<Vessel, Matrix4>()
  const least = Math.min(speck, SPECK_SHARE * surface.size)
  const keep = (vessel: Vessel, bodies: Body[]) => {
    vessels.set(vessel, bodies)
    maps.set(vessel, toVesselOf(vessel, toMetres))
  }
  const find = (test: (vessel: Vessel, map: Matrix4) => boolean) => {
    for (const [vessel, map] of maps) if (test(vessel, map)) return vessel
    return null
  }
  let specks = 0
  for (const body of surface.bodies()) {
    const holder = find((vessel, map) => holds(vessel, map, surface, body))
    const isSpeck = !holder && surface.widthOf(trianglesOf(body)) < least
    if (holder) vessels.get(holder)!.push(body)
    if (isSpeck) specks++
    if (holder || isSpeck) continue
    // Beyond a band, there may be no more than a shallow foot.
    const rest = find((vessel, map) => continues(vessel, map, surface, body))
    const bodies = [...(rest ? vessels.get(rest)! : []), body]
    const whole = rest && vesselOf(surface, joined(bodies[0], body), toMetres)
    if (whole) [vessels, maps].forEach((each) => each.delete(rest))
    const vessel = whole ?? vesselOf(surface, body, toMetres)
    if (vessel) keep(vessel, whole ? bodies : [body])
    else assemblies.push(...sheetsOf(surface, body, toMetres, least, refusals))
  }
  if (specks > 0)
    refusals.push(new FitError('it has specks of a few millimetres', 'If they should break, make them larger'))
  return { assemblies, vessels, refusals }
}

const joined = (a: Body, b: Body): Body => ({ patches: [...a.patches, ...b.patches], area: a.area + b.area })

/** The panes of one body. @param refusals Is given the causes of what is left out. */
function sheetsOf(surface: Surface, body: Body, toMetres: Matrix3, least: number, refusals: FitError[]): Assembly[] {
  const sheets: Assembly[] = []
  const add = (patch: Patch, halvings: number) => {
    if (sheets.some((assembly) => absorb(assembly, surface, patch, toMetres))) return
    const isSpeck = sheets.length > 0 && surface.widthOf(patch.triangles) < least
    const assembly = isSpeck ? null : attempt(() => assemble(surface, patch, toMetres))
    if (assembly && !(assembly instanceof FitError)) return void sheets.push(assembly)
    const halves = assembly && halvings < MOST_HALVINGS ? halvesOf(surface, patch) : []
    if (halves.length > 1) for (const half of halves) add(half, halvings + 1)
    else if (sheets.length > 0) pin(sheets, surface, patch, toMetres)
    else refusals.push(assembly!)
  }
  for (const patch of body.patches) add(patch, 0)
  return sheets
}

/** Has a scrap that is no pane go with one point of the nearest. */
function pin(sheets: readonly Assembly[], surface: Surface, patch: Patch, toMetres: Matrix3): void {
  const toWorld = new Matrix4().setFromMatrix3(toMetres)
  const middle = surface.middleOf(patch.triangles[0])
  const feet = sheets.map(({ sheet, places }) => {
    const size = sheet.bounds.getSize(new Vector2())
    const foot = justInside(sheet.rings, sheet.project(middle, toWorld), RIM_INSET * Math.min(size.x, size.y))
    const distance = new Vector3(foot.x, foot.y, 0)
      .applyMatrix4(sheet.frameAt(foot.x, foot.y, toWorld))
      .distanceTo(middle)
    return { places, foot, distance }
  })
  const { places, foot } = feet.reduce((a, b) => (b.distance < a.distance ? b : a))
  // With no way that it faces, it is taken for a rim.
  const scrap = { ...patch, facing: new Vector3() }
  places.set(
    scrap,
    new Float64Array(6 * patch.triangles.length).map((_, i) => foot.getComponent(i % 2)),
  )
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
  const inset = RIM_INSET * Math.min(size.x, size.y)
  const isBack = isOpposite(patch, face)
  for (let i = 0; i < corners.length; i++) {
    const point = surface.corners[corners[i]]
    const found = byPoint.get(point) ?? sheet.project(surface.pointAt(corners[i]), toWorld)
    const overhang = sheet.bounds.distanceToPoint(size.set(found.x, found.y))
    if (!(Math.abs(found.z) < reach && overhang < WIDEST_RIM * reach)) return false
    byPoint.set(point, found)
    size.toArray(place, 2 * i)
  }
  const insides = new Map<number, Vector2>()
  for (const [point, found] of byPoint) {
    if (isBack && encloses(sheet.rings[0], found.x, found.y)) continue
    const inside = justInside(sheet.rings, found, inset)
    // The other face is moved only where it overhangs, as no shard would take that part with it.
    if (!isBack || inside.distanceTo(found) > OVERHANG * inset) insides.set(point, inside)
  }
  corners.forEach((corner, i) => insides.get(surface.corners[corner])?.toArray(place, 2 * i))
  places.set(patch, place)
  if (!isBack) return true
  const depth = [...byPoint.values()].reduce((sum, { z }) => sum + Math.abs(z), 0) / byPoint.size
  sheet.through ??= face.facing.clone().setLength(-depth).applyMatrix3(toMetres.clone().invert())
  return true
}
