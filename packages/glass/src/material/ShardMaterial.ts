import { type Material, type Texture, Uniform, Vector4, type WebGLProgramParametersWithUniforms } from 'three'
import { shardProgram } from '../gpu/programs.js'
import { BlendedGlass } from './BlendedGlass.js'
import { borrow } from './borrow.js'
import { splice } from '../webgl/splice.js'
import { spliceGlass } from '../webgl/surfaces.js'

/** What shards never take from their glass: they have two sides, flat faces, their own vertices and no mesh's scale. And their powder must hide nothing. */
const NEVER_TAKEN = [
  'side',
  'shadowSide',
  'forceSinglePass',
  'flatShading',
  'vertexColors',
  'displacementMap',
  'positionNode',
  'vertexNode',
  'thickness',
  'depthWrite',
  'visible',
]
/** And from our own glass: what each burst holds instead, so that they are one draw, and what is not three's. */
const NOT_FROM_OURS = [...NEVER_TAKEN, 'color', 'roughness', 'framed']

/** Draws loose shards with the look of the glass that they left. */
export class ShardMaterial extends BlendedGlass {
  readonly inputs = {
    crackAtlas: new Uniform<Texture | null>(null),
    shardTables: new Uniform(new Vector4()),
    shardSkins: new Uniform(0),
    shardStains: new Uniform<Texture | null>(null),
    shardShrinks: new Uniform(false),
    shardPixels: new Uniform(1),
    glassBody: new Uniform(0),
    glassTinting: new Uniform(0),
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

  /** Catches up with its glass. The shader for stained glass draws clear glass too. */
  match(isStained: boolean): void {
    this.followSource()
    const defines = this.defines!
    const { version } = this.#lender
    if (isStained !== 'GLASS_MOSAIC' in defines || version !== this.#lenderVersion) this.needsUpdate = true
    this.#lenderVersion = version
    if (isStained) defines.GLASS_MOSAIC = ''
    else delete defines.GLASS_MOSAIC
    this.inputs.shardShrinks.value = this.depthWrite = !this.transparent
  }

  protected extend(shader: WebGLProgramParametersWithUniforms): void {
    spliceGlass(shader, shardProgram, this.source)
    shader.vertexShader = splice(shader.vertexShader, {
      // These hide the attributes of the same names.
      before: { uv_vertex: 'vec4 uvs = shardUVs(); vec2 uv = uvs.xy, uv1 = uvs.zw, uv2 = uv1, uv3 = uv1;' },
      after: { uv_vertex: 'vec3 normal; vec3 position = shardPosition(normal);' },
    })
  }
}

/** What shards do not take from some glass. */
export const keptFrom = (glass: BlendedGlass): readonly string[] => (glass.source ? NEVER_TAKEN : NOT_FROM_OURS)
