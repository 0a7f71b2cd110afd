import { grown } from './grown.js'
import { LATTICE_RADIUS } from './Lattice.js'

/** Segments are widened by this many units, to cover the reach of an anchor and any rounding. */
const PAD = 2

/** Finds the edges near a segment: a uniform grid over the lattice, each cell a linked list. */
export class EdgeGrid {
  /** The edges that the last search found, each once. */
  found = new Int32Array(256)
  readonly side: number
  readonly #shift: number
  readonly #heads: Int32Array
  /** Pairs of edge and next link. Link 0 ends a list. */
  #links = new Int32Array(1024)
  #linkEnd = 2
  #freeLink = 0
  /** The search that last met each edge. */
  #seen = new Int32Array(256)
  #search = 0
  /** Scratch: the cells under one segment. */
  readonly #cells: Int32Array

  /** @param side Cells along each axis: a power of two. */
  constructor(side: number) {
    this.side = side
    this.#shift = Math.clz32(side) - Math.clz32(2 * LATTICE_RADIUS)
    this.#heads = new Int32Array(side * side)
    this.#cells = new Int32Array(side * 6)
  }

  /** The column or row of a coordinate. */
  cellOf(units: number): number {
    return Math.min(Math.max((units + LATTICE_RADIUS) >> this.#shift, 0), this.side - 1)
  }

  add(edge: number, ax: number, ay: number, bx: number, by: number): void {
    if (edge >= this.#seen.length) {
      this.#seen = grown(this.#seen, edge * 2)
      this.found = grown(this.found, edge * 2)
    }
    for (let i = this.#cover(ax, ay, bx, by) - 1; i >= 0; i--) {
      const link = this.#newLink()
      this.#links[link] = edge
      this.#links[link + 1] = this.#heads[this.#cells[i]]
      this.#heads[this.#cells[i]] = link
    }
  }

  /** Takes out an edge, given the ends it was added with. */
  remove(edge: number, ax: number, ay: number, bx: number, by: number): void {
    const links = this.#links
    for (let i = this.#cover(ax, ay, bx, by) - 1; i >= 0; i--) {
      const head = this.#heads[this.#cells[i]]
      let link = head
      while (links[link] !== edge) link = links[link + 1]
      links[link] = links[head]
      this.#heads[this.#cells[i]] = links[head + 1]
      links[head + 1] = this.#freeLink
      this.#freeLink = head
    }
  }

  /** Fills `found` with the edges near a segment, and returns their count. */
  along(ax: number, ay: number, bx: number, by: number): number {
    this.#search++
    let count = 0
    for (let i = this.#cover(ax, ay, bx, by) - 1; i >= 0; i--) count = this.#gather(this.#cells[i], count)
    return count
  }

  /** Fills `found` with the edges in one cell, and returns their count. */
  within(column: number, row: number): number {
    this.#search++
    return this.#gather(row * this.side + column, 0)
  }

  #gather(cell: number, count: number): number {
    const links = this.#links
    for (let link = this.#heads[cell]; link !== 0; link = links[link + 1]) {
      const edge = links[link]
      if (this.#seen[edge] === this.#search) continue
      this.#seen[edge] = this.#search
      this.found[count++] = edge
    }
    return count
  }

  #newLink(): number {
    const free = this.#freeLink
    if (free !== 0) {
      this.#freeLink = this.#links[free + 1]
      return free
    }
    if (this.#linkEnd === this.#links.length) this.#links = grown(this.#links)
    return (this.#linkEnd += 2) - 2
  }

  /** Lists the cells under a segment: its bounding box when that is small, else row by row. */
  #cover(ax: number, ay: number, bx: number, by: number): number {
    const firstRow = this.cellOf(Math.min(ay, by) - PAD)
    const lastRow = this.cellOf(Math.max(ay, by) + PAD)
    const firstColumn = this.cellOf(Math.min(ax, bx) - PAD)
    const lastColumn = this.cellOf(Math.max(ax, bx) + PAD)
    const slanted = lastRow - firstRow > 1 && lastColumn - firstColumn > 1
    let count = 0
    for (let row = firstRow; row <= lastRow; row++) {
      let from = firstColumn
      let to = lastColumn
      if (slanted) {
        const slope = (bx - ax) / (by - ay)
        const low = ax + slope * ((row << this.#shift) - LATTICE_RADIUS - PAD - ay)
        const high = low + slope * ((1 << this.#shift) + 2 * PAD)
        from = Math.max(from, this.cellOf(Math.min(low, high) - PAD))
        to = Math.min(to, this.cellOf(Math.max(low, high) + PAD))
      }
      for (let column = from; column <= to; column++) this.#cells[count++] = row * this.side + column
    }
    return count
  }
}
