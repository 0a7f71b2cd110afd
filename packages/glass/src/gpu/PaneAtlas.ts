import type { Damage } from '#fracture'
import type { CrackNetwork } from '../CrackNetwork.js'
import { type AtlasEntry, CrackAtlas } from './CrackAtlas.js'
import { DensityMaps } from './DensityMaps.js'
import { indexCracks } from './indexCracks.js'
import { Leaves } from './Leaves.js'
import type { PackedCracks } from './PackedCracks.js'

/** The array layers that WebGL2 promises. Panes past this many have no density map, and stay exact at any distance. */
const MOST_LAYERS = 256
/** Once a render has packed this many segments, about a dozen hits' worth, panes that can wait do. */
const SEGMENTS_PER_RENDER = 4000
/** The longest that a hit waits to be shown, in seconds. */
const LONGEST_WAIT = 0.2

/** An atlas in which pixels look cracks up: each network also has a spatial index and a density map. */
export class PaneAtlas extends CrackAtlas {
  readonly density = new DensityMaps()
  readonly #leaves = new Leaves()
  /** How many of its impacts had landed when some damage was last packed. */
  readonly #packedImpacts = new WeakMap<Damage, number>()
  /** The render that last packed anything, and how many segments it has packed. */
  #render = NaN
  #segments = 0

  /**
   * As `sync`, but a volley at many panes is spread over a few frames, so that none stalls. Only cracks that have just
   * begun to grow by the wall clock wait: where the caller owns the clock, every frame is exact.
   */
  syncInTurn(network: CrackNetwork): AtlasEntry | null {
    const isBusy = this.#render === this.renderer.info.render.frame && this.#segments >= SEGMENTS_PER_RENDER
    if (!isBusy || !network.autoUpdate || network.growthSpeed === Infinity) return this.sync(network)
    const { damage } = network.fracture
    const entry = this.find(network)
    const shown = this.#packedImpacts.get(damage) ?? 0
    // An entry of glass that has since been mended must go at once, and lead must come at once.
    const isRightSoFar = entry ? this.#packedImpacts.has(damage) : shown === 0 && !damage.mosaic
    const canWait = isRightSoFar && shown < damage.impacts.length && network.time < network.timeOf(shown) + LONGEST_WAIT
    return canWait ? entry : this.sync(network)
  }

  override dispose(): void {
    super.dispose()
    this.density.dispose()
  }

  protected override addLookup(packed: PackedCracks): number {
    const { frame } = this.renderer.info.render
    const { damage } = packed.network.fracture
    this.#segments = packed.segmentCount + (frame === this.#render ? this.#segments : 0)
    this.#render = frame
    this.#packedImpacts.set(damage, damage.impacts.length)

    indexCracks(packed, this.#leaves)
    const used = new Set([...this.entries].map(({ layer }) => layer))
    let layer = 0
    while (used.has(layer)) layer++
    if (layer === MOST_LAYERS) return -1
    this.density.draw(packed, layer)
    return layer
  }
}
