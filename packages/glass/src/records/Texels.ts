import { type Bounds, clamp } from '#fracture'
import { type Field, PLACE_STEPS, SHARE_STEPS, TEXEL_BYTES } from './schema.js'

/** Changes are tracked in pages of 2^PAGE_BITS texels. */
const PAGE_BITS = 3
/** An upload costs about as much as sending this many pages more, so runs closer than that are sent as one. */
const WIDEST_GAP = 3
/** And in chapters of 2^CHAPTER_BITS pages, so that finding a few changes among many texels is quick. */
const CHAPTER_BITS = 6

/** A growing run of RGBA32UI texels that knows which of them have changed. An address counts texels. */
export class Texels {
  words = new Uint32Array(0)
  floats = new Float32Array(0)
  bytes = new Uint8Array(0)
  length = 0
  /** Rises at every change. */
  version = 0
  /** For each page and each chapter, the version that last changed it. */
  #changedAt = new Float64Array(0)
  #chapterChangedAt = new Float64Array(0)

  /** Sets aside zeroed texels, and returns the address of the first. It may replace the arrays. */
  reserve(count: number): number {
    const address = this.length
    if (4 * (address + count) > this.words.length) this.expect(count)
    this.length += count
    this.touch(address, count)
    return address
  }

  /** Makes room for so many more, so that reserving them copies nothing. */
  expect(count: number): void {
    if (4 * (this.length + count) <= this.words.length) return
    const capacity = Math.max(this.length + count, 2 * this.length)
    const words = new Uint32Array(4 * capacity)
    const changedAt = new Float64Array((capacity >> PAGE_BITS) + 1)
    const chapterChangedAt = new Float64Array((changedAt.length >> CHAPTER_BITS) + 1)
    words.set(this.words)
    chapterChangedAt.set(this.#chapterChangedAt)
    changedAt.set(this.#changedAt)
    this.words = words
    this.floats = new Float32Array(words.buffer)
    this.bytes = new Uint8Array(words.buffer)
    this.#changedAt = changedAt
    this.#chapterChangedAt = chapterChangedAt
  }

  /** Notes a change to texels that were reserved earlier. */
  touch(address: number, count = 1): void {
    const version = ++this.version
    const last = (address + count - 1) >> PAGE_BITS
    for (let page = address >> PAGE_BITS; page <= last; page++) {
      this.#changedAt[page] = version
      this.#chapterChangedAt[page >> CHAPTER_BITS] = version
    }
  }

  /** Calls back with the runs of texels that have changed since a version. */
  forEachChange(since: number, visit: (from: number, to: number) => void): void {
    const changedAt = this.#changedAt
    const pages = ((this.length - 1) >> PAGE_BITS) + 1
    for (let first = 0; first < pages; first++) {
      // To the chapter's last page, if none of it has changed.
      if (this.#chapterChangedAt[first >> CHAPTER_BITS] <= since) first |= (1 << CHAPTER_BITS) - 1
      if (!(changedAt[first] > since)) continue
      let last = first
      for (let page = first + 1; page < pages && page <= last + 1 + WIDEST_GAP; page++)
        if (changedAt[page] > since) last = page
      visit(first << PAGE_BITS, Math.min((last + 1) << PAGE_BITS, this.length))
      first = last
    }
  }

  uint(address: number, field: Field<'uint'>): number {
    return this.words[4 * address + (field >> 2)]
  }

  setUint(address: number, field: Field<'uint'>, value: number): void {
    this.words[4 * address + (field >> 2)] = value
  }

  float(address: number, field: Field<'float' | 'vec2' | 'vec3' | 'vec4'>, axis = 0): number {
    return this.floats[4 * address + (field >> 2) + axis]
  }

  setFloat(address: number, field: Field<'float' | 'vec3' | 'vec4'>, value: number, axis = 0): void {
    this.floats[4 * address + (field >> 2) + axis] = value
  }

  setVec2(address: number, field: Field<'vec2'>, x: number, y: number): void {
    this.floats[4 * address + (field >> 2)] = x
    this.floats[4 * address + (field >> 2) + 1] = y
  }

  setVec3(address: number, field: Field<'vec3'>, x: number, y: number, z: number): void {
    const at = 4 * address + (field >> 2)
    this.floats[at] = x
    this.floats[at + 1] = y
    this.floats[at + 2] = z
  }

  setVec4(address: number, field: Field<'vec4'>, x: number, y: number, z: number, w: number): void {
    const at = 4 * address + (field >> 2)
    this.floats[at] = x
    this.floats[at + 1] = y
    this.floats[at + 2] = z
    this.floats[at + 3] = w
  }

  setShort(address: number, field: Field<'short'>, value: number): void {
    this.bytes[TEXEL_BYTES * address + field] = value
    this.bytes[TEXEL_BYTES * address + field + 1] = value >> 8
  }

  tag(address: number, field: Field<'tag'>): number {
    return this.bytes[TEXEL_BYTES * address + field]
  }

  setTag(address: number, field: Field<'tag'>, value: number): void {
    this.bytes[TEXEL_BYTES * address + field] = value
  }

  share(address: number, field: Field<'share' | 'shares'>, end = 0): number {
    return this.bytes[TEXEL_BYTES * address + field + end] / SHARE_STEPS
  }

  setShare(address: number, field: Field<'share'>, value: number): void {
    this.bytes[TEXEL_BYTES * address + field] = toByte(value)
  }

  setShares(address: number, field: Field<'shares'>, first: number, second: number): void {
    this.bytes[TEXEL_BYTES * address + field] = toByte(first)
    this.bytes[TEXEL_BYTES * address + field + 1] = toByte(second)
  }
}

const toByte = (share: number) => (share <= 0 ? 0 : share >= 1 ? SHARE_STEPS : (share * SHARE_STEPS + 0.5) | 0)

const toShort = (share: number) => (clamp(share, 0, 1) * PLACE_STEPS + 0.5) | 0

/** Two numbers from 0 to 1 as a word, which `crackPlace` reads. */
export const packShares = (first: number, second: number): number => (toShort(first) | (toShort(second) << 16)) >>> 0

/** A point as its place within some bounds. */
export const packPlace = ({ minX, minY, maxX, maxY }: Bounds, x: number, y: number): number =>
  packShares((x - minX) / (maxX - minX), (y - minY) / (maxY - minY))
