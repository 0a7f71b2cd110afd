import earcut from 'earcut'

/** Triangles over an outline and its holes: all their points in one list, and three indices into it per triangle. */
export function triangulate(rings: readonly (readonly number[])[]): { points: readonly number[]; triangles: number[] } {
  let count = 0
  const holeStarts = rings.slice(0, -1).map(({ length }) => (count += length / 2))
  const points = rings.length === 1 ? rings[0] : rings.flat()
  return { points, triangles: earcut(points, holeStarts) }
}
