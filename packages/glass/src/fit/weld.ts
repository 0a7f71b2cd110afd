// Reads the triangles of a geometry into flat lists.
import { Box3, type BufferGeometry, type Matrix3, Vector3 } from 'three'
import { FitError } from './FitError.js'
import { Numbering } from './Numbering.js'

/** A run of a geometry's index, or of its vertices if it has none. */
export interface Range {
  readonly start: number
  readonly count: number
}

/** Points that lie within this share of the size of one another are one. */
const WELD = 8e-6
/** It keeps round coordinates away from the borders of the cells that points are welded in. */
const ODD_OFFSET = 0.37

export interface Welded {
  /** Three to a triangle, in the geometry's order. */
  readonly vertices: Int32Array
  /** Each triangle's place in the geometry. */
  readonly places: Int32Array
  /** By vertex: its point. */
  readonly pointOf: Int32Array
  /** x, y and z for each point. */
  readonly positions: Float64Array
  /** The diagonal of their bounds. */
  readonly size: number
}

export function weld({ index, attributes }: BufferGeometry, ranges: readonly Range[], toMetres: Matrix3): Welded {
  const position = attributes.position as BufferGeometry['attributes'][string] | undefined
  if (!position) throw new FitError('its geometry has no positions')
  const counts = ranges.map(({ start, count }) =>
    Math.max(Math.floor(Math.min(count, (index ?? position).count - start) / 3), 0),
  )
  const places = new Int32Array(counts.reduce((sum, count) => sum + count, 0))
  const vertices = new Int32Array(3 * places.length)
  let corner = 0
  ranges.forEach(({ start }, range) => {
    for (let i = start; i < start + 3 * counts[range]; i++, corner++) {
      vertices[corner] = index ? index.array[i] : i
      if (corner % 3 === 0) places[corner / 3] = i / 3
    }
  })

  // Each vertex is read once, and is its own point until it is welded.
  const pointOf = new Int32Array(position.count).fill(-1)
  const used: number[] = []
  const positions = new Float64Array(3 * Math.min(position.count, vertices.length))
  const [point, box] = [new Vector3(), new Box3()]
  for (let i = 0; i < vertices.length; i++) {
    if (pointOf[vertices[i]] >= 0) continue
    box.expandByPoint(point.fromBufferAttribute(position, vertices[i]).applyMatrix3(toMetres))
    point.toArray(positions, 3 * used.length)
    pointOf[vertices[i]] = used.push(vertices[i]) - 1
  }
  const size = box.getSize(point).length()
  if (!Number.isFinite(size)) throw new FitError('its positions or its scale are not finite numbers')

  const cells = new Numbering(used.length)
  const cellOf = (offset: number) => Math.floor(offset / (WELD * size || 1) + ODD_OFFSET)
  for (let i = 0; i < used.length; i++) {
    const { x, y, z } = point.fromArray(positions, 3 * i)
    const { count } = cells
    pointOf[used[i]] = cells.of(cellOf(x - box.min.x), cellOf(y - box.min.y), cellOf(z - box.min.z))
    if (cells.count > count) point.toArray(positions, 3 * count)
  }
  return { vertices, places, pointOf, positions: positions.subarray(0, 3 * cells.count), size }
}

/** The triangles by their first two vertices, so that a fit is the same once a bounding volume hierarchy has shuffled the index. */
export function inVertexOrder({ vertices, pointOf }: Welded): Int32Array {
  let order = new Int32Array(vertices.length / 3).map((_, triangle) => triangle)
  // A counting sort for each, the lesser key first.
  for (const corner of [1, 0]) {
    const starts = new Int32Array(pointOf.length + 1)
    const sorted = new Int32Array(order.length)
    for (let i = corner; i < vertices.length; i += 3) starts[vertices[i] + 1]++
    for (let vertex = 1; vertex < starts.length; vertex++) starts[vertex] += starts[vertex - 1]
    for (let i = 0; i < order.length; i++) sorted[starts[vertices[3 * order[i] + corner]]++] = order[i]
    order = sorted
  }
  return order
}
