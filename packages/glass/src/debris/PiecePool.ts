import type { QuaternionLike, Vector3Like } from 'three'
import { CORNER, PIECE, PIECE_DRIVEN, PIECE_LYING, PIECE_THROWN, SKIN } from '../records/debrisLayouts.js'
import { NEVER } from '../records/layouts.js'
import { Texels } from '../records/Texels.js'
import { type Figure, QUAD_SIZE } from './Figure.js'
import type { Leg } from './Legs.js'
import type { Skinner } from './skin.js'

/** A mote is one quad, and a shard about twice as many as it has corners. */
export const MOST_QUADS = 65_536
const MOST_PIECES = 32_768
/** No one piece may take more of the pool than this. */
const LARGEST_PIECE = MOST_QUADS / 4

/** As in a `PIECE` record. */
interface Traits {
  readonly normal: Vector3Like
  readonly burst: number
  readonly stain: number
  readonly leftAt: number
}

/** Rings of pieces and their quads, for the GPU. When either is full, the oldest pieces give way. */
export class PiecePool {
  readonly pieces = new Texels()
  readonly corners = new Texels()
  /** Empty unless its glass needs them. */
  readonly skins = new Texels()
  /** Pieces and quads are numbered on through every lap of their rings. */
  #oldest = 0
  #nextPiece = 0
  #nextQuad = 0
  /** By place in the ring: the number of each piece's first quad. */
  readonly #firstQuads: number[] = []

  /** Returns the piece's number. */
  add(figure: Figure, { normal, burst, stain, leftAt }: Traits, skinner: Skinner | null): number {
    const { apart } = figure
    const count = Math.min(figure.quadCount, LARGEST_PIECE)
    while (
      this.#nextPiece - this.#oldest >= MOST_PIECES ||
      this.#nextQuad + count - this.firstQuadOf(this.#oldest) > MOST_QUADS
    ) {
      this.remove(this.#oldest)
      this.#oldest++
    }
    const number = this.#nextPiece++
    const slot = number % MOST_PIECES
    this.#firstQuads[slot] = this.#nextQuad
    const beforeWrap = Math.min(count, MOST_QUADS - (this.#nextQuad % MOST_QUADS))
    this.#writeQuads(figure, 0, beforeWrap, slot, skinner)
    if (count > beforeWrap) this.#writeQuads(figure, beforeWrap, count, slot, skinner)

    const { pieces } = this
    const address = claim(pieces, slot, PIECE.size)
    pieces.setShares(address, PIECE.normal, (normal.x + 1) / 2, (normal.y + 1) / 2)
    pieces.setShare(address, PIECE.normalZ, (normal.z + 1) / 2)
    pieces.setShort(address, PIECE.burst, burst)
    pieces.setShort(address, PIECE.stain, stain)
    pieces.setFloat(address, PIECE.leftAt, leftAt)
    pieces.setVec3(address, PIECE.apart, apart?.x ?? 0, apart?.y ?? 0, apart?.z ?? 0)
    pieces.setFloat(address, PIECE.partsAt, NEVER)
    return number
  }

  /** False once it has given way. */
  has(piece: number): boolean {
    return piece >= this.#oldest
  }

  /** Puts a piece on a leg of its path. @param carrier As in its record. */
  setLeg(piece: number, leg: Leg, fadesAt: number, carrier: number): void {
    if (!this.has(piece)) return
    const { pieces } = this
    const address = claim(pieces, piece % MOST_PIECES, PIECE.size)
    const { position, velocity, spin, rotation, rest } = leg
    pieces.setVec3(address, PIECE.position, position.x, position.y, position.z)
    pieces.setFloat(address, PIECE.start, leg.start)
    pieces.setVec3(address, PIECE.velocity, velocity.x, velocity.y, velocity.z)
    pieces.setFloat(address, PIECE.fadesAt, fadesAt)
    pieces.setVec3(address, PIECE.spin, spin.x, spin.y, spin.z)
    pieces.setVec4(address, PIECE.rotation, rotation.x, rotation.y, rotation.z, rotation.w)
    pieces.setTag(address, PIECE.state, rest ? PIECE_LYING : PIECE_THROWN)
    pieces.setShort(address, PIECE.carrier, carrier)
    if (rest) pieces.setShares(address, PIECE.ground, (rest.normal.x + 1) / 2, (rest.normal.z + 1) / 2)
  }

  /** Has a piece come apart at a time. */
  part(piece: number, time: number): void {
    if (this.has(piece)) this.pieces.setFloat(claim(this.pieces, piece % MOST_PIECES, PIECE.size), PIECE.partsAt, time)
  }

  /** Puts a piece where an engine has it. */
  drive(piece: number, { x, y, z }: Vector3Like, rotation: QuaternionLike, fadesAt: number): void {
    if (!this.has(piece)) return
    const { pieces } = this
    const address = claim(pieces, piece % MOST_PIECES, PIECE.size)
    pieces.setVec3(address, PIECE.position, x, y, z)
    pieces.setVec4(address, PIECE.rotation, rotation.x, rotation.y, rotation.z, rotation.w)
    pieces.setFloat(address, PIECE.fadesAt, fadesAt)
    pieces.setTag(address, PIECE.state, PIECE_DRIVEN)
    pieces.setShort(address, PIECE.carrier, 0)
  }

  /** The number of a piece's first quad. For one that has given way, that of the oldest piece left. */
  firstQuadOf(piece: number): number {
    const number = Math.max(piece, this.#oldest)
    return number < this.#nextPiece ? this.#firstQuads[number % MOST_PIECES] : this.#nextQuad
  }

  remove(piece: number): void {
    for (let quad = this.firstQuadOf(piece); quad < this.firstQuadOf(piece + 1); quad++) {
      const address = claim(this.corners, quad % MOST_QUADS, 4)
      for (let corner = 0; corner < 4; corner++) this.corners.setShort(address + corner, CORNER.owner, 0)
    }
  }

  #writeQuads(
    { points, quads, placeOf }: Figure,
    from: number,
    to: number,
    slot: number,
    skinner: Skinner | null,
  ): void {
    const table = this.corners
    const first = 4 * (this.#nextQuad % MOST_QUADS)
    this.#nextQuad += to - from
    claimRun(table, first, 4 * (to - from))
    if (skinner) claimRun(this.skins, first * SKIN.size, 4 * (to - from) * SKIN.size)
    for (let at = QUAD_SIZE * from, address = first; at < QUAD_SIZE * to; at += QUAD_SIZE) {
      for (let corner = 2; corner < QUAD_SIZE; corner++, address++) {
        const point = quads[at + corner]
        table.setVec3(address, CORNER.offset, points[3 * point], points[3 * point + 1], points[3 * point + 2])
        table.setShare(address, CORNER.amount, quads[at + 1])
        table.setTag(address, CORNER.kind, quads[at])
        table.setShort(address, CORNER.owner, slot + 1)
        skinner?.(placeOf(point), this.skins, address * SKIN.size)
      }
    }
  }
}

/** Readies some texels to be written, in a table that grows as it is. */
function claimRun(table: Texels, address: number, count: number): void {
  if (address + count > table.length) table.reserve(address + count - table.length)
  table.touch(address, count)
}

/** The same for one slot. Returns its address. */
export function claim(table: Texels, slot: number, size: number): number {
  claimRun(table, slot * size, size)
  return slot * size
}
