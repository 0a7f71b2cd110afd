import { clamp, length } from '../arithmetic.js'
import type { Outline } from '../Outline.js'
import type { Blow, CrackStyle, GlassKind, GlassSettings, HitKind } from '../settings.js'

/** What one hit does, in numbers. Lengths are in metres. */
export interface Recipe extends Omit<CrackStyle, 'branching' | 'ringDensity'> {
  readonly glass: GlassKind
  /** 1 for a typical blow of its kind, square on to 4 mm glass. */
  readonly energy: number
  readonly radials: number
  /** The share of radials that run on to the frame. */
  readonly runners: number
  /** The radius of the zone with rings, and the usual length of the radials that die out. */
  readonly web: number
  /** The chance of a ring piece between two radials near the impact, and the ratio of one ring's radius to the last. */
  readonly rings: number
  readonly ringGrowth: number
  /** Forks per metre of crack. */
  readonly forks: number
  /** The radius that is punched out. */
  readonly hole: number
  readonly crater: number
  /** Further places where cracks start, as under an area load. */
  readonly origins: number
  /** Whether the hit releases the temper of the whole pane. */
  readonly dices: boolean
}

type Mark = readonly [
  radials: number,
  runners: number,
  web: number,
  rings: number,
  forks: number,
  hole: number,
  crater: number,
]

/** The marks of typical hits on a 1 m² pane of 4 mm glass. Fitted by eye to photographs. */
const MARKS: Record<GlassKind, Record<HitKind, Mark>> = {
  annealed: {
    bullet: [13, 0.14, 0.075, 0.5, 0.9, 0.006, 0.024],
    stone: [15, 0.75, 0.24, 0.5, 1.5, 0.05, 0.012],
    blunt: [13, 1, 0.45, 0.5, 1.7, 0.16, 0.006],
    blast: [14, 1, 0.7, 0.6, 2.4, 0.36, 0],
  },
  laminated: {
    bullet: [21, 0.1, 0.07, 0.75, 0.3, 0.004, 0.03],
    stone: [25, 0.2, 0.2, 0.62, 0.35, 0, 0.019],
    blunt: [30, 0.33, 0.3, 0.62, 0.6, 0, 0.026],
    blast: [16, 0.7, 0.55, 0.7, 1.3, 0, 0],
  },
  // The radials are those of a chip; the hole applies once the pane is diced.
  tempered: {
    bullet: [6, 0, 0.012, 0, 0, 0.01, 0.024],
    stone: [5, 0, 0.01, 0, 0, 0.035, 0.011],
    blunt: [3, 0, 0.008, 0, 0, 0.15, 0.006],
    blast: [0, 0, 0.008, 0, 0, 0.42, 0],
  },
}

/** The energy at which each kind of hit gets through the compressed skin of tempered glass. */
const DICING_ENERGY: Record<HitKind, number> = { bullet: 0.25, stone: 0.5, blunt: 0.7, blast: 0.4 }

/** Beyond this, a harder blow changes nothing that can be seen. */
const MOST_ENERGY = 30

/** @param slant The sine of the angle between the shot and the pane's normal. */
export function recipeFor(
  pane: GlassSettings,
  { bounds, area }: Outline,
  { kind, strength }: Blow,
  style: CrackStyle,
  slant: number,
): Recipe {
  const [radials, runners, web, rings, forks, hole, crater] = MARKS[pane.glass][kind]
  const squareness = Math.max(Math.sqrt(Math.max(1 - slant * slant, 0)), 0.1)
  const energy = Math.min(strength * Math.sqrt((squareness * 0.004) / pane.thickness), MOST_ENERGY)
  const vigour = Math.sqrt(energy)
  // A bullet is through before the pane can bend. Slower blows load all of it, so their marks follow its size.
  const side = Math.sqrt(area)
  const spread = kind === 'bullet' ? Math.min(1, side * 4) : Math.min(Math.sqrt(side), side * 2)
  const diagonal = length(bounds.maxX - bounds.minX, bounds.maxY - bounds.minY)
  const reach = Math.min(style.reach, diagonal * 1.2)
  const dices = pane.glass === 'tempered' && energy >= DICING_ENERGY[kind]
  const punch = kind === 'bullet' ? Math.sqrt(vigour) * Number(energy > 0.25) : Math.max(vigour - 0.6, 0) / 0.4
  // Spreading `style` here would cost as much as a small hit's cracks.
  const { pattern, pointCount, radialCount, wander, taper } = style
  return {
    pattern,
    pointCount,
    radialCount,
    wander,
    taper,
    reach,
    glass: pane.glass,
    energy,
    // The count goes as the root of the speed: Vandenberghe, Vermorel and Villermaux, PRL 110, 174302.
    radials: style.radialCount || radials * vigour,
    runners: runners * clamp(energy * 1.2, 0, 1.5),
    web: Math.min(web * vigour * spread, reach * 0.5),
    rings: rings * Math.min(style.ringDensity, 1.5),
    ringGrowth: 1 + (pane.glass === 'laminated' ? 0.24 : 0.5) / clamp(style.ringDensity, 0.7, 4),
    forks: (forks * style.branching * Math.sqrt(vigour)) / spread,
    hole: pane.glass === 'tempered' && !dices ? 0 : Math.min(hole * punch * spread, reach * 0.4),
    crater: Math.min(
      crater * Math.sqrt(vigour * Math.sqrt(pane.thickness / 0.004)) * Math.min(vigour * 2, 1),
      side / 12,
      reach,
    ),
    origins: kind === 'blast' && pane.glass !== 'tempered' ? Math.round(Math.min(3 * vigour, 8)) : 0,
    dices,
  }
}
