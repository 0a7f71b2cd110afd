import { encloses, length } from './arithmetic.js'
import type { Damage } from './Damage.js'
import { NONE } from './graph/HalfEdges.js'
import type { Impact } from './Impact.js'
import { isGripped, islandsAmong } from './islands.js'
import type { Ply } from './Ply.js'
import { Random } from './random.js'
import type { ShardTable } from './ShardTable.js'

/** How much better than a neighbour a frame or a bar holds a shard, and the lead of stained glass. */
const FRAME_GRIP = 40
const LEAD_GRIP = 1.5

/** Decides which shards stay after one hit, and which fall, and when. */
export class Support {
  /** The shards that this hit brought down. */
  readonly fallen: number[] = []
  readonly #random: Random
  readonly #ply: Ply
  readonly #shards: ShardTable

  constructor(
    private readonly damage: Damage,
    private readonly impact: Impact,
    seed: number,
  ) {
    this.#ply = damage.plies[0]
    this.#shards = damage.shards
    this.#random = new Random(seed)
  }

  /** Drops the shards that are centred within a radius of the impact, and reach out at most `overhang` times as far. */
  punch(radius: number, overhang = 2): void {
    const slant = length(this.impact.slantX, this.impact.slantY)
    const within = radius * (1.15 + slant * slant)
    this.#forEachStanding(within, (shard) => {
      if (this.#farthest(shard) < within * overhang) this.drop(shard, 0)
    })
  }

  /** Drops the shards inside a rim, which reaches no further than `radius` from the impact. */
  dropWithin(rim: readonly number[], radius: number): void {
    this.#forEachStanding(radius, (shard) => {
      if (this.#farthest(shard) < radius && encloses(rim, ...this.#shards.pointIn(shard))) this.drop(shard, 0)
    })
  }

  /** Knocks whole pieces of stained glass out of their lead. A blast takes the lead with them. */
  knockOut(radius: number, withLead: boolean): void {
    this.#forEachStanding(radius, (shard) => this.drop(shard, withLead ? 0 : this.#random.between(0, 0.1)))
    if (!withLead) return
    for (const shard of this.#shards.records.keys()) {
      const travel = this.#distance(shard)
      if (travel < radius) this.#shards.dropLead(shard, { impact: this.impact.index, travel, delay: 0 })
    }
  }

  /** Drops every shard but those that something holds at a point within them. */
  dropAllBut(holds: (x: number, y: number) => boolean): void {
    this.#forEachStanding(Infinity, (shard) => holds(...this.#shards.pointIn(shard)) || this.drop(shard, 0))
  }

  /** Shakes loose, a moment later, the shards near the impact that little holds any more. */
  shake(radius: number): void {
    const near: number[] = []
    this.#forEachStanding(radius, (shard) => near.push(shard))
    for (const shard of near.sort((a, b) => this.#distance(a) - this.#distance(b))) {
      const jolt = 1 - this.#distance(shard) / radius
      if (this.#heldShare(shard) < 0.4 + 0.5 * jolt * this.#random.between(0.2, 1))
        this.drop(shard, this.#random.between(0.1, 0.9))
    }
  }

  /** Brings the glass down from the impact outwards, all but some pieces in the frame under `size` metres across. */
  collapse(size: number): void {
    this.#forEachStanding(Infinity, (shard) => {
      const luck = this.#random.between(0, 1)
      const isSmall = this.#shards.records[shard].area < 0.7 * size * size * luck
      if (isSmall && isGripped(this.damage, shard)) return
      this.drop(shard, 0.08 + 0.4 * Math.sqrt(this.#distance(shard)) + 0.25 * luck)
    })
  }

  /** Drops whatever has no path to the frame, or to lead. */
  dropIslands(): void {
    const { records } = this.#shards
    // In a whole frame, only a fall can cut a shard off.
    const suspects = this.damage.outline.framed.length < 4 && records.length > 1 ? [...records.keys()] : []
    let latest = 0
    for (const shard of this.fallen) {
      this.#shards.forEachSide(shard, (half) => suspects.push(this.#ply.graph.face[half ^ 1]))
      latest = Math.max(latest, records[shard].fall!.delay)
    }
    for (const shard of islandsAmong(suspects, this.damage)) this.drop(shard, latest)
  }

  #forEachStanding(radius: number, visit: (shard: number) => void): void {
    const { records } = this.#shards
    for (const shard of this.#shards.near(this.impact.x, this.impact.y, radius))
      if (!records[shard].fall && this.#distance(shard) < radius) visit(shard)
  }

  /** @param delay In seconds, after the cracks round it have closed. */
  drop(shard: number, delay: number): void {
    const { graph, cracks } = this.#ply
    const impact = this.impact.index
    let travel = this.#distance(shard)
    this.#shards.forEachSide(shard, (half) => {
      const crack = graph.crack[half >> 1]
      if (crack !== NONE && cracks[crack].impact === impact) travel = Math.max(travel, graph.travel[half | 1])
    })
    this.#shards.drop(shard, { impact, travel, delay })
    this.fallen.push(shard)
  }

  #distance(shard: number): number {
    const { x, y } = this.#shards.records[shard]
    return length(x - this.impact.x, y - this.impact.y)
  }

  #farthest(shard: number): number {
    const { impact } = this
    const ply = this.#ply
    let farthest = 0
    this.#shards.forEachSide(shard, (half) => {
      const vertex = ply.graph.origin[half]
      farthest = Math.max(farthest, length(ply.x(vertex) - impact.x, ply.y(vertex) - impact.y))
    })
    return farthest
  }

  /** How much of a shard's edge is held. A gap below counts double. */
  #heldShare(shard: number): number {
    const { graph } = this.#ply
    const { outline, mosaic } = this.damage
    let held = 0
    let open = 0
    this.#shards.forEachSide(shard, (half) => {
      const dx = graph.x[graph.origin[half ^ 1]] - graph.x[graph.origin[half]]
      const side = length(dx, graph.y[graph.origin[half ^ 1]] - graph.y[graph.origin[half]])
      const neighbour = graph.face[half ^ 1]
      if (neighbour < 0 && outline.grips(graph, half >> 1)) held += side * FRAME_GRIP
      else if (this.#ply.kindOf(half >> 1) === 'lead') held += side * (mosaic ? LEAD_GRIP : FRAME_GRIP)
      else if (neighbour >= 0 && !this.#shards.records[neighbour].fall) held += side
      else open += side + Math.max(dx, 0)
    })
    return held / (held + open)
  }
}
