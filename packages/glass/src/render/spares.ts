// Unseen draws with the shaders that glass will need.
import { type Camera, Matrix4, type Material, type Mesh, type Object3D, type Scene, type WebGLRenderer } from 'three'
import type { PaneBinding } from '../gpu/PaneBinding.js'
import { keepCounts } from '../gpu/WarmUp.js'
import { MeshGlass } from '../panes/MeshGlass.js'
import type { PaneMaterial } from '../panes/PaneMaterial.js'
import { isGlass } from '../scene/glassMaterials.js'

/** The part of the hooks that differs between three's renderers. */
export interface Backend {
  /** Has every draw of glass pass through some hooks. Returns a function that undoes it. */
  install(renderer: WebGLRenderer, hooks: DrawHooks): () => void
  isCompiling(renderer: WebGLRenderer): boolean
  idle(renderer: WebGLRenderer): Promise<void>
  /** A form of some glass with no cracks to look up. */
  createWhole(glass: DrawnGlass): Material
  /** Is called before each frame of a scene, with its glass. */
  beforeFrame?(renderer: WebGLRenderer, members: ReadonlySet<MeshGlass>): void
}

/** The part that they share. */
export interface DrawHooks {
  materialFor(mesh: Mesh, glass: DrawnGlass): Material
  noteDraw(shader: object, mesh: Mesh, glass: DrawnGlass, scene: Scene, camera: Camera): void
  finishFor(root: Object3D, scene: Scene): Mesh[]
}

/** Glass, as the hooks on a renderer need it. */
export interface DrawnGlass extends PaneMaterial {
  readonly binding: PaneBinding
  /** A cheaper form of it, with no cracks to look up; null if it can have none. */
  wholeOn(backend: Backend): Material | null
  /** Readies a mesh of it to be drawn, with this material or another. */
  prepare(mesh: Mesh, renderer: WebGLRenderer): MeshGlass
  /** Gives its shader the features that a mesh needs. */
  suit(mesh: Mesh, renderer: WebGLRenderer): void
  /** A draw of no shards, with the shader that those of a mesh would have. */
  spareShards(renderer: WebGLRenderer, mesh: Mesh): Mesh
}

/** The mesh itself; or for a spare, the mesh that it was made from. */
export const realMeshOf = (mesh: Mesh): Mesh => (mesh as { spareOf?: Mesh }).spareOf ?? mesh

/** The spares for what glass becomes once it is hit: cracked glass, and shards. */
export function sparesOf(renderer: WebGLRenderer, mesh: Mesh, glass: DrawnGlass): Mesh[] {
  glass.suit(mesh, renderer)
  const shards = glass.spareShards(renderer, mesh)
  // A driver may build a shader for the state that the draw before left, and real shards are drawn ahead of their glass.
  shards.renderOrder = mesh.renderOrder - 1
  return [flattened(mesh, glass), shards].map((spare) => uncounted(spare, renderer))
}

/** Those for all the glass under an object, and for its whole glass too. Meshes that are drawn alike share them. */
export function allSparesOf(renderer: WebGLRenderer, backend: Backend, root: Object3D): Mesh[] {
  const kinds = new Set<string>()
  const spares: Mesh[] = []
  root.traverse((object) => {
    const mesh = object as Mesh
    if (!mesh.isMesh || realMeshOf(mesh) !== mesh) return
    MeshGlass.find(mesh)?.follow()
    for (const glass of [mesh.material].flat().filter(isGlass) as DrawnGlass[]) {
      glass.suit(mesh, renderer)
      const kind = `${glass.id} ${kindOf(mesh)}`
      if (kinds.has(kind)) continue
      kinds.add(kind)
      const whole = glass.wholeOn(backend)
      if (whole) spares.push(uncounted(flattened(mesh, whole), renderer))
      spares.push(...sparesOf(renderer, mesh, glass))
    }
  })
  return spares
}

/** Is the same for meshes that three draws with the same shader, given the same material. */
export function kindOf(mesh: Mesh): string {
  const isUnique = 'isInstancedMesh' in mesh || mesh.type !== 'Mesh' || mesh.morphTargetInfluences
  return isUnique ? mesh.uuid : `${mesh.receiveShadow} ${Object.keys(mesh.geometry.attributes).join()}`
}

type Visit = (object: Object3D) => void

/** Some meshes, as an object that `compile` can walk. They stay out of any tree. */
export const groupOf = (meshes: readonly Mesh[], lights?: Object3D): Object3D =>
  ({
    traverse: (visit: Visit) => meshes.forEach((mesh) => visit(mesh)),
    traverseVisible: (visit: Visit) => void lights?.traverseVisible(visit),
  }) as Object3D

/** An heir of a mesh, with another material, whose triangles have no area. */
function flattened(mesh: Mesh, material: Material): Mesh {
  const own = {
    spareOf: mesh,
    material,
    matrixWorld: new Matrix4().makeScale(0, 0, 0).copyPosition(mesh.matrixWorld),
    children: [],
    visible: true,
    frustumCulled: false,
    castShadow: false,
    // The game's own are not for this.
    onBeforeRender() {},
  }
  return Object.create(mesh, Object.getOwnPropertyDescriptors(own)) as Mesh
}

/** Leaves a spare out of a renderer's counts. */
function uncounted(spare: Mesh, renderer: WebGLRenderer): Mesh {
  const onBeforeRender = spare.onBeforeRender.bind(spare)
  spare.onBeforeRender = (...parameters) => {
    spare.onAfterRender = keepCounts(renderer)
    onBeforeRender(...parameters)
  }
  return spare
}
