import { Box3, type BufferGeometry, type Matrix3, type Matrix4, Triangle, Vector3 } from 'three'
import { FitError } from './FitError.js'
import { Numbering } from './Numbering.js'
import { inVertexOrder, type Range, weld } from './weld.js'

/** Triangles that meet smoothly. */
export interface Patch {
  readonly triangles: number[]
  readonly area: number
  /** The sum of its triangles' normals, weighted by area. */
  readonly facing: Vector3
  /** Patches of one connected body share this. */
  readonly body: number
}

export interface Body {
  readonly patches: readonly Patch[]
  readonly area: number
}

/** Rounding must not decide between the two equal faces of a slab. */
const largestFirst = ({ area: a }: { area: number }, { area: b }: { area: number }) =>
  Math.abs(a - b) < 1e-4 * a ? 0 : b - a

export const trianglesOf = ({ patches }: Body): number[] => patches.flatMap(({ triangles }) => triangles)

/** The cosine of the sharpest fold that still counts as a curve. */
const CREASE = Math.cos((35 * Math.PI) / 180)
/** A bend tighter than this share of the body's size is an edge, however finely it is rounded. */
const TIGHTEST_BEND = 0.02

/** Folds of less than this many radians are no bend at all. */
const LEAST_TURN = 0.05
/** A triangle with less area than this, over the square of the surface's size, has none. */
const NO_AREA = 1e-14

/** The corners of some triangles, three to each. */
export function cornersOf(triangles: readonly number[]): Int32Array {
  const corners = new Int32Array(3 * triangles.length)
  for (let i = 0; i < triangles.length; i++) for (let j = 0; j < 3; j++) corners[3 * i + j] = 3 * triangles[i] + j
  return corners
}

/** The corner after this one in its triangle. */
export const after = (corner: number): number => (corner % 3 === 2 ? corner - 2 : corner + 1)

/** The triangles of a geometry in metres, with points that coincide welded together. */
export class Surface {
  /** x, y and z for each point. */
  readonly positions: Float64Array
  /** Three to a triangle: its welded points, and the geometry's own vertices. */
  readonly corners: Int32Array
  readonly vertices: Int32Array
  /** Each triangle's place in the geometry's own order. */
  readonly places: Int32Array
  /** Each triangle's unit normal, as x, y and z; and its area. */
  readonly normals: Float64Array
  readonly areas: Float64Array
  /** By corner: the next that starts the same edge, either way. They form a ring: a two-sided sheet has every edge twice. */
  readonly mates: Int32Array
  /** Scratch, by point and by corner. Whoever uses it leaves it zeroed. */
  readonly marks: Int32Array
  readonly isOpen: Uint8Array
  /** The diagonal of its bounds. */
  readonly size: number

  /** @param toMetres The scale and rotation from the geometry's space to the world's. */
  constructor(geometry: BufferGeometry, ranges: readonly Range[], toMetres: Matrix3) {
    const welded = weld(geometry, ranges, toMetres)
    const { pointOf, positions, size } = welded
    const order = inVertexOrder(welded)
    const [corners, vertices, places] = [3, 3, 1].map((each) => new Int32Array(each * order.length))
    const [normals, areas] = [3, 1].map((each) => new Float64Array(each * order.length))
    const { a, b, c } = new Triangle()
    let count = 0
    for (let i = 0; i < order.length; i++) {
      for (let j = 0; j < 3; j++) {
        vertices[3 * count + j] = welded.vertices[3 * order[i] + j]
        corners[3 * count + j] = pointOf[vertices[3 * count + j]]
      }
      b.fromArray(positions, 3 * corners[3 * count + 1])
      a.fromArray(positions, 3 * corners[3 * count]).sub(b)
      const normal = c
        .fromArray(positions, 3 * corners[3 * count + 2])
        .sub(b)
        .cross(a)
      areas[count] = normal.length() / 2
      normal.divideScalar(2 * areas[count]).toArray(normals, 3 * count)
      places[count] = welded.places[order[i]]
      if (areas[count] > size * size * NO_AREA) count++
    }
    if (count === 0) throw new FitError('it has no area, or is scaled to nothing')
    this.size = size
    this.positions = positions
    this.corners = corners.subarray(0, 3 * count)
    this.vertices = vertices.subarray(0, 3 * count)
    this.places = places.subarray(0, count)
    this.normals = normals.subarray(0, 3 * count)
    this.areas = areas.subarray(0, count)
    this.marks = new Int32Array(positions.length / 3)
    this.isOpen = new Uint8Array(3 * count)
    this.mates = matesOf(this.corners)
  }

  /** Where a corner is. */
  pointAt(corner: number, target = new Vector3()): Vector3 {
    return target.fromArray(this.positions, 3 * this.corners[corner])
  }

  middleOf(triangle: number): Vector3 {
    return this.pointAt(3 * triangle)
      .add(this.pointAt(3 * triangle + 1))
      .add(this.pointAt(3 * triangle + 2))
      .divideScalar(3)
  }

  normalOf(triangle: number, target = new Vector3()): Vector3 {
    return target.fromArray(this.normals, 3 * triangle)
  }

  /** The longest side of the bounds of some triangles. */
  widthOf(triangles: readonly number[]): number {
    const [box, point] = [new Box3(), new Vector3()]
    for (const triangle of triangles)
      for (let i = 0; i < 3; i++) box.expandByPoint(this.pointAt(3 * triangle + i, point))
    return Math.max(...box.getSize(point))
  }

  /** The corners of some triangles, through a map. */
  cornersBy(map: Matrix4, triangles: readonly number[]): Vector3[] {
    return Array.from(cornersOf(triangles), (corner) => this.pointAt(corner).applyMatrix4(map))
  }

  /** The connected bodies, each as its patches. The largest comes first. */
  bodies(): Body[] {
    const bodies = new Map<number, { patches: Patch[]; area: number }>()
    for (const patch of this.#patches()) {
      if (!bodies.has(patch.body)) bodies.set(patch.body, { patches: [], area: 0 })
      bodies.get(patch.body)!.patches.push(patch)
      bodies.get(patch.body)!.area += patch.area
    }
    return [...bodies.values()].sort(largestFirst)
  }

  /** Splits the surface at its creases. The largest patch comes first. */
  #patches(): Patch[] {
    const { corners, areas, mates } = this
    const [bodyOf, bodySizes] = this.#bodies()
    const isTaken = new Uint8Array(areas.length)
    const normal = new Vector3()
    const patches: Patch[] = []
    for (let seed = 0; seed < areas.length; seed++) {
      if (isTaken[seed]) continue
      isTaken[seed] = 1
      const triangles = [seed]
      const body = bodyOf[corners[3 * seed]]
      const facing = new Vector3()
      let area = 0
      for (let i = 0; i < triangles.length; i++) {
        const triangle = triangles[i]
        area += areas[triangle]
        facing.addScaledVector(this.normalOf(triangle, normal), areas[triangle])
        for (let corner = 3 * triangle; corner < 3 * triangle + 3; corner++) {
          for (let mate = mates[corner]; mate !== corner; mate = mates[mate]) {
            const other = (mate / 3) | 0
            if (isTaken[other] || corners[mate] === corners[corner] || !this.#isSmooth(corner, other, bodySizes[body]))
              continue
            isTaken[other] = 1
            triangles.push(other)
          }
        }
      }
      patches.push({ triangles, area, facing, body })
    }
    return patches.sort(largestFirst)
  }

  /** Whether the edge from a corner is no crease against the triangle across it. */
  #isSmooth(corner: number, other: number, bodySize: number): boolean {
    const { normals, areas } = this
    const own = (corner / 3) | 0
    let cosine = 0
    for (let axis = 0; axis < 3; axis++) cosine += normals[3 * own + axis] * normals[3 * other + axis]
    const turn = Math.sqrt(Math.max(2 - 2 * cosine, 0))
    if (turn <= LEAST_TURN || cosine < CREASE) return cosine >= CREASE
    const narrower =
      (2 * Math.min(areas[own], areas[other])) / this.pointAt(corner).distanceTo(this.pointAt(after(corner)))
    return narrower >= turn * TIGHTEST_BEND * bodySize
  }

  /** The connected body that each point is in, by union-find, and the size of each body. */
  #bodies(): [Int32Array, number[]] {
    const { corners, positions } = this
    const parents = this.marks.map((_, point) => point)
    const rootOf = (point: number) => {
      while (parents[point] !== point) point = parents[point] = parents[parents[point]]
      return point
    }
    for (let corner = 0; corner < corners.length; corner += 3) {
      const root = rootOf(corners[corner])
      parents[rootOf(corners[corner + 1])] = root
      parents[rootOf(corners[corner + 2])] = root
    }
    const boxes: Box3[] = []
    const position = new Vector3()
    for (let point = 0; point < parents.length; point++) {
      parents[point] = rootOf(point)
      boxes[parents[point]] ??= new Box3()
      boxes[parents[point]].expandByPoint(position.fromArray(positions, 3 * point))
    }
    return [parents, boxes.map((box) => box.min.distanceTo(box.max))]
  }
}

function matesOf(corners: Int32Array): Int32Array {
  const edges = new Numbering(corners.length)
  const firsts = new Int32Array(corners.length)
  const mates = new Int32Array(corners.length)
  for (let corner = 0; corner < corners.length; corner++) {
    const from = corners[corner]
    const to = corners[after(corner)]
    const { count } = edges
    const edge = edges.of(Math.min(from, to), Math.abs(from - to), 0)
    if (edges.count > count) firsts[edge] = mates[corner] = corner
    mates[corner] = mates[firsts[edge]]
    mates[firsts[edge]] = corner
  }
  return mates
}
