import { Quaternion, Vector3 } from 'three'
import { after, type Surface } from './Surface.js'

const SMOOTHING_PASSES = 12

/** The steps that lead to each point of a patch, point by point. */
interface Steps {
  /** Where each point's steps start, and one past the last. */
  readonly starts: Int32Array
  /** Per step: the neighbour that it starts from, and its flat x and y. */
  readonly from: Int32Array
  readonly offsets: Float64Array
}

/**
 * Turns each triangle of a curved patch to face along the third axis, then places the points to agree with the turned edges.
 * Returns x and y for each of its corners.
 */
export function flatten(surface: Surface, corners: Int32Array, axes: readonly Vector3[]): Float64Array {
  const [numbers, count] = numbered(surface, corners)
  const steps = stepsOf(surface, corners, numbers, count, axes)
  const places = new Float64Array(2 * count)
  const order = placeOutwards(steps, numbers[middleOf(surface, corners, axes[2])], places)
  smooth(steps, order, places)
  const flat = new Float64Array(2 * corners.length)
  for (let i = 0; i < corners.length; i++) {
    flat[2 * i] = places[2 * numbers[i]]
    flat[2 * i + 1] = places[2 * numbers[i] + 1]
  }
  return flat
}

/** Numbers the points of some corners from 0. Returns each corner's number, and how many there are. */
function numbered({ marks, corners: points }: Surface, corners: Int32Array): [Int32Array, number] {
  const numbers = new Int32Array(corners.length)
  let count = 0
  for (let i = 0; i < corners.length; i++) numbers[i] = (marks[points[corners[i]]] ||= ++count) - 1
  for (let i = 0; i < corners.length; i++) marks[points[corners[i]]] = 0
  return [numbers, count]
}

/** The first corner of the triangle that most nearly faces a way. */
function middleOf(surface: Surface, corners: Int32Array, way: Vector3): number {
  const normal = new Vector3()
  let [best, most] = [0, -Infinity]
  for (let i = 0; i < corners.length; i += 3) {
    const facing = surface.normalOf(corners[i] / 3, normal).dot(way)
    if (facing > most) [best, most] = [i, facing]
  }
  return best
}

function stepsOf(
  surface: Surface,
  corners: Int32Array,
  numbers: Int32Array,
  count: number,
  [right, up, normal]: readonly Vector3[],
): Steps {
  // Each point's run is filled from its end, which leaves `starts` at its start.
  const starts = new Int32Array(count + 1)
  for (let i = 0; i < numbers.length; i++) starts[numbers[i]] += 2
  for (let point = 1; point <= count; point++) starts[point] += starts[point - 1]
  const from = new Int32Array(2 * corners.length)
  const offsets = new Float64Array(4 * corners.length)
  const link = (start: number, end: number, x: number, y: number) => {
    const step = --starts[end]
    from[step] = start
    offsets[2 * step] = x
    offsets[2 * step + 1] = y
  }
  const turn = new Quaternion()
  const [edge, start, ownRight, ownUp] = [0, 1, 2, 3].map(() => new Vector3())
  for (let i = 0; i < corners.length; i++) {
    if (i % 3 === 0) {
      turn.setFromUnitVectors(normal, surface.normalOf(corners[i] / 3, edge))
      ownRight.copy(right).applyQuaternion(turn)
      ownUp.copy(up).applyQuaternion(turn)
    }
    surface.pointAt(after(corners[i]), edge).sub(surface.pointAt(corners[i], start))
    const x = edge.dot(ownRight)
    const y = edge.dot(ownUp)
    link(numbers[i], numbers[after(i)], x, y)
    link(numbers[after(i)], numbers[i], -x, -y)
  }
  return { starts, from, offsets }
}

/** Places each point by those of its neighbours that are nearer to the first. Returns the order that it went in. */
function placeOutwards({ starts, from, offsets }: Steps, first: number, places: Float64Array): Int32Array {
  const order = new Int32Array(places.length / 2)
  /** Each point's place in the order, plus one. */
  const turns = new Int32Array(order.length)
  order[0] = first
  turns[first] = 1
  for (let i = 0, end = 1; i < end; i++) {
    const point = order[i]
    let [x, y, count] = [0, 0, 0]
    for (let step = starts[point]; step < starts[point + 1]; step++) {
      const other = from[step]
      if (turns[other] === 0) {
        order[end++] = other
        turns[other] = end
      }
      if (turns[other] > i) continue
      x += places[2 * other] + offsets[2 * step]
      y += places[2 * other + 1] + offsets[2 * step + 1]
      count++
    }
    places[2 * point] = x / (count || 1)
    places[2 * point + 1] = y / (count || 1)
  }
  return order
}

/** Moves each point to the mean of where its neighbours would have it. */
function smooth({ starts, from, offsets }: Steps, order: Int32Array, places: Float64Array): void {
  const sums = new Float64Array(places.length)
  for (let point = 0; point < order.length; point++) {
    for (let step = starts[point]; step < starts[point + 1]; step++) {
      sums[2 * point] += offsets[2 * step]
      sums[2 * point + 1] += offsets[2 * step + 1]
    }
  }
  for (let pass = 0; pass < SMOOTHING_PASSES; pass++) {
    for (let i = 0; i < order.length; i++) {
      const point = order[i]
      const end = starts[point + 1]
      let x = sums[2 * point]
      let y = sums[2 * point + 1]
      for (let step = starts[point]; step < end; step++) {
        x += places[2 * from[step]]
        y += places[2 * from[step] + 1]
      }
      places[2 * point] = x / (end - starts[point])
      places[2 * point + 1] = y / (end - starts[point])
    }
  }
}
