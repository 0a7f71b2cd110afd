import type { Damage } from '../Damage.js'
import { limits } from '../limits.js'
import type { Mosaic } from '../Mosaic.js'
import { optionError } from '../options.js'
import type { Outline } from '../Outline.js'
import { GLAZIER } from '../Ply.js'
import type { GlassSettings } from '../settings.js'
import { bordersOf } from './borders.js'
import { inscribe } from './inscribe.js'

/** An edge that leaves the glass is tried in this many steps, as it may cut a corner with both ends outside. */
const STEPS_AT_BORDER = 8

/** Throws unless a pane can be stained glass. */
export function checkGlazable({ perimeter, bounds }: Outline, { glass }: GlassSettings): void {
  if (glass !== 'annealed') throw optionError('glass', '"annealed" in a mosaic', glass)
  const longest = limits.leadedPerimeter * Math.max(bounds.maxX - bounds.minX, bounds.maxY - bounds.minY)
  if (perimeter > longest) throw optionError('the outline of a mosaic', `at most ${longest} m long`, perimeter)
}

/** Cuts unbroken glass into the pieces of a mosaic. */
export function layLead({ plies: [ply], shards }: Damage, mosaic: Mosaic): void {
  for (const [[ax, ay], [bx, by]] of bordersOf(mosaic)) {
    const steps = ply.hasGlassAt(ax, ay) && ply.hasGlassAt(bx, by) ? 1 : STEPS_AT_BORDER
    const path = Array.from({ length: steps }, (_, i) => [ax + ((bx - ax) * i) / steps, ay + ((by - ay) * i) / steps])
    inscribe(ply, 'lead', GLAZIER, [...path.flat(), bx, by], 0, 0)
  }
  shards.update(GLAZIER.index)
}
