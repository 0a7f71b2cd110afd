import { orient } from '../arithmetic.js'
import { EdgeGrid } from './EdgeGrid.js'

/** No vertex, edge, crack or face. */
export const NONE = -1

const COLUMNS = ['splits', 'x', 'y', 'leaving', 'origin', 'next', 'face', 'travel', 'crack', 'onward'] as const

/**
 * The storage and topology of a planar graph, in lattice units. It trusts its caller; PlanarGraph keeps it planar.
 *
 * Edge `e` has the half-edges `2e`, which runs the way its crack grew, and `2e + 1`; so `h ^ 1` is the twin of `h`.
 * A half-edge has its face on its left. The columns are plain arrays, which grow far more cheaply than typed ones.
 */
export class HalfEdges {
  vertexCount = 0
  edgeCount = 0
  readonly grid = new EdgeGrid()
  /** Each edge that has been split, as often as it has. */
  splits: number[] = []

  // Per vertex.
  x: number[] = []
  y: number[] = []
  /** Any half-edge that leaves the vertex. */
  leaving: number[] = []

  // Per half-edge.
  origin: number[] = []
  /** The next half-edge round the face. */
  next: number[] = []
  /** Negative where there never was glass. */
  face: number[] = []
  /** How far the crack front has run from its impact, along the cracks, on reaching the origin. In metres. */
  travel: number[] = []

  // Per edge.
  /** The crack that the edge is part of; NONE on the outline. */
  crack: number[] = []
  /** The next edge of the same crack. */
  onward: number[] = []

  copy(source: HalfEdges): void {
    this.vertexCount = source.vertexCount
    this.edgeCount = source.edgeCount
    this.grid.copy(source.grid)
    for (const column of COLUMNS) this[column] = source[column].slice()
  }

  addVertex(x: number, y: number): number {
    this.x[this.vertexCount] = x
    this.y[this.vertexCount] = y
    this.leaving[this.vertexCount] = NONE
    return this.vertexCount++
  }

  /** Joins two vertices across `face`, and returns the new edge. */
  addEdge(from: number, to: number, face: number): number {
    const edge = this.#newEdge(from, to, face, face)
    this.#attach(2 * edge, from, to)
    this.#attach(2 * edge + 1, to, from)
    return edge
  }

  /** Routes an edge through a new vertex, and returns the vertex. The edge keeps its first part. */
  split(edge: number, x: number, y: number): number {
    const forward = 2 * edge
    const back = forward + 1
    const a = this.origin[forward]
    const b = this.origin[back]
    const middle = this.addVertex(x, y)
    const rest = this.#newEdge(middle, b, this.face[forward], this.face[back])
    const { next, travel } = this

    let arriving = forward
    while (next[arriving] !== back) arriving = next[arriving] ^ 1
    next[arriving] = 2 * rest + 1
    next[2 * rest] = next[forward]
    next[2 * rest + 1] = back
    next[forward] = 2 * rest
    this.origin[back] = middle
    this.leaving[middle] = back
    this.leaving[b] = 2 * rest + 1

    const ax = this.x[a]
    const ay = this.y[a]
    const dx = this.x[b] - ax
    const dy = this.y[b] - ay
    const share = ((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy)
    travel[2 * rest + 1] = travel[back]
    travel[2 * rest] = travel[back] = travel[forward] + (travel[back] - travel[forward]) * share
    this.crack[rest] = this.crack[edge]
    this.onward[rest] = this.onward[edge]
    this.onward[edge] = rest

    this.splits.push(edge)
    this.grid.remove(edge)
    this.grid.add(edge, ax, ay, x, y)
    return middle
  }

  /** The half-edge that arrives at `vertex` along the side of the corner that a step towards (x, y) enters. */
  corner(vertex: number, x: number, y: number): number {
    const { origin, next } = this
    const vx = this.x[vertex]
    const vy = this.y[vertex]
    const first = this.leaving[vertex] ^ 1
    for (let arriving = next[first] ^ 1; arriving !== first; arriving = next[arriving] ^ 1) {
      const left = origin[arriving]
      const right = origin[next[arriving] ^ 1]
      const pastRight = orient(vx, vy, this.x[right], this.y[right], x, y) > 0
      const shortOfLeft = orient(vx, vy, this.x[left], this.y[left], x, y) < 0
      const convex = orient(vx, vy, this.x[right], this.y[right], this.x[left], this.y[left]) > 0
      if (convex ? pastRight && shortOfLeft : pastRight || shortOfLeft) return arriving
    }
    return first
  }

  #attach(half: number, from: number, to: number): void {
    if (this.leaving[from] === NONE) {
      this.next[half ^ 1] = this.leaving[from] = half
    } else {
      const arriving = this.corner(from, this.x[to], this.y[to])
      this.next[half ^ 1] = this.next[arriving]
      this.next[arriving] = half
    }
  }

  #newEdge(from: number, to: number, left: number, right: number): number {
    const edge = this.edgeCount++
    this.origin.push(from, to)
    this.next.push(NONE, NONE)
    this.face.push(left, right)
    this.travel.push(0, 0)
    this.crack.push(NONE)
    this.onward.push(NONE)
    this.grid.add(edge, this.x[from], this.y[from], this.x[to], this.y[to])
    return edge
  }
}
