import { type BufferGeometry, Mesh, Sphere, type WebGLRenderer } from 'three'
import type { Debris } from '../debris/Debris.js'
import { drawQuads } from './quadIndex.js'
import type { Resources } from './Resources.js'
import type { ShardMaterial } from './ShardMaterial.js'
import { forgetProgram } from './upload.js'

/** The one draw of some debris. It owns nothing on the GPU. */
export class DebrisMesh extends Mesh<BufferGeometry, ShardMaterial> {
  /** three sorts it by this. */
  readonly boundingSphere = new Sphere()
  #resources!: Resources

  constructor(private readonly debris: Debris) {
    super()
    this.name = 'three-shatter debris'
    this.frustumCulled = false
    // Its vertices are in world space already.
    this.matrixAutoUpdate = this.matrixWorldAutoUpdate = false
    this.boundingSphere.center = debris.centre
  }

  /** Readies it for one render. */
  dress(resources: Resources, material: ShardMaterial, layers: number): this {
    const { first, count } = this.debris.range
    this.#resources = resources
    this.geometry = resources.quads
    this.material = material
    this.layers.mask = layers
    // The index must be long enough before three lists the mesh.
    drawQuads(this.geometry, first, count)
    return this
  }

  override onBeforeRender(renderer: WebGLRenderer): void {
    const { pool, clocks, range } = this.debris
    const { debris: atlas, stains, now } = this.#resources
    const { crackAtlas, shardTables, shardStains } = this.material.inputs
    stains.draw(renderer, this.debris)
    const corners = atlas.place(pool.corners, pool.corners, now)
    const pieces = atlas.place(pool.pieces, pool.pieces, now)
    const bursts = atlas.place(clocks, clocks, now)
    shardTables.value.set(pieces > 0 && bursts > 0 ? corners : 0, pieces, bursts)
    crackAtlas.value = atlas.uniform.value
    shardStains.value = stains.texture
    drawQuads(this.geometry, range.first, range.count)
    forgetProgram(renderer)
  }

  /** Shards stop no rays. */
  override raycast(): void {}
}
