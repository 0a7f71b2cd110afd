import { cos, length, sin } from './arithmetic.js'
import type { Damage } from './Damage.js'
import { clumpSizeOf, cutClumps, cutRim } from './dice/clumps.js'
import { dieWidthOf } from './dice/Dice.js'
import { type HitResult, resultOf } from './HitResult.js'
import type { Impact, ImpactKind } from './Impact.js'
import { limits } from './limits.js'
import { checkFinite, checkNames, checkObject, optionError, resolveOptions } from './options.js'
import { breakUp } from './patterns/breakUp.js'
import { cutHole, cutTear, tearingRadius } from './patterns/hole.js'
import { type Recipe, recipeFor } from './patterns/recipe.js'
import { growVoronoi } from './patterns/voronoi.js'
import { growWeb } from './patterns/web.js'
import type { Ply } from './Ply.js'
import { hashText, mix } from './random.js'
import { blowOptions, crackStyleOptions, type GlassSettings, type Hit } from './settings.js'
import { Support } from './Support.js'

/** A pane is full once it has room for fewer segments than a hit may want. */
const ROOM_FOR_A_HIT = 2000

type Blow = ReturnType<typeof checkedHit>['blow']

/** A hit that is about to land. */
export interface Aim {
  readonly place: Pick<Impact, 'x' | 'y' | 'slantX' | 'slantY'>
  readonly blow: Blow
  readonly recipe: Recipe
}

/** A hit that has landed. */
export interface Landing {
  readonly impact: Impact
  readonly blow: Blow
  readonly recipe: Recipe
  readonly seed: number
  /** It is not, past the limit on impacts. */
  readonly isRecorded: boolean
}

/** More that a hit does: before its cracks part shards, and before those that nothing holds are dropped. */
export interface Aftermath {
  cut(): void
  drop(support: Support): void
}

/** A hit's blow, style and slant. Throws, with the cause, if it is no hit. */
export function checkedHit(hit: Hit, settings?: GlassSettings) {
  checkObject('hit', 'an object with x and y', hit)
  // A point from `Pane.toPane` has a z too.
  checkNames(hit, ['x', 'y', 'z', 'direction'], blowOptions, crackStyleOptions)
  checkFinite('x', hit.x)
  checkFinite('y', hit.y)
  const blow = resolveOptions(blowOptions, hit)
  const style = resolveOptions(crackStyleOptions, hit, settings)
  const [slantX, slantY] = slantOf(hit.direction)
  return { blow, style, slantX, slantY }
}

/** Checks a hit and records it. Its cracks are drawn when they are first read. Null if there is no glass there. */
export function strike(damage: Damage, settings: GlassSettings, hit: Hit): HitResult | null {
  const aim = aimOf(damage, settings, hit)
  if (!aim) return null
  const landing = land(damage, settings, aim)
  return resultOf(damage, landing.impact, aim.blow.hold ? 'holds' : 'unknown', () => crack(damage, settings, landing))
}

/** Checks a hit, and changes nothing. Null if there is no glass there. */
export function aimOf({ outline, plies }: Damage, settings: GlassSettings, hit: Hit): Aim | null {
  const { blow, style, slantX, slantY } = checkedHit(hit, settings)
  const at = footingNear(plies[0], hit.x, hit.y)
  const recipe = recipeFor(settings, outline, blow, style, length(slantX, slantY))
  return at && { place: { ...at, slantX, slantY }, blow, recipe }
}

/** Records a hit, and draws no cracks. */
export function land(
  damage: Damage,
  settings: GlassSettings,
  { place, blow, recipe }: Aim,
  kind: ImpactKind = blow.kind,
): Landing {
  const { impacts } = damage
  const isRecorded = impacts.length < limits.impacts
  const impact: Impact = {
    index: isRecorded ? impacts.length : impacts.length - 1,
    ...place,
    kind,
    strength: blow.strength,
    crater: recipe.crater,
    bruise: Math.max(recipe.web * (settings.glass === 'laminated' ? 0.5 : 0.3), recipe.crater * 1.5),
  }
  // The place is part of the seed, so that a row of windows with one seed still breaks differently.
  const seed = mix(hashText([settings.seed, place.x, place.y].join()), damage.hitCount++)
  const landing = { impact, blow, recipe, seed, isRecorded }
  if (isRecorded) {
    impacts.push(impact)
    if (recipe.dices && !damage.isDiced && !isVoronoi(damage, recipe)) dice(damage, settings, landing)
  }
  return landing
}

/** Draws a hit's cracks. Returns the faces that fall. */
export function crack(damage: Damage, settings: GlassSettings, landing: Landing, after?: Aftermath): number[] {
  const { plies, impacts, shards } = damage
  const { impact, blow, recipe, seed, isRecorded } = landing
  // However weak the hit, loose dice drop out of its pit.
  const hole = damage.isDiced || recipe.dices ? Math.max(recipe.hole, 0.4 * recipe.crater) : recipe.hole
  const isFull = !isRecorded || plies[0].graph.edgeCount > limits.segments - ROOM_FOR_A_HIT
  if (isRecorded) growCracks(damage, impact, blow.hold ? { ...recipe, hole: 0 } : recipe, mix(seed, 1))
  const tear = settings.glass === 'laminated' && !blow.hold ? tearingRadius(impacts, impact, recipe) : 0
  let rim: number[] | null = null
  if (tear > hole) rim = (isFull ? cutHole : cutTear)(plies[0], impact, tear, mix(seed, 4))
  else if (!blow.hold && hole > 0 && damage.dice) rim = cutRim(damage, impact, hole, mix(seed, 4))
  else if (!blow.hold && hole > 0 && isFull) rim = cutHole(plies[0], impact, hole, mix(seed, 4))
  if (isRecorded) {
    if (damage.dice && (blow.breakUp > 0 || (settings.collapse && !blow.hold))) cutClumps(damage, impact, mix(seed, 5))
    if (blow.breakUp > 0) breakUp(plies[0], impact, blow.breakUp, mix(seed, 3))
  }
  after?.cut()
  if (isRecorded || rim || after) shards.update(impact.index)
  if (blow.hold) return []

  const support = new Support(damage, impact, mix(seed, 2))
  if (rim) support.dropWithin(rim, 2 * Math.max(hole, tear) + (damage.dice?.width ?? 0))
  else if (damage.mosaic && blow.kind !== 'bullet' && recipe.hole > 0)
    support.knockOut(Math.max(recipe.hole, damage.mosaic.cell * 0.6), blow.kind === 'blast')
  else support.punch(hole, damage.isDiced && !damage.dice ? Infinity : 2)
  after?.drop(support)
  if (damage.isDiced && settings.collapse) support.collapse(clumpSizeOf(damage))
  if (settings.glass === 'annealed') support.shake(recipe.web * 1.8)
  support.dropIslands()
  return support.fallen
}

const isVoronoi = ({ mosaic }: Damage, { pattern }: Recipe) => pattern === 'voronoi' && !mosaic

function dice(damage: Damage, { thickness }: GlassSettings, { impact, seed }: Landing): void {
  damage.dice = { impact: impact.index, width: dieWidthOf(damage.outline.bounds, thickness), seed: mix(seed, 1) >>> 8 }
  damage.isDiced = true
}

export function growCracks(damage: Damage, impact: Impact, recipe: Recipe, seed: number): void {
  const { plies, outline, isDiced } = damage
  if (isDiced) return
  if (isVoronoi(damage, recipe)) growVoronoi(plies[0], impact, recipe, outline.bounds, seed)
  else growWeb(plies, impact, recipe, seed)
}

function slantOf(direction: Hit['direction']): [number, number] {
  if (!direction) return [0, 0]
  const { x, y, z } = direction
  checkFinite('direction.x', x)
  checkFinite('direction.y', y)
  checkFinite('direction.z', z)
  const size = length(length(x, y), z)
  if (size === 0 || size === Infinity) throw optionError('the length of direction', 'finite and above zero', size)
  // Adding zero turns -0, which JSON cannot hold, into 0.
  return [x / size + 0, y / size + 0]
}

/** The point itself if there is glass all round it; or, for a hit on an edge or in a corner, a point just inside. */
function footingNear(ply: Ply, x: number, y: number): { x: number; y: number } | null {
  // Far enough in that the impact cannot anchor to the outline, and bend it.
  const step = Math.max(4 * ply.lattice.grain, 16) / ply.lattice.scale
  const isFirm = (x: number, y: number) =>
    [0, 1, 2, 3].every((i) => ply.hasGlassAt(x + (i & 1 ? step : -step) / 4, y + (i & 2 ? step : -step) / 4))
  if (isFirm(x, y)) return { x: x + 0, y: y + 0 }
  for (let i = 0; i < 16; i++) {
    const near = { x: x + step * cos((i * Math.PI) / 8), y: y + step * sin((i * Math.PI) / 8) }
    if (isFirm(near.x, near.y)) return near
  }
  return ply.hasGlassAt(x, y) ? { x: x + 0, y: y + 0 } : null
}
