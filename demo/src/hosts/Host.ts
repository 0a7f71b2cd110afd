import type { Effect } from 'postprocessing'
import type { PerspectiveCamera, Scene } from 'three'
import type { Example, Options } from '../Example.js'
import type { Probe } from '../set/bar.js'

export interface ExampleModule {
  readonly options: Options
  readonly addGlass: Example
}

/** Draws one scene. */
export interface Picture {
  /** Call once its example has made them. */
  add(effects: readonly Effect[]): void
  /** Returns the number of draws. */
  draw(seconds: number): number
  dispose(): void
}

/** A renderer, and its way of composing a picture. */
export interface Host {
  /** What is really drawing. */
  readonly name: string
  readonly probe: Probe
  /** An example, with its imports pointed at this renderer's entry. */
  load(example: string): Promise<ExampleModule>
  /** Call before the example runs. @param isLit Whether it needs bloom and tone mapping, as a photograph does not. */
  compose(scene: Scene, camera: PerspectiveCamera, isLit: boolean): Picture
  resize(width: number, height: number, pixelRatio: number): void
}

export const PROBE_SIZE = 512
export const SAMPLES = 4
export const BLOOM = 0.35
