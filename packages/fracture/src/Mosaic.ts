import type { Bounds } from './graph/Lattice.js'
import { limits } from './limits.js'
import { checkNames, type OptionTable, resolveOptions } from './options.js'
import { hashText, mix } from './random.js'

/** Where the lead of stained glass runs. */
export interface MosaicLayout {
  /** Rows of pieces up the pane. Pieces are as wide as they are tall. */
  tiles: number
  /** How irregular the pieces are: 0 is a square grid, and 1 is fully random. */
  jitter: number
  /** Another seed gives other pieces. */
  seed: number
}

export const mosaicLayoutOptions: OptionTable<MosaicLayout> = {
  tiles: { default: 14, range: [2, 50], limits: [1, 100], integer: true },
  jitter: { default: 0.8, range: [0, 1], limits: [0, 1] },
  seed: { default: 1, range: [0, 100], limits: [Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER] },
}

/** A grid of square cells over a pane, with one site in each. A piece is the glass nearest to one site. */
export class Mosaic {
  readonly layout: MosaicLayout
  /** The side of a cell, in metres. */
  readonly cell: number
  readonly columns: number
  readonly rows: number
  readonly #left: number
  readonly #bottom: number
  readonly #seed: number

  constructor(layout: Partial<MosaicLayout>, { minX, minY, maxX, maxY }: Bounds) {
    checkNames(layout, mosaicLayoutOptions)
    this.layout = resolveOptions(mosaicLayoutOptions, layout)
    const [width, height] = [maxX - minX, maxY - minY]
    this.cell = Math.max(
      height / this.layout.tiles,
      Math.sqrt((width * height) / limits.pieces),
      width / (limits.pieces / 10),
    )
    this.columns = Math.ceil(width / this.cell - 1e-6)
    this.rows = Math.ceil(height / this.cell - 1e-6)
    this.#left = (minX + maxX - this.columns * this.cell) / 2
    this.#bottom = (minY + maxY - this.rows * this.cell) / 2
    this.#seed = hashText(String(this.layout.seed))
  }

  /** The site of a cell. Cells go on past the pane, so that its border pieces have neighbours. */
  site(column: number, row: number): [x: number, y: number] {
    const hash = mix(mix(this.#seed, column), row)
    const offset = (bits: number) => 0.5 + this.layout.jitter * ((bits & 0xffff) / 0x10000 - 0.5)
    return [this.#left + (column + offset(hash)) * this.cell, this.#bottom + (row + offset(hash >> 16)) * this.cell]
  }

  /** The site of the piece at a point. */
  siteAt(x: number, y: number): [x: number, y: number] {
    const [column, row] = [Math.floor((x - this.#left) / this.cell), Math.floor((y - this.#bottom) / this.cell)]
    const squared = ([siteX, siteY]: [number, number]) => (siteX - x) * (siteX - x) + (siteY - y) * (siteY - y)
    let nearest = this.site(column, row)
    for (let i = 0; i < 9; i++) {
      const site = this.site(column + (i % 3) - 1, row + Math.floor(i / 3) - 1)
      if (squared(site) < squared(nearest)) nearest = site
    }
    return nearest
  }
}
