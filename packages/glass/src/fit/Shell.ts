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
  /** Three to a triangle: its corners in the space of the glass's form, and the geometry's vertices. */
  readonly corners: Vector3[] = []
  readonly vertices: number[] = []
  /** Each triangle's place in the geometry's own order. */
  readonly places: number[] = []

  abstract get facets(): readonly Facet[]

  pointOf(triangle: number, second: number, third: number, target = new Vector3()): Vector3 {
    const { corners } = this
    const point = target.copy(corners[3 * triangle]).multiplyScalar(1 - second - third)
    return point.addScaledVector(corners[3 * triangle + 1], second).addScaledVector(corners[3 * triangle + 2], third)
  }
}

/** Of what is stuck to a sheet. Its corners are in the space of the sheet's geometry. */
export class SheetShell extends Shell {
  readonly facets: Facet[] = []
}
