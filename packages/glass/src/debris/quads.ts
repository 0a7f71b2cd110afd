import { polygonArea } from '#fracture'
import { QUAD_DIE, QUAD_FIRST_HALF, QUAD_FRESH, QUAD_SECOND_HALF } from '../records/debrisLayouts.js'
import { triangulate } from '../shapes/triangulate.js'
import { Figure } from './Figure.js'
import type { LoosePiece } from './LoosePiece.js'

/** A piece under this many metres across is drawn as a die. */
const CHIP_SIZE = 0.009
/** A die's quad is this many times as wide as the side of its area. */
const DIE_ROOM = 1.6
/** A shard over this many metres across may break again, into halves that each move this share of its size. */
const BRITTLE_SIZE = 0.05
const PARTING = 0.16
/** The lesser half is at least this share of it. */
const LEAST_HALF = 0.15

/** Each corner of a shard is three points: on its middle plane, and on each of its faces. */
const SIDES = [0, 0.5, -0.5]

/** @param scale How many times as wide as true its dice are drawn. */
export function figureOf(piece: LoosePiece, scale: number): Figure {
  const dice = piece.part.dice ?? (piece.size < CHIP_SIZE ? [piece.part] : null)
  if (!dice) return shardFigure(piece)
  const figure = new Figure((point) => dice[point])
  for (const { x, y, area } of dice) figure.addMote(QUAD_DIE, piece.offsetOf(x, y), DIE_ROOM * scale * Math.sqrt(area))
  return figure
}

/** A shard's face, and a wall along each of its edges. */
function shardFigure(piece: LoosePiece): Figure {
  const { normal, thickness, size } = piece
  const { outline, holes, area } = piece.shard
  const { points, triangles } = triangulate([outline, ...holes])
  const places = Array.from({ length: points.length / 2 }, (_, i) => ({ x: points[2 * i], y: points[2 * i + 1] }))
  const corners = places.map(({ x, y }) => piece.offsetOf(x, y))
  const figure = new Figure((point) => places[Math.floor(point / 3)])
  for (const { x, y, z } of corners)
    for (const side of SIDES)
      figure.addPoint(x + side * thickness * normal.x, y + side * thickness * normal.y, z + side * thickness * normal.z)

  const split = size > BRITTLE_SIZE && holes.length === 0 ? splitOf(outline, triangles, area) : null
  const halfOf = (a: number, b: number, c = b) =>
    split && Math.min(a, b, c) >= split[0] && Math.max(a, b, c) <= split[1] ? QUAD_SECOND_HALF : QUAD_FIRST_HALF
  for (let i = 0; i < triangles.length; i += 3) {
    const [a, b, c] = [triangles[i], triangles[i + 1], triangles[i + 2]]
    figure.addQuad(halfOf(a, b, c), 0, 3 * a, 3 * b, 3 * c)
  }

  const addWall = (from: number, to: number, kind: number) =>
    figure.addQuad(kind, 1, 3 * from + 1, 3 * from + 2, 3 * to + 2, 3 * to + 1)
  let first = 0
  for (const { length } of [outline, ...holes]) {
    for (let i = 0; i < length / 2; i++) {
      const [from, to] = [first + i, first + ((i + 1) % (length / 2))]
      addWall(from, to, halfOf(from, to))
    }
    first += length / 2
  }
  if (!split) return figure
  for (const kind of [QUAD_FIRST_HALF, QUAD_SECOND_HALF]) addWall(...split, kind | QUAD_FRESH)
  const along = corners[split[1]].clone().sub(corners[split[0]])
  figure.apart = normal
    .clone()
    .cross(along)
    .setLength(PARTING * size)
  return figure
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
