import { Quaternion, Vector2, Vector3 } from 'three'
import { type Patch, Surface } from './Surface.js'

const SMOOTHING_PASSES = 12

/** The steps that lead to each point of a patch. Points are numbered as they are met. */
interface Steps {
  readonly numbers: Map<number, number>
  /** Per point, its last step; per step, the one before it at that point, or -1. */
  readonly last: number[]
  readonly before: Int32Array
  /** Per step: the neighbour that it starts from, and its flat x and y. */
  readonly from: Int32Array
  readonly offsets: Float64Array
}

/** Turns each triangle of a curved patch to face along the third axis, then places the points to agree with the turned edges. */
export function flatten(surface: Surface, patch: Patch, axes: readonly Vector3[], flat: Map<number, Vector2>): void {
  const { numbers, last, before, from, offsets } = stepsOf(surface, patch, axes)
  const places = new Float64Array(2 * numbers.size)
  const isPlaced = new Uint8Array(numbers.size)
  const place = (point: number) => {
    let x = 0
    let y = 0
    let count = 0
    for (let step = last[point]; step >= 0; step = before[step]) {
      if (!isPlaced[from[step]]) continue
      x += places[2 * from[step]] + offsets[2 * step]
      y += places[2 * from[step] + 1] + offsets[2 * step + 1]
      count++
    }
    places[2 * point] = x / (count || 1)
    places[2 * point + 1] = y / (count || 1)
    isPlaced[point] = 1
  }

  const facing = (triangle: number) => surface.normals[triangle].dot(axes[2])
  const middle = patch.triangles.reduce((a, b) => (facing(b) > facing(a) ? b : a))
  // A set visits what is added to it meanwhile, so this goes outwards from the middle.
  const order = new Set([numbers.get(surface.corners[3 * middle])!])
  for (const point of order) {
    place(point)
    for (let step = last[point]; step >= 0; step = before[step]) order.add(from[step])
  }
  for (let pass = 0; pass < SMOOTHING_PASSES; pass++) order.forEach(place)
  numbers.forEach((number, point) => flat.set(point, new Vector2().fromArray(places, 2 * number)))
}

function stepsOf(
  { corners, normals, points }: Surface,
  { triangles }: Patch,
  [right, up, normal]: readonly Vector3[],
): Steps {
  const numbers = new Map<number, number>()
  const last: number[] = []
  const [before, from] = [0, 1].map(() => new Int32Array(6 * triangles.length))
  const offsets = new Float64Array(12 * triangles.length)
  const numberOf = (point: number) => {
    if (!numbers.has(point)) numbers.set(point, last.push(-1) - 1)
    return numbers.get(point)!
  }
  let count = 0
  const link = (start: number, end: number, x: number, y: number) => {
    from[count] = start
    offsets[2 * count] = x
    offsets[2 * count + 1] = y
    before[count] = last[end]
    last[end] = count++
  }
  const [turn, edge] = [new Quaternion(), new Vector3()]
  for (const triangle of triangles) {
    turn.setFromUnitVectors(normals[triangle], normal)
    for (let corner = 3 * triangle; corner < 3 * triangle + 3; corner++) {
      edge.subVectors(points[corners[Surface.after(corner)]], points[corners[corner]]).applyQuaternion(turn)
      const start = numberOf(corners[corner])
      const end = numberOf(corners[Surface.after(corner)])
      link(start, end, edge.dot(right), edge.dot(up))
      link(end, start, -edge.dot(right), -edge.dot(up))
    }
  }
  return { numbers, last, before, from, offsets }
}
