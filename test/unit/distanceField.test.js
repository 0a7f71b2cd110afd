import { DataUtils, Line3, Vector3 } from 'three'
import { distanceFieldOf } from '#glass'
import { encloses, Random } from '#fracture'
import { expect, test } from 'vitest'

function plainDistance(ring, x, y) {
  const point = new Vector3(x, y)
  const corners = Array.from({ length: ring.length / 2 }, (_, i) => new Vector3(ring[2 * i], ring[2 * i + 1]))
  const toEdge = (corner, i) =>
    new Line3(corners.at(i - 1), corner).closestPointToPoint(point, true, new Vector3()).distanceTo(point)
  return Math.min(...corners.map(toEdge)) * (encloses(ring, x, y) ? 1 : -1)
}

test.for([1, 2, 3, 4, 5])('the field of a star holds the distance to its nearest edge (seed %i)', (seed) => {
  const random = new Random(seed)
  const ring = Array.from({ length: 14 }, (_, i) => {
    const radius = random.between(10, 30)
    return [radius * Math.cos((i * Math.PI) / 7), radius * Math.sin((i * Math.PI) / 7)]
  }).flat()
  const { texture, bounds } = distanceFieldOf([[ring]], 1)
  const { data, width, height } = texture.image
  let worst = 0
  for (let i = 0; i < width * height; i++) {
    const plain = plainDistance(ring, bounds.x + (i % width) + 0.5, bounds.y + Math.floor(i / width) + 0.5)
    worst = Math.max(worst, Math.abs(DataUtils.fromHalfFloat(data[4 * i]) - Math.max(plain, -3)))
  }
  expect(worst).toBeLessThan(0.02)
})
