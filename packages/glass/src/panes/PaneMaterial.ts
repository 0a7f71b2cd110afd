import type { Material, Mesh, Object3D, Scene, WebGLRenderer } from 'three'
import type { MosaicLayout } from '#fracture'
import type { DebrisLook } from '../debris/Debris.js'
import { breakableMaterialOf } from '../scene/glassMaterials.js'
import type { CutOptions, PaneOptions } from './options.js'

/** What a world needs of the hooks on a renderer. */
export interface RendererHooks {
  /** Whether the renderer is only compiling the scene that it is about to walk, and will not draw it. */
  readonly isCompiling: boolean
  /** Is called once in each frame of a scene, with the glass of its meshes. */
  beforeFrame(members: ReadonlySet<object>): void
  /** The unseen draws that warm-up adds to the render of a scene that is about to begin. */
  takeSpares(scene: Scene): Object3D[]
  /** Has the next render of a scene draw every shader that its glass will need. */
  offerAllSpares(scene: Scene): void
  /** Resolves once the GPU has done all that it has been given. */
  idle(): Promise<void>
  /** The hooks come off when the last world that has joined leaves. */
  join(): void
  leave(): void
}

/** What panes need of the material that draws them, whatever the renderer. */
export interface PaneMaterial extends Material {
  readonly isGlassMaterial: true
  readonly isAttachment: boolean
  /** The game's material that it was made to stand in for, if any. */
  readonly original: Material | null
  /** The same object for as long as its lead is the same. */
  readonly lead: MosaicLayout | null
  paneOptions(): CutOptions
  /** Takes on those of some options that it has. One that is undefined goes back to its default. */
  takePaneOptions(options: PaneOptions): void
  /** How the shards of a mesh would look if they fell now. */
  debrisLook(mesh: Mesh): DebrisLook
  /** Readies a renderer to draw it, and to leave its holes out of shadows and other passes. Null if it is for the other kind. */
  install(renderer: WebGLRenderer): RendererHooks | null
  /** Readies it to draw hollow glass, whose inside may come to show. */
  showInside(): void
  /** A material for the same renderer that draws as another does, but breaks; null if there can be none. */
  standInFor(material: Material, isAttachment: boolean): PaneMaterial | null
}

export const paneMaterialOf = (mesh: Mesh): PaneMaterial | undefined =>
  breakableMaterialOf(mesh) as PaneMaterial | undefined
