import type { Box3, Camera, Scene } from 'three'
import type { Example, Options } from './Example.js'
import type { SceneEntry } from './scenes.js'

/** An example, and the place that it is shown in. */
export interface Staging {
  readonly example: string
  readonly entry: SceneEntry
  readonly scene: Scene
  /** What the camera must stay in. */
  readonly room: Box3 | null
  /** A photograph is not: it is shown as it is, and the camera stands still. */
  readonly isLit: boolean
  /** In place of the example's own. */
  readonly options?: Options
  readonly addGlass?: Example
  /** What to tell the visitor as it opens. */
  readonly notice?: string
  /** Is called before each frame. */
  fit?(camera: Camera): void
}
