import { length, orient, polygonArea } from './arithmetic.js'
import { NONE } from './graph/HalfEdges.js'
import { type Bounds, Lattice } from './graph/Lattice.js'
import { PlanarGraph } from './graph/PlanarGraph.js'
import { checkedLayout, type HollowLayout } from './hollow/layout.js'
import { limits } from './limits.js'
import { checkFinite, checkOption, optionError } from './options.js'
import { type PaneShape, type Side, SIDES } from './settings.js'

/** Points this many lattice units apart, or this far off a straight edge, are noise in the input. */
const TOLERANCE = 4

/** The faces that are not glass. Both are negative. */
const BEYOND_OUTLINE = NONE
const IN_HOLE = -2

const ringName = (ring: number) => (ring === 0 ? 'outline' : `holes[${ring - 1}]`)

const areSame = (a: number[][], b: number[][]) =>
  a.every((ring, index) => ring.length === b[index].length && ring.every((value, i) => value === b[index][i]))

/** The shape of a pane, checked and in one canonical form: winding, first point and repeats do not matter. */
export class Outline {
  readonly lattice: Lattice
  readonly bounds: Bounds
  /** The outline (counter-clockwise), then the holes (clockwise), in metres. */
  readonly rings: readonly (readonly number[])[]
  /** It loses sides when what held them goes. */
  framed: readonly Side[]
  readonly area: number
  readonly hollow: HollowLayout | null
  readonly #units: number[][]

  constructor(shape: PaneShape) {
    // Rounding and cleaning can move the bounds, and so the lattice. A save holds only the result, so settle on
    // rings that give themselves back.
    let rings = readRings(shape)
    let before: number[][]
    let rounds = 0
    do {
      before = rings
      const lattice = (this.lattice = new Lattice(checkedBounds(rings)))
      this.#units = rings.map((ring, index) => clean(ring, lattice, index))
      rings = this.#units.map((ring) =>
        ring.map((units, i) => (i & 1 ? lattice.metresY(units) : lattice.metresX(units))),
      )
    } while (!areSame(rings, before) && ++rounds < 8)
    this.rings = rings
    this.bounds = boundsOf(this.rings[0])
    this.area = this.rings.reduce((sum, ring) => sum + polygonArea(ring), 0)
    this.framed = readSides(shape.framed ?? SIDES)
    this.hollow = shape.hollow ? checkedLayout(shape.hollow) : null
  }

  /** The length of the outline and the holes together, in metres. */
  get perimeter(): number {
    let sum = 0
    for (const ring of this.rings) {
      for (let to = 0, from = ring.length - 2; to < ring.length; from = to, to += 2)
        sum += length(ring[to] - ring[from], ring[to + 1] - ring[from + 1])
    }
    return sum
  }

  /** A graph of the unbroken pane, whose face is 0. Throws if the rings cross, touch or nest. */
  createGraph(): PlanarGraph {
    const graph = new PlanarGraph()
    this.#units.forEach((ring, index) => {
      if (!trace(graph, ring, index === 0 ? BEYOND_OUTLINE : IN_HOLE)) {
        const what = index === 0 ? 'itself' : 'itself, the outline or another hole'
        throw new RangeError(`three-shatter: ${ringName(index)} crosses or touches ${what}`)
      }
    })
    // The face just right of a ring's rightmost point is the one around the ring.
    this.#units.forEach((ring, index) => {
      const rightmost = ring.reduce((best, x, i) => (i % 2 === 0 && x > ring[best] ? i : best), 0)
      if (index > 0 && graph.faceAt(ring[rightmost], ring[rightmost + 1]) < 0) {
        throw new RangeError(`three-shatter: ${ringName(index)} lies outside the glass`)
      }
    })
    return graph
  }

  /** Whether the frame grips an edge of the boundary. It never grips the edge of a hole. */
  grips(graph: PlanarGraph, edge: number): boolean {
    if (graph.face[2 * edge + 1] !== BEYOND_OUTLINE) return false
    const from = graph.origin[2 * edge]
    const to = graph.origin[2 * edge + 1]
    const dx = graph.x[to] - graph.x[from]
    const dy = graph.y[to] - graph.y[from]
    return this.framed.includes(sideOf(dx, dy))
  }
}

/** The side that an edge of the outline is on, by the way that it runs, counter-clockwise. */
export const sideOf = (dx: number, dy: number): Side =>
  Math.abs(dx) >= Math.abs(dy) ? (dx > 0 ? 'bottom' : 'top') : dy > 0 ? 'right' : 'left'

function readRings({ width = 1, height = 1, outline, holes = [] }: PaneShape): number[][] {
  const size = { default: 1, range: [0, 0], limits: [limits.minSize, limits.maxSize] } as const
  checkOption('width', size, width)
  checkOption('height', size, height)
  if (!Array.isArray(holes)) throw optionError('holes', 'an array of outlines', holes)
  const [x, y] = [width / 2, height / 2]
  let points = 0
  return [outline ?? [-x, -y, x, -y, x, y, -x, y], ...(holes as ArrayLike<number>[])].map((ring, index) => {
    const name = ringName(index)
    const count = (ring as ArrayLike<number> | null)?.length ?? 0
    if (count < 6 || count % 2 !== 0)
      throw optionError(`${name}.length`, 'even and at least 6 (x0, y0, x1, y1, …)', count)
    points += count / 2
    if (points > limits.outlinePoints) {
      throw new RangeError(`three-shatter: outline and holes have more than ${limits.outlinePoints} points`)
    }
    return Array.from(ring, (value, i) => {
      checkFinite(`${name}[${i}]`, value)
      return value
    })
  })
}

export function readSides(framed: readonly Side[]): Side[] {
  if (!Array.isArray(framed)) throw optionError('framed', 'an array of sides', framed)
  for (const side of framed) checkOption('framed', { default: 'left', choices: SIDES }, side)
  return SIDES.filter((side) => framed.includes(side))
}

function boundsOf(ring: readonly number[]): Bounds {
  const xs = ring.filter((_, i) => i % 2 === 0)
  const ys = ring.filter((_, i) => i % 2 === 1)
  return { minX: Math.min(...xs), minY: Math.min(...ys), maxX: Math.max(...xs), maxY: Math.max(...ys) }
}

function checkedBounds([outline, ...holes]: number[][]): Bounds {
  const bounds = boundsOf(outline)
  const size = Math.max(bounds.maxX - bounds.minX, bounds.maxY - bounds.minY)
  if (size < limits.minSize || size > limits.maxSize) {
    throw optionError('the size of outline', `from ${limits.minSize} to ${limits.maxSize} m`, size)
  }
  const offset = Math.max(Math.abs(bounds.minX), Math.abs(bounds.minY))
  if (offset > size * 1e7) throw optionError('outline', 'within ten million times its size of the origin', offset)
  holes.map(boundsOf).forEach(({ minX, minY, maxX, maxY }, index) => {
    if (minX < bounds.minX || minY < bounds.minY || maxX > bounds.maxX || maxY > bounds.maxY) {
      throw new RangeError(`three-shatter: ${ringName(index + 1)} reaches outside the outline`)
    }
  })
  return bounds
}

type Point = readonly [number, number]

/** Whether `b` adds nothing between `a` and `c`: a repeat, a point on a straight edge, or a spike of no width. */
function isRedundant([ax, ay]: Point, [bx, by]: Point, [cx, cy]: Point): boolean {
  const longest = Math.max(length(bx - ax, by - ay), length(cx - bx, cy - by))
  return Math.abs(orient(ax, ay, bx, by, cx, cy)) <= TOLERANCE * longest
}

/** A ring in lattice units, with the glass on its left, starting at its leftmost point. */
function clean(ring: number[], lattice: Lattice, index: number): number[] {
  let points: Point[] = []
  for (let i = 0; i < ring.length; i += 2) points.push([lattice.unitsX(ring[i]), lattice.unitsY(ring[i + 1])])
  if (polygonArea(points.flat()) > 0 !== (index === 0)) points.reverse()
  for (let before = Infinity; points.length < before && points.length >= 3;) {
    before = points.length
    const first = points.reduce((best, [x, y], i) => ((x - points[best][0] || y - points[best][1]) < 0 ? i : best), 0)
    const turned = [...points.slice(first), ...points.slice(0, first + 1)]
    points = []
    for (const point of turned) {
      while (points.length > 1 && isRedundant(points[points.length - 2], points[points.length - 1], point)) points.pop()
      points.push(point)
    }
    points.pop()
    if (points.length >= 3 && isRedundant(points[points.length - 1], points[0], points[1])) points.shift()
  }
  if (points.length < 3) throw new RangeError(`three-shatter: ${ringName(index)} encloses no area`)
  return points.flat()
}

/** Adds a ring to the graph, unless it meets anything on the way. */
function trace(graph: PlanarGraph, ring: number[], outside: number): boolean {
  const firstEdge = graph.edgeCount
  let tip = graph.plant(ring[0], ring[1])
  if (tip === NONE || graph.leaving[tip] !== NONE) return false
  for (let i = 2; i <= ring.length; i += 2) {
    const vertexCount = graph.vertexCount
    const edge = graph.extend(tip, ring[i % ring.length], ring[(i + 1) % ring.length], 0)
    if (edge !== firstEdge + i / 2 - 1 || (i < ring.length && graph.vertexCount === vertexCount)) return false
    graph.face[2 * edge + 1] = outside
    tip = graph.origin[2 * edge + 1]
  }
  return true
}
