// How a piece comes to lie: whether it can stay where it has landed, and how it leans on what is there already.
import { Vector3 } from 'three'
import { mix, Random } from '#fracture'
import { unlimited } from '../base/Budget.js'
import type { Level } from '../level/Level.js'
import type { Contact } from '../level/Solid.js'
import { SKID_SECONDS } from '../records/debrisLayouts.js'
import type { Gravity } from './Gravity.js'
import type { Litter } from './Litter.js'
import type { LoosePiece } from './LoosePiece.js'

/** Where a piece is about to skid to rest. */
export interface Footing {
  readonly place: Vector3
  readonly normal: Vector3
  /** Its velocity along the surface, which may be changed in place. */
  readonly skid: Vector3
  /** Whether the surface has edges, as the floor of a scene with no level has not. */
  readonly isBounded: boolean
}

/** A piece wider than this many metres needs ground under its ends, which lie this share of its size from its middle. */
const WIDE = 0.06
const ENDS = 0.3
/** It tips over an edge that is within this share of its size from its middle, at this many m/s. */
const BALANCE = 0.14
const TIPPING = 0.7
/** Ground counts as under a point within this many metres. A shorter skid than this is left out. */
const FOOTING = 0.04
const LEAST_SKID = 0.015
/** In metres: the ground round a piece is felt this far out, until it is found all round. Crumbs stay within the first. */
const ROOMS = [0.2, 0.07]
const LEAST_ROOM = 0.025
/** In metres: glass lies no deeper than this, and the grit under a shard lifts one end by up to this. */
const DEEPEST = 0.05
const GRIT = 0.005
/** As a tangent. */
const STEEPEST = 0.35
/** Dice scatter over this many metres, and with the air between them, fill this many times their volume. */
const DICE_SPREAD = 0.07
const DICE_BULK = 3

const contact: Contact = { share: 1, normal: /* @__PURE__ */ new Vector3(), solid: null }

/** How far along a segment the level is met; null if it is not. */
export function probe(level: Level, from: Vector3, to: Vector3): number | null {
  level.cast(from, to, 0, 0, contact, unlimited())
  const share = contact.solid && contact.share
  contact.solid = null
  return share
}

/**
 * Whether a piece can skid to rest. It shortens a skid that would meet a wall, and where the piece would overhang, adds a
 * push over the edge.
 */
export function findsFooting(
  { size }: LoosePiece,
  { place, normal, skid, isBounded }: Footing,
  level: Level,
  gravity: Gravity,
): boolean {
  const hasGround = (above: Vector3) =>
    !isBounded || probe(level, above, above.clone().addScaledVector(normal, -FOOTING)) !== null
  const stop = place.clone().addScaledVector(skid, SKID_SECONDS)
  const wall = stop.distanceTo(place) < LEAST_SKID ? 0 : probe(level, place, stop)
  if (wall !== null) skid.multiplyScalar(wall / 2)
  else if (!hasGround(stop)) return false
  if (size < WIDE || !isBounded) return true

  stop.copy(place).addScaledVector(skid, SKID_SECONDS)
  const isLoose = (end: Vector3, share: number) => {
    const tip = stop.clone().addScaledVector(end, share * size)
    return !hasGround(tip) && probe(level, stop, tip) === null
  }
  const loose = waysAlong(normal, gravity).filter((end) => isLoose(end, ENDS))
  // One end may hang a little way over.
  if (loose.length === 0 || (loose.length === 1 && !isLoose(loose[0], BALANCE))) return true
  const overhang = loose.reduce((sum, end) => sum.add(end), new Vector3())
  skid.add((overhang.lengthSq() > 0.1 ? overhang : loose[0]).setLength(TIPPING))
  return false
}

/** About how many metres a surface goes on from a place, each way. */
export function roomAt(place: Vector3, normal: Vector3, level: Level, gravity: Gravity): number {
  const ways = waysAlong(normal, gravity)
  const [above, below] = [new Vector3(), new Vector3()]
  const hasGround = (way: Vector3, metres: number) => {
    above.copy(place).addScaledVector(way, metres).addScaledVector(normal, FOOTING)
    return probe(level, above, below.copy(above).addScaledVector(normal, -2 * FOOTING)) !== null
  }
  const room = ROOMS.find((metres) => ways.every((way) => hasGround(way, metres))) ?? LEAST_ROOM
  return room === ROOMS[0] ? Infinity : room
}

/** How a piece lies on the glass that is at a place of a surface. Heights are in metres above the surface. */
export function leanOf(piece: LoosePiece, place: Vector3, normal: Vector3, litter: Litter, gravity: Gravity) {
  const { size, thickness, part } = piece
  const under = litter.depthAt(place, gravity)
  if (part.dice) {
    const top = Math.min(under + (DICE_BULK * part.area * thickness) / DICE_SPREAD ** 2, DEEPEST)
    return { rise: under, top, width: DICE_SPREAD, facing: normal }
  }
  const random = new Random(mix(part.face, Math.round(part.area * 1e9)))
  const reach = ENDS * size
  const ways = waysAlong(normal, gravity)
  const depths = ways.map(
    (way) =>
      litter.depthAt(place.clone().addScaledVector(way, reach), gravity) +
      Math.min(GRIT, reach / 8) * random.between(0, 1) ** 2,
  )
  const rise = Math.min(Math.max(under, (depths[0] + depths[2]) / 2, (depths[1] + depths[3]) / 2), DEEPEST, size / 2)
  const slope = ways.reduce((sum, way, i) => sum.addScaledVector(way, depths[i] / (2 * reach)), new Vector3())
  return {
    rise,
    top: rise + thickness,
    width: size,
    facing: slope.clampLength(0, STEEPEST).negate().add(normal).normalize(),
  }
}

/** Four unit vectors along a surface, a quarter turn apart. */
function waysAlong(normal: Vector3, { tilt }: Gravity): Vector3[] {
  const way = new Vector3(1, 0, 0).applyQuaternion(tilt).projectOnPlane(normal).normalize()
  return [0, 1, 2, 3].map(() => way.cross(normal).clone())
}
