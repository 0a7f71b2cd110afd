import { type Bounds, clamp } from '#fracture'

/** A growing run of RGBA32UI texels, seen as words or as floats. An address counts texels. */
export class Texels {
  words = new Uint32Array(0)
  floats = new Float32Array(0)
  length = 0

  /** Starts over in the same memory, which is far cheaper to write than fresh pages are. */
  clear(): this {
    this.words.fill(0, 0, 4 * this.length)
    this.length = 0
    return this
  }

  /** Sets aside zeroed texels, and returns the address of the first. It may replace `words` and `floats`. */
  reserve(count: number): number {
    if (4 * (this.length + count) > this.words.length) {
      const words = new Uint32Array(Math.max(4 * (this.length + count), this.words.length * 2))
      words.set(this.words)
      this.words = words
      this.floats = new Float32Array(words.buffer)
    }
    return (this.length += count) - count
  }
}

/** Four numbers from 0 to 1 as the bytes of a word. */
export const packBytes = (a: number, b: number, c: number, d: number): number =>
  (toByte(a) | (toByte(b) << 8) | (toByte(c) << 16) | (toByte(d) << 24)) >>> 0

/** Steps of 1/254, so that one half is exact. */
const toByte = (value: number) => (value <= 0 ? 0 : value >= 1 ? 254 : (value * 254 + 0.5) | 0)

/** A point as its place within some bounds, sixteen bits an axis. */
export function packPlace({ minX, minY, maxX, maxY }: Bounds, x: number, y: number): number {
  const toShort = (share: number) => Math.round(clamp(share, 0, 1) * 0xffff)
  return (toShort((x - minX) / (maxX - minX)) | (toShort((y - minY) / (maxY - minY)) << 16)) >>> 0
}
