import { DataTexture, RGBAIntegerFormat, Uniform, UnsignedIntType, type WebGLRenderer } from 'three'
import type { Texels } from '../records/Texels.js'
import { handleOf, upload } from './upload.js'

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
  isIntact(renderer: WebGLRenderer): boolean {
    if (this.#context === renderer.properties) return true
    if (this.#rows > 0) this.dispose()
    this.#context = renderer.properties
    return false
  }

  /** Sends the part of a block that has changed since a version, making room for it at an address. */
  send(renderer: WebGLRenderer, block: Texels, address: number, since: number): void {
    if (address + block.length > this.capacity) this.#grow(renderer, Math.ceil((address + block.length) / ROW))
    upload(renderer, this.uniform.value, (gl) => {
      block.forEachChange(since, (from, to) => {
        // The end of a row, then whole rows, then the start of one.
        while (from < to) {
          const column = (address + from) % ROW
          const width = Math.min(to - from, ROW - column)
          const rows = width === ROW ? (to - from) >> ROW_BITS : 1
          const words = block.words.subarray(4 * from, 4 * (from + width * rows))
          gl.texSubImage2D(
            gl.TEXTURE_2D,
            0,
            column,
            (address + from) >> ROW_BITS,
            width,
            rows,
            gl.RGBA_INTEGER,
            gl.UNSIGNED_INT,
            words,
          )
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
  #grow(renderer: WebGLRenderer, rows: number): void {
    const old = this.uniform.value
    const oldRows = this.#rows
    this.#rows = Math.min(Math.max(rows, 2 * oldRows), renderer.capabilities.maxTextureSize)
    this.uniform.value = textureOf(ROW, this.#rows)
    if (oldRows > 0) {
      upload(renderer, this.uniform.value, (gl) => {
        const bound = gl.getParameter(gl.READ_FRAMEBUFFER_BINDING) as WebGLFramebuffer | null
        const reader = gl.createFramebuffer()
        gl.bindFramebuffer(gl.READ_FRAMEBUFFER, reader)
        gl.framebufferTexture2D(gl.READ_FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, handleOf(renderer, old), 0)
        gl.copyTexSubImage2D(gl.TEXTURE_2D, 0, 0, 0, 0, 0, ROW, oldRows)
        gl.bindFramebuffer(gl.READ_FRAMEBUFFER, bound)
        gl.deleteFramebuffer(reader)
      })
    }
    old.dispose()
  }
}

/** Storage alone. */
function textureOf(width: number, height: number): DataTexture {
  const texture = new DataTexture(null, width, height, RGBAIntegerFormat, UnsignedIntType)
  texture.source.dataReady = false
  texture.needsUpdate = true
  return texture
}
