/** A run of a texture that is set aside for one owner. */
export interface Slot {
  readonly address: number
  size: number
  /** Of the content that it holds; -1 if it holds none. */
  version: number
  lastUsed: number
  isTaken: boolean
}

/**
 * Shares a texture out. It points at no owner, and takes back the room of those that are no longer drawn, so a level
 * that a game drops costs nothing, whether or not it was disposed.
 */
export class Slots<Content> {
  /** By address. */
  #slots: Slot[] = []
  #held = new WeakMap<object, { slot: Slot; content: Content }>()

  /**
   * @param first The lowest address to give, and `end`, the one past the highest.
   * @param patience What has not been drawn for this many renders of glass gives way before the texture grows.
   */
  constructor(
    private readonly first: number,
    private readonly end: number,
    private readonly patience: number,
  ) {}

  /**
   * An owner's slot, with room for so much. Null if there is none to be had.
   * @param capacity The room that the texture has without growing.
   */
  take(owner: object, content: Content, size: number, now: number, capacity: number): Slot | null {
    const held = this.#held.get(owner)
    const old = held?.slot.isTaken ? held.slot : null
    if (old && this.#stretch(old, size)) {
      if (held!.content !== content) old.version = -1
      held!.content = content
      old.lastUsed = now
      return old
    }
    this.release(owner)
    // Spare room in proportion keeps the sending linear overall.
    const slot = this.#claim(size, old ? 2 * size : size, now, capacity)
    if (slot) this.#held.set(owner, { slot, content })
    return slot
  }

  #claim(size: number, room: number, now: number, capacity: number): Slot | null {
    if (this.#gapFor(room).address + room > capacity) this.#free(({ lastUsed }) => now - lastUsed > this.patience)
    const { address, index } = this.#gapFor(room)
    if (address + size > this.end) return null
    const slot = { address, size: Math.min(room, this.end - address), version: -1, lastUsed: now, isTaken: true }
    this.#slots.splice(index, 0, slot)
    return slot
  }

  release(owner: object): void {
    const held = this.#held.get(owner)
    if (!held) return
    this.#held.delete(owner)
    this.#free((slot) => slot === held.slot)
  }

  /** Notes that every slot has lost its content. */
  empty(): void {
    for (const slot of this.#slots) slot.version = -1
  }

  clear(): void {
    this.#slots = []
    this.#held = new WeakMap()
  }

  /** Grows a slot where it lies, if it must and can. */
  #stretch(slot: Slot, size: number): boolean {
    if (size <= slot.size) return true
    const next = this.#slots[this.#slots.indexOf(slot) + 1]?.address ?? this.end
    if (slot.address + size > next) return false
    slot.size = size
    return true
  }

  #gapFor(size: number): { address: number; index: number } {
    let address = this.first
    let index = 0
    for (; index < this.#slots.length && this.#slots[index].address - address < size; index++)
      address = this.#slots[index].address + this.#slots[index].size
    return { address, index }
  }

  #free(isFreed: (slot: Slot) => boolean): void {
    for (const slot of this.#slots) slot.isTaken = !isFreed(slot)
    this.#slots = this.#slots.filter(({ isTaken }) => isTaken)
  }
}
