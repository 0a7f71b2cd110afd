// A hit on a pane, which unlike a screen may be hollow, and burst.
import type { Damage } from '../Damage.js'
import { cutClumps } from '../dice/clumps.js'
import { BURSTING_ENERGY, Smash } from '../hollow/Smash.js'
import type { ImpactKind } from '../Impact.js'
import { mix } from '../random.js'
import type { GlassSettings } from '../settings.js'
import { type Aftermath, type Aim, crack, growCracks, land, type Landing } from '../strike.js'
import { Support } from '../Support.js'

export interface PaneLanding extends Landing {
  /** Null unless it bursts hollow glass. */
  smash: Smash | null
}

/** Records a hit, and draws no cracks. */
export function landOnPane(damage: Damage, settings: GlassSettings, aim: Aim, kind?: ImpactKind): PaneLanding {
  const { hollow, area } = damage.outline
  const landing = land(damage, settings, aim, kind)
  const { impact, blow, recipe, seed, isRecorded } = landing
  const smash = hollow && !blow.hold && isRecorded ? Smash.of(hollow, area, impact, blow.kind, recipe, seed) : null
  blow.hold ||= hollow !== null && recipe.energy < BURSTING_ENERGY
  return { ...landing, smash }
}

/** Has a hit bring the glass down, however little it would do by itself. */
export function giveWay({ outline: { hollow } }: Damage, landing: PaneLanding): void {
  const { impact, recipe, seed, blow } = landing
  blow.hold = false
  landing.smash ??= hollow && Smash.of(hollow, 0, impact, blow.kind, { ...recipe, glass: 'annealed', energy: 1 }, seed)
}

/** Draws its cracks. Returns the faces that fall. */
export function drawOnPane(damage: Damage, settings: GlassSettings, landing: PaneLanding, after?: Aftermath): number[] {
  return landing.smash ? burst(damage, landing, landing.smash, after) : crack(damage, settings, landing, after)
}

function burst(damage: Damage, { impact, recipe, seed }: Landing, smash: Smash, after?: Aftermath): number[] {
  const { outline, plies, shards } = damage
  const [ply] = plies
  smash.girdle(ply)
  if (recipe.pattern === 'voronoi') growCracks(damage, impact, recipe, mix(seed, 1))
  if (damage.dice) cutClumps(damage, impact, mix(seed, 5))
  else smash.crack(ply, recipe, outline.area)
  shards.update(impact.index)
  const support = new Support(damage, impact, mix(seed, 2))
  support.dropAllBut((x, y) => smash.holds(x, y))
  after?.drop(support)
  return support.fallen
}
