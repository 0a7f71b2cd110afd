import { contours } from 'd3-contour'
import { drawn, imageOf } from './photograph.js'

/** The longer side of the glass in CSS pixels, and the pixels that it is traced at for each of them. */
const SIZE = 420
const DETAIL = 2
/** One in so many of the traced points is kept. */
const STRIDE = 4
const HALF_COVERED = 128

/** The polygons of all that an SVG paints, strokes too. The browser draws it, and its outline is traced. */
export async function polygonsOf(file: File): Promise<number[][][]> {
  const { documentElement: svg } = new DOMParser().parseFromString(await file.text(), 'image/svg+xml')
  if (!(svg instanceof SVGSVGElement) || svg.querySelector('parsererror')) throw new Error('it is not valid SVG.')
  // Icons often have only a viewBox, or a size in ems.
  const box = svg.viewBox.baseVal
  if (box?.width > 0)
    for (const side of ['width', 'height'] as const) svg.setAttribute(side, String((SIZE * box[side]) / box.width))
  const brush = drawn(
    await imageOf(new Blob([new XMLSerializer().serializeToString(svg)], { type: 'image/svg+xml' })),
    DETAIL * SIZE,
    2,
  )
  const { width, height, data } = brush.getImageData(0, 0, brush.canvas.width, brush.canvas.height)
  const cover = Array.from({ length: width * height }, (_, i) => data[4 * i + 3])
  const ringOf = (ring: number[][]) =>
    ring.flatMap(([x, y], i) =>
      i % STRIDE === 1 ? [x / DETAIL, -y / DETAIL].map((value) => Number(value.toFixed(2))) : [],
    )
  const isPolygon = (ring: number[]) => ring.length >= 6
  const polygons = contours()
    .size([width, height])
    .contour(cover, HALF_COVERED)
    .coordinates.map((rings) => rings.map(ringOf))
    .flatMap((rings) => (isPolygon(rings[0]) ? [rings.filter(isPolygon)] : []))
  if (polygons.length === 0) throw new Error('it draws nothing.')
  return polygons
}
