import { Fn, overrideNodes, positionGeometry, positionLocal, positionPrevious, positionWorld, varying } from 'three/tsl'
import type { Node, NodeBuilder } from 'three/webgpu'
import { isNode, type ShardMaterial } from '#glass'
import { BeforeDraw } from './BeforeDraw.js'
import { Inputs } from './Inputs.js'
import { Module } from './Module.js'
import { shardStages } from './programs.js'
import { buildSurface, flagsOf, meshNodes, nodeMaterialOf } from './surfaceNodes.js'

/** The properties that colour a surface. Others, such as `lightsNode`, must stay the kind of node that they are. */
const SURFACE_NODE = /^(?!lights|mrt|context|env|maskShadow|geometry|\w+Shadow)\w+Node$/

export function buildShards(shards: ShardMaterial, builder: NodeBuilder): void {
  const stages = shardStages()
  const inputs = new Inputs(stages, shards.inputs, meshNodes(builder, shards))
  const [module, fragment] = [stages.vertex, stages.fragment].map(
    (stage) => new Module(builder, stage, inputs, flagsOf(shards, builder)),
  )
  const after = Fn(() => {
    new BeforeDraw(({ material }) => inputs.set((material as ShardMaterial).inputs)).toStack()
    module.begin()
    return module.call('vec3', 'nodePlace')
  })().toVar()
  const material = nodeMaterialOf(shards, builder)
  // One sees through shards, so a pass of velocities is told only of the camera's motion.
  material.setupPosition = () => (positionPrevious.assign(after), positionLocal.assign(after))

  // The material's own nodes find each point as it was in its geometry, so that a pattern stays on its shard.
  const [uvs, place, color] = ['vShardUVs', 'vShardPlace', 'vShardPaint'].map((name) => module.varying(name, after))
  const attributes: Partial<Record<string, Node>> = { uv: uvs.xy, uv1: uvs.zw, uv2: uvs.zw, uv3: uvs.zw, color }
  Object.assign(builder.context as object, { getAttribute: (name: string) => attributes[name] ?? null })
  const places: [Node, Node][] = [
    [positionLocal, place],
    [positionGeometry, place],
    [positionWorld, varying(after)],
  ]
  for (const [name, node] of Object.entries(material))
    if (SURFACE_NODE.test(name) && isNode(node)) Reflect.set(material, name, overrideNodes(places, node as Node))
  buildSurface(material, shards, builder, fragment, () => fragment.begin({ module, after }))
}
