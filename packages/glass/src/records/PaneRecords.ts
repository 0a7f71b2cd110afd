import { segmentsIn } from '#fracture'
import type { CrackNetwork } from '../network/CrackNetwork.js'
import { CrackIndex } from './CrackIndex.js'
import { CrackRecords } from './CrackRecords.js'
import { DensityMap } from './DensityMap.js'
import type { Leaves } from './Leaves.js'

/** About what a segment comes to, with its share of the shards and the index. */
const TEXELS_PER_SEGMENT = 6

const byNetwork = new WeakMap<CrackNetwork, PaneRecords>()

/** All that a pane's pixels look up: its records, their index, and its density map. Nothing is made until it is drawn. */
export class PaneRecords {
  /** Null while the glass is plain and unbroken. */
  cracks: CrackRecords | null = null
  density: DensityMap | null = null
  /** Whether a draw has asked for them, and they wait in a world's queue. */
  isAwaited = false
  #index: CrackIndex | null = null

  constructor(private readonly network: CrackNetwork) {}

  /** Those that every pane and renderer share. */
  static of(network: CrackNetwork): PaneRecords {
    if (!byNetwork.has(network)) byNetwork.set(network, new PaneRecords(network))
    return byNetwork.get(network)!
  }

  /** Whether something has happened to the glass since they were written. */
  get isStale(): boolean {
    const { cracks } = this
    const { impacts, mosaic } = this.network.fracture.damage
    return cracks ? cracks.isObsolete || cracks.hasNews : impacts.length > 0 || mosaic !== null
  }

  /** Takes in whatever has happened to the glass. Returns how many segments that wrote. */
  update(leaves: Leaves): number {
    const { network } = this
    const { damage } = network.fracture
    const { impacts } = damage
    if (this.cracks?.isObsolete) this.#clear()
    if (!this.isStale) return 0
    const segments = segmentsIn(damage.plies)
    if (this.#index?.grid.isOutgrownBy(segments)) this.#clear()

    const cracks = (this.cracks ??= new CrackRecords(network))
    const density = impacts.length > 0 ? (this.density ??= new DensityMap(cracks)) : null
    if (!this.#index) cracks.texels.expect(TEXELS_PER_SEGMENT * segments)
    const written = cracks.update((segment) => density?.drawSegment(segment, -1))
    this.#index ??= new CrackIndex(cracks, segments)
    this.#index.update(written, leaves)
    if (density) {
      for (const segment of written.added) density.drawSegment(segment, 1)
      for (const segment of written.renewed) density.drawSegment(segment, 1)
      for (const impact of written.impacts) if (!cracks.isCraterLost(impact)) density.drawCrater(impact, 1)
      for (const impact of written.lostCraters) density.drawCrater(impact, -1)
      density.finish()
    }
    return written.added.length
  }

  #clear(): void {
    this.cracks = this.density = this.#index = null
  }
}
