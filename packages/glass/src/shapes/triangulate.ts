import { ShapeUtils, Vector2 } from 'three'
import { orient, polygonArea } from '#fracture'

/** A ring of up to this many points is first tried as a fan, which is several times quicker than clipping its ears. */
const LARGEST_FAN = 12

/** With its first point again at its end. three drops one such repeat, so no point of the ring itself is lost. */
function closed(ring: readonly number[]): Vector2[] {
  const points: Vector2[] = []
  for (let i = 0; i <= ring.length; i += 2) points.push(new Vector2(ring[i % ring.length], ring[(i + 1) % ring.length]))
  return points
}

/** Counter-clockwise triangles over an outline and its holes: all their points in one list, and three indices into it for each. */
export function triangulate(rings: readonly (readonly number[])[]): { points: readonly number[]; triangles: number[] } {
  const points = rings.length === 1 ? rings[0] : rings.flat()
  const fan = rings.length === 1 && points.length <= 2 * LARGEST_FAN && fanOver(points)
  if (fan) return { points, triangles: fan }
  const [outline, ...holes] = rings.map(closed)
  const triangles: number[] = []
  for (const face of ShapeUtils.triangulateShape(outline, holes)) triangles.push(face[0], face[1], face[2])
  return { points, triangles }
}

/** The triangles from a corner of a ring that can see all of it, if there is one. */
function fanOver(ring: readonly number[]): number[] | null {
  const count = ring.length / 2
  const step = polygonArea(ring) > 0 ? 1 : count - 1
  const triangles: number[] = []
  for (let hub = 0; hub < count; hub++) {
    let filled = 0
    for (let a = (hub + step) % count, b; (b = (a + step) % count) !== hub; a = b) {
      if (orient(ring[2 * hub], ring[2 * hub + 1], ring[2 * a], ring[2 * a + 1], ring[2 * b], ring[2 * b + 1]) <= 0)
        break
      triangles[filled++] = hub
      triangles[filled++] = a
      triangles[filled++] = b
    }
    if (filled === 3 * (count - 2)) return triangles
  }
  return null
}
