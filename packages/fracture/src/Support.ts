import { angleOf, cos, length, sin } from './arithmetic.js'
import { NONE } from './graph/HalfEdges.js'
import type { Impact } from './Impact.js'
import type { Outline } from './Outline.js'
import type { Recipe } from './patterns/recipe.js'
import type { Ply } from './Ply.js'
import { mix, noise, Random, toUnit } from './random.js'
import type { ShardTable } from './ShardTable.js'

/** Dice hold together in clumps about this wide, in metres. */
const CLUMP = 0.055
/** The summed energy of nearby blows at which an interlayer tears. */
const TEARING_ENERGY = 3.4

/** Decides which shards stay after one hit, and which fall, and when. */
export class Support {
  /** The shards that this hit brought down. */
  readonly fallen: number[] = []
  readonly #random: Random
  readonly #seed: number

  constructor(
    private readonly outline: Outline,
    private readonly ply: Ply,
    private readonly shards: ShardTable,
    private readonly impact: Impact,
    seed: number,
  ) {
    this.#random = new Random(seed)
    this.#seed = this.#random.seed()
  }

  /** Drops the shards that lie wholly near the impact. */
  punch(radius: number): void {
    const slant = length(this.impact.slantX, this.impact.slantY)
    const within = radius * (1.15 + slant * slant)
    this.#forEachStanding(within, (shard) => {
      if (this.#farthest(shard) < within * 2) this.#drop(shard, 0)
    })
  }

  /** Knocks whole pieces of stained glass out of their lead. A blast takes the lead with them. */
  knockOut(radius: number, withLead: boolean): void {
    this.#forEachStanding(radius, (shard) => this.#drop(shard, withLead ? 0 : this.#random.between(0, 0.1)))
    if (!withLead) return
    this.shards.records.forEach((record, shard) => {
      const travel = this.#distance(shard)
      if (travel < radius) record.leadFall ??= { impact: this.impact.index, travel, delay: 0 }
    })
  }

  /** Laminated glass holds until the blows on one spot add up. */
  tear(impacts: readonly Impact[], { energy }: Recipe): void {
    const { x, y, bruise, strength } = this.impact
    if (energy === 0) return
    let suffered = 0
    for (const other of impacts) {
      const nearness = other.bruise > 0 ? 1.3 - (0.55 * length(other.x - x, other.y - y)) / other.bruise : 0
      // No one blow, however hard, counts for more than half.
      suffered +=
        Math.min(Math.max(nearness, 0), 1) * Math.min((other.strength * energy) / strength, TEARING_ENERGY / 2)
    }
    if (suffered > TEARING_ENERGY) this.punch(bruise * Math.min(0.15 * suffered, 1))
  }

  /** Shakes loose, a moment later, the shards near the impact that little holds any more. */
  shake(radius: number): void {
    const near: number[] = []
    this.#forEachStanding(radius, (shard) => near.push(shard))
    for (const shard of near.sort((a, b) => this.#distance(a) - this.#distance(b))) {
      const jolt = 1 - this.#distance(shard) / radius
      if (this.#heldShare(shard) < 0.4 + 0.5 * jolt * this.#random.between(0.2, 1))
        this.#drop(shard, this.#random.between(0.1, 0.9))
    }
  }

  /** Drops dice: at once near the impact, and in clumps beyond. With `collapse`, all but a fringe along the frame. */
  crumble(radius: number, collapse: boolean): void {
    const { x, y } = this.impact
    const { minX, minY, maxX, maxY } = this.outline.bounds
    this.#forEachStanding(collapse ? Infinity : radius * 2.5, (shard) => {
      const [clumpX, clumpY, luck] = this.#clumpOf(shard)
      const angle = angleOf(clumpX - x, clumpY - y)
      const rim = radius * (1 + 0.5 * noise(this.#seed, 2 * cos(angle) + 1.5 * sin(2 * angle)))
      const away = length(clumpX - x, clumpY - y)
      const inset = Math.min(clumpX - minX, maxX - clumpX, clumpY - minY, maxY - clumpY)
      if (this.#distance(shard) < radius * 0.6) this.#drop(shard, 0)
      else if (radius > CLUMP / 2 && away < rim) this.#drop(shard, luck * 0.12)
      else if (collapse && inset > CLUMP * luck * 1.3) this.#drop(shard, 0.08 + 0.4 * Math.sqrt(away) + 0.25 * luck)
    })
  }

  /** Drops whatever has no path to the frame, or to lead. */
  dropIslands(): void {
    const { records } = this.shards
    if (this.fallen.length === 0 && (this.outline.framed.length === 4 || records.length === 1)) return
    const { face, crack, edgeCount } = this.ply.graph
    const isHeld = new Uint8Array(records.length)
    const held: number[] = []
    const hold = (shard: number) => {
      if (shard < 0 || isHeld[shard] || records[shard].fall) return
      isHeld[shard] = 1
      held.push(shard)
    }
    for (let edge = 0; edge < edgeCount; edge++)
      if (crack[edge] === NONE && this.outline.grips(this.ply.graph, edge)) hold(face[2 * edge])
    for (let half = 0; half < 2 * edgeCount; half++) if (this.ply.isLead(half >> 1)) hold(face[half])
    const holdNeighbour = (half: number) => hold(face[half ^ 1])
    for (const shard of held) this.shards.forEachSide(shard, holdNeighbour)

    const latest = this.fallen.reduce((most, shard) => Math.max(most, records[shard].fall?.delay ?? 0), 0)
    this.#forEachStanding(Infinity, (shard) => {
      if (!isHeld[shard]) this.#drop(shard, latest)
    })
  }

  #forEachStanding(radius: number, visit: (shard: number) => void): void {
    const { records } = this.shards
    for (let shard = 0; shard < records.length; shard++)
      if (!records[shard].fall && this.#distance(shard) < radius) visit(shard)
  }

  #drop(shard: number, delay: number): void {
    const { graph, cracks } = this.ply
    const impact = this.impact.index
    let travel = this.#distance(shard)
    this.shards.forEachSide(shard, (half) => {
      const crack = graph.crack[half >> 1]
      if (crack !== NONE && cracks[crack].impact === impact) travel = Math.max(travel, graph.travel[half | 1])
    })
    this.shards.records[shard].fall = { impact, travel, delay }
    this.fallen.push(shard)
  }

  #distance(shard: number): number {
    const { x, y } = this.shards.records[shard]
    return length(x - this.impact.x, y - this.impact.y)
  }

  #farthest(shard: number): number {
    const { ply, impact } = this
    let farthest = 0
    this.shards.forEachSide(shard, (half) => {
      const vertex = ply.graph.origin[half]
      farthest = Math.max(farthest, length(ply.x(vertex) - impact.x, ply.y(vertex) - impact.y))
    })
    return farthest
  }

  /** How much of a shard's edge is held. The frame holds far better than a neighbour, and a gap below counts double. */
  #heldShare(shard: number): number {
    const { graph } = this.ply
    let held = 0
    let open = 0
    this.shards.forEachSide(shard, (half) => {
      const dx = graph.x[graph.origin[half ^ 1]] - graph.x[graph.origin[half]]
      const side = length(dx, graph.y[graph.origin[half ^ 1]] - graph.y[graph.origin[half]])
      const neighbour = graph.face[half ^ 1]
      if (neighbour < 0 && this.outline.grips(graph, half >> 1)) held += side * 40
      else if (this.ply.isLead(half >> 1)) held += side * 1.5
      else if (neighbour >= 0 && !this.shards.records[neighbour].fall) held += side
      else open += side + Math.max(dx, 0)
    })
    return held / (held + open)
  }

  /** The centre of the clump that a die is in, and a number in [0, 1) that the clump shares: a jittered grid's nearest site. */
  #clumpOf(shard: number): [number, number, number] {
    const { x, y } = this.shards.records[shard]
    let nearest = Infinity
    let clump: [number, number, number] = [x, y, 0]
    for (let i = 0; i < 4; i++) {
      const column = Math.floor(x / CLUMP - 0.5) + (i & 1)
      const row = Math.floor(y / CLUMP - 0.5) + (i >> 1)
      const hash = mix(mix(this.#seed, column), row)
      const siteX = (column + (hash & 255) / 255) * CLUMP
      const siteY = (row + ((hash >> 8) & 255) / 255) * CLUMP
      const distance = length(siteX - x, siteY - y)
      if (distance >= nearest) continue
      nearest = distance
      clump = [siteX, siteY, toUnit(hash)]
    }
    return clump
  }
}
