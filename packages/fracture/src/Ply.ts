import { length } from './arithmetic.js'
import { NONE } from './graph/HalfEdges.js'
import { type Lattice, LATTICE_RADIUS } from './graph/Lattice.js'
import type { PlanarGraph } from './graph/PlanarGraph.js'
import type { Impact } from './Impact.js'

/** A ring starts once the front has run this many times as far as to its start, up to a multiple of the straight way. */
const RING_LAG = 1.5
const MOST_LAG = 3

/** Saves store a kind by its place here. */
export const CRACK_KINDS = ['radial', 'branch', 'ring', 'rung', 'cell', 'lead', 'cut'] as const
export type CrackKind = (typeof CRACK_KINDS)[number]

/** What a crack starts from. */
export type Source = Pick<Impact, 'index' | 'x' | 'y'>

/** The source of lead, which is there before any impact: in stained glass, or as the line of a bar that holds a pane. */
export const GLAZIER: Source = { index: NONE, x: 0, y: 0 }

/** Widths are stored in this many steps. */
export const WIDTH_STEPS = 31

export interface CrackRecord {
  readonly kind: CrackKind
  readonly impact: number
  /** The crack's first edge; `graph.onward` leads to the rest. NONE if it never got going. */
  first: number
  /** Where its vertices start in `Ply.course`, and how many there are. */
  readonly start: number
  count: number
  /** The front's travel at each end, in metres. */
  readonly startTravel: number
  endTravel: number
  /** How far it gapes at each end, from 0 for a hairline to 1. */
  startWidth: number
  endWidth: number
}

/** How a step went: on through open glass, onto another crack or the outline, or nowhere. */
export type Step = 'free' | 'landed' | 'stuck'

/** A crack that lands within this many grains of a junction joins it, and leaves no speck of an edge. */
const SNAP_GRAINS = 2
const EDGE_OF_LATTICE = LATTICE_RADIUS + 4096

/** One sheet of glass and its cracks. Cracks are drawn one at a time, like a pen: `begin`, steps, `end`. */
export class Ply {
  cracks: CrackRecord[] = []
  /** The vertices that each crack was drawn through. Drawing them again, in order, rebuilds the graph exactly. */
  course: number[] = []
  #crack!: CrackRecord
  #tip = NONE
  #lastEdge = NONE
  #edgesAtBegin = 0

  /**
   * @param isStanding Whether cracks may run through a face.
   * @param grain The units that points in open glass are rounded to.
   */
  constructor(
    readonly graph: PlanarGraph,
    readonly lattice: Lattice,
    readonly isStanding: (face: number) => boolean,
    private readonly grain = lattice.grain,
  ) {}

  /** A crack that has ended never changes, so the two share their records. */
  copy(source: Ply): void {
    this.graph.copy(source.graph)
    this.cracks = source.cracks.slice()
    this.course = source.course.slice()
  }

  /** The vertex that the current crack has reached. */
  get tip(): number {
    return this.#tip
  }

  /** A vertex's position in metres. */
  x(vertex: number): number {
    return this.lattice.metresX(this.graph.x[vertex])
  }

  y(vertex: number): number {
    return this.lattice.metresY(this.graph.y[vertex])
  }

  /** Whether the crack has reached a point that `runTo` was given. */
  isAt(x: number, y: number): boolean {
    const { graph, lattice } = this
    return (
      graph.x[this.#tip] === this.#coarse(lattice.unitsX(x)) && graph.y[this.#tip] === this.#coarse(lattice.unitsY(y))
    )
  }

  /** That of the crack that an edge is part of; undefined on the outline. */
  kindOf(edge: number): CrackKind | undefined {
    return this.graph.crack[edge] === NONE ? undefined : this.cracks[this.graph.crack[edge]].kind
  }

  hasGlassAt(x: number, y: number): boolean {
    return this.isStanding(this.faceAt(x, y))
  }

  faceAt(x: number, y: number): number {
    const ux = this.lattice.unitsX(x)
    const uy = this.lattice.unitsY(y)
    return isOnLattice(ux, uy) ? this.graph.faceAt(ux, uy) : NONE
  }

  /** Starts a crack in open glass, at a point in metres. */
  beginNear(kind: CrackKind, impact: Source, x: number, y: number): boolean {
    return this.begin(kind, impact, this.#coarse(this.lattice.unitsX(x)), this.#coarse(this.lattice.unitsY(y)))
  }

  /** Starts a crack part of the way (0 to 1) along an edge. */
  beginOn(kind: CrackKind, impact: Source, edge: number, share: number): boolean {
    const { x, y } = this.graph.pointOn(edge, share)
    return this.begin(kind, impact, x, y)
  }

  beginAt(kind: CrackKind, impact: Source, vertex: number): boolean {
    return this.begin(kind, impact, this.graph.x[vertex], this.graph.y[vertex])
  }

  /** Starts a crack at a lattice point. If this returns true, `end` must follow. */
  begin(kind: CrackKind, impact: Source, x: number, y: number): boolean {
    this.#edgesAtBegin = this.graph.edgeCount
    const vertex = isOnLattice(x, y) ? this.graph.plant(x, y) : NONE
    if (vertex === NONE) return false
    // Rungs are reached by lanes, which run all but straight.
    const travel = this.#travelTo(vertex, impact, kind === 'rung')
    // A ring opens only once the radials are well past, but does not wait afresh at each crack that it crosses.
    const lags = kind === 'ring' && travel < MOST_LAG * this.#travelTo(vertex, impact, true)
    const startTravel = lags ? RING_LAG * travel : travel
    this.#crack = {
      kind,
      impact: impact.index,
      first: NONE,
      start: this.course.length,
      count: 1,
      startTravel,
      endTravel: startTravel,
      startWidth: 0,
      endWidth: 0,
    }
    this.cracks.push(this.#crack)
    this.course.push(vertex)
    this.#tip = vertex
    return true
  }

  /** Runs the crack towards a point in metres, as far as the first thing in its way. */
  runTo(x: number, y: number): Step {
    const fromX = this.graph.x[this.#tip]
    const fromY = this.graph.y[this.#tip]
    const dx = this.lattice.unitsX(x) - fromX
    const dy = this.lattice.unitsY(y) - fromY
    // A step far beyond the pane is cut short just outside it, where the arithmetic is still exact.
    const share = Math.min(shareWithin(fromX, dx), shareWithin(fromY, dy))
    return this.#run(this.#coarse(fromX + dx * share), this.#coarse(fromY + dy * share))
  }

  /** Runs the crack towards a point part of the way along an edge. */
  runOnto(edge: number, share: number): Step {
    const { x, y } = this.graph.pointOn(edge, share)
    return this.#run(x, y)
  }

  /** Takes the crack exactly to a lattice point, or leaves it as it is. */
  step(x: number, y: number): Step {
    const { graph } = this
    const from = this.#tip
    graph.obstacle = NONE
    if (!isOnLattice(x, y)) return 'stuck'
    const face = graph.faceToward(from, x, y)
    const edge = this.isStanding(face) ? graph.extend(from, x, y, face) : NONE
    if (edge === NONE) return 'stuck'

    const crack = this.#crack
    if (crack.first === NONE) crack.first = edge
    else graph.onward[this.#endOf(this.#lastEdge)] = edge
    graph.crack[edge] = this.cracks.length - 1
    graph.travel[2 * edge] = crack.endTravel
    crack.endTravel += length(x - graph.x[from], y - graph.y[from]) / this.lattice.scale
    graph.travel[2 * edge + 1] = crack.endTravel
    crack.count++
    this.#lastEdge = edge
    this.#tip = graph.origin[2 * edge + 1]
    this.course.push(this.#tip)
    return graph.next[2 * edge] === 2 * edge + 1 ? 'free' : 'landed'
  }

  /** Finishes the crack, with its width at each end. One that left no trace in the graph is forgotten. */
  end(startWidth: number, endWidth: number): CrackRecord {
    if (this.graph.edgeCount === this.#edgesAtBegin) {
      if (this.graph.leaving[this.#tip] === NONE) this.graph.vertexCount--
      this.cracks.pop()
      this.course.pop()
    }
    this.#crack.startWidth = Math.round(Math.min(startWidth, 1) * WIDTH_STEPS) / WIDTH_STEPS
    this.#crack.endWidth = Math.round(Math.min(endWidth, 1) * WIDTH_STEPS) / WIDTH_STEPS
    return this.#crack
  }

  #run(x: number, y: number): Step {
    const { graph } = this
    const step = this.step(x, y)
    const { obstacle, obstacleShare } = graph
    if (step !== 'stuck' || obstacle === NONE) return step
    const { x: landingX, y: landingY } = graph.pointOn(obstacle, obstacleShare)
    const junction = graph.origin[2 * obstacle + Math.round(obstacleShare)]
    const gap = length(graph.x[junction] - landingX, graph.y[junction] - landingY)
    if (gap <= SNAP_GRAINS * this.grain && this.step(graph.x[junction], graph.y[junction]) !== 'stuck') return 'landed'
    return this.step(landingX, landingY) === 'stuck' ? 'stuck' : 'landed'
  }

  /** When the front reaches a vertex: along this impact's cracks if any is there, or else straight through the glass. */
  #travelTo(vertex: number, impact: Source, isDirect: boolean): number {
    const { graph } = this
    const first = isDirect ? NONE : graph.leaving[vertex]
    let travel = Infinity
    for (let half = first; half !== NONE;) {
      const crack = graph.crack[half >> 1]
      if (crack !== NONE && this.cracks[crack].impact === impact.index) travel = Math.min(travel, graph.travel[half])
      half = graph.next[half ^ 1]
      if (half === first) break
    }
    return travel < Infinity ? travel : length(this.x(vertex) - impact.x, this.y(vertex) - impact.y)
  }

  /** The last piece of an edge that may have been split since it was drawn. */
  #endOf(edge: number): number {
    while (this.graph.onward[edge] !== NONE) edge = this.graph.onward[edge]
    return edge
  }

  #coarse(units: number): number {
    return (Math.round(units / this.grain) * this.grain) | 0
  }
}

const isOnLattice = (x: number, y: number) => Math.abs(x) <= EDGE_OF_LATTICE && Math.abs(y) <= EDGE_OF_LATTICE

const shareWithin = (from: number, step: number) =>
  Math.abs(from + step) <= EDGE_OF_LATTICE ? 1 : (Math.sign(step) * EDGE_OF_LATTICE - from) / step
