import { type Matrix4, Triangle, Vector3 } from 'three'
import { Figure } from '../Figure.js'
import type { Part } from '../parts.js'
import type { Blend } from '../../fit/Form.js'
import { QUAD_EDGE, QUAD_FACE } from '../../records/debrisLayouts.js'
import type { Shell } from '../../fit/Shell.js'
import type { Scrap } from './ShellCut.js'

const facet = /* @__PURE__ */ new Triangle()
const point = /* @__PURE__ */ new Vector3()

/** One curved piece as it is gathered, in world space. */
export class Curved {
  area = 0
  glassArea = 0
  readonly #figures: Figure[] = []
  readonly #moment = new Vector3()

  /** @param wall The depth of its broken edges, in metres. */
  constructor(
    private readonly toWorld: Matrix4,
    private readonly wall: number,
  ) {}

  /** Adds its figure in the next look. */
  add(shell: Shell, scraps: readonly Scrap[], isGlass: boolean): void {
    /** For each point: its triangle, and its weights towards the second and third corners. */
    const sources: number[] = []
    const figure = new Figure((point) => blendOf(shell, sources, 3 * point))
    this.#figures.push(figure)
    for (const { triangle, points, triangles, edges } of scraps) {
      const first = sources.length / 3
      for (let i = 0; i < points.length; i += 2) {
        const { x, y, z } = shell.pointOf(triangle, points[i], points[i + 1], point).applyMatrix4(this.toWorld)
        figure.addPoint(x, y, z)
        sources.push(triangle, points[i], points[i + 1])
      }
      for (let i = 0; i < triangles.length; i += 3)
        this.#addFacet(figure, first + triangles[i], first + triangles[i + 1], first + triangles[i + 2], isGlass)
      if (!isGlass || edges.length === 0) continue

      facet.setFromPointsAndIndices(shell.corners, 3 * triangle, 3 * triangle + 1, 3 * triangle + 2)
      const inward = facet.getNormal(point).transformDirection(this.toWorld).multiplyScalar(-this.wall)
      const sink = (outer: number) => {
        const { points } = figure
        sources.push(triangle, sources[3 * outer + 1], sources[3 * outer + 2])
        return figure.addPoint(
          points[3 * outer] + inward.x,
          points[3 * outer + 1] + inward.y,
          points[3 * outer + 2] + inward.z,
        )
      }
      for (let i = 0; i < edges.length; i += 2) {
        const from = first + edges[i]
        const to = first + edges[i + 1]
        figure.addQuad(QUAD_EDGE, 0, from, sink(from), sink(to), to)
      }
    }
  }

  /** Takes as its middle the point under its centroid that it would lie on, hollow side up. Its points become offsets from there. */
  settle(inward: Vector3): NonNullable<Part['curved']> {
    const position = this.#moment.divideScalar(this.area)
    let lowest = Infinity
    for (const { points } of this.#figures)
      for (let i = 0; i < points.length; i += 3) lowest = Math.min(lowest, point.fromArray(points, i).dot(inward))
    position.addScaledVector(inward, lowest - position.dot(inward))
    return { position, normal: inward, figures: this.figuresFrom(position) }
  }

  /** Its figure in each look. Its points become offsets from a position. */
  figuresFrom(position: Vector3): readonly Figure[] {
    for (const { points } of this.#figures)
      for (let i = 0; i < points.length; i += 3) point.fromArray(points, i).sub(position).toArray(points, i)
    return this.#figures
  }

  #addFacet(figure: Figure, a: number, b: number, c: number, isGlass: boolean): void {
    facet.a.fromArray(figure.points, 3 * a)
    facet.b.fromArray(figure.points, 3 * b)
    facet.c.fromArray(figure.points, 3 * c)
    const area = facet.getArea()
    this.area += area
    if (isGlass) this.glassArea += area
    this.#moment.addScaledVector(facet.getMidpoint(point), area)
    figure.addQuad(QUAD_FACE, 0, a, b, c)
  }
}

function blendOf({ vertices }: Shell, sources: readonly number[], at: number): Blend {
  const [triangle, second, third] = sources.slice(at, at + 3)
  return { vertices: vertices.slice(3 * triangle, 3 * triangle + 3), weights: [1 - second - third, second, third] }
}
