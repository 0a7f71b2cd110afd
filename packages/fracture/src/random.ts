/** Mixes a 32-bit integer into a hash, with MurmurHash3's finaliser. */
export function mix(hash: number, value: number): number {
  let h = (Math.imul(hash, 0x9e3779b1) + value + 0x7f4a7c15) | 0
  h = Math.imul(h ^ (h >>> 16), 0x85ebca6b)
  h = Math.imul(h ^ (h >>> 13), 0xc2b2ae35)
  return h ^ (h >>> 16)
}

export function hashText(text: string): number {
  let hash = 0
  for (let i = 0; i < text.length; i++) hash = mix(hash, text.charCodeAt(i))
  return hash
}

/** A hash as a number in [0, 1). */
export const toUnit = (hash: number): number => (hash >>> 0) / 0x1_0000_0000

/** Smooth value noise in [-1, 1], with one bump per unit of `t`. */
export function noise(seed: number, t: number): number {
  const cell = Math.floor(t)
  const f = t - cell
  const from = toUnit(mix(seed, cell))
  return 2 * (from + (toUnit(mix(seed, cell + 1)) - from) * f * f * (3 - 2 * f)) - 1
}

/** A counter-based generator: integer arithmetic only, so every engine draws the same numbers. */
export class Random {
  readonly #seed: number
  #draws = 0

  constructor(seed: number) {
    this.#seed = seed | 0
  }

  /** A fresh seed. */
  seed(): number {
    return mix(this.#seed, this.#draws++)
  }

  between(low: number, high: number): number {
    return low + (high - low) * toUnit(this.seed())
  }

  chance(probability: number): boolean {
    return toUnit(this.seed()) < probability
  }

  sign(): number {
    return this.seed() < 0 ? -1 : 1
  }

  /** Roughly normal, with mean 0 and deviation 1, and never beyond ±2.45. */
  bell(): number {
    const bits = this.seed()
    return (((bits & 0xffff) + (bits >>> 16)) / 0xffff - 1) * 2.45
  }
}
