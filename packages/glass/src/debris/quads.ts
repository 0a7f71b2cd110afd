import { Vector3 } from 'three'
import { clamp, polygonArea } from '#fracture'
import {
  LEAST_MOTE,
  MOTE_OCTAVES,
  QUAD_DIE,
  QUAD_FIRST_HALF,
  QUAD_FRESH,
  QUAD_SECOND_HALF,
} from '../records/debrisLayouts.js'
import { triangulate } from '../shapes/triangulate.js'
import type { Blend } from '../fit/Form.js'
import type { LoosePiece } from './LoosePiece.js'

/** A point of a pane, or of its geometry. */
export type Place = { readonly x: number; readonly y: number } | Blend

/** As four `CORNER` records hold it. The last corner stands for those that are missing. */
export interface Quad {
  readonly kind: number
  readonly corners: readonly Vector3[]
  readonly amount: number
  /** Where each corner is from. */
  readonly places: readonly Place[]
}

/** What a piece is drawn as. */
export interface Figure {
  readonly quads: readonly Quad[]
  /** How far its first half moves if it breaks again; null if it cannot. */
  readonly apart: Vector3 | null
}

/** A piece under this many metres across is drawn as a die. */
const CHIP_SIZE = 0.009
/** A die's quad is this many times as wide as the side of its area. */
const DIE_ROOM = 1.6
/** A shard over this many metres across may break again, into halves that each move this share of its size. */
const BRITTLE_SIZE = 0.05
const PARTING = 0.16
/** The lesser half is at least this share of it. */
const LEAST_HALF = 0.15

export const moteOf = (kind: number, offset: Vector3, width: number, place: Place): Quad => ({
  kind,
  corners: [offset],
  amount: clamp(Math.log2(width / LEAST_MOTE) / MOTE_OCTAVES, 0, 1),
  places: [place],
})

/** @param scale How many times as wide as true its dice are drawn. */
export function figureOf(piece: LoosePiece, scale: number): Figure {
  const dice = piece.part.dice ?? (piece.size < CHIP_SIZE ? [piece.part] : null)
  if (!dice) return shardFigure(piece)
  const quads = dice.map((die) =>
    moteOf(QUAD_DIE, piece.offsetOf(die.x, die.y), DIE_ROOM * scale * Math.sqrt(die.area), die),
  )
  return { quads, apart: null }
}

/** A shard's face, and a wall along each of its edges. */
function shardFigure(piece: LoosePiece): Figure {
  const { outline, holes, area } = piece.shard
  const { points, triangles } = triangulate([outline, ...holes])
  const places = Array.from({ length: points.length / 2 }, (_, i) => ({ x: points[2 * i], y: points[2 * i + 1] }))
  const corners = places.map(({ x, y }) => piece.offsetOf(x, y))
  const split = piece.size > BRITTLE_SIZE && holes.length === 0 ? splitOf(outline, triangles, area) : null
  const halfOf = (...ends: number[]) =>
    split && ends.every((end) => end >= split[0] && end <= split[1]) ? QUAD_SECOND_HALF : QUAD_FIRST_HALF
  const quads: Quad[] = []
  for (let i = 0; i < triangles.length; i += 3) {
    const ends = [0, 1, 2, 2].map((j) => triangles[i + j])
    quads.push({
      kind: halfOf(...ends),
      corners: ends.map((end) => corners[end]),
      amount: 0,
      places: ends.map((end) => places[end]),
    })
  }

  const half = piece.normal.clone().multiplyScalar(piece.thickness / 2)
  const addWall = (from: number, to: number, kind: number) => {
    const [a, b] = [corners[from], corners[to]]
    quads.push({
      kind,
      corners: [a.clone().add(half), a.clone().sub(half), b.clone().sub(half), b.clone().add(half)],
      amount: 1,
      places: [places[from], places[from], places[to], places[to]],
    })
  }
  let first = 0
  for (const { length } of [outline, ...holes]) {
    for (let i = 0; i < length / 2; i++) {
      const [from, to] = [first + i, first + ((i + 1) % (length / 2))]
      addWall(from, to, halfOf(from, to))
    }
    first += length / 2
  }
  if (!split) return { quads, apart: null }
  for (const kind of [QUAD_FIRST_HALF, QUAD_SECOND_HALF]) addWall(...split, kind | QUAD_FRESH)
  const along = corners[split[1]].clone().sub(corners[split[0]])
  return {
    quads,
    apart: piece.normal
      .clone()
      .cross(along)
      .setLength(PARTING * piece.size),
  }
}

/** The ends of the shortest side of a triangle that cuts an outline into two fair halves. */
function splitOf(outline: readonly number[], triangles: ArrayLike<number>, area: number): [number, number] | null {
  let best: [number, number] | null = null
  let shortest = Infinity
  for (let i = 0; i < triangles.length; i++) {
    const [from, to] = [triangles[i], triangles[i % 3 === 2 ? i - 2 : i + 1]]
    const length = Math.hypot(outline[2 * to] - outline[2 * from], outline[2 * to + 1] - outline[2 * from + 1])
    if (to < from + 2 || length >= shortest) continue
    const share = polygonArea(outline.slice(2 * from, 2 * to + 2)) / area
    if (Math.min(share, 1 - share) > LEAST_HALF) [best, shortest] = [[from, to], length]
  }
  return best
}
