import { cos, length, sin, TURN } from '../arithmetic.js'
import { type Bounds, furthestIn } from '../graph/Lattice.js'
import type { Impact } from '../Impact.js'
import { limits } from '../limits.js'
import type { Ply } from '../Ply.js'
import { Random } from '../random.js'
import { inscribe } from './inscribe.js'
import type { Recipe } from './recipe.js'
import { type Point, voronoiEdges } from './voronoiEdges.js'

/** Sites on a ring outside the pattern, so that the outer cells have edges that run outwards. */
const GUARDS = 7
const GOLDEN_ANGLE = 2.399963229728653

/** The stylised pattern: the edges of Voronoi cells, small at the impact and large further out. */
export function growVoronoi(ply: Ply, impact: Impact, recipe: Recipe, bounds: Bounds, seed: number): void {
  const random = new Random(seed)
  const toCorner = furthestIn(bounds, impact.x, impact.y)
  const reach = Math.min(recipe.reach, toCorner * Math.min(Math.sqrt(recipe.energy), 1))
  if (reach === 0) return

  // The diagram is built about the impact, with the reach as its unit.
  const distance = ([x, y]: Point) => length(x, y)
  const edges = voronoiEdges(scatterSites(recipe.pointCount, random))
    .map((ends) => ends.sort((a, b) => distance(a) - distance(b)))
    .filter(([inner]) => distance(inner) < 1)
    .sort(([a], [b]) => distance(a) - distance(b))

  const widthAt = (radius: number) => 1 - recipe.taper * Math.min(radius, 1)
  for (const [inner, outer] of edges) {
    if (ply.graph.edgeCount >= limits.segments) return
    const path = roughen(inner, outer, recipe.wander, random).map(
      (value, i) => (i & 1 ? impact.y : impact.x) + value * reach,
    )
    inscribe(ply, 'cell', impact, path, widthAt(distance(inner)), widthAt(distance(outer)))
  }
}

function scatterSites(count: number, random: Random): Float64Array {
  const sites = new Float64Array(2 * (count + GUARDS))
  const turned = random.between(0, TURN)
  for (let i = 0; i < count + GUARDS; i++) {
    const rank = (i + random.between(0.2, 1)) / count
    const radius = i < count ? 0.015 + 0.9 * rank * rank : random.between(3, 4)
    const angle = turned + i * GOLDEN_ANGLE + random.between(-0.45, 0.45)
    sites.set([radius * cos(angle), radius * sin(angle)], 2 * i)
  }
  return sites
}

/** An edge as a slightly bowed path, cut short where it leaves the unit circle. */
function roughen([ax, ay]: Point, [bx, by]: Point, wander: number, random: Random): number[] {
  const span = length(bx - ax, by - ay)
  const strides = Math.ceil(span / 0.04)
  const [bow, twist] = [random.bell(), random.bell()].map((amount) => (amount * wander * 0.06) / Math.max(span * 2, 1))
  const path = [ax, ay]
  for (let i = 1; i < strides; i++) {
    const t = i / strides
    const aside = t * (1 - t) * (bow + twist * (4 * t - 2))
    const x = ax + (bx - ax) * t - (by - ay) * aside
    const y = ay + (by - ay) * t + (bx - ax) * aside
    if (length(x, y) > 1) return path
    path.push(x, y)
  }
  return length(bx, by) > 1 ? path : [...path, bx, by]
}
