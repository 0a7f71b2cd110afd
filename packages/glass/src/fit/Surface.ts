import { Box3, type BufferGeometry, type Matrix3, type Matrix4, Triangle, Vector3 } from 'three'
import { FitError } from './FitError.js'

/** A run of a geometry's index, or of its vertices if it has none. */
export interface Range {
  readonly start: number
  readonly count: number
}

/** Triangles that meet smoothly. */
export interface Patch {
  readonly triangles: number[]
  readonly area: number
  /** The sum of its triangles' normals, weighted by area. */
  readonly facing: Vector3
  /** Patches of one connected body share this. */
  readonly body: number
}

export interface Body {
  readonly patches: readonly Patch[]
  readonly area: number
}

/** Rounding must not decide between the two equal faces of a slab. */
const largestFirst = ({ area: a }: { area: number }, { area: b }: { area: number }) =>
  Math.abs(a - b) < 1e-4 * a ? 0 : b - a

export const trianglesOf = ({ patches }: Body): number[] => patches.flatMap(({ triangles }) => triangles)

/** The cosine of the sharpest fold that still counts as a curve. */
const CREASE = Math.cos((35 * Math.PI) / 180)
/** A bend tighter than this share of the body's size is an edge, however finely it is rounded. */
const TIGHTEST_BEND = 0.02

/** The corners of some triangles, three to each. */
export function cornersOf(triangles: readonly number[]): number[] {
  const corners: number[] = []
  for (const triangle of triangles) corners.push(3 * triangle, 3 * triangle + 1, 3 * triangle + 2)
  return corners
}

/** The triangles of a geometry in metres, with points that coincide welded together. */
export class Surface {
  readonly points: Vector3[] = []
  /** Three to a triangle: its welded points, and the geometry's own vertices. */
  readonly corners: number[] = []
  readonly vertices: number[] = []
  /** Each triangle's place in the geometry's own order. */
  readonly places: number[] = []
  /** Each triangle's unit normal, and its area. */
  readonly normals: Vector3[] = []
  readonly areas: number[] = []

  /** @param toMetres The scale and rotation from the geometry's space to the world's. */
  constructor(geometry: BufferGeometry, ranges: readonly Range[], toMetres: Matrix3) {
    const { index } = geometry
    const position = geometry.attributes.position as BufferGeometry['attributes'][string] | undefined
    if (!position) throw new FitError('its geometry has no positions')
    const vertices: number[] = []
    const places: number[] = []
    for (const { start, count } of ranges) {
      const end = Math.min(start + count, (index ?? position).count)
      for (let i = start; i < end - ((end - start) % 3); i++) vertices.push(index ? index.getX(i) : i)
      for (let i = start; i + 3 <= end; i += 3) places.push(i / 3)
    }
    const read = new Map<number, Vector3>()
    for (const vertex of vertices) {
      if (!read.has(vertex))
        read.set(vertex, new Vector3().fromBufferAttribute(position, vertex).applyMatrix3(toMetres))
    }
    const box = new Box3().setFromPoints([...read.values()])
    const size = box.getSize(new Vector3()).length()
    if (!Number.isFinite(size)) throw new FitError('its positions or its scale are not finite numbers')
    const pointOf = this.#weld(read, box.min, size * 4e-6)

    const triangle = new Triangle()
    // In order of their vertices, so that the fit is the same once a bounding volume hierarchy has shuffled the index.
    const starts = Array.from({ length: vertices.length / 3 }, (_, place) => 3 * place)
    starts.sort((a, b) => vertices[a] - vertices[b] || vertices[a + 1] - vertices[b + 1])
    for (const i of starts) {
      const [a, b, c] = [pointOf.get(vertices[i])!, pointOf.get(vertices[i + 1])!, pointOf.get(vertices[i + 2])!]
      const area = triangle.setFromPointsAndIndices(this.points, a, b, c).getArea()
      if (area <= size * size * 1e-14) continue
      this.corners.push(a, b, c)
      this.vertices.push(vertices[i], vertices[i + 1], vertices[i + 2])
      this.normals.push(triangle.getNormal(new Vector3()))
      this.areas.push(area)
      this.places.push(places[i / 3])
    }
    if (this.areas.length === 0) throw new FitError('it has no area, or is scaled to nothing')
  }

  /** The corner after this one in its triangle. */
  static after(corner: number): number {
    return corner % 3 === 2 ? corner - 2 : corner + 1
  }

  middleOf(triangle: number): Vector3 {
    const [a, b, c] = this.pointsOf([triangle]).map((point) => this.points[point])
    return a.clone().add(b).add(c).divideScalar(3)
  }

  normalOf(triangle: number): Vector3 {
    return this.normals[triangle]
  }

  /** The corners of some triangles, through a map. */
  cornersBy(map: Matrix4, triangles: readonly number[]): Vector3[] {
    return this.pointsOf(triangles).map((point) => this.points[point].clone().applyMatrix4(map))
  }

  /** The connected bodies, each as its patches. The largest comes first. */
  bodies(): Body[] {
    const bodies = new Map<number, { patches: Patch[]; area: number }>()
    for (const patch of this.#patches()) {
      if (!bodies.has(patch.body)) bodies.set(patch.body, { patches: [], area: 0 })
      bodies.get(patch.body)!.patches.push(patch)
      bodies.get(patch.body)!.area += patch.area
    }
    return [...bodies.values()].sort(largestFirst)
  }

  /** The welded points of some triangles, three to each. */
  pointsOf(triangles: readonly number[]): number[] {
    return cornersOf(triangles).map((corner) => this.corners[corner])
  }

  /** A key for the directed edge between two welded points. */
  edgeKey(from: number, to: number): number {
    return from * this.points.length + to
  }

  /** Splits the surface at its creases. The largest patch comes first. */
  #patches(): Patch[] {
    const { corners, normals, areas } = this
    const [bodyOf, bodySizes] = this.#bodies()
    // The corners that start each directed edge, as linked lists: a two-sided sheet has every edge twice.
    const firstAt = new Map<number, number>()
    const nextAt = corners.map((point, corner) => {
      const key = this.edgeKey(point, corners[Surface.after(corner)])
      const next = firstAt.get(key) ?? -1
      firstAt.set(key, corner)
      return next
    })

    const isTaken = new Uint8Array(areas.length)
    const patches: Patch[] = []
    for (let seed = 0; seed < areas.length; seed++) {
      if (isTaken[seed]) continue
      isTaken[seed] = 1
      const triangles = [seed]
      const body = bodyOf[corners[3 * seed]]
      const facing = new Vector3()
      let area = 0
      for (const triangle of triangles) {
        area += areas[triangle]
        facing.addScaledVector(normals[triangle], areas[triangle])
        for (let corner = 3 * triangle; corner < 3 * triangle + 3; corner++) {
          const [from, to] = [corners[corner], corners[Surface.after(corner)]]
          for (let twin = firstAt.get(this.edgeKey(to, from)) ?? -1; twin >= 0; twin = nextAt[twin]) {
            const other = Math.floor(twin / 3)
            if (isTaken[other]) continue
            const cosine = normals[triangle].dot(normals[other])
            const narrower =
              (2 * Math.min(areas[triangle], areas[other])) / this.points[from].distanceTo(this.points[to])
            const turn = Math.sqrt(Math.max(2 - 2 * cosine, 0))
            if (cosine < CREASE || (turn > 0.05 && narrower < turn * TIGHTEST_BEND * bodySizes[body])) continue
            isTaken[other] = 1
            triangles.push(other)
          }
        }
      }
      patches.push({ triangles, area, facing, body })
    }
    return patches.sort(largestFirst)
  }

  #weld(read: Map<number, Vector3>, least: Vector3, tolerance: number): Map<number, number> {
    const pointOf = new Map<number, number>()
    const byCell = new Map<number, number>()
    // Seventeen bits an axis. The odd offset keeps round coordinates away from the cells' borders.
    const cell = (offset: number) => Math.floor(offset / (2 * tolerance || 1) + 0.37)
    for (const [vertex, point] of read) {
      const key = (cell(point.x - least.x) * 2 ** 17 + cell(point.y - least.y)) * 2 ** 17 + cell(point.z - least.z)
      if (!byCell.has(key)) byCell.set(key, this.points.push(point) - 1)
      pointOf.set(vertex, byCell.get(key)!)
    }
    return pointOf
  }

  /** The connected body that each point is in, by union-find, and the size of each body. */
  #bodies(): [number[], number[]] {
    const parents = this.points.map((_, point) => point)
    const rootOf = (point: number) => {
      while (parents[point] !== point) point = parents[point] = parents[parents[point]]
      return point
    }
    this.corners.forEach((point, corner) => (parents[rootOf(point)] = rootOf(this.corners[Surface.after(corner)])))
    const bodyOf = this.points.map((_, point) => rootOf(point))
    const boxes: Box3[] = []
    bodyOf.forEach((body, point) => (boxes[body] ??= new Box3()).expandByPoint(this.points[point]))
    return [bodyOf, boxes.map((box) => box.min.distanceTo(box.max))]
  }
}
