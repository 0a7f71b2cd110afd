// The edges of the holes that are made to order.
import { cos, length, polygonArea, sin, TURN } from '../arithmetic.js'
import type { Random } from '../random.js'
import { between, pointsOf } from './sever.js'

/** The teeth round a hole, as shares of its width: how far apart they are, and how deep the gaps between them. */
export interface Teeth {
  readonly spacing: number
  readonly depth: number
}

const SIDES = 11
/** Each side of a tooth is this many steps, and bows outwards by up to this share of its length. */
const STEPS = 3
const BOW = 0.1
/** A side of a long, thin hole has no more teeth than this. */
const MOST_TEETH = 24

/** A convex polygon, counter-clockwise, that keeps a margin clear of some points. */
export function polygonRound(path: readonly number[], margin: number, random: Random): number[] {
  const points = pointsOf(path)
  const start = random.between(0, TURN)
  const sides = Array.from({ length: SIDES }, (_, i) => {
    const angle = start + (TURN * (i + random.between(0, 0.5))) / SIDES
    const [x, y] = [cos(angle), sin(angle)]
    return {
      x,
      y,
      offset: points.reduce((most, point) => Math.max(most, x * point[0] + y * point[1]), -Infinity) + margin,
    }
  })
  return sides.flatMap((a, i) => {
    const b = sides[(i + 1) % SIDES]
    const turn = a.x * b.y - a.y * b.x
    return [(a.offset * b.y - b.offset * a.y) / turn, (b.offset * a.x - a.offset * b.x) / turn]
  })
}

/** A closed path round a convex polygon, whose teeth point at it and stop there. */
export function rimRound(polygon: readonly number[], { spacing, depth }: Teeth, random: Random): number[] {
  const width = Math.sqrt(polygonArea(polygon))
  const corners = pointsOf(polygon)
  const rim = [...corners[0]]
  const runTo = ([x, y]: readonly number[], bow: number) => {
    const [dx, dy] = [x - rim.at(-2)!, y - rim.at(-1)!]
    for (let step = bow > 0 ? STEPS - 1 : 0; step >= 0; step--) {
      const left = step / STEPS
      const aside = 4 * bow * left * (1 - left)
      rim.push(x - dx * left + dy * aside, y - dy * left - dx * aside)
    }
  }
  corners.forEach((from, i) => {
    const to = corners[(i + 1) % corners.length]
    const [dx, dy] = [to[0] - from[0], to[1] - from[1]]
    const span = length(dx, dy)
    const count = Math.min(Math.round(span / (spacing * width)), MOST_TEETH)
    for (let tooth = 0; tooth < count; tooth++) {
      const [x, y] = between(from, to, (tooth + random.between(0.15, 0.85)) / count)
      const out = (depth * width * random.between(0.2, 1)) / span
      runTo([x + dy * out, y - dx * out], random.between(0, BOW))
      if (tooth + 1 < count) runTo(between(from, to, (tooth + 1) / count), random.between(0, BOW))
    }
    runTo(to, count > 0 ? random.between(0, BOW) : 0)
  })
  return rim
}
