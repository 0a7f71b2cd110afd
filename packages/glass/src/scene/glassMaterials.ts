// Which parts of a scene are glass.
import type { Intersection, Material, Mesh, Object3D } from 'three'

type Glass = Material & { readonly isGlassMaterial: true }

/** For each mesh of which only some triangles are glass: whether a vertex of an instance is on a pane. */
export const partlyGlass = new WeakMap<Mesh, (instance: number, vertex: number) => boolean>()

export const isGlass = (material: Material | undefined): material is Glass =>
  Boolean(material && 'isGlassMaterial' in material)

/** Those that stand in for a label or a cork, which breaks with some glass and is none itself. */
export const attachments = new WeakSet<Material>()

export const isOwnGlass = (material: Material | undefined): material is Glass =>
  isGlass(material) && !attachments.has(material)

export const glassMaterialOf = ({ material }: Mesh): Glass | undefined =>
  Array.isArray(material) ? material.find(isOwnGlass) : isOwnGlass(material) ? material : undefined

/** The same, or else an attachment. */
export const breakableMaterialOf = (mesh: Mesh): Glass | undefined =>
  glassMaterialOf(mesh) ??
  (Array.isArray(mesh.material) ? mesh.material.find(isGlass) : isGlass(mesh.material) ? mesh.material : undefined)

/** The material of the triangle that a ray met. */
export function materialAt({ object, face }: Intersection): Material | undefined {
  const { material } = object as Partial<Mesh>
  return Array.isArray(material) ? material[face?.materialIndex ?? material.findIndex(isGlass)] : material
}

/** The meshes under an object that have glass. */
export function glassIn(root: Object3D): Mesh[] {
  const meshes: Mesh[] = []
  root.traverse((object) => glassMaterialOf(object as Mesh) && meshes.push(object as Mesh))
  return meshes
}
