import { Color, type Mesh, type WebGLRenderer } from 'three'
import { Debris, type DebrisLook } from '../debris/Debris.js'
import { hasInstanceColors } from '../debris/skin.js'
import type { MosaicLook } from '../stained/MosaicLook.js'
import type { BlendedGlass } from './BlendedGlass.js'
import { Look } from './borrow.js'
import { DebrisMesh } from './DebrisMesh.js'
import type { PaneBinding } from '../gpu/PaneBinding.js'
import { keptFrom, ShardMaterial } from './ShardMaterial.js'
import { chooseBlend, tintingOf } from './tint.js'

type Glass = BlendedGlass & {
  install(renderer: WebGLRenderer): unknown
  readonly body: number
  readonly backdrop: boolean
  readonly spray: number
  readonly mosaic: MosaicLook | null
}

const meshes = new WeakMap<Debris, DebrisMesh>()

/** How the shards of one glass material are drawn. */
export class ShardLooks {
  #material: ShardMaterial | null = null
  #look: Look | null = null

  constructor(
    private readonly glass: Glass,
    private readonly binding: PaneBinding,
  ) {}

  /** How the shards of a mesh would look if they fell now. */
  of(mesh: Mesh): DebrisLook {
    const { glass } = this
    const { color, body, roughness, spray, mosaic, source } = glass
    const { mask } = mesh.layers
    if (this.#look?.source !== (source ?? glass)) this.#look = new Look(source ?? glass, keptFrom(glass))
    const { text, hasMaps } = this.#look
    const isUnique = (source !== null && Object.hasOwn(source, 'onBeforeCompile')) || glass.clippingPlanes?.length
    const needsSkin = hasMaps || glass.vertexColors || hasInstanceColors(mesh)
    // three scales a refracting thickness by the mesh's scale, which shards do not have.
    const thickness = glass.transmission > 0 ? glass.thickness * mesh.matrixWorld.getMaxScaleOnAxis() : 0
    const tinting = tintingOf(mesh)
    const isTinted = !source && !mosaic && color.r + color.g + color.b < 3
    const from = new WeakRef(mesh)
    const view = (debris: Debris, renderer: object) => {
      if (!meshes.has(debris)) meshes.set(debris, new DebrisMesh(debris))
      this.glass.install(renderer as WebGLRenderer)
      // Its glass may never have been in view.
      if (from.deref()) chooseBlend(glass, from.deref()!, renderer as WebGLRenderer)
      const resources = this.binding.resourcesOn(renderer as WebGLRenderer)
      return meshes.get(debris)!.dress(resources, this.#matched(mosaic !== null), mask, thickness, tinting)
    }
    const key = `${mask} ${isTinted ? tinting : 0} ${needsSkin} ${thickness.toPrecision(2)} ${isUnique ? glass.id : 0} ${text}`
    return { key, needsSkin, color: source ? new Color() : color.clone(), body, roughness, spray, mosaic, view }
  }

  /** A draw of no shards, with the shader that those of a mesh would have. */
  spare(renderer: WebGLRenderer, mesh: Mesh): Mesh {
    const { device, stains } = this.binding.resourcesOn(renderer)
    const debris = new Debris(this.of(mesh))
    if (this.glass.mosaic) stains.warm(device, this.glass.mosaic)
    debris.range.count = 1
    debris.centre.setFromMatrixPosition(mesh.matrixWorld)
    return debris.look.view(debris, renderer) as Mesh
  }

  dispose(): void {
    this.#material?.dispose()
  }

  #matched(isStained: boolean): ShardMaterial {
    if (this.#material?.source !== this.glass.source) {
      this.#material?.dispose()
      this.#material = new ShardMaterial(this.glass)
    }
    this.#material.match(isStained)
    return this.#material
  }
}
