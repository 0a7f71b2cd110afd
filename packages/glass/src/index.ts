export type { LoosePiece } from './debris/LoosePiece.js'
export { debrisOptions, type DebrisSettings } from './debris/options.js'
export { GlassPane, type GlassPaneOptions } from './GlassPane.js'
export type { MeshFilter } from './level/opacity.js'
export {
  type BreakableOptions,
  type Breakables,
  makeBreakable,
  makeUnbreakable,
  type Skipped,
} from './makeBreakable.js'
export {
  CrackNetwork,
  type CrackNetworkEvents,
  type CrackNetworkOptions,
  networkOptions,
  type NetworkSettings,
} from './network/CrackNetwork.js'
export type { PaneHitOptions, PaneOptions } from './panes/options.js'
export type { Pane, PaneEvent, PaneEvents } from './panes/Pane.js'
export { GlassWindow, type GlassWindowOptions, windowOptions } from './stained/GlassWindow.js'
export { MosaicLook, mosaicOptions, type MosaicOptions } from './stained/MosaicLook.js'
export { StainedGlassLight, type StainedGlassLightOptions } from './stained/StainedGlassLight.js'
export { type BevelSettings, bevelOptions, paneBevelOptions } from './gpu/Bevel.js'
export { GlassMaterial, type GlassMaterialOptions } from './webgl/GlassMaterial.js'
export { type CrackLook, crackLookOptions } from './gpu/options.js'
export { blast, type BlastOptions, type PaneHit, shoot, type Shot, type ShotOptions } from './world/breaking.js'
export { GlassWorld, type WorldEvents, worldOptions, type WorldSettings } from './world/GlassWorld.js'
export type { HitMessage } from './world/messages.js'
export type { LoadResult, WorldJSON } from './world/saves.js'
