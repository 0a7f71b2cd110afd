// What every host of the screen effects exports beside its own classes.
export { type EffectOptions, motionOptions, type MotionSettings } from './Overlay.js'
export type { Where } from './Screen.js'
export { GlassShape, type GlassShapeOptions } from './shape/GlassShape.js'
export { type ShapeLook, shapeLookOptions, type ShapePreset, shapePresets } from './shape/options.js'
export { type GlassShapeEffectOptions } from './shape/ShapeOverlay.js'
export type { Silhouette } from './shape/silhouette.js'
export type { Region } from './shatter/Confinement.js'
export { fallOptions, type FallOptions, type Reveal } from './shatter/FallLayer.js'
export {
  type ShatterBreakage,
  shatterBreakageOptions,
  type ShatterLook,
  shatterLookOptions,
  type ShatterPreset,
  shatterPresets,
} from './shatter/options.js'
export type { ScreenHitOptions } from './shatter/checks.js'
export { type ShatterEvents, type ShatterOptions } from './shatter/ShatterOverlay.js'
export type { ShatterTransition } from './shatter/ShatterTransition.js'
export { shockwaveOptions, type ShockwaveSettings, type WaveCurves, type WaveSettings } from './shockwave/options.js'
export { type GlassShockwaveOptions, type ShockwaveEvents } from './shockwave/ShockwaveOverlay.js'
export type { Wave, WaveOptions } from './shockwave/Wave.js'
export { type StainedGlassOptions } from './stained/StainedOverlay.js'
