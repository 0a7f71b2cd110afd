// Compares the shapes of panes. Each is its outline and then its holes, in metres.
import { Box2, Vector2 } from 'three'
import { polygonArea } from '#fracture'

type Rings = readonly (readonly number[])[]

/** Sides and areas that differ by less than these shares are the same, as they are after a model is exported again. */
const SAME_SIDE = 0.005
export const SAME_AREA = 0.02

export function boundsOf(ring: readonly number[]): Box2 {
  const [bounds, point] = [new Box2(), new Vector2()]
  for (let i = 0; i < ring.length; i += 2) bounds.expandByPoint(point.fromArray(ring, i))
  return bounds
}

export const areaOf = ([outline, ...holes]: Rings): number =>
  holes.reduce((area, hole) => area - Math.abs(polygonArea(hole)), Math.abs(polygonArea(outline)))

export function haveOneShape(first: Rings, second: Rings): boolean {
  const [a, b] = [first, second].map(([outline]) => boundsOf(outline))
  const slack = SAME_SIDE * a.min.distanceTo(a.max)
  const isSameArea = Math.abs(areaOf(first) - areaOf(second)) <= SAME_AREA * areaOf(first)
  return a.min.distanceTo(b.min) <= slack && a.max.distanceTo(b.max) <= slack && isSameArea
}

export function describeShape(rings: Rings): string {
  const { x, y } = boundsOf(rings[0]).getSize(new Vector2())
  const [width, height, area] = [x, y, areaOf(rings)].map((value) => Number(value.toPrecision(3)))
  return `${width} × ${height} m (${area} m²)`
}

export const describeMisfit = (glass: Rings, pane: Rings): string =>
  `glass of ${describeShape(glass)} does not fit a pane of ${describeShape(pane)}`
