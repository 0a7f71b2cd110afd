import { type CrackNetwork, CrackRecords, RecordTexture, triangulate } from '#glass'
import type { Device } from '#glass'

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

  /** As of the last `update`. */
  get records(): CrackRecords {
    return this.#records!
  }

  /** Whether it holds all that has happened to a network. */
  isCurrent(network: CrackNetwork): boolean {
    return network === this.#network && !this.records.isObsolete && !this.records.hasNews
  }

  /** Catches up with a network, here and on the GPU. Returns whether its records have changed. */
  update(device: Device, network: CrackNetwork): boolean {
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
    return hasNews
  }

  trianglesOf(shard: number): Triangles {
    return (this.#triangles[shard] ??= triangulate(this.records.damage.shards.rings(shard)))
  }

  dispose(): void {
    this.#texture.dispose()
  }
}
