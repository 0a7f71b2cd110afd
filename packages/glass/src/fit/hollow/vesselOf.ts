// Which bodies of a geometry are hollow glass.
import { type Matrix3, Matrix4, Vector3 } from 'three'
import { length } from '#fracture'
import { type Body, cornersOf, type Patch, type Surface, trianglesOf } from '../Surface.js'
import { leastCosineOf, wraps } from '../unroll.js'
import { standUp } from './axis.js'
import { Profile } from './Profile.js'
import { Vessel } from './Vessel.js'
import { HANDLE, TOUCHING } from './vesselGrip.js'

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
