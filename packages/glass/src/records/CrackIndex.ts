import { clamp, type Impact } from '#fracture'
import type { CrackRecords, Written } from './CrackRecords.js'
import { Grid } from './Grid.js'
import {
  CELL,
  CRATERS,
  HEADER,
  LEAF,
  LEAF_CENTRE_X,
  LEAF_CENTRE_Y,
  LEAF_COUNT_BITS,
  LEAF_CUT,
  SEGMENT,
  SEGMENT_RIM,
} from './layouts.js'
import { type Leaves, mayCross, MOST_CUTS, MOST_LISTED } from './Leaves.js'

/** The side of a leaf round a bullet hole, in metres. */
const BULLET_LEAF = 0.0035
/** Elsewhere leaves are at least this many margins wide, as smaller ones would all list the same segments. */
const LEAST_LEAF = 1.2
/** A cell is cut this many times the root of its count of segments. */
const CUTS_PER_ROOT = 0.75
/** An oblique crater reaches up to this many of its radii. */
const LONGEST_CRATER = 2

// What an update must do to a cell, as bits.
const NEW_SEGMENTS = 1
const NEW_CRATERS = 2
const NEW_SHARDS = 4

/**
 * The spatial index of a pane: a grid of cells, the crowded ones cut into finer leaves. A leaf lists the segments
 * within the margin of it, and names the shard at its centre and the craters over it. A hit rewrites only the leaves
 * that it reaches.
 */
export class CrackIndex {
  readonly grid: Grid
  readonly #cellsAt: number
  /** Per cell: the segments and the craters near it, and how many of those segments its leaves have been offered. */
  readonly #members: (number[] | undefined)[]
  readonly #craters: (Impact[] | undefined)[]
  readonly #offered: Int32Array
  /** The address of each pair of craters, by a number made of their addresses. */
  readonly #pairs = new Map<number, number>()
  #isNew = true

  /** @param records They must have had their first update. */
  constructor(
    private readonly records: CrackRecords,
    segments: number,
  ) {
    const { texels, damage, depth } = records
    const grid = new Grid(damage, depth, segments)
    this.grid = grid
    this.#members = new Array<undefined>(grid.cellCount)
    this.#craters = new Array<undefined>(grid.cellCount)
    this.#offered = new Int32Array(grid.cellCount)
    this.#cellsAt = texels.reserve(grid.cellCount)
    texels.setFloat(0, HEADER.leastScale, 1 / grid.pixel)
    texels.setUint(0, HEADER.cells, this.#cellsAt)
    texels.setUint(0, HEADER.cellCounts, grid.columns | (grid.rows << 16))
  }

  update(written: Written, leaves: Leaves): void {
    const { grid, records } = this
    const news = new Uint8Array(grid.cellCount).fill(this.#isNew ? NEW_SEGMENTS : 0)
    const renewedIn = new Map<number, number[]>()
    this.#sort(written, news, renewedIn)
    const renewed = new Set(written.renewed)
    const parents = new Set(written.altered.map((shard) => records.shards[shard]))

    for (let cell = 0; cell < grid.cellCount; cell++) {
      if (news[cell] === 0) continue
      const cuts = Math.max(this.#cutsFor(cell), this.#cutsOf(cell))
      const isFresh = cuts > this.#cutsOf(cell) || (news[cell] & NEW_SEGMENTS && this.#offered[cell] === 0)
      if (isFresh) {
        this.#build(cell, cuts, leaves)
      } else {
        if (news[cell] & NEW_SEGMENTS) this.#merge(cell, renewedIn.get(cell) ?? [], renewed, leaves)
        if (news[cell] & NEW_SHARDS) this.#relabel(cell, parents)
      }
      if (isFresh || news[cell] & NEW_CRATERS) this.#pointAtCraters(cell)
    }
    this.#isNew = false
  }

  /** Notes which cells the new segments, craters and shards reach. */
  #sort({ added, renewed, impacts, newShards }: Written, news: Uint8Array, renewedIn: Map<number, number[]>): void {
    const { grid } = this
    let segment = 0
    const add = (cell: number) => {
      this.#members[cell] ??= []
      this.#members[cell].push(segment)
      news[cell] |= NEW_SEGMENTS
    }
    const renew = (cell: number) => {
      if (!renewedIn.has(cell)) renewedIn.set(cell, [])
      renewedIn.get(cell)!.push(segment)
      news[cell] |= NEW_SEGMENTS
    }
    for (segment of added) this.#forEachCellNear(segment, add)
    for (segment of renewed) this.#forEachCellNear(segment, renew)

    for (const impact of impacts.filter(({ crater }) => crater > 0)) {
      const { x, y, crater } = impact
      const reach = LONGEST_CRATER * crater + grid.margin
      grid.forEachCellIn(x - reach, y - reach, x + reach, y + reach, (cell) => {
        this.#craters[cell] ??= []
        this.#craters[cell].push(impact)
        news[cell] |= NEW_CRATERS
      })
    }

    const noteShard = (cell: number) => (news[cell] |= NEW_SHARDS)
    for (const shard of newShards) {
      const { minX, minY, maxX, maxY } = this.records.damage.shards.boundsOf([shard])
      grid.forEachCellIn(minX, minY, maxX, maxY, noteShard)
    }
  }

  #forEachCellNear(segment: number, visit: (cell: number) => void): void {
    const { texels } = this.records
    const { margin } = this.grid
    const ax = texels.float(segment, SEGMENT.start)
    const ay = texels.float(segment, SEGMENT.start, 1)
    const bx = texels.float(segment, SEGMENT.end)
    const by = texels.float(segment, SEGMENT.end, 1)
    const [left, right] = [Math.min(ax, bx) - margin, Math.max(ax, bx) + margin]
    this.grid.forEachCellIn(left, Math.min(ay, by) - margin, right, Math.max(ay, by) + margin, visit)
  }

  #cutsFor(cell: number): number {
    const { texels } = this.records
    const { width, height, margin } = this.grid
    const members = this.#members[cell] ?? []
    const side = Math.max(width, height)
    const hasCrater = this.#craters[cell] !== undefined
    const roundHole = Math.min(Math.ceil(side / BULLET_LEAF), MOST_CUTS)
    let rims = 0
    if (hasCrater && this.#cutsOf(cell) < roundHole)
      for (const segment of members) if (texels.tag(segment, SEGMENT.role) === SEGMENT_RIM) rims++
    if (rims > MOST_LISTED) return roundHole
    const finest = Math.min(Math.ceil(side / margin / LEAST_LEAF), MOST_CUTS)
    return clamp(Math.round(Math.sqrt(members.length) * CUTS_PER_ROOT), hasCrater ? 2 : 1, finest)
  }

  #cutsOf(cell: number): number {
    const { texels } = this.records
    const address = this.#cellsAt + cell
    return (texels.uint(address, CELL.leaves) & LEAF_CUT) === LEAF_CUT ? texels.uint(address, CELL.cuts) : 1
  }

  /** The address of a cell's first leaf. */
  #leavesOf(cell: number): number {
    const address = this.#cellsAt + cell
    return this.#cutsOf(cell) > 1 ? this.records.texels.uint(address, CELL.leaves) >>> LEAF_COUNT_BITS : address
  }

  /** Gives a cell new leaves, from all of its segments. */
  #build(cell: number, cuts: number, leaves: Leaves): void {
    const { texels, impacts } = this.records
    const members = this.#members[cell] ?? []
    if (cuts > 1) {
      texels.setUint(this.#cellsAt + cell, CELL.leaves, (texels.reserve(cuts * cuts) << LEAF_COUNT_BITS) | LEAF_CUT)
      texels.setUint(this.#cellsAt + cell, CELL.cuts, cuts)
    }
    texels.touch(this.#cellsAt + cell)
    leaves.begin(this.grid, cell, cuts)
    for (const segment of members) leaves.offer(texels, segment)
    this.#offered[cell] = members.length

    const first = this.#leavesOf(cell)
    for (let leaf = 0; leaf < cuts * cuts; leaf++) {
      // From far away, a leaf with no crack of its own shows the haze of its neighbours'.
      texels.setFloat(first + leaf, LEAF.arrival, impacts[0]?.time ?? 0)
      if (leaves.wasOffered(leaf)) leaves.write(leaf, texels, first + leaf)
      const shard = leaves.shardOf(leaf)
      texels.setUint(first + leaf, LEAF.shard, shard < 0 ? this.#findShard(cell, cuts, first, leaf) : shard)
    }
  }

  /** Adds a cell's new and renewed segments to the leaves that it has. */
  #merge(cell: number, renewedHere: readonly number[], renewed: ReadonlySet<number>, leaves: Leaves): void {
    const { texels } = this.records
    const members = this.#members[cell]!
    const cuts = this.#cutsOf(cell)
    const first = this.#leavesOf(cell)
    leaves.begin(this.grid, cell, cuts)
    for (const segment of renewedHere) leaves.offer(texels, segment)
    for (let i = this.#offered[cell]; i < members.length; i++) leaves.offer(texels, members[i])
    this.#offered[cell] = members.length
    for (let leaf = 0; leaf < cuts * cuts; leaf++) {
      if (!leaves.wasOffered(leaf)) continue
      leaves.keep(leaf, texels, first + leaf, renewed)
      leaves.write(leaf, texels, first + leaf)
    }
  }

  /** Looks again at the leaves whose shard has been cut down. */
  #relabel(cell: number, parents: ReadonlySet<number>): void {
    const { texels } = this.records
    const cuts = this.#cutsOf(cell)
    const first = this.#leavesOf(cell)
    for (let leaf = 0; leaf < cuts * cuts; leaf++) {
      const before = texels.uint(first + leaf, LEAF.shard)
      const shard = parents.has(before) ? this.#findShard(cell, cuts, first, leaf) : before
      if (shard === before) continue
      texels.setUint(first + leaf, LEAF.shard, shard)
      texels.touch(first + leaf)
    }
  }

  /** The shard at a leaf's centre. Leaves are settled in order, and two with no segment between them are on one shard. */
  #findShard(cell: number, cuts: number, first: number, leaf: number): number {
    const { records, grid } = this
    const { texels } = records
    const address = first + leaf
    const place = cuts > 1 ? leaf : cell
    const columns = cuts > 1 ? cuts : grid.columns
    const x = this.#centreX(cell, cuts, leaf)
    const y = this.#centreY(cell, cuts, leaf)
    const left = address - 1
    const below = address - columns
    if (place % columns > 0 && !this.#areParted(address, left, x, y, -grid.width / cuts, 0))
      return texels.uint(left, LEAF.shard)
    if (place >= columns && !this.#areParted(address, below, x, y, 0, -grid.height / cuts))
      return texels.uint(below, LEAF.shard)
    return records.shardAt(records.damage.plies[0].faceAt(x, y))
  }

  #areParted(leaf: number, neighbour: number, x: number, y: number, dx: number, dy: number): boolean {
    const { texels } = this.records
    return mayCross(texels, leaf, x, y, dx, dy) || mayCross(texels, neighbour, x, y, dx, dy)
  }

  #centreX(cell: number, cuts: number, leaf: number): number {
    return this.grid.leftOf(cell) + ((leaf % cuts) + LEAF_CENTRE_X) * (this.grid.width / cuts)
  }

  #centreY(cell: number, cuts: number, leaf: number): number {
    return this.grid.bottomOf(cell) + (Math.floor(leaf / cuts) + LEAF_CENTRE_Y) * (this.grid.height / cuts)
  }

  /** Points each leaf of a cell at the two craters that lie most over it. */
  #pointAtCraters(cell: number): void {
    const craters = this.#craters[cell]
    if (!craters) return
    const { texels, impacts } = this.records
    const cuts = this.#cutsOf(cell)
    const leaves = this.#leavesOf(cell)
    const leafSize = (this.grid.width + this.grid.height) / (2 * cuts)
    for (let leaf = 0; leaf < cuts * cuts; leaf++) {
      const x = this.#centreX(cell, cuts, leaf)
      const y = this.#centreY(cell, cuts, leaf)
      let first = 0
      let second = 0
      // In crater radii from the centre.
      let firstOffset = LONGEST_CRATER
      let secondOffset = LONGEST_CRATER
      for (const impact of craters) {
        const offset = (Math.sqrt((impact.x - x) ** 2 + (impact.y - y) ** 2) - leafSize) / impact.crater
        if (offset >= secondOffset) continue
        second = offset < firstOffset ? first : impacts[impact.index].address
        secondOffset = Math.max(offset, firstOffset)
        if (offset >= firstOffset) continue
        first = impacts[impact.index].address
        firstOffset = offset
      }
      const pair = first === 0 ? 0 : this.#pairOf(first, second)
      if (pair === texels.uint(leaves + leaf, LEAF.craters)) continue
      texels.setUint(leaves + leaf, LEAF.craters, pair)
      texels.touch(leaves + leaf)
    }
  }

  #pairOf(first: number, second: number): number {
    const { texels } = this.records
    const key = second * 2 ** (32 - LEAF_COUNT_BITS) + first
    let address = this.#pairs.get(key)
    if (address === undefined) {
      address = texels.reserve(CRATERS.size)
      texels.setUint(address, CRATERS.first, first)
      texels.setUint(address, CRATERS.second, second)
      this.#pairs.set(key, address)
    }
    return address
  }
}
