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
export { type CrackLook, crackLookOptions, GlassMaterial, type GlassMaterialOptions } from './material/GlassMaterial.js'
export {
  debrisOptions,
  type DebrisSettings,
  type Pane,
  type PaneEvent,
  type PaneEvents,
  type PaneHitOptions,
  type PaneOptions,
} from './Pane.js'

// What the effects are built from. These may change in any release.
export { crackChunks } from './glsl/index.js'
export { type AtlasEntry, CrackAtlas } from './gpu/CrackAtlas.js'
export { IMPACT_ROWS, WAVE_ROWS } from './gpu/NetworkBlock.js'
export { defineLiveColor, defineLiveOptions } from './liveOptions.js'
export { drawQuads, drawTheseQuads } from './quadIndex.js'
export { triangulate } from './triangulate.js'
