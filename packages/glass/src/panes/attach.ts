import type { Mesh } from 'three'
import type { Fit } from '../fit/Fit.js'
import { isGlass, isOwnGlass } from '../scene/glassMaterials.js'
import { materialsOf } from './attachments.js'
import { originalOf, swapMaterials } from './MeshMaterials.js'
import type { PaneMaterial } from './PaneMaterial.js'

/** Gives the materials with which a mesh draws the shells of a fit stand-ins that break. */
export function attach(mesh: Mesh, fit: Fit, glass: PaneMaterial): void {
  const used = materialsOf(mesh, fit)
  swapMaterials(
    mesh,
    (material) => (used.has(material) && !isGlass(material) && glass.standInFor(material, true)) || material,
  )
  for (const material of [mesh.material].flat()) if (isGlass(material)) (material as PaneMaterial).showInside()
}

/** Undoes it. */
export function detach(mesh: Mesh): void {
  swapMaterials(mesh, (material) => (isOwnGlass(material) ? material : originalOf(material)))
}
