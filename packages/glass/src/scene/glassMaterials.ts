// Which parts of a scene are glass.
import type { Intersection, Material, Mesh } from 'three'

interface Glass extends Material {
  readonly isGlassMaterial: true
  /** Whether it stands in for a label or a cork, which breaks with some glass and is none itself. */
  readonly isAttachment: boolean
}

/** For each mesh of which only some triangles are glass: whether a vertex of an instance is on a pane. */
export const partlyGlass = new WeakMap<Mesh, (instance: number, vertex: number) => boolean>()

export const isGlass = (material: Material | undefined): material is Glass =>
  (material as Partial<Glass> | undefined)?.isGlassMaterial === true

export const isOwnGlass = (material: Material | undefined): material is Glass =>
  isGlass(material) && !material.isAttachment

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

/** The material of one of a mesh's draws. */
export const materialOfGroup = ({ material }: Mesh, group: { materialIndex?: number } | null): Material | undefined =>
  Array.isArray(material) ? material[group?.materialIndex ?? 0] : material

/** The runs of a mesh's triangles that it draws with a material. */
export const rangesOf = (
  { material, geometry }: Mesh,
  wanted: Material,
): readonly { start: number; count: number }[] =>
  Array.isArray(material)
    ? geometry.groups.filter(({ materialIndex = 0 }) => material[materialIndex] === wanted)
    : [geometry.drawRange]

/** The material of the triangle at a place in a mesh's geometry. */
export function materialOf({ material, geometry }: Mesh, place: number): Material {
  if (!Array.isArray(material)) return material
  return material[
    geometry.groups.find(({ start, count }) => start <= 3 * place && 3 * place < start + count)?.materialIndex ?? 0
  ]
}
