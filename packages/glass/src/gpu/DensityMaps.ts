import { DataArrayTexture, LinearFilter, LinearMipmapLinearFilter, RedFormat, Uniform } from 'three'
import { DENSITY_SIDES, type DensityMap } from '../records/DensityMap.js'
import { Slots } from './Slots.js'
import type { Device } from './Device.js'

/** The array layers that WebGL2 promises. Panes past this many have no density map, and stay exact at any distance. */
const MOST_LAYERS = 256

/** The density maps of many panes, as the layers of one texture. */
export class DensityMaps {
  readonly uniform = new Uniform(textureOf([1], LEAST_LAYERS))
  readonly #slots: Slots<DensityMap>
  #layers = 0
  /** Identifies the GL context that holds them. */
  #context: object | null = null
  /** Rises whenever every layer has been lost, and must be placed again. */
  generation = 0

  constructor(
    private readonly device: Device,
    patience: number,
  ) {
    this.#slots = new Slots(0, MOST_LAYERS, patience)
  }

  /** Brings an owner's map up to date on the GPU, and returns its layer; -1 if none is free. */
  place(owner: object, map: DensityMap, now: number): number {
    const slot = this.#slots.take(owner, map, 1, now, this.#layers)
    if (!slot) return -1
    if (slot.address >= this.#layers) this.#replace(Math.max(2 * this.#layers, LEAST_LAYERS))
    else if (this.#context !== this.device.context) this.#replace(this.#layers)
    if (slot.version !== map.version) this.#send(map, slot.address, slot.version)
    slot.version = map.version
    return slot.address
  }

  release(owner: object): void {
    this.#slots.release(owner)
  }

  dispose(): void {
    this.#slots.clear()
    this.#replace(0)
  }

  #replace(layers: number): void {
    this.device.retire(this.uniform.value)
    this.uniform.value = layers > 0 ? textureOf(DENSITY_SIDES, layers) : textureOf([1], LEAST_LAYERS)
    this.#layers = layers
    this.#context = this.device.context
    this.#slots.empty()
    this.generation++
  }

  #send(map: DensityMap, layer: number, since: number): void {
    this.device.write(this.uniform.value, (put) => {
      map.forEachChange(since, (level, left, bottom, width, height) => {
        const side = DENSITY_SIDES[level]
        const texels = map.levels[level].subarray(bottom * side + left, (bottom + height - 1) * side + left + width)
        put({ data: texels, x: left, y: bottom, width, height, stride: side, layer, level })
      })
    })
  }
}

/** In WebGPU's compatibility mode, a texture of one layer cannot be bound as an array. */
export const LEAST_LAYERS = 2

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
