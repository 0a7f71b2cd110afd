import type { WebGLProgramParametersWithUniforms } from 'three'
import { opticsChunk, recordsChunk } from '../glsl/index.js'
import fragment from '../glsl/shardFragment.glsl'
import vertex from '../glsl/shardVertex.glsl'
import type { RecordTexture } from '../gpu/RecordTexture.js'
import { BlendedGlass } from '../material/BlendedGlass.js'
import { splice } from '../material/splice.js'
import type { Stains } from './Stains.js'

/** Draws a pool of loose shards with the same blend as the panes they left. */
export class ShardMaterial extends BlendedGlass {
  constructor(
    private readonly pool: RecordTexture,
    private readonly bursts: RecordTexture,
    private readonly stains: Stains,
  ) {
    super()
    this.flatShading = true
  }

  /** Readies the shader for stained glass among the clear. */
  expectStains(): void {
    if ('GLASS_MOSAIC' in this.defines!) return
    Object.assign(this.defines!, { GLASS_MOSAIC: '' })
    this.needsUpdate = true
  }

  protected extend(shader: WebGLProgramParametersWithUniforms): void {
    Object.assign(shader.uniforms, {
      shardPool: this.pool.uniform,
      shardBursts: this.bursts.uniform,
      shardStains: this.stains.uniform,
    })
    shader.vertexShader = splice(shader.vertexShader, {
      after: {
        common: recordsChunk + vertex,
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
