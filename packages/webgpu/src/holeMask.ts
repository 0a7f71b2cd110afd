import type { Material, Mesh, WebGLRenderer } from 'three'
import { bool, Fn } from 'three/tsl'
import type { Node, NodeBuilder, NodeMaterial } from 'three/webgpu'
import { type BlendedGlass, breakableMaterialOf, type GlassMaterial } from '#glass'
import { Inputs } from './Inputs.js'
import { Module } from './Module.js'
import { paneVertex } from './paneVertex.js'
import { holeStages } from './programs.js'

let mask: Node | undefined
/** By a mask of the game's own: that and the holes together. */
const joined = new WeakMap<Node, Node>()

const glassMaterialOf = (object: object | null) => breakableMaterialOf(object as Mesh) as GlassMaterial
const hasCracksOnly = (flag: string) => flag === 'GLASS_CRACKS'

/** False in the holes of whatever glass is being drawn. */
export const holeMask = (): Node =>
  (mask ??= Fn((builder: NodeBuilder) => {
    const inputs = new Inputs(holeStages(), glassMaterialOf(builder.object).inputs)
    const fragment = new Module(builder, holeStages().fragment, inputs)
    const vertex = paneVertex(builder, inputs, hasCracksOnly, ({ object, renderer }) => {
      const glass = glassMaterialOf(object)
      const known = renderer as unknown as WebGLRenderer
      glass.prepare(object as Mesh, known)
      glass.binding.bind(known, object as Mesh)
      inputs.set(glass.inputs)
    })
    fragment.begin(vertex)
    return fragment.call('bool', '!nodeIsHole')
  })())

export function shadowMaskOf(glass: Material): Node {
  const { maskShadowNode, maskNode } = ((glass as BlendedGlass).source ?? {}) as Partial<NodeMaterial>
  const own = maskShadowNode ?? maskNode
  if (!own) return holeMask()
  if (!joined.has(own)) joined.set(own, bool(own as never).and(holeMask() as never))
  return joined.get(own)!
}
