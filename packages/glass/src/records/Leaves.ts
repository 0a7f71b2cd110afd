import { type LeafPlace, writeBand } from './band.js'
import type { Grid } from './Grid.js'
import {
  BAND,
  LEAF,
  LEAF_CENTRE_X,
  LEAF_CENTRE_Y,
  LEAF_COUNT_BITS,
  LEAF_CUT,
  NEVER,
  SEGMENT,
  SEGMENT_BACK_PLY,
  SEGMENT_RIM,
} from './layouts.js'
import type { Texels } from './Texels.js'

/** The most segments that a pixel tests. Only a crushed zone holds more, and there the nearest are kept. */
export const MOST_LISTED = 24
/** A cell is cut into at most this many leaves a side. */
export const MOST_CUTS = 16
/** A crack rougher than this is in a crushed zone. */
const CRUSHED = 0.474
/** Distances are ranked in this many steps, which is as finely as a full list needs to choose. */
const RANKS = 32
/** A full list must keep the rims of holes, or a pixel would not know which side of one it is on. So they rank as if this much nearer. */
const RIM_FAVOUR = 8
/** Of two segments equally near by a shared end, the one that the point is more beside tells its side truly. */
const END_PENALTY = 1.0001

const LEAVES = MOST_CUTS * MOST_CUTS
/** A link is a segment, the square of its rank and the next link. */
const LINK = 3
const EVERY_LEAF = -1

const rankOf = (square: number) => Math.sqrt(square) | 0

/** Scratch for one cell of the index while it changes: the segments offered to each leaf, and the shard at its centre. */
export class Leaves {
  #cuts = 1
  #width = 0
  #height = 0
  #left = 0
  #bottom = 0
  #margin = 0
  #tightMargin = 0
  /** Per leaf: how many segments it was offered, and the first link of their list. */
  readonly #counts = new Int32Array(LEAVES)
  readonly #heads = new Int32Array(LEAVES)
  #links = new Int32Array(LINK * 16 * LEAVES)
  #linkEnd = 0
  /** Per leaf: the squared distance of the nearest segment that parts shards, and the shard on this side of it. */
  readonly #nearest = new Float64Array(LEAVES)
  readonly #shards = new Int32Array(LEAVES)
  readonly #place: LeafPlace = { x: 0, y: 0, width: 0, height: 0, margin: 0 }
  readonly #perRank = new Int32Array(RANKS)

  begin(grid: Grid, cell: number, cuts: number): void {
    const { margin, ribbon } = grid
    this.#cuts = cuts
    this.#width = grid.width / cuts
    this.#height = grid.height / cuts
    this.#left = grid.leftOf(cell)
    this.#bottom = grid.bottomOf(cell)
    this.#margin = margin
    // In the fine leaves round a bullet hole, the crushed zone's own cracks would crowd out all else at the full margin.
    this.#tightMargin = Math.max(this.#width, this.#height) < margin / 2 ? Math.min(margin, ribbon) : margin
    // Every segment this close to a leaf's centre is offered to it, so the nearest of them is the nearest of all.
    const sure = this.#tightMargin + Math.min(this.#width, this.#height) / 2
    this.#linkEnd = 0
    for (let leaf = 0; leaf < cuts * cuts; leaf++) {
      this.#counts[leaf] = 0
      this.#nearest[leaf] = sure * sure
      this.#shards[leaf] = -1
    }
  }

  /** Deals a segment to the leaves that it comes near, or to one of them only. */
  offer(texels: Texels, segment: number, only = EVERY_LEAF): void {
    this.#makeRoom()
    const cuts = this.#cuts
    const width = this.#width
    const height = this.#height
    const role = texels.tag(segment, SEGMENT.role)
    const margin = texels.share(segment, SEGMENT.roughness) > CRUSHED ? this.#tightMargin : this.#margin
    const dx = texels.float(segment, SEGMENT.end) - texels.float(segment, SEGMENT.start)
    const dy = texels.float(segment, SEGMENT.end, 1) - texels.float(segment, SEGMENT.start, 1)
    const middleX = texels.float(segment, SEGMENT.start) - this.#left + dx / 2
    const middleY = texels.float(segment, SEGMENT.start, 1) - this.#bottom + dy / 2
    const span = Math.sqrt(dx * dx + dy * dy) + Number.MIN_VALUE
    const tx = dx / span
    const ty = dy / span
    const reach = margin + (Math.abs(ty) * width + Math.abs(tx) * height) / 2
    const ranksPerMetre = RANKS / (this.#margin + (width + height) / 2) / (role === SEGMENT_RIM ? RIM_FAVOUR : 1)

    const isForAll = only === EVERY_LEAF
    const left = isForAll ? Math.max(((middleX - Math.abs(dx) / 2 - margin) / width) | 0, 0) : only % cuts
    const right = isForAll ? Math.min(((middleX + Math.abs(dx) / 2 + margin) / width) | 0, cuts - 1) : left
    const bottom = isForAll ? Math.max(((middleY - Math.abs(dy) / 2 - margin) / height) | 0, 0) : (only / cuts) | 0
    const top = isForAll ? Math.min(((middleY + Math.abs(dy) / 2 + margin) / height) | 0, cuts - 1) : bottom
    for (let row = bottom; row <= top; row++) {
      const py = (row + LEAF_CENTRE_Y) * height - middleY
      for (let column = left; column <= right; column++) {
        const px = (column + LEAF_CENTRE_X) * width - middleX
        const side = tx * py - ty * px
        if (Math.abs(side) > reach) continue
        const beyond = Math.max(Math.abs(tx * px + ty * py) - span / 2, 0)
        const squared = side * side + beyond * beyond * END_PENALTY
        const leaf = row * cuts + column
        this.#link(leaf, segment, Math.min(squared * ranksPerMetre * ranksPerMetre, RANKS * RANKS - 1))
        if (squared >= this.#nearest[leaf] || role === SEGMENT_BACK_PLY) continue
        this.#nearest[leaf] = squared
        this.#shards[leaf] = texels.uint(segment, side > 0 ? SEGMENT.left : SEGMENT.right)
      }
    }
  }

  wasOffered(leaf: number): boolean {
    return this.#counts[leaf] > 0
  }

  /** Offers a leaf the segments that its record lists, but for those that it has just been offered afresh. */
  keep(leaf: number, texels: Texels, address: number, renewed: ReadonlySet<number>): void {
    const list = texels.uint(address, LEAF.list)
    const count = list & LEAF_CUT
    // Where all fit, none need be ranked.
    const hasRoom = this.#counts[leaf] + count <= MOST_LISTED
    this.#makeRoom()
    for (let i = 0; i < count; i++) {
      const segment = texels.words[4 * (list >>> LEAF_COUNT_BITS) + i]
      if (renewed.has(segment)) continue
      if (hasRoom) this.#link(leaf, segment, 0)
      else this.offer(texels, segment, leaf)
    }
  }

  /** Once all of a cell's segments were offered: the address of the shard at a leaf's centre, or -1 if none tells. */
  shardOf(leaf: number): number {
    return this.#shards[leaf]
  }

  /** Appends a leaf's band and list, and points its record at it. */
  write(leaf: number, texels: Texels, address: number): void {
    const links = this.#links
    const offered = this.#counts[leaf]
    const count = Math.min(offered, MOST_LISTED)
    // A full list takes the ranks before `last` whole, and as many of that one as there is room for.
    let last = RANKS
    let room = count
    if (offered > count) {
      const perRank = this.#perRank.fill(0)
      for (let i = 0, link = this.#heads[leaf]; i < offered; i++, link = links[link + 2])
        perRank[rankOf(links[link + 1])]++
      for (last = 0; perRank[last] <= room; last++) room -= perRank[last]
    }
    const list = texels.reserve(BAND.size + ((count + 3) >> 2)) + BAND.size
    let arrival = NEVER
    for (let i = 0, link = this.#heads[leaf]; i < count; link = links[link + 2]) {
      const rank = offered > count ? rankOf(links[link + 1]) : 0
      if (rank === last) room--
      if (rank > last || (rank === last && room < 0)) continue
      texels.words[4 * list + i++] = links[link]
      arrival = Math.min(arrival, texels.float(links[link], SEGMENT.arrival))
    }
    writeBand(texels, list - BAND.size, count, this.#placeOf(leaf))
    texels.setUint(address, LEAF.list, (list << LEAF_COUNT_BITS) | count)
    if (arrival < NEVER / 2) texels.setFloat(address, LEAF.arrival, arrival)
    texels.touch(address)
  }

  #placeOf(leaf: number): LeafPlace {
    const place = this.#place
    place.x = this.#left + ((leaf % this.#cuts) + LEAF_CENTRE_X) * this.#width
    place.y = this.#bottom + (Math.floor(leaf / this.#cuts) + LEAF_CENTRE_Y) * this.#height
    place.width = this.#width
    place.height = this.#height
    place.margin = this.#margin
    return place
  }

  /** For one link to every leaf. */
  #makeRoom(): void {
    const links = this.#links
    if (this.#linkEnd + LINK * LEAVES <= links.length) return
    this.#links = new Int32Array(2 * links.length)
    this.#links.set(links)
  }

  #link(leaf: number, segment: number, squaredRank: number): void {
    const link = this.#linkEnd
    this.#links[link] = segment
    this.#links[link + 1] = squaredRank
    this.#links[link + 2] = this.#heads[leaf]
    this.#heads[leaf] = link
    this.#counts[leaf]++
    this.#linkEnd = link + LINK
  }
}

/** Whether any of a leaf's segments may cross a step from a point. A full list, or a cut cell, cannot rule it out. */
export function mayCross(texels: Texels, leaf: number, x: number, y: number, dx: number, dy: number): boolean {
  const list = texels.uint(leaf, LEAF.list)
  const count = list & LEAF_CUT
  if (count >= MOST_LISTED) return true
  for (let i = 0; i < count; i++) {
    const segment = texels.words[4 * (list >>> LEAF_COUNT_BITS) + i]
    const ax = texels.float(segment, SEGMENT.start) - x
    const ay = texels.float(segment, SEGMENT.start, 1) - y
    const bx = texels.float(segment, SEGMENT.end) - x
    const by = texels.float(segment, SEGMENT.end, 1) - y
    if ((dx * ay - dy * ax) * (dx * by - dy * bx) > 0) continue
    if ((ax * by - ay * bx) * ((ax - dx) * (by - dy) - (ay - dy) * (bx - dx)) <= 0) return true
  }
  return false
}
