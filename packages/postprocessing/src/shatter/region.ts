import { optionError } from 'three-shatter/fracture'

/** Part of the screen, from 0 to 1 with the origin at the bottom left: a rectangle, or an outline as x0, y0, x1, y1, … */
export type Region =
  { readonly x: number; readonly y: number; readonly width: number; readonly height: number } | ArrayLike<number>

/** A region as an outline in metres, on a pane of which the screen shows `height`, about the origin. */
export function outlineOf(region: Region, aspect: number, height: number): number[] {
  if (typeof region !== 'object') throw optionError('region', 'a rectangle or an outline', region)
  let points: number[]
  if ('width' in region) {
    const [left, bottom, right, top] = [region.x, region.y, region.x + region.width, region.y + region.height]
    points = [left, bottom, right, bottom, right, top, left, top]
  } else {
    points = Array.from(region)
  }
  return points.map((value, i) => (value - 0.5) * height * (i % 2 === 0 ? aspect : 1))
}
