// Which of a scene's things are really there, for a shot, a blast or a shard.
import { type Material, type Mesh, NormalBlending, type Object3D } from 'three'
import { isOwnGlass } from './glassMaterials.js'
import { drawerOf, isShown } from './placement.js'

/** A game's say in what counts. */
export type MeshFilter = (mesh: Mesh) => boolean

/** Materials are often marked transparent with nothing to show for it. */
const OPAQUE = 0.99

/** Whether it is drawn at all, as a trigger's box is not. */
export const isDrawn = (material: Material | undefined): boolean =>
  material !== undefined && material.visible && material.colorWrite && !(material.transparent && material.opacity === 0)

/** Whether it hides what is behind it. A sky does not write depth, and nor does smoke. */
export function isOpaque(material: Material | undefined): boolean {
  if (!material || !isDrawn(material) || !material.depthWrite || material.blending !== NormalBlending) return false
  if (Reflect.get(material, 'wireframe') || (material.transparent && Reflect.get(material, 'opacityNode'))) return false
  return (!material.transparent || material.opacity >= OPAQUE) && !(Reflect.get(material, 'transmission') > 0)
}

/** A shadow catcher counts, as it stands for ground that is only a picture. */
export const isOpaqueWall = (material: Material | undefined): boolean =>
  !isOwnGlass(material) && (isOpaque(material) || (isDrawn(material) && material!.type.startsWith('Shadow')))

/** Wide lines are meshes too, and are not. */
const isSurface = (mesh: Mesh): boolean =>
  mesh.isMesh && !('isLineSegments2' in mesh) && 'position' in mesh.geometry.attributes

/** The surfaces that show under some objects, each once. */
export function shownMeshes(roots: readonly Object3D[], filter?: MeshFilter | null): Set<Mesh> {
  const meshes = new Set<Mesh>()
  const gather = (object: Object3D) => {
    const mesh = drawerOf(object) as Mesh
    if (isSurface(mesh) && (!filter || filter(mesh))) meshes.add(mesh)
  }
  for (const root of roots) if (isShown(root)) root.traverseVisible(gather)
  return meshes
}

/** Those that would show if an object did, with every level of detail. */
export function surfacesUnder(root: Object3D): Mesh[] {
  const meshes = new Set<Mesh>()
  root.traverse((object) => (isShown(object) || !isShown(root)) && meshes.add(drawerOf(object) as Mesh))
  return [...meshes].filter(isSurface)
}
