import { type Material, type Texture, Uniform, Vector4, type WebGLProgramParametersWithUniforms } from 'three'
import { debrisChunk, opticsChunk } from '../shading/index.js'
import { BlendedGlass } from './BlendedGlass.js'
import { borrow, lookOf } from './borrow.js'
import { atlasChunk } from './chunks.js'
import fragment from './glsl/shardFragment.glsl'
import vertex from './glsl/shardVertex.glsl'
import { splice } from './splice.js'
import { spliceBorrowed, spliceOwnGlass } from './surfaces.js'

/** What shards never take from their glass: they have two sides, flat faces, their own vertices and no mesh's scale. */
const NEVER_TAKEN = [
  'side',
  'shadowSide',
  'forceSinglePass',
  'flatShading',
  'vertexColors',
  'displacementMap',
  'thickness',
  'visible',
]
/** And from our own glass: what each burst holds instead, so that they are one draw, and what is not three's. */
const NOT_FROM_OURS = [...NEVER_TAKEN, 'color', 'roughness', 'framed', 'bodyUniform']

/** Draws loose shards with the look of the glass that they left. */
export class ShardMaterial extends BlendedGlass {
  readonly inputs = {
    crackAtlas: new Uniform<Texture | null>(null),
    shardTables: new Uniform(new Vector4()),
    shardSkins: new Uniform(0),
    shardStains: new Uniform<Texture | null>(null),
    shardShrinks: new Uniform(false),
    shardPixels: new Uniform(1),
  }
  readonly #lender: Material
  #lenderVersion = NaN

  constructor(glass: BlendedGlass) {
    super()
    this.flatShading = true
    this.roughness = 1
    this.#lender = glass.source ?? glass
    borrow(this, this.#lender, keptFrom(glass))
    this.setSource(glass.source)
  }

  /** Equal for glass whose shards can be one draw. */
  static lookOf(glass: BlendedGlass): unknown[] {
    const { source, clippingPlanes } = glass
    const isHooked = source !== null && Object.hasOwn(source, 'onBeforeCompile')
    return [isHooked || clippingPlanes?.length ? glass.id : 0, ...lookOf(source ?? glass, keptFrom(glass))]
  }

  /** Catches up with its glass. The shader for stained glass draws clear glass too. */
  match(isStained: boolean): void {
    this.followSource()
    const defines = this.defines!
    const { version } = this.#lender
    if (isStained !== 'GLASS_MOSAIC' in defines || version !== this.#lenderVersion) this.needsUpdate = true
    this.#lenderVersion = version
    if (isStained) defines.GLASS_MOSAIC = ''
    else delete defines.GLASS_MOSAIC
    this.inputs.shardShrinks.value = !this.transparent
  }

  protected extend(shader: WebGLProgramParametersWithUniforms): void {
    const { source } = this
    Object.assign(shader.uniforms, this.inputs)
    const finish = 'glassFinishShard(diffuseColor.rgb, roughnessFactor, metalnessFactor);'
    if (source) spliceBorrowed(shader, source, 'glassMarkShard(normal);')
    else spliceOwnGlass(shader, `glassMarkShard(normal); ${finish}`)
    shader.vertexShader = splice(shader.vertexShader, {
      // These hide the attributes of the same names.
      before: { uv_vertex: 'vec4 uvs = shardUVs(); vec2 uv = uvs.xy, uv1 = uvs.zw, uv2 = uv1, uv3 = uv1;' },
      after: {
        common: atlasChunk() + opticsChunk + debrisChunk() + vertex,
        uv_vertex: 'vec3 normal; vec3 position = shardPosition(normal);',
      },
    })
    shader.fragmentShader = splice(shader.fragmentShader, {
      before: { tonemapping_fragment: source ? 'gl_FragColor.a *= glassShardFade();' : '' },
      after: {
        common: atlasChunk() + opticsChunk + debrisChunk(),
        clipping_planes_pars_fragment: fragment,
        opaque_fragment: 'if (glassIsGone) discard;',
        color_fragment: `diffuseColor *= vShardTint * vec4(vShardColor.rgb, ${source ? '1.0' : 'glassShardFade()'}); glassBodyHere = vShard.z;`,
      },
    })
  }
}

const keptFrom = ({ source }: BlendedGlass) => (source ? NEVER_TAKEN : NOT_FROM_OURS)
