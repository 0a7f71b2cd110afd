import type { HitKind } from './settings.js'

/** The record of a hit that landed. Positions and radii are in metres. */
export interface Impact {
  /** Its place in `Fracture.impacts`, as cracks name it. */
  readonly index: number
  readonly x: number
  readonly y: number
  readonly kind: HitKind
  readonly strength: number
  /** The part of the shot's unit direction that lies in the pane: zero when square on. */
  readonly slantX: number
  readonly slantY: number
  /** The radius of the crater, out to its flakes. */
  readonly crater: number
  /** The radius within which cracks are rough and the glass whitens. */
  readonly bruise: number
}
