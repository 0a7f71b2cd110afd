import { type CrackNetwork, CrackRecords, type Device, RecordTexture, triangulate } from '#glass'

/** A line that strays from a crack by this many CSS pixels does as well. */
export const STRAIGHT = 0.35

export type Triangles = ReturnType<typeof triangulate>

/** A network as the screen draws it: its records, at the start of a texture of their own, and its shards' triangles. */
export class ScreenRecords {
  readonly #texture = new RecordTexture()
  readonly uniform = this.#texture.uniform
  #records: CrackRecords | null = null
  #network: CrackNetwork | null = null
  /** By shard. One is worked out again only when the shard has changed. */
  #triangles: (Triangles | undefined)[] = []
  /** Of the records that the texture holds. */
  #version = -1
  /** The metres to a CSS pixel that the triangles were made for. */
  #pixel = NaN

  /** As of the last `update`. */
  get records(): CrackRecords {
    return this.#records!
  }

  /** Whether it holds all that has happened to a network. */
  isCurrent(network: CrackNetwork): boolean {
    return network === this.#network && !this.records.isObsolete && !this.records.hasNews
  }

  /** Catches up with a network, here and on the GPU. Returns whether its records or triangles have changed.
   * @param pixel The metres to a CSS pixel, if shards' outlines may be that much less exact. */
  update(device: Device, network: CrackNetwork, pixel = 0): boolean {
    if (network !== this.#network || this.records.isObsolete) {
      this.#network = network
      this.#records = new CrackRecords(network)
      this.#triangles = []
      this.#version = -1
    }
    const { records } = this
    const { hasNews, texels } = records
    if (hasNews) for (const shard of records.update().altered) this.#triangles[shard] = undefined
    if (!this.#texture.isIntact(device)) this.#version = -1
    if (this.#version !== texels.version) this.#texture.send(device, texels, 0, this.#version)
    this.#version = texels.version
    const isRescaled = pixel !== this.#pixel
    if (isRescaled) this.#triangles = []
    this.#pixel = pixel
    return hasNews || isRescaled
  }

  trianglesOf(shard: number): Triangles {
    return (this.#triangles[shard] ??= triangulate(
      this.records.damage.shards.rings(shard).map((ring) => straightened(ring, STRAIGHT * this.#pixel)),
    ))
  }

  dispose(): void {
    this.#texture.dispose()
  }
}

/** A ring without the points that lie within some distance of the line that then passes them. Cracks cover the slivers. */
function straightened(ring: readonly number[], tolerance: number): number[] {
  const passes = (from: number, to: number) => {
    const dx = ring[to % ring.length] - ring[from]
    const dy = ring[(to + 1) % ring.length] - ring[from + 1]
    const most = tolerance * Math.sqrt(dx * dx + dy * dy)
    for (let i = from + 2; i < to; i += 2) {
      const [x, y] = [ring[i] - ring[from], ring[i + 1] - ring[from + 1]]
      // A crack that dies out in a shard is a spike in its ring, which runs out and back along one line.
      const along = (dx * x + dy * y) / (dx * dx + dy * dy)
      if (Math.abs(dx * y - dy * x) > most || !(along >= 0 && along <= 1)) return false
    }
    return true
  }
  const kept: number[] = []
  for (let from = 0, to = 2; from < ring.length; from = to, to += 2) {
    while (to < ring.length && passes(from, to + 2)) to += 2
    kept.push(ring[from], ring[from + 1])
  }
  return kept
}
