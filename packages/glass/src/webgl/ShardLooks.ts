import { type Camera, Mesh, type MeshPhysicalMaterial, type Scene, type WebGLRenderer } from 'three'
import type { Debris, DebrisLook } from '../debris/Debris.js'
import type { MosaicLook } from '../stained/MosaicLook.js'
import { DebrisMesh } from './DebrisMesh.js'
import type { PaneBinding } from './PaneBinding.js'
import { drawQuads } from './quadIndex.js'
import type { Resources } from './Resources.js'
import { ShardMaterial } from './ShardMaterial.js'

type Glass = MeshPhysicalMaterial & { readonly body: number; readonly mosaic: MosaicLook | null }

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
  ) {}

  /** How the shards of a mesh would look if they fell now. */
  of({ layers: { mask } }: Mesh): DebrisLook {
    const { color, body, roughness, mosaic } = this.glass
    const view = (debris: Debris, renderer: object) => {
      if (!meshes.has(debris)) meshes.set(debris, new DebrisMesh(debris))
      const resources = this.binding.resourcesOn(renderer as WebGLRenderer)
      return meshes.get(debris)!.dress(resources, this.#matched(mosaic !== null), mask)
    }
    return { key: `${mask} ${ShardMaterial.keyOf(this.glass)}`, color: color.clone(), body, roughness, mosaic, view }
  }

  /** Compiles the shards' shader while their glass is first drawn, so that the first hit does not have to. */
  warm({ renderer, warmed, quads, stains, debris }: Resources, scene: Scene, camera: Camera): void {
    const { mosaic, version, id } = this.glass
    if (version !== this.#version) this.#key = `${mosaic !== null} ${ShardMaterial.keyOf(this.glass)}`
    this.#version = version
    if (warmed.has(this.#key)) return
    warmed.set(this.#key, id)
    if (mosaic) stains.warm(renderer, mosaic)
    const material = this.#matched(mosaic !== null)
    material.inputs.crackAtlas.value = debris.uniform.value
    material.inputs.shardTables.value.set(0, 0, 0)
    // With no instances, three sets the program and its inputs up, and then draws nothing.
    drawQuads(quads, 0, 1)
    quads.instanceCount = 0
    renderer.renderBufferDirect(camera, scene, quads, material, new Mesh(quads, material), null as never)
    quads.instanceCount = 1
    // A driver finishes a shader only at its first draw. With no tables, this is a triangle of no area.
    const gl = renderer.getContext()
    gl.drawElements(gl.TRIANGLES, 3, gl.UNSIGNED_INT, 0)
  }

  dispose(): void {
    this.#material?.dispose()
    for (const { warmed } of this.binding.joined) {
      for (const [key, keeper] of warmed) if (keeper === this.glass.id) warmed.delete(key)
    }
  }

  #matched(isStained: boolean): ShardMaterial {
    this.#material ??= new ShardMaterial()
    this.#material.match(this.glass, isStained)
    return this.#material
  }
}
