import {
  ChangeFeed,
  type Changes,
  type Damage,
  furthestIn,
  type Impact,
  type ImpactKind,
  length,
  mix,
  toUnit,
} from '#fracture'
import type { CrackNetwork } from '../network/CrackNetwork.js'
import { HEADER, IMPACT, NEVER, SHARD } from './layouts.js'
import { type ImpactRecord, SegmentWriter } from './SegmentWriter.js'
import { packPlace, Texels } from './Texels.js'

/** In laminated glass, a crack looks this share of the whole thickness deep. */
const PLY_DEPTH = 0.7
/** Glass under this many metres across is drawn thinner in proportion, or its ribbons would cover it. */
const SMALL_GLASS = 0.25
/** The share of its tilt by which a shard at the edge of a bruise leans into the dent. */
const DENT = 0.6
/** How deep a pit each kind of hit leaves, from 0 to 1. The rest leave none. */
const PITS: Partial<Record<ImpactKind, number>> = { bullet: 1, stone: 0.6, blast: 1 }
/** The least reach of an impact, in metres, so that it can be divided by. */
const LEAST_REACH = 1e-9
/** A crater's seed follows from its place, in steps of this many to the metre. */
const SEED_STEPS = 1e5

/** What one update wrote. */
export interface Written extends Changes {
  /** The ids of the shards that have parted from those written earlier. */
  readonly newShards: readonly number[]
  /** The addresses of the new segments. */
  readonly added: readonly number[]
  /** Those of the older segments whose course or role has changed. */
  readonly renewed: readonly number[]
  /** The older impacts whose craters have fallen out. */
  readonly lostCraters: readonly Impact[]
}

/** A network's impacts, shards and crack segments as texels. A hit appends records, and rewrites only those it changes. */
export class CrackRecords {
  readonly texels = new Texels()
  readonly damage: Damage
  /** How deep a crack runs, in metres. */
  readonly depth: number
  readonly impacts: ImpactRecord[] = []
  /** The address of each shard. */
  readonly shards: number[] = []
  /** For each ply. */
  readonly segments: readonly SegmentWriter[]
  /** Seconds after the epoch at which the last crack has grown and the last shard has left. */
  settled = 0
  /** The same for the last thing that changes how older cracks look: a shard has left, or the glass has diced. */
  reshaped = -Infinity
  /** Of the times in the records; NaN while they hold none but those of loaded damage. */
  #epoch = NaN
  /** The metres of its outline that have yet to fall before half of it has. */
  #edgeLeft: number
  readonly #feed: ChangeFeed

  constructor(private readonly network: CrackNetwork) {
    const { damage, settings, bounds } = network.fracture
    const { minX, minY, maxX, maxY } = bounds
    this.damage = damage
    const smallness = Math.min(Math.sqrt(damage.outline.area) / SMALL_GLASS, 1)
    this.depth = settings.thickness * smallness * (damage.plies.length > 1 ? PLY_DEPTH : 1)
    this.#feed = new ChangeFeed(damage)
    this.segments = damage.plies.map((ply, depth) => new SegmentWriter(this, ply, depth))
    this.texels.reserve(HEADER.size)
    this.texels.setVec4(0, HEADER.bounds, minX, minY, 1 / (maxX - minX), 1 / (maxY - minY))
    this.texels.setFloat(0, HEADER.depth, this.depth)
    this.texels.setFloat(0, HEADER.edgeFallsAt, NEVER)
    this.#edgeLeft = damage.outline.perimeter / 2
  }

  /** Whether new records must take their place: the glass was mended or loaded, or its epoch has moved. */
  get isObsolete(): boolean {
    const { fracture, epoch } = this.network
    return fracture.damage !== this.damage || (epoch !== this.#epoch && !Number.isNaN(this.#epoch))
  }

  get hasNews(): boolean {
    return this.#feed.hasNews
  }

  /** @param beforeRenewal Is shown each older segment whose course or role is about to change. */
  update(beforeRenewal?: (segment: number) => void): Written {
    const { damage, texels } = this
    const changes = this.#feed.take()
    const { records } = damage.shards
    const { firstEdge } = changes.plies[0]
    // In the first update there is nothing older for new shards to change.
    const newShards = Array.from(
      { length: firstEdge > 0 ? records.length - changes.firstShard : 0 },
      (_, i) => changes.firstShard + i,
    )
    const fallen = [...changes.altered, ...newShards].filter((shard) => records[shard].fall)
    const renewed = this.segments.flatMap((writer, depth) => writer.staleAmong(changes.plies[depth], fallen))
    if (beforeRenewal) renewed.forEach(beforeRenewal)
    if (this.network.hasLiveDamage) this.#epoch = this.network.epoch

    const reaches = this.#reachesOf(changes.impacts)
    changes.impacts.forEach((impact, i) => this.#addImpact(impact, reaches[i]))
    const firstShardAt = texels.reserve(SHARD.size * (records.length - changes.firstShard))
    for (let id = changes.firstShard; id < records.length; id++)
      this.shards.push(firstShardAt + SHARD.size * (id - changes.firstShard))
    for (let id = changes.firstShard; id < records.length; id++) this.#writeShard(id)
    for (const id of changes.altered) {
      this.#writeShard(id)
      texels.touch(this.shards[id], SHARD.size)
    }

    this.#noteFallenEdges(firstEdge > 0 ? fallen : records.keys())
    const added: number[] = []
    this.segments.forEach((writer, depth) => writer.write(changes.plies[depth], added))
    this.segments[0].relink([...new Set([...newShards, ...fallen])], firstEdge)
    const lostCraters = this.#noteLostCraters(
      damage.impacts.slice(0, damage.impacts.length - changes.impacts.length),
      fallen,
    )
    return { ...changes, newShards, added, renewed, lostCraters }
  }

  /** The address of a face's shard, or 0 where there never was glass. */
  shardAt(face: number): number {
    return face < 0 ? 0 : this.shards[face]
  }

  isCraterLost({ index }: Impact): boolean {
    return this.texels.float(this.impacts[index].address, IMPACT.goneAt) < NEVER / 2
  }

  /** The furthest that the cracks of each of the latest impacts run. */
  #reachesOf(impacts: readonly Impact[]): number[] {
    const { plies, dice, outline } = this.damage
    const first = this.impacts.length
    const reaches = impacts.map(({ index, x, y }) =>
      index === dice?.impact ? furthestIn(outline.bounds, x, y) : LEAST_REACH,
    )
    for (const { cracks } of plies) {
      for (let i = cracks.length - 1; i >= 0 && cracks[i].impact >= first; i--)
        reaches[cracks[i].impact - first] = Math.max(reaches[cracks[i].impact - first], cracks[i].endTravel)
    }
    return reaches
  }

  #addImpact(impact: Impact, reach: number): void {
    const { texels, network } = this
    const { dice } = this.damage
    const { index, x, y, bruise } = impact
    const address = texels.reserve(IMPACT.size)
    const time = network.timeOf(index) - network.epoch
    const endTime = network.timeOf(index, reach) - network.epoch
    this.impacts.push({ address, time, pace: network.timeOf(index, 1) - network.timeOf(index), reach, bruise })
    this.settled = Math.max(this.settled, endTime)
    texels.setVec2(address, IMPACT.position, x, y)
    texels.setFloat(address, IMPACT.time, time)
    texels.setFloat(address, IMPACT.endTime, endTime)
    texels.setFloat(address, IMPACT.radius, impact.crater)
    texels.setVec2(address, IMPACT.slant, impact.slantX, impact.slantY)
    texels.setFloat(address, IMPACT.pit, PITS[impact.kind] ?? 0)
    texels.setUint(address, IMPACT.seed, mix(Math.round(x * SEED_STEPS), Math.round(y * SEED_STEPS)))
    texels.setFloat(address, IMPACT.goneAt, this.#goneAt(impact))
    if (index !== dice?.impact) return
    this.reshaped = Math.max(this.reshaped, endTime)
    texels.setUint(0, HEADER.diceImpact, address)
    texels.setUint(0, HEADER.diceSeed, dice.seed)
    texels.setFloat(0, HEADER.dieWidth, dice.width)
    texels.setFloat(0, HEADER.diceReach, reach)
    texels.touch(0, HEADER.size)
  }

  #writeShard(id: number): void {
    const { texels, network } = this
    const { shards, mosaic, outline } = this.damage
    const { parent, impact, travel, x, y, fall, leadFall } = shards.records[id]
    const address = this.shards[id]
    const isOriginal = impact < 0
    const fallsAt = Math.min(network.timeOfFall(fall) - network.epoch, NEVER)
    if (fall) this.reshaped = Math.max(this.reshaped, fallsAt)
    this.settled = Math.max(this.settled, this.reshaped)
    texels.setFloat(address, SHARD.formedAt, isOriginal ? -NEVER : network.timeOf(impact, travel) - network.epoch)
    texels.setFloat(address, SHARD.fallsAt, fallsAt)
    texels.setUint(address, SHARD.parent, isOriginal ? 0 : this.shards[parent])
    // What is left of the unbroken pane stays true.
    if (isOriginal && !mosaic) texels.setShares(address, SHARD.tilt, 0.5, 0.5)
    else this.#writeTilt(id)
    texels.setShare(address, SHARD.closedAt, isOriginal ? 0 : travel / this.impacts[impact].reach)
    const site = mosaic ? packPlace(outline.bounds, ...mosaic.siteAt(x, y)) : packPlace(outline.bounds, x, y)
    texels.setUint(address, SHARD.site, site)
    texels.setUint(address, SHARD.id, id)
    texels.setUint(address, SHARD.eldest, isOriginal ? 0 : this.impacts[this.#eldestRound(id)].address)
    texels.setFloat(address, SHARD.leadFallsAt, Math.min(network.timeOfFall(leadFall) - network.epoch, NEVER))
  }

  /** Each shard tilts its own way, and in laminated glass, into the dent too. */
  #writeTilt(id: number): void {
    const { shards, impacts, plies } = this.damage
    const { impact, x, y } = shards.records[id]
    let [tiltX, tiltY] = [toUnit(mix(id, 1)) - 0.5, toUnit(mix(id, 2)) - 0.5]
    if (plies.length > 1 && impact >= 0) {
      const { x: hitX, y: hitY, bruise } = impacts[impact]
      const slope = (DENT * bruise) / (bruise * bruise + (hitX - x) ** 2 + (hitY - y) ** 2) || 0
      tiltX = tiltX * (1 - DENT) + (hitX - x) * slope
      tiltY = tiltY * (1 - DENT) + (hitY - y) * slope
    }
    this.texels.setShares(this.shards[id], SHARD.tilt, tiltX + 0.5, tiltY + 0.5)
  }

  #noteFallenEdges(ids: Iterable<number>): void {
    const { texels } = this
    const { shards, plies } = this.damage
    const [ply] = plies
    const { face, origin } = ply.graph
    for (const id of ids) {
      if (this.#edgeLeft < 0 || !shards.records[id].fall) continue
      shards.forEachSide(id, (half) => {
        const [from, to] = [origin[half], origin[half ^ 1]]
        if (face[half ^ 1] < 0) this.#edgeLeft -= length(ply.x(to) - ply.x(from), ply.y(to) - ply.y(from))
      })
      if (this.#edgeLeft >= 0) continue
      texels.setFloat(0, HEADER.edgeFallsAt, texels.float(this.shards[id], SHARD.fallsAt))
      texels.touch(0, HEADER.size)
    }
  }

  /** The oldest impact with a crack on a shard's outer loop. */
  #eldestRound(id: number): number {
    const { graph, cracks } = this.damage.plies[0]
    const { impact, loops } = this.damage.shards.records[id]
    let eldest = impact
    let half = loops[0]
    do {
      const crack = graph.crack[half >> 1]
      if (crack >= 0 && cracks[crack].impact >= 0) eldest = Math.min(eldest, cracks[crack].impact)
      half = graph.next[half]
    } while (half !== loops[0] && eldest > 0)
    return eldest
  }

  /** When the second of four points under a crater falls. */
  #goneAt({ x, y, crater }: Impact): number {
    const { plies, shards } = this.damage
    const times = [0, 1, 2, 3].map((corner) => {
      const face = plies[0].faceAt(x + (corner & 1 ? 0.5 : -0.5) * crater, y + (corner & 2 ? 0.5 : -0.5) * crater)
      return face < 0 ? NEVER : Math.min(this.network.timeOfFall(shards.records[face].fall) - this.network.epoch, NEVER)
    })
    return times.sort((a, b) => a - b)[1]
  }

  /** Looks again at the older craters that lie within the bounds of what has just fallen. */
  #noteLostCraters(older: readonly Impact[], fallen: readonly number[]): Impact[] {
    const { minX, minY, maxX, maxY } = this.damage.shards.boundsOf(fallen)
    return older.filter((impact) => {
      const { x, y, crater, index } = impact
      if (x + crater < minX || x - crater > maxX || y + crater < minY || y - crater > maxY) return false
      if (this.isCraterLost(impact)) return false
      this.texels.setFloat(this.impacts[index].address, IMPACT.goneAt, this.#goneAt(impact))
      this.texels.touch(this.impacts[index].address, IMPACT.size)
      return this.isCraterLost(impact)
    })
  }
}
