// What an example gets for 'three-shatter/postprocessing' under WebGPURenderer: each effect is a node over the one before.
import type { Node } from 'three/webgpu'
import { glassShape, glassShockwave, shatter, stainedGlass } from 'three-shatter/webgpu'

/** The picture so far. */
export const chain = {} as { last: Node<'vec4'> }

const chained = <Options>(effect: (input: Node, options?: Options) => Node<'vec4'>) =>
  function (options?: Options) {
    return (chain.last = effect(chain.last, options))
  }

export const ShatterEffect = chained(shatter)
export const GlassShockwaveEffect = chained(glassShockwave)
export const GlassShapeEffect = chained(glassShape)
export const StainedGlassEffect = chained(stainedGlass)
