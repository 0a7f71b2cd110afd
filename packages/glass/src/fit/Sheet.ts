import { Box2, Matrix3, Matrix4, Vector2, Vector3 } from 'three'
import { clamp, orient } from '#fracture'

/** The triangles of a sheet, three corners to each: on the flat sheet, and in the geometry's space. */
export interface Facets {
  readonly flat: readonly Vector2[]
  readonly local: readonly Vector3[]
}

const NEWTON_STEPS = 8

/** The shape of one pane in a geometry, and the map between the flat sheet and the geometry's space. */
export class Sheet {
  readonly bounds = new Box2()
  readonly #facets: Facets
  /** For each facet that has been asked for: the map from (x, y, 1) on the flat sheet to the geometry's space. */
  readonly #maps = new Map<number, Matrix3>()
  /** The facets over each cell of a square grid on the flat sheet. */
  readonly #cells: (number[] | undefined)[] = []
  readonly #side: number

  /**
   * @param rings The outline, then the holes, on the flat sheet.
   * @param facets For a planar sheet, any one is enough.
   * @param axes One unit of the flat sheet's x and y, in the geometry's space, where it faces its mean way. Null for a
   * sheet whose coordinates are given, and do not turn to stand upright.
   */
  constructor(
    readonly rings: readonly (readonly number[])[],
    facets: Facets,
    readonly axes: readonly Vector3[] | null,
  ) {
    for (let i = 0; i < rings[0].length; i += 2) this.bounds.expandByPoint(new Vector2().fromArray(rings[0], i))
    this.#facets = facets
    const { flat } = facets
    this.#side = Math.ceil(Math.sqrt(flat.length / 6))
    const box = new Box2()
    for (let facet = 0; 3 * facet < flat.length; facet++) {
      const { min, max } = box.setFromPoints(flat.slice(3 * facet, 3 * facet + 3))
      for (let row = this.#cellOf(min.y, 'y'); row <= this.#cellOf(max.y, 'y'); row++) {
        for (let column = this.#cellOf(min.x, 'x'); column <= this.#cellOf(max.x, 'x'); column++) {
          const cell = row * this.#side + column
          this.#cells[cell] ??= []
          this.#cells[cell].push(facet)
        }
      }
    }
  }

  /** A sheet that lies in its geometry's xy plane, as it is. */
  static planar(rings: readonly (readonly number[])[]): Sheet {
    const flat = [new Vector2(0, 0), new Vector2(1, 0), new Vector2(0, 1)]
    return new Sheet(rings, { flat, local: flat.map(({ x, y }) => new Vector3(x, y, 0)) }, null)
  }

  get isPlanar(): boolean {
    return this.#facets.flat.length === 3
  }

  /** The map from (x, y, 1) on the flat sheet to the geometry's space, as it is around one point. */
  mapAt(x: number, y: number): Matrix3 {
    if (this.isPlanar) return this.#mapOf(0)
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
    return this.#mapOf(Math.max(best, 0))
  }

  /** The axes and origin of the flat sheet around one point, taken through `toWorld`. The z axis is the unit normal. */
  frameAt(x: number, y: number, toWorld: Matrix4, target = new Matrix4()): Matrix4 {
    const e = this.mapAt(x, y).elements
    target.set(e[0], e[3], 0, e[6], e[1], e[4], 0, e[7], e[2], e[5], 0, e[8], 0, 0, 0, 1).premultiply(toWorld)
    const normal = new Vector3().setFromMatrixColumn(target, 0).cross(new Vector3().setFromMatrixColumn(target, 1))
    normal.normalize().toArray(target.elements, 8)
    return target
  }

  /** The point of the flat sheet under a world point (x, y), and how far in front of the sheet it is (z). */
  project(world: Vector3, toWorld: Matrix4): Vector3 {
    const found = new Vector3()
    const frame = new Matrix4()
    for (let step = this.isPlanar ? 1 : NEWTON_STEPS; step > 0; step--) {
      const { x, y } = found
      found.copy(world).applyMatrix4(this.frameAt(x, y, toWorld, frame).invert())
      if (found.x === x && found.y === y) break
    }
    return found
  }

  /** The least of a point's barycentric weights: negative outside the facet. */
  #depthIn(facet: number, x: number, y: number): number {
    const { flat } = this.#facets
    const weightOf = (a: number, b: number) =>
      orient(x, y, flat[3 * facet + a].x, flat[3 * facet + a].y, flat[3 * facet + b].x, flat[3 * facet + b].y)
    const [u, v, w] = [weightOf(1, 2), weightOf(2, 0), weightOf(0, 1)]
    const sum = u + v + w
    return sum === 0 ? -Infinity : Math.min(u / sum, v / sum, w / sum)
  }

  #mapOf(facet: number): Matrix3 {
    if (!this.#maps.has(facet)) {
      const [flat, local] = [this.#facets.flat, this.#facets.local].map((corners) =>
        new Matrix3().fromArray(
          corners
            .slice(3 * facet, 3 * facet + 3)
            .flatMap((corner) => [corner.x, corner.y, 'z' in corner ? corner.z : 1]),
        ),
      )
      this.#maps.set(facet, local.multiply(flat.invert()))
    }
    return this.#maps.get(facet)!
  }

  #cellOf(value: number, axis: 'x' | 'y'): number {
    const share = (value - this.bounds.min[axis]) / (this.bounds.max[axis] - this.bounds.min[axis])
    return clamp(Math.floor(share * this.#side), 0, this.#side - 1)
  }
}
