import { Vector3 } from 'three'
import type { Damage, HitResult } from '#fracture'
import { type Budget, COST, unlimited } from '../level/Budget.js'
import type { Level } from '../level/Level.js'
import type { Motion } from '../level/Motion.js'
import type { CrackNetwork } from '../network/CrackNetwork.js'
import { Lag } from '../network/Lag.js'
import type { PaneFrame } from '../frames/PaneFrame.js'
import { isShown, sceneOf } from '../scene/placement.js'
import { FADE, SPRAY_SECONDS } from '../records/debrisLayouts.js'
import { Flight } from './Flight.js'
import { newLeg } from './Legs.js'
import { type Launch, LONGEST_FLIGHT, LoosePiece } from './LoosePiece.js'
import type { Mould } from './Mould.js'
import type { DebrisSettings } from './options.js'
import { siteOf } from './parts.js'
import type { PieceGroup } from './PieceGroup.js'
import { sprayOf } from './spray.js'

/** Pieces are built this many seconds early, so that none is missing on the frame it leaves. */
const LOOK_AHEAD = 0.05
/** A pane that rises less than this many metres is level, and has no foot to speak of. Its shards fall a storey. */
const LEVEL = 0.01
const STOREY = 3
/** Shards stay within this many metres of their pane's edge, and of where it would be so many seconds later. */
const RANGE = 12
const COASTING = 2.5
/** For at most this many seconds, paths wait until it is known what is moving. */
const LONGEST_WAIT = 0.08
/** A piece has slid, tipped and come apart within this many seconds of coming down. */
const SETTLING = 3
/** A longer step than this many seconds is no frame of play, and is worked out in full. */
export const LONGEST_FRAME = 0.1
/** Glass that waits for a shard is held at this share of the way to its leaving. */
const JUST_SHORT = 0.99
/** A shard that lands faster than this many m/s breaks again. */
const BREAKING_SPEED = 3

/** A hit, and who is to hear of its pieces. */
export interface Shedding {
  readonly frame: PaneFrame
  readonly network: CrackNetwork
  readonly result: HitResult
  /** Of the shot, in world space. */
  readonly direction: Vector3
  readonly settings: DebrisSettings
  /** Of the pane. */
  readonly motion: Motion
  readonly mould: Mould
  /** Whether its pane has left the scene, or its mesh. */
  isGone(): boolean
  onDetach(piece: LoosePiece): void
  onLand(piece: LoosePiece, position: Vector3, speed: number): void
}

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
  readonly #pieces: Loose[] = []
  readonly #shedding: Shedding
  readonly #launch: Launch
  readonly #damage: Damage
  readonly #start: number
  /** Its clock's `seeks` at the hit. */
  readonly #seeks: number
  readonly #wasHidden: boolean
  /** Shards still to leave, the last first. Null until the hit's cracks have been drawn. */
  #waiting: Departure[] | null = null
  /** The pieces that are not yet on their last leg. */
  #restless: Loose[] = []
  #lastAge = 0
  #end = 0
  /** The ages at which its last piece lies still, and its first starts to fade. */
  #stillAt = SPRAY_SECONDS
  #fadesAt = Infinity

  /** @param groups That of its glass comes first. */
  constructor(
    shedding: Shedding,
    readonly groups: readonly PieceGroup[],
  ) {
    const { frame, network, result, direction, motion } = shedding
    const { impact } = result
    const { fracture } = network
    const carriedAt = (point: Vector3) => motion.velocityAt(point, new Vector3())
    this.#shedding = shedding
    this.#launch = { frame, fracture, impact, direction, carriedAt, floor: floorFor(shedding) }
    this.#damage = fracture.damage
    this.#start = network.time
    this.#seeks = network.clock.seeks
    this.#wasHidden = !isShown(frame.mesh)
    if (groups[0].paint.mosaic) {
      const places = [impact, ...result.faces.map((face) => this.#damage.shards.records[face])]
      groups[0].stain(places.map((place) => siteOf(this.#damage, place)))
    }
    this.#spray()
  }

  /** Seconds since the hit, by its pane's clock. */
  get age(): number {
    return this.#shedding.network.time - this.#start
  }

  /** The seconds that it has aged since it was last advanced. */
  get ageing(): number {
    return this.age - this.#lastAge
  }

  /** Whether its pane has been mended, or has gone. */
  get isOver(): boolean {
    return this.#shedding.network.fracture.damage !== this.#damage || this.#shedding.isGone()
  }

  get isShowing(): boolean {
    if (this.#wasHidden && !isShown(this.#launch.frame.mesh)) return false
    return (this.#pieces.length > 0 ? this.age >= 0 : this.age > 0) && (this.#isInTheAir || this.age < this.#end)
  }

  /** Whether any of its pieces has yet to meet the level. */
  get needsLevel(): boolean {
    return this.#shedding.settings.floor === null && this.#isInTheAir
  }

  /** Whether it has yet to draw its cracks, or to build shards that are due. */
  get isBehind(): boolean {
    return !this.#waiting || isDue(this.#waiting, this.age + LOOK_AHEAD)
  }

  /** Its age as its pieces show it. That stands still while they all lie still, so that nothing is sent to the GPU. */
  get shownAge(): number {
    const { age } = this
    return !this.#isInTheAir && age > this.#stillAt && age < this.#fadesAt ? this.#stillAt : age
  }

  /** Draws its cracks, and builds the pieces that are due. If the budget runs out first, its glass waits a frame. */
  build(level: Level, shared: Budget): void {
    if (!this.isBehind) return
    const { network } = this.#shedding
    const lag = Lag.of(network)
    // A time that the game has set is never taken back.
    const mayWait = lag.isAllowed && this.ageing <= LONGEST_FRAME && network.clock.seeks === this.#seeks
    const budget = mayWait ? shared : unlimited()
    if (budget.units > 0) this.#release((this.#waiting ??= this.#open(level, budget)), budget)
    const next = this.#waiting ? (this.#waiting.at(-1)?.time ?? Infinity) : 0
    if (next <= this.age) lag.holdAt(this.#start + JUST_SHORT * next)
  }

  /** Moves each piece to the leg that it is on, and reports those that have landed. */
  advance(level: Level, budget: Budget): void {
    const { age } = this
    if (age < this.#lastAge) this.#restless = this.#pieces.map((loose) => Object.assign(loose, { dueAt: -Infinity }))
    this.#lastAge = age
    if (this.#restless.length > 0) this.#fly(age, this.needsLevel ? level : null, budget)
    this.groups.forEach(this.#carry)
  }

  readonly #carry = (group: PieceGroup) => {
    if (group.isCarried && this.isShowing) group.carry(sceneOf(this.#launch.frame.mesh))
  }

  get #isInTheAir(): boolean {
    return this.#waiting?.length !== 0 || this.#restless.length > 0
  }

  #spray(): void {
    const { frame, fracture, impact, direction, carriedAt } = this.#launch
    const [glass] = this.groups
    const at = frame.at(impact.x, impact.y)
    const leg = newLeg()
    const carried = carriedAt(leg.position.set(impact.x, impact.y, 0).applyMatrix4(at))
    const figure = sprayOf({ impact, frame: at, area: fracture.area, direction, carried, amount: glass.paint.spray })
    glass.add(impact, figure, direction, siteOf(this.#damage, impact), 0)
    glass.setLeg(impact, leg, SPRAY_SECONDS)
    if (figure.quadCount > 0) this.#end = SPRAY_SECONDS
  }

  #open(level: Level, budget: Budget): Departure[] {
    const { network, result, settings } = this.#shedding
    budget.units -= COST.crackSegment * this.#damage.catchUp()
    const { records } = this.#damage.shards
    if (settings.floor === null && result.faces.length > 0) this.#claimGround(level)
    return result.faces
      .map((face) => ({ face, time: Math.max(network.timeOfFall(records[face].fall) - this.#start, 0) }))
      .sort((a, b) => b.time - a.time)
  }

  /** Tells a level where its pieces may go. */
  #claimGround(level: Level): void {
    const { frame, fracture, carriedAt } = this.#launch
    const { minX, minY, maxX, maxY } = fracture.bounds
    const middle = frame.toWorld((minX + maxX) / 2, (minY + maxY) / 2)
    level.want(middle, middle.distanceTo(frame.toWorld(minX, minY)) + RANGE + COASTING * carriedAt(middle).length())
  }

  #release(waiting: Departure[], budget: Budget): void {
    const { mould, settings } = this.#shedding
    const meshToWorld = this.#launch.frame.meshToWorld()
    while (isDue(waiting, this.age + LOOK_AHEAD) && budget.units > 0) {
      const { face, time } = waiting.pop()!
      // The pane is here now, and will have gone on, or come so far, by the piece's own time.
      const lead = time - this.age
      for (const part of mould.partsOf(face, meshToWorld)) {
        const piece = new LoosePiece(this.#launch, part, meshToWorld, lead)
        const figures = this.groups.map((_, look) => mould.figureOf(piece, look))
        this.groups.forEach((group, look) => group.add(piece, figures[look], piece.normal, piece.site, time))
        const partsAbove = part.dice ? 0 : figures[0].apart ? BREAKING_SPEED : Infinity
        const loose = { flight: new Flight(piece, time), partsAbove, leg: -1, hasLanded: false, dueAt: -Infinity }
        const fadesAt = time + piece.flight + settings.shardLifetime
        piece.onMove = (position, rotation) => {
          for (const group of this.groups) group.drive(piece, position, rotation, fadesAt)
          this.#end = Math.max(this.#end, fadesAt + FADE)
          this.#stillAt = Infinity
        }
        budget.units -= mould.cost
        this.#pieces.push(loose)
        this.#restless.push(loose)
        this.#shedding.onDetach(piece)
      }
    }
  }

  #fly(now: number, level: Level | null, shared: Budget): void {
    // Where the game owns the clock, every frame is exact.
    const budget = this.#shedding.network.autoUpdate ? shared : unlimited()
    const around = { level, floor: this.#launch.floor, now, budget }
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
        this.#shedding.onLand(flight.piece, flight.landing.position, flight.landing.speed)
      }
      loose.dueAt = Math.min(flight.knownUntil, flight.legs.startOf(leg + 1))
      return loose.dueAt < Infinity
    })
  }

  #show(loose: Loose, number: number): void {
    const { legs, landing, piece } = loose.flight
    const leg = legs.read(number, newLeg())
    const fadesAt = leg.rest ? leg.start + this.#shedding.settings.shardLifetime : legs.startOf(0) + LONGEST_FLIGHT
    if (leg.rest) {
      this.#end = Math.max(this.#end, fadesAt + FADE)
      this.#stillAt = Math.max(this.#stillAt, leg.start + SETTLING)
      this.#fadesAt = Math.min(this.#fadesAt, fadesAt)
    } else if (legs.startOf(number + 1) === Infinity && loose.flight.knownUntil === Infinity) {
      this.#stillAt = Infinity
    }
    const partsAt = landing && landing.speed >= loose.partsAbove ? landing.time : undefined
    for (const group of this.groups) group.setLeg(piece, leg, fadesAt, partsAt)
    loose.leg = number
  }
}

const isDue = (queue: readonly Departure[], time: number) => queue.length > 0 && queue.at(-1)!.time <= time

function floorFor({ frame, result: { impact }, settings }: Shedding): number {
  const { min, max } = frame.sheet.bounds
  const foot = Math.min(...[min.x, max.x].flatMap((x) => [min.y, max.y].map((y) => frame.sheetToWorld(x, y).y)))
  const floor = settings.floor ?? 0
  const isLevel = frame.toWorld(impact.x, impact.y).y - foot < LEVEL && foot <= floor
  return isLevel ? foot - STOREY : Math.min(floor, foot)
}
