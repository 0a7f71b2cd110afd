/** Numbers triples of integers from 0, as they are met. A Map takes several times as long over a large mesh. */
export class Numbering {
  count = 0
  /** By hash: a triple's number, plus one. */
  readonly #slots: Int32Array
  readonly #triples: Int32Array

  constructor(most: number) {
    this.#slots = new Int32Array(4 << (31 - Math.clz32(most + 1)))
    this.#triples = new Int32Array(3 * most)
  }

  of(a: number, b: number, c: number): number {
    const slots = this.#slots
    const triples = this.#triples
    const mask = slots.length - 1
    // Triples that are met together mostly differ little in `a`, and so are looked up close together.
    for (
      let slot = (4 * a + (Math.imul(b ^ Math.imul(c, 0x85ebca6b), 0x9e3779b1) >>> 8)) & mask;
      ;
      slot = (slot + 1) & mask
    ) {
      const at = 3 * (slots[slot] - 1)
      if (at >= 0 && triples[at] === a && triples[at + 1] === b && triples[at + 2] === c) return at / 3
      if (at >= 0) continue
      triples[3 * this.count] = a
      triples[3 * this.count + 1] = b
      triples[3 * this.count + 2] = c
      slots[slot] = ++this.count
      return this.count - 1
    }
  }
}
