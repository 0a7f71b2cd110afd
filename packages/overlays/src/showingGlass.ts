import { atlasChunk, CrackNetwork, opticsChunk } from '#glass'
import pane from './glsl/screenPane.glsl'
import type { OverlayKind } from './Overlay.js'

/** The kind of overlay that shows a network's glass. Waves do without it, and so ship no crack graph. */
export const showingGlass = (): OverlayKind<CrackNetwork> => ({
  Network: CrackNetwork,
  chunks: atlasChunk() + opticsChunk + pane,
})

/** Glass that covers this share of its bounds is a rectangle. */
const RECTANGULAR = 0.999999

export function fillsScreen({ block, fracture: { area, bounds } }: CrackNetwork): boolean {
  return block.placement === null && area >= RECTANGULAR * (bounds.maxX - bounds.minX) * (bounds.maxY - bounds.minY)
}
