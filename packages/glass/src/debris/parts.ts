import type { Vector3 } from 'three'
import { type Damage, encloses, Random } from '#fracture'
import { packPlace } from '../records/Texels.js'

/** A shard, or a few dice that fall together, as it lies in its pane. */
export interface Part {
  /** The face that it is, or is in. */
  readonly face: number
  readonly x: number
  readonly y: number
  readonly area: number
  /** The area of the glass that its dice stand for, if they are fewer than there should be. */
  readonly trueArea?: number
  readonly dice?: readonly Part[]
  /** Of a fragment of a shard that has burst. */
  readonly outline?: number[]
  /** Of a piece of hollow glass, in world space: its middle, the way its hollow side faces, and its points as offsets from there. */
  readonly curved?: { readonly position: Vector3; readonly normal: Vector3; readonly hull: Float32Array }
}

/** Dice fall in squares of this many a side. */
const DICE_TOGETHER = 4
/** They are spaced this many widths apart. */
const PITCH = 1.2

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
  const pitch = PITCH * dice.width * scale
  const { minX, minY, maxX, maxY } = shards.boundsOf([face])
  const random = new Random(face)
  const parts: Part[] = []
  for (let bottom = minY; bottom < maxY; bottom += DICE_TOGETHER * pitch) {
    const nearRings = rings.map((ring) => pointsNearBand(ring, bottom, bottom + DICE_TOGETHER * pitch))
    for (let left = minX; left < maxX; left += DICE_TOGETHER * pitch) {
      const together: Part[] = []
      for (let i = 0; i < DICE_TOGETHER * DICE_TOGETHER; i++) {
        const x = left + pitch * ((i % DICE_TOGETHER) + random.between(0.25, 0.75))
        const y = bottom + pitch * (Math.floor(i / DICE_TOGETHER) + random.between(0.25, 0.75))
        if (nearRings.every((ring, i) => encloses(ring, x, y) === (i === 0)))
          together.push({ face, x, y, area: dice.width * dice.width * random.between(0.6, 2.2) })
      }
      if (together.length === 0) continue
      const area = together.reduce((sum, die) => sum + die.area, 0)
      parts.push({ ...together[together.length >> 1], area, trueArea: area * scale * scale, dice: together })
    }
  }
  return parts
}

/** A ring with fewer points, which encloses the same between two heights. */
function pointsNearBand(ring: readonly number[], bottom: number, top: number): number[] {
  const sideOf = (y: number) => Number(y > top) - Number(y < bottom)
  const near: number[] = []
  for (let i = 0; i < ring.length; i += 2) {
    const side = sideOf(ring[i + 1])
    const isBetweenOthers = side === sideOf(ring.at(i - 1)!) && side === sideOf(ring[(i + 3) % ring.length])
    if (side === 0 || !isBetweenOthers) near.push(ring[i], ring[i + 1])
  }
  return near
}
