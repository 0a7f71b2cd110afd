import { type Material, type Mesh, type Texture, Vector4, type WebGLRenderer } from 'three'
import {
  cameraProjectionMatrix,
  float,
  Fn,
  positionLocal,
  uniform,
  viewportDepthTexture,
  viewportTexture,
} from 'three/tsl'
import type { Node, NodeBuilder } from 'three/webgpu'
import {
  BlendedGlass,
  borrow,
  GlassMaterial as WebGLGlassMaterial,
  type GlassMaterialOptions,
  Installation,
  realMeshOf,
  ShardMaterial,
} from '#glass'
import { BeforeDraw } from './BeforeDraw.js'
import { holeMask } from './holeMask.js'
import { Inputs } from './Inputs.js'
import { webgpu } from './install.js'
import { Module } from './Module.js'
import { NodeDevice } from './NodeDevice.js'
import { paneVertex } from './paneVertex.js'
import { paneStages, shardStages } from './programs.js'
import { buildSurface, flagsOf, meshNodes, nodeMaterialOf } from './surfaceNodes.js'

/** Has WebGPURenderer call a material's own `build`. With no node among its properties, its uniforms would be read only once. */
function buildsItself(material: BlendedGlass, mask: Node): void {
  Object.defineProperties(material, {
    isNodeMaterial: { value: true },
    maskShadowNode: { value: mask, enumerable: true },
  })
}

const featuresOf = (material: BlendedGlass) => Object.keys(material.defines!).join()

/** Glass that cracks where it is hit, for WebGPURenderer. It has the options and methods of the main entry's. */
export class GlassMaterial extends WebGLGlassMaterial {
  constructor(options?: GlassMaterialOptions) {
    super(options)
    buildsItself(this, holeMask())
  }

  /** @internal */
  override install(renderer: WebGLRenderer): Installation {
    return Installation.of(renderer, webgpu)
  }

  override customProgramCacheKey(): string {
    return `pane ${featuresOf(this)} ${this.source?.customProgramCacheKey()}`
  }

  /** @internal */
  build(builder: NodeBuilder): void {
    buildPane(this, builder, false)
  }

  /** @internal */
  protected override createWhole(): Material {
    return new WholeNodeMaterial(this)
  }

  /** @internal */
  protected override shardMaterial(): ShardMaterial {
    return new ShardNodeMaterial(this)
  }
}

/** Materials of one kind share the result, so it reads the values of whichever is being drawn. */
function buildPane(glass: GlassMaterial, builder: NodeBuilder, isWhole: boolean): void {
  const inputs = new Inputs(paneStages(), glass.inputs, {
    ...meshNodes(builder, glass),
    ...(glass.backdrop && backdropNodes(builder)),
  })
  const fragment = new Module(builder, paneStages().fragment, inputs, flagsOf(glass, builder, isWhole))
  const vertex = paneVertex(builder, inputs, ({ renderer, object, material }) => {
    const drawn = material instanceof WholeNodeMaterial ? material.cracked : (material as GlassMaterial)
    drawn.bind(NodeDevice.of(renderer!).renderer, realMeshOf(object as Mesh))
    inputs.set(drawn.inputs)
  })
  buildSurface(nodeMaterialOf(glass, builder), glass, builder, fragment, () => fragment.begin(vertex))
}

/** Some glass with no cracks to look up. It reads every property from that glass. */
class WholeNodeMaterial extends BlendedGlass {
  readonly inputs = {}
  readonly #cracked: GlassMaterial

  constructor(glass: GlassMaterial) {
    super()
    this.#cracked = glass
    borrow(this, glass, ['build'])
    buildsItself(this, holeMask())
    Object.defineProperty(this, 'version', { get: () => glass.version, set() {} })
    glass.addEventListener('dispose', () => this.dispose())
  }

  get cracked(): GlassMaterial {
    return this.#cracked
  }

  override customProgramCacheKey(): string {
    return `whole ${this.#cracked.customProgramCacheKey()}`
  }

  build(builder: NodeBuilder): void {
    buildPane(this.#cracked, builder, true)
  }

  /** Only WebGLRenderer has a shader to extend. */
  protected extend(): void {}
}

function backdropNodes({ renderer }: NodeBuilder): Record<string, Node> {
  const device = NodeDevice.of(renderer)
  const viewport = new Vector4()
  return {
    glassBackdrop: viewportTexture(),
    glassBackdropDepth: viewportDepthTexture(),
    glassProjection: cameraProjectionMatrix,
    glassViewport: uniform(viewport).onRenderUpdate(() => device.viewport(viewport)),
    glassDepthSign: float(renderer.reversedDepthBuffer ? -1 : 1),
  }
}

class ShardNodeMaterial extends ShardMaterial {
  constructor(glass: BlendedGlass) {
    super(glass)
    buildsItself(this, float(1))
  }

  override customProgramCacheKey(): string {
    return `shard ${featuresOf(this)} ${this.source?.customProgramCacheKey()}`
  }

  build(builder: NodeBuilder): void {
    const stages = shardStages()
    const inputs = new Inputs(stages, this.inputs, meshNodes(builder, this))
    const [module, fragment] = [stages.vertex, stages.fragment].map(
      (stage) => new Module(builder, stage, inputs, flagsOf(this, builder)),
    )
    const after = Fn(() => {
      new BeforeDraw(({ material }) => inputs.set((material as ShardMaterial).inputs)).toStack()
      module.begin()
      return module.call('vec3', 'nodePlace')
    })().toVar()
    const uvs = module.varying('vShardUVs', after)
    const material = nodeMaterialOf(this, builder)
    material.setupPosition = () => positionLocal.assign(after)
    Object.assign(builder.context as object, {
      getUV: ({ value }: { value: Texture }) => (value.channel === 0 ? uvs.xy : uvs.zw),
    })
    buildSurface(material, this, builder, fragment, () => fragment.begin({ module, after }))
  }
}
