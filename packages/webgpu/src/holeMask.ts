import type { Mesh, WebGLRenderer } from 'three'
import { Fn } from 'three/tsl'
import type { Node, NodeBuilder } from 'three/webgpu'
import { breakableMaterialOf, type GlassMaterial, prepareToDraw } from '#glass'
import { Inputs } from './Inputs.js'
import { Module } from './Module.js'
import { paneVertex } from './paneVertex.js'
import { holeStages } from './programs.js'

let mask: Node | undefined

const glassMaterialOf = (object: object | null) => breakableMaterialOf(object as Mesh) as GlassMaterial

/** False in the holes of whatever glass is being drawn. */
export const holeMask = (): Node =>
  (mask ??= Fn((builder: NodeBuilder) => {
    const inputs = new Inputs(holeStages(), glassMaterialOf(builder.object).inputs)
    const fragment = new Module(builder, holeStages().fragment, inputs)
    const vertex = paneVertex(builder, inputs, ({ object, renderer }) => {
      const glass = glassMaterialOf(object)
      const known = renderer as unknown as WebGLRenderer
      glass.install(known)
      prepareToDraw(object as Mesh, known)
      glass.binding.bind(known, object as Mesh)
      inputs.set(glass.inputs)
    })
    fragment.begin(vertex)
    return fragment.call('bool', '!glassIsHole')
  })())
