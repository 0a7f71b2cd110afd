import { Box2, DataTexture, DataUtils, HalfFloatType, LinearFilter, RGBAFormat, Vector2, Vector4 } from 'three'
import { EdgeSampler, pairs } from './EdgeSampler.js'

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

/**
 * @param finest The side of a texel, if the budget allows, in the polygons' units.
 * @param depthOf The greatest distance inside a polygon, for a caller that reads the alpha.
 */
export function distanceFieldOf(
  polygons: Polygons,
  finest: number,
  depthOf?: (rings: Polygons[number], precision: number) => number,
): DistanceField {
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
  const outside = DataUtils.toHalfFloat(-margin)
  for (let i = 0; i < data.length; i += 4) data[i] = outside

  polygons.forEach((rings, index) => {
    const deepest = depthOf?.(rings, texel / 8) || texel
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
    const sampler = new EdgeSampler(rings, corner, texel)
    sampler.forEachTexel(left, bottom, right, top, (column, row, distance, outX, outY) => {
      const at = row * width + column
      if (distance <= nearest[at]) return
      nearest[at] = distance
      data[4 * at] = DataUtils.toHalfFloat(distance)
      data[4 * at + 1] = DataUtils.toHalfFloat(outX)
      data[4 * at + 2] = DataUtils.toHalfFloat(outY)
      data[4 * at + 3] = DataUtils.toHalfFloat(distance / deepest)
    })
  })

  const texture = new DataTexture(data, width, height, RGBAFormat, HalfFloatType)
  Object.assign(texture, { minFilter: LinearFilter, magFilter: LinearFilter, needsUpdate: true })
  return { texture, bounds: new Vector4(corner.x, corner.y, 1 / (width * texel), 1 / (height * texel)) }
}
