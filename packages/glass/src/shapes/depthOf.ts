import polylabel from 'polylabel'
import type { Polygons } from './distanceField.js'
import { pairs } from './EdgeSampler.js'

/** The greatest distance from its edges of any point in a polygon. */
export const depthOf = (rings: Polygons[number], precision: number): number =>
  polylabel(rings.map(pairs), precision).distance
