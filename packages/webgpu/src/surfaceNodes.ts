// Calls the steps of glassSurface.glsl from one of three's node materials. It holds their order, and none of their logic.
import type { Material, Scene, Texture } from 'three'
import {
  bool,
  cameraProjectionMatrix,
  cameraViewMatrix,
  cameraWorldMatrix,
  diffuseColor,
  emissive,
  float,
  If,
  materialEnvIntensity,
  materialIOR,
  materialMetalness,
  materialRoughness,
  modelWorldMatrix,
  normalView,
  pmremTexture,
  positionView,
  positionViewDirection,
  specularColor,
  specularF90,
  vec3,
  vec4,
} from 'three/tsl'
import type { LightingModel, LightsNode, Node, NodeBuilder, NodeFrame, NodeMaterial } from 'three/webgpu'
import { type BlendedGlass, GLASS_IOR } from '#glass'
import { BeforeDraw } from './BeforeDraw.js'
import { omittedFrom } from './limits.js'
import type { Module, Value } from './Module.js'

/** The members of a node material that its types leave out, or that only some have. */
type Steps = Omit<NodeMaterial, 'setupNormal' | 'setupLightingModel'> & {
  setupNormal(builder: NodeBuilder): Node
  roughnessNode: Node | null
  metalnessNode: Node | null
  envMap?: Texture | null
  setupVariants(builder: NodeBuilder): void
  setupLightingModel(builder: NodeBuilder): LightingModel | undefined
}

/** What tells a material from others, or is no property of a node material. */
const NOT_COPIED = /^(is[A-Z].*|type|build|inputs|binding|customProgramCacheKey|onBefore\w+)$/
/** How blurred the light behind stained glass is, as glassLighting.glsl asks for it. */
const STAIN_BLUR = 0.3

/** The names of meshNames.glsl that are nodes of three's. */
export const meshNodes = (builder: NodeBuilder, glass: BlendedGlass): Record<string, Node> => ({
  isOrthographic: bool('isOrthographicCamera' in builder.camera!),
  viewMatrix: cameraViewMatrix,
  projectionMatrix: cameraProjectionMatrix,
  modelMatrix: modelWorldMatrix,
  glassIor: glass.source ? float(GLASS_IOR) : materialIOR,
})

/** A node material with all the properties of some glass, of the kind that three would draw it with. */
export function nodeMaterialOf(glass: BlendedGlass, builder: NodeBuilder): Steps {
  const { source } = glass
  const library = builder.renderer.library as unknown as { getMaterialNodeClass(type: string): object }
  const Kind = (
    source && 'isNodeMaterial' in source ? source.constructor : library.getMaterialNodeClass(glass.type)
  ) as new () => Steps
  const material = new Kind()
  const omitted = omittedFrom(builder)
  for (const name in glass)
    if (!NOT_COPIED.test(name) && !omitted.includes(name)) Reflect.set(material, name, Reflect.get(glass, name))
  return material
}

/** Whether a build of some glass has one of the flags of programs.ts. */
export function flagsOf(glass: BlendedGlass, builder: NodeBuilder, isWhole = false): (flag: string) => boolean {
  const flags: Partial<Record<string, boolean>> = {
    GLASS_ENVIRONMENT: Boolean(environmentOf(glass, builder)),
    USE_TRANSMISSION: glass.transmission > 0,
    OPAQUE: !glass.transparent && !(glass.transmission > 0),
    ...(isWhole && { GLASS_CRACKS: false, GLASS_DICE: false }),
  }
  return (flag) => flags[flag] ?? flag in glass.defines!
}

/** Builds a material with the marks of its fragment stage laid in. @param begin Gives that stage its inputs. */
export function buildSurface(
  material: Steps,
  glass: BlendedGlass,
  builder: NodeBuilder,
  fragment: Module,
  begin: () => void,
): void {
  const isOwn = glass.source === null
  // A copy, as the game may have given the material steps of its own.
  const inner = Object.create(
    Object.getPrototypeOf(material) as Steps,
    Object.getOwnPropertyDescriptors(material),
  ) as Steps
  const find = () => {
    begin()
    fragment.set('vViewPosition', positionView.negate())
    diffuseColor.assign(fragment.call('vec4', 'nodeTint', diffuseColor).toVar())
    // Everything after this reads what the lookup found.
    fragment.set('nodeNormal', normalView)
  }
  const steps: Partial<Steps> = {
    setupNormal: () => fragment.call('vec3', 'nodeFind', inner.setupNormal.call(material, builder)),
    setupDiffuseColor() {
      inner.setupDiffuseColor.call(material, builder)
      find()
      if (!isOwn) return
      const finish = [material.roughnessNode ?? materialRoughness, material.metalnessNode ?? materialMetalness]
      diffuseColor.rgb.assign(fragment.call('vec3', 'nodeFinishOwn', diffuseColor.rgb, ...finish).toVar())
      const finished = fragment.run('vec2', 'nodeFinish').toVar()
      Object.assign(material, { roughnessNode: finished.x, metalnessNode: finished.y })
    },
    setupLightingModel: () => watched(inner.setupLightingModel.call(material, builder), fragment),
    setupOutput(_, lit) {
      const result = vec4(lit as Value).toVar()
      // That takes the place of every earlier step.
      if (material.fragmentNode) find()
      readEnvironment(glass, builder, fragment)
      const isLit = !material.fragmentNode && 'emissive' in ((glass.source as Material) ?? glass)
      const marked = isOwn
        ? fragment.call(
            'vec4',
            'nodeOutputOwn',
            result,
            normalView,
            positionViewDirection,
            specularColor,
            specularF90,
            diffuseColor.rgb,
          )
        : fragment.call('vec4', 'nodeOutputOver', result, isLit ? emissive : vec3(0), bool(isLit))
      result.assign(marked)
      fragment.run('bool', 'glassIsGone').discard()
      if (isOwn && Reflect.get(builder, 'fogNode')) {
        const [white, black] = [1, 0].map((grey) =>
          vec4(inner.setupOutput.call(material, builder, vec4(vec3(grey), 1)) as Value).toVar(),
        )
        fragment.set('glassUnfogged', white.g.sub(black.g))
      }
      return fragment
        .call('vec4', 'nodeLeave', inner.setupOutput.call(material, builder, result), diffuseColor.rgb)
        .toVar()
    },
  }
  Object.assign(material, steps).build(builder)
}

/** Shows the marks each light, and what all of them gave. */
function watched(model: LightingModel | undefined, fragment: Module): LightingModel | undefined {
  if (!model) return model
  const [direct, finish] = [model.direct.bind(model), model.finish.bind(model)]
  model.direct = (light, builder) => {
    direct(light, builder)
    fragment
      .call('void', 'nodeLight', vec3(light.lightColor as Node<'vec3'>), light.lightDirection, normalView)
      .toStack()
  }
  model.finish = (builder) => {
    const { irradiance, iblIrradiance } = builder.context as Record<string, Node<'vec3'> | undefined>
    const { totalDiffuseNode, totalSpecularNode } = Reflect.get(builder, 'lightsNode') as LightsNode
    fragment.set('nodeDiffuse', totalDiffuseNode)
    fragment.set('nodeSpecular', totalSpecularNode)
    fragment.set('nodeIrradiance', irradiance!.add(iblIrradiance ?? 0))
    finish(builder)
  }
  return model
}

function environmentOf(glass: BlendedGlass, builder: NodeBuilder): Texture | Node | null {
  if (!Reflect.get(glass, 'isMeshStandardMaterial') && !Reflect.get(glass, 'isMeshStandardNodeMaterial')) return null
  const scene = Reflect.get(builder, 'scene') as Scene & { environmentNode?: Node }
  return glass.envMap ?? scene.environmentNode ?? scene.environment
}

function readEnvironment(glass: BlendedGlass, builder: NodeBuilder, fragment: Module): void {
  const environment = environmentOf(glass, builder)
  if (!environment) return
  const look = (direction: string, blur: Node) => {
    const inWorld = fragment.run('vec3', direction).xyz.transformDirection(cameraWorldMatrix)
    const node = 'isNode' in environment ? (environment as Value) : pmremTexture(environment)
    const follow = ({ material, scene }: NodeFrame) =>
      Object.assign(node, { value: (material as BlendedGlass).envMap ?? scene!.environment ?? environment })
    if (node !== environment) new BeforeDraw(follow).toStack()
    return vec3(node.context({ getUV: () => inWorld, getTextureLevel: () => blur }) as Node<'vec3'>).mul(
      materialEnvIntensity,
    )
  }
  If(fragment.run('float', 'glassMark.mirror').x.greaterThan(0), () =>
    fragment.set('nodeMirrored', look('glassMark.direction', fragment.run('float', 'glassMark.blur'))),
  )
  if ('GLASS_MOSAIC' in glass.defines!) fragment.set('nodeBehind', look('glassStain.direction', float(STAIN_BLUR)))
}
