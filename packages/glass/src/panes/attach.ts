import type { Material, Mesh } from 'three'
import type { Fit } from '../fit/Fit.js'
import { isGlass, isOwnGlass, materialOf } from '../scene/glassMaterials.js'
import { originalOf, swapMaterials } from './MeshMaterials.js'
import type { PaneMaterial } from './PaneMaterial.js'

/** The materials that a mesh draws the shells of a fit with. */
export function materialsOf(mesh: Mesh, fit: Fit): Set<Material> {
  return new Set(
    [...fit.shells.values()].flatMap(({ places }) =>
      Array.isArray(mesh.material) ? places.map((place) => materialOf(mesh, place)) : mesh.material,
    ),
  )
}

/** A ShaderMaterial cannot show holes. */
export const canAttach = (mesh: Mesh, fit: Fit, glass: PaneMaterial): boolean =>
  [...materialsOf(mesh, fit)].every((material) => isGlass(material) || glass.standInFor(material, true))

/**
 * Gives the materials with which a mesh draws the shells of a fit stand-ins that break. Returns whether any is no glass.
 * @param isHollow Whether a hole would show the inside of the mesh.
 */
export function attach(mesh: Mesh, fit: Fit, glass: PaneMaterial, isHollow: boolean): boolean {
  const used = materialsOf(mesh, fit)
  swapMaterials(
    mesh,
    (material) => (used.has(material) && !isGlass(material) && glass.standInFor(material, true)) || material,
  )
  for (const material of [mesh.material].flat())
    if (isHollow && isGlass(material)) (material as PaneMaterial).showInside()
  return [...used].some((material) => !isOwnGlass(material))
}

/** Undoes it. */
export function detach(mesh: Mesh): void {
  swapMaterials(mesh, (material) => (isOwnGlass(material) ? material : originalOf(material)))
}
