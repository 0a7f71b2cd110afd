import { grown } from '#fracture'
import { BACK_PLY, RIM } from './PackedCracks.js'
import type { Texels } from './Texels.js'

/** The most segments that a pixel tests. Only a crushed zone holds more, and there the nearest are kept. */
export const MOST_LISTED = 24
/** A cell is cut into at most this many leaves a side. */
export const MOST_CUTS = 16
/**
 * Where in a leaf its centre is taken to be. Outlines and lead lie at round numbers, and a centre exactly on one would be
 * on neither side. crackLookup.glsl has the same figures.
 */
export const CENTRE_X = 0.5013
export const CENTRE_Y = 0.4979
/** The roughness, out of 254, of a crack in a crushed zone. */
const CRUSHED = 120
/** Distances are ranked in this many steps, which is as finely as a full list needs to choose. */
const RANKS = 32

const LEAVES = MOST_CUTS * MOST_CUTS

/** The leaves of one cell of the index while it is built: the segments near each, and the shard at its centre. */
export class Leaves {
  cuts = 1
  width = 0
  height = 0
  #left = 0
  #bottom = 0
  #margin = 0
  #tightMargin = 0
  /** Whether the distance within which the nearest segment is known reaches the middle of each side of a leaf. */
  #isSureToSides = false
  /** Per leaf: the segments offered to it, as a linked list of triples: segment, rank and next link. */
  readonly #counts = new Int32Array(LEAVES)
  readonly #heads = new Int32Array(LEAVES)
  #links = new Int32Array(3 * 4096)
  /** Per leaf: the squared distance of the nearest segment that parts shards, and the shard on this side of it. */
  readonly #nearest = new Float64Array(LEAVES)
  readonly #shards = new Int32Array(LEAVES)
  readonly #perRank = new Int32Array(RANKS)

  /** @param ribbon The margin that the ribbons of cracks alone need, with none for a wide pixel. */
  begin(left: number, bottom: number, width: number, height: number, cuts: number, margin: number, ribbon: number) {
    this.cuts = cuts
    this.width = width / cuts
    this.height = height / cuts
    this.#left = left
    this.#bottom = bottom
    this.#margin = margin
    // In the fine leaves round a bullet hole, the crushed zone's own cracks would crowd out all else at the full margin.
    this.#tightMargin = Math.max(this.width, this.height) < margin / 2 ? Math.min(margin, ribbon) : margin
    // Every segment this close to a leaf's centre is offered to it, so the nearest of them is the nearest of all.
    const sure = this.#tightMargin + Math.min(this.width, this.height) / 2
    this.#isSureToSides = 2 * sure > Math.max(this.width, this.height)
    for (let leaf = 0; leaf < cuts * cuts; leaf++) {
      this.#counts[leaf] = 0
      this.#nearest[leaf] = sure * sure
      this.#shards[leaf] = -1
    }
  }

  /** Deals the cell's segments, by address, to the leaves that they come near. */
  offer({ floats, words }: Texels, segments: Uint32Array, from: number, to: number): void {
    const { cuts, width, height } = this
    const counts = this.#counts
    const heads = this.#heads
    const nearest = this.#nearest
    const perWidth = 1 / width
    const perHeight = 1 / height
    const perSquare = RANKS / (this.#margin + (width + height) / 2) ** 2
    let end = 0
    for (let i = from; i < to; i++) {
      if (end + 3 * LEAVES > this.#links.length) this.#links = grown(this.#links)
      const links = this.#links
      const segment = segments[i] | 0
      const role = words[4 * segment + 7] >> 24
      const margin = ((words[4 * segment + 7] >> 16) & 255) > CRUSHED ? this.#tightMargin : this.#margin
      const ax = floats[4 * segment] - this.#left
      const ay = floats[4 * segment + 1] - this.#bottom
      const dx = floats[4 * segment + 2] - floats[4 * segment]
      const dy = floats[4 * segment + 3] - floats[4 * segment + 1]
      const span = Math.sqrt(dx * dx + dy * dy + 1e-30)
      const tx = dx / span
      const ty = dy / span
      const middleX = ax + dx / 2
      const middleY = ay + dy / 2
      const reach = margin + (Math.abs(ty) * width + Math.abs(tx) * height) / 2
      const left = Math.max(((middleX - Math.abs(dx) / 2 - margin) * perWidth) | 0, 0)
      const right = Math.min(((middleX + Math.abs(dx) / 2 + margin) * perWidth) | 0, cuts - 1)
      const bottom = Math.max(((middleY - Math.abs(dy) / 2 - margin) * perHeight) | 0, 0)
      const top = Math.min(((middleY + Math.abs(dy) / 2 + margin) * perHeight) | 0, cuts - 1)
      // A full list must keep the rims of holes, or a pixel would not know which side of one it is on.
      const perRank = role === RIM ? perSquare / 64 : perSquare
      for (let row = bottom; row <= top; row++) {
        const py = (row + CENTRE_Y) * height - middleY
        for (let column = left; column <= right; column++) {
          const px = (column + CENTRE_X) * width - middleX
          const side = tx * py - ty * px
          if (Math.abs(side) > reach) continue
          const beyond = Math.max(Math.abs(tx * px + ty * py) - span / 2, 0)
          // Of two segments equally near by a shared end, the one that the point is more beside tells its side truly.
          const squared = side * side + beyond * beyond * 1.0001
          const leaf = row * cuts + column
          links[end] = segment
          links[end + 1] = Math.min(Math.sqrt(squared * perRank * RANKS) | 0, RANKS - 1)
          links[end + 2] = heads[leaf]
          heads[leaf] = end
          end += 3
          counts[leaf]++
          if (squared >= nearest[leaf] || role === BACK_PLY) continue
          nearest[leaf] = squared
          this.#shards[leaf] = words[4 * segment + (side > 0 ? 8 : 9)]
        }
      }
    }
  }

  /** Whether nothing parts a leaf's centre from the middle of any of its sides. */
  isOpen(leaf: number): boolean {
    return this.#isSureToSides ? this.#shards[leaf] < 0 : this.#counts[leaf] === 0
  }

  /** The address of the shard at a leaf's centre, or -1 if no segment is near enough to tell. */
  shardOf(leaf: number): number {
    return this.#shards[leaf]
  }

  /** Appends a leaf's list, and writes its place, its length and when its cracks first show into the leaf's texel. */
  write(leaf: number, texels: Texels, address: number, latest: number): void {
    const links = this.#links
    const offered = this.#counts[leaf]
    const count = Math.min(offered, MOST_LISTED)
    // A full list takes the ranks before `last` whole, and as many of that one as there is room for.
    let last = RANKS
    let room = count
    if (offered > count) {
      const perRank = this.#perRank.fill(0)
      for (let i = 0, link = this.#heads[leaf]; i < offered; i++, link = links[link + 2]) perRank[links[link + 1]]++
      for (last = 0; perRank[last] <= room; last++) room -= perRank[last]
    }
    const listAt = texels.reserve((count + 3) >> 2)
    const { words, floats } = texels
    let arrival = Infinity
    for (let i = 0, link = this.#heads[leaf]; i < count; link = links[link + 2]) {
      if (links[link + 1] > last || (links[link + 1] === last && room-- <= 0)) continue
      const segment = (words[4 * listAt + i++] = links[link])
      if (floats[4 * segment + 4] < arrival && words[4 * segment + 10] !== 0) arrival = floats[4 * segment + 4]
    }
    words[4 * address] = listAt * 32 + count
    floats[4 * address + 3] = arrival < Infinity ? arrival : latest
  }
}
