// Torn laminated glass stays on its interlayer, and hangs from the rim of its hole.
import { type Matrix4, Quaternion, Vector3 } from 'three'
import { type Fracture, type HitResult, mix, Random, TURN } from '#fracture'
import { Anchor } from '../level/Anchor.js'
import { HANGING, SKID_SECONDS } from '../records/debrisLayouts.js'
import type { Leg } from './Legs.js'
import type { Launch, LoosePiece } from './LoosePiece.js'

/** A line on a pane, by a point of it and the unit vector from there away from the hole; and how far its flap bends, from 0 to 1. */
export interface Hinge {
  readonly x: number
  readonly y: number
  readonly outX: number
  readonly outY: number
  readonly bend: number
}

/** A hole has so many sides, of which this share keep a flap. */
const SIDES = 6
const KEPT = 0.7
/** In metres: the nearest and furthest that a hinge is from the hit, and the steps in which it is looked for. */
const NEAREST = 0.015
const FURTHEST = 0.45
const STEP = 0.005
/** A flap runs between these shares of the way from the hit to its hinge. */
const SPAN = [0.2, 1.05] as const
/** In radians: the least and most that a blow bends it, and what its weight adds to one at the bottom. */
const BENDS = [0.6, 1.2] as const
const SAG = 0.6
/** Its tip curls this share further. */
const CURL = 0.12

/** By a hit's result, so that the burst of its falling pieces and that of its flaps agree. */
const known = new WeakMap<HitResult, Map<number, Hinge>>()

export function isLaminated(fracture: Fracture): boolean {
  const { settings, damage } = fracture
  return settings.glass === 'laminated' && !damage.mosaic && !damage.outline.hollow
}

/** The faces of a hit that hang, each with its hinge. */
export function hingesFor(fracture: Fracture, result: HitResult): Map<number, Hinge> {
  const { impact, faces } = result
  const mayHang = isLaminated(fracture) && faces.length > 0 && impact.kind !== 'cut'
  if (!known.has(result)) known.set(result, mayHang ? hingesOf(fracture, result) : new Map<number, Hinge>())
  return known.get(result)!
}

function hingesOf(fracture: Fracture, { impact, faces }: HitResult): Map<number, Hinge> {
  const hinges = new Map<number, Hinge>()
  const random = new Random(mix(impact.index, Math.round(impact.x * 1e5)))
  const start = random.between(0, TURN)
  for (let side = 0; side < SIDES; side++) {
    const angle = start + (TURN * side) / SIDES
    const [outX, outY] = [Math.cos(angle), Math.sin(angle)]
    let reach = NEAREST
    while (reach < FURTHEST && !fracture.hasGlassAt(impact.x + reach * outX, impact.y + reach * outY)) reach += STEP
    const hinge = { x: impact.x + reach * outX, y: impact.y + reach * outY, outX, outY, bend: random.between(0, 1) }
    if (!random.chance(KEPT) || reach === NEAREST || reach >= FURTHEST) continue
    for (const face of faces) {
      const { x, y, area } = fracture.damage.shards.records[face]
      const along = (x - impact.x) * outX + (y - impact.y) * outY
      const aside = Math.abs((y - impact.y) * outX - (x - impact.x) * outY)
      const isWithin = along > SPAN[0] * reach && along < SPAN[1] * reach && aside < along * Math.tan(Math.PI / SIDES)
      if (isWithin && area < reach * reach) hinges.set(face, hinge)
    }
  }
  return hinges
}

/** The leg on which a piece swings out about its hinge and stays, and the world point that it hangs from. */
export function hang(
  piece: LoosePiece,
  hinge: Hinge,
  launch: Launch,
  meshToWorld: Matrix4,
  start: number,
): [Leg, Vector3] {
  const { frame, direction, gravity, impact } = launch
  const place = frame.toWorld(hinge.x, hinge.y, meshToWorld)
  const outward = new Vector3(hinge.outX, hinge.outY, 0).transformDirection(frame.at(hinge.x, hinge.y, meshToWorld))
  const onward = piece.normal.clone().multiplyScalar(Math.sign(direction.dot(piece.normal)) || -1)
  const position = frame.toWorld(piece.part.x, piece.part.y, meshToWorld)
  const arm = position.clone().sub(place)
  const tip = -arm.dot(outward) / Math.hypot(hinge.x - impact.x, hinge.y - impact.y)
  const angle =
    (BENDS[0] + (BENDS[1] - BENDS[0]) * hinge.bend - (SAG * outward.dot(gravity.up)) / 2 + SAG / 2) * (1 + CURL * tip)
  const axis = onward.cross(outward).normalize()
  const velocity = arm.clone().applyAxisAngle(axis, angle).sub(arm).divideScalar(SKID_SECONDS)
  const rest = {
    normal: gravity.up,
    anchor: Anchor.of(frame.mesh, frame.instance, meshToWorld),
    height: HANGING,
    room: Infinity,
  }
  return [{ start, position, velocity, rotation: new Quaternion(), spin: axis.multiplyScalar(angle), rest }, place]
}
