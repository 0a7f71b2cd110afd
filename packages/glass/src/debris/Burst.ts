import type { Color, Vector3 } from 'three'
import type { Damage, HitResult } from '#fracture'
import type { CrackNetwork } from '../network/CrackNetwork.js'
import type { PaneFrame } from '../panes/PaneFrame.js'
import { FADE, GRAVITY } from '../records/debrisLayouts.js'
import type { MosaicLook } from '../stained/MosaicLook.js'
import { type Launch, LoosePiece } from './LoosePiece.js'
import type { DebrisSettings } from './options.js'
import { partsOf, scaleOfDice, siteOf } from './parts.js'
import type { PiecePool } from './PiecePool.js'
import { CHIP_SIZE, chipQuad, shardQuads } from './quads.js'

/** Pieces are built this many seconds early, so that none is missing on the frame it leaves. */
const LOOK_AHEAD = 0.05
/** A pane that rises less than this many metres is level, and has no foot to speak of. Its shards fall a storey. */
const LEVEL = 0.01
const STOREY = 3

/** What a burst's shards keep of their glass, as it was when it was hit. */
export interface Paint {
  readonly color: Color
  readonly body: number
  readonly roughness: number
  readonly mosaic: MosaicLook | null
}

/** A hit that brought glass down, and who is to hear of its pieces. */
export interface Shedding {
  readonly frame: PaneFrame
  readonly network: CrackNetwork
  readonly result: HitResult
  /** Of the shot, in world space. */
  readonly direction: Vector3
  readonly settings: DebrisSettings
  /** Whether its pane has left the scene, or its mesh. */
  isGone(): boolean
  onDetach(piece: LoosePiece): void
  onLand(piece: LoosePiece, position: Vector3, speed: number): void
}

/** The pieces that one hit brought down, each built when its time comes, from where the pane is then. */
export class Burst {
  readonly lifetime: number
  /** In stained glass, by the site of each of its pieces: a place in the table of stains. */
  readonly stains = new Map<number, number>()
  /** The numbers of its pieces in the pool, in order. */
  readonly pieces: number[] = []
  readonly #shedding: Shedding
  readonly #launch: Launch
  readonly #damage: Damage
  readonly #start: number
  /** Shards still to leave, and pieces still to land. The last come first. */
  readonly #waiting: { readonly face: number; readonly time: number }[]
  readonly #flying: { readonly piece: LoosePiece; readonly time: number }[] = []
  readonly #scale: number
  #end = 0

  /** @param newStain Gives a free place in the table of stains. */
  constructor(
    readonly slot: number,
    shedding: Shedding,
    readonly paint: Paint,
    newStain: () => number,
  ) {
    const { frame, network, result, direction, settings } = shedding
    const { impact, faces, lostArea } = result
    const { fracture } = network
    const { records } = fracture.damage.shards
    this.lifetime = settings.shardLifetime
    this.#shedding = shedding
    this.#launch = { frame, fracture, impact, direction, floor: floorFor(shedding) }
    this.#damage = fracture.damage
    this.#start = network.time
    this.#waiting = faces
      .map((face) => ({ face, time: Math.max(network.timeOfFall(records[face].fall) - this.#start, 0) }))
      .sort((a, b) => b.time - a.time)
    this.#scale = scaleOfDice(this.#damage, lostArea)
    const sites = paint.mosaic ? faces.map((face) => siteOf(this.#damage, records[face])) : []
    for (const site of new Set(sites)) this.stains.set(site, newStain())
  }

  /** Seconds since the hit, by its pane's clock. */
  get age(): number {
    return this.#shedding.network.time - this.#start
  }

  /** Whether its pane has been mended, or has gone. */
  get isOver(): boolean {
    return this.#shedding.network.fracture.damage !== this.#damage || this.#shedding.isGone()
  }

  get isShowing(): boolean {
    return this.age >= 0 && this.pieces.length > 0 && (this.#waiting.length > 0 || this.age < this.#end)
  }

  /** Builds the pieces that are due, and reports those that have left or landed. */
  advance(pool: PiecePool): void {
    const { age } = this
    const { floor } = this.#launch
    if (isDue(this.#waiting, age + LOOK_AHEAD)) this.#release(pool, age + LOOK_AHEAD)
    while (isDue(this.#flying, age)) {
      const { piece } = this.#flying.pop()!
      const { position, velocity, flight } = piece
      const landed = position.clone().addScaledVector(velocity, flight).setY(floor)
      if (floor > -Infinity) this.#shedding.onLand(piece, landed, GRAVITY * flight - velocity.y)
    }
  }

  #release(pool: PiecePool, until: number): void {
    const meshToWorld = this.#launch.frame.meshToWorld()
    while (isDue(this.#waiting, until)) {
      const { face, time } = this.#waiting.pop()!
      for (const part of partsOf(this.#damage, face, this.#scale)) {
        const piece = new LoosePiece(this.#launch, part, meshToWorld)
        const isChip = this.#damage.dice !== null || piece.size < CHIP_SIZE
        const quads = isChip ? [chipQuad(piece, this.#scale)] : shardQuads(piece)
        this.pieces.push(pool.add(piece, quads, this.slot, time, this.stains.get(piece.site) ?? 0))
        this.#flying.push({ piece, time: time + piece.flight })
        this.#end = Math.max(this.#end, time + piece.flight + this.lifetime + FADE)
        this.#shedding.onDetach(piece)
      }
    }
    this.#flying.sort((a, b) => b.time - a.time)
  }
}

const isDue = (queue: readonly { time: number }[], time: number) => queue.length > 0 && queue.at(-1)!.time <= time

function floorFor({ frame, network, result: { impact }, settings }: Shedding): number {
  const { minX, minY, maxX, maxY } = network.fracture.bounds
  const foot = Math.min(...[minX, maxX].flatMap((x) => [minY, maxY].map((y) => frame.toWorld(x, y).y)))
  const isLevel = frame.toWorld(impact.x, impact.y).y - foot < LEVEL && foot <= settings.floor
  return isLevel ? foot - STOREY : Math.min(settings.floor, foot)
}
