import type { EventDispatcher, Material, Mesh } from 'three'
import type { DebrisLook } from '../debris/Debris.js'
import { breakableMaterialOf } from '../scene/glassMaterials.js'
import type { PaneDefaults } from './options.js'
import type { PaneEvents } from './Pane.js'

/** What panes need of the material that draws them, whatever the renderer. */
export interface PaneMaterial extends Material {
  readonly isGlassMaterial: true
  readonly events: EventDispatcher<PaneEvents>
  readonly seed: number
  paneOptions(): PaneDefaults
  /** How the shards of a mesh would look if they fell now. */
  debrisLook(mesh: Mesh): DebrisLook
  /** Readies a renderer to draw it, and to leave its holes out of shadows and other passes. */
  meet(renderer: object): void
  /** Readies it to draw hollow glass, whose inside may come to show. */
  showInside(): void
  /** A material that draws a label or a cork as another does, but breaks; null if there can be none. */
  attachmentFor(material: Material): PaneMaterial | null
}

export const paneMaterialOf = (mesh: Mesh): PaneMaterial | undefined =>
  breakableMaterialOf(mesh) as PaneMaterial | undefined
