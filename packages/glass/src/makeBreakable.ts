import type { Material, Mesh } from 'three'
import { checkObject, checkOption } from '#fracture'
import { checkedPaneOptions, type PaneOptions } from './panes/options.js'
import type { Pane } from './panes/Pane.js'
import { glassOf } from './panes/PaneMaterial.js'
import { PaneSet } from './panes/PaneSet.js'
import { GlassMaterial } from './webgl/GlassMaterial.js'
import { panesOf } from './world/GlassWorld.js'

export interface BreakableOptions extends PaneOptions {
  /** In a mesh of several materials, none yet a GlassMaterial: the one that is the glass. */
  materialIndex?: number
}

/** Meshes that shared a material share its stand-in. */
const standIns = new WeakMap<Material, GlassMaterial>()
/** What each mesh had before it was given one. */
const originals = new WeakMap<Mesh, Mesh['material']>()

/**
 * Fits a mesh and returns its panes: one for each sheet of glass in each instance. If the mesh has no GlassMaterial,
 * it gets one that keeps the look of the material it had. Throws, saying why, if the mesh cannot be a pane.
 */
export function makeBreakable(mesh: Mesh, given: BreakableOptions = {}): Pane[] {
  checkObject('options', 'an object', given)
  const { materialIndex, ...options } = given
  checkedPaneOptions(options)
  const set = panesOf(mesh)
  const original = mesh.material
  if (!glassOf(mesh)) mesh.material = withStandIn(original, materialIndex)
  try {
    const panes = set.panes()
    set.options = { ...set.options, ...options }
    if (mesh.material !== original) originals.set(mesh, original)
    return panes
  } catch (error) {
    if (mesh.material !== original) set.dissolve()
    mesh.material = original
    throw error
  }
}

/** Takes off all that fitting put on a mesh: its damage, its hooks, and any stand-in for its material or geometry. */
export function makeUnbreakable(mesh: Mesh): void {
  PaneSet.find(mesh)?.dissolve()
  if (glassOf(mesh)) mesh.material = originals.get(mesh) ?? mesh.material
  originals.delete(mesh)
}

function withStandIn(original: Mesh['material'], materialIndex: number | undefined): Mesh['material'] {
  const materials = [original].flat()
  const indices = { default: 0, range: [0, 0], limits: [0, materials.length - 1], integer: true } as const
  if (materials.length > 1) checkOption('materialIndex', indices, materialIndex)
  const old = materials[materials.length > 1 ? materialIndex! : 0]
  if (!standIns.has(old)) standIns.set(old, GlassMaterial.from(old))
  const standIn = standIns.get(old)!
  return Array.isArray(original) ? original.map((material) => (material === old ? standIn : material)) : standIn
}
