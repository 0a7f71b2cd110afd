// What each command does to a pane. Screens and bare fractures take only plain hits, and never wear out.
import type { Damage } from '../Damage.js'
import type { Fracture } from '../Fracture.js'
import { type HitResult, resultOf } from '../HitResult.js'
import type { ImpactKind } from '../Impact.js'
import type { Recipe } from '../patterns/recipe.js'
import { Random } from '../random.js'
import type { GlassSettings } from '../settings.js'
import { type Aim, aimOf, land } from '../strike.js'
import { clearing, collapse, inTurn, shardsAlong, shardsWithin } from './aftermaths.js'
import { checkCommand, type Command, hitOf, type Paths } from './Command.js'
import { drawOnPane, giveWay, landOnPane } from './landing.js'
import { cut, mount, release, stillFramed, unheldBy } from './parting.js'
import { laidOn } from './paths.js'
import { polygonRound } from './rims.js'
import { crossesGlass } from './sever.js'
import { weakenedBy, wearAfter } from './wear.js'
import { weather } from './weather.js'

const KINDS: Partial<Record<NonNullable<Command['type']>, ImpactKind>> = {
  ram: 'body',
  press: 'load',
  shatter: 'blunt',
  cut: 'cut',
  release: 'load',
}
/** A shard's place is rounded to this many parts of a metre, as loaded glass may differ in the last digit. */
const PARTS = 1e6
/** A load cracks glass as a blow of the first strength does, and by the time it gives way, of the second. */
const PRESSING = [0.4, 1] as const

/** Checks a command and records it. Its cracks are drawn when they are first read. Null if it finds no glass. */
export function carryOut(fracture: Fracture, command: Command): HitResult | null {
  const { damage, settings } = fracture
  checkCommand(command)
  const { type } = command
  if (type === 'weather') {
    mount(damage, command)
    weather(damage, settings, command)
    return null
  }
  const paths = laidOn(damage.outline, command.paths ?? [])
  if (type === 'cut' && !paths.some((path) => crossesGlass(damage.plies[0], path))) return null
  const unheld = type === 'release' ? unheldBy(damage, command) : null
  const aim = unheld?.length !== 0 && aimAtGlass(damage, settings, command, paths)
  if (!aim) return null
  if (!unheld) mount(damage, command)
  else if (!damage.outline.hollow) damage.outline.framed = stillFramed(damage.outline, command)
  if (type !== 'cut' && !unheld) return deal(damage, settings, command, aim, paths)
  const landing = land(damage, settings, withRecipe(aim, { crater: 0, web: 0, dices: false }), KINDS[type!])
  return resultOf(damage, landing.impact, 'unknown', () =>
    unheld ? release(damage, landing, unheld) : cut(damage, landing, paths),
  )
}

/** Lands a blow, with all that follows from the blows before it. */
function deal(damage: Damage, settings: GlassSettings, command: Command, aim: Aim, paths: Paths): HitResult {
  const { type = 'hit', hitPoints } = command
  const { outline, impacts } = damage
  const wear = type === 'shatter' ? 1 : wearAfter(damage, settings, aim, command)
  const isOrder = type === 'shatter' || type === 'knockOut'
  const withstands = wear < 1 && !isOrder && (hitPoints !== undefined || type === 'press')
  const isSpent = type === 'shatter' || (wear >= 1 && damage.wear < 1)
  const holes = withstands || aim.blow.hold ? [] : [...paths]
  const isForced = isSpent || holes.length > 0
  const recipe = {
    ...(withstands && { dices: false }),
    ...(isForced && { dices: settings.glass === 'tempered', hole: 0 }),
    ...(type === 'press' && { crater: 0 }),
  }
  aim.blow.hold ||= withstands
  const landing = landOnPane(damage, settings, withRecipe(aim, recipe), KINDS[type])
  const { impact, blow } = landing
  if (isForced) blow.hold = false
  if (isSpent) giveWay(damage, landing)
  // Dice hold together only while something presses on their edges.
  const crumbles = damage.isDiced && !blow.hold && (settings.collapse || outline.framed.length === 0)
  damage.wear = crumbles || landing.smash ? 1 : wear
  const isBrittle = settings.glass !== 'laminated' && !damage.mosaic && !blow.hold && !landing.smash
  const weakened = isBrittle && !isForced && weakenedBy(impact, impacts)
  if (weakened) holes.push(weakened)
  const aftermaths = holes.map((points) => clearing(damage, landing, points))
  if (isSpent || (crumbles && !settings.collapse)) aftermaths.push(collapse(damage, landing, type !== 'shatter'))
  const after = aftermaths.length > 0 ? inTurn(aftermaths) : undefined
  const outlook = landing.smash ? 'smashes' : blow.hold ? 'holds' : 'unknown'
  return resultOf(damage, impact, outlook, () => drawOnPane(damage, settings, landing, after))
}

const withRecipe = (aim: Aim, changes: Partial<Recipe>): Aim => ({ ...aim, recipe: { ...aim.recipe, ...changes } })

/** A plain hit needs glass where it lands. The rest start from the largest shard that they reach, if there is none there. */
function aimAtGlass(damage: Damage, settings: GlassSettings, command: Command, paths: Paths): Aim | null {
  const { type = 'hit' } = command
  const hit = hitOf(command)
  if (type === 'press') hit.strength = PRESSING[0] + (PRESSING[1] - PRESSING[0]) * damage.wear
  const aim = aimOf(damage, settings, hit)
  if (aim ?? type === 'hit') return aim
  const { shards } = damage
  const { records } = shards
  const reached =
    paths.length > 0 && type !== 'cut' ? paths.flatMap((points) => shardsUnder(damage, points)) : [...records.keys()]
  const sizeOf = (id: number) => Math.round(PARTS * Math.sqrt(records[id].area))
  const [largest] = reached.filter((id) => !records[id].fall).sort((a, b) => sizeOf(b) - sizeOf(a) || a - b) as (
    number | undefined
  )[]
  if (largest === undefined) return null
  const [x, y] = shards.pointIn(largest).map((metres) => Math.round(metres * PARTS) / PARTS)
  return aimOf(damage, settings, { ...hit, x, y })
}

function shardsUnder(damage: Damage, points: readonly number[]): number[] {
  const polygon = polygonRound(points, 1 / PARTS, new Random(0))
  return [...shardsAlong(damage, [...polygon, polygon[0], polygon[1]]), ...shardsWithin(damage, polygon)]
}
