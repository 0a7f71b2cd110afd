import type { WebGLProgramParametersWithUniforms } from 'three'
import { mosaicChunk, opticsChunk, recordsChunk } from '../glsl/index.js'
import fragment from '../glsl/shardFragment.glsl'
import vertex from '../glsl/shardVertex.glsl'
import type { RecordTexture } from '../gpu/RecordTexture.js'
import { BlendedGlass } from '../material/BlendedGlass.js'
import type { MosaicLook } from '../stained/MosaicLook.js'
import { splice } from '../material/splice.js'

/** Draws a pool of loose shards with the same blend as the panes they left. */
export class ShardMaterial extends BlendedGlass {
  constructor(
    private readonly pool: RecordTexture,
    private readonly bursts: RecordTexture,
    private readonly mosaic: MosaicLook | null,
  ) {
    super()
    this.flatShading = true
    if (mosaic) Object.assign(this.defines!, { GLASS_MOSAIC: '' })
  }

  protected extend(shader: WebGLProgramParametersWithUniforms): void {
    Object.assign(shader.uniforms, this.mosaic?.uniforms, {
      shardPool: this.pool.uniform,
      shardBursts: this.bursts.uniform,
    })
    shader.vertexShader = splice(shader.vertexShader, {
      after: {
        common: recordsChunk + mosaicChunk + vertex,
        beginnormal_vertex: 'objectNormal = vec3(0.0, 1.0, 0.0);',
        begin_vertex: 'transformed = shardPosition();',
      },
    })
    shader.fragmentShader = splice(shader.fragmentShader, {
      after: {
        common: opticsChunk,
        clipping_planes_pars_fragment: fragment,
        color_fragment: 'diffuseColor *= vec4(vShardColor, vShard.y); glassBodyHere = vShard.z;',
      },
      before: {
        lights_physical_fragment:
          'glassMarkShard(normal); glassApplyStain(diffuseColor.rgb, roughnessFactor, metalnessFactor, vec3(0.0));',
      },
    })
  }
}
