// Builds our materials from nodes. Materials of one kind share the result, so it reads the values of whichever is being drawn.
import { DepthTexture, FloatType, type Material, type Mesh, Vector4 } from 'three'
import { cameraProjectionMatrix, float, screenUV, uniform, viewportDepthTexture, viewportTexture } from 'three/tsl'
import { type Node, type NodeBuilder, ViewportDepthTextureNode } from 'three/webgpu'
import { BlendedGlass, borrow, type GlassMaterial, realMeshOf, type ShardMaterial } from '#glass'
import { Inputs } from './Inputs.js'
import { Module } from './Module.js'
import { NodeDevice } from './NodeDevice.js'
import { paneVertex } from './paneVertex.js'
import { paneStages } from './programs.js'
import { buildShards } from './shardNodes.js'
import { buildSurface, flagsOf, meshNodes, nodeMaterialOf } from './surfaceNodes.js'

/** Some glass with no cracks to look up. It reads every property from that glass. */
export class WholeNodeMaterial extends BlendedGlass {
  readonly inputs = {}
  readonly #cracked: GlassMaterial

  constructor(glass: Material) {
    super()
    this.#cracked = glass as GlassMaterial
    borrow(this, glass)
    Object.defineProperty(this, 'version', { get: () => glass.version, set() {} })
    glass.addEventListener('dispose', () => this.dispose())
  }

  get cracked(): GlassMaterial {
    return this.#cracked
  }

  override customProgramCacheKey(): string {
    return `whole ${this.#cracked.customProgramCacheKey()}`
  }

  /** Only WebGLRenderer has a shader to extend. */
  protected extend(): void {}
}

const glassOf = (material: Material) =>
  material instanceof WholeNodeMaterial ? material.cracked : (material as GlassMaterial)

export function build(builder: NodeBuilder): void {
  const material = builder.material
  if ('isGlassMaterial' in glassOf(material)) buildPane(glassOf(material), builder, glassOf(material) !== material)
  else buildShards(material as ShardMaterial, builder)
}

function buildPane(glass: GlassMaterial, builder: NodeBuilder, isWhole: boolean): void {
  const inputs = new Inputs(paneStages(), glass.inputs, {
    ...meshNodes(builder, glass),
    ...(glass.backdrop && backdropNodes(builder)),
  })
  const has = flagsOf(glass, builder, isWhole)
  const fragment = new Module(builder, paneStages().fragment, inputs, has)
  const vertex = paneVertex(builder, inputs, has, ({ renderer, object, material }) => {
    const drawn = glassOf(material!)
    drawn.bind(NodeDevice.of(renderer!).renderer, realMeshOf(object as Mesh))
    inputs.set(drawn.inputs)
  })
  buildSurface(nodeMaterialOf(glass, builder), glass, builder, fragment, () => fragment.begin(vertex))
}

/** A reversed depth buffer holds floats, and cannot be copied to the texture that three shares out. */
let floatDepth: DepthTexture | undefined

function backdropNodes({ renderer }: NodeBuilder): Record<string, Node> {
  const device = NodeDevice.of(renderer)
  const viewport = new Vector4()
  const isReversed = renderer.reversedDepthBuffer
  return {
    glassBackdrop: viewportTexture(),
    glassBackdropDepth: isReversed
      ? new ViewportDepthTextureNode(screenUV, null, (floatDepth ??= new DepthTexture(1, 1, FloatType)))
      : viewportDepthTexture(),
    glassProjection: cameraProjectionMatrix,
    glassViewport: uniform(viewport).onRenderUpdate(() => device.viewport(viewport)),
    glassDepthSign: float(isReversed ? -1 : 1),
  }
}
