import { LATTICE_RADIUS } from './Lattice.js'

/** Segments are widened by this many units, to cover the reach of an anchor and any rounding. */
const PAD = 2
/** A node is a square of 2^BITS cells a side. */
const BITS = 3
const SIDE = 1 << BITS
/** The side of a cell in the root, and of the finest cell, as powers of two. */
const ROOT_SHIFT = Math.clz32(SIDE) - Math.clz32(2 * LATTICE_RADIUS)
const FINEST_SHIFT = 10
/** A cell that a search finds more edges in becomes a node. */
const CROWDED = 40
/** Long edges side by side would crowd cells of every size, so division stops at this many links an edge. */
const MOST_LINKS = 48

const NO_LINKS = /* @__PURE__ */ Array.from({ length: SIDE * SIDE }, () => 0)

/** Finds the edges near a segment: a grid whose crowded cells are grids in turn, and each cell a linked list. */
export class EdgeGrid {
  /** The edges that the last search found, each once. */
  readonly found: number[] = []
  /** Per cell: its first link, or minus the node that it has become. Link 0 ends a list. */
  #heads = [...NO_LINKS]
  /** Per node: its least corner, and the side of its cells as a power of two. */
  #nodes = [-LATTICE_RADIUS, -LATTICE_RADIUS, ROOT_SHIFT]
  /** Pairs of edge and next link. */
  #links = [0, 0]
  #freeLink = 0
  /** Per edge: its ends, and the search that last met it. */
  #ends: number[] = []
  #seen: number[] = []
  #search = 0
  /** Scratch: the cells under one segment. */
  readonly #cells: number[] = []

  copy(source: EdgeGrid): void {
    this.#heads = source.#heads.slice()
    this.#nodes = source.#nodes.slice()
    this.#links = source.#links.slice()
    this.#freeLink = source.#freeLink
    this.#ends = source.#ends.slice()
    this.#seen = source.#seen.slice()
    this.#search = source.#search
  }

  add(edge: number, ax: number, ay: number, bx: number, by: number): void {
    this.#seen[edge] = 0
    const ends = this.#ends
    ends[4 * edge] = ax | 0
    ends[4 * edge + 1] = ay | 0
    ends[4 * edge + 2] = bx | 0
    ends[4 * edge + 3] = by | 0
    this.#link(edge, 0, 0)
  }

  remove(edge: number): void {
    const links = this.#links
    for (let i = this.#coverEdge(edge, 0, 0) - 1; i >= 0; i--) {
      const head = this.#heads[this.#cells[i]]
      let link = head
      while (links[link] !== edge) link = links[link + 1]
      links[link] = links[head]
      this.#heads[this.#cells[i]] = links[head + 1]
      this.#free(head)
    }
  }

  /** Fills `found` with the edges near a segment, and returns their count. */
  along(ax: number, ay: number, bx: number, by: number): number {
    const { found } = this
    const ends = this.#ends
    const seen = this.#seen
    const search = ++this.#search
    const left = (Math.min(ax, bx) - PAD) | 0
    const right = (Math.max(ax, bx) + PAD) | 0
    const bottom = (Math.min(ay, by) - PAD) | 0
    const top = (Math.max(ay, by) + PAD) | 0
    const end = this.#cover(0, 0, ax | 0, ay | 0, bx | 0, by | 0)
    let count = 0
    for (let i = 0; i < end; i++) {
      const links = this.#links
      let crowd = 0
      for (let link = this.#heads[this.#cells[i]]; link !== 0; link = links[link + 1], crowd++) {
        const edge = links[link]
        const at = 4 * edge
        // Negative if both ends are beyond one side of the segment's bounds.
        const apart =
          ((ends[at] - left) & (ends[at + 2] - left)) |
          ((right - ends[at]) & (right - ends[at + 2])) |
          ((ends[at + 1] - bottom) & (ends[at + 3] - bottom)) |
          ((top - ends[at + 1]) & (top - ends[at + 3]))
        if (apart < 0 || seen[edge] === search) continue
        seen[edge] = search
        found[count++] = edge
      }
      if (crowd > CROWDED) this.#divide(this.#cells[i], end)
    }
    return count
  }

  /** Turns a cell into a node. The scratch from `spare` on is free for it to use. */
  #divide(cell: number, spare: number): void {
    const [left, bottom, shift] = [0, 1, 2].map((i) => this.#nodes[3 * (cell >> (2 * BITS)) + i])
    if (shift - BITS < FINEST_SHIFT || this.#links.length > 2 * MOST_LINKS * this.#seen.length) return
    const node = this.#nodes.length / 3
    this.#nodes.push(left + ((cell % SIDE) << shift), bottom + (((cell >> BITS) % SIDE) << shift), shift - BITS)
    this.#heads.push(...NO_LINKS)
    for (let link = this.#heads[cell], next; link !== 0; link = next) {
      next = this.#links[link + 1]
      this.#free(link)
      this.#link(this.#links[link], node, spare)
    }
    this.#heads[cell] = -node
  }

  #link(edge: number, node: number, spare: number): void {
    for (let i = this.#coverEdge(edge, node, spare) - 1; i >= spare; i--) {
      const link = this.#newLink()
      this.#links[link] = edge
      this.#links[link + 1] = this.#heads[this.#cells[i]]
      this.#heads[this.#cells[i]] = link
    }
  }

  #newLink(): number {
    const freed = this.#freeLink
    if (freed !== 0) {
      this.#freeLink = this.#links[freed + 1]
      return freed
    }
    return this.#links.push(0, 0) - 2
  }

  #free(link: number): void {
    this.#links[link + 1] = this.#freeLink
    this.#freeLink = link
  }

  #coverEdge(edge: number, node: number, end: number): number {
    const ends = this.#ends
    return this.#cover(node, end, ends[4 * edge], ends[4 * edge + 1], ends[4 * edge + 2], ends[4 * edge + 3])
  }

  /** Lists the cells of a node that are under a segment, from `end` on in the scratch, and returns the new end. */
  #cover(node: number, end: number, ax: number, ay: number, bx: number, by: number): number {
    const left = Math.min(ax, bx) - PAD + LATTICE_RADIUS
    const bottom = Math.min(ay, by) - PAD + LATTICE_RADIUS
    // The bits in which the corners of its bounds differ. Most segments are short, and lie in one cell at every level.
    const spread = (left ^ (left + Math.abs(bx - ax) + 2 * PAD)) | (bottom ^ (bottom + Math.abs(by - ay) + 2 * PAD))
    const isOnGrid = node === 0 && (left | bottom) >> (ROOT_SHIFT + BITS) === 0
    for (let shift = ROOT_SHIFT; isOnGrid && spread >> shift === 0; shift -= BITS) {
      const cell = (node * SIDE + ((bottom >> shift) & (SIDE - 1))) * SIDE + ((left >> shift) & (SIDE - 1))
      node = -this.#heads[cell]
      if (node > 0) continue
      this.#cells[end] = cell
      return end + 1
    }
    return this.#coverMany(node, end, ax, ay, bx, by)
  }

  #coverMany(node: number, end: number, ax: number, ay: number, bx: number, by: number): number {
    const x = ax - this.#nodes[3 * node]
    const y = ay - this.#nodes[3 * node + 1]
    const shift = this.#nodes[3 * node + 2]
    const dx = bx - ax
    const dy = by - ay
    // Branches would be mispredicted half the time: `d & (d >> 31)` is the lesser of d and 0.
    const firstColumn = Math.max((x + (dx & (dx >> 31)) - PAD) >> shift, 0)
    const lastColumn = Math.min((x + (dx & ~(dx >> 31)) + PAD) >> shift, SIDE - 1)
    const firstRow = Math.max((y + (dy & (dy >> 31)) - PAD) >> shift, 0)
    const lastRow = Math.min((y + (dy & ~(dy >> 31)) + PAD) >> shift, SIDE - 1)
    const isSlanted = lastRow > firstRow && lastColumn > firstColumn
    for (let row = firstRow; row <= lastRow; row++) {
      for (let column = firstColumn; column <= lastColumn; column++) {
        if (isSlanted) {
          const side = 1 << shift
          const across = dx * ((row + 0.5) * side - y) - dy * ((column + 0.5) * side - x)
          if (Math.abs(across) > (Math.abs(dx) + Math.abs(dy)) * (side / 2 + PAD)) continue
        }
        const cell = (node * SIDE + row) * SIDE + column
        const head = this.#heads[cell]
        if (head < 0) end = this.#coverMany(-head, end, ax, ay, bx, by)
        else this.#cells[end++] = cell
      }
    }
    return end
  }
}
