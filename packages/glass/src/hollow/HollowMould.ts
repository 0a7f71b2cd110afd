import { type Matrix4, Triangle, Vector3 } from 'three'
import type { Damage } from '#fracture'
import type { LoosePiece } from '../debris/LoosePiece.js'
import { flatMould, type Mould } from '../debris/Mould.js'
import type { Part } from '../debris/parts.js'
import type { Figure, Quad } from '../debris/quads.js'
import type { Blend } from '../fit/Form.js'
import { QUAD_FIRST_HALF } from '../records/debrisLayouts.js'
import type { HollowFrame } from './HollowFrame.js'
import type { Shell } from './Shell.js'
import { type Scrap, ShellCut } from './ShellCut.js'

/** The triangles of a shell that are drawn in one look. */
export interface Coat {
  readonly shell: Shell
  has(triangle: number): boolean
  readonly isGlass: boolean
}

/** A wall is no thicker than this share of the widest radius. */
const THICKEST_WALL = 0.07
const NOTHING: Figure = { quads: [], apart: null }

/** Cuts the shards of hollow glass out of the triangles that its artist made. */
export class HollowMould implements Mould {
  readonly #cuts = new Map<Shell, ShellCut>()
  readonly #figures = new WeakMap<Part, Figure[]>()
  readonly #dice: Mould

  constructor(
    private readonly frame: HollowFrame,
    private readonly damage: Damage,
    private readonly thickness: number,
    private readonly coats: readonly Coat[],
    lostArea: number,
  ) {
    this.#dice = flatMould(damage, lostArea)
    // Now, while the frame is as it was hit.
    if (lostArea > 0)
      for (const { shell } of coats) if (!this.#cuts.has(shell)) this.#cuts.set(shell, new ShellCut(shell, frame))
  }

  partsOf(face: number, meshToWorld: Matrix4): Part[] {
    const { shards, dice } = this.damage
    const { x, y } = shards.records[face]
    const toWorld = this.frame.vesselToWorld(meshToWorld)
    const [rings, bounds] = [shards.rings(face), shards.boundsOf([face])]
    const scraps = new Map([...this.#cuts].map(([shell, cut]) => [shell, cut.scrapsOf(rings, bounds)]))
    const piece = new Curved(
      toWorld,
      Math.min(this.thickness, THICKEST_WALL * this.frame.vessel.profile.widest * toWorld.getMaxScaleOnAxis()),
    )
    const figures = this.coats.map((coat) => {
      const own = dice && coat.isGlass ? [] : scraps.get(coat.shell)!.filter(({ triangle }) => coat.has(triangle))
      return { quads: own.flatMap((scrap) => piece.add(coat, scrap)), apart: null }
    })
    const crumbs = dice ? this.#dice.partsOf(face, meshToWorld) : []
    if (piece.corners.length === 0) return crumbs
    const inward = new Vector3(0, 0, -1).transformDirection(this.frame.at(...shards.pointIn(face), meshToWorld))
    const part = { face, x, y, area: piece.glassArea || piece.area, curved: piece.settle(inward) }
    this.#figures.set(part, figures)
    return [part, ...crumbs]
  }

  figureOf(piece: LoosePiece, look: number): Figure {
    return this.#figures.get(piece.part)?.[look] ?? (look === 0 ? this.#dice.figureOf(piece, look) : NOTHING)
  }
}

/** One curved piece as it is gathered, in world space. */
class Curved {
  readonly corners: Vector3[] = []
  area = 0
  glassArea = 0
  readonly #moment = new Vector3()

  constructor(
    private readonly toWorld: Matrix4,
    private readonly wall: number,
  ) {}

  add({ shell, isGlass }: Coat, { triangle, points, triangles, edges }: Scrap): Quad[] {
    const vertices = shell.vertices.slice(3 * triangle, 3 * triangle + 3)
    const corners: Vector3[] = []
    const places: Blend[] = []
    for (let i = 0; i < points.length; i += 2) {
      corners.push(shell.pointOf(triangle, points[i], points[i + 1]).applyMatrix4(this.toWorld))
      places.push({ vertices, weights: [1 - points[i] - points[i + 1], points[i], points[i + 1]] })
    }
    const quads: Quad[] = []
    const facet = new Triangle()
    for (let i = 0; i < triangles.length; i += 3) {
      const [a, b, c] = [triangles[i], triangles[i + 1], triangles[i + 2]]
      const area = facet.setFromPointsAndIndices(corners, a, b, c).getArea()
      this.area += area
      if (isGlass) this.glassArea += area
      this.#moment.addScaledVector(facet.getMidpoint(new Vector3()), area)
      quads.push({
        kind: QUAD_FIRST_HALF,
        corners: [corners[a], corners[b], corners[c]],
        amount: 0,
        places: [places[a], places[b], places[c]],
      })
    }
    if (isGlass && edges.length > 0) {
      const [a, b, c] = shell.corners.slice(3 * triangle, 3 * triangle + 3)
      const inward = Triangle.getNormal(a, b, c, new Vector3())
        .transformDirection(this.toWorld)
        .multiplyScalar(-this.wall)
      for (let i = 0; i < edges.length; i += 2) {
        const [from, to] = [edges[i], edges[i + 1]]
        const inner = [corners[to].clone().add(inward), corners[from].clone().add(inward)]
        quads.push({
          kind: QUAD_FIRST_HALF,
          corners: [corners[from], corners[to], ...inner],
          amount: 1,
          places: [places[from], places[to], places[to], places[from]],
        })
        corners.push(...inner)
      }
    }
    this.corners.push(...corners)
    return quads
  }

  /** Takes as its middle the point under its centroid that it would lie on, hollow side up. Its corners become offsets from there. */
  settle(inward: Vector3): NonNullable<Part['curved']> {
    const position = this.#moment.divideScalar(this.area)
    const lowest = this.corners.reduce((least, corner) => Math.min(least, corner.dot(inward)), Infinity)
    position.addScaledVector(inward, lowest - position.dot(inward))
    for (const corner of this.corners) corner.sub(position)
    return { position, normal: inward, corners: this.corners }
  }
}
