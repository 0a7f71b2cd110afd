export type { LoosePiece } from './debris/LoosePiece.js'
export { debrisOptions, type DebrisSettings } from './debris/options.js'
export { GlassPane, type GlassPaneOptions } from './objects/GlassPane.js'
export type { MeshFilter } from './scene/opacity.js'
export {
  type BreakableOptions,
  type Breakables,
  makeBreakable,
  makeUnbreakable,
  type Skipped,
} from './objects/makeBreakable.js'
export type { TriangleInfo } from './panes/triangles.js'
export { CrackNetwork } from './network/CrackNetwork.js'
export { type CrackNetworkEvents, Timeline } from './network/Timeline.js'
export { type CrackNetworkOptions, networkOptions, type NetworkSettings } from './network/options.js'
export {
  type CommandOptions,
  type PaneHitOptions,
  type PaneOptions,
  wearOptions,
  type WearSettings,
} from './panes/options.js'
export type { Volume } from './shapes/Convex.js'
export { withoutGlass } from './objects/withoutGlass.js'
export type { Pane, PaneEvent, PaneEvents } from './panes/Pane.js'
export { GlassWindow, type GlassWindowOptions, windowOptions } from './objects/GlassWindow.js'
export { MosaicLook, mosaicOptions, type MosaicOptions } from './stained/MosaicLook.js'
export { StainedGlassLight, type StainedGlassLightOptions } from './objects/StainedGlassLight.js'
export { type BevelSettings, bevelOptions, paneBevelOptions } from './material/Bevel.js'
export { GlassMaterial, type GlassMaterialOptions } from './material/GlassMaterial.js'
export { type CrackLook, crackLookOptions } from './material/options.js'
export {
  blast,
  type BlastOptions,
  type PaneHit,
  pelletOptions,
  shoot,
  type Shot,
  type ShotOptions,
} from './world/breaking.js'
export { type Sweep, sweep, type SweepOptions, sweepOptions } from './world/sweep.js'
export { GlassWorld } from './world/GlassWorld.js'
export type { WorldEvents } from './world/events.js'
export { worldOptions, type WorldSettings } from './world/options.js'
export type { HitMessage, MendMessage, Message } from './world/history/messages.js'
export type { LoadResult, WorldJSON } from './world/history/saves.js'
