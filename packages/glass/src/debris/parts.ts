import { type Damage, encloses, Random } from '#fracture'
import { packPlace } from '../records/Texels.js'

/** A shard, or one die of a clump, as it lies in its pane. */
export interface Part {
  /** The face that it is, or is in. */
  readonly face: number
  readonly x: number
  readonly y: number
  readonly area: number
}

/** Past this many dice from one hit, fewer stand in for them all, drawn larger. */
const MOST_DICE = 14_000

/** How many times as wide as true the dice of a hit are drawn. */
export const scaleOfDice = ({ dice }: Damage, lostArea: number): number =>
  dice ? Math.max(Math.sqrt(lostArea / MOST_DICE) / dice.width, 1) : 1

/** The packed place of the site of the piece of stained glass at a point; 0 in plain glass. */
export const siteOf = ({ mosaic, outline }: Damage, { x, y }: Pick<Part, 'x' | 'y'>): number =>
  mosaic ? packPlace(outline.bounds, ...mosaic.siteAt(x, y)) : 0

/** What a fallen face leaves as: itself, or in diced glass, dice scattered evenly over it. */
export function partsOf({ shards, dice }: Damage, face: number, scale: number): Part[] {
  const { x, y, area } = shards.records[face]
  if (!dice) return [{ face, x, y, area }]
  const rings = shards.rings(face)
  const pitch = 1.2 * dice.width * scale
  const [xs, ys] = [0, 1].map((axis) => rings[0].filter((_, i) => i % 2 === axis).sort((a, b) => a - b))
  const random = new Random(face)
  const parts: Part[] = []
  for (let bottom = ys[0]; bottom < ys[ys.length - 1]; bottom += pitch) {
    for (let left = xs[0]; left < xs[xs.length - 1]; left += pitch) {
      const x = left + random.between(0, pitch)
      const y = bottom + random.between(0, pitch)
      if (rings.every((ring, i) => encloses(ring, x, y) === (i === 0)))
        parts.push({ face, x, y, area: dice.width * dice.width * random.between(0.6, 2.2) })
    }
  }
  return parts
}
