import { RecordTexture } from '../gpu/RecordTexture.js'
import type { LoosePiece } from './LoosePiece.js'
import type { Quad } from './quads.js'

/** Slots in the pool: 4 MB once full. A chip takes two, and a shard about twice as many as it has corners. */
export const POOL_SLOTS = 65_536
/** Floats per slot. */
const SLOT = 16

/** A ring of quads for shardVertex.glsl. When it is full, the oldest pieces give way. */
export class QuadPool {
  readonly records = new RecordTexture()
  /** Slots used so far, counting every lap of the ring. */
  cursor = 0

  /**
   * @param start When the piece leaves, by its burst's clock.
   * @param stain Its place in the table of stains.
   */
  add(piece: LoosePiece, quads: readonly Quad[], burst: number, start: number, stain: number): void {
    const count = Math.min(quads.length, POOL_SLOTS / 4) + 1
    const room = POOL_SLOTS - (this.cursor % POOL_SLOTS)
    if (count > room) this.clear(this.cursor - POOL_SLOTS, (this.cursor += room) - POOL_SLOTS)
    const place = this.cursor
    const slot = place % POOL_SLOTS
    this.cursor += count
    if (4 * (slot + count) > this.records.capacity)
      this.records.grow(4 * Math.min(2 * (slot + count) + 512, POOL_SLOTS))

    const { floats, words } = this.records
    const { position: p, velocity: v, spin: s, normal: n } = piece
    // Small pieces bounce, and large ones slap down.
    const bounce = 0.04 + 0.003 / (piece.size + 0.008)
    floats.set(
      [p.x, p.y, p.z, -start, v.x, v.y, v.z, -piece.flight, s.x, s.y, s.z, -burst, 0, 0, 0, -bounce],
      SLOT * slot,
    )
    const tenBits = (value: number) => Math.round((value + 1) * 511)
    words[SLOT * slot + 13] = tenBits(n.x) | (tenBits(n.y) << 10) | (tenBits(n.z) << 20)
    words[SLOT * slot + 14] = stain
    for (let i = 1; i < count; i++) {
      const { corners, edge } = quads[i - 1]
      corners.forEach(({ x, y, z }, corner) => floats.set([x, y, z, i + edge / 2], SLOT * (slot + i) + 4 * corner))
    }
    // Quads whose header has just been overwritten must go too.
    let end = slot + count
    for (; floats[SLOT * end + 3] >= 1; end++) floats.fill(0, SLOT * end, SLOT * (end + 1))
    this.records.touch(4 * slot, 4 * (end - slot))

    piece.onMove = ({ x, y, z }, rotation) => {
      if (place < this.cursor - POOL_SLOTS || this.records.floats[SLOT * slot + 15] === 0) return
      const header = this.records.floats.subarray(SLOT * slot)
      header.set([x, y, z])
      header.set([rotation.x, rotation.y, rotation.z, header[11], rotation.w], 8)
      header[15] = -2
      this.records.touch(4 * slot, 4)
    }
  }

  /** Empties the slots between two values of `cursor`. */
  clear(from: number, to: number): void {
    from = Math.max(from, 0)
    for (let place = from; place < to; place++) {
      const slot = place % POOL_SLOTS
      if (4 * slot >= this.records.capacity) continue
      this.records.floats.fill(0, SLOT * slot, SLOT * (slot + 1))
      this.records.touch(4 * slot, 4)
    }
  }
}
