import type { Material } from 'three'
import type { PaneMaterial } from '../panes/PaneMaterial.js'
import { isKnownSurface } from '../webgl/surfaces.js'
import { isNodeMaterial, nodeBackend } from './nodes.js'

/** By a game's material: its stand-in as glass, and as an attachment. */
const standIns = new WeakMap<Material, PaneMaterial[]>()

export const canBearMarks = (material: Material): boolean =>
  isNodeMaterial(material) ? nodeBackend !== null : isKnownSurface(material)

/** Meshes that shared a material share its stand-in. */
export function standInOf<Glass extends PaneMaterial>(
  source: Material,
  isAttachment: boolean,
  create: () => Glass,
): Glass {
  if (!standIns.has(source)) standIns.set(source, [])
  return (standIns.get(source)![Number(isAttachment)] ??= create()) as Glass
}
