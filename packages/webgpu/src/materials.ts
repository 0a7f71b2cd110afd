import { type Mesh, type Scene, type Texture, Vector4, type WebGLRenderer } from 'three'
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
  type BlendedGlass,
  deviceOf,
  GlassMaterial as WebGLGlassMaterial,
  type GlassMaterialOptions,
  ShardMaterial,
} from '#glass'
import { BeforeDraw } from './BeforeDraw.js'
import { holeMask } from './holeMask.js'
import { Inputs } from './Inputs.js'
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
  /** @internal Is set during a draw of whole glass. three makes it part of the key of a build. */
  skipsCracks = false

  constructor(options?: GlassMaterialOptions) {
    super(options)
    buildsItself(this, holeMask())
  }

  /** @internal */
  override meet(renderer: WebGLRenderer): void {
    NodeDevice.meet(renderer)
  }

  override customProgramCacheKey(): string {
    return `pane ${featuresOf(this)} ${this.source?.customProgramCacheKey()}`
  }

  /** @internal Materials of one kind share the result, so it reads the values of whichever is being drawn. */
  build(builder: NodeBuilder): void {
    const inputs = new Inputs(paneStages(), this.inputs, {
      ...meshNodes(builder, this),
      ...(this.backdrop && backdropNodes(builder)),
    })
    const fragment = new Module(builder, paneStages().fragment, inputs, flagsOf(this, builder))
    const vertex = paneVertex(builder, inputs, ({ renderer, scene, object, material }) => {
      const glass = material as GlassMaterial
      glass.bind(NodeDevice.meet(renderer!), scene as Scene, object as Mesh)
      inputs.set(glass.inputs)
    })
    buildSurface(nodeMaterialOf(this, builder), this, builder, fragment, () => fragment.begin(vertex))
  }

  protected override shardMaterial(): ShardMaterial {
    return new ShardNodeMaterial(this)
  }
}

function backdropNodes({ renderer }: NodeBuilder): Record<string, Node> {
  const device = deviceOf(NodeDevice.meet(renderer))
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
