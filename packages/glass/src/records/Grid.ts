import { type Bounds, clamp, type Damage } from '#fracture'
import { DENSITY_SIZE } from './layouts.js'

/** As a share of a mosaic's cell. */
export const WIDEST_LEAD = 0.25
/** Half the widest ribbon that a crack shows, over its depth. */
const HALF_RIBBON = 0.7
/** The density map takes over once a pixel is this many of its texels wide. */
const WIDEST_PIXEL = 1.25
/** In very thick glass, ribbons are cut off at this many of those pixels, plus this share of the pane. */
const RIBBON_PIXELS = 3
const RIBBON_SHARE = 0.02
const FEWEST_CELLS = 600
const SEGMENTS_PER_CELL = 64
const MOST_COLUMNS = 256

/** The cells of a pane's index, laid out for so many segments. */
export class Grid {
  /** The widest pixel that the index allows for, in metres. */
  readonly pixel: number
  /** A leaf lists the segments within this many metres of it. */
  readonly margin: number
  /** The margin that the ribbons of cracks alone need, with none for a wide pixel. */
  readonly ribbon: number
  readonly columns: number
  readonly rows: number
  /** Of a cell. */
  readonly width: number
  readonly height: number
  readonly #bounds: Bounds

  constructor({ outline: { bounds }, mosaic }: Damage, depth: number, segments: number) {
    const [width, height] = [bounds.maxX - bounds.minX, bounds.maxY - bounds.minY]
    const size = Math.max(width, height)
    this.#bounds = bounds
    // Crowded cracks blur together sooner.
    this.pixel = Math.min((WIDEST_PIXEL * size) / DENSITY_SIZE, Math.sqrt((width * height) / segments))
    this.ribbon = HALF_RIBBON * depth
    const widest = Math.min(this.ribbon, RIBBON_PIXELS * this.pixel + RIBBON_SHARE * size)
    this.margin = widest + this.pixel + (WIDEST_LEAD / 2) * (mosaic?.cell ?? 0)
    const cells = Math.max(FEWEST_CELLS, segments / SEGMENTS_PER_CELL)
    const side = Math.max(Math.sqrt((width * height) / cells), size / MOST_COLUMNS, this.margin)
    this.columns = Math.ceil(width / side)
    this.rows = Math.ceil(height / side)
    this.width = width / this.columns
    this.height = height / this.rows
  }

  get cellCount(): number {
    return this.columns * this.rows
  }

  /** Whether so many segments lie at half the spacing that it was laid out for. */
  isOutgrownBy(segments: number): boolean {
    return Math.sqrt((this.cellCount * this.width * this.height) / segments) < this.pixel / 2
  }

  columnAt(x: number): number {
    return clamp(((x - this.#bounds.minX) / this.width) | 0, 0, this.columns - 1)
  }

  rowAt(y: number): number {
    return clamp(((y - this.#bounds.minY) / this.height) | 0, 0, this.rows - 1)
  }

  leftOf(cell: number): number {
    return this.#bounds.minX + (cell % this.columns) * this.width
  }

  bottomOf(cell: number): number {
    return this.#bounds.minY + Math.floor(cell / this.columns) * this.height
  }

  forEachCellIn(minX: number, minY: number, maxX: number, maxY: number, visit: (cell: number) => void): void {
    const left = this.columnAt(minX)
    const right = this.columnAt(maxX)
    const top = this.rowAt(maxY)
    for (let row = this.rowAt(minY); row <= top; row++) {
      for (let column = left; column <= right; column++) visit(row * this.columns + column)
    }
  }
}
