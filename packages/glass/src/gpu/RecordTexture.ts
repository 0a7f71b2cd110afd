import { DataTexture, RGBAIntegerFormat, Uniform, UnsignedIntType } from 'three'
import type { Texels } from '../records/Texels.js'
import type { Device } from './Device.js'

/** A row is 2048 texels: the widest texture that WebGL2 promises. */
export const ROW_BITS = 11
export const ROW = 1 << ROW_BITS

/** RGBA32UI texels on the GPU, addressed as one run. It keeps no copy of them. */
export class RecordTexture {
  /** An integer sampler needs an integer texture even when it is not read. */
  readonly uniform = new Uniform(textureOf(1, 1))
  #rows = 0
  /** Identifies the GL context that holds its texels. A restored context counts as another. */
  #context: object | null = null

  /** In texels. */
  get capacity(): number {
    return this.#rows * ROW
  }

  /** Whether it still holds what it was sent. If not, it is now empty. */
  isIntact(device: Device): boolean {
    if (this.#context === device.context) return true
    if (this.#rows > 0) this.dispose()
    this.#context = device.context
    return false
  }

  /** Sends the part of a block that has changed since a version, making room for it at an address. */
  send(device: Device, block: Texels, address: number, since: number): void {
    if (address + block.length > this.capacity) this.#grow(device, Math.ceil((address + block.length) / ROW))
    device.write(this.uniform.value, (put) => {
      block.forEachChange(since, (from, to) => {
        // The end of a row, then whole rows, then the start of one.
        while (from < to) {
          const column = (address + from) % ROW
          const width = Math.min(to - from, ROW - column)
          const rows = width === ROW ? (to - from) >> ROW_BITS : 1
          const words = block.words.subarray(4 * from, 4 * (from + width * rows))
          put({ data: words, x: column, y: (address + from) >> ROW_BITS, width, height: rows, stride: width })
          from += width * rows
        }
      })
    })
  }

  dispose(): void {
    this.uniform.value.dispose()
    this.uniform.value = textureOf(1, 1)
    this.#rows = 0
    this.#context = null
  }

  /** What it holds is copied across on the GPU. */
  #grow(device: Device, rows: number): void {
    const old = this.uniform.value
    const oldRows = this.#rows
    this.#rows = Math.min(Math.max(rows, 2 * oldRows), device.maxTextureSize)
    this.uniform.value = textureOf(ROW, this.#rows)
    if (oldRows > 0) device.copyRecords(old, this.uniform.value, ROW, oldRows)
    device.retire(old)
  }
}

/** Storage alone. */
function textureOf(width: number, height: number): DataTexture {
  const texture = new DataTexture(null, width, height, RGBAIntegerFormat, UnsignedIntType)
  texture.source.dataReady = false
  texture.needsUpdate = true
  return texture
}
