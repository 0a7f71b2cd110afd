// First, as in index.ts.
import 'three'

export { GlassShape, GlassShockwave, Shatter, StainedGlass } from './effects.js'
