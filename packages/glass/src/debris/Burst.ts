import { Box3, type Matrix4, Quaternion, Vector3, type Vector3Like } from 'three'
import { HollowFrame, middleOf } from '../frames/HollowFrame.js'
import { type Budget, type FrameBudget, LONGEST_FRAME, unlimited } from '../base/Budget.js'
import type { Level } from '../level/Level.js'
import { FADE, SPRAY_SECONDS } from '../records/debrisLayouts.js'
import { isShown } from '../scene/placement.js'
import type { BurstPlan } from './BurstPlan.js'
import { hang, hingesFor } from './flaps.js'
import { Flight, type Surroundings } from './Flight.js'
import { fragmentsOf } from './fragments.js'
import { type Leg, newLeg } from './Legs.js'
import type { Litter, Lying } from './Litter.js'
import { type Launch, LONGEST_FLIGHT, LoosePiece } from './LoosePiece.js'
import type { Mould } from './Mould.js'
import { isLasting } from './options.js'
import { siteOf } from './parts.js'
import type { PieceGroup } from './PieceGroup.js'
import { addCrumbs } from './quads.js'
import { sprayOf } from './spray.js'

/** Pieces are built this many seconds early, so that none is missing on the frame it leaves. */
const LOOK_AHEAD = 0.05
/** For at most this many seconds, paths wait until it is known what is moving. */
const LONGEST_WAIT = 0.08
/** A piece has slid, tipped and come apart within this many seconds of coming down. */
const SETTLING = 1
/** One that an engine moves lies still once it has kept within so many metres for so many seconds. */
const STAYING = 0.03
const STAY = 0.2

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
  leg: number
  hasLanded: boolean
  /** The age before which it needs no attention. */
  dueAt: number
  /** Once it is down. One that has burst leaves only crumbs. */
  lying: Lying | null
  hasBurst: boolean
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
  /** The height at which its pieces land, once it is known whether they have a level to land on. */
  #floor: number | null = null
  #bounds: Box3 | null = null
  #lastAge = 0
  #end = 0
  /** The ages at which its last piece lies still, and its first starts to fade. */
  #stillAt = SPRAY_SECONDS
  #fadesAt = Infinity

  /** @param groups That of its glass comes first. */
  constructor(
    private readonly plan: BurstPlan,
    readonly groups: readonly PieceGroup[],
    private readonly litter: Litter,
    /** Is called when a piece that lay still is thrown. */
    private readonly onKick: () => void,
  ) {
    const { source, damage, floor } = plan
    const { frame, network, result, direction, gravity } = source
    const { impact, faces } = result
    const motion = plan.hasPlayed ? plan.motionAtHit : source.motion
    const carriedAt = (point: Vector3) => motion.velocityAt(point, new Vector3())
    const pose = (plan.pose ??= frame.meshToWorld())
    this.#launch = { frame, fracture: network.fracture, impact, direction, carriedAt, gravity, floor }
    this.#mould = source.createMould()
    const hanging = hingesFor(network.fracture, result)
    const own = faces.filter((face) => hanging.has(face) === Boolean(source.hinges))
    this.#waiting = own.map((face) => ({ face, time: plan.departureOf(face) })).sort((a, b) => b.time - a.time)
    if (groups[0].paint.mosaic) {
      const places = [impact, ...faces.map((face) => damage.shards.records[face])]
      groups[0].stain(places.map((place) => siteOf(damage, place)))
    }
    if (!source.hinges) this.#spray(pose)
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

  /** The seconds for which it will need no attention, as its pieces all lie still. */
  get idleSeconds(): number {
    const { age, wasHidden } = this.plan
    return this.#isInTheAir || wasHidden || age <= this.#stillAt
      ? 0
      : Math.max(Math.min(this.#fadesAt, this.#end) - age, 0)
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

  /** Tells a level where its pieces start from. */
  claimGround(level: Level): void {
    level.want(this.#paneBounds().getCenter(new Vector3()), this.#launch.gravity.up)
  }

  /** Takes its pieces off the ground. */
  leave(): void {
    for (const { lying } of this.#pieces) if (lying) this.litter.remove(lying)
  }

  /** Builds the pieces that are due, and moves each to the leg that it is on. */
  advance(level: Level, shared: FrameBudget): void {
    const { age, source } = this.plan
    const isExact = !source.network.autoUpdate || this.ageing > LONGEST_FRAME
    if (age < this.#lastAge) this.#restless = this.#pieces.map((loose) => Object.assign(loose, { dueAt: -Infinity }))
    this.#lastAge = age
    if (this.#isDue(age)) shared.debt += this.#release(age, Infinity)
    if (this.#restless.length > 0) this.#fly(age, this.needsLevel ? level : null, isExact ? unlimited() : shared)
    this.plan.restsAt = isLasting(source.settings) && !this.#isInTheAir ? this.#stillAt : Infinity
  }

  #paneBounds(): Box3 {
    if (this.#bounds) return this.#bounds
    const { frame, fracture } = this.#launch
    const { minX, minY, maxX, maxY } = fracture.bounds
    const corners = [minX, maxX].flatMap((x) => [minY, maxY].map((y) => frame.toWorld(x, y, this.plan.pose!)))
    return (this.#bounds = new Box3().setFromPoints(corners))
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
    const { isSmash } = this.plan.source.result
    const figure = sprayOf({
      isSmash,
      impact,
      frame: at,
      area: fracture.area,
      direction,
      carried,
      amount: glass.paint.spray,
    })
    glass.add(impact, figure, { normal: direction, site: siteOf(this.plan.damage, impact), size: 0 }, 0)
    glass.setLeg(impact, leg, SPRAY_SECONDS)
    if (figure.quadCount > 0) this.#end = SPRAY_SECONDS
  }

  /** Builds the pieces that are due at an age, until it has spent so many units. Returns those that it has. */
  #release(age: number, most: number, dueAt = age): number {
    let spent = 0
    const { hasPlayed, pose } = this.plan
    // Played again, they leave from where the pane was then.
    const [meshToWorld, posedAt] = hasPlayed ? [pose!, 0] : [this.#launch.frame.meshToWorld(), age]
    const { frame } = this.#launch
    const origin = frame instanceof HollowFrame && this.#isDue(dueAt) ? middleOf({ frame }, meshToWorld) : null
    while (this.#isDue(dueAt) && spent < most) {
      const { face, time } = this.#waiting.pop()!
      const parts = this.#mould.partsOf(face, meshToWorld)
      for (const part of parts) {
        const piece = new LoosePiece(this.#launch, part, meshToWorld, time - posedAt)
        const hinge = this.plan.source.hinges?.get(face)
        if (hinge && this.#launch.fracture.hasGlassAt(hinge.x, hinge.y)) {
          piece.isHanging = true
          const [leg, place] = hang(piece, hinge, this.#launch, meshToWorld, time)
          this.#add(piece, leg, null).hangFrom(place)
          continue
        }
        const { position, velocity, spin } = piece
        this.#add(piece, { start: time, position, velocity, spin, rotation: new Quaternion(), rest: null }, origin)
        this.news.push({ type: 'detach', piece })
      }
      spent += parts.length * this.#mould.cost
      if (this.#waiting.length === 0) this.#mould.finish?.()
    }
    return spent
  }

  /** @param origin A point that it must start on the same side of the level as. */
  #add(piece: LoosePiece, first: Leg, origin: Vector3 | null): Flight {
    this.groups.forEach((group, look) => {
      const figure = this.#mould.figureOf(piece, look)
      if (look === 0 && !piece.isHanging) addCrumbs(figure, piece, group.paint.spray)
      group.add(piece, figure, piece, first.start)
    })
    const flight = new Flight(piece, first, origin)
    const loose: Loose = {
      flight,
      leg: -1,
      hasLanded: piece.part.outline !== undefined,
      dueAt: -Infinity,
      lying: null,
      hasBurst: false,
    }
    const fadesAt = first.start + piece.flight + this.plan.source.settings.shardLifetime
    piece.onMove = (position, rotation) => {
      for (const group of this.groups) group.drive(piece, position, rotation, fadesAt)
      this.#end = Math.max(this.#end, fadesAt + FADE)
      this.#fadesAt = Math.min(this.#fadesAt, fadesAt)
      this.#layDriven(loose, position, fadesAt)
    }
    this.#pieces.push(loose)
    this.#restless.push(loose)
    return flight
  }

  /** A piece whose path the budget does not reach flies on along the leg that it is on. */
  #fly(now: number, level: Level | null, budget: Budget): void {
    const { gravity } = this.#launch
    this.#floor ??= level?.hasGroundUnder(this.#paneBounds(), gravity.up) ? -Infinity : this.plan.floor
    const around = { level, gravity, litter: this.litter, floor: this.#floor, now, budget }
    const waits = level !== null && !level.knowsSpeeds && now < LONGEST_WAIT
    const restless = this.#restless
    let kept = 0
    // Fragments join the list as it is read.
    for (const loose of restless) if (now < loose.dueAt || this.#follow(loose, around, waits)) restless[kept++] = loose
    restless.length = kept
  }

  /** Returns whether the piece has more legs to come. */
  #follow(loose: Loose, around: Surroundings, waits: boolean): boolean {
    const { flight } = loose
    const { now } = around
    if (flight.piece.isDriven) return false
    if (!waits && flight.knownUntil <= now) flight.extend(around)
    if (flight.bed && !loose.lying && !loose.hasBurst) this.#settle(loose, around.budget)
    const leg = flight.legAt(now)
    if (leg !== loose.leg) this.#show(loose, leg)
    if (!loose.hasLanded && flight.landing && flight.landing.time <= now) {
      loose.hasLanded = true
      this.news.push({ type: 'land', piece: flight.piece, ...flight.landing })
    }
    loose.dueAt = Math.min(flight.knownUntil, flight.legs.startOf(leg + 1))
    if (loose.dueAt < Infinity) return true
    if (flight.legs.endsAtRest) return false
    this.#end = Math.max(this.#end, flight.thrownAt + LONGEST_FLIGHT + FADE)
    this.#stillAt = Math.max(this.#stillAt, flight.thrownAt + LONGEST_FLIGHT + FADE)
    return false
  }

  /** Lays a piece among the litter, or adds its fragments if it bursts. */
  #settle(loose: Loose, budget: Budget): void {
    const { flight } = loose
    const { piece, legs, bed, landing } = flight
    const last = legs.read(legs.length - 1, newLeg())
    if (flight.burstsAt < Infinity) {
      const fragments = fragmentsOf(piece, last, landing!.speed)
      for (const fragment of fragments) this.#add(fragment.piece, fragment.leg, last.position)
      budget.units -= fragments.length * this.#mould.cost
      loose.hasBurst = true
      return
    }
    const fadesAt = last.start + this.plan.source.settings.shardLifetime
    const isThere = () =>
      this.plan.age >= last.start && this.plan.age < fadesAt && !piece.isDriven && !this.groups[0].hasLost(piece)
    const kick = (velocity: Vector3) => {
      this.litter.remove(loose.lying!)
      flight.kick(this.plan.age, velocity)
      if (loose.dueAt === Infinity) this.#restless.push(loose)
      Object.assign(loose, { lying: null, dueAt: -Infinity })
      this.#lastAge = this.plan.age
      this.onKick()
    }
    const area = bed!.width > 0 ? (piece.part.trueArea ?? piece.part.area) : 0
    loose.lying = { place: bed!.place, top: bed!.top, anchor: last.rest!.anchor, area, isThere, kick }
    this.litter.add(loose.lying, bed!.width, this.#launch.gravity)
  }

  /** Keeps a piece that an engine moves among the litter. It counts once it has stayed a while in one place. */
  #layDriven(loose: Loose, position: Vector3Like, fadesAt: number): void {
    const { piece } = loose.flight
    if (loose.lying && loose.lying.place.distanceTo(position) < STAYING) return
    if (loose.lying) this.litter.remove(loose.lying)
    if (this.plan.age > this.#stillAt) this.onKick()
    this.#stillAt = Math.max(this.#stillAt, this.plan.age + SETTLING)
    const liesAt = this.plan.age + STAY
    loose.lying = {
      place: new Vector3().copy(position),
      top: 0,
      anchor: null,
      area: piece.part.trueArea ?? piece.part.area,
      isThere: () => this.plan.age >= liesAt && this.plan.age < fadesAt && !this.groups[0].hasLost(piece),
      kick: (velocity) => piece.onKick?.(velocity),
    }
    this.litter.add(loose.lying, 0, this.#launch.gravity)
  }

  #show(loose: Loose, number: number): void {
    const { legs, landing, piece, burstsAt } = loose.flight
    const leg = legs.read(number, newLeg())
    const { rest } = leg
    const fadesAt = leg.start + (rest ? this.plan.source.settings.shardLifetime : LONGEST_FLIGHT)
    if (rest) {
      this.#end = Math.max(this.#end, fadesAt + FADE)
      this.#stillAt = Math.max(this.#stillAt, leg.start + SETTLING)
      this.#fadesAt = Math.min(this.#fadesAt, fadesAt)
      leg.rest = { ...rest, normal: this.#launch.gravity.untilted(rest.normal) }
    }
    for (const group of this.groups) {
      group.setLeg(piece, leg, fadesAt)
      if (landing) group.part(piece, landing.time, burstsAt)
    }
    loose.leg = number
  }
}
