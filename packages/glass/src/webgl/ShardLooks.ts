import { type Camera, Color, Mesh, type Scene, Texture, type WebGLRenderer } from 'three'
import type { Debris, DebrisLook } from '../debris/Debris.js'
import { hasInstanceColors } from '../debris/skin.js'
import type { MosaicLook } from '../stained/MosaicLook.js'
import type { BlendedGlass } from './BlendedGlass.js'
import { DebrisMesh } from './DebrisMesh.js'
import type { PaneBinding } from '../gpu/PaneBinding.js'
import { drawQuads } from '../gpu/quadIndex.js'
import type { Resources } from '../gpu/Resources.js'
import { ShardMaterial } from './ShardMaterial.js'
import type { WebGLDevice } from './WebGLDevice.js'

type Glass = BlendedGlass & {
  meet(renderer: WebGLRenderer): void
  readonly body: number
  readonly spray: number
  readonly mosaic: MosaicLook | null
}

const isTexture = (value: unknown) => value instanceof Texture

const meshes = new WeakMap<Debris, DebrisMesh>()

/** How the shards of one glass material are drawn. */
export class ShardLooks {
  #material: ShardMaterial | null = null
  /** The version of the glass that was last readied, and who was keeping its shader then. */
  #version = NaN
  #key = ''

  constructor(
    private readonly glass: Glass,
    private readonly binding: PaneBinding,
    private readonly create: (glass: BlendedGlass) => ShardMaterial,
  ) {}

  /** How the shards of a mesh would look if they fell now. */
  of(mesh: Mesh): DebrisLook {
    const { glass } = this
    const { color, body, roughness, spray, mosaic, source } = glass
    const { mask } = mesh.layers
    const look = ShardMaterial.lookOf(glass)
    const hasMaps = Object.values(source ?? glass).some((value) => isTexture(value) && value !== glass.envMap)
    const needsSkin = hasMaps || glass.vertexColors || hasInstanceColors(mesh)
    // three scales a refracting thickness by the mesh's scale, which shards do not have.
    const thickness = glass.transmission > 0 ? glass.thickness * mesh.matrixWorld.getMaxScaleOnAxis() : 0
    const view = (debris: Debris, renderer: object) => {
      if (!meshes.has(debris)) meshes.set(debris, new DebrisMesh(debris))
      this.glass.meet(renderer as WebGLRenderer)
      const resources = this.binding.resourcesOn(renderer as WebGLRenderer)
      return meshes.get(debris)!.dress(resources, this.#matched(mosaic !== null), mask, thickness)
    }
    const key = JSON.stringify([mask, needsSkin, thickness.toPrecision(2), look])
    return { key, needsSkin, color: source ? new Color() : color.clone(), body, roughness, spray, mosaic, view }
  }

  /** Compiles the shards' shader while their glass is first drawn, so that the first hit does not have to. */
  warm({ device, warmed, quads, stains, debris }: Resources, scene: Scene, camera: Camera): void {
    const { renderer } = device
    const { mosaic, source, id } = this.glass
    const { version } = source ?? this.glass
    // Only which features it has matters to a shader.
    if (version !== this.#version)
      this.#key = [mosaic, ...ShardMaterial.lookOf(this.glass)].map(Boolean).join() + this.glass.type
    this.#version = version
    if (warmed.has(this.#key)) return
    warmed.set(this.#key, id)
    if (mosaic) stains.warm(device, mosaic)
    const material = this.#matched(mosaic !== null)
    material.inputs.crackAtlas.value = debris.uniform.value
    material.inputs.shardTables.value.set(0, 0, 0, 0)
    material.inputs.shardSkins.value = 0
    // With no instances, three sets the program and its inputs up, and then draws nothing.
    drawQuads(quads, 0, 1)
    quads.instanceCount = 0
    renderer.renderBufferDirect(camera, scene, quads, material, new Mesh(quads, material), null as never)
    quads.instanceCount = 1
    // A driver finishes a shader only at its first draw. With no tables, this is a triangle of no area.
    const gl = renderer.getContext()
    ;(device as WebGLDevice).provoke(true)
    gl.drawElements(gl.TRIANGLES, 3, gl.UNSIGNED_INT, 0)
    ;(device as WebGLDevice).provoke(false)
  }

  dispose(): void {
    this.#material?.dispose()
    for (const { warmed } of this.binding.joined) {
      for (const [key, keeper] of warmed) if (keeper === this.glass.id) warmed.delete(key)
    }
  }

  #matched(isStained: boolean): ShardMaterial {
    if (this.#material?.source !== this.glass.source) {
      this.#material?.dispose()
      this.#material = this.create(this.glass)
    }
    this.#material.match(isStained)
    return this.#material
  }
}
