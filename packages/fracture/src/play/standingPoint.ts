import { clamp } from '../arithmetic.js'
import type { Fracture } from '../Fracture.js'

/** If the middle of a pane is gone, a blast tries this many of its largest shards. */
const SHARDS_TRIED = 8
/** Shards are compared to this many parts of a metre, as loaded glass may differ in the last digit. */
const PARTS = 1e4

/** An area load breaks a pane near its middle, drawn a little towards the blast; or, if that is gone, its largest shard. */
export function standingPointNear(fracture: Fracture, x: number, y: number): { x: number; y: number } | undefined {
  const { minX, minY, maxX, maxY } = fracture.bounds
  const towards = (value: number, low: number, high: number) => (low + high + clamp(value, low, high)) / 3
  const round = (metres: number) => Math.round(metres * PARTS) / PARTS
  const standing = fracture.damage.shards.records
    .filter(({ fall }) => !fall)
    .map(({ x, y, area }) => ({ x: round(x), y: round(y), size: round(Math.sqrt(area)) }))
    .sort((a, b) => b.size - a.size || a.x - b.x || a.y - b.y)
  const [cornerX, cornerY] = fracture.damage.outline.rings[0]
  const candidates = [
    { x: towards(x, minX, maxX), y: towards(y, minY, maxY) },
    ...standing.slice(0, SHARDS_TRIED).map(({ x, y }) => ({ x, y })),
    { x: cornerX, y: cornerY },
  ]
  return candidates.find((point) => fracture.hasGlassAt(point.x, point.y))
}
