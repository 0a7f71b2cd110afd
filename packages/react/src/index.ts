export { GlassShape, GlassShockwave, Shatter, StainedGlass } from './effects.js'
export { GlassMaterial, type GlassMaterialProps, GlassPane, type GlassPaneProps } from './glass.js'
export { useCrackNetwork } from './useCrackNetwork.js'
