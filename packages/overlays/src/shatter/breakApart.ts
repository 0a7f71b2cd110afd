import { Vector2 } from 'three'
import type { CrackNetwork } from '#glass'
import { crackStyleOptions, resolveOptions } from '#fracture'
import type { ShatterBreakage } from './options.js'

/** The transition leaves no shard larger than this share of the glass on screen. */
const LARGEST_FALLING = 0.022

/** Finishes the cracks for a transition, striking the glass first if it is whole. Returns the point that it parts from. */
export function breakApart(network: CrackNetwork, breakage: ShatterBreakage): Vector2 {
  const { fracture, block } = network
  const { minX, minY, maxX, maxY } = fracture.bounds
  const [cornerX, cornerY] = fracture.damage.outline.rings[0]
  const middle = { x: (minX + maxX) / 2, y: (minY + maxY) / 2 }
  const places = [...fracture.impacts.slice(-1), middle, { x: cornerX, y: cornerY }]
  const { x, y } = places.find((place) => fracture.hasGlassAt(place.x, place.y)) ?? places[0]
  const breakUp = LARGEST_FALLING * Math.min(fracture.area, 4 * block.frame.z * block.frame.w)
  const strength = fracture.impacts.length > 0 ? 0 : breakage.strength
  const style = resolveOptions(crackStyleOptions, breakage)
  network.hit({ ...style, x, y, kind: breakage.kind, strength, hold: true, breakUp })
  return new Vector2(x, y)
}
