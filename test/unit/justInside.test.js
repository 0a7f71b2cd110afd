import { Line3, Vector3 } from 'three'
import { Random } from '#fracture'
import { expect, test } from 'vitest'
import { justInside } from '../../packages/glass/src/fit/justInside.js'

const INSET = 1e-4

/** A wavy ring of many corners, wound either way. */
function ringOf(random, radius) {
  const corners = Math.floor(random.between(12, 400))
  const turn = (random.between(0, 1) < 0.5 ? 2 : -2) * Math.PI
  const phase = random.between(0, 6)
  return Array.from({ length: corners }, (_, i) => (turn * i) / corners).map((angle) =>
    new Vector3(Math.cos(angle), Math.sin(angle)).setLength(radius * (1 + 0.2 * Math.sin(3 * angle + phase))),
  )
}

const sidesOf = (ring) => ring.map((end, i) => new Line3(ring.at(i - 1), end))

const isWithin = (sides, { x, y }) =>
  sides.filter(({ start: a, end: b }) => a.y > y !== b.y > y && x < a.x + ((y - a.y) / (b.y - a.y)) * (b.x - a.x))
    .length % 2

test.for([1, 2, 3, 4, 5, 6])(
  'the point just inside is in the glass, by the nearest of all its sides: seed %i',
  (seed) => {
    const random = new Random(seed)
    const outlines = [ringOf(random, 1), ringOf(random, 0.3)]
    const rings = outlines.map((ring) => ring.flatMap(({ x, y }) => [x, y]))
    const sides = outlines.flatMap(sidesOf)
    for (let i = 0; i < 100; i++) {
      const given = new Vector3(random.between(-2, 2), random.between(-2, 2))
      const least = Math.min(
        ...sides.map((side) => side.closestPointToPoint(given, true, new Vector3()).distanceTo(given)),
      )
      const found = justInside(rings, given, INSET)
      expect(Math.abs(found.distanceTo(given) - least)).toBeLessThan(1.01 * INSET)
      expect(isWithin(sides, found)).toBe(1)
    }
  },
)
