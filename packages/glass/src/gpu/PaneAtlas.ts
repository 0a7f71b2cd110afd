import { DataArrayTexture, LinearFilter, LinearMipmapLinearFilter, RedFormat, Uniform } from 'three'
import { CrackAtlas } from './CrackAtlas.js'
import { DENSITY_SIZE, drawDensity } from './density.js'
import { indexCracks } from './indexCracks.js'
import { Leaves } from './Leaves.js'
import type { PackedCracks } from './PackedCracks.js'

/** The array layers that WebGL2 promises. Panes past this many have no density map, and stay exact at any distance. */
const MOST_LAYERS = 256
const LAYER_BYTES = DENSITY_SIZE * DENSITY_SIZE

/** An atlas in which pixels look cracks up: each network also has a spatial index and a density map. */
export class PaneAtlas extends CrackAtlas {
  readonly density = new Uniform(densityTexture(1, 1))
  readonly #leaves = new Leaves()
  #maps = new Uint8Array(0)

  override dispose(): void {
    super.dispose()
    this.#maps = new Uint8Array(0)
    this.density.value.dispose()
    this.density.value = densityTexture(1, 1)
  }

  protected override addLookup(packed: PackedCracks): number {
    indexCracks(packed, this.#leaves)
    const used = new Set([...this.entries].map(({ layer }) => layer))
    let layer = 0
    while (used.has(layer)) layer++
    if (layer === MOST_LAYERS) return -1
    const { density } = this
    if (layer * LAYER_BYTES === this.#maps.length) {
      density.value.dispose()
      density.value = densityTexture(DENSITY_SIZE, Math.max(2 * layer, 1))
      const maps = density.value.image.data as Uint8Array<ArrayBuffer>
      maps.set(this.#maps)
      this.#maps = maps
    } else {
      // Whatever still waits for its first upload must go before one layer can go alone.
      if (density.value.layerUpdates.size === 0) this.renderer.initTexture(density.value)
      density.value.addLayerUpdate(layer)
    }
    drawDensity(packed, new Uint8ClampedArray(this.#maps.buffer, layer * LAYER_BYTES, LAYER_BYTES))
    density.value.needsUpdate = true
    return layer
  }
}

function densityTexture(size: number, layers: number): DataArrayTexture {
  return Object.assign(new DataArrayTexture(new Uint8Array(size * size * layers), size, size, layers), {
    format: RedFormat,
    minFilter: LinearMipmapLinearFilter,
    magFilter: LinearFilter,
    generateMipmaps: true,
    anisotropy: 4,
    needsUpdate: true,
  })
}
