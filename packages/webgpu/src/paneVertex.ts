import { batchIndirectIndex, float, Fn, instanceIndex, positionGeometry, uv, vec2 } from 'three/tsl'
import type { Node, NodeBuilder, NodeFrame } from 'three/webgpu'
import { BeforeDraw } from './BeforeDraw.js'
import type { Inputs } from './Inputs.js'
import { Module } from './Module.js'
import { paneStages } from './programs.js'

/** Finds each vertex's pane. Fragments read the varyings that `after` leaves. */
export function paneVertex(
  builder: NodeBuilder,
  inputs: Inputs,
  has: (flag: string) => boolean,
  beforeDraw: (frame: NodeFrame) => void,
): { module: Module; after: Node } {
  const module = new Module(builder, paneStages().vertex, inputs, has)
  const after = Fn(() => {
    new BeforeDraw(beforeDraw).toStack()
    module.begin()
    module
      .call(
        'void',
        'nodePlace',
        positionGeometry,
        builder.geometry.hasAttribute('uv') ? uv() : vec2(0),
        'isBatchedMesh' in builder.object ? batchIndirectIndex : instanceIndex,
      )
      .toStack()
    return float(0)
  })().toVar()
  return { module, after }
}
