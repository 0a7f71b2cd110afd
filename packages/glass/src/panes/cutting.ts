// Cuts a pane's glass to the size of its mesh and to its options.
import type { Matrix3 } from 'three'
import { type Fracture, type FractureOptions, glassOptions, pick } from '#fracture'
import { describeMisfit, haveOneShape } from '../frames/outlines.js'
import type { PaneFrame } from '../frames/PaneFrame.js'
import type { ResolvedOptions } from './resolve.js'

/** Scales that differ by less than this share are the same. */
const SAME_SCALE = 1e-4

/** What makes whole glass under a map from a frame's sheet. */
export function cutBy(frame: PaneFrame, map: Matrix3, options: FractureOptions): FractureOptions {
  const shape = frame.shapeBy(map, options.framed)
  return { ...pick(options, glassOptions, ['framed', 'mosaic']), ...shape, ...(shape.hollow && { mosaic: null }) }
}

export function isSameMap({ elements: a }: Matrix3, { elements: b }: Matrix3): boolean {
  const size = Math.max(...[0, 1, 3, 4].map((i) => Math.abs(a[i])))
  return [0, 1, 3, 4].every((i) => Math.abs(a[i] - b[i]) <= SAME_SCALE * size)
}

export const hasLead = ({ damage }: Fracture, lead: ResolvedOptions['mosaic']): boolean =>
  JSON.stringify(damage.mosaic?.layout ?? null) === JSON.stringify(lead)

/** Whether some glass was cut to these options. */
export const isCutTo = (fracture: Fracture, options: ResolvedOptions): boolean =>
  Object.entries(fracture.settings).every(([name, value]) => value === Reflect.get(options, name)) &&
  fracture.damage.outline.framed.join() === options.framed.join() &&
  hasLead(fracture, options.mosaic)

/**
 * The map under which other glass fits a frame: at its present size, its mesh's size now, or the size it was made.
 * Throws if it is of another shape.
 */
export function mapFor(other: Fracture, frame: PaneFrame, present: Fracture): Matrix3 {
  const { rings } = other.damage.outline
  const own = present.damage.outline.rings
  // Hollow glass has one outline for every way round that it may lie.
  if (!other.options.hollow && haveOneShape(rings, own)) return frame.fromSheet
  const map = frame.mapsFor(other.options).find((map) => map && haveOneShape(rings, frame.ringsBy(map)))
  if (!map) throw new RangeError(`three-shatter: ${describeMisfit(rings, own)}`)
  return map
}
