import type { Material } from 'three'
import { clarityOf } from '../panes/clarity.js'
import type { PaneMaterial } from '../panes/PaneMaterial.js'

/** Glass that is clearer than this is looked through, not at. */
const CLEAR = 0.5
const GEOMETRY_PASS = /^Mesh(Normal|Depth)(Node)?Material$/

/**
 * Whether a pass that draws the scene with one material should leave some glass out. Ambient occlusion and depth of
 * field work from depth and normals, and are wanted for what is behind a window.
 */
export function isLeftOutOf(override: Material | null | undefined, glass: Material | undefined): boolean {
  if (!override || !GEOMETRY_PASS.test(override.type) || !glass || !('isGlassMaterial' in glass)) return false
  const pane = glass as PaneMaterial
  const asksForDepth = pane.depthWrite && !pane.original
  return !asksForDepth && clarityOf(pane) > CLEAR
}
