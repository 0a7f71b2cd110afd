import type { Vector3Like } from 'three'
import { clamp } from '#fracture'
import type { Blend } from '../fit/Form.js'
import { LEAST_MOTE, MOTE_OCTAVES } from '../records/debrisLayouts.js'

/** A point of a pane, or of its geometry. */
export type Place = { readonly x: number; readonly y: number } | Blend

/** The numbers to each quad of a figure: its kind, its amount, and its four points. */
export const QUAD_SIZE = 6

/** The numbers to each point: x, y and z, and then three that say where it is from. */
export const POINT_SIZE = 6
const SOURCE = 3

/** By look. New lists for each of a blast's thousands of pieces would stall the garbage collector. */
const lists: { readonly points: number[]; readonly quads: number[] }[] = []

/** What a piece is drawn as, in flat lists. It borrows them, and is good only until the next figure in its look is begun. */
export class Figure {
  readonly points: number[]
  readonly quads: number[]
  pointCount = 0
  quadCount = 0

  /** @param find Is given the source of a point. */
  constructor(
    private readonly find: (first: number, second: number, third: number) => Place,
    look = 0,
  ) {
    lists[look] ??= { points: [], quads: [] }
    this.points = lists[look].points
    this.quads = lists[look].quads
  }

  /** Where a point is from. Only glass with maps asks. */
  placeOf(point: number): Place {
    const at = POINT_SIZE * point + SOURCE
    return this.find(this.points[at], this.points[at + 1], this.points[at + 2])
  }

  /** Returns the point's number. The last three are its source. */
  addPoint({ x, y, z }: Vector3Like, first = 0, second = 0, third = 0): number {
    const { points } = this
    const at = POINT_SIZE * this.pointCount
    points[at] = x
    points[at + 1] = y
    points[at + 2] = z
    points[at + SOURCE] = first
    points[at + SOURCE + 1] = second
    points[at + SOURCE + 2] = third
    return this.pointCount++
  }

  /** With no fourth point, it is a triangle. `kind` and `amount` are as a `CORNER` record holds them. */
  addQuad(kind: number, amount: number, a: number, b: number, c: number, d = c): void {
    const { quads } = this
    const at = QUAD_SIZE * this.quadCount++
    quads[at] = kind
    quads[at + 1] = amount
    quads[at + 2] = a
    quads[at + 3] = b
    quads[at + 4] = c
    quads[at + 5] = d
  }

  addMote(kind: number, point: number, width: number): void {
    this.addQuad(kind, clamp(Math.log2(width / LEAST_MOTE) / MOTE_OCTAVES, 0, 1), point, point, point)
  }
}
