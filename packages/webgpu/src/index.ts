import { setNodeBackend, setNodeReader } from '#glass'
import { webgpu } from './install.js'
import { readNode } from './readNode.js'

export * from '#glass/public'
export * from '#overlays/public'
export { type EffectNode, glassShape, glassShockwave, shatter, stainedGlass } from './effects.js'

// The package's one effect at import. From here on, any glass can be drawn by a WebGPURenderer.
setNodeBackend(webgpu)
setNodeReader(readNode)
