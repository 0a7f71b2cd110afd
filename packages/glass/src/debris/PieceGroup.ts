import type { Color, QuaternionLike, Vector3Like } from 'three'
import type { Anchor } from '../level/Anchor.js'
import type { MosaicLook } from '../stained/MosaicLook.js'
import type { Carriers } from './Carriers.js'
import type { Leg } from './Legs.js'
import type { PiecePool, Pooled } from './PiecePool.js'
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
  /** By piece. */
  readonly #pooled = new Map<object, Pooled>()
  /** The slot of each anchor's carrier. */
  readonly #carriers = new Map<Anchor, number>()

  constructor(
    readonly slot: number,
    readonly paint: Paint,
    private readonly tables: Tables,
    private readonly skinner: Skinner | null,
  ) {}

  get isEmpty(): boolean {
    return this.#pooled.size === 0
  }

  /** Whether some have given way to others. */
  get hasLostPieces(): boolean {
    return [...this.#pooled.values()].some(({ isGone }) => isGone)
  }

  /** Whether a piece has given way to others. */
  hasLost(piece: object): boolean {
    return this.#pooled.get(piece)?.isGone ?? false
  }

  /** Gives the sites of its stained pieces their places, all at once so that they are painted once. */
  stain(sites: readonly number[]): void {
    for (const site of new Set(sites)) this.stains.set(site, this.tables.newStain())
  }

  /** @param traits As a `LoosePiece` has them. */
  add(
    piece: object,
    figure: Figure,
    traits: { normal: Vector3Like; site: number; size: number },
    leftAt: number,
  ): void {
    const { normal, site, size } = traits
    if (figure.quadCount === 0) return
    const pooled = this.tables.pool.add(
      figure,
      { normal, burst: this.slot, stain: this.stains.get(site) ?? 0, leftAt, size },
      this.skinner,
    )
    this.#pooled.set(piece, pooled)
  }

  setLeg(piece: object, leg: Leg, fadesAt: number): void {
    const { pool, carriers } = this.tables
    const pooled = this.#pooled.get(piece)
    if (!pooled) return
    const anchor = leg.rest?.anchor
    if (anchor && !this.#carriers.has(anchor)) this.#carriers.set(anchor, carriers.take(anchor))
    pool.setLeg(pooled, leg, fadesAt, anchor ? this.#carriers.get(anchor)! + 1 : 0)
  }

  /** Says when a piece's motes scatter, and when it bursts. */
  part(piece: object, partsAt: number, burstsAt: number): void {
    const pooled = this.#pooled.get(piece)
    if (pooled) this.tables.pool.part(pooled, partsAt, burstsAt)
  }

  drive(piece: object, position: Vector3Like, rotation: QuaternionLike, fadesAt: number): void {
    const pooled = this.#pooled.get(piece)
    if (pooled) this.tables.pool.drive(pooled, position, rotation, fadesAt)
  }

  /** Gives back its room in the tables. */
  leave(): void {
    for (const pooled of this.#pooled.values()) this.tables.pool.remove(pooled)
    for (const anchor of this.#carriers.keys()) this.tables.carriers.release(anchor)
  }
}
