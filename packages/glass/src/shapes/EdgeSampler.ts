import type { Vector2Like } from 'three'

/** Texels between the nodes at which every edge is measured. Normals are smooth enough to interpolate over this. */
const STRIDE = 2
/** The floor, in texels, that blends normals where a corner or a thin arm would make them turn at once. */
const BLEND = 6

type Visit = (column: number, row: number, distance: number, outX: number, outY: number) => void

export const pairs = (ring: readonly number[]): [number, number][] =>
  Array.from({ length: ring.length / 2 }, (_, i) => [ring[2 * i], ring[2 * i + 1]])

/** The signed distance to a polygon's edges, and their outward normal weighted steeply by nearness, on a grid of texels. */
export class EdgeSampler {
  /** Five numbers an edge, in texels from the centre of the first: its start, its unit direction and its length. */
  readonly #edges: Float64Array
  readonly #squares: Float64Array
  readonly #near: Int32Array
  /** How far left of its edge the point last measured is. */
  #side = NaN

  constructor(
    rings: readonly (readonly number[])[],
    corner: Vector2Like,
    private readonly texel: number,
  ) {
    const edges = rings.flatMap((ring) =>
      pairs(ring).flatMap(([x, y], i, points) => {
        const [nextX, nextY] = points[(i + 1) % points.length]
        const span = Math.hypot(nextX - x, nextY - y)
        const start = [(x - corner.x) / texel - 0.5, (y - corner.y) / texel - 0.5]
        return span > 0 ? [...start, (nextX - x) / span, (nextY - y) / span, span / texel] : []
      }),
    )
    this.#edges = new Float64Array(edges)
    this.#squares = new Float64Array(edges.length / 5)
    this.#near = new Int32Array(edges.length / 5)
  }

  forEachTexel(left: number, bottom: number, right: number, top: number, visit: Visit): void {
    const nodes = Math.ceil((right - left) / STRIDE) + 1
    // The normals at two rows of nodes. A block is done once the node at its top right is known.
    let below = new Float64Array(2 * nodes)
    let above = new Float64Array(2 * nodes)
    for (let y = bottom; y < top + STRIDE; y += STRIDE) {
      for (let node = 0; node < nodes; node++) {
        const x = left + node * STRIDE
        const count = this.#measureNode(x, y, above, 2 * node)
        for (let i = 0; i < STRIDE * STRIDE && node > 0 && y > bottom; i++) {
          const back = (i % STRIDE) + 1
          const down = ((i / STRIDE) | 0) + 1
          if (x - back >= right || y - down >= top) continue
          const outX = blend(above, below, 2 * node, back / STRIDE, down / STRIDE)
          const outY = blend(above, below, 2 * node + 1, back / STRIDE, down / STRIDE)
          visit(x - back, y - down, this.#distanceAt(x - back, y - down, count), outX, outY)
        }
      }
      ;[below, above] = [above, below]
    }
  }

  /** Writes the normal at a node, and lists the edges that can be the nearest within its block. Returns how many. */
  #measureNode(x: number, y: number, normals: Float64Array, at: number): number {
    const edges = this.#edges
    const squares = this.#squares
    let least = Infinity
    let outX = 0
    let outY = 0
    let total = 0
    for (let edge = 0; edge < squares.length; edge++) {
      const squared = (squares[edge] = this.#squareTo(edge, x, y))
      const blurred = squared + BLEND * BLEND
      const span = edges[5 * edge + 4]
      const weight = span / ((span + Math.sqrt(blurred)) * blurred * blurred * blurred)
      if (squared < least) least = squared
      outX += weight * edges[5 * edge + 3]
      outY -= weight * edges[5 * edge + 2]
      total += weight
    }
    normals[at] = outX / total
    normals[at + 1] = outY / total
    const furthest = (Math.sqrt(least) + 2 * Math.SQRT2 * STRIDE) ** 2
    let count = 0
    for (let edge = 0; edge < squares.length; edge++) if (squares[edge] <= furthest) this.#near[count++] = edge
    return count
  }

  #distanceAt(x: number, y: number, count: number): number {
    let least = Infinity
    let side = 0
    for (let i = 0; i < count; i++) {
      const squared = this.#squareTo(this.#near[i], x, y)
      if (squared >= least) continue
      least = squared
      side = this.#side
    }
    return Math.sign(side) * Math.sqrt(least) * this.texel
  }

  #squareTo(edge: number, x: number, y: number): number {
    const edges = this.#edges
    const dx = x - edges[5 * edge]
    const dy = y - edges[5 * edge + 1]
    const along = dx * edges[5 * edge + 2] + dy * edges[5 * edge + 3]
    const across = (this.#side = dy * edges[5 * edge + 2] - dx * edges[5 * edge + 3])
    const beyond = Math.max(-along, along - edges[5 * edge + 4], 0)
    // At a shared corner, the edge that the point is more beside tells inside from outside.
    return across * across + beyond * beyond * 1.000001
  }
}

/** Bilinear, from the node at `at` towards the one before it and those below. */
function blend(above: Float64Array, below: Float64Array, at: number, back: number, down: number): number {
  const top = above[at] + (above[at - 2] - above[at]) * back
  return top + (below[at] + (below[at - 2] - below[at]) * back - top) * down
}
