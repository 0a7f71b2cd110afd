// In Node, Fiber's CommonJS build requires three, which fails if three is still waiting to load as a module.
import 'three'

export { Breakable, type BreakableProps } from './Breakable.js'
export { GlassMaterial, type GlassMaterialProps, GlassPane, type GlassPaneProps } from './glass.js'
export { useCrackNetwork } from './useCrackNetwork.js'
