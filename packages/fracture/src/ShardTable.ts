import { encloses, length, polygonArea } from './arithmetic.js'
import { NONE } from './graph/HalfEdges.js'
import type { Bounds } from './graph/Lattice.js'
import { type Loop, LoopFinder } from './LoopFinder.js'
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

/** The faces of a ply as shards. A shard's index here is its face in the graph, and never changes. */
export class ShardTable {
  records: ShardRecord[] = [
    { parent: NONE, impact: NONE, travel: 0, loops: [], area: 0, x: 0, y: 0, fall: null, leadFall: null },
  ]
  /** Each shard that has been cut down, has fallen or has lost its lead, as often as that has happened. */
  changed: number[] = []
  readonly #ply: Ply
  readonly #loops: LoopFinder
  #edgesSeen = 0
  /** The centroids again, side by side, as every hit searches them all. */
  #centroids: number[] = []

  constructor(ply: Ply) {
    this.#ply = ply
    this.#loops = new LoopFinder(ply)
    this.update(NONE)
  }

  copy(source: ShardTable): void {
    this.records = source.records.map((record) => ({ ...record }))
    this.changed = source.changed.slice()
    this.#edgesSeen = source.#edgesSeen
    this.#centroids = source.#centroids.slice()
  }

  /** Splits the shards that an impact's cracks have run through. */
  update(impact: number): void {
    const { graph, cracks } = this.#ply
    const touched = new Set<number>()
    // Every loop of a touched shard has a new half-edge on it, or is one that the shard had before.
    const starts: number[] = []
    for (let half = 2 * this.#edgesSeen; half < 2 * graph.edgeCount; half++) {
      const crack = graph.crack[half >> 1]
      const cause = crack === NONE ? NONE : cracks[crack].impact
      // The far side of a split edge has a new corner but no new crack.
      if (graph.face[half] < 0 || cause !== impact) continue
      touched.add(graph.face[half])
      starts.push(half)
    }
    this.#edgesSeen = graph.edgeCount
    for (const shard of touched) {
      for (const start of this.records[shard].loops) starts.push(start)
      this.changed.push(shard)
    }
    this.#record(this.#loops.through(starts, impact), impact)
  }

  /** The shards whose centroids lie in the square round a circle, by id. */
  near(x: number, y: number, radius: number): number[] {
    const centroids = this.#centroids
    const found: number[] = []
    for (let i = 0; i < centroids.length; i += 2)
      if (Math.abs(centroids[i] - x) <= radius && Math.abs(centroids[i + 1] - y) <= radius) found.push(i / 2)
    return found
  }

  drop(shard: number, fall: Fall): void {
    this.records[shard].fall = fall
    this.changed.push(shard)
  }

  dropLead(shard: number, fall: Fall): void {
    if (this.records[shard].leadFall) return
    this.records[shard].leadFall = fall
    this.changed.push(shard)
  }

  /** Calls back with each half-edge that parts a shard from something else. Cracks that die out inside it do not. */
  forEachSide(shard: number, visit: (half: number) => void): void {
    this.someSide(shard, (half) => (visit(half), false))
  }

  /** Calls back with every half-edge that has the shard on its left, those of cracks that die out in it too. */
  forEachHalf(shard: number, visit: (half: number) => void): void {
    const { next } = this.#ply.graph
    for (const start of this.records[shard].loops) {
      let half = start
      do {
        visit(half)
        half = next[half]
      } while (half !== start)
    }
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

  /** Round some shards, in metres. With none, the least is above the greatest. */
  boundsOf(shards: readonly number[]): Bounds {
    const { graph, lattice } = this.#ply
    let [left, bottom, right, top] = [Infinity, Infinity, -Infinity, -Infinity]
    for (const shard of shards) {
      const [start] = this.records[shard].loops
      let half = start
      do {
        const vertex = graph.origin[half]
        left = Math.min(left, graph.x[vertex])
        right = Math.max(right, graph.x[vertex])
        bottom = Math.min(bottom, graph.y[vertex])
        top = Math.max(top, graph.y[vertex])
        half = graph.next[half]
      } while (half !== start)
    }
    return {
      minX: lattice.metresX(left),
      minY: lattice.metresY(bottom),
      maxX: lattice.metresX(right),
      maxY: lattice.metresY(top),
    }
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
      const shard = largest.get(loop.face) === loop ? loop.face : this.records.length
      this.#centroids[2 * shard] = x
      this.#centroids[2 * shard + 1] = y
      if (shard === loop.face) {
        Object.assign(this.records[shard], { loops: starts, area, x, y })
        continue
      }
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
