import { contours } from 'd3-contour'
import { drawn, imageOf } from './photograph.js'

/** The longer side of the glass in CSS pixels, and the pixels that it is traced at for each of them. */
const SIZE = 420
const DETAIL = 2
/** One in so many of the traced points is kept. */
const STRIDE = 4
/** In pixels. */
const MARGIN = 2
/** The least, out of 255, by which a drawing stands out from its background. */
const LEAST_CONTRAST = 24

/** The polygons of all that an SVG paints, strokes too. The browser draws it, and its outline is traced. */
export async function polygonsOf(file: File): Promise<number[][][]> {
  // As HTML, which needs no xmlns.
  const svg = new DOMParser().parseFromString(await file.text(), 'text/html').querySelector('svg')
  if (!svg) throw new Error('it is not valid SVG.')
  // Icons often have only a viewBox, or a size in ems.
  const box = svg.viewBox.baseVal
  if (box?.width > 0)
    for (const side of ['width', 'height'] as const) svg.setAttribute(side, String((SIZE * box[side]) / box.width))
  const brush = drawn(
    await imageOf(new Blob([new XMLSerializer().serializeToString(svg)], { type: 'image/svg+xml' })),
    DETAIL * SIZE,
    MARGIN,
  )
  const { width, height } = brush.canvas
  const cover = coverOf(brush.getImageData(0, 0, width, height))
  const ringOf = (ring: number[][]) =>
    ring.flatMap(([x, y], i) =>
      i % STRIDE === 1 ? [x / DETAIL, -y / DETAIL].map((value) => Number(value.toFixed(2))) : [],
    )
  const isPolygon = (ring: number[]) => ring.length >= 6
  const polygons = contours()
    .size([width, height])
    .contour(cover, Math.max(mostOf(cover) / 2, 1))
    .coordinates.map((rings) => rings.map(ringOf))
    .flatMap((rings) => (isPolygon(rings[0]) ? [rings.filter(isPolygon)] : []))
  if (polygons.length === 0) throw new Error('it draws nothing.')
  return polygons
}

const mostOf = (values: readonly number[]) => values.reduce((a, b) => Math.max(a, b))

/** How much each pixel is painted; or if a background fills the corners, how much it stands out from that. */
function coverOf({ data, width, height }: ImageData): number[] {
  const alphas = Array.from({ length: width * height }, (_, i) => data[4 * i + 3])
  const inset = 2 * MARGIN
  const corners = [inset, height - 1 - inset].flatMap((y) => [inset, width - 1 - inset].map((x) => y * width + x))
  if (corners.some((corner) => alphas[corner] === 0)) return alphas
  const contrastAt = (i: number) =>
    Math.max(...[0, 1, 2].map((part) => Math.abs(data[4 * i + part] - data[4 * corners[0] + part])))
  const contrasts = alphas.map((alpha, i) => (alpha < alphas[corners[0]] ? 0 : contrastAt(i)))
  return mostOf(contrasts) < LEAST_CONTRAST ? alphas : contrasts
}
