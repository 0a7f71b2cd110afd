import { ShapeUtils, Vector2 } from 'three'

/** With its first point again at its end. three drops one such repeat, so no point of the ring itself is lost. */
function closed(ring: readonly number[]): Vector2[] {
  const points: Vector2[] = []
  for (let i = 0; i <= ring.length; i += 2) points.push(new Vector2(ring[i % ring.length], ring[(i + 1) % ring.length]))
  return points
}

/** Triangles over an outline and its holes: all their points in one list, and three indices into it per triangle. */
export function triangulate(rings: readonly (readonly number[])[]): { points: readonly number[]; triangles: number[] } {
  const [outline, ...holes] = rings.map(closed)
  const triangles: number[] = []
  for (const face of ShapeUtils.triangulateShape(outline, holes)) triangles.push(face[0], face[1], face[2])
  return { points: rings.length === 1 ? rings[0] : rings.flat(), triangles }
}
