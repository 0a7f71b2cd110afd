export * from '#overlays/public'
export { GlassShapePass, GlassShockwavePass, ShatterPass, StainedGlassPass } from './passes.js'
