import type { Vector3Like } from 'three'
import { clamp } from '#fracture'
import type { Blend } from '../fit/Form.js'
import { LEAST_MOTE, MOTE_OCTAVES } from '../records/debrisLayouts.js'

/** A point of a pane, or of its geometry. */
export type Place = { readonly x: number; readonly y: number } | Blend

/** The numbers to each quad of a figure: its kind, its amount, and its four points. */
export const QUAD_SIZE = 6

/** What a piece is drawn as, in flat lists. */
export class Figure {
  /** x, y and z for each. */
  readonly points: number[] = []
  readonly quads: number[] = []
  /** By each point that is a copy: the point that it is from. */
  readonly #originals = new Map<number, number>()

  constructor(private readonly find: (point: number) => Place) {}

  /** Where a point is from. Only glass with maps asks. */
  readonly placeOf = (point: number): Place => this.find(this.#originals.get(point) ?? point)

  get quadCount(): number {
    return this.quads.length / QUAD_SIZE
  }

  /** Returns the point's number. */
  addPoint(x: number, y: number, z: number): number {
    return this.points.push(x, y, z) / 3 - 1
  }

  /** With no fourth point, it is a triangle. `kind` and `amount` are as a `CORNER` record holds them. */
  addQuad(kind: number, amount: number, a: number, b: number, c: number, d = c): void {
    this.quads.push(kind, amount, a, b, c, d)
  }

  /** Adds a mote at one of its points. */
  addMoteAt(kind: number, point: number, width: number): void {
    const [x, y, z] = this.points.slice(3 * point, 3 * point + 3)
    this.#originals.set(this.points.length / 3, point)
    this.addMote(kind, { x, y, z }, width)
  }

  addMote(kind: number, { x, y, z }: Vector3Like, width: number): void {
    const point = this.addPoint(x, y, z)
    this.addQuad(kind, clamp(Math.log2(width / LEAST_MOTE) / MOTE_OCTAVES, 0, 1), point, point, point)
  }
}
