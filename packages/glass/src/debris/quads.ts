import { Vector3 } from 'three'
import { length, mix, Random } from '#fracture'
import { QUAD_CRUMB, QUAD_DIE, QUAD_EDGE, QUAD_FACE, QUAD_SHADOW } from '../records/debrisLayouts.js'
import { triangulate } from '../shapes/triangulate.js'
import { Figure } from './Figure.js'
import type { LoosePiece } from './LoosePiece.js'

/** A piece under this many metres across is drawn as a die. */
const CHIP_SIZE = 0.009
/** A die's quad is this many times as wide as the side of its area. */
const DIE_ROOM = 1.75
/**
 * Each corner of a shard is five points, here as thicknesses up and out: on its face, at the top and the foot of its edge,
 * and at the two sides of its shadow. A fudge: an edge slopes, to show from above as a real one does by refraction.
 */
const POINTS = [
  { up: 0, out: 0 },
  { up: 0.15, out: -0.85 },
  { up: -0.35, out: 0.1 },
  { up: -0.5, out: 1.7 },
  { up: -0.5, out: -0.8 },
] as const
const [TOP, FOOT, SHADE, INNER_SHADE] = [1, 2, 3, 4]
/** No break is square all along, so that slope is between these many times as wide at each corner. */
const SLOPES = [0.2, 1.6] as const
/** A shard under this many metres across has no shadow, and no edge is wider than this share of it. */
const LEAST_SHADOW = 0.02
const WIDEST_EDGE = 0.12
/** A corner is left out if the outline passes within this many metres of it anyway. */
const STRAIGHT = 5e-4
/** The crumbs that go with a shard: the least, and more for each metre across it. Then their widths, in metres. */
const LEAST_CRUMBS = 4
const CRUMBS_PER_METRE = 90
const LEAST_CRUMB = 0.003
const MORE_CRUMB = 0.03

/** @param scale How many times as wide as true its dice are drawn. */
export function figureOf(piece: LoosePiece, scale: number): Figure {
  const dice = piece.part.dice ?? (piece.size < CHIP_SIZE && !piece.isHanging ? [piece.part] : null)
  if (!dice) return shardFigure(piece)
  const figure = new Figure((die) => dice[die])
  dice.forEach(({ x, y, area }, die) =>
    figure.addMote(QUAD_DIE, figure.addPoint(piece.offsetOf(x, y), die), DIE_ROOM * scale * Math.sqrt(area)),
  )
  return figure
}

/** Adds the slivers and crumbs that fall with a piece, and scatter where it lands. Most are tiny. */
export function addCrumbs(figure: Figure, { size, part }: LoosePiece, amount: number): void {
  const random = new Random(mix(part.face, Math.round(size * 1e6)))
  const points = figure.pointCount
  const count = points > 0 && !part.dice ? Math.round(amount * (LEAST_CRUMBS + CRUMBS_PER_METRE * size)) : 0
  for (let i = 0; i < count; i++) {
    const width = LEAST_CRUMB + Math.min(MORE_CRUMB, size / 2) * random.between(0, 1) ** 4
    figure.addMote(QUAD_CRUMB, Math.floor(random.between(0, points)), width)
  }
}

const onPane = (x: number, y: number) => ({ x, y })

/** A shard's face, with an edge and a shadow along each of its sides. */
function shardFigure(piece: LoosePiece): Figure {
  const { normal, thickness, size } = piece
  const { outline, holes } = piece.shard
  const rings = [outline, ...holes].map(straightened)
  const { points, triangles } = triangulate(rings)
  const figure = new Figure(onPane)
  const corners = Array.from({ length: points.length / 2 }, (_, i) => piece.offsetOf(points[2 * i], points[2 * i + 1]))
  const width = Math.min(thickness, WIDEST_EDGE * size)
  const random = new Random(mix(piece.part.face, points.length))
  const [outward, side] = [new Vector3(), new Vector3()]
  const sides: [from: number, to: number][] = []
  for (const ring of rings) {
    const [first, count] = [sides.length, ring.length / 2]
    for (let i = 0; i < count; i++) {
      const before = corners[first + ((i + count - 1) % count)]
      const corner = corners[first + i]
      const after = corners[first + ((i + 1) % count)]
      outward.subVectors(corner, before).normalize().add(side.subVectors(after, corner).normalize()).cross(normal)
      outward.setLength(width)
      const slope = random.between(SLOPES[0], SLOPES[1])
      for (const { up, out } of POINTS) {
        side.copy(corner).addScaledVector(normal, up * thickness)
        side.addScaledVector(outward, up > 0 ? out * slope : out)
        figure.addPoint(side, points[2 * (first + i)], points[2 * (first + i) + 1])
      }
      sides.push([POINTS.length * (first + i), POINTS.length * (first + ((i + 1) % count))])
    }
  }
  for (const [from, to] of size > LEAST_SHADOW ? sides : [])
    figure.addQuad(QUAD_SHADOW, 0, from + INNER_SHADE, from + SHADE, to + SHADE, to + INNER_SHADE)
  for (let i = 0; i < triangles.length; i += 3)
    figure.addQuad(
      QUAD_FACE,
      0,
      POINTS.length * triangles[i],
      POINTS.length * triangles[i + 1],
      POINTS.length * triangles[i + 2],
    )
  for (const [from, to] of sides) figure.addQuad(QUAD_EDGE, 0, from + TOP, from + FOOT, to + FOOT, to + TOP)
  return figure
}

/** A ring without the corners at which it hardly turns. */
function straightened(ring: readonly number[]): number[] {
  const kept = [ring[0], ring[1]]
  for (let i = 2; i < ring.length; i += 2) {
    const x = kept[kept.length - 2]
    const y = kept[kept.length - 1]
    const dx = ring[(i + 2) % ring.length] - x
    const dy = ring[(i + 3) % ring.length] - y
    if (Math.abs(dx * (ring[i + 1] - y) - dy * (ring[i] - x)) > STRAIGHT * length(dx, dy))
      kept.push(ring[i], ring[i + 1])
  }
  return kept.length >= 6 ? kept : [...ring]
}
