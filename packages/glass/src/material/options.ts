import { glassOptions, type GlassSettings, type OptionTable } from '#fracture'
import { networkOptions, type NetworkSettings } from '../network/options.js'
import { debrisOptions, type DebrisSettings } from '../debris/options.js'
import { wearOptions, type WearSettings } from '../panes/options.js'
import { type PaneBevel, paneBevelOptions } from './Bevel.js'

export interface CrackLook {
  /** Widens cracks by a share of a pixel, so that damage reads at a distance. 0 is true to life. */
  exaggeration: number
  /** Scales how far the faces of cracks lean and twist, and so how much they glint. */
  twist: number
  /** Scales the white that rough and crushed glass scatters. */
  scatter: number
  /** The most that a shard tilts in its frame, in degrees. It breaks up the reflection. */
  shardTilt: number
  /** Dust, specks and water spots, from 0 for clean to 1 for filthy. A model's own glass starts at 0. */
  dirt: number
  /** How milky the glass is: 0 is clear, and at 1 its colour hides what is behind it. */
  body: number
  /** Scales the glitter and powder that fly from a hit. */
  spray: number
  /**
   * Makes frost, bevels and cracks bend the real scene behind them. It costs one copy of the frame, which all panes
   * share.
   */
  backdrop: boolean
  /**
   * Draws less: `mobile` drops the crazing beside cracks and the specks in dirt. `low` also drops the grain of cracks, half
   * of a crater's flakes, and all of the dirt but its film.
   */
  quality: 'desktop' | 'mobile' | 'low'
}

export const crackLookOptions: OptionTable<CrackLook> = {
  exaggeration: { default: 1, range: [0, 3] },
  twist: { default: 1, range: [0, 2] },
  scatter: { default: 1, range: [0, 3] },
  shardTilt: { default: 2, range: [0, 5], unit: '°' },
  dirt: { default: 0.2, range: [0, 1], limits: [0, 1] },
  body: { default: 0, range: [0, 1], limits: [0, 1] },
  spray: { default: 1, range: [0, 3], limits: [0, 10] },
  backdrop: { default: false },
  quality: { default: 'desktop', choices: ['desktop', 'mobile', 'low'] },
}

/** `thickness` is three's own property, so it is not declared again. */
export type Breakage = Omit<GlassSettings, 'thickness'> &
  NetworkSettings &
  DebrisSettings &
  Pick<WearSettings, 'hitPoints'>

let breakage: OptionTable<Breakage> | undefined

export function breakageOptions(): OptionTable<Breakage> {
  if (breakage) return breakage
  const { thickness, ...rest } = glassOptions
  return (breakage = { ...rest, ...networkOptions, ...debrisOptions, hitPoints: wearOptions.hitPoints })
}

export const liveOptions = (): OptionTable<Live> => ({ ...breakageOptions(), ...crackLookOptions, ...paneBevelOptions })
export type Live = Breakage & CrackLook & Omit<PaneBevel, 'edgeColor'>
