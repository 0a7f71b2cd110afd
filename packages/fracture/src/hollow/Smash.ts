import { TURN } from '../arithmetic.js'
import type { Impact } from '../Impact.js'
import { breakUp } from '../patterns/breakUp.js'
import { inscribe } from '../patterns/inscribe.js'
import type { Recipe } from '../patterns/recipe.js'
import { growWeb } from '../patterns/web.js'
import type { Ply } from '../Ply.js'
import { Random } from '../random.js'
import type { HitKind } from '../settings.js'
import { type HollowLayout, laidFlat, rolledUp } from './layout.js'

/** With less energy, a hit leaves a star that holds. */
export const BURSTING_ENERGY = 0.5
/** A typical hit bursts hollow glass up to this many metres across, laid flat. In anything larger it makes a hole. */
const LARGEST_BURST: Record<HitKind, number> = { bullet: 0.9, stone: 1.1, blunt: 1.8, blast: Infinity }
/** A girdle has this many teeth and gaps, of which the tallest is this share of the way to the hit, or of the radius. */
const TEETH = 12
const TALLEST_TOOTH = 0.6
const TOOTH_PER_RADIUS = 1.1
/** The teeth of an end that falls are this much shorter than those of a stump, which rises this share of the way to the hit. */
const LOOSE_TEETH = 0.45
const STUMP_RISE = 0.2
/** A hit within this many radii of a stout end breaks that too. */
const LEAST_ROOM = 0.35
/** For a typical hit: its radials, its web in radii, and the shards of the largest size that would cover the glass. */
const RADIALS = 13
const WEB = 1.1
const LARGE_SHARDS = 16
const GAPE = 0.7
/** A girdle aims this share of a tooth past the seam, so that it surely lands on it. */
const OVERRUN = 0.1

/** A jagged crack right round hollow glass: its `along` at even steps of `around`, and the end that it saves. */
interface Girdle {
  readonly side: 'bottom' | 'top'
  readonly alongs: readonly number[]
}

/** One hit that bursts hollow glass. */
export class Smash {
  readonly #girdles: Girdle[]
  readonly #random: Random
  readonly #radius: number

  private constructor(
    private readonly layout: HollowLayout,
    private readonly impact: Impact,
    seed: number,
  ) {
    this.#random = new Random(seed)
    this.#radius = (layout.right - layout.left) / TURN
    this.#girdles = (['bottom', 'top'] as const).flatMap((side) => this.#girdleOf(side) ?? [])
  }

  /** Null if the hit does not burst it. */
  static of(
    layout: HollowLayout,
    area: number,
    impact: Impact,
    kind: HitKind,
    { energy, glass }: Recipe,
    seed: number,
  ): Smash | null {
    const isSmall = Math.sqrt(area) < LARGEST_BURST[kind] * Math.sqrt(energy)
    if (glass === 'laminated' || energy < BURSTING_ENERGY || !isSmall) return null
    const smash = new Smash(layout, impact, seed)
    // What is left in a collar only chips.
    return layout.isFixed && !smash.#girdles.some(({ side }) => side === layout.held) ? null : smash
  }

  /** Cuts the girdles, on which every later crack stops. */
  girdle(ply: Ply): void {
    const { layout } = this
    const step = (layout.right - layout.left) / TEETH
    for (const { alongs } of this.#girdles) {
      // From the middle to just beyond the seam, each way.
      for (const way of [-1, 1]) {
        const path: number[] = []
        for (let i = TEETH; i >= 0 && i <= 2 * TEETH; i += way) {
          const [before, after] = [i >> 1, (i + 1) >> 1].map((tooth) => alongs[tooth % TEETH])
          const beyond = i % (2 * TEETH) === 0 ? way * OVERRUN : 0
          path.push(...laidFlat(layout, layout.left + step * (i / 2 + beyond), (before + after) / 2))
        }
        inscribe(ply, 'branch', this.impact, path, GAPE, GAPE)
      }
    }
  }

  /** Breaks all that lies between the girdles: finely near the hit, and coarsely far from it. */
  crack(ply: Ply, recipe: Recipe, area: number): void {
    const vigour = Math.sqrt(recipe.energy)
    const web = WEB * this.#radius * Math.sqrt(vigour)
    const own = {
      radials: recipe.radialCount || RADIALS * vigour,
      runners: 1,
      web,
      hole: 0,
      forks: 0.35 / web,
      origins: 0,
    }
    growWeb([ply], this.impact, { ...recipe, ...own, crater: Math.min(recipe.crater, web / 3) }, this.#random.seed())
    const isSaved = (x: number, y: number) => this.#endAt(x, y) !== null
    breakUp(ply, this.impact, area / (LARGE_SHARDS * vigour), this.#random.seed(), isSaved)
  }

  /** Whether the glass at a point stays. */
  holds(x: number, y: number): boolean {
    return this.#endAt(x, y) === this.layout.held
  }

  #endAt(x: number, y: number): Girdle['side'] | null {
    const { left, right } = this.layout
    const [around, along] = rolledUp(this.layout, x, y)
    const place = TEETH * ((around - left) / (right - left) + 1)
    const tooth = Math.floor(place)
    const isBeyond = ({ side, alongs }: Girdle) => {
      const level = alongs[tooth % TEETH] + (alongs[(tooth + 1) % TEETH] - alongs[tooth % TEETH]) * (place - tooth)
      return side === 'bottom' ? along < level : along > level
    }
    return this.#girdles.find(isBeyond)?.side ?? null
  }

  #girdleOf(side: Girdle['side']): Girdle | null {
    const { foot, neck, bottom, top, held, isFixed } = this.layout
    const [stout, end, inward] = side === 'bottom' ? [foot, bottom, 1] : [neck, top, -1]
    const room = inward * (rolledUp(this.layout, this.impact.x, this.impact.y)[1] - stout)
    if (stout === end || room < LEAST_ROOM * this.#radius) return null
    const isStump = side === held && !isFixed
    const rise = isStump ? STUMP_RISE * room : 0
    const tallest = Math.min(TALLEST_TOOTH * room, TOOTH_PER_RADIUS * this.#radius) * (isStump ? 1 : LOOSE_TEETH)
    const heightOf = (tooth: number) => (tooth % 2 ? this.#random.between(0.1, 1) : 0.45 * this.#random.between(0, 1))
    return {
      side,
      alongs: Array.from({ length: TEETH }, (_, tooth) => stout + inward * (rise + tallest * heightOf(tooth))),
    }
  }
}
