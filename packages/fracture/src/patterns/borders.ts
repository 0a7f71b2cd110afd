import { length } from '../arithmetic.js'
import type { Mosaic } from '../Mosaic.js'
import { type Point, voronoiEdges } from './voronoiEdges.js'

/** Cells beyond the pane on each side: enough that every piece on it is closed. */
const BORDER = 2

/** The borders between the pieces of a mosaic. */
export function bordersOf(mosaic: Mosaic): [Point, Point][] {
  const across = mosaic.columns + 2 * BORDER
  const sites = Array.from({ length: across * (mosaic.rows + 2 * BORDER) }, (_, i) =>
    mosaic.site((i % across) - BORDER, Math.floor(i / across) - BORDER),
  )
  // The long edges are those of the outermost cells, far off the pane.
  return voronoiEdges(new Float64Array(sites.flat())).filter(
    ([[ax, ay], [bx, by]]) => length(bx - ax, by - ay) < 3 * mosaic.cell,
  )
}
