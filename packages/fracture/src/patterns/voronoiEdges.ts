import Delaunator from 'delaunator'

export type Point = readonly [number, number]

/** The finite edges of the Voronoi diagram of some sites, given as x0, y0, x1, y1, … */
export function voronoiEdges(sites: Float64Array): [Point, Point][] {
  const { triangles, halfedges } = new Delaunator(sites)
  const corners = Array.from({ length: triangles.length / 3 }, (_, t) =>
    circumcentre(sites, triangles.subarray(3 * t, 3 * t + 3)),
  )
  return Array.from(halfedges).flatMap<[Point, Point]>((twin, half) =>
    twin < half ? [] : [[corners[Math.floor(half / 3)], corners[Math.floor(twin / 3)]]],
  )
}

function circumcentre(sites: Float64Array, [a, b, c]: Uint32Array): Point {
  const [x, y] = [sites[2 * a], sites[2 * a + 1]]
  const [bx, by, cx, cy] = [sites[2 * b] - x, sites[2 * b + 1] - y, sites[2 * c] - x, sites[2 * c + 1] - y]
  const [bb, cc, d] = [bx * bx + by * by, cx * cx + cy * cy, 2 * (bx * cy - by * cx)]
  return [x + (cy * bb - by * cc) / d, y + (bx * cc - cx * bb) / d]
}
