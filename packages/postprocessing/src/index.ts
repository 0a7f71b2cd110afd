export * from '#overlays/public'
export { GlassShapeEffect, GlassShockwaveEffect, ShatterEffect, StainedGlassEffect } from './effects.js'
