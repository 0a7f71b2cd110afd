import { clamp, cos, length, sin, TURN } from '../arithmetic.js'
import type { Impact } from '../Impact.js'
import { limits } from '../limits.js'
import type { Ply } from '../Ply.js'
import { Random } from '../random.js'
import { inscribe } from './inscribe.js'
import type { Recipe } from './recipe.js'

const CORNERS = 9
/** A corner lies within this share of the radius from it. */
const RAGGEDNESS = 0.25
const GAPE = 0.6
/** The summed energy of nearby blows at which an interlayer tears. */
const TEARING_ENERGY = 3.4
/** A tear has this many long sides, of which the ends lie between these shares of its radius from the hit. */
const FLAPS = 5
const NEAREST_FLAP = 0.65
const FURTHEST_FLAP = 1.6
/** Each side is this many steps, which stray by this share of the radius. */
const FLAP_STEPS = 6
const FRAYING = 0.06
/** The tear itself, and the creases round it, over its size. */
const CREASES = [1, 1.18, 1.42]

/** Cuts a ragged ring round an impact, for a hole that its own cracks did not open. Returns the ring. */
export function cutHole(ply: Ply, impact: Impact, radius: number, seed: number): number[] {
  const random = new Random(seed)
  return cutRing(
    ply,
    impact,
    cornersRound(impact, CORNERS, radius * (1 - RAGGEDNESS), radius * (1 + RAGGEDNESS), random),
  )
}

/** Laminated glass holds until the blows on one spot add up. Returns the radius that the latest tears out, or 0. */
export function tearingRadius(
  impacts: readonly Impact[],
  { x, y, bruise, strength }: Impact,
  { energy }: Recipe,
): number {
  if (energy === 0) return 0
  let suffered = 0
  for (const other of impacts) {
    const nearness = other.bruise > 0 ? 1.3 - (0.55 * length(other.x - x, other.y - y)) / other.bruise : 0
    // A blast loads all of the interlayer at once. No other blow, however hard, counts for more than half.
    const most = other.kind === 'blast' ? Infinity : TEARING_ENERGY / 2
    suffered += clamp(nearness, 0, 1) * Math.min((other.strength * energy) / strength, most)
  }
  return suffered > TEARING_ENERGY ? bruise * Math.min(0.15 * suffered, 1) : 0
}

/** Tears an interlayer in a few long, frayed sides, and creases the flaps beyond them. Returns the tear. */
export function cutTear(ply: Ply, impact: Impact, radius: number, seed: number): number[] {
  const random = new Random(seed)
  const corners = cornersRound(impact, FLAPS, radius * NEAREST_FLAP, radius * FURTHEST_FLAP, random)
  const centre = [impact.x, impact.y]
  const [tear] = CREASES.map((scale) => {
    const ring: number[] = []
    for (let i = 0; i < corners.length; i += 2) {
      const next = (i + 2) % corners.length
      for (let step = 0; step < 2 * FLAP_STEPS; step++) {
        const [axis, share] = [step % 2, (step >> 1) / FLAP_STEPS]
        const along = corners[i + axis] + (corners[next + axis] - corners[i + axis]) * share - centre[axis]
        ring.push(centre[axis] + scale * (along + scale * radius * FRAYING * random.between(-1, 1)))
      }
    }
    return cutRing(ply, impact, ring)
  })
  return tear
}

function cornersRound({ x, y }: Impact, count: number, nearest: number, furthest: number, random: Random): number[] {
  const corners: number[] = []
  const start = random.between(0, TURN)
  for (let corner = 0; corner < count; corner++) {
    const angle = start + (TURN * (corner + random.between(0, 0.5))) / count
    const reach = random.between(nearest, furthest)
    corners.push(x + reach * cos(angle), y + reach * sin(angle))
  }
  return corners
}

function cutRing(ply: Ply, impact: Impact, corners: number[]): number[] {
  const ring = [...corners, corners[0], corners[1]]
  if (ply.graph.edgeCount < limits.segmentsWithHoles) inscribe(ply, 'ring', impact, ring, GAPE, GAPE)
  return ring
}
