export { type EffectOptions, motionOptions, type MotionSettings } from './InPlaceEffect.js'
export type { Where } from './Screen.js'
export { fallOptions, type FallOptions, type Reveal } from './shatter/FallLayer.js'
export {
  type ShatterBreakage,
  shatterBreakageOptions,
  type ShatterLook,
  shatterLookOptions,
  type ShatterPreset,
  shatterPresets,
} from './shatter/options.js'
export type { Region } from './shatter/Confinement.js'
export {
  type ScreenHitOptions,
  ShatterEffect,
  type ShatterEvents,
  type ShatterOptions,
} from './shatter/ShatterEffect.js'
export type { ShatterTransition } from './shatter/ShatterTransition.js'
export {
  GlassShockwaveEffect,
  type GlassShockwaveOptions,
  type ShockwaveEvents,
} from './shockwave/GlassShockwaveEffect.js'
export { shockwaveOptions, type ShockwaveSettings, type WaveCurves, type WaveSettings } from './shockwave/options.js'
export type { Wave, WaveOptions } from './shockwave/Wave.js'
export { GlassShape, type GlassShapeOptions } from './shape/GlassShape.js'
export { GlassShapeEffect, type GlassShapeEffectOptions } from './shape/GlassShapeEffect.js'
export { type ShapeLook, shapeLookOptions, type ShapePreset, shapePresets } from './shape/options.js'
export type { Silhouette } from './shape/silhouette.js'
export { StainedGlassEffect, type StainedGlassOptions } from './stained/StainedGlassEffect.js'
