import { orient } from './arithmetic.js'
import { NONE } from './graph/HalfEdges.js'
import type { Ply } from './Ply.js'

/** A closed walk round a face, with its area and moments in lattice units. */
export interface Loop {
  /** Its lowest half-edge. */
  readonly start: number
  readonly face: number
  area: number
  momentX: number
  momentY: number
  /** How far the impact's front has run when it closes. */
  travel: number
  rightmost: number
  /** The outer loop of the face that it bounds, and, on that loop, all of them. */
  outer: Loop | null
  members: Loop[] | null
}

/** Finds and measures loops of a ply, in time that follows their length and not the ply's size. */
export class LoopFinder {
  /** Per half-edge: the number of the loop that it was last found on. Numbers are never used twice. */
  readonly #numbers: number[] = []
  #lastNumber = 0

  constructor(private readonly ply: Ply) {}

  /** The loops through some half-edges, which must between them bound whole faces, by lowest half-edge. */
  through(halves: readonly number[], impact: number): Loop[] {
    const { next } = this.ply.graph
    const numbers = this.#numbers
    while (numbers.length < next.length) numbers.push(0)
    const firstNumber = this.#lastNumber + 1
    const loops: Loop[] = []
    for (const from of halves) {
      if (numbers[from] >= firstNumber) continue
      const number = ++this.#lastNumber
      let lowest = from
      for (let half = from; numbers[half] !== number; half = next[half]) {
        numbers[half] = number
        if (half < lowest) lowest = half
      }
      loops.push(this.#measure(lowest, impact))
    }
    const inOrder = [...loops].sort((a, b) => a.start - b.start)
    this.#nest(inOrder, (half) => loops[numbers[half] - firstNumber])
    return inOrder
  }

  #measure(start: number, impact: number): Loop {
    const { graph, cracks } = this.ply
    const { x, y, origin, next } = graph
    const numbers = this.#numbers
    const first = origin[start]
    let area = 0
    let momentX = 0
    let momentY = 0
    let travel = 0
    let rightmost = first
    let half = start
    do {
      const a = origin[half]
      const b = origin[half ^ 1]
      if (x[a] > x[rightmost]) rightmost = a
      // Leaving out the edges walked both ways makes the area of a bare tree of cracks exactly zero.
      if (numbers[half ^ 1] !== numbers[half]) {
        const triangle = orient(x[first], y[first], x[a], y[a], x[b], y[b]) / 2
        area += triangle
        momentX += (triangle * (x[first] + x[a] + x[b])) / 3
        momentY += (triangle * (y[first] + y[a] + y[b])) / 3
        const crack = graph.crack[half >> 1]
        if (crack !== NONE && cracks[crack].impact === impact) travel = Math.max(travel, graph.travel[half | 1])
      }
      half = next[half]
    } while (half !== start)
    return { start, face: graph.face[start], area, momentX, momentY, travel, rightmost, outer: null, members: null }
  }

  /** Gives each inner loop to the outer loop around it. From right to left, what lies beside it is already placed. */
  #nest(loops: Loop[], loopOf: (half: number) => Loop): void {
    const { graph } = this.ply
    const inner = loops.filter((loop) => loop.area <= 0).sort((a, b) => graph.x[b.rightmost] - graph.x[a.rightmost])
    for (const loop of inner) {
      const beside = loopOf(graph.wallRightOf(graph.x[loop.rightmost], graph.y[loop.rightmost]))
      const outer = beside.outer ?? beside
      loop.outer = outer
      outer.area += loop.area
      outer.momentX += loop.momentX
      outer.momentY += loop.momentY
      outer.members ??= [outer]
      outer.members.push(loop)
    }
  }
}
