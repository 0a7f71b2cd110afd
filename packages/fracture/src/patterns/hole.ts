import { cos, sin, TURN } from '../arithmetic.js'
import type { Impact } from '../Impact.js'
import { limits } from '../limits.js'
import type { Ply } from '../Ply.js'
import { Random } from '../random.js'
import { inscribe } from './inscribe.js'

const CORNERS = 9
/** A corner lies within this share of the radius from it. */
const RAGGEDNESS = 0.25
const GAPE = 0.6

/** Cuts a ragged ring round an impact, for a hole that its own cracks did not open. Returns the ring. */
export function cutHole(ply: Ply, impact: Impact, radius: number, seed: number): number[] {
  const random = new Random(seed)
  const ring: number[] = []
  for (let corner = 0; corner < CORNERS; corner++) {
    const angle = (TURN * (corner + random.between(0, 0.5))) / CORNERS
    const reach = radius * (1 + RAGGEDNESS * random.between(-1, 1))
    ring.push(impact.x + reach * cos(angle), impact.y + reach * sin(angle))
  }
  ring.push(ring[0], ring[1])
  if (ply.graph.edgeCount < limits.segmentsWithHoles) inscribe(ply, 'ring', impact, ring, GAPE, GAPE)
  return ring
}
