import type { Color, QuaternionLike, Scene, Vector3Like } from 'three'
import type { Anchor } from '../level/Anchor.js'
import type { MosaicLook } from '../stained/MosaicLook.js'
import type { Carriers } from './Carriers.js'
import type { Leg } from './Legs.js'
import type { PiecePool } from './PiecePool.js'
import type { Figure } from './Figure.js'
import type { Skinner } from './skin.js'

/** What a burst's shards keep of their glass, as it was when it was hit. */
export interface Paint {
  readonly color: Color
  readonly body: number
  readonly roughness: number
  readonly spray: number
  readonly mosaic: MosaicLook | null
}

/** The tables that pieces are drawn from. */
export interface Tables {
  readonly pool: PiecePool
  readonly carriers: Carriers
  /** Gives a free place in the table of stains. */
  newStain(): number
}

/** The pieces of one burst in one look: its glass, or a label or a cork that goes with it. */
export class PieceGroup {
  /** In stained glass, by the site of each of its pieces: a place in the table of stains. */
  readonly stains = new Map<number, number>()
  /** In the pool, in order. */
  readonly numbers: number[] = []
  /** By piece. */
  readonly #numberOf = new Map<object, number>()
  /** The slot of each anchor's carrier. */
  readonly #carriers = new Map<Anchor, number>()

  constructor(
    readonly slot: number,
    readonly paint: Paint,
    private readonly tables: Tables,
    private readonly skinner: Skinner | null,
  ) {}

  get isCarried(): boolean {
    return this.#carriers.size > 0
  }

  /** Whether some have given way to newer ones. */
  get hasLostPieces(): boolean {
    return this.numbers.length > 0 && !this.tables.pool.has(this.numbers[0])
  }

  /** Gives the sites of its stained pieces their places, all at once so that they are painted once. */
  stain(sites: readonly number[]): void {
    for (const site of new Set(sites)) this.stains.set(site, this.tables.newStain())
  }

  /** @param site As a `LoosePiece` has it. */
  add(piece: object, figure: Figure, normal: Vector3Like, site: number, leftAt: number): void {
    if (figure.quadCount === 0) return
    const number = this.tables.pool.add(
      figure,
      { normal, burst: this.slot, stain: this.stains.get(site) ?? 0, leftAt },
      this.skinner,
    )
    this.numbers.push(number)
    this.#numberOf.set(piece, number)
  }

  /** @param partsAt When it comes apart, if that is known. */
  setLeg(piece: object, leg: Leg, fadesAt: number, partsAt?: number): void {
    const { pool, carriers } = this.tables
    const number = this.#numberOf.get(piece)
    if (number === undefined) return
    const anchor = leg.rest?.anchor
    if (anchor && !this.#carriers.has(anchor)) this.#carriers.set(anchor, carriers.take())
    pool.setLeg(number, leg, fadesAt, anchor ? this.#carriers.get(anchor)! + 1 : 0)
    if (partsAt !== undefined) pool.part(number, partsAt)
  }

  drive(piece: object, position: Vector3Like, rotation: QuaternionLike, fadesAt: number): void {
    const number = this.#numberOf.get(piece)
    if (number !== undefined) this.tables.pool.drive(number, position, rotation, fadesAt)
  }

  /** Moves the pieces that lie on something with it. */
  carry(scene: Scene | null): void {
    for (const [anchor, slot] of this.#carriers) this.tables.carriers.follow(slot, anchor, scene)
  }

  /** Gives back its room in the tables. */
  leave(): void {
    for (const number of this.numbers) this.tables.pool.remove(number)
    for (const slot of this.#carriers.values()) this.tables.carriers.release(slot)
  }
}
