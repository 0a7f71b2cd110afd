import { DENSITY_SIZE } from './density.js'
import { BACK_PLY, impactAddress, RIM, type PackedCracks, SEGMENT_SIZE } from './PackedCracks.js'

/** The most segments that a pixel tests. Only a crushed zone holds more, and there the nearest are kept. */
export const MOST_LISTED = 24
/** As a share of a mosaic's cell. */
export const WIDEST_LEAD = 0.25
/** The side of a leaf round a bullet hole, in metres. */
const BULLET_LEAF = 0.0035
/** The roughness, out of 254, of a crack in a crushed zone. */
const CRUSHED = 120
/** A cell is cut into at most this many leaves a side. */
const MOST_CUTS = 16

/**
 * Appends the spatial index: a grid of cells, the crowded ones cut into finer leaves. A leaf lists the segments
 * within the margin of it, and names the shard at its centre and the craters over it.
 */
export function indexCracks(packed: PackedCracks): void {
  new Indexer(packed).write()
}

class Indexer {
  readonly #packed: PackedCracks
  readonly #margin: number
  readonly #columns: number
  readonly #rows: number
  readonly #width: number
  readonly #height: number
  readonly #minX: number
  readonly #minY: number
  /** For each leaf of the current cell: its segments and their squared distances, and once it is full, the slot of the furthest. */
  readonly #counts = new Uint8Array(MOST_CUTS * MOST_CUTS)
  readonly #listed = new Uint32Array(MOST_CUTS * MOST_CUTS * MOST_LISTED)
  readonly #distances = new Float32Array(MOST_CUTS * MOST_CUTS * MOST_LISTED)
  readonly #furthest = new Uint16Array(MOST_CUTS * MOST_CUTS)
  /** And the shard at its centre, by the side of the nearest segment that parts shards. */
  readonly #nearest = new Float64Array(MOST_CUTS * MOST_CUTS)
  readonly #shards = new Uint32Array(MOST_CUTS * MOST_CUTS)

  constructor(packed: PackedCracks) {
    this.#packed = packed
    const { bounds, damage } = packed.network.fracture
    const [width, height] = [bounds.maxX - bounds.minX, bounds.maxY - bounds.minY]
    const size = Math.max(width, height)
    // Half the widest ribbon, plus the widest pixel that is not left to the density map. Dice blur together sooner.
    const pixel = Math.min(
      (1.25 * size) / DENSITY_SIZE,
      damage.isDiced ? Math.sqrt((width * height) / packed.segmentCount) / 2 : Infinity,
    )
    this.#margin =
      Math.min(0.7 * packed.sheetDepth, 3 * pixel + size / 50) + pixel + WIDEST_LEAD * 0.5 * (damage.mosaic?.cell ?? 0)
    const cells = Math.max(600, packed.segmentCount / 64)
    const side = Math.max(Math.sqrt((width * height) / cells), size / 256, this.#margin)
    this.#columns = Math.ceil(width / side)
    this.#rows = Math.ceil(height / side)
    this.#width = width / this.#columns
    this.#height = height / this.#rows
    this.#minX = bounds.minX
    this.#minY = bounds.minY
    packed.texels.floats[5] = 1 / pixel
    this.#addOutline()
  }

  write(): void {
    const { texels, network, epoch } = this.#packed
    const { impacts } = network.fracture
    const [starts, members] = this.#sortIntoCells()
    const cellsAt = texels.reserve(this.#columns * this.#rows)
    texels.words.set([cellsAt, this.#columns | (this.#rows << 16)], 6)
    const craters = this.#cratersByCell()
    const latest = impacts.length > 0 ? network.timeOf(impacts.length - 1) - epoch : 0

    let shardToTheLeft = -1
    for (let cell = 0; cell < this.#columns * this.#rows; cell++) {
      const count = starts[cell + 1] - starts[cell]
      const x = this.#minX + (cell % this.#columns) * this.#width
      const y = this.#minY + Math.floor(cell / this.#columns) * this.#height
      const cuts = this.#cutsFor(members.subarray(starts[cell], starts[cell + 1]), craters.has(cell))
      const [width, height] = [this.#width / cuts, this.#height / cuts]
      let leavesAt = cellsAt + cell
      if (cuts > 1) {
        leavesAt = texels.reserve(cuts * cuts)
        texels.words[4 * (cellsAt + cell)] = leavesAt * 32 + 31
        texels.words[4 * (cellsAt + cell) + 1] = cuts
      }
      this.#counts.fill(0, 0, cuts * cuts)
      this.#nearest.fill(Infinity, 0, cuts * cuts)
      for (let i = starts[cell]; i < starts[cell + 1]; i++) this.#offer(members[i], x, y, width, height, cuts)

      if (count > 0 || cell % this.#columns === 0) shardToTheLeft = -1
      for (let leaf = 0; leaf < cuts * cuts; leaf++) {
        const centreX = x + ((leaf % cuts) + 0.5) * width
        const centreY = y + (Math.floor(leaf / cuts) + 0.5) * height
        const isKnown = this.#nearest[leaf] < Infinity
        const shard = isKnown
          ? this.#shards[leaf]
          : shardToTheLeft >= 0
            ? shardToTheLeft
            : this.#shardAt(centreX, centreY)
        shardToTheLeft = count === 0 ? shard : -1
        const at = 4 * (leavesAt + leaf)
        this.#writeList(at, leaf, latest)
        texels.words[at + 1] = shard
        if (craters.has(cell))
          texels.words[at + 2] = this.#nearestCraters(craters.get(cell)!, centreX, centreY, (width + height) / 2)
      }
    }
  }

  #cutsFor(segments: Uint32Array, hasCrater: boolean): number {
    const { words } = this.#packed.texels
    const side = Math.max(this.#width, this.#height)
    let rims = 0
    for (const segment of segments) if (words[4 * segment + 7] >> 24 === RIM) rims++
    // Leaves much smaller than the margin would all list the same segments, so only a bullet hole is worth them.
    if (hasCrater && rims > MOST_LISTED && !this.#packed.network.fracture.damage.isDiced)
      return Math.min(Math.ceil(side / BULLET_LEAF), MOST_CUTS)
    const finest = Math.min(Math.ceil(side / this.#margin / 1.2), MOST_CUTS)
    return Math.min(Math.max(Math.round(Math.sqrt(segments.length) * 0.75), hasCrater ? 2 : 1), finest)
  }

  /** The outline parts glass from no glass, except along the bounding box, which no lookup crosses. */
  #addOutline(): void {
    const { bounds, damage } = this.#packed.network.fracture
    const [ply] = damage.plies
    const { crack, origin, edgeCount } = ply.graph
    for (let edge = 0; edge < edgeCount; edge++) {
      if (crack[edge] >= 0) continue
      const x = (ply.x(origin[2 * edge]) + ply.x(origin[2 * edge + 1])) / 2
      const y = (ply.y(origin[2 * edge]) + ply.y(origin[2 * edge + 1])) / 2
      if (x > bounds.minX && x < bounds.maxX && y > bounds.minY && y < bounds.maxY) this.#packed.addBoundary(ply, edge)
    }
  }

  /** A counting sort of segment addresses by the cells that they come near. */
  #sortIntoCells(): [starts: Uint32Array, members: Uint32Array] {
    const { segmentsAt, segmentCount, texels } = this.#packed
    const { floats } = texels
    const starts = new Uint32Array(this.#columns * this.#rows + 2)
    let members = new Uint32Array(0)
    for (const isCounting of [true, false]) {
      for (let segment = segmentsAt; segment < segmentsAt + SEGMENT_SIZE * segmentCount; segment += SEGMENT_SIZE) {
        const at = 4 * segment
        const left = this.#column(Math.min(floats[at], floats[at + 2]) - this.#margin)
        const right = this.#column(Math.max(floats[at], floats[at + 2]) + this.#margin)
        const top = this.#row(Math.max(floats[at + 1], floats[at + 3]) + this.#margin)
        for (let row = this.#row(Math.min(floats[at + 1], floats[at + 3]) - this.#margin); row <= top; row++) {
          for (let cell = row * this.#columns + left; cell <= row * this.#columns + right; cell++) {
            if (isCounting) starts[cell + 2]++
            else members[starts[cell + 1]++] = segment
          }
        }
      }
      if (!isCounting) break
      for (let cell = 2; cell < starts.length; cell++) starts[cell] += starts[cell - 1]
      members = new Uint32Array(starts[starts.length - 1])
    }
    return [starts, members]
  }

  /** Adds a segment to the leaves of one cell that it comes near. */
  #offer(segment: number, cellX: number, cellY: number, width: number, height: number, cuts: number): void {
    const { floats, words } = this.#packed.texels
    // In the fine leaves round a bullet hole, the crushed zone's own cracks would crowd out all else at the full margin.
    const tight =
      Math.max(width, height) < this.#margin / 2 ? Math.min(this.#margin, 0.7 * this.#packed.sheetDepth) : this.#margin
    const margin = ((words[4 * segment + 7] >> 16) & 255) > CRUSHED ? tight : this.#margin
    const ax = floats[4 * segment] - cellX
    const ay = floats[4 * segment + 1] - cellY
    const dx = floats[4 * segment + 2] - cellX - ax
    const dy = floats[4 * segment + 3] - cellY - ay
    const inverse = 1 / Math.sqrt(dx * dx + dy * dy + 1e-30)
    const tx = dx * inverse
    const ty = dy * inverse
    const reach = margin + (Math.abs(ty) * width + Math.abs(tx) * height) / 2
    // Every segment this close to a leaf's centre is offered to it, so the nearest of them is the nearest of all.
    const sure = (tight + Math.min(width, height) / 2) ** 2
    const role = words[4 * segment + 7] >> 24
    const left = Math.max(Math.floor((ax + Math.min(dx, 0) - margin) / width), 0)
    const right = Math.min(Math.floor((ax + Math.max(dx, 0) + margin) / width), cuts - 1)
    const top = Math.min(Math.floor((ay + Math.max(dy, 0) + margin) / height), cuts - 1)
    for (let row = Math.max(Math.floor((ay + Math.min(dy, 0) - margin) / height), 0); row <= top; row++) {
      const py = (row + 0.5) * height - ay
      for (let column = left; column <= right; column++) {
        const px = (column + 0.5) * width - ax
        const side = tx * py - ty * px
        if (side > reach || side < -reach) continue
        const along = tx * px + ty * py
        const beyond = Math.max(-along, along - 1 / inverse, 0)
        // Of two segments equally near by a shared end, the one that the point is more beside tells its side truly.
        const distance = side * side + beyond * beyond * 1.0001
        const leaf = row * cuts + column
        // A full list must keep the rims of holes, or a pixel would not know which side of one it is on.
        this.#list(leaf, segment, role === RIM ? distance / 64 : distance)
        if (role === BACK_PLY || distance >= this.#nearest[leaf] || distance > sure) continue
        this.#nearest[leaf] = distance
        this.#shards[leaf] = words[4 * segment + (side > 0 ? 8 : 9)]
      }
    }
  }

  #list(leaf: number, segment: number, distance: number): void {
    const distances = this.#distances
    const first = leaf * MOST_LISTED
    const isFull = this.#counts[leaf] === MOST_LISTED
    const slot = isFull ? this.#furthest[leaf] : first + this.#counts[leaf]++
    if (isFull && distances[slot] <= distance) return
    this.#listed[slot] = segment
    distances[slot] = distance
    if (this.#counts[leaf] < MOST_LISTED) return
    let furthest = first
    for (let i = first + 1; i < first + MOST_LISTED; i++) if (distances[i] > distances[furthest]) furthest = i
    this.#furthest[leaf] = furthest
  }

  #writeList(at: number, leaf: number, latest: number): void {
    const { texels } = this.#packed
    const count = this.#counts[leaf]
    const listAt = texels.reserve((count + 3) >> 2)
    const { words, floats } = texels
    let arrival = Infinity
    for (let i = 0; i < count; i++) {
      const segment = (words[4 * listAt + i] = this.#listed[leaf * MOST_LISTED + i])
      if (words[4 * segment + 10] !== 0) arrival = Math.min(arrival, floats[4 * segment + 4])
    }
    words[at] = listAt * 32 + count
    floats[at + 3] = arrival < Infinity ? arrival : latest
  }

  #cratersByCell(): Map<number, number[]> {
    const cells = new Map<number, number[]>()
    for (const { x, y, crater, index } of this.#packed.network.fracture.impacts) {
      // An oblique crater is up to twice as long.
      const reach = crater * 2 + this.#margin
      for (let row = this.#row(y - reach); crater > 0 && row <= this.#row(y + reach); row++) {
        for (
          let cell = row * this.#columns + this.#column(x - reach);
          cell <= row * this.#columns + this.#column(x + reach);
          cell++
        ) {
          if (!cells.get(cell)?.push(index)) cells.set(cell, [index])
        }
      }
    }
    return cells
  }

  /** The addresses of the two craters that lie most over a leaf, sixteen bits each. */
  #nearestCraters(candidates: number[], x: number, y: number, leafSize: number): number {
    const { impacts } = this.#packed.network.fracture
    const offset = (index: number) =>
      (Math.hypot(impacts[index].x - x, impacts[index].y - y) - leafSize) / impacts[index].crater
    const [first = -1, second = -1] = candidates
      .filter((index) => offset(index) < 2)
      .sort((a, b) => offset(a) - offset(b))
    return impactAddress(first) | (impactAddress(second) << 16)
  }

  #shardAt(x: number, y: number): number {
    return this.#packed.shardAddress(this.#packed.network.fracture.damage.plies[0].faceAt(x, y))
  }

  #column(x: number): number {
    return Math.min(Math.max(Math.floor((x - this.#minX) / this.#width), 0), this.#columns - 1)
  }

  #row(y: number): number {
    return Math.min(Math.max(Math.floor((y - this.#minY) / this.#height), 0), this.#rows - 1)
  }
}
