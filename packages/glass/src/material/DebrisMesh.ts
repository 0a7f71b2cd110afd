import { type BufferGeometry, Mesh, Sphere, Vector4 } from 'three'
import type { Debris } from '../debris/Debris.js'
import type { Texels } from '../records/Texels.js'
import { drawQuads } from '../gpu/quadIndex.js'
import type { Resources } from '../gpu/Resources.js'
import type { ShardMaterial } from './ShardMaterial.js'
import { isFiltering } from './tint.js'

const viewport = /* @__PURE__ */ new Vector4()

/** The one draw of some debris. It owns nothing on the GPU. */
export class DebrisMesh extends Mesh<BufferGeometry, ShardMaterial> {
  /** three sorts it by this. */
  readonly boundingSphere = new Sphere()
  #resources!: Resources
  #thickness = 0
  #tinting = 0

  constructor(private readonly debris: Debris) {
    super()
    this.name = 'three-shatter debris'
    this.frustumCulled = false
    // Its vertices are in world space already.
    this.matrixAutoUpdate = this.matrixWorldAutoUpdate = false
    this.boundingSphere.center = debris.centre
    // WebGPURenderer sorts by the sphere of the geometry, which all debris shares.
    const get = () => {
      this.#resources.quads.boundingSphere = this.boundingSphere
      return this.#resources.quads
    }
    Object.defineProperty(this, 'geometry', { get })
  }

  /** Readies it for one render. */
  dress(resources: Resources, material: ShardMaterial, layers: number, thickness: number, tinting: number): this {
    const { first, count } = this.debris.range
    this.#resources = resources
    this.#thickness = thickness
    this.#tinting = tinting
    this.material = material
    this.layers.mask = layers
    resources.stains.draw(resources.device, this.debris)
    // The index must be long enough before three lists the mesh.
    drawQuads(this.geometry, first, count)
    return this
  }

  override onBeforeRender(): void {
    const { pool, clocks, carriers, range } = this.debris
    const { debris: atlas, stains, now, device } = this.#resources
    const { crackAtlas, shardTables, shardSkins, shardStains, shardPixels } = this.material.inputs
    const place = (table: Texels) => (table.length > 0 ? atlas.place(table, table, now) : 0)
    const corners = place(pool.corners)
    const pieces = place(pool.pieces)
    const bursts = place(clocks)
    shardTables.value.set(pieces > 0 && bursts > 0 ? corners : 0, pieces, bursts, place(carriers.texels))
    shardSkins.value = place(pool.skins)
    this.material.thickness = this.#thickness
    this.material.inputs.glassTinting.value = isFiltering(this.material) ? this.#tinting : 0
    crackAtlas.value = atlas.uniform.value
    shardPixels.value = device.viewport(viewport).w
    shardStains.value = stains.texture
    drawQuads(this.geometry, range.first, range.count)
    device.forgetUniforms()
  }

  /** Shards stop no rays. */
  override raycast(): void {}
}
