import type { Box3 } from 'three'

/** In metres. */
const CELL = 4
/** More cells than lie along any side of a level. Those further apart may share a key, which does no harm. */
const WRAP = 65_536
/** A box over more cells than this is in none. */
const MOST_CELLS = 256

/** Finds the things whose boxes meet another, in time that follows how many are near. */
export class BoxGrid<Item extends { readonly box: Box3 }> {
  readonly #cells = new Map<number, Set<Item>>()
  readonly #large = new Set<Item>()
  readonly #all = new Set<Item>()

  /** Its box must not change until it is removed. */
  add(item: Item): void {
    const keys = keysOf(item.box)
    this.#all.add(item)
    if (!keys) this.#large.add(item)
    for (const key of keys ?? []) this.#cells.set(key, (this.#cells.get(key) ?? new Set<Item>()).add(item))
  }

  remove(item: Item): void {
    this.#all.delete(item)
    this.#large.delete(item)
    for (const key of keysOf(item.box) ?? []) {
      const cell = this.#cells.get(key)
      if (cell?.delete(item) && cell.size === 0) this.#cells.delete(key)
    }
  }

  within(box: Box3): Set<Item> {
    const found = new Set<Item>()
    const gather = (item: Item) => item.box.intersectsBox(box) && found.add(item)
    const keys = keysOf(box)
    for (const key of keys ?? []) this.#cells.get(key)?.forEach(gather)
    for (const item of keys ? this.#large : this.#all) gather(item)
    return found
  }
}

/** Null if there are too many. */
function keysOf({ min, max }: Box3): number[] | null {
  const [low, high] = [min, max].map((corner) => corner.clone().divideScalar(CELL).floor())
  const { x: columns, y: rows, z: layers } = high.sub(low).addScalar(1)
  const count = columns * rows * layers
  if (!(count <= MOST_CELLS)) return null
  const keys: number[] = []
  for (let i = 0; i < count; i++)
    keys.push(
      ((low.x + (i % columns)) * WRAP + low.y + (Math.floor(i / columns) % rows)) * WRAP +
        low.z +
        Math.floor(i / columns / rows),
    )
  return keys
}
