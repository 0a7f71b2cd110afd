import { DataArrayTexture, LinearFilter, LinearMipmapLinearFilter, RedFormat, Uniform, type WebGLRenderer } from 'three'
import type { CrackNetwork } from '../CrackNetwork.js'
import { DENSITY_SIZE, drawDensity } from './density.js'
import { indexCracks } from './indexCracks.js'
import { BACK_PLY, PackedCracks, SEGMENT_SIZE } from './PackedCracks.js'
import { RecordTexture, ROW } from './RecordTexture.js'

/** The array layers that WebGL2 promises. Panes past this many have no density map, and stay exact at any distance. */
const MOST_LAYERS = 256
const LAYER_BYTES = DENSITY_SIZE * DENSITY_SIZE

/** Where one network's cracks lie in an atlas. */
export interface AtlasEntry extends Pick<
  PackedCracks,
  'epoch' | 'settled' | 'shardsAt' | 'segmentsAt' | 'segmentCount' | 'leadCount' | 'sheetDepth'
> {
  readonly network: WeakRef<CrackNetwork>
  readonly revision: number
  /** Negative if the GPU had no room. */
  address: number
  readonly length: number
  /** Its density map, or -1. */
  layer: number
}

/** The cracks of any number of networks on one renderer, in two textures, so that one draw can cover them all. */
export class CrackAtlas {
  readonly records = new RecordTexture()
  readonly density = new Uniform(densityTexture(1, 1))
  #entryOf = new WeakMap<CrackNetwork, AtlasEntry>()
  readonly #entries = new Set<AtlasEntry>()
  #end = 0
  #maps = new Uint8Array(0)

  /** @param isIndexed Whether pixels will look cracks up, which takes the spatial index and the density maps. */
  constructor(
    readonly renderer: WebGLRenderer,
    private readonly isIndexed: boolean,
  ) {}

  /** A network's entry, stored afresh if its cracks have changed. Null if it is plain and unbroken. It may move other entries. */
  sync(network: CrackNetwork): AtlasEntry | null {
    const old = this.#entryOf.get(network)
    if (old?.revision === network.revision) return old.address < 0 ? null : old
    this.remove(network)
    if (network.fracture.impacts.length === 0 && !network.fracture.damage.mosaic) return null

    const packed = new PackedCracks(network)
    if (this.isIndexed) indexCracks(packed)
    const { epoch, settled, shardsAt, segmentsAt, segmentCount, leadCount, sheetDepth, texels } = packed
    const { length } = texels
    const address = this.#store(texels.words.subarray(0, 4 * length))
    const entry = {
      network: new WeakRef(network),
      revision: network.revision,
      address,
      length,
      layer: -1,
      epoch,
      settled,
      shardsAt,
      segmentsAt,
      segmentCount,
      leadCount,
      sheetDepth,
    }
    this.#entryOf.set(network, entry)
    if (address < 0) return null
    if (this.isIndexed) entry.layer = this.#storeDensity(packed)
    this.#entries.add(entry)
    return entry
  }

  /** The indices of an entry's segments in the struck ply that gape more than `gape` somewhere. */
  segmentsWiderThan({ address, segmentsAt, segmentCount }: AtlasEntry, gape: number): number[] {
    const wider: number[] = []
    for (let i = 0; i < segmentCount; i++) {
      const look = this.records.words[4 * (address + segmentsAt + SEGMENT_SIZE * i) + 7]
      if (look >> 24 !== BACK_PLY && Math.max(look & 255, (look >> 8) & 255) > gape * 254) wider.push(i)
    }
    return wider
  }

  remove(network: CrackNetwork): void {
    const entry = this.#entryOf.get(network)
    this.#entryOf.delete(network)
    if (entry && this.#entries.delete(entry) && entry.address + entry.length === this.#end) this.#end = entry.address
  }

  /** Frees everything. Networks are stored again when next synced. */
  dispose(): void {
    this.#entryOf = new WeakMap()
    this.#entries.clear()
    this.#end = 0
    this.#maps = new Uint8Array(0)
    this.records.reallocate(0)
    this.density.value.dispose()
    this.density.value = densityTexture(1, 1)
  }

  #store(words: Uint32Array): number {
    const length = words.length / 4
    for (const entry of this.#entries) if (!entry.network.deref()) this.#entries.delete(entry)
    if (this.#end + length > this.records.capacity && !this.#repack(length)) return -1
    this.records.words.set(words, 4 * this.#end)
    this.records.touch(this.#end, length)
    return (this.#end += length) - length
  }

  /** Moves the entries together in a new texture, with room for `extra` texels more. */
  #repack(extra: number): boolean {
    const most = this.renderer.capabilities.maxTextureSize * ROW
    const live = [...this.#entries].reduce((sum, { length }) => sum + length, 0)
    if (live + extra > most) return false
    // Spare room in proportion keeps the copying linear overall.
    const old = this.records.reallocate(Math.min(Math.ceil(live * 1.5) + extra, most))
    this.#end = 0
    for (const entry of this.#entries) {
      this.records.words.set(old.subarray(4 * entry.address, 4 * (entry.address + entry.length)), 4 * this.#end)
      entry.address = this.#end
      this.#end += entry.length
    }
    return true
  }

  #storeDensity(packed: PackedCracks): number {
    const used = new Set([...this.#entries].map(({ layer }) => layer))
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
