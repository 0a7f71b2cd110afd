import type { Texels } from '../records/Texels.js'
import { RecordTexture, ROW } from './RecordTexture.js'
import { Slots } from './Slots.js'
import type { Device } from './Device.js'

/** Any number of blocks of records in one texture, so that one draw can reach them all. */
export class Atlas {
  readonly #texture = new RecordTexture()
  readonly uniform = this.#texture.uniform
  readonly #slots: Slots<Texels>

  constructor(
    private readonly device: Device,
    patience: number,
  ) {
    // The address 0 means none.
    this.#slots = new Slots(1, device.maxTextureSize * ROW, patience)
  }

  /** Brings an owner's block up to date on the GPU, and returns its address; 0 if the GPU has no room. */
  place(owner: object, block: Texels, now: number): number {
    if (!this.#texture.isIntact(this.device)) this.#slots.clear()
    const slot = this.#slots.take(owner, block, block.length, now, this.#texture.capacity)
    if (!slot) return 0
    if (slot.version !== block.version) this.#texture.send(this.device, block, slot.address, slot.version)
    slot.version = block.version
    return slot.address
  }

  release(owner: object): void {
    this.#slots.release(owner)
  }

  dispose(): void {
    this.#texture.dispose()
  }
}
