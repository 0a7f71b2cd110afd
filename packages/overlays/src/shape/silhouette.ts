import { Box2, type Path, Shape, ShapeUtils, Vector2 } from 'three'
import type { Polygons } from '#glass'
import { checkFinite, checkOption, optionError } from '#fracture'

/**
 * In CSS pixels, with y up: a rounded rectangle, a circle, or any Shapes, such as a font's or an SVG's.
 * Whatever its coordinates, it is centred on its bounds.
 */
export type Silhouette =
  | { readonly width: number; readonly height: number; readonly radius?: number }
  | { readonly radius: number }
  | Shape
  | readonly Shape[]

export const PILL: Silhouette = { width: 320, height: 110, radius: 55 }

/** How far a straight edge may stray from the curve that it stands for, in CSS pixels. */
const FLATNESS = 0.03
const SIZE = { default: 0, range: [0, 0], limits: [0, 1e5] } as const

/** The polygons of a silhouette, centred, each with its inside on the left. None if it is empty. */
export function polygonsOf(silhouette: Silhouette): Polygons {
  const polygons = shapesOf(silhouette)
    .map((shape) => [shape, ...shape.holes].map(pointsOf).filter((ring, i) => i === 0 || ring.length > 2))
    .filter(([outline]) => outline.length > 2 && ShapeUtils.area(outline) !== 0)
  const centre = new Box2().setFromPoints(polygons.flatMap(([outline]) => outline)).getCenter(new Vector2())
  return polygons.map((rings) =>
    rings.map((ring, i) =>
      (ShapeUtils.isClockWise(ring) === i > 0 ? ring : ring.reverse()).flatMap(({ x, y }) => [
        x - centre.x,
        y - centre.y,
      ]),
    ),
  )
}

function shapesOf(silhouette: Silhouette): readonly Shape[] {
  if (Array.isArray(silhouette)) return silhouette.flatMap(shapesOf)
  if (typeof silhouette !== 'object' || silhouette === null)
    throw optionError('shape', 'a rectangle, a circle or Shapes', silhouette)
  if ('holes' in silhouette) return [silhouette]
  const {
    radius = 0,
    width = 2 * radius,
    height = 2 * radius,
  } = silhouette as { width?: number; height?: number; radius?: number }
  for (const [name, value] of Object.entries({ radius, width, height })) checkOption(`shape.${name}`, SIZE, value)
  const corner = Math.min(radius, width / 2, height / 2)
  const shape = new Shape()
  for (let i = 0; i < 4; i++) {
    shape.absarc(
      (i % 3 === 0 ? 1 : -1) * (width / 2 - corner),
      (i < 2 ? 1 : -1) * (height / 2 - corner),
      corner,
      (i * Math.PI) / 2,
      ((i + 1) * Math.PI) / 2,
    )
  }
  return [shape]
}

function pointsOf({ curves }: Path): Vector2[] {
  const points = curves.flatMap((curve) => {
    const [start, quarter, middle, end] = [0, 0.25, 0.5, 1].map((t) => curve.getPoint(t))
    checkFinite('shape', start.x + start.y + middle.x + middle.y + end.x + end.y)
    const bow = middle.distanceTo(start.clone().lerp(end, 0.5)) + quarter.distanceTo(start.clone().lerp(end, 0.25))
    return curve.getPoints(Math.min(Math.ceil(Math.sqrt(bow / FLATNESS)), 200) || 1)
  })
  return points.filter((point, i) => point.distanceTo(points[(i + 1) % points.length]) > 1e-6)
}
