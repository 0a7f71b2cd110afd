import type { Material, Mesh } from 'three'
import type { Fit } from '../fit/Fit.js'
import { materialsOf } from './attachments.js'
import { isGlass } from '../scene/glassMaterials.js'
import type { PaneMaterial } from './PaneMaterial.js'

/** Gives the materials with which a mesh draws the shells of a fit stand-ins that break. Returns a function that undoes it. */
export function attach(mesh: Mesh, fit: Fit, glass: PaneMaterial): () => void {
  const original = mesh.material
  const used = materialsOf(mesh, fit)
  const swap = (material: Material) =>
    (used.has(material) && !isGlass(material) && glass.attachmentFor(material)) || material
  const attached = Array.isArray(original) ? original.map(swap) : swap(original)
  const materials = [attached].flat()
  if (materials.some((material) => ![original].flat().includes(material))) mesh.material = attached
  for (const material of materials) if (isGlass(material)) (material as PaneMaterial).showInside()
  return () => void (mesh.material === attached && (mesh.material = original))
}
