import {
  type MeshPhysicalMaterial,
  type Texture,
  Uniform,
  Vector3,
  type WebGLProgramParametersWithUniforms,
} from 'three'
import { debrisChunk, opticsChunk } from '../shading/index.js'
import { BlendedGlass } from './BlendedGlass.js'
import { atlasChunk } from './chunks.js'
import fragment from './glsl/shardFragment.glsl'
import vertex from './glsl/shardVertex.glsl'
import { splice } from './splice.js'

/** What shards take from their glass as a whole draw. The rest goes with each burst. */
const FINISH = [
  'envMap',
  'envMapIntensity',
  'envMapRotation',
  'ior',
  'fog',
  'clippingPlanes',
  'clipIntersection',
  'toneMapped',
] as const

/** Draws loose shards with the same blend as the panes they left. */
export class ShardMaterial extends BlendedGlass {
  readonly inputs = {
    crackAtlas: new Uniform<Texture | null>(null),
    shardTables: new Uniform(new Vector3()),
    shardStains: new Uniform<Texture | null>(null),
  }

  constructor() {
    super()
    this.flatShading = true
  }

  /** Equal for glass whose shards can be one draw. */
  static keyOf(glass: MeshPhysicalMaterial): string {
    const { envMap, envMapIntensity, envMapRotation, clippingPlanes } = glass
    const environment = envMap && [envMap.id, envMapIntensity, envMapRotation.toArray()]
    const clipping = clippingPlanes?.length ? [glass.id, glass.clipIntersection] : null
    return JSON.stringify([environment, clipping, glass.ior, glass.fog, glass.toneMapped])
  }

  /** Takes on a glass's finish. The shader for stained glass draws clear glass too. */
  match(glass: MeshPhysicalMaterial, isStained: boolean): void {
    const defines = this.defines!
    if (isStained !== 'GLASS_MOSAIC' in defines || this.fog !== glass.fog) this.needsUpdate = true
    if (isStained) defines.GLASS_MOSAIC = ''
    else delete defines.GLASS_MOSAIC
    for (const name of FINISH) Reflect.set(this, name, glass[name])
  }

  protected extend(shader: WebGLProgramParametersWithUniforms): void {
    Object.assign(shader.uniforms, this.inputs)
    shader.vertexShader = splice(shader.vertexShader, {
      after: {
        common: atlasChunk() + debrisChunk() + vertex,
        beginnormal_vertex: 'objectNormal = vec3(0.0, 1.0, 0.0);',
        begin_vertex: 'transformed = shardPosition();',
      },
    })
    shader.fragmentShader = splice(shader.fragmentShader, {
      after: {
        common: opticsChunk,
        clipping_planes_pars_fragment: fragment,
        color_fragment: 'diffuseColor *= vec4(vShardColor.rgb, vShard.y); glassBodyHere = vShard.z;',
      },
      before: {
        lights_physical_fragment: 'glassMarkShard(normal, diffuseColor.rgb, roughnessFactor, metalnessFactor);',
      },
    })
  }
}
