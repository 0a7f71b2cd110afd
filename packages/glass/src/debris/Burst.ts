import { type Color, Vector3 } from 'three'
import type { Damage, HitResult } from '#fracture'
import type { Anchor } from '../level/Anchor.js'
import { type Budget, unlimited } from '../level/Budget.js'
import type { Level } from '../level/Level.js'
import type { Motion } from '../level/Motion.js'
import type { CrackNetwork } from '../network/CrackNetwork.js'
import type { PaneFrame } from '../panes/PaneFrame.js'
import { isShown, sceneOf } from '../panes/placement.js'
import { FADE, SPRAY_SECONDS } from '../records/debrisLayouts.js'
import type { MosaicLook } from '../stained/MosaicLook.js'
import type { Carriers } from './Carriers.js'
import { Flight } from './Flight.js'
import { newLeg } from './Legs.js'
import { type Launch, LONGEST_FLIGHT, LoosePiece } from './LoosePiece.js'
import type { DebrisSettings } from './options.js'
import { partsOf, scaleOfDice, siteOf } from './parts.js'
import type { PiecePool } from './PiecePool.js'
import { figureOf } from './quads.js'
import type { Skinner } from './skin.js'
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
/** A shard that lands faster than this many m/s breaks again. */
const BREAKING_SPEED = 3

/** What a burst's shards keep of their glass, as it was when it was hit. */
export interface Paint {
  readonly color: Color
  readonly body: number
  readonly roughness: number
  readonly spray: number
  readonly mosaic: MosaicLook | null
}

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
  readonly skinner: Skinner | null
  /** Whether its pane has left the scene, or its mesh. */
  isGone(): boolean
  onDetach(piece: LoosePiece): void
  onLand(piece: LoosePiece, position: Vector3, speed: number): void
}

/** The tables that a burst's pieces are drawn from. */
export interface Tables {
  readonly pool: PiecePool
  readonly carriers: Carriers
  /** Gives a free place in the table of stains. */
  newStain(): number
}

/** A piece that has left, and how much of its path has been shown and heard. */
interface Loose {
  readonly flight: Flight
  /** In the pool. */
  readonly number: number
  /** The speed of a landing at which it comes apart. */
  readonly partsAbove: number
  leg: number
  hasLanded: boolean
  /** The age before which it needs no attention. */
  dueAt: number
}

/** The spray of one hit, and the pieces that it brought down, each built when its time comes, from where the pane is then. */
export class Burst {
  /** In stained glass, by the site of each of its pieces: a place in the table of stains. */
  readonly stains = new Map<number, number>()
  /** Those of its spray and its pieces in the pool, in order. */
  readonly numbers: number[] = []
  readonly #pieces: Loose[] = []
  readonly #shedding: Shedding
  readonly #tables: Tables
  readonly #launch: Launch
  readonly #damage: Damage
  readonly #start: number
  readonly #scale: number
  readonly #wasHidden: boolean
  /** Shards still to leave. The last come first. */
  readonly #waiting: { readonly face: number; readonly time: number }[]
  /** The pieces that are not yet on their last leg. */
  #restless: Loose[] = []
  /** The slot of each anchor's carrier. */
  readonly #carriers = new Map<Anchor, number>()
  #lastAge = 0
  #end = 0

  constructor(
    readonly slot: number,
    shedding: Shedding,
    readonly paint: Paint,
    tables: Tables,
  ) {
    const { frame, network, result, direction, motion } = shedding
    const { impact, faces, lostArea } = result
    const { fracture } = network
    const { records } = fracture.damage.shards
    const carriedAt = (point: Vector3) => motion.velocityAt(point, new Vector3())
    this.#shedding = shedding
    this.#tables = tables
    this.#launch = { frame, fracture, impact, direction, carriedAt, floor: floorFor(shedding) }
    this.#damage = fracture.damage
    this.#start = network.time
    this.#wasHidden = !isShown(frame.mesh)
    this.#waiting = faces
      .map((face) => ({ face, time: Math.max(network.timeOfFall(records[face].fall) - this.#start, 0) }))
      .sort((a, b) => b.time - a.time)
    this.#scale = scaleOfDice(this.#damage, lostArea)
    const sites = paint.mosaic ? faces.map((face) => siteOf(this.#damage, records[face])) : []
    for (const site of new Set(sites)) this.stains.set(site, tables.newStain())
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
    return (
      (this.#pieces.length > 0 ? this.age >= 0 : this.age > 0) &&
      this.numbers.length > 0 &&
      (this.#isInTheAir || this.age < this.#end)
    )
  }

  /** Whether any of its pieces has yet to meet the level. */
  get needsLevel(): boolean {
    return this.#shedding.settings.floor === null && this.#isInTheAir
  }

  /** Tells a level where its pieces may go. */
  claimGround(level: Level): void {
    const { frame, fracture, carriedAt } = this.#launch
    const { minX, minY, maxX, maxY } = fracture.bounds
    const middle = frame.toWorld((minX + maxX) / 2, (minY + maxY) / 2)
    level.want(middle, middle.distanceTo(frame.toWorld(minX, minY)) + RANGE + COASTING * carriedAt(middle).length())
  }

  /** Builds the pieces that are due, moves each to the leg that it is on, and reports those that have left or landed. */
  advance(level: Level, budget: Budget): void {
    const { age } = this
    if (isDue(this.#waiting, age + LOOK_AHEAD)) this.#release(age + LOOK_AHEAD)
    if (age < this.#lastAge) this.#restless = this.#pieces.map((loose) => Object.assign(loose, { dueAt: -Infinity }))
    this.#lastAge = age
    if (this.#restless.length > 0) this.#fly(age, this.needsLevel ? level : null, budget)
    if (this.#carriers.size === 0 || !this.isShowing) return
    const scene = sceneOf(this.#launch.frame.mesh)
    this.#carriers.forEach((slot, anchor) => this.#tables.carriers.follow(slot, anchor, scene))
  }

  /** Gives back its room in the tables. */
  leave(): void {
    for (const number of this.numbers) this.#tables.pool.remove(number)
    for (const slot of this.#carriers.values()) this.#tables.carriers.release(slot)
  }

  get #isInTheAir(): boolean {
    return this.#waiting.length > 0 || this.#restless.length > 0
  }

  #spray(): void {
    const { frame, fracture, impact, direction, carriedAt } = this.#launch
    const { pool } = this.#tables
    const at = frame.at(impact.x, impact.y)
    const leg = newLeg()
    const carried = carriedAt(leg.position.set(impact.x, impact.y, 0).applyMatrix4(at))
    const quads = sprayOf({ impact, frame: at, area: fracture.area, direction, carried, amount: this.paint.spray })
    if (quads.length === 0) return
    const stain = this.stains.values().next().value ?? 0
    const number = pool.add(
      { quads, apart: null },
      { normal: direction, burst: this.slot, stain, leftAt: 0 },
      this.#shedding.skinner,
    )
    pool.setLeg(number, leg, SPRAY_SECONDS, 0)
    this.numbers.push(number)
    this.#end = SPRAY_SECONDS
  }

  #release(until: number): void {
    const { pool } = this.#tables
    const { skinner, settings } = this.#shedding
    const meshToWorld = this.#launch.frame.meshToWorld()
    while (isDue(this.#waiting, until)) {
      const { face, time } = this.#waiting.pop()!
      // The pane is here now, and will have gone on, or come so far, by the piece's own time.
      const lead = time - this.age
      for (const part of partsOf(this.#damage, face, this.#scale)) {
        const piece = new LoosePiece(this.#launch, part, meshToWorld, lead)
        const figure = figureOf(piece, this.#scale)
        const traits = { normal: piece.normal, burst: this.slot, stain: this.stains.get(piece.site) ?? 0, leftAt: time }
        const number = pool.add(figure, traits, skinner)
        const partsAbove = part.dice ? 0 : figure.apart ? BREAKING_SPEED : Infinity
        const loose = {
          flight: new Flight(piece, time),
          number,
          partsAbove,
          leg: -1,
          hasLanded: false,
          dueAt: -Infinity,
        }
        const fadesAt = time + piece.flight + settings.shardLifetime
        piece.onMove = (position, rotation) => {
          pool.drive(number, position, rotation, fadesAt)
          this.#end = Math.max(this.#end, fadesAt + FADE)
        }
        this.numbers.push(number)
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
    const { legs } = loose.flight
    const leg = legs.read(number, newLeg())
    const fadesAt = leg.rest ? leg.start + this.#shedding.settings.shardLifetime : legs.startOf(0) + LONGEST_FLIGHT
    const anchor = leg.rest?.anchor
    if (anchor && !this.#carriers.has(anchor)) this.#carriers.set(anchor, this.#tables.carriers.take())
    if (leg.rest) this.#end = Math.max(this.#end, fadesAt + FADE)
    this.#tables.pool.setLeg(loose.number, leg, fadesAt, anchor ? this.#carriers.get(anchor)! + 1 : 0)
    const { landing } = loose.flight
    if (landing && landing.speed >= loose.partsAbove) this.#tables.pool.part(loose.number, landing.time)
    loose.leg = number
  }
}

const isDue = (queue: readonly { time: number }[], time: number) => queue.length > 0 && queue.at(-1)!.time <= time

function floorFor({ frame, network, result: { impact }, settings }: Shedding): number {
  const { minX, minY, maxX, maxY } = network.fracture.bounds
  const foot = Math.min(...[minX, maxX].flatMap((x) => [minY, maxY].map((y) => frame.toWorld(x, y).y)))
  const floor = settings.floor ?? 0
  const isLevel = frame.toWorld(impact.x, impact.y).y - foot < LEVEL && foot <= floor
  return isLevel ? foot - STOREY : Math.min(floor, foot)
}
