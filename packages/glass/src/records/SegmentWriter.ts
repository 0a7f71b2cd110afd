import { type Changes, type CrackRecord, type Damage, mix, noise, NONE, type Ply, toUnit } from '#fracture'
import { NEVER, SEGMENT, SEGMENT_BACK_PLY, SEGMENT_LEAD, SEGMENT_LOST, SEGMENT_PLAIN, SEGMENT_RIM } from './layouts.js'
import { packShares, type Texels } from './Texels.js'

/** An impact as its segments need it. */
export interface ImpactRecord {
  readonly address: number
  /** In seconds from the epoch, and in seconds a metre. */
  readonly time: number
  readonly pace: number
  /** In metres: the furthest that its cracks run, and the radius within which they are rough. */
  readonly reach: number
  readonly bruise: number
}

interface Block {
  readonly texels: Texels
  readonly damage: Damage
  readonly impacts: readonly ImpactRecord[]
  shardAt(face: number): number
}

/**
 * The faces of cracks: how far a whole crack may lean, how far and how many times a metre it twists, and its least
 * roughness. Bending breaks rings at a slant; the rest stand nearly square.
 */
const RING_FACE = { lean: 0.35, twist: 0.16, twistsPerMetre: 55, roughness: 0.4 }
const RADIAL_FACE = { lean: 0.25, twist: 0.2, twistsPerMetre: 13, roughness: 0.1 }
/** How many times the lean of rings changes across a bruise. */
const ARCS_PER_BRUISE = 3
/** Glass with no interlayer to hold it flies apart before it is crushed as far. */
const BRITTLE_CRUSHING = 0.6
/** By how many of the two shards beside a segment fall. */
const ROLES = [SEGMENT_PLAIN, SEGMENT_RIM, SEGMENT_LOST]
/** Keeps the seeds of the two plies apart. */
const PLY_SEED = 7

/** Writes the edges of one ply as segment records. */
export class SegmentWriter {
  /** The addresses of its lead's segments. */
  readonly lead: number[] = []
  /** By edge; 0 for one that has no record. */
  readonly #addresses: number[] = []
  #cracksSeen = 0

  constructor(
    private readonly block: Block,
    private readonly ply: Ply,
    private readonly depth: number,
  ) {}

  /** The addresses of its cracks' segments: crack by crack, each from its start. */
  inOrder(): number[] {
    const { graph, cracks } = this.ply
    const addresses: number[] = []
    for (const { first, kind } of cracks)
      for (let edge = kind === 'lead' ? NONE : first; edge !== NONE; edge = graph.onward[edge])
        addresses.push(this.#addresses[edge])
    return addresses
  }

  /** The addresses of the written segments that have been split, or lie beside shards that have just fallen. */
  staleAmong({ firstEdge, split }: Changes['plies'][number], fallen: readonly number[]): number[] {
    const { shards } = this.block.damage
    const edges = new Set(split)
    const addOlder = (half: number) => half >> 1 < firstEdge && edges.add(half >> 1)
    if (this.depth === 0) for (const shard of fallen) shards.forEachHalf(shard, addOlder)
    return [...edges].map((edge) => this.#addresses[edge]).filter(Boolean)
  }

  /** Writes the new edges, and again those round each split. Lists the new segments in `added`. */
  write({ firstEdge, split }: Changes['plies'][number], added: number[]): void {
    const { graph, cracks } = this.ply
    this.block.texels.expect(SEGMENT.size * (graph.edgeCount - firstEdge))
    while (this.#addresses.length < graph.edgeCount) this.#addresses.push(0)
    for (; this.#cracksSeen < cracks.length; this.#cracksSeen++) this.#writeCrack(cracks[this.#cracksSeen], added)
    for (const edge of split) if (graph.crack[edge] >= 0) this.#writeRoundSplit(edge, firstEdge, added)
    if (this.depth > 0) return
    for (const edge of split) this.#writeOutline(edge, added)
    for (let edge = firstEdge; edge < graph.edgeCount; edge++) this.#writeOutline(edge, added)
  }

  /** Brings the shards and the role up to date on the older edges of some shards. */
  relink(shards: readonly number[], firstEdge: number): void {
    const relinkOlder = (half: number) => {
      const edge = half >> 1
      const address = edge < firstEdge ? this.#addresses[edge] : 0
      if (address === 0) return
      this.#writeLinks(edge, address)
      this.block.texels.touch(address, SEGMENT.size)
    }
    for (const shard of shards) this.block.damage.shards.forEachHalf(shard, relinkOlder)
  }

  /** The outline parts glass from no glass, except along the bounding box, which no lookup crosses. */
  #writeOutline(edge: number, added: number[]): void {
    const { ply } = this
    const { crack, origin } = ply.graph
    if (crack[edge] >= 0) return
    const { minX, minY, maxX, maxY } = this.block.damage.outline.bounds
    const x = (ply.x(origin[2 * edge]) + ply.x(origin[2 * edge + 1])) / 2
    const y = (ply.y(origin[2 * edge]) + ply.y(origin[2 * edge + 1])) / 2
    const isWithin = x > minX && x < maxX && y > minY && y < maxY
    if (isWithin || this.#addresses[edge] > 0) this.#writeBoundary(edge, SEGMENT_PLAIN, added)
  }

  /** Writes a segment that is no crack, and only parts one face from another. */
  #writeBoundary(edge: number, role: number, added: number[]): void {
    const { texels } = this.block
    const isNew = this.#addresses[edge] === 0
    const address = this.#writeCourse(edge, added)
    if (isNew && role === SEGMENT_LEAD) this.lead.push(address)
    texels.setFloat(address, SEGMENT.arrival, NEVER)
    texels.setTag(address, SEGMENT.role, role)
    this.#writeLinks(edge, address)
    texels.touch(address, SEGMENT.size)
  }

  /** A split changes its edge and the slopes of the two beside it; or in a crack's first edge, the seed of it all. */
  #writeRoundSplit(split: number, firstNew: number, added: number[]): void {
    const { graph, cracks } = this.ply
    const crack = cracks[graph.crack[split]]
    if (split === crack.first) return this.#writeCrack(crack, added)
    let before = NONE
    let from = crack.first
    while (graph.onward[from] !== split) {
      before = from
      from = graph.onward[from]
    }
    let last = graph.onward[split]
    while (last >= firstNew) last = graph.onward[last]
    this.#writeCrack(crack, added, before, last === NONE ? NONE : graph.onward[last])
  }

  /** Writes the edges of a crack that lie between two of them. NONE stands for each end. */
  #writeCrack(crack: CrackRecord, added: number[], before = NONE, after = NONE): void {
    const { first, impact, kind, startTravel, endTravel, startWidth, endWidth } = crack
    const { origin, onward, travel, x, y } = this.ply.graph
    const start = before === NONE ? first : onward[before]
    if (kind === 'lead')
      for (let edge = start; edge !== after; edge = onward[edge]) this.#writeBoundary(edge, SEGMENT_LEAD, added)
    if (first === NONE || kind === 'lead') return

    const { texels } = this.block
    const { address: impactAt, time, pace, reach, bruise } = this.block.impacts[impact]
    const face = kind === 'ring' ? RING_FACE : RADIAL_FACE
    const seed = mix(x[origin[2 * first]] ^ y[origin[2 * first + 1]], impact + PLY_SEED * this.depth)
    // The pieces of one arc lean alike.
    const luck = kind === 'ring' ? noise(impact, (ARCS_PER_BRUISE * startTravel) / bruise || 0) : 2 * toUnit(seed) - 1
    const lean = 0.5 + (face.lean * luck) / 2
    const crushing = this.block.damage.plies.length > 1 ? 1 : BRITTLE_CRUSHING
    const widening = (endWidth - startWidth) / (endTravel - startTravel)
    let startLean = lean + face.twist * noise(seed, travel[2 * start] * face.twistsPerMetre)
    for (let edge = start; edge !== after; before = edge, edge = onward[edge]) {
      const isNew = this.#addresses[edge] === 0
      const address = this.#writeCourse(edge, added)
      const from = travel[2 * edge]
      const to = travel[2 * edge + 1]
      const endLean = lean + face.twist * noise(seed, to * face.twistsPerMetre)
      const bruising = (bruise * bruise) / (bruise * bruise + 2 * from * to + Number.EPSILON)
      const startGape = startWidth + widening * (from - startTravel)
      texels.setFloat(address, SEGMENT.arrival, time + from * pace)
      texels.setFloat(address, SEGMENT.duration, (to - from) * pace)
      texels.setShares(
        address,
        SEGMENT.slope,
        0.5 - this.#slopeAt(before, edge, before),
        0.5 + this.#slopeAt(edge, onward[edge], onward[edge]),
      )
      texels.setShares(address, SEGMENT.lean, startLean, endLean)
      texels.setShares(address, SEGMENT.gape, startGape, startWidth + widening * (to - startTravel))
      texels.setShare(address, SEGMENT.roughness, face.roughness + crushing * bruising)
      texels.setUint(address, SEGMENT.impact, impactAt)
      texels.setUint(address, SEGMENT.run, packShares(from / reach, to / reach))
      this.#writeLinks(edge, address)
      if (!isNew) texels.touch(address, SEGMENT.size)
      startLean = endLean
    }
  }

  /** One edge's share of the turn between two, which is less as the `other` is longer: so the shorter stays the straighter. */
  #slopeAt(edge: number, next: number, other: number): number {
    if (other === NONE) return 0
    const { origin, x, y } = this.ply.graph
    const ux = x[origin[2 * next]] - x[origin[2 * edge]]
    const uy = y[origin[2 * next]] - y[origin[2 * edge]]
    const vx = x[origin[2 * next + 1]] - x[origin[2 * next]]
    const vy = y[origin[2 * next + 1]] - y[origin[2 * next]]
    const dot = ux * vx + uy * vy
    const otherSquared = other === next ? vx * vx + vy * vy : ux * ux + uy * uy
    return dot > 0 ? (ux * vy - uy * vx) / (otherSquared + dot) : 0
  }

  /** Writes an edge's ends, into a new record if it has none. Returns the address. */
  #writeCourse(edge: number, added: number[]): number {
    const { ply } = this
    const { texels } = this.block
    if (this.#addresses[edge] === 0) {
      this.#addresses[edge] = texels.reserve(SEGMENT.size)
      added.push(this.#addresses[edge])
    }
    const address = this.#addresses[edge]
    const from = ply.graph.origin[2 * edge]
    const to = ply.graph.origin[2 * edge + 1]
    texels.setVec2(address, SEGMENT.start, ply.x(from), ply.y(from))
    texels.setVec2(address, SEGMENT.end, ply.x(to), ply.y(to))
    return address
  }

  #writeLinks(edge: number, address: number): void {
    const { block } = this
    const { texels } = block
    if (this.depth > 0) return texels.setTag(address, SEGMENT.role, SEGMENT_BACK_PLY)
    const left = this.ply.graph.face[2 * edge]
    const right = this.ply.graph.face[2 * edge + 1]
    // A multisampled pixel on the outline may have its centre just off the pane. It goes with the shard beside it.
    const beyond = this.ply.graph.crack[edge] < 0 ? Math.max(left, right) : NONE
    texels.setUint(address, SEGMENT.left, block.shardAt(left < 0 ? beyond : left))
    texels.setUint(address, SEGMENT.right, block.shardAt(right < 0 ? beyond : right))
    const isCrack = texels.uint(address, SEGMENT.impact) > 0
    const role = ROLES[this.#falls(left) + this.#falls(right)]
    if (isCrack) texels.setTag(address, SEGMENT.role, role)
    // An interlayer tears only through glass that is ground to powder.
    if (isCrack && role !== SEGMENT_PLAIN && block.damage.plies.length > 1)
      texels.setShare(address, SEGMENT.roughness, 1)
  }

  #falls(face: number): number {
    return face >= 0 && this.block.damage.shards.records[face].fall ? 1 : 0
  }
}
