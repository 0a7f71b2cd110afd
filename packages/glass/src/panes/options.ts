import type { Vector3Like } from 'three'
import {
  checkNames,
  givenIn,
  glassOptions,
  type HitOptions,
  type MosaicLayout,
  type OptionTable,
  readSides,
  resolveOptions,
} from '#fracture'
import { debrisOptions, type DebrisSettings } from '../debris/options.js'
import { AUTO_UPDATE, type CrackNetworkOptions, networkOptions } from '../network/CrackNetwork.js'

/** How a pane breaks. Its shape comes from its mesh. */
export interface PaneOptions
  extends
    Omit<CrackNetworkOptions, 'width' | 'height' | 'outline' | 'holes' | 'mosaic' | 'hollow'>,
    Partial<DebrisSettings> {}

/** What a pane takes from its mesh and its material. */
export interface PaneDefaults extends PaneOptions {
  mosaic?: MosaicLayout | null
}

export interface PaneHitOptions extends Omit<HitOptions, 'direction'> {
  /** The way the shot travels, in world space. */
  direction?: Vector3Like
}

/** All of `PaneOptions` but `framed`, which only an outline can check. */
export const paneOptions = (): OptionTable<Omit<PaneOptions, 'framed'>> => ({
  ...glassOptions,
  ...networkOptions,
  ...debrisOptions,
  autoUpdate: AUTO_UPDATE,
})

/** The options that were given, checked. */
export function checkedPaneOptions(options: PaneOptions): PaneOptions {
  const table = paneOptions()
  checkNames(options, table, ['framed'])
  resolveOptions(table, options)
  if (options.framed) readSides(options.framed)
  return givenIn(options)
}
