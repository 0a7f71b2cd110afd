import { Box3, Vector3 } from 'three'
import type { Patch, Surface } from './Surface.js'

/** Cuts a patch across its longest side, and returns the pieces, the largest first. With one triangle, that is all there is. */
export function halvesOf(surface: Surface, patch: Patch): Patch[] {
  const middles = patch.triangles.map((triangle) => surface.middleOf(triangle))
  const box = new Box3().setFromPoints(middles)
  const size = [...box.getSize(new Vector3())]
  const axis = size.indexOf(Math.max(...size))
  const cut = box.getCenter(new Vector3()).getComponent(axis)
  const sides = new Map(patch.triangles.map((triangle, i) => [triangle, middles[i].getComponent(axis) < cut]))
  const pieces: Patch[] = []
  // Triangles leave the map as they are taken.
  for (const [seed, side] of sides) {
    const triangles = [seed]
    const facing = new Vector3()
    let area = 0
    sides.delete(seed)
    for (const triangle of triangles) {
      area += surface.areas[triangle]
      facing.addScaledVector(surface.normalOf(triangle), surface.areas[triangle])
      for (const other of neighboursOf(surface, triangle))
        if (sides.get(other) === side && sides.delete(other)) triangles.push(other)
    }
    pieces.push({ triangles, area, facing, body: patch.body })
  }
  return pieces.sort((a, b) => b.area - a.area)
}

function* neighboursOf({ mates }: Surface, triangle: number): Generator<number> {
  for (let corner = 3 * triangle; corner < 3 * triangle + 3; corner++)
    for (let mate = mates[corner]; mate !== corner; mate = mates[mate]) yield Math.floor(mate / 3)
}
