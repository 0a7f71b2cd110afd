import type GUI from 'lil-gui'
import type { Effect } from 'postprocessing'
import type { PerspectiveCamera, Raycaster, Scene, Vector2 } from 'three'
import type { GlassAudio } from 'three-shatter/audio'

/** Options by the folder of the panel that tunes them. */
export type Options = Record<string, Record<string, unknown>>

/** The glass that an example has put in a scene. */
export interface Glass {
  /** By folder: the object that has its options as live properties. Other folders' are read from the options. */
  readonly tuned?: Record<string, object>
  readonly effects?: readonly Effect[]
  /** Buttons for the panel. */
  readonly actions?: Record<string, () => unknown>
  /** For a game: the way that the player wants to go, to the right and ahead. The keys and the stick write it. */
  readonly walk?: Vector2
  /** A line to show over the picture. */
  status?(): string
  /** Adds controls of its own. */
  addTo?(gui: GUI): void
  /** Makes it all whole. */
  mend(): void
  /** Makes the opening hits. */
  start?(): void
  /** @param place From 0 to 1 across the picture, with the origin at the bottom left. */
  click(raycaster: Raycaster, place: Vector2): void
  /** A pointer has gone down. To drag something rather than the camera, return what to do as it moves. */
  grab?(place: Vector2): ((place: Vector2) => void) | undefined
  update?(seconds: number): void
  dispose?(): void
}

/** Each file in examples/ exports one as `addGlass`, beside its `options`. "Copy code" copies that file. */
export type Example<Own = Options> = (
  scene: Scene,
  camera: PerspectiveCamera,
  options: Own,
  audio: GlassAudio,
) => Glass | Promise<Glass>
