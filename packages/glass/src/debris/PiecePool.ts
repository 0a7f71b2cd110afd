import { CORNER, PIECE } from '../records/debrisLayouts.js'
import { SHARE_STEPS } from '../records/schema.js'
import { Texels } from '../records/Texels.js'
import type { LoosePiece } from './LoosePiece.js'
import type { Quad } from './quads.js'

/** A chip is one quad, and a shard about twice as many as it has corners. */
export const MOST_QUADS = 65_536
const MOST_PIECES = 32_768
/** No one piece may take more of the pool than this. */
const LARGEST_PIECE = MOST_QUADS / 4

/** Rings of pieces and their quads, for the GPU. When either is full, the oldest pieces give way. */
export class PiecePool {
  readonly pieces = new Texels()
  readonly corners = new Texels()
  /** Pieces and quads are numbered on through every lap of their rings. */
  #oldest = 0
  #nextPiece = 0
  #nextQuad = 0
  /** By place in the ring: the number of each piece's first quad. */
  readonly #firstQuads: number[] = []

  /**
   * Returns the piece's number.
   * @param start When it leaves, by its burst's clock.
   * @param stain Its place in the table of stains.
   */
  add(piece: LoosePiece, quads: readonly Quad[], burst: number, start: number, stain: number): number {
    const count = Math.min(quads.length, LARGEST_PIECE)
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
    for (let i = 0; i < count; i++) this.#writeQuad(this.#nextQuad++, quads[i], slot)

    const { pieces } = this
    const address = claim(pieces, slot, PIECE.size)
    const { position, velocity, spin, normal } = piece
    pieces.setVec3(address, PIECE.position, position.x, position.y, position.z)
    pieces.setFloat(address, PIECE.start, start)
    pieces.setVec3(address, PIECE.velocity, velocity.x, velocity.y, velocity.z)
    pieces.setFloat(address, PIECE.flight, piece.flight)
    pieces.setVec4(address, PIECE.spin, spin.x, spin.y, spin.z, piece.bounce)
    pieces.setShares(address, PIECE.normal, (normal.x + 1) / 2, (normal.y + 1) / 2)
    pieces.setShare(address, PIECE.normalZ, (normal.z + 1) / 2)
    pieces.setTag(address, PIECE.isDriven, 0)
    pieces.setUint(address, PIECE.burst, burst)
    pieces.setUint(address, PIECE.stain, stain)
    piece.onMove = ({ x, y, z }, rotation) => {
      if (number < this.#oldest) return
      pieces.setVec3(address, PIECE.position, x, y, z)
      pieces.setVec4(address, PIECE.spin, rotation.x, rotation.y, rotation.z, rotation.w)
      pieces.setTag(address, PIECE.isDriven, 1)
      pieces.touch(address, PIECE.size)
    }
    return number
  }

  /** The number of a piece's first quad. For one that has given way, that of the oldest piece left. */
  firstQuadOf(piece: number): number {
    const number = Math.max(piece, this.#oldest)
    return number < this.#nextPiece ? this.#firstQuads[number % MOST_PIECES] : this.#nextQuad
  }

  remove(piece: number): void {
    for (let quad = this.firstQuadOf(piece); quad < this.firstQuadOf(piece + 1); quad++) {
      const address = claim(this.corners, quad % MOST_QUADS, 4)
      for (let corner = 0; corner < 4; corner++) this.corners.setUint(address + corner, CORNER.owner, 0)
    }
  }

  #writeQuad(number: number, { corners, edge }: Quad, slot: number): void {
    const address = claim(this.corners, number % MOST_QUADS, 4)
    for (let corner = 0; corner < 4; corner++) {
      const { x, y, z } = corners[corner]
      this.corners.setVec3(address + corner, CORNER.offset, x, y, z)
      this.corners.setUint(address + corner, CORNER.owner, ((slot + 1) << 8) | Math.round(edge * SHARE_STEPS))
    }
  }
}

/** The address of a slot that is about to be written, in a table that grows a slot at a time. */
export function claim(table: Texels, slot: number, size: number): number {
  if (slot * size === table.length) table.reserve(size)
  else table.touch(slot * size, size)
  return slot * size
}
