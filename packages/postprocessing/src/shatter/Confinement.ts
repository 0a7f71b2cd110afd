import type { CrackNetwork } from '#glass'
import { Fracture, type FractureOptions, optionError } from '#fracture'

/** Part of the screen, from 0 to 1 with the origin at the bottom left: a rectangle, or an outline as x0, y0, x1, y1, … */
export type Region =
  { readonly x: number; readonly y: number; readonly width: number; readonly height: number } | ArrayLike<number>

/** Keeps a network's glass to a region of the screen, by giving it that outline. */
export class Confinement {
  #region: Region | null = null
  /** The aspect that the region was laid out for, and the shape that the network had before it. */
  #aspect = NaN
  #wholeShape: FractureOptions = {}

  get region(): Region | null {
    return this.#region
  }

  /** Mends the glass, unless the region is the one it has. */
  set(network: CrackNetwork, region: Region | null, aspect: number): void {
    if (JSON.stringify(region) === JSON.stringify(this.#region)) return
    const { outline, holes } = network.fracture.options
    if (region) {
      this.#layOut(network, region, aspect)
      if (!this.#region) this.#wholeShape = { outline, holes }
    } else {
      network.block.placement = null
      network.reset(this.#wholeShape)
    }
    this.#region = region
  }

  /** Lays the region out again for a new aspect or network, but only on unbroken glass. */
  follow(network: CrackNetwork, aspect: number): void {
    const isStale = aspect !== this.#aspect || !network.block.placement
    if (this.#region && isStale && network.fracture.impacts.length === 0) this.#layOut(network, this.#region, aspect)
  }

  #layOut(network: CrackNetwork, region: Region, aspect: number): void {
    const { block, fracture } = network
    const height = block.placement?.height ?? fracture.bounds.maxY - fracture.bounds.minY
    const outline = pointsOf(region).map((value, i) => (value - 0.5) * height * (i % 2 === 0 ? aspect : 1))
    try {
      new Fracture({ outline })
    } catch (cause) {
      throw new RangeError((cause as Error).message.replace('outline', 'region'), { cause })
    }
    block.placement = { x: 0, y: 0, height, turn: 0 }
    this.#aspect = aspect
    network.reset({ outline })
  }
}

function pointsOf(region: Region): number[] {
  if (typeof region !== 'object') throw optionError('region', 'a rectangle or an outline', region)
  if (!('width' in region)) return Array.from(region)
  const [left, bottom, right, top] = [region.x, region.y, region.x + region.width, region.y + region.height]
  return [left, bottom, right, bottom, right, top, left, top]
}
