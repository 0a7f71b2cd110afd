import { encloses, orient, TURN } from '#fracture'
import { triangulate } from '../../shapes/triangulate.js'
import { clip } from '../../shapes/clip.js'
import { HollowFrame } from '../../frames/HollowFrame.js'
import type { PaneFrame } from '../../frames/PaneFrame.js'
import type { Shell } from '../../fit/Shell.js'

/** What one shard has of one triangle. Points are pairs of weights, towards its second and third corners. */
export interface Scrap {
  readonly triangle: number
  readonly points: readonly number[]
  /** Three points to each. */
  readonly triangles: readonly number[]
  /** Two points to each: the sides that are broken. */
  readonly edges: readonly number[]
}

/** A facet on the pane: x and y for each corner, and the same corners' weights. */
interface Flat {
  readonly triangle: number
  readonly places: readonly number[]
  readonly weights: readonly number[]
}

/** A facet with less area than this, over the square of its size, is edge on to the sheet, as a rim is. */
const EDGE_ON = 1e-5
/** Weights this near to a side of their facet are on it. */
const ON_SIDE = 1e-9
/** A scrap with less than this share of its facet is left out. */
const SLIVER = 1e-7
const WHOLE = [0, 1, 2]
const NONE: number[] = []

/** A shell as it lies on its pane, from which shards are cut. */
export class ShellCut {
  readonly #flats: Flat[] = []
  /** Four numbers for each: the least x and y, and the greatest. */
  readonly #bounds: number[] = []

  constructor(
    readonly shell: Shell,
    private readonly frame: PaneFrame,
  ) {
    const seam = frame instanceof HollowFrame ? frame.seam : null
    for (const { triangle, corners } of shell.facets) {
      const [a, b, c] = corners
      const shift = seam === null ? 0 : TURN * Math.floor((Math.min(a[2], b[2], c[2]) - seam) / TURN)
      const points = [a[2] - shift, a[3], a[0], a[1], b[2] - shift, b[3], b[0], b[1], c[2] - shift, c[3], c[0], c[1]]
      if (seam === null || Math.max(points[0], points[4], points[8]) <= seam + TURN) this.#add(triangle, points, 0)
      else
        for (const side of [-1, 1])
          this.#add(triangle, clip(points, 4, side, 0, -side * (seam + TURN)), side > 0 ? TURN : 0)
    }
  }

  /** What lies within a shard's outline and outside its holes. */
  scrapsOf(
    rings: readonly (readonly number[])[],
    { minX, minY, maxX, maxY }: Record<`${'min' | 'max'}${'X' | 'Y'}`, number>,
  ): Scrap[] {
    const bounds = this.#bounds
    const scraps: Scrap[] = []
    for (let i = 0; i < this.#flats.length; i++) {
      if (bounds[4 * i] > maxX || bounds[4 * i + 1] > maxY || bounds[4 * i + 2] < minX || bounds[4 * i + 3] < minY)
        continue
      const size = bounds[4 * i + 2] - bounds[4 * i] + bounds[4 * i + 3] - bounds[4 * i + 1]
      const scrap = scrapOf(this.#flats[i], size, rings)
      if (scrap) scraps.push(scrap)
    }
    return scraps
  }

  /** Adds a convex polygon of points that are an angle, a distance along, and two weights. */
  #add(triangle: number, points: readonly number[], shift: number): void {
    for (let last = 8; last < points.length; last += 4) {
      const [ax, ay] = this.frame.flatten(points[0] - shift, points[1])
      const [bx, by] = this.frame.flatten(points[last - 4] - shift, points[last - 3])
      const [cx, cy] = this.frame.flatten(points[last] - shift, points[last + 1])
      const places = [ax, ay, bx, by, cx, cy]
      const weights = [points[2], points[3], points[last - 2], points[last - 1], points[last + 2], points[last + 3]]
      this.#flats.push({ triangle, places, weights })
      this.#bounds.push(Math.min(ax, bx, cx), Math.min(ay, by, cy), Math.max(ax, bx, cx), Math.max(ay, by, cy))
    }
  }
}

function scrapOf(
  { triangle, places, weights }: Flat,
  size: number,
  rings: readonly (readonly number[])[],
): Scrap | null {
  const area = orient(places[0], places[1], places[2], places[3], places[4], places[5])
  if (!(Math.abs(area) > EDGE_ON * size * size) || !rings.some((ring) => mayCross(ring, places))) {
    const x = (places[0] + places[2] + places[4]) / 3
    const y = (places[1] + places[3] + places[5]) / 3
    const isInside = rings.every((ring, i) => encloses(ring, x, y) === (i === 0))
    return isInside ? { triangle, points: weights, triangles: WHOLE, edges: NONE } : null
  }

  const clipped = rings.map((ring) =>
    clip(clip(clip(inWeights(ring, places, area), 2, 1, 0, 0), 2, 0, 1, 0), 2, -1, -1, 1),
  )
  if (clipped[0].length < 6) return null
  const kept = clipped.filter(({ length }) => length >= 6)
  const { points: own, triangles: all } = triangulate(kept)
  const triangles: number[] = []
  for (let i = 0; i < all.length; i += 3) {
    const a = 2 * all[i]
    const b = 2 * all[i + 1]
    const c = 2 * all[i + 2]
    if (Math.abs(orient(own[a], own[a + 1], own[b], own[b + 1], own[c], own[c + 1])) > SLIVER)
      triangles.push(all[i], all[i + 1], all[i + 2])
  }
  if (triangles.length === 0) return null
  const points = own.slice()
  for (let i = 0; i < own.length; i++) {
    const axis = i % 2
    const [second, third] = [weights[2 + axis] - weights[axis], weights[4 + axis] - weights[axis]]
    points[i] = weights[axis] + own[i - axis] * second + own[i - axis + 1] * third
  }
  return { triangle, points, triangles, edges: brokenEdgesOf(kept) }
}

/**
 * A ring in a facet's own weights, in which the facet is the triangle (0, 0), (1, 0), (0, 1). Of each run of points beyond
 * one side of that, only the ends are kept.
 */
function inWeights(ring: readonly number[], places: readonly number[], area: number): number[] {
  const [ax, ay, bx, by, cx, cy] = places
  const kept: number[] = []
  // The sides that the last point kept is beyond, and those that the one before it is beyond too.
  let last = 0
  let run = 0
  let end = 0
  for (let i = 0; i < ring.length; i += 2) {
    const second = orient(ax, ay, ring[i], ring[i + 1], cx, cy) / area
    const third = orient(ax, ay, bx, by, ring[i], ring[i + 1]) / area
    const beyond = +(second < 0) | (+(third < 0) << 1) | (+(second + third > 1) << 2)
    if ((run & beyond) === 0) end += 2
    run = run & beyond || last & beyond
    last = beyond
    kept[end - 2] = second
    kept[end - 1] = third
  }
  return kept
}

/** Whether the bounds of any side of a ring meet those of a triangle. */
function mayCross(ring: readonly number[], places: readonly number[]): boolean {
  const left = Math.min(places[0], places[2], places[4])
  const right = Math.max(places[0], places[2], places[4])
  const bottom = Math.min(places[1], places[3], places[5])
  const top = Math.max(places[1], places[3], places[5])
  for (let to = 0, from = ring.length - 2; to < ring.length; from = to, to += 2) {
    const isBeside = (ring[from] < left && ring[to] < left) || (ring[from] > right && ring[to] > right)
    if (
      !isBeside &&
      !(ring[from + 1] < bottom && ring[to + 1] < bottom) &&
      !(ring[from + 1] > top && ring[to + 1] > top)
    )
      return true
  }
  return false
}

/** The sides of clipped rings that are not along a side of the facet. */
function brokenEdgesOf(rings: readonly (readonly number[])[]): number[] {
  const edges: number[] = []
  let first = 0
  for (const ring of rings) {
    const sidesAt = (i: number) =>
      +(ring[i] < ON_SIDE) | (+(ring[i + 1] < ON_SIDE) << 1) | (+(ring[i] + ring[i + 1] > 1 - ON_SIDE) << 2)
    for (let to = 0, from = ring.length - 2; to < ring.length; from = to, to += 2)
      if ((sidesAt(from) & sidesAt(to)) === 0) edges.push(first + from / 2, first + to / 2)
    first += ring.length / 2
  }
  return edges
}
