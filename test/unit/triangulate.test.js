import { expect, test } from 'vitest'
import { orient, polygonArea, Random } from '#fracture'
import { triangulate } from '../../packages/glass/src/shapes/triangulate.js'

/** A ring round the origin, which may be far from convex. */
function jagged(random) {
  const count = Math.floor(random.between(3, 20))
  const turn = (random.sign() * 2 * Math.PI) / count
  return Array.from({ length: count }, (_, i) => [turn * i, random.between(0.1, 1)]).flatMap(([angle, radius]) => [
    radius * Math.cos(angle),
    radius * Math.sin(angle),
  ])
}

test.for([1, 2, 3])('triangles cover a ring of either winding once, counter-clockwise (seed %i)', (seed) => {
  const random = new Random(seed)
  for (let round = 0; round < 200; round++) {
    const ring = jagged(random)
    const { points, triangles } = triangulate([ring])
    const corners = triangles.flatMap((corner) => [points[2 * corner], points[2 * corner + 1]])
    const areas = Array.from({ length: triangles.length / 3 }, (_, i) => orient(...corners.slice(6 * i, 6 * i + 6)) / 2)
    expect(Math.min(...areas)).toBeGreaterThan(0)
    expect(areas.reduce((sum, area) => sum + area)).toBeCloseTo(Math.abs(polygonArea(ring)), 10)
  }
})
