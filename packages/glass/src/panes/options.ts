import type { Vector3Like } from 'three'
import {
  checkNames,
  givenIn,
  glassOptions,
  HIT_POINTS,
  type HitOptions,
  type MosaicLayout,
  type OptionTable,
  readSides,
  resolveOptions,
} from '#fracture'
import { debrisOptions, type DebrisSettings } from '../debris/options.js'
import { AUTO_UPDATE, type CrackNetworkOptions, networkOptions } from '../network/options.js'

export interface WearSettings {
  /**
   * It lets nothing through until it has had so many typical bullets, or their worth, and then gives way. With null, its
   * kind, size and thickness decide what it takes.
   */
  hitPoints: number | null
  /** From 0 to 1: how broken it starts, each pane in its own way. */
  damage: number
}

export const wearOptions: OptionTable<WearSettings> = {
  hitPoints: HIT_POINTS,
  damage: { default: 0, range: [0, 1], limits: [0, 1] },
}

/** How a pane breaks. Its shape comes from its mesh. */
export interface PaneOptions
  extends
    Omit<CrackNetworkOptions, 'width' | 'height' | 'outline' | 'holes' | 'mosaic' | 'hollow'>,
    Partial<DebrisSettings>,
    Partial<WearSettings> {}

/** The same, with the lead of stained glass. */
export interface CutOptions extends PaneOptions {
  mosaic?: Partial<MosaicLayout> | null
}

export interface PaneHitOptions extends Omit<HitOptions, 'direction'> {
  /** The way the shot travels, in world space. */
  direction?: Vector3Like
  /** Any JSON of up to 256 characters, such as who fired. The world's `hit` event has it, on every machine. */
  userData?: unknown
}

/** The options of `shatter`, `knockOut` and `cut`. */
export type CommandOptions = Pick<PaneHitOptions, 'direction' | 'userData'>

const LONGEST_USER_DATA = 256

let table: OptionTable<Omit<PaneOptions, 'framed'>> | undefined

/** All of `PaneOptions` but `framed`, which is a list. */
export const paneOptions = (): NonNullable<typeof table> =>
  (table ??= { ...glassOptions, ...networkOptions, ...debrisOptions, ...wearOptions, autoUpdate: AUTO_UPDATE })

/** The options that were given, checked. */
export function checkedPaneOptions(options: PaneOptions): PaneOptions {
  checkNames(options, paneOptions(), ['framed'])
  resolveOptions(paneOptions(), options)
  if (options.framed) readSides(options.framed)
  return givenIn(options)
}

export function checkUserData(userData: unknown): void {
  if (userData === undefined) return
  let text: string | undefined
  try {
    text = JSON.stringify(userData)
  } catch (cause) {
    throw new RangeError(`three-shatter: userData must be JSON: ${(cause as Error).message}`, { cause })
  }
  if (text === undefined) throw new RangeError(`three-shatter: userData must be JSON, but is a ${typeof userData}`)
  if (text.length > LONGEST_USER_DATA)
    throw new RangeError(
      `three-shatter: userData must be at most ${LONGEST_USER_DATA} characters, but is ${text.length}`,
    )
}
