import type { Material } from 'three'
import type { PaneMaterial } from '../panes/PaneMaterial.js'

/** By a game's material. It has one for each renderer, as glass and as an attachment. */
const standIns = new WeakMap<Material, PaneMaterial[]>()

/** Meshes that shared a material share its stand-in. */
export function standInOf<Glass extends PaneMaterial>(
  source: Material,
  Kind: new () => Glass,
  isAttachment: boolean,
  create: () => Glass,
): Glass {
  const known = standIns.get(source) ?? []
  const found = known.find((glass) => glass.constructor === Kind && glass.isAttachment === isAttachment)
  if (found) return found as Glass
  const glass = create()
  standIns.set(source, [...known, glass])
  return glass
}
