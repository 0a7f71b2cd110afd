// What a command does besides its hit.
import { encloses, length, polygonArea } from '../arithmetic.js'
import type { Damage } from '../Damage.js'
import { clumpSizeOf, cutClumps } from '../dice/clumps.js'
import { breakUp } from '../patterns/breakUp.js'
import { mix, Random } from '../random.js'
import type { Aftermath } from '../strike.js'
import type { Support } from '../Support.js'
import type { PaneLanding } from './landing.js'
import { polygonRound, rimRound, type Teeth } from './rims.js'
import { inStrides, pointsOf, sever } from './sever.js'

const DAGGERS: Teeth = { spacing: 0.34, depth: 0.3 }
const TATTERS: Teeth = { spacing: 0.12, depth: 0.08 }
const CRUMBS: Teeth = { spacing: 0.05, depth: 0.04 }
/** The metres that a hole keeps clear of what it is made for. */
const MARGIN = 0.006
const GAPE = 0.55
/** The edge of a hole is checked for glass at this many points to its width. */
const CHECKS = 24
/** Glass that comes down breaks into at least this many shards, of no more than so many square metres. */
const LEAST_SHARDS = 30
const LARGEST_SHARD = 0.08
const MOST_SHARDS = 200
/** The teeth that it leaves in its frame are up to this share of its side across. */
const TEETH = 0.19

export const inTurn = (aftermaths: readonly Aftermath[]): Aftermath => ({
  cut: () => aftermaths.forEach((each) => each.cut()),
  drop: (support) => aftermaths.forEach((each) => each.drop(support)),
})

/** Clears the glass between some points, and leaves teeth round them. Stained glass parts at its lead. */
export function clearing(damage: Damage, { impact, seed }: PaneLanding, points: readonly number[]): Aftermath {
  const { pliesSoFar: plies, dice, mosaic } = damage
  const ownSeed = mix(seed, Math.round(points[0] / MARGIN))
  const random = new Random(ownSeed)
  const polygon = polygonRound(points, MARGIN, random)
  const rim = mosaic ? polygon : rimRound(polygon, dice ? CRUMBS : plies.length > 1 ? TATTERS : DAGGERS, random)
  return {
    cut: () => mosaic ?? sever(plies[0], dice ? 'rung' : 'ring', impact, rim, GAPE),
    drop(support) {
      // Where the rim could not be cut, the whole shard goes.
      const within = polygonRound(points, MARGIN / 2, new Random(ownSeed))
      const inTheWay = [...shardsAlong(damage, [...within, within[0], within[1]]), ...shardsWithin(damage, rim)]
      dropWithLead(damage, support, inTheWay, impact.index)
    },
  }
}

/** Brings all the glass down, or all but some teeth in its frame. */
export function collapse(damage: Damage, { impact, seed, smash }: PaneLanding, leavesTeeth: boolean): Aftermath {
  const { area } = damage.outline
  const largest = Math.max(Math.min(area / LEAST_SHARDS, LARGEST_SHARD), area / MOST_SHARDS)
  return {
    cut() {
      if (damage.dice) cutClumps(damage, impact, mix(seed, 5))
      else breakUp(damage.plies[0], impact, largest, mix(seed, 3))
    },
    drop(support) {
      if (!leavesTeeth) dropWithLead(damage, support, damage.shards.records.keys(), impact.index)
      else if (!smash) support.collapse(damage.dice ? clumpSizeOf(damage) : TEETH * Math.sqrt(area))
    },
  }
}

/** Drops those of some shards that stand. In stained glass, the lead round all of them goes too. */
export function dropWithLead({ shards, mosaic }: Damage, support: Support, ids: Iterable<number>, impact: number) {
  for (const id of ids) {
    const record = shards.records[id]
    if (!record.fall) support.drop(id, 0)
    if (mosaic) shards.dropLead(id, record.fall!.impact === impact ? record.fall! : { impact, travel: 0, delay: 0 })
  }
}

/** The shards, fallen or not, that lie inside a closed path which parts them from the rest. */
export function shardsWithin({ shards, mosaic }: Damage, ring: readonly number[]): number[] {
  const reach = pointsOf(ring).reduce((most, [x, y]) => Math.max(most, length(x - ring[0], y - ring[1])), 0)
  const isInside = (id: number) => (mosaic ?? !shards.records[id].fall) && encloses(ring, ...shards.pointIn(id))
  return shards.near(ring[0], ring[1], reach).filter(isInside)
}

/** Those that a closed path runs over. */
export function shardsAlong({ plies }: Damage, ring: readonly number[]): number[] {
  const points = pointsOf(inStrides(ring, Math.sqrt(polygonArea(ring)) / CHECKS, CHECKS))
  return [...new Set(points.map((point) => plies[0].faceAt(...point)))].filter((face) => face >= 0)
}
