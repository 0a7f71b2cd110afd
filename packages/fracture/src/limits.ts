/** The bounds on one pane. docs/fracture.md says what happens at each. */
export const limits = {
  /** The longer side of the pane, in metres. */
  minSize: 1e-4,
  maxSize: 1e4,
  /** Points in the outline and its holes together. */
  outlinePoints: 10_000,
  /** Impacts that leave a mark. */
  impacts: 4096,
  /** Crack segments in a ply, past which hits start no new cracks. */
  segments: 40_000,
  /** And past which they cut no more holes. */
  segmentsWithHoles: 160_000,
  /** About how many dice a tempered pane makes at most; a larger pane makes larger dice. */
  dice: 120_000,
  /** Pieces in a mosaic; a finer one is coarsened to this. */
  pieces: 8000,
  /** The length of a mosaic's outline and holes, over its longer side. */
  leadedPerimeter: 200,
  /** Crack points in a save, and the characters that encode them. */
  savePoints: 1_000_000,
  saveLength: 12_000_000,
} as const
