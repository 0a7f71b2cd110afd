export { blast, type BreakableOptions, makeBreakable, type PaneHit, shoot } from './breaking.js'
export {
  CrackNetwork,
  type CrackNetworkEvents,
  type CrackNetworkOptions,
  networkOptions,
  type NetworkSettings,
} from './CrackNetwork.js'
export type { LoosePiece } from './debris/LoosePiece.js'
export { GlassPane, type GlassPaneOptions } from './GlassPane.js'
export { GlassMaterial, type GlassMaterialOptions } from './material/GlassMaterial.js'
export { type CrackLook, crackLookOptions } from './material/options.js'
export {
  debrisOptions,
  type DebrisSettings,
  type Pane,
  type PaneEvent,
  type PaneEvents,
  type PaneHitOptions,
  type PaneOptions,
} from './Pane.js'

export { type BevelSettings, bevelOptions, paneBevelOptions } from './material/Bevel.js'
export { GlassWindow, type GlassWindowOptions, windowOptions } from './stained/GlassWindow.js'
export { MosaicLook, mosaicOptions, type MosaicOptions } from './stained/MosaicLook.js'
export { StainedGlassLight, type StainedGlassLightOptions } from './stained/StainedGlassLight.js'
