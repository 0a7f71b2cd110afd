export { type Crack, Fracture, type Shard } from './Fracture.js'
export type { Bounds } from './graph/Lattice.js'
export type { Impact, ImpactKind } from './Impact.js'
export { type MosaicLayout, mosaicLayoutOptions } from './Mosaic.js'
export { limits } from './limits.js'
export type { OptionSpec, OptionTable } from './options.js'
export type { CrackKind } from './Ply.js'
export type { FractureJSON } from './save/envelope.js'
export {
  type Blow,
  blowOptions,
  type CrackStyle,
  crackStyleOptions,
  type FractureOptions,
  type GlassKind,
  glassOptions,
  type GlassSettings,
  type Hit,
  type HitKind,
  type HitOptions,
  type PaneShape,
  type Side,
} from './settings.js'
export type { HitResult } from './HitResult.js'
