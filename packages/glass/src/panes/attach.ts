import type { Mesh } from 'three'
import type { Fit } from '../fit/Fit.js'
import { Vessel } from '../fit/hollow/Vessel.js'
import { isGlass, isOwnGlass, rangesOf } from '../scene/glassMaterials.js'
import { materialsOf } from './attachments.js'
import { originalOf, swapMaterials } from './MeshMaterials.js'
import type { PaneMaterial } from './PaneMaterial.js'

/** Triangles with no area are on no shell. */
const MOSTLY = 0.95

/** Gives the materials with which a mesh draws the shells of a fit stand-ins that break. Returns whether they also draw other triangles. */
export function attach(mesh: Mesh, fit: Fit, glass: PaneMaterial): boolean {
  const used = materialsOf(mesh, fit)
  const { index, attributes } = mesh.geometry
  const ranges = [...used].flatMap((material) => rangesOf(mesh, material))
  const drawn = ranges.reduce((sum, { count }) => sum + Math.min(count, (index ?? attributes.position).count) / 3, 0)
  const attached = [...fit.shells.values()].reduce((sum, { places }) => sum + places.length, 0)
  swapMaterials(
    mesh,
    (material) => (used.has(material) && !isGlass(material) && glass.standInFor(material, true)) || material,
  )
  const isHollow = [...fit.shells.keys()].some((form) => form instanceof Vessel)
  for (const material of [mesh.material].flat())
    if (isHollow && isGlass(material)) (material as PaneMaterial).showInside()
  return attached < MOSTLY * drawn && [...used].some((material) => !isOwnGlass(material))
}

/** Undoes it. */
export function detach(mesh: Mesh): void {
  swapMaterials(mesh, (material) => (isOwnGlass(material) ? material : originalOf(material)))
}
