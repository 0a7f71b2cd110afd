import type { QuaternionLike, Vector3Like } from 'three'
import { CORNER, PIECE, PIECE_DRIVEN, PIECE_LYING, PIECE_THROWN, SKIN } from '../records/debrisLayouts.js'
import { NEVER } from '../records/layouts.js'
import { Texels } from '../records/Texels.js'
import { type Figure, POINT_SIZE, QUAD_SIZE } from './Figure.js'
import type { Leg } from './Legs.js'
import type { Skinner } from './skin.js'

/** A mote is one quad, and a shard about three for each of its corners. */
export const MOST_QUADS = 262_144
const MOST_PIECES = 65_535
/** No one piece may take more of the pool than this. */
const LARGEST_PIECE = 16_384
/** With more quads than this, it makes room for all that it may get. */
const LARGE_POOL = 16_384
/** A full pool is cleared down to this share. */
const CLEARED_TO = 0.8
/** It is packed once so many quads, and half of them, are of pieces that have gone. */
const LEAST_WASTE = 4096
/** The oldest piece is worth this share of the newest of its size. */
const OLDEST_WORTH = 0.25
/** Worths are told apart from this many metres up, in so many steps to each doubling. */
const LEAST_WORTH = 1e-4
const GRADES_PER_OCTAVE = 8

/** As in a `PIECE` record. */
interface Traits {
  readonly normal: Vector3Like
  readonly burst: number
  readonly stain: number
  readonly leftAt: number
  /** In metres. */
  readonly size: number
}

/** A piece in a pool. */
export interface Pooled {
  readonly slot: number
  readonly size: number
  readonly count: number
  firstQuad: number
  isGone: boolean
}

/** What some worth is, at a place in a list that has the oldest first. */
export const worthOf = (size: number, place: number, length: number): number =>
  size * (OLDEST_WORTH + ((1 - OLDEST_WORTH) * place) / length)

const gradeOf = (worth: number) => Math.max(Math.round(GRADES_PER_OCTAVE * Math.log2(worth / LEAST_WORTH)), 0)

/** Pieces and their quads, for the GPU. When it is full, the smallest and oldest give way. */
export class PiecePool {
  readonly pieces = new Texels()
  readonly corners = new Texels()
  /** Empty unless its glass needs them. */
  readonly skins = new Texels()
  /** One past the last quad in use. */
  end = 0
  /** In the order of their quads, which is the oldest first. Those before `#head` have gone. */
  #pooled: Pooled[] = []
  #head = 0
  #liveQuads = 0
  readonly #freeSlots: number[] = []

  /** The first quad in use. */
  get start(): number {
    while (this.#pooled[this.#head]?.isGone) this.#head++
    return this.#pooled[this.#head]?.firstQuad ?? this.end
  }

  add(figure: Figure, { normal, burst, stain, leftAt, size }: Traits, skinner: Skinner | null): Pooled {
    const { pieces } = this
    const count = Math.min(figure.quadCount, LARGEST_PIECE)
    const isFull =
      this.end + count > MOST_QUADS || (this.#freeSlots.length === 0 && pieces.length === MOST_PIECES * PIECE.size)
    if (isFull) this.#clear()
    if (isFull || this.end - this.#liveQuads > Math.max(this.#liveQuads, LEAST_WASTE)) this.#pack()
    const slot = this.#freeSlots.pop() ?? pieces.length / PIECE.size
    const piece = { slot, size, count, firstQuad: this.end, isGone: false }
    this.#pooled.push(piece)
    this.#writeQuads(figure, piece, skinner)
    this.end += count
    this.#liveQuads += count

    const address = claim(pieces, slot, PIECE.size)
    pieces.setShares(address, PIECE.normal, (normal.x + 1) / 2, (normal.y + 1) / 2)
    pieces.setShare(address, PIECE.normalZ, (normal.z + 1) / 2)
    pieces.setShort(address, PIECE.burst, burst)
    pieces.setShort(address, PIECE.stain, stain)
    pieces.setFloat(address, PIECE.leftAt, leftAt)
    // It shows from its first leg.
    pieces.setFloat(address, PIECE.start, NEVER)
    this.part(piece, NEVER, NEVER)
    return piece
  }

  /** Puts a piece on a leg of its path. @param carrier As in its record. */
  setLeg({ slot, isGone }: Pooled, leg: Leg, fadesAt: number, carrier: number): void {
    if (isGone) return
    const { pieces } = this
    const address = claim(pieces, slot, PIECE.size)
    const { position, velocity, spin, rotation, rest } = leg
    pieces.setVec3(address, PIECE.position, position.x, position.y, position.z)
    pieces.setFloat(address, PIECE.start, leg.start)
    pieces.setVec3(address, PIECE.velocity, velocity.x, velocity.y, velocity.z)
    pieces.setFloat(address, PIECE.fadesAt, Math.min(fadesAt, NEVER))
    pieces.setVec3(address, PIECE.spin, spin.x, spin.y, spin.z)
    pieces.setVec4(address, PIECE.rotation, rotation.x, rotation.y, rotation.z, rotation.w)
    pieces.setTag(address, PIECE.state, rest ? PIECE_LYING : PIECE_THROWN)
    pieces.setShort(address, PIECE.carrier, carrier)
    if (!rest) return
    pieces.setShares(address, PIECE.ground, (rest.normal.x + 1) / 2, (rest.normal.z + 1) / 2)
    pieces.setFloat(address, PIECE.height, rest.height)
    pieces.setFloat(address, PIECE.room, Math.min(rest.room, NEVER))
  }

  /** Says when a piece's motes scatter, and when it bursts. */
  part({ slot, isGone }: Pooled, partsAt: number, burstsAt: number): void {
    if (isGone) return
    const address = claim(this.pieces, slot, PIECE.size)
    this.pieces.setFloat(address, PIECE.partsAt, partsAt)
    this.pieces.setFloat(address, PIECE.burstsAt, Math.min(burstsAt, NEVER))
  }

  /** Puts a piece where an engine has it. */
  drive({ slot, isGone }: Pooled, { x, y, z }: Vector3Like, rotation: QuaternionLike, fadesAt: number): void {
    if (isGone) return
    const { pieces } = this
    const address = claim(pieces, slot, PIECE.size)
    pieces.setVec3(address, PIECE.position, x, y, z)
    pieces.setVec4(address, PIECE.rotation, rotation.x, rotation.y, rotation.z, rotation.w)
    pieces.setFloat(address, PIECE.fadesAt, Math.min(fadesAt, NEVER))
    pieces.setTag(address, PIECE.state, PIECE_DRIVEN)
    pieces.setShort(address, PIECE.carrier, 0)
  }

  remove(piece: Pooled): void {
    if (piece.isGone) return
    const { firstQuad, count } = piece
    this.#free(piece)
    this.corners.touch(4 * firstQuad, 4 * count)
    for (let corner = 4 * firstQuad; corner < 4 * (firstQuad + count); corner++)
      this.corners.setShort(corner, CORNER.owner, 0)
  }

  /** Sorting tens of thousands would stall a frame, so they go by grades of worth, and within one, the oldest first. */
  #clear(): void {
    const live = this.#pooled.filter(({ isGone }) => !isGone)
    const grades: Pooled[][] = []
    live.forEach((piece, place) => (grades[gradeOf(worthOf(piece.size, place, live.length))] ??= []).push(piece))
    let count = live.length
    for (const piece of grades.flat()) {
      if (this.#liveQuads <= CLEARED_TO * MOST_QUADS && count <= CLEARED_TO * MOST_PIECES) return
      this.#free(piece)
      count--
    }
  }

  /** Its quads are left as they are. */
  #free(piece: Pooled): void {
    piece.isGone = true
    this.#liveQuads -= piece.count
    this.#freeSlots.push(piece.slot)
  }

  /** Closes the gaps between pieces. */
  #pack(): void {
    const { corners, skins } = this
    const slide = ({ words }: Texels, size: number, { firstQuad, count }: Pooled) =>
      words.copyWithin(16 * size * this.end, 16 * size * firstQuad, 16 * size * (firstQuad + count))
    this.#pooled = this.#pooled.filter(({ isGone }) => !isGone)
    this.end = this.#head = 0
    for (const piece of this.#pooled) {
      slide(corners, 1, piece)
      slide(skins, SKIN.size, piece)
      piece.firstQuad = this.end
      this.end += piece.count
    }
    corners.touch(0, 4 * this.end)
    skins.touch(0, Math.min(4 * this.end * SKIN.size, skins.length))
  }

  #writeQuads(figure: Figure, { slot, firstQuad, count }: Pooled, skinner: Skinner | null): void {
    const { points, quads } = figure
    const table = this.corners
    const first = 4 * firstQuad
    // Doubling a large table would stall a frame, and room that is not written to takes no memory.
    if (firstQuad > LARGE_POOL) table.expect(4 * MOST_QUADS - table.length)
    if (firstQuad > LARGE_POOL && skinner) this.skins.expect(4 * MOST_QUADS * SKIN.size - this.skins.length)
    claimRun(table, first, 4 * count)
    if (skinner) claimRun(this.skins, first * SKIN.size, 4 * count * SKIN.size)
    for (let at = 0, address = first; at < QUAD_SIZE * count; at += QUAD_SIZE) {
      for (let corner = 2; corner < QUAD_SIZE; corner++, address++) {
        const point = quads[at + corner]
        const from = POINT_SIZE * point
        table.setVec3(address, CORNER.offset, points[from], points[from + 1], points[from + 2])
        table.setShare(address, CORNER.amount, quads[at + 1])
        table.setTag(address, CORNER.kind, quads[at])
        table.setShort(address, CORNER.owner, slot + 1)
        skinner?.(figure.placeOf(point), this.skins, address * SKIN.size)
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
