import { Vector3 } from 'three'
import { TURN } from '#fracture'
import type { Vessel } from './Vessel.js'

/** A corner of a facet: its weights towards the second and third corners of its triangle, and its place on the sheet. */
export type Corner = readonly [second: number, third: number, angle: number, along: number]

/** Part of a triangle, small enough that its place on the sheet is nearly linear. */
export interface Facet {
  readonly triangle: number
  readonly corners: readonly Corner[]
}

/** A triangle is quartered while it spans more than this many radians, at most this many times. */
const WIDEST_FACET = 0.6
const MOST_QUARTERINGS = 3

/** The triangles of one geometry that break with one piece of hollow glass. */
export class Shell {
  /** Three to a triangle: its corners in the vessel's space, and the geometry's vertices. */
  readonly corners: Vector3[] = []
  readonly vertices: number[] = []
  /** Each triangle's place in the geometry's own order. */
  readonly places: number[] = []
  #facets: Facet[] | null = null

  constructor(readonly vessel: Vessel) {}

  /** The angles of each facet are within half a turn of its first. */
  get facets(): readonly Facet[] {
    if (this.#facets) return this.#facets
    this.#facets = []
    for (let triangle = 0; triangle < this.places.length; triangle++)
      this.#divide(
        triangle,
        [this.#cornerAt(triangle, 0, 0), this.#cornerAt(triangle, 1, 0), this.#cornerAt(triangle, 0, 1)],
        0,
      )
    return this.#facets
  }

  /** A point of a triangle, in the vessel's space. */
  pointOf(triangle: number, second: number, third: number, target = new Vector3()): Vector3 {
    const { corners } = this
    const point = target.copy(corners[3 * triangle]).multiplyScalar(1 - second - third)
    return point.addScaledVector(corners[3 * triangle + 1], second).addScaledVector(corners[3 * triangle + 2], third)
  }

  #cornerAt(triangle: number, second: number, third: number): Corner {
    return [second, third, ...this.vessel.placeOf(this.pointOf(triangle, second, third))]
  }

  #divide(triangle: number, corners: readonly Corner[], depth: number): void {
    // A corner on the axis has no angle of its own.
    const radii = corners.map(([second, third]) => this.pointOf(triangle, second, third).setY(0).length())
    const [, , outermost] = corners[radii.indexOf(Math.max(...radii))]
    const angles = corners.map(([, , angle], i) =>
      radii[i] < 1e-3 * Math.max(...radii) ? outermost : angle - TURN * Math.round((angle - outermost) / TURN),
    )
    const isNarrow = Math.max(...angles) - Math.min(...angles) < WIDEST_FACET
    if (isNarrow || depth === MOST_QUARTERINGS) {
      const cornerOf = ([second, third, , along]: Corner, i: number): Corner => [
        second,
        third,
        isNarrow ? angles[i] : outermost,
        along,
      ]
      return void this.#facets!.push({ triangle, corners: corners.map(cornerOf) })
    }
    const [a, b, c] = corners
    const [ab, bc, ca] = [
      [a, b],
      [b, c],
      [c, a],
    ].map(([from, to]) => this.#cornerAt(triangle, (from[0] + to[0]) / 2, (from[1] + to[1]) / 2))
    for (const quarter of [
      [a, ab, ca],
      [ab, b, bc],
      [ca, bc, c],
      [ab, bc, ca],
    ])
      this.#divide(triangle, quarter, depth + 1)
  }
}
