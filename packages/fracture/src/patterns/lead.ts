import type { Mosaic } from '../Mosaic.js'
import { GLAZIER, type Ply } from '../Ply.js'
import { bordersOf } from './borders.js'
import { inscribe } from './inscribe.js'

/** Cuts a ply into the pieces of a mosaic. */
export function layLead(ply: Ply, mosaic: Mosaic): void {
  for (const [[ax, ay], [bx, by]] of bordersOf(mosaic)) {
    // An edge that leaves the glass is tried in short steps, as it may cut a corner with both ends outside.
    const steps = ply.hasGlassAt(ax, ay) && ply.hasGlassAt(bx, by) ? 1 : 8
    const path = Array.from({ length: steps }, (_, i) => [ax + ((bx - ax) * i) / steps, ay + ((by - ay) * i) / steps])
    inscribe(ply, 'lead', GLAZIER, [...path.flat(), bx, by], 0, 0)
  }
}
