import { clamp, type Impact } from '#fracture'
import { DENSITY_SIZE } from './density.js'
import { CENTRE_X, CENTRE_Y, Leaves, MOST_CUTS, MOST_LISTED } from './Leaves.js'
import { impactAddress, type PackedCracks, RIM, SEGMENT_SIZE } from './PackedCracks.js'

/** As a share of a mosaic's cell. */
export const WIDEST_LEAD = 0.25
/** The side of a leaf round a bullet hole, in metres. */
const BULLET_LEAF = 0.0035

/**
 * Appends the spatial index: a grid of cells, the crowded ones cut into finer leaves. A leaf lists the segments
 * within the margin of it, and names the shard at its centre and the craters over it.
 */
export function indexCracks(packed: PackedCracks, leaves = new Leaves()): void {
  new Indexer(packed).write(leaves)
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

  constructor(packed: PackedCracks) {
    this.#packed = packed
    const { bounds, damage } = packed.network.fracture
    const [width, height] = [bounds.maxX - bounds.minX, bounds.maxY - bounds.minY]
    const size = Math.max(width, height)
    // Half the widest ribbon, plus the widest pixel that is not left to the density map. Crowded cracks blur together sooner.
    const pixel = Math.min((1.25 * size) / DENSITY_SIZE, Math.sqrt((width * height) / packed.segmentCount))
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

  write(leaves: Leaves): void {
    const { texels, network, epoch } = this.#packed
    const { impacts } = network.fracture
    const [starts, members] = this.#sortIntoCells()
    const cellsAt = texels.reserve(this.#columns * this.#rows)
    texels.words.set([cellsAt, this.#columns | (this.#rows << 16)], 6)
    const craters = this.#cratersByCell()
    const latest = impacts.length > 0 ? network.timeOf(impacts.length - 1) - epoch : 0

    const ribbon = 0.7 * this.#packed.sheetDepth
    // Two open leaves side by side are on one shard.
    let open = -1
    for (let cell = 0; cell < this.#columns * this.#rows; cell++) {
      const column = cell % this.#columns
      const x = this.#minX + column * this.#width
      const y = this.#minY + ((cell - column) / this.#columns) * this.#height
      const near = craters[cell]
      const cuts = this.#cutsFor(members, starts[cell], starts[cell + 1], near !== undefined)
      let leavesAt = cellsAt + cell
      if (cuts > 1) {
        leavesAt = texels.reserve(cuts * cuts)
        texels.words[4 * (cellsAt + cell)] = leavesAt * 32 + 31
        texels.words[4 * (cellsAt + cell) + 1] = cuts
      }
      leaves.begin(x, y, this.#width, this.#height, cuts, this.#margin, ribbon)
      leaves.offer(texels, members, starts[cell], starts[cell + 1])

      const { width, height } = leaves
      for (let leaf = 0; leaf < cuts * cuts; leaf++) {
        const across = leaf % cuts
        const centreX = x + (across + CENTRE_X) * width
        const centreY = y + ((leaf - across) / cuts + CENTRE_Y) * height
        const isOpen = leaves.isOpen(leaf)
        let shard = leaves.shardOf(leaf)
        if (isOpen && (cuts > 1 ? across : column) > 0) shard = open
        if (isOpen && leaf >= cuts && leaves.isOpen(leaf - cuts)) shard = texels.words[4 * (leavesAt + leaf - cuts) + 1]
        if (shard < 0) shard = this.#shardAt(centreX, centreY)
        open = isOpen ? shard : -1
        leaves.write(leaf, texels, leavesAt + leaf, latest)
        const at = 4 * (leavesAt + leaf)
        texels.words[at + 1] = shard
        if (near) texels.words[at + 2] = nearestCraters(near, centreX, centreY, (width + height) / 2)
      }
      if (cuts > 1) open = -1
    }
  }

  #cutsFor(segments: Uint32Array, from: number, to: number, hasCrater: boolean): number {
    const { words } = this.#packed.texels
    const side = Math.max(this.#width, this.#height)
    let rims = 0
    for (let i = from; hasCrater && i < to; i++) if (words[4 * segments[i] + 7] >> 24 === RIM) rims++
    // Leaves much smaller than the margin would all list the same segments, so only a bullet hole is worth them.
    if (rims > MOST_LISTED) return Math.min(Math.ceil(side / BULLET_LEAF), MOST_CUTS)
    const finest = Math.min(Math.ceil(side / this.#margin / 1.2), MOST_CUTS)
    return clamp(Math.round(Math.sqrt(to - from) * 0.75), hasCrater ? 2 : 1, finest)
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

  #cratersByCell(): (Impact[] | undefined)[] {
    const cells = new Array<Impact[] | undefined>(this.#columns * this.#rows)
    for (const impact of this.#packed.network.fracture.impacts) {
      const { x, y, crater } = impact
      // An oblique crater is up to twice as long.
      const reach = crater * 2 + this.#margin
      for (let row = this.#row(y - reach); crater > 0 && row <= this.#row(y + reach); row++) {
        for (let column = this.#column(x - reach); column <= this.#column(x + reach); column++)
          (cells[row * this.#columns + column] ??= []).push(impact)
      }
    }
    return cells
  }

  #shardAt(x: number, y: number): number {
    return this.#packed.shardAddress(this.#packed.network.fracture.damage.plies[0].faceAt(x, y))
  }

  #column(x: number): number {
    return clamp(((x - this.#minX) / this.#width) | 0, 0, this.#columns - 1)
  }

  #row(y: number): number {
    return clamp(((y - this.#minY) / this.#height) | 0, 0, this.#rows - 1)
  }
}

/** The addresses of the two craters that lie most over a leaf, sixteen bits each. */
function nearestCraters(candidates: Impact[], x: number, y: number, leafSize: number): number {
  let first = 0
  let second = 0
  // In crater radii from the centre.
  let firstOffset = 2
  let secondOffset = 2
  for (const impact of candidates) {
    const offset = (Math.sqrt((impact.x - x) ** 2 + (impact.y - y) ** 2) - leafSize) / impact.crater
    if (offset >= secondOffset) continue
    second = offset < firstOffset ? first : impactAddress(impact.index)
    secondOffset = Math.max(offset, firstOffset)
    if (offset >= firstOffset) continue
    first = impactAddress(impact.index)
    firstOffset = offset
  }
  return first | (second << 16)
}
