import { type Matrix4, Triangle, Vector3 } from 'three'
import { Figure, POINT_SIZE } from '../Figure.js'
import type { Part } from '../parts.js'
import type { Blend } from '../../fit/Form.js'
import { QUAD_EDGE, QUAD_FACE } from '../../records/debrisLayouts.js'
import type { Shell } from '../../fit/Shell.js'
import type { Scrap } from './ShellCut.js'

const facet = /* @__PURE__ */ new Triangle()
const point = /* @__PURE__ */ new Vector3()
const inward = /* @__PURE__ */ new Vector3()

/** One curved piece as it is gathered, in world space. */
export class Curved {
  area = 0
  glassArea = 0
  /** By look. */
  readonly figures: Figure[] = []
  readonly #moment = new Vector3()

  /** @param wall The depth of its broken edges, in metres. */
  constructor(
    private readonly toWorld: Matrix4,
    private readonly wall: number,
  ) {}

  /** Adds its figure in the next look. The source of a point is its triangle, and its two weights in that. */
  add(shell: Shell, scraps: readonly Scrap[], isGlass: boolean): void {
    const figure = new Figure((triangle, second, third) => blendOf(shell, triangle, second, third), this.figures.length)
    this.figures.push(figure)
    for (const { triangle, points, triangles, edges } of scraps) {
      const first = figure.pointCount
      for (let i = 0; i < points.length; i += 2) {
        shell.pointOf(triangle, points[i], points[i + 1], point).applyMatrix4(this.toWorld)
        figure.addPoint(point, triangle, points[i], points[i + 1])
      }
      for (let i = 0; i < triangles.length; i += 3)
        this.#addFacet(figure, first + triangles[i], first + triangles[i + 1], first + triangles[i + 2], isGlass)
      if (!isGlass || edges.length === 0) continue

      shell.pointOf(triangle, 0, 0, facet.a)
      shell.pointOf(triangle, 1, 0, facet.b)
      shell.pointOf(triangle, 0, 1, facet.c)
      facet.getNormal(inward).transformDirection(this.toWorld).multiplyScalar(-this.wall)
      const sunk = (corner: number) => {
        point.fromArray(figure.points, POINT_SIZE * (first + corner)).add(inward)
        return figure.addPoint(point, triangle, points[2 * corner], points[2 * corner + 1])
      }
      for (let i = 0; i < edges.length; i += 2)
        figure.addQuad(QUAD_EDGE, 0, first + edges[i], sunk(edges[i]), sunk(edges[i + 1]), first + edges[i + 1])
    }
  }

  /** Takes as its middle the point under its centroid that it would lie on, hollow side up. Its points become offsets from there. */
  settle(normal: Vector3): NonNullable<Part['curved']> {
    const position = this.#moment.divideScalar(this.area)
    let lowest = Infinity
    for (const { points, pointCount } of this.figures)
      for (let i = 0; i < pointCount; i++)
        lowest = Math.min(lowest, point.fromArray(points, POINT_SIZE * i).dot(normal))
    position.addScaledVector(normal, lowest - position.dot(normal))
    this.measureFrom(position)
    return { position, normal, hull: this.#hull() }
  }

  /** Its points become offsets from a position. */
  measureFrom(position: Vector3): void {
    for (const { points, pointCount } of this.figures)
      for (let at = 0; at < POINT_SIZE * pointCount; at += POINT_SIZE)
        point.fromArray(points, at).sub(position).toArray(points, at)
  }

  #hull(): Float32Array {
    const hull = new Float32Array(3 * this.figures.reduce((sum, { pointCount }) => sum + pointCount, 0))
    let filled = 0
    for (const { points, pointCount } of this.figures)
      for (let i = 0; i < pointCount; i++)
        for (let axis = 0; axis < 3; axis++) hull[filled++] = points[POINT_SIZE * i + axis]
    return hull
  }

  #addFacet(figure: Figure, a: number, b: number, c: number, isGlass: boolean): void {
    facet.a.fromArray(figure.points, POINT_SIZE * a)
    facet.b.fromArray(figure.points, POINT_SIZE * b)
    facet.c.fromArray(figure.points, POINT_SIZE * c)
    const area = facet.getArea()
    this.area += area
    if (isGlass) this.glassArea += area
    this.#moment.addScaledVector(facet.getMidpoint(point), area)
    figure.addQuad(QUAD_FACE, 0, a, b, c)
  }
}

const blendOf = ({ vertices }: Shell, triangle: number, second: number, third: number): Blend => ({
  vertices: vertices.slice(3 * triangle, 3 * triangle + 3),
  weights: [1 - second - third, second, third],
})
