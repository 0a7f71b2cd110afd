import { orient } from '../arithmetic.js'
import { HalfEdges, NONE } from './HalfEdges.js'
import { LATTICE_RADIUS } from './Lattice.js'

/** What `#anchorAt` finds where a point is too crowded to join. */
const CROWDED = -2
const FIRST_STRIDE = LATTICE_RADIUS >> 9

/**
 * A graph that cannot stop being planar. Coordinates are integers, so every test is exact, and a step that would
 * cross or touch anything is refused before it changes anything.
 *
 * A point within one unit of an edge is anchored to it: the edge bends to pass through the point.
 */
export class PlanarGraph extends HalfEdges {
  /** After a refused `extend`: the first edge in the way, if that was the cause, and where along it (0 to 1). */
  obstacle = NONE
  obstacleShare = 0
  /** What `#anchorAt` found: at most one of the two. */
  #anchorVertex = NONE
  #anchorEdge = NONE

  /** The vertex at a point: an existing one, one cut into the edge there, or a new loose one. NONE if crowded. */
  plant(x: number, y: number): number {
    this.#anchorAt(x, y, this.grid.along(x, y, x, y))
    return this.#settle(x, y, NONE)
  }

  /** Adds an edge across `face` from a vertex to a point, and returns it; or NONE, having changed nothing. */
  extend(from: number, x: number, y: number, face: number): number {
    this.obstacle = NONE
    if (this.x[from] === x && this.y[from] === y) return NONE
    const count = this.grid.along(this.x[from], this.y[from], x, y)
    this.#anchorAt(x, y, count)
    if (!this.#isClear(from, x, y, count)) return NONE
    const to = this.#settle(x, y, from)
    return to === NONE ? NONE : this.addEdge(from, to, face)
  }

  /** A lattice point that anchors to an edge, part of the way (0 to 1) along it. */
  pointOn(edge: number, share: number): { x: number; y: number } {
    const a = this.origin[2 * edge]
    const dx = this.x[this.origin[2 * edge + 1]] - this.x[a]
    const dy = this.y[this.origin[2 * edge + 1]] - this.y[a]
    let x = Math.round(dx * share)
    let y = Math.round(dy * share)
    // Bending the outline changes the pane's area, so there, look a little further on for a point truer to the line.
    const span = Math.max(Math.abs(dx), Math.abs(dy))
    for (let i = 1; this.crack[edge] === NONE && i <= 256 && share + i / span < 1 && x * dy !== y * dx; i++) {
      const nextX = Math.round(dx * (share + i / span))
      const nextY = Math.round(dy * (share + i / span))
      if (Math.abs(nextX * dy - nextY * dx) < Math.abs(x * dy - y * dx)) {
        x = nextX
        y = nextY
      }
    }
    return { x: this.x[a] + x, y: this.y[a] + y }
  }

  /** The face that a step from a vertex towards (x, y) sets out across. */
  faceToward(vertex: number, x: number, y: number): number {
    if (this.leaving[vertex] === NONE) return this.faceAt(this.x[vertex], this.y[vertex])
    return this.face[this.corner(vertex, x, y)]
  }

  faceAt(x: number, y: number): number {
    const half = this.wallRightOf(x, y)
    return half === NONE ? NONE : this.face[half]
  }

  /** The first half-edge that a ray from the point towards +x meets head on. The ray runs just above `y`. */
  wallRightOf(x: number, y: number): number {
    const { grid, origin, x: xs, y: ys } = this
    let wall = NONE
    let wallX = Infinity
    let wallSlope = 0
    // In ever longer strides, as the wall may be in a crushed zone or across the pane.
    for (let from = x, to = x + FIRST_STRIDE; from < Math.min(wallX, LATTICE_RADIUS); from = to, to += 5 * (to - x)) {
      for (let i = grid.along(from, y, Math.min(to, LATTICE_RADIUS), y) - 1; i >= 0; i--) {
        const forward = 2 * grid.found[i]
        const upward = ys[origin[forward]] <= y ? forward : forward + 1
        const low = origin[upward]
        const high = origin[upward ^ 1]
        if (ys[low] > y || ys[high] <= y || orient(xs[low], ys[low], xs[high], ys[high], x, y) <= 0) continue
        const slope = (xs[high] - xs[low]) / (ys[high] - ys[low])
        const crossing = xs[low] + slope * (y - ys[low])
        if (crossing > wallX || (crossing === wallX && slope >= wallSlope)) continue
        wall = upward
        wallX = crossing
        wallSlope = slope
      }
    }
    return wall
  }

  #anchorAt(x: number, y: number, count: number): void {
    const { origin, x: xs, y: ys } = this
    const { found } = this.grid
    let vertex = NONE
    let edge = NONE
    for (let i = 0; i < count; i++) {
      const a = origin[2 * found[i]]
      const b = origin[2 * found[i] + 1]
      const dx = xs[b] - xs[a]
      const dy = ys[b] - ys[a]
      const px = x - xs[a]
      const py = y - ys[a]
      const across = dx * py - dy * px
      const squared = dx * dx + dy * dy
      if (across * across > squared) continue
      const along = dx * px + dy * py
      if (px === 0 && py === 0) vertex = a
      else if (px === dx && py === dy) vertex = b
      else if (along > 0 && along < squared) edge = edge === NONE ? found[i] : CROWDED
    }
    this.#anchorVertex = vertex
    this.#anchorEdge = vertex === NONE ? edge : NONE
  }

  /** Whether a step meets nothing but its own anchors. Notes the first obstacle. */
  #isClear(from: number, x: number, y: number, count: number): boolean {
    const { origin, x: xs, y: ys } = this
    const { found } = this.grid
    const fx = xs[from]
    const fy = ys[from]
    let nearest = Infinity
    let clear = true
    for (let i = 0; i < count; i++) {
      const edge = found[i]
      const a = origin[2 * edge]
      const b = origin[2 * edge + 1]
      const sideA = orient(fx, fy, x, y, xs[a], ys[a])
      const sideB = orient(fx, fy, x, y, xs[b], ys[b])
      if (sideA * sideB > 0) continue
      const leaves = a === from || b === from
      const arrives = a === this.#anchorVertex || b === this.#anchorVertex || edge === this.#anchorEdge
      if (leaves || arrives || sideA === sideB) {
        // An edge that shares an end with the step, or lies on its line, can only be run along.
        if (leaves && arrives) clear = false
        if (sideA === 0 && (xs[a] - fx) * (xs[a] - x) + (ys[a] - fy) * (ys[a] - y) < 0) clear = false
        if (sideB === 0 && (xs[b] - fx) * (xs[b] - x) + (ys[b] - fy) * (ys[b] - y) < 0) clear = false
        continue
      }
      const before = orient(xs[a], ys[a], xs[b], ys[b], fx, fy)
      const after = orient(xs[a], ys[a], xs[b], ys[b], x, y)
      if (before * after > 0) continue
      clear = false
      const distance = before / (before - after)
      if (distance > nearest || (distance === nearest && edge > this.obstacle)) continue
      nearest = distance
      this.obstacle = edge
      this.obstacleShare = sideA / (sideA - sideB)
    }
    return clear
  }

  /** The vertex for the point that `#anchorAt` looked at, where a step from `from` ends. */
  #settle(x: number, y: number, from: number): number {
    const edge = this.#anchorEdge
    if (this.#anchorVertex !== NONE) return this.#anchorVertex
    if (edge === NONE) return this.addVertex(x, y)
    return edge !== CROWDED && this.#canBend(edge, x, y, from) ? this.split(edge, x, y) : NONE
  }

  /** Whether an edge can move to pass through a point without sweeping over a vertex. */
  #canBend(edge: number, x: number, y: number, from: number): boolean {
    const { origin, grid, x: xs, y: ys } = this
    const a = origin[2 * edge]
    const b = origin[2 * edge + 1]
    const side = Math.sign(orient(xs[a], ys[a], xs[b], ys[b], x, y))
    if (side === 0) return true
    const ends = 2 * grid.along(xs[a], ys[a], xs[b], ys[b])
    // `from` may have no edge yet, so the grid cannot be relied on to know it.
    for (let i = from === NONE ? 0 : -1; i < ends; i++) {
      const v = i < 0 ? from : origin[2 * grid.found[i >> 1] + (i & 1)]
      const swept =
        side * orient(xs[a], ys[a], xs[b], ys[b], xs[v], ys[v]) >= 0 &&
        side * orient(xs[b], ys[b], x, y, xs[v], ys[v]) >= 0 &&
        side * orient(x, y, xs[a], ys[a], xs[v], ys[v]) >= 0
      if (swept && v !== a && v !== b) return false
    }
    return true
  }
}
