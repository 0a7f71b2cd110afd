import { Vector3 } from 'three'
import { triangulate } from '../shapes/triangulate.js'
import type { LoosePiece } from './LoosePiece.js'

export interface Place {
  readonly x: number
  readonly y: number
}

/** Four corners as offsets from a piece's centre, and the share of the quad that is broken edge. */
export interface Quad {
  readonly corners: readonly Vector3[]
  readonly edge: number
  /** The point of the pane that each corner is from. */
  readonly places: readonly Place[]
}

/** A piece under this many metres across is drawn as one glittering quad. */
export const CHIP_SIZE = 0.014

/** A shard's face, and a wall along each of its edges. */
export function shardQuads(piece: LoosePiece): Quad[] {
  const { outline, holes } = piece.shard
  const { points, triangles } = triangulate([outline, ...holes])
  const places = Array.from({ length: points.length / 2 }, (_, i) => ({ x: points[2 * i], y: points[2 * i + 1] }))
  const corners = places.map(({ x, y }) => piece.offsetOf(x, y))
  const quads: Quad[] = []
  for (let i = 0; i < triangles.length; i += 3) {
    const ends = [0, 1, 2, 2].map((j) => triangles[i + j])
    quads.push({ corners: ends.map((end) => corners[end]), edge: 0, places: ends.map((end) => places[end]) })
  }

  const half = piece.normal.clone().multiplyScalar(piece.thickness / 2)
  let first = 0
  for (const { length } of [outline, ...holes]) {
    for (let i = 0; i < length / 2; i++) {
      const [from, to] = [first + i, first + ((i + 1) % (length / 2))]
      const [a, b] = [corners[from], corners[to]]
      quads.push({
        corners: [a.clone().add(half), a.clone().sub(half), b.clone().sub(half), b.clone().add(half)],
        edge: 1,
        places: [places[from], places[from], places[to], places[to]],
      })
    }
    first += length / 2
  }
  return quads
}

/** A chip as a lopsided quad of its own area, times `scale` squared. */
export function chipQuad({ normal, size, spin, thickness, part }: LoosePiece, scale: number): Quad {
  const across = new Vector3().crossVectors(normal, spin).setLength(size * scale * 0.85)
  const along = new Vector3().crossVectors(normal, across).multiplyScalar(0.7)
  const corners = [across, along.clone().addScaledVector(across, 0.3), across.clone().negate(), along.negate()]
  return { corners, edge: Math.min(thickness / size, 0.75), places: [part, part, part, part] }
}
