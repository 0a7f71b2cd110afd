import polylabel from 'polylabel'
import { Box2, DataTexture, DataUtils, HalfFloatType, LinearFilter, RGBAFormat, Vector2, Vector4 } from 'three'

/** Each polygon is its outline and then its holes, as x0, y0, x1, y1, …, with the inside on the left. */
export type Polygons = readonly (readonly (readonly number[])[])[]

export interface DistanceField {
  /** The distance inside (r), negative outside; the outward direction (gb); and the distance over the deepest (a). */
  readonly texture: DataTexture
  /** The least corner of the area it covers, then one over its size. */
  readonly bounds: Vector4
}

/** The pairs of texel and edge that one field may cost. Past it, texels grow: distance interpolates well. */
const BUDGET = 12e6
const MOST_TEXELS = 2048

/** @param finest The side of a texel, if the budget allows, in the polygons' units. */
export function distanceFieldOf(polygons: Polygons, finest: number): DistanceField {
  const boxes = polygons.map(([outline]) =>
    new Box2().setFromPoints(pairs(outline).map((pair) => new Vector2(...pair))),
  )
  const box = boxes.reduce((all, one) => all.union(one), new Box2())
  const size = box.getSize(new Vector2())
  const work = boxes.reduce(
    (sum, { min, max }, i) => sum + ((max.x - min.x) * (max.y - min.y) * polygons[i].flat().length) / 2,
    0,
  )
  const texel = Math.max(finest, Math.sqrt(work / BUDGET), Math.max(size.x, size.y) / (MOST_TEXELS - 8))
  const margin = 3 * texel
  const [width, height] = [size.x, size.y].map((side) => Math.ceil((side + 2 * margin) / texel))
  const corner = box.min.clone().subScalar(margin)
  const nearest = new Float32Array(width * height).fill(-margin)
  const data = new Uint16Array(4 * width * height)
  for (let i = 0; i < data.length; i += 4) data[i] = DataUtils.toHalfFloat(-margin)

  polygons.forEach((rings, index) => {
    const edges = edgesOf(rings)
    const deepest = polylabel(rings.map(pairs), texel / 8).distance || texel
    const [left, bottom] = boxes[index].min
      .clone()
      .sub(corner)
      .divideScalar(texel)
      .subScalar(3)
      .floor()
      .max(new Vector2())
    const [right, top] = boxes[index].max
      .clone()
      .sub(corner)
      .divideScalar(texel)
      .addScalar(3)
      .ceil()
      .min(new Vector2(width, height))
    const sample = new Float64Array(3)
    for (let row = bottom; row < top; row++) {
      for (let column = left; column < right; column++) {
        measure(edges, corner.x + (column + 0.5) * texel, corner.y + (row + 0.5) * texel, texel, sample)
        const at = row * width + column
        if (sample[0] <= nearest[at]) continue
        nearest[at] = sample[0]
        for (let i = 0; i < 3; i++) data[4 * at + i] = DataUtils.toHalfFloat(sample[i])
        data[4 * at + 3] = DataUtils.toHalfFloat(sample[0] / deepest)
      }
    }
  })

  const texture = new DataTexture(data, width, height, RGBAFormat, HalfFloatType)
  Object.assign(texture, { minFilter: LinearFilter, magFilter: LinearFilter, needsUpdate: true })
  return { texture, bounds: new Vector4(corner.x, corner.y, 1 / (width * texel), 1 / (height * texel)) }
}

const pairs = (ring: readonly number[]) =>
  Array.from({ length: ring.length / 2 }, (_, i): [number, number] => [ring[2 * i], ring[2 * i + 1]])

/** Five numbers an edge: its start, its unit direction and its length. */
function edgesOf(rings: Polygons[number]): Float64Array {
  const edges = rings.flatMap((ring) =>
    pairs(ring).flatMap(([x, y], i, points) => {
      const [nextX, nextY] = points[(i + 1) % points.length]
      const span = Math.hypot(nextX - x, nextY - y)
      return span > 0 ? [x, y, (nextX - x) / span, (nextY - y) / span, span] : []
    }),
  )
  return new Float64Array(edges)
}

/** Writes the signed distance at a point, and the edges' outward normals there, weighted steeply by nearness. */
function measure(edges: Float64Array, x: number, y: number, texel: number, sample: Float64Array): void {
  let [least, side, outX, outY, total] = [Infinity, 0, 0, 0, 0]
  for (let i = 0; i < edges.length; i += 5) {
    const dx = x - edges[i]
    const dy = y - edges[i + 1]
    const along = dx * edges[i + 2] + dy * edges[i + 3]
    const across = dy * edges[i + 2] - dx * edges[i + 3]
    const beyond = Math.max(-along, along - edges[i + 4], 0)
    // At a shared corner, the edge that the point is more beside tells inside from outside.
    const squared = across * across + beyond * beyond * 1.000001
    if (squared < least) {
      least = squared
      side = across
    }
    // The floor blends the normals over a few texels, where a corner or a thin arm would make them turn at once.
    const blurred = squared / (texel * texel) + 36
    const span = edges[i + 4] / texel
    const weight = span / (span + Math.sqrt(blurred)) / (blurred * blurred * blurred)
    outX += weight * edges[i + 3]
    outY -= weight * edges[i + 2]
    total += weight
  }
  sample[0] = Math.sign(side) * Math.sqrt(least)
  sample[1] = outX / total
  sample[2] = outY / total
}
