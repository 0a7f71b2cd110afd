import type { ColorRepresentation } from 'three'
import {
  type Blow,
  blowOptions,
  type CrackStyle,
  crackStyleOptions,
  type GlassSettings,
  glassOptions,
  type OptionTable,
} from '#fracture'

export interface ShatterLook {
  /** How far each shard shifts the view, in CSS pixels; more near cracks. */
  refraction: number
  /** Blur near cracks, along each shard's shift, in CSS pixels. */
  blur: number
  /** How much `tintColor` colours cracked glass. */
  tint: number
  /** The brightness of crack edges, and of a flash at the impact. */
  glow: number
  /** Scales the width of cracks. */
  crackWidth: number
  /** How opaque the lines of the cracks are. */
  crackOpacity: number
  /** How far cracks run from a hit, in CSS pixels. It applies from the next hit. */
  radius: number
  /** Scales the whole effect. */
  intensity: number
  /** Colour fringes near cracks. */
  dispersion: number
  /** Gives all the glass, even unbroken, some tint, waviness and softness. */
  baseGlass: number
  /** Seconds after which each hit clears by itself. */
  duration: number
  /** Draws the cracks back from their tips towards the impact; at 1 they are gone. */
  heal: number
  /**
   * Draws less: `mobile` narrows the distortion beside cracks and drops the second layer of cracks, and `low` drops
   * that distortion too.
   */
  quality: 'desktop' | 'mobile' | 'low'
  /** Whether it is drawn. Its timers run on either way. */
  visible: boolean
}

export const shatterLookOptions: OptionTable<ShatterLook> = {
  refraction: { default: 7, range: [0, 20], unit: 'px' },
  blur: { default: 1.2, range: [0, 5], unit: 'px' },
  tint: { default: 0.06, range: [0, 1], limits: [0, 1] },
  glow: { default: 0.8, range: [0, 2] },
  crackWidth: { default: 1, range: [0.1, 5] },
  crackOpacity: { default: 1, range: [0, 1], limits: [0, 1] },
  radius: { default: 700, range: [100, 2000], limits: [0, Infinity], unit: 'px' },
  intensity: { default: 1, range: [0, 1], limits: [0, 1] },
  dispersion: { default: 0.15, range: [0, 1], limits: [0, 1] },
  baseGlass: { default: 0, range: [0, 1], limits: [0, 1] },
  duration: { default: Infinity, range: [0.1, 10], limits: [1e-3, Infinity], unit: 's' },
  heal: { default: 0, range: [0, 1], limits: [0, 1] },
  quality: { default: 'desktop', choices: ['desktop', 'mobile', 'low'] },
  visible: { default: true },
}

/** How the next hit breaks the glass. Changing `glass` or `seed` mends it. */
export type ShatterBreakage = Omit<CrackStyle, 'reach'> &
  Pick<GlassSettings, 'glass' | 'seed'> &
  Pick<Blow, 'kind' | 'strength'>

export function shatterBreakageOptions(): OptionTable<ShatterBreakage> {
  const { reach, ...style } = crackStyleOptions
  const glass = { ...glassOptions.glass, default: 'laminated' } as OptionTable<GlassSettings>['glass']
  const kind = { ...blowOptions.kind, default: 'blunt' } as OptionTable<Blow>['kind']
  return { ...style, glass, seed: glassOptions.seed, kind, strength: blowOptions.strength }
}

export interface ShatterColors {
  /** The colour of cracked glass, by `tint`. */
  tintColor: ColorRepresentation
  /** The colour of the lines of the cracks. */
  crackColor: ColorRepresentation
}

export type ShatterPreset = Partial<ShatterLook & ShatterBreakage & ShatterColors>

/** The options that each `preset` stands for. */
export const shatterPresets = {
  classic: { pattern: 'voronoi', pointCount: 50, baseGlass: 1, duration: 1 },
  subtle: { pattern: 'voronoi', pointCount: 30, refraction: 1.5, blur: 0.5, tint: 0.02, glow: 0.4 },
  aggressive: { pattern: 'voronoi', pointCount: 80, refraction: 6, blur: 2.5, tint: 0.1, glow: 1.5, crackWidth: 2 },
  mobile: { pattern: 'voronoi', pointCount: 25, refraction: 2, blur: 0.8, radius: 500, quality: 'mobile' },
  realistic: {
    kind: 'stone',
    strength: 1.8,
    refraction: 0.8,
    blur: 0.4,
    tint: 0,
    glow: 0.6,
    crackOpacity: 0.55,
    radius: 1400,
  },
  phone: {
    glass: 'annealed',
    radialCount: 26,
    branching: 2.2,
    wander: 0.9,
    ringDensity: 0.7,
    refraction: 1,
    blur: 0.3,
    tint: 0,
    crackWidth: 0.7,
    crackColor: 0xdde6ea,
    crackOpacity: 0.7,
    radius: 2000,
  },
} as const satisfies Record<string, ShatterPreset>
