import type { Effect } from 'postprocessing'
import type { PerspectiveCamera, Raycaster, Scene, Vector3Tuple, WebGLRenderer } from 'three'
import type { CrackNetwork, GlassMaterial, GlassPane } from 'three-shatter'
import type { OptionSpec } from 'three-shatter/fracture'
import type { ShatterEffect } from 'three-shatter/postprocessing'

/** What the shell gives a scene. */
export interface Stage {
  readonly renderer: WebGLRenderer
  readonly camera: PerspectiveCamera
  /** Puts glass on the timeline, and makes it heard. */
  readonly watch: (...sources: (GlassMaterial | GlassPane | ShatterEffect | { network: CrackNetwork })[]) => void
}

/** One folder of the panel: an object, and the options of it to show. */
export interface Controls {
  readonly title: string
  readonly target: object
  readonly options: Readonly<Record<string, OptionSpec>>
  readonly colors?: readonly string[]
  /** Names for `target.usePreset`. */
  readonly presets?: readonly string[]
  /** The call that "Copy code" writes these options into, with `…` for where they go. Folders may share one. */
  readonly code?: string
  /** Whether a change shows only once the scene is started again. */
  readonly restarts?: boolean
}

/** A scene, as the shell runs it. */
export interface Demo {
  readonly hint: string
  readonly scene: Scene
  /** Where the camera is, and what it looks at. */
  readonly view: readonly [Vector3Tuple, Vector3Tuple]
  readonly effects?: readonly Effect[]
  readonly controls: readonly Controls[]
  readonly actions?: Readonly<Record<string, () => unknown>>
  /** Mends everything, and makes the opening hits. */
  start?(): void
  click?(event: PointerEvent, raycaster: Raycaster): void
  /** A pointer has gone down. To drag something rather than the camera, return what to do as it moves. */
  grab?(event: PointerEvent): ((event: PointerEvent) => void) | undefined
  update?(seconds: number): void
}

export type CreateDemo = (stage: Stage) => Promise<Demo>
