import type { Mesh, ShaderMaterial, UniformsGroup, Vector4 } from 'three'
import { attribute, float, Fn } from 'three/tsl'
import { type NodeBuilder, NodeMaterial } from 'three/webgpu'
import { IMPACT_ROWS } from '#glass'
import { pick } from '#fracture'
import { BeforeDraw } from './BeforeDraw.js'
import { Inputs, type Values } from './Inputs.js'
import { Module } from './Module.js'
import { layerStages } from './programs.js'

const STATE = ['blending', 'blendSrc', 'blendDst', 'blendSrcAlpha', 'blendDstAlpha', 'side', 'depthTest', 'depthWrite']

/** By a layer: the material that it was made with, while a node material stands in for that. */
export const originals = new WeakMap<object, ShaderMaterial>()
const blocks = new WeakMap<UniformsGroup, Values>()

/** Draws as a ShaderMaterial of ours does, with the uniforms of whichever layer it is drawing. */
export class LayerMaterial extends NodeMaterial {
  /** Without a node here, three would not look at its uniforms again. */
  readonly markNode = float(0)

  constructor(like: ShaderMaterial) {
    super()
    Object.assign(this, pick(like, STATE), { fog: false })
  }

  override customProgramCacheKey(): string {
    return `glass layer ${this.id}`
  }

  override setup(builder: NodeBuilder): void {
    const material = originals.get(builder.object)!
    const stages = layerStages(material.fragmentShader)
    const inputs = new Inputs(stages, valuesOf(material))
    const [vertex, fragment] = [stages.vertex, stages.fragment].map((stage) => new Module(builder, stage, inputs))
    const after = Fn(() => {
      new BeforeDraw(({ object }) => inputs.set(valuesOf(originals.get(object!)!))).toStack()
      vertex.begin()
      for (const [name, type] of Object.entries(stages.vertex.attributes))
        if ((builder.object as Mesh).geometry.hasAttribute(name)) vertex.set(`${name}In`, attribute(name, type))
      vertex.call('void', 'stageMain').toStack()
      return vertex.run('vec4', 'stagePosition')
    })().toVar()
    this.vertexNode = after
    this.fragmentNode = Fn(() => {
      fragment.begin({ module: vertex, after })
      fragment.call('void', 'stageMain').toStack()
      return fragment.run('vec4', 'stageFragColor')
    })()
    super.setup(builder)
  }
}

/** With the members of its network's uniform buffer, as networkBlock.glsl has them. */
function valuesOf({ uniforms, uniformsGroups: [group] }: ShaderMaterial): Values {
  if (!group) return uniforms
  if (!blocks.has(group)) {
    const [clock, frame, ...rows] = group.uniforms.flat().map(({ value }) => value as Vector4)
    const members = {
      networkClock: clock,
      networkFrame: frame,
      networkImpacts: rows.slice(0, IMPACT_ROWS),
      networkWaves: rows.slice(IMPACT_ROWS),
    }
    blocks.set(group, Object.fromEntries(Object.entries(members).map(([name, value]) => [name, { value }])))
  }
  return { ...uniforms, ...blocks.get(group) }
}
