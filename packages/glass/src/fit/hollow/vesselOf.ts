// Which bodies of a geometry are hollow glass, and what goes with them.
import { Box3, type Matrix3, Matrix4, Vector3 } from 'three'
import { length } from '#fracture'
import { type Body, cornersOf, type Patch, type Surface, trianglesOf } from '../Surface.js'
import { leastCosineOf, wraps } from '../unroll.js'
import { standUp } from './axis.js'
import { Profile } from './Profile.js'
import { Vessel } from './Vessel.js'

/** A body is hollow if a patch of this share of it wraps round. */
const WRAPPED = 0.12
/** A lid's knob faces back from the rest of it, by a cosine under this. If that is round, it is hollow too. */
const UNDERCUT = -0.1
/** A faceted body is panes if this many sides make up this share of it, or one more where they meet squarely. */
const MOST_SIDES = 5
const MAIN_SIDES = 0.85
const SQUARE = 0.02
/** A side is curved if its mean normal is shorter than this. Together such sides enclose something if theirs is shorter than the next. */
const CURVED = 0.95
const ENCLOSING = 0.35
/** Otherwise it is hollow if it goes this share of the way round, is this round, and is at least this tall for its radius. */
const LEAST_WRAP = 0.9
const LEAST_ROUNDNESS = 0.66
const LEAST_HEIGHT = 0.3
/** A label or a cork lies within this share of the widest radius from the glass, and may stand this share of its height beyond it. */
const TOUCHING = 0.2
const PROTRUSION = 0.85
/** A handle reaches up to this many of those radii from the axis, and is joined within this share of one. */
const HANDLE = 2.2
const JOINED = 0.05
/** Its joints are this share of the height apart. */
const HANDLE_SPAN = 0.15
/** A label has this share of its corners at the glass. A cork has its middle within this share of that radius from the axis. */
const HUGGING = 0.9
const COAXIAL = 0.25
/** A band is at most this many times as tall as the larger part that it joins. */
const LONGEST_BAND = 2

/** @param toMetres As the surface was given. */
export function vesselOf(surface: Surface, body: Body, toMetres: Matrix3): Vessel | null {
  const sides = sidesOf(surface, body)
  const isWrapped = body.patches.some((patch) => patch.area > WRAPPED * body.area && wraps(surface, patch))
  const isKnobbed = body.patches.some(
    (patch) => patch.area > WRAPPED * body.area && leastCosineOf(surface, patch) < UNDERCUT,
  )
  if (!isWrapped && !isKnobbed && !isBanded(sides) && areFew(sides)) return null
  const triangles = trianglesOf(body)
  const toVessel = standUp(surface, triangles)
  const profile = new Profile(surface.cornersBy(toVessel, triangles))
  const { wrap, roundness, low, high, widest } = profile
  const isRound = wrap > LEAST_WRAP && roundness > LEAST_ROUNDNESS && high - low > LEAST_HEIGHT * widest
  if (!(profile.length > 0) || !(isWrapped || isRound)) return null

  const fromGeometry = new Matrix4().setFromMatrix3(toMetres)
  const largest = triangles.reduce((a, b) => (surface.areas[b] > surface.areas[a] ? b : a))
  const anchor = {
    vertices: Array.from(cornersOf([largest]), (corner) => surface.vertices[corner]),
    corners: surface.cornersBy(fromGeometry.clone().invert(), [largest]),
  }
  const leastVertex = cornersOf(triangles).reduce(
    (least, corner) => Math.min(least, surface.vertices[corner]),
    Infinity,
  )
  return new Vessel(profile, fromGeometry.premultiply(toVessel), leastVertex, anchor)
}

/** Whether a point of its own space could be on something that belongs to hollow glass. */
export function isNear({ profile: { low, high, widest } }: Vessel, { x, y, z }: Vector3): boolean {
  return Math.abs(y - (low + high) / 2) < (0.5 + PROTRUSION) * (high - low) && length(x, z) < HANDLE * widest
}

/** Whether something belongs to it, from its corners in the same space. */
export function clingsTo(vessel: Vessel, corners: readonly Vector3[]): boolean {
  const { profile } = vessel
  const { low, high, widest } = profile
  if (!corners.every((corner) => isNear(vessel, corner))) return false
  let [near, outside, gap, lowest, highest] = [0, 0, Infinity, Infinity, -Infinity]
  for (const { x, y, z } of corners) {
    lowest = Math.min(lowest, y)
    highest = Math.max(highest, y)
    const radius = length(x, z)
    const distance = profile.distanceTo(radius, y)
    gap = Math.min(gap, distance)
    if (radius > (1 + TOUCHING) * widest) outside++
    else if (y < low || y > high || distance < TOUCHING * widest) near++
  }
  // What is wholly under a wide end is what it stands on. What is over its mouth rests on it, as a slice of lemon does.
  if (highest < low + 1e-3 * widest && !profile.bottom.isNarrow) return false
  if (lowest > high && outside < corners.length) return true
  return 2 * (near + outside) >= corners.length && (outside === 0 || gap < JOINED * widest)
}

/**
 * Whether something that clings to it only leans there, as a leaf does on a vase.
 * @param isPartOfMore Whether its mesh has other parts, which are away from the glass.
 */
export function leansOn({ profile }: Vessel, corners: readonly Vector3[], isPartOfMore: boolean): boolean {
  const { low, high, widest } = profile
  const gaps = corners.map(({ x, y, z }) => profile.distanceTo(length(x, z), y))
  const middle = new Box3().setFromPoints([...corners]).getCenter(new Vector3())
  const offAxis = length(middle.x, middle.z)
  const hugs = gaps.filter((gap) => gap < TOUCHING * widest).length >= HUGGING * gaps.length
  if (hugs || offAxis < COAXIAL * widest) return false
  const joints = new Box3().setFromPoints(corners.filter((_, i) => gaps[i] < JOINED * widest))
  const isHandle = joints.max.y - joints.min.y > HANDLE_SPAN * (high - low) && middle.y < high
  return (
    !isHandle && (isPartOfMore || offAxis > profile.at(profile.alongAt(offAxis, middle.y)).radius + TOUCHING * widest)
  )
}

/** Whether a body is more of the same glass, beyond a band that is drawn with another material. */
export function continues({ profile }: Vessel, toVessel: Matrix4, surface: Surface, body: Body): boolean {
  const { x, y, z } = surface.middleOf(body.patches[0].triangles[0]).applyMatrix4(toVessel)
  const height = profile.high - profile.low
  const farthest = LONGEST_BAND * Math.max(height, profile.widest)
  if (length(x, z) > HANDLE * profile.widest || Math.max(y - profile.high, profile.low - y) > farthest + height)
    return false
  const other = new Profile(surface.cornersBy(toVessel, trianglesOf(body)))
  const [lower, upper] = other.low > profile.low ? [profile, other] : [other, profile]
  // A closed end has no radius.
  const [mouth, foot] = [lower.at(lower.length).radius, upper.at(0).radius]
  const gap = upper.low - lower.high
  return other.wrap > LEAST_WRAP && gap >= 0 && gap < farthest && Math.abs(mouth - foot) < TOUCHING * mouth
}

const areaOf = (patches: readonly Patch[]) => patches.reduce((sum, { area }) => sum + area, 0)

/** The patches of its outside. A wall may have two faces, and may be wound either way. */
function sidesOf(surface: Surface, { patches, area }: Body): readonly Patch[] {
  if (patches.length === 1) return patches
  const centre = new Vector3()
  const fluxes = patches.map(({ triangles }) => {
    let flux = 0
    for (const triangle of triangles) {
      const moment = surface.middleOf(triangle).multiplyScalar(surface.areas[triangle])
      centre.addScaledVector(moment, 1 / area)
      flux += moment.dot(surface.normalOf(triangle))
    }
    return flux
  })
  const [outer, inner] = [1, -1].map((sign) =>
    patches.filter(({ facing }, i) => sign * (fluxes[i] - facing.dot(centre)) > 0),
  )
  return areaOf(outer) >= areaOf(inner) ? outer : inner
}

/** Whether curved sides, each of which could be laid flat, together enclose it, as the bands of a stepped vase do. */
function isBanded(sides: readonly Patch[]): boolean {
  const curved = sides.filter(({ facing, area }) => facing.length() < CURVED * area)
  const facing = curved.reduce((sum, { facing }) => sum.add(facing), new Vector3())
  return curved.length > 1 && 2 * areaOf(curved) > areaOf(sides) && facing.length() < ENCLOSING * areaOf(curved)
}

function areFew(sides: readonly Patch[]): boolean {
  if (sides.length < MOST_SIDES) return true
  if (areaOf(sides.slice(0, MOST_SIDES)) >= MAIN_SIDES * areaOf(sides) && sides.length < 3 * MOST_SIDES)
    return !isRing(sides)
  const main = sides.slice(0, MOST_SIDES + 1)
  return areaOf(main) >= MAIN_SIDES * areaOf(sides) && !isRing(main)
}

/** Whether some sides face at least five ways that are not square to one another, as those of a prism do. */
function isRing(sides: readonly Patch[]): boolean {
  const normals = sides.slice(0, MOST_SIDES + 1).map(({ facing }) => facing.clone().normalize())
  const isAskew = (a: Vector3) => normals.some((b) => Math.abs(a.dot(b)) * (1 - Math.abs(a.dot(b))) > SQUARE)
  return normals.filter(isAskew).length >= MOST_SIDES
}
