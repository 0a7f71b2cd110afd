import { encloses, length, orient, polygonArea } from './arithmetic.js'
import { NONE } from './graph/HalfEdges.js'
import type { Ply } from './Ply.js'

export interface ShardRecord {
  /** The shard it broke from. The largest part of a broken shard keeps its record. */
  readonly parent: number
  /** The impact that parted it from its parent, and how far the front had run by then. */
  readonly impact: number
  readonly travel: number
  /** One half-edge on each loop of its boundary; the first loop is the outer one. */
  loops: number[]
  area: number
  /** The centroid. */
  x: number
  y: number
  fall: Fall | null
  /** In stained glass: when the lead round it is blown out. */
  leadFall: Fall | null
}

/** When a shard leaves the pane: `delay` seconds after the front of an impact has run `travel` metres. */
export interface Fall {
  readonly impact: number
  readonly travel: number
  readonly delay: number
}

/** A closed walk round a face, with its area and moments in lattice units. */
interface Loop {
  readonly start: number
  readonly face: number
  area: number
  momentX: number
  momentY: number
  travel: number
  rightmost: number
  /** The outer loop of the face that it bounds, and, on that loop, all of them. */
  outer: Loop | null
  members: Loop[] | null
}

/** The faces of a ply as shards. A shard's index here is its face in the graph, and never changes. */
export class ShardTable {
  readonly records: ShardRecord[] = [
    { parent: NONE, impact: NONE, travel: 0, loops: [], area: 0, x: 0, y: 0, fall: null, leadFall: null },
  ]
  readonly #ply: Ply
  #edgesSeen = 0

  constructor(ply: Ply) {
    this.#ply = ply
    this.update(NONE)
  }

  /** Splits the shards that an impact's cracks have run through. */
  update(impact: number): void {
    const { graph, cracks } = this.#ply
    if (this.#edgesSeen === graph.edgeCount) return
    const touched = new Uint8Array(this.records.length)
    for (let half = 2 * this.#edgesSeen; half < 2 * graph.edgeCount; half++) {
      // The far side of a split edge has a new corner but no new crack.
      const crack = graph.crack[half >> 1]
      if (graph.face[half] >= 0 && (crack === NONE ? NONE : cracks[crack].impact) === impact)
        touched[graph.face[half]] = 1
    }
    this.#edgesSeen = graph.edgeCount

    const loops: Loop[] = []
    const loopOf = new Int32Array(2 * graph.edgeCount)
    for (let half = 0; half < loopOf.length; half++) {
      if (loopOf[half] !== 0 || graph.face[half] < 0 || touched[graph.face[half]] === 0) continue
      for (let h = half; loopOf[h] === 0; h = graph.next[h]) loopOf[h] = loops.length + 1
      loops.push(this.#measure(half, loopOf, impact))
    }
    this.#nest(loops, loopOf)
    this.#record(loops, impact)
  }

  /** Calls back with each half-edge that parts a shard from something else. Cracks that die out inside it do not. */
  forEachSide(shard: number, visit: (half: number) => void): void {
    this.someSide(shard, (half) => (visit(half), false))
  }

  someSide(shard: number, test: (half: number) => boolean): boolean {
    const { next, face } = this.#ply.graph
    for (const start of this.records[shard].loops) {
      let half = start
      do {
        if (face[half ^ 1] !== shard && test(half)) return true
        half = next[half]
      } while (half !== start)
    }
    return false
  }

  /** A point of a shard, in metres: its centroid, or if that is outside it, one just within its longest side. */
  pointIn(shard: number): [x: number, y: number] {
    const ply = this.#ply
    const { x, y } = this.records[shard]
    if (ply.faceAt(x, y) === shard) return [x, y]
    let side = [0, 0, 0, 0, 0]
    this.forEachSide(shard, (half) => {
      const [from, to] = [ply.graph.origin[half], ply.graph.origin[half ^ 1]]
      const [dx, dy] = [ply.x(to) - ply.x(from), ply.y(to) - ply.y(from)]
      if (length(dx, dy) > side[0]) side = [length(dx, dy), ply.x(from) + dx / 2, ply.y(from) + dy / 2, dx, dy]
    })
    const [span, middleX, middleY, dx, dy] = side
    for (let units = 2 * ply.lattice.grain; ; units /= 4) {
      const inward = units / ply.lattice.scale / span
      const point: [number, number] = [middleX - dy * inward, middleY + dx * inward]
      if (units < 4 || ply.faceAt(...point) === shard) return point
    }
  }

  /** A shard's outline (counter-clockwise), then its holes (clockwise), in metres. */
  rings(shard: number): number[][] {
    const starts: number[] = []
    this.forEachSide(shard, (half) => starts.push(half))
    const rings = this.#ringsFrom(starts, (face) => face === shard)
    return rings.length === 1 ? rings : rings.sort((a, b) => polygonArea(b) - polygonArea(a))
  }

  /** The glass that has not fallen, cracks or no, as polygons: each an outline and then its holes. */
  standing(): number[][][] {
    const { face, edgeCount } = this.#ply.graph
    const stands = (shard: number) => shard >= 0 && !this.records[shard].fall
    const starts: number[] = []
    for (let half = 0; half < 2 * edgeCount; half++)
      if (stands(face[half]) && !stands(face[half ^ 1])) starts.push(half)
    const rings = this.#ringsFrom(starts, stands).map((ring) => ({ ring, area: polygonArea(ring) }))
    const polygons = rings
      .filter(({ area }) => area > 0)
      .sort((a, b) => a.area - b.area)
      .map(({ ring }) => [ring])
    for (const { ring, area } of rings) {
      if (area < 0)
        polygons.find(([outline]) => encloses(outline, (ring[0] + ring[2]) / 2, (ring[1] + ring[3]) / 2))?.push(ring)
    }
    return polygons
  }

  /** Follows the border of a set of faces from some half-edges on it. */
  #ringsFrom(starts: number[], isInside: (face: number) => boolean): number[][] {
    const ply = this.#ply
    const { next, face, origin } = ply.graph
    const seen = new Set<number>()
    const rings: number[][] = []
    for (const start of starts) {
      if (seen.has(start)) continue
      const ring: number[] = []
      for (let half = start; !seen.has(half);) {
        seen.add(half)
        ring.push(ply.x(origin[half]), ply.y(origin[half]))
        half = next[half]
        while (isInside(face[half ^ 1])) half = next[half ^ 1]
      }
      rings.push(ring)
    }
    return rings
  }

  #measure(start: number, loopOf: Int32Array, impact: number): Loop {
    const { graph, cracks } = this.#ply
    const { x, y, origin, next } = graph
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
      if (loopOf[half ^ 1] !== loopOf[half]) {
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
  #nest(loops: Loop[], loopOf: Int32Array): void {
    const { graph } = this.#ply
    const inner = loops.filter((loop) => loop.area <= 0).sort((a, b) => graph.x[b.rightmost] - graph.x[a.rightmost])
    for (const loop of inner) {
      const beside = loops[loopOf[graph.wallRightOf(graph.x[loop.rightmost], graph.y[loop.rightmost])] - 1]
      const outer = (loop.outer = beside.outer ?? beside)
      outer.area += loop.area
      outer.momentX += loop.momentX
      outer.momentY += loop.momentY
      ;(outer.members ??= [outer]).push(loop)
    }
  }

  #record(loops: Loop[], impact: number): void {
    const { graph, lattice } = this.#ply
    const largest = new Map<number, Loop>()
    for (const loop of loops) {
      if (!loop.outer && loop.area > (largest.get(loop.face)?.area ?? 0)) largest.set(loop.face, loop)
    }
    for (const loop of loops) {
      if (loop.outer) continue
      const starts = loop.members?.map(({ start }) => start) ?? [loop.start]
      const area = loop.area / (lattice.scale * lattice.scale)
      const x = lattice.metresX(loop.momentX / loop.area)
      const y = lattice.metresY(loop.momentY / loop.area)
      if (largest.get(loop.face) === loop) {
        Object.assign(this.records[loop.face], { loops: starts, area, x, y })
        continue
      }
      const shard = this.records.length
      this.records.push({
        parent: loop.face,
        impact,
        travel: loop.travel,
        loops: starts,
        area,
        x,
        y,
        fall: null,
        leadFall: null,
      })
      for (const start of starts) {
        for (let half = start; graph.face[half] !== shard; half = graph.next[half]) graph.face[half] = shard
      }
    }
  }
}
