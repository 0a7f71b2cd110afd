import { type Matrix4, Vector3 } from 'three'
import { type Budget, type FrameBudget, LONGEST_FRAME, unlimited } from '../level/Budget.js'
import type { Level } from '../level/Level.js'
import { FADE, SPRAY_SECONDS } from '../records/debrisLayouts.js'
import { isShown, sceneOf } from '../scene/placement.js'
import type { BurstPlan } from './BurstPlan.js'
import { Flight } from './Flight.js'
import { newLeg } from './Legs.js'
import { type Launch, LONGEST_FLIGHT, LoosePiece } from './LoosePiece.js'
import type { Mould } from './Mould.js'
import { type Part, siteOf } from './parts.js'
import type { PieceGroup } from './PieceGroup.js'
import { sprayOf } from './spray.js'

/** Pieces are built this many seconds early, so that none is missing on the frame it leaves. */
const LOOK_AHEAD = 0.05
/** Shards stay within this many metres of their pane's edge, and of where it would be so many seconds later. */
const RANGE = 12
const COASTING = 2.5
/** For at most this many seconds, paths wait until it is known what is moving. */
const LONGEST_WAIT = 0.08
/** A piece has slid, tipped and come apart within this many seconds of coming down. */
const SETTLING = 3
/** A shard that lands faster than this many m/s breaks again. */
const BREAKING_SPEED = 3

/** What has happened to a piece. */
export type PieceNews =
  | { readonly type: 'detach'; readonly piece: LoosePiece }
  | { readonly type: 'land'; readonly piece: LoosePiece; readonly position: Vector3; readonly speed: number }

/** A shard, and the age at which it leaves. */
interface Departure {
  readonly face: number
  readonly time: number
}

/** A piece that has left, and how much of its path has been shown and heard. */
interface Loose {
  readonly flight: Flight
  /** The speed of a landing at which it comes apart. */
  readonly partsAbove: number
  leg: number
  hasLanded: boolean
  /** The age before which it needs no attention. */
  dueAt: number
}

/** The spray of one hit, and the pieces that it brought down, each built when its time comes, from where the pane is then. */
export class Burst {
  /** Whoever reads it empties it. */
  readonly news: PieceNews[] = []
  readonly #pieces: Loose[] = []
  readonly #launch: Launch
  readonly #mould: Mould
  /** Shards still to leave, the last first. */
  readonly #waiting: Departure[]
  /** The pieces that are not yet on their last leg. */
  #restless: Loose[] = []
  #hasClaimedGround = false
  #lastAge = 0
  #end = 0
  /** The ages at which its last piece lies still, and its first starts to fade. */
  #stillAt = SPRAY_SECONDS
  #fadesAt = Infinity

  /** @param groups That of its glass comes first. */
  constructor(
    private readonly plan: BurstPlan,
    readonly groups: readonly PieceGroup[],
  ) {
    const { source, damage, floor } = plan
    const { frame, network, result, direction, gravity } = source
    const { impact, faces } = result
    const motion = plan.hasPlayed ? plan.motionAtHit : source.motion
    const carriedAt = (point: Vector3) => motion.velocityAt(point, new Vector3())
    const pose = (plan.pose ??= frame.meshToWorld())
    this.#launch = { frame, fracture: network.fracture, impact, direction, carriedAt, gravity, floor }
    this.#mould = source.createMould()
    this.#waiting = faces.map((face) => ({ face, time: plan.departureOf(face) })).sort((a, b) => b.time - a.time)
    if (groups[0].paint.mosaic) {
      const places = [impact, ...faces.map((face) => damage.shards.records[face])]
      groups[0].stain(places.map((place) => siteOf(damage, place)))
    }
    this.#spray(pose)
  }

  /** The seconds that it has aged since it was last advanced. */
  get ageing(): number {
    return this.plan.age - this.#lastAge
  }

  /** The age at which its last piece has faded; Infinity while any is in the air. */
  get lifetime(): number {
    return this.#isInTheAir ? Infinity : this.#end
  }

  get isVisible(): boolean {
    const { age, wasHidden } = this.plan
    if (this.plan.isWaiting) return false
    if (wasHidden && !isShown(this.#launch.frame.mesh)) return false
    return (this.#pieces.length > 0 ? age >= 0 : age > 0) && age < this.lifetime
  }

  /** Whether any of its pieces has yet to meet the level. */
  get needsLevel(): boolean {
    return this.plan.source.settings.floor === null && this.#isInTheAir
  }

  /** Its age as its pieces show it. That stands still while they all lie still, so that nothing is sent to the GPU. */
  get shownAge(): number {
    const { age } = this.plan
    return !this.#isInTheAir && age > this.#stillAt && age < this.#fadesAt ? this.#stillAt : age
  }

  /**
   * Builds, while its hit waits, the pieces that leave at once. Returns whether the budget reached them all. A pane that is
   * moving would leave them behind, so its pieces are built only as they leave.
   */
  buildAhead(budget: Budget): boolean {
    if (this.plan.source.motion.isMoving) return true
    budget.units -= this.#release(0, budget.units)
    return !this.#isDue(0)
  }

  /** Builds every piece that has yet to leave, as its pane is about to be laid flat another way. */
  buildAll(): void {
    this.#release(this.plan.age, Infinity, Infinity)
  }

  /** Tells a level where its pieces may go, once. */
  claimGround(level: Level): void {
    if (this.#hasClaimedGround) return
    this.#hasClaimedGround = true
    const pose = this.plan.pose!
    const { frame, fracture, carriedAt, gravity } = this.#launch
    const { minX, minY, maxX, maxY } = fracture.bounds
    const middle = frame.toWorld((minX + maxX) / 2, (minY + maxY) / 2, pose)
    const radius = middle.distanceTo(frame.toWorld(minX, minY, pose))
    level.want(middle, gravity.up, radius + RANGE + COASTING * carriedAt(middle).length())
  }

  /** Builds the pieces that are due, and moves each to the leg that it is on. */
  advance(level: Level, shared: FrameBudget): void {
    const { age, source } = this.plan
    const isExact = !source.network.autoUpdate || this.ageing > LONGEST_FRAME
    if (age < this.#lastAge) this.#restless = this.#pieces.map((loose) => Object.assign(loose, { dueAt: -Infinity }))
    this.#lastAge = age
    if (this.#isDue(age)) shared.debt += this.#release(age, Infinity)
    if (this.#restless.length > 0) this.#fly(age, this.needsLevel ? level : null, isExact ? unlimited() : shared)
    this.groups.forEach(this.#carry)
  }

  readonly #carry = (group: PieceGroup) => {
    if (group.isCarried && this.isVisible) group.carry(sceneOf(this.#launch.frame.mesh))
  }

  get #isInTheAir(): boolean {
    return this.#waiting.length > 0 || this.#restless.length > 0
  }

  #isDue(age: number): boolean {
    return this.#waiting.length > 0 && this.#waiting.at(-1)!.time <= age + LOOK_AHEAD
  }

  #spray(pose: Matrix4): void {
    const { frame, fracture, impact, direction } = this.#launch
    const [glass] = this.groups
    const at = frame.at(impact.x, impact.y, pose)
    const leg = newLeg()
    const carried = this.plan.motionAtHit.velocityAt(
      leg.position.set(impact.x, impact.y, 0).applyMatrix4(at),
      new Vector3(),
    )
    const figure = sprayOf({ impact, frame: at, area: fracture.area, direction, carried, amount: glass.paint.spray })
    glass.add(impact, figure, direction, siteOf(this.plan.damage, impact), 0)
    glass.setLeg(impact, leg, SPRAY_SECONDS)
    if (figure.quadCount > 0) this.#end = SPRAY_SECONDS
  }

  /** Builds the pieces that are due at an age, until it has spent so many units. Returns those that it has. */
  #release(age: number, most: number, dueAt = age): number {
    let spent = 0
    const { hasPlayed, pose } = this.plan
    // Played again, they leave from where the pane was then.
    const [meshToWorld, posedAt] = hasPlayed ? [pose!, 0] : [this.#launch.frame.meshToWorld(), age]
    while (this.#isDue(dueAt) && spent < most) {
      const { face, time } = this.#waiting.pop()!
      const parts = this.#mould.partsOf(face, meshToWorld)
      for (const part of parts) this.#add(part, meshToWorld, time, time - posedAt)
      spent += parts.length * this.#mould.cost
    }
    return spent
  }

  /** @param lead The seconds for which the pane goes on from its pose before the piece leaves. */
  #add(part: Part, meshToWorld: Matrix4, time: number, lead: number): void {
    const piece = new LoosePiece(this.#launch, part, meshToWorld, lead)
    const figures = this.groups.map((_, look) => this.#mould.figureOf(piece, look))
    this.groups.forEach((group, look) => group.add(piece, figures[look], piece.normal, piece.site, time))
    const partsAbove = part.dice ? 0 : figures[0].apart ? BREAKING_SPEED : Infinity
    const loose = { flight: new Flight(piece, time), partsAbove, leg: -1, hasLanded: false, dueAt: -Infinity }
    const fadesAt = time + piece.flight + this.plan.source.settings.shardLifetime
    piece.onMove = (position, rotation) => {
      for (const group of this.groups) group.drive(piece, position, rotation, fadesAt)
      this.#end = Math.max(this.#end, fadesAt + FADE)
      this.#stillAt = Infinity
    }
    this.#pieces.push(loose)
    this.#restless.push(loose)
    this.news.push({ type: 'detach', piece })
  }

  /** A piece whose path the budget does not reach flies on along the leg that it is on. */
  #fly(now: number, level: Level | null, budget: Budget): void {
    const { gravity, floor } = this.#launch
    const around = { level, gravity, floor, now, budget }
    const waits = level !== null && !level.knowsSpeeds && now < LONGEST_WAIT
    this.#restless = this.#restless.filter((loose) => {
      if (now < loose.dueAt) return true
      const { flight } = loose
      if (flight.piece.isDriven) return false
      if (!waits && flight.knownUntil <= now) flight.extend(around)
      const leg = flight.legAt(now)
      if (leg !== loose.leg) this.#show(loose, leg)
      if (!loose.hasLanded && flight.landing && flight.landing.time <= now) {
        loose.hasLanded = true
        this.news.push({ type: 'land', piece: flight.piece, ...flight.landing })
      }
      loose.dueAt = Math.min(flight.knownUntil, flight.legs.startOf(leg + 1))
      if (loose.dueAt < Infinity) return true
      if (!flight.legs.endsAtRest) this.#noteEndlessFall(flight)
      return false
    })
  }

  #noteEndlessFall({ legs }: Flight): void {
    this.#end = Math.max(this.#end, legs.startOf(0) + LONGEST_FLIGHT + FADE)
    this.#stillAt = Infinity
  }

  #show(loose: Loose, number: number): void {
    const { legs, landing, piece } = loose.flight
    const leg = legs.read(number, newLeg())
    const { rest } = leg
    const fadesAt = rest ? leg.start + this.plan.source.settings.shardLifetime : legs.startOf(0) + LONGEST_FLIGHT
    if (rest) {
      this.#end = Math.max(this.#end, fadesAt + FADE)
      this.#stillAt = Math.max(this.#stillAt, leg.start + SETTLING)
      this.#fadesAt = Math.min(this.#fadesAt, fadesAt)
      leg.rest = { ...rest, normal: this.#launch.gravity.untilted(rest.normal) }
    }
    const partsAt = landing && landing.speed >= loose.partsAbove ? landing.time : undefined
    for (const group of this.groups) group.setLeg(piece, leg, fadesAt, partsAt)
    loose.leg = number
  }
}
