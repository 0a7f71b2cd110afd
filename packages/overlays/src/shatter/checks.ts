// What a screen refuses before anything has changed.
import {
  blowOptions,
  checkNames,
  crackStyleOptions,
  givenIn,
  type HitOptions,
  optionError,
  resolveOptions,
} from '#fracture'
import type { CrackNetwork } from '#glass'
import { type ShatterBreakage, shatterLookOptions } from './options.js'

/** The options of a hit on the screen. */
export interface ScreenHitOptions extends Omit<HitOptions, 'reach'> {
  /** How far its cracks run, in CSS pixels. */
  radius?: number
}

/** The options that were given, checked. */
export function checkedHit(options: ScreenHitOptions): ScreenHitOptions {
  const { reach, ...style } = crackStyleOptions
  const table = { ...style, ...blowOptions, radius: shatterLookOptions.radius }
  checkNames(options, table, ['direction'])
  resolveOptions(table, options)
  return givenIn(options)
}

/** Another `glass` or `seed` would mend the network, which must not happen to a save unasked. */
export function checkKeepsSave(network: CrackNetwork, breakage: ShatterBreakage): void {
  const { settings } = network.fracture
  for (const name of network.hasLoadedDamage ? (['glass', 'seed'] as const) : []) {
    if (breakage[name] !== settings[name])
      throw optionError(name, `that of the network's save (${settings[name]})`, breakage[name])
  }
}
