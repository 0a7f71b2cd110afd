import { TURN } from '#fracture'
import { type Corner, type Facet, Shell } from '../Shell.js'
import type { Vessel } from './Vessel.js'

/** A triangle is quartered while it spans more than this many radians, at most this many times. */
const WIDEST_FACET = 0.6
const MOST_QUARTERINGS = 3

/** Of hollow glass. Its corners are in the vessel's space, and a place on its sheet is an angle and a distance along. */
export class VesselShell extends Shell {
  #facets: Facet[] | null = null

  constructor(readonly vessel: Vessel) {
    super()
  }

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
