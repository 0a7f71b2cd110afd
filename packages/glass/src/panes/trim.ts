import type { Material, Mesh } from 'three'
import type { Fit } from '../fit/Fit.js'
import { materialsOf } from '../hollow/trimmings.js'
import { isGlass } from './glassOf.js'
import type { PaneMaterial } from './PaneMaterial.js'

/** Gives the materials with which a mesh draws the shells of a fit stand-ins that break. Returns a function that undoes it. */
export function trim(mesh: Mesh, fit: Fit, glass: PaneMaterial): () => void {
  const original = mesh.material
  const used = materialsOf(mesh, fit)
  const swap = (material: Material) =>
    (used.has(material) && !isGlass(material) && glass.trimmingFor(material)) || material
  const trimmed = Array.isArray(original) ? original.map(swap) : swap(original)
  const materials = [trimmed].flat()
  if (materials.some((material) => ![original].flat().includes(material))) mesh.material = trimmed
  for (const material of materials) if (isGlass(material)) (material as PaneMaterial).showInside()
  return () => void (mesh.material === trimmed && (mesh.material = original))
}
