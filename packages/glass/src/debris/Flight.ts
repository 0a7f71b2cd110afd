import { Quaternion, Vector3 } from 'three'
import type { Anchor } from '../level/Anchor.js'
import type { Budget } from '../level/Budget.js'
import type { Level } from '../level/Level.js'
import type { Contact } from '../level/Solid.js'
import { SKID_SECONDS } from '../records/debrisLayouts.js'
import type { Gravity } from './Gravity.js'
import { type Leg, Legs, newLeg } from './Legs.js'
import { LONGEST_FLIGHT, type LoosePiece } from './LoosePiece.js'

/** What the pieces of one burst fall through, at one step. */
export interface Surroundings {
  /** Null if they meet nothing but the floor. */
  readonly level: Level | null
  readonly gravity: Gravity
  /** The height at which they land if nothing is under them. */
  readonly floor: number
  /** The burst's age. */
  readonly now: number
  readonly budget: Budget
}

/** A throw is followed in straight lines of this many seconds, which stray about a centimetre from it. */
const STRIDE = 0.1
/** The metres below the floor within which a basement is looked for. */
const DEEPEST = 60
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
/** A piece wider than this many metres needs ground under its ends, which lie this share of its size from its middle. */
const WIDE = 0.08
const ENDS = 0.3
/** Ground counts as under a point within this many metres. A shorter skid than this is left out. */
const FOOTING = 0.04
const LEAST_SKID = 0.015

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
  knownUntil: number

  constructor(
    readonly piece: LoosePiece,
    start: number,
  ) {
    const { position, velocity, spin } = piece
    this.legs.add({ start, position, velocity, spin, rotation: turn.identity(), rest: null })
    this.knownUntil = start
  }

  /** The number of the leg that it is on at a time. */
  legAt(time: number): number {
    let leg = this.legs.length - 1
    while (leg > 0 && this.legs.startOf(leg) > time) leg--
    return leg
  }

  /** Works out its path to just beyond now, or until the budget runs out. */
  extend(around: Surroundings): void {
    while (this.knownUntil <= around.now && around.budget.units > 0) if (!this.#stride(around)) break
    contact.solid = null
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
      gravity.lift(from.copy(point), floor + lift)
      gravity.lift(to.copy(point), floor - DEEPEST)
      if (level && !level.cast(from, to, 0, 0, contact, budget)) return false
      if (!level || !contact.solid) {
        this.#bounce(time, point, gravity.up, new Vector3(), null, around)
        return true
      }
    }
    this.knownUntil = end - this.legs.startOf(0) < LONGEST_FLIGHT ? end : Infinity
    return true
  }

  /** @param drift The velocity of the surface. */
  #bounce(time: number, point: Vector3, normal: Vector3, drift: Vector3, anchor: Anchor | null, around: Surroundings) {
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

    const isWedged = legs.length >= MOST_LEGS
    // Where it lies as the surface stands now.
    const lying = position.clone().addScaledVector(drift, around.now - time)
    const stays =
      isWedged || (isGround && rebound < LEAST_HOP && this.#findsFooting(lying, normal, along, anchor, around))
    if (!this.landing && (stays || (isGround && speed > HEARD))) this.landing = { time, position: point, speed }
    if (stays) {
      const spin = tippingOf(piece.normal.clone().applyQuaternion(rotation), normal, !piece.part.curved)
      if (isWedged) along.set(0, 0, 0)
      legs.add({ start: time, position: lying, velocity: along, rotation, spin, rest: { normal, anchor } })
      this.knownUntil = Infinity
      return
    }
    // It lands on a corner, and so is thrown to one side.
    const aside = leg.spin
      .clone()
      .cross(normal)
      .setLength(rebound / 2)
    const velocity = along.add(aside).addScaledVector(normal, Math.max(rebound, LEAST_HOP)).add(drift)
    legs.add({ start: time, position, velocity, rotation, spin: leg.spin.clone().multiplyScalar(kept), rest: null })
    this.knownUntil = time
  }

  /**
   * Whether it can skid to rest from a place. It shortens a skid that would meet a wall, and where the piece would
   * overhang, adds a push over the edge.
   */
  #findsFooting(
    place: Vector3,
    normal: Vector3,
    skid: Vector3,
    anchor: Anchor | null,
    { level, gravity }: Surroundings,
  ): boolean {
    if (!level) return true
    const { size } = this.piece
    const probe = (start: Vector3, end: Vector3) => {
      level.cast(start, end, 0, 0, contact, { units: Infinity })
      return contact.solid !== null
    }
    const hasGround = (above: Vector3) => !anchor || probe(above, above.clone().addScaledVector(normal, -FOOTING))
    const stop = place.clone().addScaledVector(skid, SKID_SECONDS)
    if (stop.distanceTo(place) < LEAST_SKID) skid.set(0, 0, 0)
    else if (probe(place, stop)) skid.multiplyScalar(contact.share / 2)
    else if (!hasGround(stop)) return false
    if (size < WIDE || !anchor) return true

    stop.copy(place).addScaledVector(skid, SKID_SECONDS)
    const end = new Vector3(1, 0, 0)
      .applyQuaternion(gravity.tilt)
      .projectOnPlane(normal)
      .setLength(ENDS * size)
    const overhang = new Vector3()
    let loose = 0
    for (let side = 0; side < 4; side++, end.cross(normal)) {
      const tip = stop.clone().add(end)
      if (hasGround(tip) || probe(stop, tip)) continue
      overhang.add(end)
      loose++
    }
    // One end may hang over.
    if (loose < 2) return true
    skid.add((overhang.lengthSq() > 0 ? overhang : end).setLength(2 * LEAST_HOP))
    return false
  }
}

function positionOn({ start, position, velocity }: Leg, gravity: Gravity, time: number, target: Vector3): Vector3 {
  const seconds = time - start
  target.copy(position).addScaledVector(velocity, seconds)
  return target.addScaledVector(gravity.up, (-gravity.strength * seconds * seconds) / 2)
}

const turnBy = (spin: Vector3, seconds: number) =>
  turn.setFromAxisAngle(from.copy(spin).normalize(), spin.length() * seconds)

/** The turn that lays a piece on a surface: a flat one the short way round, and a curved one with its hollow side up. */
function tippingOf(face: Vector3, surface: Vector3, isFlat: boolean): Vector3 {
  if (isFlat && face.dot(surface) < 0) face.negate()
  const angle = face.angleTo(surface)
  return face.cross(surface).setLength(angle)
}
