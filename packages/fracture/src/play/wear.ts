// How blows add up. Their worth is counted in typical bullets.
import { length } from '../arithmetic.js'
import type { Damage } from '../Damage.js'
import type { Impact } from '../Impact.js'
import type { GlassKind, GlassSettings, HitKind } from '../settings.js'
import type { Aim } from '../strike.js'
import type { Command } from './Command.js'

const WORTH: Record<HitKind, number> = { bullet: 1, stone: 1, blunt: 2, blast: 6 }
/** What a square metre of 4 mm glass takes. A larger pane takes more, by the root of its side. */
const STAMINA: Record<GlassKind, number> = { annealed: 16, tempered: 10, laminated: 64 }
/** Lead makes stained glass take this many times as much. */
const LEADED = 2
/** A blow with no more strength than this wears nothing. */
const FEEBLE = 0.3
/** Hits that are told to hold wear it no further than this. */
const ALL_BUT_WORN = 0.99
/** Ten tenths must make one. */
const ROUNDING = 1e-9
/** A pane has given way once it has lost this share of itself, and hollow glass at the second. */
const FLAT_LOSS = 0.6
const HOLLOW_LOSS = 0.15
/** Glass drops from between three holes when the latest is within this many metres of the others. */
const WEAKENED = 0.2

const isFeeble = ({ strength }: { strength: number }) => strength <= FEEBLE

/** The glass's wear once a blow has landed. */
export function wearAfter(damage: Damage, { glass }: GlassSettings, { blow, recipe }: Aim, command: Command): number {
  const { type, hitPoints } = command
  const stamina = STAMINA[glass] * Math.sqrt(Math.sqrt(damage.outline.area)) * (damage.mosaic ? LEADED : 1)
  let added = isFeeble(blow) ? 0 : WORTH[blow.kind] * (hitPoints ? blow.strength / hitPoints : recipe.energy / stamina)
  if (type === 'press') added = command.strength! * Math.min(STAMINA.annealed / (hitPoints ?? 1), 1)
  const wear = damage.wear + added
  return Math.max(Math.min(wear > 1 - ROUNDING ? 1 : wear, blow.hold ? ALL_BUT_WORN : 1), damage.wear)
}

/** Whether it is known to have given way. It draws no cracks that are waiting. */
export const hasGivenWay = (damage: Damage): boolean => damage.wear >= 1 || (!damage.pending && damageOf(damage) === 1)

/** From 0 to 1, at which it has given way. */
export function damageOf({ shards, wear, outline }: Damage): number {
  let lost = 0
  for (const { area, fall } of shards.records) if (fall) lost += area
  return Math.min(Math.max(wear, lost / outline.area / (outline.hollow ? HOLLOW_LOSS : FLAT_LOSS)), 1)
}

/** The latest impact and those close to it, as points, if the glass between them is too weak to stay. */
export function weakenedBy(impact: Impact, impacts: readonly Impact[]): number[] | null {
  const isHole = (other: Impact) => other.crater > 0 && !isFeeble(other)
  const isNear = ({ x, y }: Impact) => length(x - impact.x, y - impact.y) < WEAKENED
  const near = isHole(impact) ? impacts.filter((other) => isNear(other) && isHole(other)) : []
  return near.length >= 3 ? near.flatMap(({ x, y }) => [x, y]) : null
}
