import {
  Data3DTexture,
  DataArrayTexture,
  LinearFilter,
  LinearMipmapLinearFilter,
  RedFormat,
  Uniform,
  Vector3,
  type WebGLRenderer,
} from 'three'
import { DENSITY_SIZE, drawDensity } from './density.js'
import type { PackedCracks } from './PackedCracks.js'

/** The side of each mip level. */
const SIDES = /* @__PURE__ */ Array.from({ length: Math.log2(DENSITY_SIZE) + 1 }, (_, level) => DENSITY_SIZE >> level)

/**
 * The density maps of many panes, as the layers of one texture. GL can only make the mipmaps of every layer at once,
 * which would make a hit cost as much as there are broken panes, so they are made here.
 */
export class DensityMaps {
  readonly uniform = new Uniform(textureOf([1], 1))
  /** For each mip level, every layer's texels. */
  #levels: Uint8Array<ArrayBuffer>[] = []
  #layers = 0
  /** The layers that the GPU lacks, and the GL context that has the rest. */
  readonly #stale = new Set<number>()
  #context: object | null = null

  /** Draws a pane's map into a layer: one that it has, or the next. */
  draw(packed: PackedCracks, layer: number): void {
    if (layer === this.#layers) this.#grow(Math.max(2 * layer, 1))
    const maps = SIDES.map((_, level) => this.#slice(level, layer, 1))
    drawDensity(packed, new Uint8ClampedArray(maps[0].buffer, maps[0].byteOffset, maps[0].length))
    for (let level = 1; level < SIDES.length; level++) halve(maps[level - 1], maps[level], SIDES[level])
    this.#stale.add(layer)
  }

  upload(renderer: WebGLRenderer): void {
    if (this.#context !== renderer.properties) this.#send(renderer, 0, this.#layers)
    else if (this.#stale.size > 0) for (const layer of this.#stale) this.#send(renderer, layer, 1)
    else return
    this.#context = renderer.properties
    this.#stale.clear()
  }

  dispose(): void {
    this.uniform.value.dispose()
    this.uniform.value = textureOf([1], 1)
    this.#levels = []
    this.#layers = 0
    this.#stale.clear()
  }

  #slice(level: number, layer: number, count: number): Uint8Array<ArrayBuffer> {
    const bytes = SIDES[level] ** 2
    return this.#levels[level].subarray(layer * bytes, (layer + count) * bytes)
  }

  #grow(layers: number): void {
    const old = this.#levels
    this.#levels = SIDES.map((side) => new Uint8Array(side * side * layers))
    old.forEach((texels, level) => this.#levels[level].set(texels))
    this.#layers = layers
    this.#context = null
    this.uniform.value.dispose()
    this.uniform.value = textureOf(SIDES, layers)
  }

  #send(renderer: WebGLRenderer, layer: number, count: number): void {
    const source = new Data3DTexture()
    const place = new Vector3(0, 0, layer)
    // As in RecordTexture.
    renderer.state.activeTexture(renderer.getContext().TEXTURE0)
    this.#levels.forEach((_, level) => {
      source.image = { data: this.#slice(level, layer, count), width: SIDES[level], height: SIDES[level], depth: count }
      renderer.copyTextureToTexture(source, this.uniform.value, null, place, 0, level)
    })
  }
}

/** Averages a square down to `side` texels a side, from twice that. */
function halve(large: Uint8Array, small: Uint8Array, side: number): void {
  for (let row = 0, to = 0; row < side; row++) {
    for (let from = 4 * side * row, end = to + side; to < end; to++, from += 2)
      small[to] = (large[from] + large[from + 1] + large[from + 2 * side] + large[from + 2 * side + 1] + 2) >> 2
  }
}

/** Storage alone. three sets aside as many levels as `mipmaps` has entries. */
function textureOf(sides: readonly number[], layers: number): DataArrayTexture {
  const texture = new DataArrayTexture(null, sides[0], sides[0], layers)
  texture.source.dataReady = false
  return Object.assign(texture, {
    format: RedFormat,
    minFilter: LinearMipmapLinearFilter,
    magFilter: LinearFilter,
    mipmaps: sides.map((side) => ({ width: side, height: side })),
    anisotropy: 4,
    needsUpdate: true,
  })
}
