import { Box2, Matrix3, Matrix4, Vector2, Vector3 } from 'three'
import { clamp, orient } from '#fracture'
import type { Blend, Form, Pose } from './Form.js'

/** The triangles of a sheet, three corners to each: on the flat sheet, in the geometry's space, and by vertex. */
export interface Facets {
  /** x and y for each. */
  readonly flat: Float64Array
  readonly localOf: (corner: number) => Vector3
  readonly vertices: ArrayLike<number>
}

const NEWTON_STEPS = 8

/** The map from (x, y, 1) on a flat triangle to the same point of one in space. */
export function mapBetween(flat: readonly Vector2[], local: readonly Vector3[]): Matrix3 {
  const from = new Matrix3().fromArray(flat.flatMap(({ x, y }) => [x, y, 1]))
  return new Matrix3().fromArray(local.flatMap(({ x, y, z }) => [x, y, z])).multiply(from.invert())
}

export function mapOfFacet(facet: number, flat: Float64Array, localOf: Facets['localOf']): Matrix3 {
  const corners = cornersOf(facet)
  return mapBetween(
    corners.map((corner) => new Vector2().fromArray(flat, 2 * corner)),
    corners.map(localOf),
  )
}

/** The form of a pane that can be laid flat as it is. */
export class Sheet implements Form {
  readonly bounds = new Box2()
  readonly leastVertex: number
  through?: Vector3
  readonly #facets: Facets
  /** For each facet that has been asked for: the map from (x, y, 1) on the flat sheet to the geometry's space. */
  readonly #maps = new Map<number, Matrix3>()
  /** The facets over each cell of a square grid on the flat sheet, once one has been looked for. */
  readonly #cells: (number[] | undefined)[] = []
  readonly #side: number

  /** @param plane The one map of all its facets, if it is planar. */
  constructor(
    readonly rings: readonly (readonly number[])[],
    facets: Facets,
    readonly axes: readonly Vector3[] | null,
    private readonly plane: Matrix3 | null,
  ) {
    for (let i = 0; i < rings[0].length; i += 2) this.bounds.expandByPoint(new Vector2().fromArray(rings[0], i))
    this.#facets = facets
    this.#side = Math.ceil(Math.sqrt(facets.vertices.length / 6))
    this.leastVertex = Infinity
    for (let i = 0; i < facets.vertices.length; i++) this.leastVertex = Math.min(this.leastVertex, facets.vertices[i])
  }

  get isPlanar(): boolean {
    return this.plane !== null
  }

  /** The vertices round a point of the flat sheet, and the weight of each there. */
  cornersAt(x: number, y: number): Blend {
    const facet = this.#facetAt(x, y)
    const weights = [0, 1, 2].map((corner) => this.#areaFacing(facet, corner, x, y))
    const sum = weights[0] + weights[1] + weights[2]
    return {
      vertices: cornersOf(facet).map((corner) => this.#facets.vertices[corner]),
      weights: weights.map((weight) => weight / sum),
    }
  }

  frameAt(x: number, y: number, toWorld: Matrix4, pose?: Pose): Matrix4 {
    const e = this.#mapAt(x, y, pose).elements
    const frame = new Matrix4(e[0], e[3], 0, e[6], e[1], e[4], 0, e[7], e[2], e[5], 0, e[8], 0, 0, 0, 1)
    frame.premultiply(toWorld)
    const normal = new Vector3().setFromMatrixColumn(frame, 0).cross(new Vector3().setFromMatrixColumn(frame, 1))
    normal.normalize().toArray(frame.elements, 8)
    return frame
  }

  project(world: Vector3, toWorld: Matrix4, pose?: Pose): Vector3 {
    const found = new Vector3()
    for (let step = this.isPlanar && !pose ? 1 : NEWTON_STEPS; step > 0; step--) {
      const { x, y } = found
      found.copy(world).applyMatrix4(this.frameAt(x, y, toWorld, pose).invert())
      if (found.x === x && found.y === y) break
    }
    return found
  }

  /** The map from (x, y, 1) on the flat sheet to the geometry's space, as it is around one point. */
  #mapAt(x: number, y: number, pose?: Pose): Matrix3 {
    if (this.plane && !pose) return this.plane
    const { flat, localOf, vertices } = this.#facets
    const facet = this.#facetAt(x, y)
    if (pose) return mapOfFacet(facet, flat, (corner) => pose(vertices[corner]))
    if (!this.#maps.has(facet)) this.#maps.set(facet, mapOfFacet(facet, flat, localOf))
    return this.#maps.get(facet)!
  }

  #facetAt(x: number, y: number): number {
    if (this.#cells.length === 0) this.#fillCells()
    const [column, row, side] = [this.#cellOf(x, 'x'), this.#cellOf(y, 'y'), this.#side]
    let best = -1
    let deepest = -Infinity
    // Off the sheet, the search widens until it finds the nearest facets.
    for (let reach = 0; best < 0 && reach < 2 * side; reach = reach * 2 || 1) {
      for (let j = Math.max(row - reach, 0); j <= Math.min(row + reach, side - 1); j++) {
        for (let i = Math.max(column - reach, 0); i <= Math.min(column + reach, side - 1); i++) {
          for (const facet of this.#cells[j * side + i] ?? []) {
            const depth = this.#depthIn(facet, x, y)
            if (depth > deepest) [best, deepest] = [facet, depth]
          }
        }
      }
    }
    return Math.max(best, 0)
  }

  #fillCells(): void {
    const { flat } = this.#facets
    const [box, point] = [new Box2(), new Vector2()]
    for (let facet = 0; 6 * facet < flat.length; facet++) {
      const { min, max } = box.makeEmpty()
      for (let i = 6 * facet; i < 6 * facet + 6; i += 2) box.expandByPoint(point.fromArray(flat, i))
      for (let row = this.#cellOf(min.y, 'y'); row <= this.#cellOf(max.y, 'y'); row++) {
        for (let column = this.#cellOf(min.x, 'x'); column <= this.#cellOf(max.x, 'x'); column++) {
          const cell = row * this.#side + column
          this.#cells[cell] ??= []
          this.#cells[cell].push(facet)
        }
      }
    }
  }

  /** The least of a point's barycentric weights: negative outside the facet. */
  #depthIn(facet: number, x: number, y: number): number {
    const u = this.#areaFacing(facet, 0, x, y)
    const v = this.#areaFacing(facet, 1, x, y)
    const w = this.#areaFacing(facet, 2, x, y)
    const sum = u + v + w
    return sum === 0 ? -Infinity : Math.min(u / sum, v / sum, w / sum)
  }

  /** Twice the signed area between a point and the side opposite a corner. */
  #areaFacing(facet: number, corner: number, x: number, y: number): number {
    const { flat } = this.#facets
    const a = 6 * facet + 2 * ((corner + 1) % 3)
    const b = 6 * facet + 2 * ((corner + 2) % 3)
    return orient(x, y, flat[a], flat[a + 1], flat[b], flat[b + 1])
  }

  #cellOf(value: number, axis: 'x' | 'y'): number {
    const share = (value - this.bounds.min[axis]) / (this.bounds.max[axis] - this.bounds.min[axis])
    return clamp(Math.floor(share * this.#side), 0, this.#side - 1)
  }
}

const cornersOf = (facet: number) => [3 * facet, 3 * facet + 1, 3 * facet + 2]
