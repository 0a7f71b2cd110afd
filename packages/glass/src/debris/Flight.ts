import { Matrix4, Quaternion, Vector3 } from 'three'
import { mix, Random } from '#fracture'
import type { Anchor } from '../level/Anchor.js'
import { type Budget, COST } from '../base/Budget.js'
import type { Level } from '../level/Level.js'
import type { Contact } from '../level/Solid.js'
import { SKID_SECONDS } from '../records/debrisLayouts.js'
import { burstingSpeedOf } from './fragments.js'
import type { Gravity } from './Gravity.js'
import { type Leg, Legs, newLeg } from './Legs.js'
import type { Litter } from './Litter.js'
import { LONGEST_FLIGHT, type LoosePiece } from './LoosePiece.js'
import { findsFooting, leanOf, probe, roomAt } from './resting.js'

/** What the pieces of one burst fall through, at one step. */
export interface Surroundings {
  /** Null if they meet nothing but the floor. */
  readonly level: Level | null
  readonly gravity: Gravity
  readonly litter: Litter
  /** The height at which they land, unless the level stops them first. */
  readonly floor: number
  /** The burst's age. */
  readonly now: number
  readonly budget: Budget
}

/** A throw is followed in straight lines of this many seconds, which stray about a centimetre from it. */
const STRIDE = 0.1
/** A piece stays on a slope whose normal rises more than this: about 35°. */
const LEVEL_ENOUGH = 0.82
/** In m/s: it stays down after a slower bounce than this, and where it cannot stay, it leaves at least this fast. */
const LEAST_HOP = 0.35
/** The least share of its speed that it keeps off a wall. */
const WALL_BOUNCE = 0.2
/** The shares of its speed along a surface, and of its spin, that it keeps. */
const KEPT_ON_GROUND = 0.5
const KEPT_ON_WALL = 0.85
/** One that is wedged stops after this many legs. */
const MOST_LEGS = 40
/** It is heard to land at the first blow on the ground of this many m/s, or else when it stops. */
const HEARD = 1.2
/** Dice land on one another, and so go sideways with this share of their speed. */
const SPILL = 0.3
/** A shard lands on a corner, and does so with this share. */
const SKITTER = 0.14
/** It can lie on what stands out from it by no more than this many metres. */
const FLUSH = 0.01

/** The most radians that a piece turns for each metre that it is kicked. */
const KICKED_SPIN = 5

const from = /* @__PURE__ */ new Vector3()
const to = /* @__PURE__ */ new Vector3()
const turn = /* @__PURE__ */ new Quaternion()
/** The last leg of the flight that is being worked out. */
const latest = /* @__PURE__ */ newLeg()
const contact: Contact = { share: 1, normal: /* @__PURE__ */ new Vector3(), solid: null }

/** The path of one piece, worked out a little ahead of its time and kept, so that time can be set back. */
export class Flight {
  readonly legs = new Legs()
  /** When and where it is heard to land, and how hard. */
  landing: { readonly time: number; readonly position: Vector3; readonly speed: number } | null = null
  /** How far its path is known. Infinity once all of it is. */
  knownUntil = 0
  /** When it bursts into fragments. */
  burstsAt = Infinity
  /** Once its last leg is a rest: the place on the surface, the height of its top above that, and the width that it covers. */
  bed: { readonly place: Vector3; readonly top: number; readonly width: number } | null = null
  /** The number of the leg on which it was last thrown. */
  #thrownOn = 0
  /** A point that it is known to be on the same side of the level as, until that has been checked. */
  #origin: Vector3 | null = null

  constructor(
    readonly piece: LoosePiece,
    first: Leg,
    origin: Vector3 | null,
  ) {
    this.throw(first)
    this.#origin = origin
  }

  /** When it was last thrown. */
  get thrownAt(): number {
    return this.legs.startOf(this.#thrownOn)
  }

  /** Sets it going along a leg. */
  throw(leg: Leg): void {
    this.#thrownOn = this.legs.length
    this.legs.add(leg)
    this.knownUntil = leg.start
    this.bed = null
  }

  /** Says that its first leg is a rest, on which it hangs from a point and covers no ground. */
  hangFrom(place: Vector3): void {
    this.bed = { place, top: 0, width: 0 }
    this.knownUntil = Infinity
  }

  /** Throws it from where it lies. */
  kick(start: number, velocity: Vector3): void {
    const leg = this.legs.read(this.legs.length - 1, newLeg())
    const { anchor } = leg.rest!
    leg.position.addScaledVector(leg.velocity, SKID_SECONDS)
    leg.rotation.premultiply(turnBy(leg.spin, 1))
    if (anchor?.hasMoved) {
      leg.position.applyMatrix4(anchor.carry)
      leg.rotation.premultiply(turn.setFromRotationMatrix(new Matrix4().extractRotation(anchor.carry)))
    }
    const spin = leg
      .rest!.normal.clone()
      .cross(velocity)
      .divideScalar(this.piece.size)
      .clampLength(0, KICKED_SPIN * velocity.length())
    this.throw({ ...leg, start, velocity, spin, rest: null })
  }

  /** The number of the leg that it is on at a time. */
  legAt(time: number): number {
    let leg = this.legs.length - 1
    while (leg > 0 && this.legs.startOf(leg) > time) leg--
    return leg
  }

  /** Works out its path to just beyond now, or until the budget runs out. */
  extend(around: Surroundings): void {
    if (this.#origin && around.level) this.#freeFromLevel(this.#origin, around.level)
    this.#origin = null
    while (this.knownUntil <= around.now && around.budget.units > 0) if (!this.#stride(around)) break
    contact.solid = null
  }

  /** The foot of a bottle may be sunk in its shelf, and a fragment may have been placed beyond a wall. */
  #freeFromLevel(origin: Vector3, level: Level): void {
    const leg = this.legs.read(0, newLeg())
    const beyond = leg.position.clone().sub(origin).setLength(this.piece.lift).add(leg.position)
    const share = probe(level, origin, beyond)
    if (share === null) return
    leg.position.lerpVectors(origin, beyond, Math.max(share - (2 * this.piece.lift) / origin.distanceTo(beyond), 0))
    this.throw(leg)
  }

  #stride(around: Surroundings): boolean {
    const { level, gravity, floor, now, budget } = around
    const leg = this.legs.read(this.legs.length - 1, latest)
    const start = this.knownUntil
    const end = start + STRIDE
    positionOn(leg, gravity, start, from)
    positionOn(leg, gravity, end, to)
    if (level && !level.cast(from, to, start - now, end - now, contact, budget)) return false
    // With no level, the contact is another flight's.
    const solid = level && contact.solid
    const { share } = contact
    const lift = this.piece.lift
    if (solid) {
      const time = start + share * STRIDE
      const point = new Vector3().lerpVectors(from, to, share)
      const drift = solid.motion.velocityAt(point, new Vector3())
      const approach = to.sub(from).addScaledVector(drift, -STRIDE)
      const normal = contact.normal.clone().multiplyScalar(approach.dot(contact.normal) > 0 ? -1 : 1)
      this.#bounce(time, point, normal, drift, solid.anchor, around)
      return true
    }
    if (gravity.heightOf(from) >= floor - lift && gravity.heightOf(to) < floor + lift) {
      const time =
        leg.start + Math.min(gravity.secondsToFall(leg.position, leg.velocity, floor + lift), end - leg.start)
      const point = gravity.lift(positionOn(leg, gravity, time, new Vector3()), floor)
      this.#bounce(time, point, gravity.up, new Vector3(), null, around)
      return true
    }
    this.knownUntil = end - this.thrownAt < LONGEST_FLIGHT ? end : Infinity
    return true
  }

  /** @param drift The velocity of the surface. */
  #bounce(time: number, point: Vector3, normal: Vector3, drift: Vector3, anchor: Anchor | null, around: Surroundings) {
    around.budget.units -= COST.bounce
    const { piece, legs } = this
    const { up, strength } = around.gravity
    const leg = latest
    const seconds = time - leg.start
    const along = leg.velocity
      .clone()
      .addScaledVector(up, -strength * seconds)
      .sub(drift)
    const speed = Math.max(-along.dot(normal), 0)
    const isGround = normal.dot(up) > LEVEL_ENOUGH
    const kept = isGround ? KEPT_ON_GROUND : KEPT_ON_WALL
    const rebound = speed * (isGround ? piece.bounce : Math.max(piece.bounce, WALL_BOUNCE))
    along.projectOnPlane(normal).multiplyScalar(kept)
    const position = point.clone().addScaledVector(normal, piece.lift)
    const rotation = turnBy(leg.spin, seconds).clone().multiply(leg.rotation)

    const isWedged = legs.length - this.#thrownOn >= MOST_LEGS
    // Where it lies as the surface stands now.
    const lying = position.clone().addScaledVector(drift, around.now - time)
    const { level, gravity, litter } = around
    const footing = { place: lying, normal, skid: along, isBounded: anchor !== null }
    const bursts = isGround && !this.landing && speed >= burstingSpeedOf(piece)
    const spill = isGround && speed > HEARD ? (piece.part.dice ? SPILL : SKITTER) * speed : 0
    const isSlow = isGround && rebound < LEAST_HOP && spill === 0
    const stays = isWedged || bursts || (isSlow && (!level || findsFooting(piece, footing, level, gravity)))
    if (!this.landing && (stays || (isGround && speed > HEARD))) this.landing = { time, position: point, speed }
    if (stays) {
      if (bursts) this.burstsAt = time
      if (isWedged || bursts) along.set(0, 0, 0)
      const place = lying.clone().addScaledVector(along, SKID_SECONDS).addScaledVector(normal, -piece.lift)
      const { rise, top, width, facing } = leanOf(piece, place, normal, litter, gravity)
      const spin = tippingOf(piece, rotation, facing)
      const room = level && anchor && !piece.part.dice ? roomAt(place, normal, level, gravity) : Infinity
      const rest = { normal, anchor, height: piece.lift + rise, room }
      legs.add({ start: time, position: lying.addScaledVector(normal, rise), velocity: along, rotation, spin, rest })
      this.bed = { place, top, width }
      this.knownUntil = Infinity
      return
    }
    // It lands on a corner, and so is thrown to one side.
    const aside = leg.spin
      .clone()
      .cross(normal)
      .setLength(rebound / 2 + spill * new Random(mix(legs.length, Math.round(time * 1e6))).between(0.3, 1.7))
    const velocity = along.add(aside).addScaledVector(normal, Math.max(rebound, LEAST_HOP)).add(drift)
    legs.add({ start: time, position, velocity, rotation, spin: leg.spin.clone().multiplyScalar(kept), rest: null })
    this.knownUntil = time
  }
}

function positionOn({ start, position, velocity }: Leg, gravity: Gravity, time: number, target: Vector3): Vector3 {
  const seconds = time - start
  target.copy(position).addScaledVector(velocity, seconds)
  return target.addScaledVector(gravity.up, (-gravity.strength * seconds * seconds) / 2)
}

const turnBy = (spin: Vector3, seconds: number) =>
  turn.setFromAxisAngle(from.copy(spin).normalize(), spin.length() * seconds)

/** The turn that lays a piece on a surface: with its hollow side or its knob up, or else the short way round. */
function tippingOf({ normal, part, relief }: LoosePiece, rotation: Quaternion, surface: Vector3): Vector3 {
  const face = normal.clone().applyQuaternion(rotation)
  const upperSide = Math.abs(relief) > FLUSH ? relief : face.dot(surface)
  if (!part.curved && upperSide < 0) face.negate()
  const angle = face.angleTo(surface)
  return face.cross(surface).setLength(angle)
}
