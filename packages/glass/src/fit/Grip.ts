import type { Box3, Matrix4, Vector2, Vector3 } from 'three'

/** Some triangles of a geometry that hang together. */
export interface Lump {
  /** Each triangle's place in the geometry. */
  readonly places: readonly number[]
  /** Three to a triangle: the geometry's vertices, and where they are in the space of a grip. */
  readonly vertices: readonly number[]
  readonly points: Vector3[]
}

/** What is known of a mesh that may be stuck to glass. */
export interface Ties {
  /** Whether it was modelled with the glass, and so does not merely stand on it. */
  readonly isPart: boolean
  /** Whether it is of the same small object, as a bottle's cork is. */
  readonly isBeside: boolean
  /** Whether it may be a knob or a lid. What may not must lie flat on the glass to count. */
  readonly isRelated: boolean
  /** Whether it may hold a knob all the same, as a passer-by may not. */
  readonly isInModel: boolean
  /** By a triangle's place in its geometry. */
  readonly isClear: (place: number) => boolean
}

export interface Verdict {
  /** `stuck` goes with the glass. `loose` does if the glass is all that holds it. `fixed` stays, and holds what it touches. */
  readonly kind: 'stuck' | 'loose' | 'fixed'
  /** Where on the sheet it touches the glass, if it does: a place for each point if it lies flat, or else one for all. */
  readonly hold?: Vector2[]
  /** If it lies flat: how far off the glass. */
  readonly lift?: number
}

export const FIXED: Verdict = { kind: 'fixed' }

/** How one piece of glass tells what is stuck to it. */
export interface Grip {
  /** From the glass's geometry to the space in which it measures. */
  readonly toSpace: Matrix4
  /** All that could go with the glass lies within this. */
  readonly reach: Box3
  /** What touches the glass enters this. */
  readonly skin: Box3
  /** Things that are this near touch. */
  readonly gap: number
  /** @param hasMore Whether their mesh has other triangles, out of reach. */
  judge(lumps: readonly Lump[], ties: Ties, hasMore: boolean): Verdict[]
}
