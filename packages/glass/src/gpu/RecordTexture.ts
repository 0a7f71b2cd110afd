import { DataTexture, RGBAIntegerFormat, Uniform, UnsignedIntType, Vector2, type WebGLRenderer } from 'three'

/** Texels per row: the widest texture that WebGL2 promises. `crackRecord` in GLSL has the same figure. */
export const ROW = 2048

/** RGBA32UI texels in memory and on the GPU, addressed as one run. It sends only the rows that were touched. */
export class RecordTexture {
  words = new Uint32Array(4)
  floats = new Float32Array(this.words.buffer)
  readonly uniform = new Uniform(textureOf(this.words))
  #touchedFrom = Infinity
  #touchedTo = 0
  #renderer: WebGLRenderer | null = null
  #isShared = false

  /** In texels. */
  get capacity(): number {
    return this.words.length / 4
  }

  /** Starts over, zeroed, with room for at least so many texels. Returns the old words. */
  reallocate(texels: number): Uint32Array {
    const old = this.words
    this.words = new Uint32Array(4 * (texels > ROW ? Math.ceil(texels / ROW) * ROW : Math.max(texels, 1)))
    this.floats = new Float32Array(this.words.buffer)
    this.dispose()
    this.uniform.value = textureOf(this.words)
    this.#touchedFrom = 0
    this.#touchedTo = this.capacity
    return old
  }

  /** Makes room for at least so many texels, keeping those there are. */
  grow(texels: number): void {
    if (texels <= this.capacity) return
    const old = this.reallocate(texels)
    this.words.set(old)
  }

  touch(from: number, count: number): void {
    this.#touchedFrom = Math.min(this.#touchedFrom, from)
    this.#touchedTo = Math.max(this.#touchedTo, from + count)
  }

  upload(renderer: WebGLRenderer): void {
    // Part of a texture reaches only one renderer, so with several, the whole is sent.
    this.#isShared ||= (this.#renderer ??= renderer) !== renderer
    if (this.#touchedTo === 0) return
    const firstRow = Math.floor(this.#touchedFrom / ROW)
    const rows = this.words.subarray(4 * ROW * firstRow, 4 * ROW * Math.ceil(this.#touchedTo / ROW))
    if (this.#isShared || rows.length === this.words.length) {
      this.uniform.value.needsUpdate = true
    } else {
      // Older releases of three bind the texture to the first unit, but may leave another one active.
      renderer.state.activeTexture(renderer.getContext().TEXTURE0)
      renderer.copyTextureToTexture(textureOf(rows), this.uniform.value, null, new Vector2(0, firstRow))
    }
    this.#touchedFrom = Infinity
    this.#touchedTo = 0
  }

  /** Frees the GPU's copy. It is sent again when next drawn. */
  dispose(): void {
    this.uniform.value.dispose()
  }
}

function textureOf(words: Uint32Array): DataTexture {
  const width = Math.min(words.length / 4, ROW)
  const texture = new DataTexture(words, width, words.length / 4 / width, RGBAIntegerFormat, UnsignedIntType)
  texture.needsUpdate = true
  return texture
}
