import type { WebGLRenderer } from 'three'
import type { CrackNetwork } from '../CrackNetwork.js'
import { BACK_PLY, PackedCracks, SEGMENT_SIZE } from './PackedCracks.js'
import { RecordTexture, ROW } from './RecordTexture.js'
import { Texels } from './Texels.js'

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
  readonly layer: number
}

/** The cracks of any number of networks on one renderer, in one texture, so that one draw can cover them all. */
export class CrackAtlas {
  readonly records = new RecordTexture()
  #entryOf = new WeakMap<CrackNetwork, AtlasEntry>()
  protected readonly entries = new Set<AtlasEntry>()
  #end = 0
  #scratch = new Texels()

  constructor(readonly renderer: WebGLRenderer) {}

  /** A network's entry, stored afresh if its cracks have changed. Null if it is plain and unbroken. It may move other entries. */
  sync(network: CrackNetwork): AtlasEntry | null {
    if (this.#entryOf.get(network)?.revision === network.revision) return this.find(network)
    this.remove(network)
    if (network.fracture.impacts.length === 0 && !network.fracture.damage.mosaic) return null

    const packed = new PackedCracks(network, this.#scratch.clear())
    const layer = this.addLookup?.(packed) ?? -1
    const { epoch, settled, shardsAt, segmentsAt, segmentCount, leadCount, sheetDepth, texels } = packed
    const { length } = texels
    const address = this.#store(texels.words.subarray(0, 4 * length))
    const entry = {
      network: new WeakRef(network),
      revision: network.revision,
      address,
      length,
      layer,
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
    this.entries.add(entry)
    return entry
  }

  /** A network's entry as it was last stored. */
  find(network: CrackNetwork): AtlasEntry | null {
    const entry = this.#entryOf.get(network)
    return entry && entry.address >= 0 ? entry : null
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
    if (entry && this.entries.delete(entry) && entry.address + entry.length === this.#end) this.#end = entry.address
  }

  /** Frees everything. Networks are stored again when next synced. */
  dispose(): void {
    this.#entryOf = new WeakMap()
    this.entries.clear()
    this.#end = 0
    this.#scratch = new Texels()
    this.records.reallocate(0)
  }

  /** Appends whatever else a network's pixels need, and returns its density map. */
  protected addLookup?(packed: PackedCracks): number

  #store(words: Uint32Array): number {
    const length = words.length / 4
    for (const entry of this.entries) if (!entry.network.deref()) this.entries.delete(entry)
    if (this.#end + length > this.records.capacity && !this.#repack(length)) return -1
    this.records.words.set(words, 4 * this.#end)
    this.records.touch(this.#end, length)
    return (this.#end += length) - length
  }

  /** Moves the entries together in a new texture, with room for `extra` texels more. */
  #repack(extra: number): boolean {
    const most = this.renderer.capabilities.maxTextureSize * ROW
    const live = [...this.entries].reduce((sum, { length }) => sum + length, 0)
    if (live + extra > most) return false
    // Spare room in proportion keeps the copying linear overall.
    const old = this.records.reallocate(Math.min(Math.ceil(live * 1.5) + extra, most))
    this.#end = 0
    for (const entry of this.entries) {
      this.records.words.set(old.subarray(4 * entry.address, 4 * (entry.address + entry.length)), 4 * this.#end)
      entry.address = this.#end
      this.#end += entry.length
    }
    return true
  }
}
