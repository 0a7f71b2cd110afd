import { Vector3 } from 'three'

/** A corner of a facet: its weights towards the second and third corners of its triangle, and its place on the sheet. */
export type Corner = readonly [second: number, third: number, x: number, y: number]

/** Part of a triangle, small enough that its place on the sheet is nearly linear. */
export interface Facet {
  readonly triangle: number
  readonly corners: readonly Corner[]
}

/** The triangles of one geometry that break with one piece of glass, and whose pieces are cut from them. */
export abstract class Shell {
  /** Three to a triangle: the geometry's vertices, and x, y and z for each, in the space of the glass's form. */
  readonly positions: number[] = []
  readonly vertices: number[] = []
  /** Each triangle's place in the geometry's own order. */
  readonly places: number[] = []

  abstract get facets(): readonly Facet[]

  pointOf(triangle: number, second: number, third: number, target = new Vector3()): Vector3 {
    const { positions } = this
    const at = (i: number) => (1 - second - third) * positions[i] + second * positions[i + 3] + third * positions[i + 6]
    return target.set(at(9 * triangle), at(9 * triangle + 1), at(9 * triangle + 2))
  }
}

/** Of what is stuck to a sheet. Its corners are in the space of the sheet's geometry. */
export class SheetShell extends Shell {
  /** x and y on the sheet, for each vertex. */
  readonly flat: number[] = []

  get facets(): readonly Facet[] {
    const cornerAt = (i: number): Corner => [
      Number(i % 3 === 1),
      Number(i % 3 === 2),
      this.flat[2 * i],
      this.flat[2 * i + 1],
    ]
    return this.places.map((_, triangle) => ({ triangle, corners: [0, 1, 2].map((i) => cornerAt(3 * triangle + i)) }))
  }
}
