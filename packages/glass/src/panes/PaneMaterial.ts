import type { EventDispatcher, Intersection, Material, Mesh } from 'three'
import type { DebrisLook } from '../debris/Debris.js'
import type { PaneDefaults } from './options.js'
import type { PaneEvents } from './Pane.js'

/** What panes need of the material that draws them, whatever the renderer. */
export interface PaneMaterial extends Material {
  readonly isGlassMaterial: true
  readonly events: EventDispatcher<PaneEvents>
  paneOptions(): PaneDefaults
  /** How the shards of a mesh would look if they fell now. */
  debrisLook(mesh: Mesh): DebrisLook
  /** Makes a mesh's shadow show its holes. Returns a function that undoes it. */
  castHoles(mesh: Mesh): () => void
}

export const isGlass = (material: Material | undefined): material is PaneMaterial =>
  Boolean(material && 'isGlassMaterial' in material)

export const glassOf = ({ material }: Mesh): PaneMaterial | undefined =>
  Array.isArray(material) ? material.find(isGlass) : isGlass(material) ? material : undefined

/** The material of the triangle that a ray met. */
export function materialAt({ object, face }: Intersection): Material | undefined {
  const { material } = object as Partial<Mesh>
  return Array.isArray(material) ? material[face?.materialIndex ?? material.findIndex(isGlass)] : material
}
