import { length } from '../arithmetic.js'

export interface Bounds {
  readonly minX: number
  readonly minY: number
  readonly maxX: number
  readonly maxY: number
}

/** The pane lies within this many units of the lattice's origin, so cross products stay exact in a double. */
export const LATTICE_RADIUS = 1 << 24

/** The coarsest rounding that the eye cannot find on a crack, in metres. */
const INVISIBLE = 4e-5

/** The integer coordinates that a pane's geometry is decided in. Saves depend on every rule here. */
export class Lattice {
  /** Units per metre: 1, 2 or 5 times a power of ten, so that round sizes convert exactly. */
  readonly scale: number
  /** Points in open glass are rounded to this many units, which keeps saves short. */
  readonly grain: number
  readonly #originX: number
  readonly #originY: number

  constructor({ minX, minY, maxX, maxY }: Bounds) {
    const most = (2 * LATTICE_RADIUS - 4) / Math.max(maxX - minX, maxY - minY)
    let decade = 1
    while (decade * 10 <= most) decade *= 10
    this.scale = decade * (decade * 5 <= most ? 5 : decade * 2 <= most ? 2 : 1)
    let grain = 1
    while (grain < 1024 && grain * 2 <= INVISIBLE * this.scale) grain *= 2
    this.grain = grain
    this.#originX = Math.round(((minX + maxX) / 2) * this.scale)
    this.#originY = Math.round(((minY + maxY) / 2) * this.scale)
  }

  unitsX(metres: number): number {
    return Math.round(metres * this.scale) - this.#originX
  }

  unitsY(metres: number): number {
    return Math.round(metres * this.scale) - this.#originY
  }

  metresX(units: number): number {
    return (units + this.#originX) / this.scale
  }

  metresY(units: number): number {
    return (units + this.#originY) / this.scale
  }
}

/** The distance from a point to the furthest corner of some bounds. */
export const furthestIn = ({ minX, minY, maxX, maxY }: Bounds, x: number, y: number): number =>
  length(Math.max(x - minX, maxX - x), Math.max(y - minY, maxY - y))
