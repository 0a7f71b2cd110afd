import {
  type Camera,
  InstancedBufferGeometry,
  Mesh,
  type Object3D,
  type Scene,
  Sphere,
  Vector3,
  type WebGLRenderer,
} from 'three'
import type { HitResult } from '#fracture'
import { RecordTexture } from '../gpu/RecordTexture.js'
import type { GlassMaterial } from '../material/GlassMaterial.js'
import type { Pane } from '../Pane.js'
import { drawQuads } from '../quadIndex.js'
import { Burst } from './Burst.js'
import { POOL_SLOTS, QuadPool } from './QuadPool.js'
import { ShardMaterial } from './ShardMaterial.js'
import { Stains } from './Stains.js'

/** Hits whose shards can be about at once. Past this many, the oldest give way. */
const MOST_BURSTS = 1024

const debrisOf = new WeakMap<Object3D, Map<number, Debris>>()

const rootOf = (object: Object3D): Object3D => (object.parent ? rootOf(object.parent) : object)

/** All the loose shards in a scene, for one set of layers, in one draw. It joins the scene with its first shard. */
export class Debris extends Mesh<InstancedBufferGeometry, ShardMaterial> {
  readonly #pool: QuadPool
  readonly #clocks: RecordTexture
  readonly #stains: Stains
  readonly #bursts: Burst[] = []
  readonly #materials = new WeakSet<GlassMaterial>()
  #users = 0
  #shedCount = 0

  constructor() {
    const [pool, clocks, stains] = [new QuadPool(), new RecordTexture(), new Stains()]
    super(new InstancedBufferGeometry(), new ShardMaterial(pool.records, clocks, stains))
    this.#pool = pool
    this.#clocks = clocks
    this.#stains = stains
    this.name = 'three-shatter debris'
    this.frustumCulled = false
    // Its vertices are in world space already.
    this.matrixAutoUpdate = this.matrixWorldAutoUpdate = false
    this.geometry.boundingSphere = new Sphere(new Vector3(), 0)
    this.geometry.instanceCount = 1
    drawQuads(this.geometry, 0, 1)
  }

  /** The debris of the scene that a mesh is in. None if it is in no scene. */
  static around(mesh: Object3D): Debris | null {
    const root = rootOf(mesh)
    if (!('isScene' in root)) return null
    const debris = Debris.#of(root, mesh.layers.mask)
    if (debris.parent !== root) root.add(debris)
    return debris
  }

  /** Compiles a scene's debris shader while its glass is first drawn, so that the first hit does not have to. */
  static prepare(renderer: WebGLRenderer, scene: Scene, camera: Camera, mesh: Object3D, material: GlassMaterial): void {
    const debris = Debris.#of(scene, mesh.layers.mask)
    const { mosaic } = material
    const isFirstStain = mosaic !== null && debris.#stains.uniform.value === null
    if (debris.#materials.has(material) && !isFirstStain) return
    debris.serve(material)
    if (isFirstStain) debris.#stains.draw(renderer, debris.#stains.add(mosaic, [0]))
    // With no instances, three sets the program and its inputs up, and then draws nothing.
    debris.geometry.instanceCount = 0
    renderer.renderBufferDirect(camera, scene, debris.geometry, debris.material, debris, null as never)
    debris.geometry.instanceCount = 1
    // A driver finishes a shader only at its first draw. From an empty pool, this is a triangle of no area.
    const gl = renderer.getContext()
    if (debris.#shedCount === 0 && (debris.#users === 1 || isFirstStain))
      gl.drawElements(gl.TRIANGLES, 3, gl.UNSIGNED_INT, 0)
  }

  static #of(scene: Object3D, mask: number): Debris {
    const byLayers = debrisOf.get(scene) ?? debrisOf.set(scene, new Map()).get(scene)!
    const debris = byLayers.get(mask) ?? byLayers.set(mask, new Debris()).get(mask)!
    debris.layers.mask = mask
    return debris
  }

  shed(pane: Pane, result: HitResult, direction: Vector3, material: GlassMaterial | undefined): void {
    if (material) this.serve(material)
    const slot = this.#shedCount++ % MOST_BURSTS
    this.#bursts[slot]?.clear(this.#pool)
    this.#bursts[slot] = new Burst(slot, pane, result, direction, material, this.#stains)
    // Transparent things are sorted by this point.
    this.geometry.boundingSphere!.center.copy(pane.toWorld(result.impact.x, result.impact.y)).add(direction)
  }

  /** three calls this on everything in the scene before each render: the one hook that comes early enough. */
  override updateMatrixWorld(): void {
    const pool = this.#pool
    let from = Infinity
    let to = 0
    for (let slot = 0; slot < this.#bursts.length; slot++) {
      const burst = this.#bursts[slot] as Burst | undefined
      if (!burst) continue
      // Once its shards have faded, a burst must not keep a pane that has left the scene from being freed.
      if (burst.isMended || (!burst.isShowing && rootOf(burst.pane.mesh) !== this.parent)) {
        burst.clear(pool)
        Reflect.deleteProperty(this.#bursts, slot)
        continue
      }
      burst.pane.network.clock.tick()
      burst.advance(pool)
      if (!burst.isShowing || burst.runs.length === 0) continue
      from = Math.min(from, burst.runs[0])
      to = Math.max(to, burst.runs[burst.runs.length - 1])
    }
    from = Math.max(from, pool.cursor - POOL_SLOTS)
    this.visible = to > from
    if (to <= from) return
    const wraps = (from % POOL_SLOTS) + to - from > POOL_SLOTS
    drawQuads(this.geometry, wraps ? 0 : from % POOL_SLOTS, wraps ? POOL_SLOTS : to - from)
  }

  override onBeforeRender(renderer: WebGLRenderer): void {
    const clocks = this.#clocks
    if (2 * this.#bursts.length > clocks.capacity) clocks.reallocate(Math.min(4 * this.#bursts.length, 2 * MOST_BURSTS))
    for (const burst of this.#bursts as (Burst | undefined)[]) {
      if (!burst) continue
      const at = 8 * burst.slot
      clocks.floats[at] = burst.age
      clocks.floats[at + 1] = burst.lifetime
      clocks.floats[at + 2] = burst.body
      clocks.floats[at + 3] = burst.roughness
      burst.color.toArray(clocks.floats, at + 4)
      clocks.floats[at + 7] = Number(burst.stain !== null)
      if (burst.stain && burst.isShowing) this.#stains.draw(renderer, burst.stain)
    }
    clocks.touch(0, clocks.capacity)
    clocks.upload(renderer)
    this.#pool.records.upload(renderer)
  }

  /** Shards stop no rays. */
  override raycast(): void {}

  /** A copy of a scene gets no shards. */
  override copy(): this {
    return this
  }

  /** Takes on a material's finish, and frees the GPU once every material that it serves has been disposed. */
  private serve(material: GlassMaterial): void {
    const { envMap, envMapIntensity, envMapRotation, ior, fog, clippingPlanes } = material
    if (envMap) Object.assign(this.material, { envMap, envMapIntensity, envMapRotation })
    Object.assign(this.material, { ior, fog, clippingPlanes })
    if (material.mosaic) this.material.expectStains()
    if (this.#materials.has(material)) return
    this.#materials.add(material)
    this.#users++
    const leave = () => {
      material.removeEventListener('dispose', leave)
      this.#materials.delete(material)
      if (--this.#users > 0) return
      this.removeFromParent()
      this.#bursts.length = 0
      this.#pool.records.reallocate(0)
      for (const owned of [this.geometry, this.material, this.#clocks, this.#stains]) owned.dispose()
    }
    material.addEventListener('dispose', leave)
  }
}
