import { Vector2 } from 'three'
import { encloses, Fracture, type FractureOptions, optionError } from '#fracture'
import { boundsOf, type CrackNetwork, haveOneShape } from '#glass'

/** Part of the screen, from 0 to 1 with the origin at the bottom left: a rectangle, or an outline as x0, y0, x1, y1, … */
export type Region =
  { readonly x: number; readonly y: number; readonly width: number; readonly height: number } | ArrayLike<number>

/** The width over the height of the glass that a save of a region is taken to have been cut from. */
const VISOR_ASPECT = 2.4

/** Keeps a network's glass to a region of the screen, by giving it that outline. Damage that came with the network stays. */
export class Confinement {
  /** The region in pane metres, while the glass keeps damage on another outline. */
  clip: number[] | null = null
  #region: Region | null = null
  /** The aspect and the glass that the region was laid out for, and the shape that the network had before it. */
  #aspect = NaN
  #fracture: Fracture | null = null
  #wholeShape: FractureOptions | null = null

  get region(): Region | null {
    return this.#region
  }

  /** Does nothing if the region is the one it has. Otherwise it mends the glass, unless told to keep its damage. */
  set(network: CrackNetwork, region: Region | null, aspect: number, keepsDamage: boolean): void {
    if (JSON.stringify(region) === JSON.stringify(this.#region)) return
    const keeps = keepsDamage && network.fracture.impacts.length > 0
    if (region) checkRegion(region)
    this.#region = region
    if (region && keeps) return this.#keep(network, region, aspect)
    if (region) return this.#cut(network, region, aspect)
    network.block.placement = this.clip = null
    network.reset(this.#wholeShape ?? {})
    this.#wholeShape = null
  }

  /** Catches up with a new aspect, network or save. Cracked glass keeps its size in screen heights. */
  follow(network: CrackNetwork, aspect: number): void {
    const { fracture, block } = network
    if (!this.#region) return
    if (fracture.impacts.length === 0) {
      if (aspect !== this.#aspect || !block.placement) this.#cut(network, this.#region, aspect)
    } else if (fracture !== this.#fracture && (network.hasLoadedDamage || !block.placement)) {
      this.#keep(network, this.#region, aspect)
    }
  }

  /** Whether a pane point is in the region, if the glass itself does not tell. */
  admits(x: number, y: number): boolean {
    return !this.clip || encloses(this.clip, x, y)
  }

  #cut(network: CrackNetwork, region: Region, aspect: number): void {
    const { block, fracture } = network
    const height = block.placement?.height ?? fracture.bounds.maxY - fracture.bounds.minY
    const { outline, holes } = fracture.options
    this.#wholeShape ??= { outline, holes }
    this.#aspect = aspect
    this.clip = null
    block.placement = { x: 0, y: 0, height, turn: 0 }
    network.reset({ outline: outlineOf(region, height, aspect) })
  }

  /** Places glass that was cut to this region on some screen as it was there. Any other glass is clipped to the region. */
  #keep(network: CrackNetwork, region: Region, aspect: number): void {
    const { block, fracture } = network
    const { outline, holes } = fracture.options
    const { rings } = fracture.damage.outline
    const size = boundsOf(rings[0]).getSize(new Vector2())
    const screen = size.clone().divide(boundsOf(pointsOf(region)).getSize(new Vector2()))
    const isCut = haveOneShape(rings, [outlineOf(region, screen.y, screen.x / screen.y)])
    const height = isCut ? screen.y : size.y
    this.#wholeShape ??= isCut ? { width: VISOR_ASPECT * height, height } : { outline, holes }
    this.#aspect = NaN
    this.#fracture = fracture
    this.clip = isCut ? null : outlineOf(region, height, aspect)
    block.placement = { x: 0, y: 0, height, turn: 0 }
  }
}

function checkRegion(region: Region): void {
  const outline = pointsOf(region)
  try {
    new Fracture({ outline })
  } catch (cause) {
    throw new RangeError((cause as Error).message.replace('outline', 'region'), { cause })
  }
}

/** In metres from the centre of a screen that is `height` metres high. */
const outlineOf = (region: Region, height: number, aspect: number) =>
  pointsOf(region).map((value, i) => (value - 0.5) * height * (i % 2 === 0 ? aspect : 1))

function pointsOf(region: Region): number[] {
  if (typeof region !== 'object') throw optionError('region', 'a rectangle or an outline', region)
  if (!('width' in region)) return Array.from(region)
  const [left, bottom, right, top] = [region.x, region.y, region.x + region.width, region.y + region.height]
  return [left, bottom, right, bottom, right, top, left, top]
}
