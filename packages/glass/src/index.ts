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

// What the other entry points are built from. These may change in any release.
export * from './glsl/index.js'
export { type AtlasEntry, CrackAtlas } from './gpu/CrackAtlas.js'
export { PaneAtlas } from './gpu/PaneAtlas.js'
export { indexLoad, type LeafLoad } from './gpu/indexLoad.js'
export { IMPACT_ROWS, WAVE_ROWS } from './gpu/NetworkBlock.js'
export { type DistanceField, distanceFieldOf, type Polygons } from './distanceField.js'
export { bevelExponent, rimExponent } from './material/Bevel.js'
export { isDepthReversed } from './gpu/depth.js'
export { framebufferOf } from './gpu/framebuffer.js'
export { SHARD_SIZE } from './gpu/PackedCracks.js'
export { checkedTexture, isLoaded } from './stained/MosaicLook.js'
export { defineLiveColor, defineLiveOptions, toColor } from './liveOptions.js'
export { drawQuads, drawTheseQuads } from './quadIndex.js'
export { triangulate } from './triangulate.js'
