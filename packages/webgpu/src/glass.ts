import type { Object3D } from 'three'
import {
  type BreakableOptions,
  breakableBy,
  type Breakables,
  GlassPane as WebGLGlassPane,
  GlassWindow as WebGLGlassWindow,
} from '#glass'
import { GlassMaterial } from './materials.js'

/** A ready-made window, for WebGPURenderer. */
export class GlassPane extends WebGLGlassPane {
  /** @internal */
  static override readonly Material = GlassMaterial
}

/** A frame and a pane that fits it, for WebGPURenderer. */
export class GlassWindow extends WebGLGlassWindow {
  /** @internal */
  static override readonly Pane = GlassPane
}

/** Finds the glass in a model and fits it, for WebGPURenderer. */
export const makeBreakable = (object: Object3D, options?: BreakableOptions): Breakables =>
  breakableBy(GlassMaterial, object, options)
