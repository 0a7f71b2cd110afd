import { type Damage, furthestIn, mix, noise, toUnit } from '#fracture'
import type { CrackNetwork } from '../CrackNetwork.js'
import { epochOf } from './NetworkBlock.js'
import { packBytes, packPlace, Texels } from './Texels.js'

// Texels per record. crackRecords.glsl reads them, and says what is in each.
const HEADER_SIZE = 3
const IMPACT_SIZE = 3
export const SHARD_SIZE = 2
export const SEGMENT_SIZE = 3

/** What a segment may be: the rim of a hole; in the second ply, where it parts no shards; or between fallen shards. */
export const RIM = 1
export const BACK_PLY = 2
export const LOST = 3
/** Or it is no crack at all, but the lead of stained glass. */
const LEAD = 4
/** By how many of the shards beside it fall. */
const ROLES = [0, RIM, LOST]

/** Later than any clock gets. */
const NEVER = 1e30

type Ply = Damage['plies'][number]

/**
 * A network's impacts, shards and crack segments as texels. Every address in them is relative to the first texel,
 * so the block can lie anywhere in an atlas. Times are relative to `epoch`.
 */
export class PackedCracks {
  readonly epoch: number
  /** Seconds after `epoch` at which the last crack has grown and the last shard has left. */
  settled = 0
  readonly shardsAt: number
  readonly segmentsAt: number
  segmentCount = 0
  /** Lead comes first among the segments. */
  leadCount = 0
  /** How deep a crack runs: through the pane, or through one ply. */
  readonly sheetDepth: number
  /** The furthest that each impact's cracks run. */
  readonly #reaches: Float64Array

  constructor(
    readonly network: CrackNetwork,
    readonly texels = new Texels(),
  ) {
    const { damage, settings } = network.fracture
    this.epoch = epochOf(network)
    this.sheetDepth = settings.thickness * (damage.plies.length > 1 ? 0.7 : 1)
    this.shardsAt = HEADER_SIZE + IMPACT_SIZE * damage.impacts.length
    this.segmentsAt = this.shardsAt + SHARD_SIZE * damage.shards.records.length
    this.texels.reserve(this.segmentsAt)
    this.#reaches = new Float64Array(damage.impacts.length).fill(1e-9)
    for (const { cracks } of damage.plies) {
      for (const { impact, endTravel } of cracks)
        if (impact >= 0) this.#reaches[impact] = Math.max(this.#reaches[impact], endTravel)
    }
    const { minX, minY, maxX, maxY } = network.fracture.bounds
    this.texels.floats.set([minX, minY, 1 / (maxX - minX), 1 / (maxY - minY), this.sheetDepth])
    this.#writeDice(damage)
    this.#writeImpacts(damage)
    this.#writeShards(damage)
    damage.plies.forEach((ply, depth) => this.#writeCracks(damage, ply, depth))
  }

  /** The address of a face's shard, or 0 where there never was glass. */
  shardAddress(face: number): number {
    return face < 0 ? 0 : this.shardsAt + SHARD_SIZE * face
  }

  /** Whether half the glass under an impact's crater falls. */
  isCraterLost(impact: number): boolean {
    return this.texels.floats[4 * impactAddress(impact) + 9] < NEVER / 2
  }

  /** Adds a segment that is no crack, and only parts one face from another. */
  addBoundary(ply: Ply, edge: number): void {
    const at = this.#addSegment(ply, edge)
    this.texels.floats[at + 4] = NEVER
    if (!ply.isLead(edge)) return
    this.texels.words[at + 7] = LEAD << 24
    this.leadCount++
  }

  #writeDice({ dice, impacts, outline: { bounds } }: Damage): void {
    if (!dice) return
    const { x, y } = impacts[dice.impact]
    this.#reaches[dice.impact] = Math.max(this.#reaches[dice.impact], furthestIn(bounds, x, y))
    this.texels.words.set([impactAddress(dice.impact), dice.seed], 8)
    this.texels.floats.set([dice.width, this.#reaches[dice.impact]], 10)
  }

  #writeImpacts({ impacts, shards, plies: [ply] }: Damage): void {
    const { floats, words } = this.texels
    for (const { index, x, y, crater, slantX, slantY, kind } of impacts) {
      const at = 4 * (HEADER_SIZE + IMPACT_SIZE * index)
      const time = this.network.timeOf(index) - this.epoch
      const end = this.network.timeOf(index, this.#reaches[index]) - this.epoch
      floats.set([x, y, time, end, crater, slantX, slantY, kind === 'blunt' ? 0 : kind === 'stone' ? 0.6 : 1], at)
      words[at + 8] = hashOf(x, y)
      const around = [0, 1, 2, 3].map((i) =>
        ply.faceAt(x + (i & 1 ? 0.5 : -0.5) * crater, y + (i & 2 ? 0.5 : -0.5) * crater),
      )
      const fallTimes = around
        .map((face) => (face < 0 ? NEVER : this.network.timeOfFall(shards.records[face].fall) - this.epoch))
        .sort((a, b) => a - b)
      floats[at + 9] = Math.min(fallTimes[1], NEVER)
      this.settled = Math.max(this.settled, end)
    }
  }

  #writeShards({ shards, mosaic, plies: [{ graph, cracks }] }: Damage): void {
    const { floats, words } = this.texels
    shards.records.forEach(({ parent, impact, travel, x, y, loops, fall, leadFall }, id) => {
      const at = 4 * this.shardAddress(id)
      const fallsAt = fall ? this.network.timeOfFall(fall) - this.epoch : NEVER
      floats[at] = impact < 0 ? -NEVER : this.network.timeOf(impact, travel) - this.epoch
      floats[at + 1] = fallsAt
      words[at + 2] = impact < 0 ? 0 : this.shardAddress(parent)
      // What is left of the unbroken pane stays true.
      const tilt = id === 0 && !mosaic ? 0x7f7f : packBytes(toUnit(mix(id, 1)), toUnit(mix(id, 2)), 0, 0)
      words[at + 3] = tilt | (impact < 0 ? 0 : packBytes(0, 0, travel / this.#reaches[impact], 0))
      words[at + 4] = this.#packPoint(x, y)
      words[at + 5] = mosaic ? this.#packPoint(...mosaic.siteAt(x, y)) : 0
      floats[at + 7] = leadFall ? this.network.timeOf(leadFall.impact, leadFall.travel) - this.epoch : NEVER
      let eldest = impact
      if (impact > 0) {
        let half = loops[0]
        do {
          const other = cracks[graph.crack[half >> 1]]?.impact
          if (other >= 0) eldest = Math.min(eldest, other)
        } while ((half = graph.next[half]) !== loops[0])
      }
      words[at + 6] = impactAddress(eldest)
      if (fall) this.settled = Math.max(this.settled, fallsAt)
    })
  }

  #writeCracks({ impacts, shards }: Damage, ply: Ply, depth: number): void {
    const { origin, onward, travel, face, x, y } = ply.graph
    // By face, with two more in front for the faces that are not glass.
    const hasFallen = new Uint8Array(shards.records.length + 2)
    shards.records.forEach(({ fall }, shard) => (hasFallen[shard + 2] = Number(fall !== null)))

    for (const { first, impact, kind, startTravel, endTravel, startWidth, endWidth } of ply.cracks) {
      if (kind === 'lead') for (let edge = first; edge >= 0; edge = onward[edge]) this.addBoundary(ply, edge)
      if (first < 0 || kind === 'lead') continue
      const seed = mix(x[origin[2 * first]] ^ y[origin[2 * first + 1]], impact + 7 * depth)
      const time = this.network.timeOf(impact) - this.epoch
      const pace = this.network.timeOf(impact, 1) - this.network.timeOf(impact)
      const widening = (endWidth - startWidth) / (endTravel - startTravel)
      // Bending breaks rings at a slant; radials stand nearly square.
      const isRing = kind === 'ring'
      const tilt = (toUnit(seed) - 0.5) * (isRing ? 0.7 : 0.5)
      const leanAt = (run: number) => 0.5 + tilt / 2 + (isRing ? 0.26 : 0.2) * noise(seed, run * (isRing ? 55 : 13))
      const perMetre = 0xffff / this.#reaches[impact]
      const bruise = impacts[impact].bruise
      let startSlope = 0
      let startLean = leanAt(startTravel)
      for (let edge = first; edge >= 0; edge = onward[edge]) {
        const at = this.#addSegment(ply, edge)
        const { floats, words } = this.texels
        const from = travel[2 * edge]
        const to = travel[2 * edge + 1]
        const next = onward[edge]
        const endLean = leanAt(to)
        // Half the turn into the next edge, shared out so that the shorter one stays the straighter.
        let endSlope = 0
        let nextSlope = 0
        if (next >= 0) {
          const ux = x[origin[2 * next]] - x[origin[2 * edge]]
          const uy = y[origin[2 * next]] - y[origin[2 * edge]]
          const vx = x[origin[2 * next + 1]] - x[origin[2 * next]]
          const vy = y[origin[2 * next + 1]] - y[origin[2 * next]]
          const dot = ux * vx + uy * vy
          const cross = dot > 0 ? ux * vy - uy * vx : 0
          endSlope = cross / (vx * vx + vy * vy + Math.abs(dot))
          nextSlope = -cross / (ux * ux + uy * uy + Math.abs(dot))
        }
        const roughness = (isRing ? 0.35 : 0.1) + (bruise * bruise) / (bruise * bruise + 2 * from * to + 1e-12)
        const flags = depth > 0 ? BACK_PLY : ROLES[hasFallen[face[2 * edge] + 2] + hasFallen[face[2 * edge + 1] + 2]]
        floats[at + 4] = time + from * pace
        floats[at + 5] = (to - from) * pace
        words[at + 6] = packBytes(0.5 + startSlope, 0.5 + endSlope, startLean, endLean)
        words[at + 7] =
          packBytes(
            startWidth + widening * (from - startTravel),
            startWidth + widening * (to - startTravel),
            roughness,
            0,
          ) |
          (flags << 24)
        words[at + 10] = impactAddress(impact)
        words[at + 11] = (from * perMetre) | ((to * perMetre) << 16)
        if (depth > 0) words[at + 8] = words[at + 9] = 0
        startSlope = nextSlope
        startLean = endLean
      }
    }
  }

  #packPoint(x: number, y: number): number {
    return packPlace(this.network.fracture.bounds, x, y)
  }

  /** Writes a segment's ends and shards, and returns the index of its first word. */
  #addSegment(ply: Ply, edge: number): number {
    const at = 4 * this.texels.reserve(SEGMENT_SIZE)
    const { floats, words } = this.texels
    const { origin, face } = ply.graph
    floats[at] = ply.x(origin[2 * edge])
    floats[at + 1] = ply.y(origin[2 * edge])
    floats[at + 2] = ply.x(origin[2 * edge + 1])
    floats[at + 3] = ply.y(origin[2 * edge + 1])
    words[at + 8] = this.shardAddress(face[2 * edge])
    words[at + 9] = this.shardAddress(face[2 * edge + 1])
    this.segmentCount++
    return at
  }
}

export const impactAddress = (impact: number): number => (impact < 0 ? 0 : HEADER_SIZE + IMPACT_SIZE * impact)

const hashOf = (x: number, y: number) => mix(Math.round(x * 1e5), Math.round(y * 1e5)) >>> 0
