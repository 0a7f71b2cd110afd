import { length } from '../arithmetic.js'
import type { Mosaic } from '../Mosaic.js'
import { GLAZIER, type Ply } from '../Ply.js'
import { inscribe } from './inscribe.js'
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

/** Cuts a ply into the pieces of a mosaic. */
export function layLead(ply: Ply, mosaic: Mosaic): void {
  for (const [[ax, ay], [bx, by]] of bordersOf(mosaic)) {
    // An edge that leaves the glass is tried in short steps, as it may cut a corner with both ends outside.
    const steps = ply.hasGlassAt(ax, ay) && ply.hasGlassAt(bx, by) ? 1 : 8
    const path = Array.from({ length: steps }, (_, i) => [ax + ((bx - ax) * i) / steps, ay + ((by - ay) * i) / steps])
    inscribe(ply, 'lead', GLAZIER, [...path.flat(), bx, by], 0, 0)
  }
}
