/** A hit's `kind`; or a `body` that ran into the glass, a `cut`, or a `load` that pressed it or pulled it down. */
export const IMPACT_KINDS = ['bullet', 'stone', 'blunt', 'blast', 'body', 'cut', 'load'] as const
export type ImpactKind = (typeof IMPACT_KINDS)[number]

/** The record of a hit that landed. Positions and radii are in metres. */
export interface Impact {
  /** Its place in `Fracture.impacts`, as cracks name it. */
  readonly index: number
  /** How far across the pane it landed. */
  readonly x: number
  /** How far up the pane it landed. */
  readonly y: number
  /** The hit's `kind`; or `body` from a sweep, `cut` from a cut, and `load` from a weight or the loss of what held it. */
  readonly kind: ImpactKind
  /** The hit's `strength`. */
  readonly strength: number
  /** The x of the shot's unit direction, on the pane's axes. It is zero for a shot that comes square on. */
  readonly slantX: number
  /** The y of the shot's unit direction, on the pane's axes. */
  readonly slantY: number
  /** The radius of the crater, out to its flakes. */
  readonly crater: number
  /** The radius within which cracks are rough and the glass whitens. */
  readonly bruise: number
}
