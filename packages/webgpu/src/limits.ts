// Cracks add textures and varyings to a material. WebGPU draws nothing of one that has too many, so something must give way.
import type { Material, Texture } from 'three'
import type { LightsNode, NodeBuilder } from 'three/webgpu'
import { isNode } from '#glass'

/** What a build may go without, the least missed first: maps, then the shadows that fall on it, then its own nodes. */
const MAPS = [/^(anisotropy|iridescence|sheen|clearcoat|specular|thickness)\w*Map$/, /^(ao|metalness|roughness)Map$/]
const SHADOWS = 'receiveShadow'
const NODES = /^(?!lights|mrt|context|maskShadow)\w+Node$/
/** Beside maps and shadows, three and glass together read no more textures than this. */
const OTHER_TEXTURES = 9
/** What three sets on a builder that it has made. */
const GIVEN = ['scene', 'material', 'camera', 'lightsNode', 'environmentNode', 'fogNode', 'clippingContext']

/** What its types leave out. */
interface Backend {
  readonly device?: {
    readonly limits: Record<'maxSampledTexturesPerShaderStage' | 'maxInterStageShaderVariables', number>
  }
  createNodeBuilder(object: object, renderer: object): NodeBuilder & Built
}

interface Built {
  readonly fragmentShader: string
  build(): void
}

/** By a builder: the properties that it is to do without. */
const omissions = new WeakMap<NodeBuilder, readonly string[]>()

/** The properties of its material that a build must leave out. It tries builds, unless it is plain that all will fit. */
export function omittedFrom(builder: NodeBuilder): readonly string[] {
  if (!omissions.has(builder)) omit(builder, fewestOmissions(builder))
  return omissions.get(builder)!
}

function fewestOmissions(builder: NodeBuilder): string[] {
  const { material, renderer, object } = builder
  const backend = renderer.backend as unknown as Backend
  const { maxSampledTexturesPerShaderStage: textures = Infinity, maxInterStageShaderVariables: varyings = Infinity } =
    backend.device?.limits ?? {}
  const entries = Object.entries(material) as [string, Partial<Texture> | null][]
  const maps = entries.filter(([, value]) => value?.isTexture).map(([name]) => name)
  const nodes = entries.filter(([name, value]) => isNode(value) && NODES.test(name)).map(([name]) => name)
  const shadows = (Reflect.get(builder, 'lightsNode') as LightsNode).getLights().filter(({ castShadow }) => castShadow)
  if (!backend.device || (nodes.length === 0 && maps.length + shadows.length + OTHER_TEXTURES <= textures)) return []

  const fits = (omitted: readonly string[]) => {
    const trial = backend.createNodeBuilder(object, renderer)
    for (const name of GIVEN) Reflect.set(trial, name, Reflect.get(builder, name))
    omit(trial, omitted)
    trial.build()
    const count = (pattern: RegExp) => trial.fragmentShader.match(pattern)?.length ?? 0
    return count(/var \w+ : texture_/g) <= textures && count(/@location\( \d+ \) [@\w]+[ (]|front_facing/g) <= varyings
  }
  const steps = [
    ...MAPS.flatMap((kind) => maps.filter((name) => kind.test(name))),
    ...(shadows.length > 0 ? [SHADOWS] : []),
  ]
  const tries = [[], ...steps.map((_, i) => steps.slice(0, i + 1))]
  const omitted = tries.find(fits) ?? [...steps, ...nodes]
  if (omitted.length > 0)
    console.warn(
      `three-shatter: "${material.name}" is at WebGPU's limits, and breaks without its ${omitted.join(', ')}`,
    )
  return omitted
}

function omit(builder: NodeBuilder, names: readonly string[]): void {
  const get = (material: Material, name: string) =>
    names.includes(name) ? null : (Reflect.get(material, name) as unknown)
  omissions.set(builder, names)
  // three's nodes find a material's maps here.
  Object.assign(builder.context as object, {
    material: names.length > 0 ? new Proxy(builder.material, { get }) : builder.material,
  })
  if (names.includes(SHADOWS)) builder.object = Object.create(builder.object, { [SHADOWS]: { value: false } }) as never
}
