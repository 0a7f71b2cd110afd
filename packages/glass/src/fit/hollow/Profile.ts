import type { Vector3 } from 'three'
import { angleOf, clamp, length, orient, TURN } from '#fracture'
import { PROFILE } from '../../records/meshLayouts.js'
import { Texels } from '../../records/Texels.js'

/** The outer radius is measured at this many heights, in each of this many directions. */
const SLICES = 64
const SECTORS = 12
/** A shader walks every straight piece of a profile. */
const MOST_POINTS = 14
/** A point that strays from its neighbours' line by less than this share of the widest radius adds nothing. */
const STRAIGHT = 0.015
/** An end is closed if glass lies within these shares of the widest radius from the axis, and of the height from that end. */
const LID_RADIUS = 0.12
const LID_DEPTH = 0.3
/** Glass narrower than this share of the widest radius is stout: a neck or a stem. It lies between these shares of the height from its end. */
const STOUT = 0.5
const STOUT_FROM = 0.11
const STOUT_TO = 0.7
/** A stem starts within this share. */
const TALLEST_FOOT = 0.2
/** A flat end is stout for this share of the height. One narrower than this share of the widest radius is round. */
const FOOT = 0.06
const POINTED = 0.25

/** The bottom or the top of a profile. */
export interface End {
  /** How far along the profile its stout glass reaches; null if it has none. */
  readonly stout: number | null
  readonly isNarrow: boolean
  readonly isFlat: boolean
}

type Point = readonly [radius: number, height: number]

/** The outside of a turned shape, as a line from its bottom to its top. `along` is the distance along that line. */
export class Profile {
  /** A `PROFILE` record for each straight piece, and then an empty one. */
  readonly texels = new Texels()
  readonly length: number
  readonly widest: number
  readonly bottom: End
  readonly top: End
  /** The share of the way round that it has glass, and its narrowest radius over its widest, halfway up. */
  readonly wrap: number
  readonly roundness: number
  readonly low: number
  readonly high: number
  readonly #points: Point[]
  readonly #alongs = [0]

  /** @param corners Three to a triangle, with the axis along y. */
  constructor(corners: readonly Vector3[]) {
    this.low = corners.reduce((least, { y }) => Math.min(least, y), Infinity)
    this.high = corners.reduce((most, { y }) => Math.max(most, y), -Infinity)
    const heights = Array.from({ length: SLICES }, (_, i) => this.#heightAt(clamp(i / (SLICES - 1), 1e-3, 1 - 1e-3)))
    const slices = slicesOf(corners, heights).map((radii) => radii.filter((radius) => radius > 0).sort((a, b) => a - b))
    // The median leaves a handle out.
    const side = slices.flatMap((radii, i): Point[] =>
      radii.length > 0 ? [[radii[radii.length >> 1], heights[i]]] : [],
    )
    // A band of it may be missing, and drawn by another mesh.
    const middle = slices.find((radii, i) => i >= SLICES >> 1 && radii.length > 0) ?? []
    this.widest = Math.max(...side.map(([radius]) => radius))
    this.wrap = Math.max(...slices.map(({ length }) => length)) / SECTORS
    this.roundness = middle[0] / middle[Math.floor(0.75 * middle.length)]
    const lids = this.#lidsOf(corners)
    this.#points = simplified(
      [...lids.filter(([, y]) => y === this.low), ...side, ...lids.filter(([, y]) => y === this.high)],
      STRAIGHT * this.widest,
    )
    this.#points.slice(1).forEach((to, i) => {
      const from = this.#points[i]
      const address = this.texels.reserve(PROFILE.size)
      this.texels.setVec2(address, PROFILE.from, ...from)
      this.texels.setVec2(address, PROFILE.step, to[0] - from[0], to[1] - from[1])
      this.#alongs.push(this.#alongs[i] + length(to[0] - from[0], to[1] - from[1]))
    })
    this.texels.reserve(PROFILE.size)
    this.length = this.#alongs.at(-1)!
    this.bottom = this.#endOf(side)
    this.top = this.#endOf([...side].reverse())
  }

  /** For a point near the line. Each piece of it counts by its nearness, so the answer never jumps. hollow.glsl does the same. */
  alongAt(radius: number, height: number): number {
    let [sum, weights] = [0, 0]
    for (let i = 0; i + 1 < this.#points.length; i++) {
      const share = this.#shareOf(i, radius, height)
      const squared = this.#squaredDistance(i, share, radius, height) / (this.length * this.length) + 1e-9
      sum += (this.#alongs[i] + share * (this.#alongs[i + 1] - this.#alongs[i])) / (squared * squared)
      weights += 1 / (squared * squared)
    }
    return sum / weights
  }

  distanceTo(radius: number, height: number): number {
    let least = Infinity
    for (let i = 0; i + 1 < this.#points.length; i++)
      least = Math.min(least, this.#squaredDistance(i, this.#shareOf(i, radius, height), radius, height))
    return Math.sqrt(least)
  }

  /** The point there, and the unit step onwards. */
  at(along: number): { radius: number; height: number; outward: number; upward: number } {
    let i = 0
    while (i + 2 < this.#points.length && this.#alongs[i + 1] < along) i++
    const [[radius, height], to] = [this.#points[i], this.#points[i + 1]]
    const span = this.#alongs[i + 1] - this.#alongs[i]
    const [outward, upward] = [(to[0] - radius) / span, (to[1] - height) / span]
    const gone = clamp(along - this.#alongs[i], 0, span)
    return { radius: radius + outward * gone, height: height + upward * gone, outward, upward }
  }

  #heightAt(share: number): number {
    return this.low + share * (this.high - this.low)
  }

  #shareOf(piece: number, radius: number, height: number): number {
    const from = this.#points[piece]
    const to = this.#points[piece + 1]
    const span = this.#alongs[piece + 1] - this.#alongs[piece]
    return clamp(
      ((radius - from[0]) * (to[0] - from[0]) + (height - from[1]) * (to[1] - from[1])) / (span * span),
      0,
      1,
    )
  }

  #squaredDistance(piece: number, share: number, radius: number, height: number): number {
    const from = this.#points[piece]
    const to = this.#points[piece + 1]
    const outward = from[0] + share * (to[0] - from[0]) - radius
    const upward = from[1] + share * (to[1] - from[1]) - height
    return outward * outward + upward * upward
  }

  /** The middles of its closed ends. */
  #lidsOf(corners: readonly Vector3[]): Point[] {
    const depth = LID_DEPTH * (this.high - this.low)
    const onAxis: number[] = []
    for (let i = 0; i < corners.length; i += 3) {
      const [a, b, c] = corners.slice(i, i + 3)
      const sides = [
        orient(0, 0, a.x, a.z, b.x, b.z),
        orient(0, 0, b.x, b.z, c.x, c.z),
        orient(0, 0, c.x, c.z, a.x, a.z),
      ]
      const isOver = sides.every((side) => side > 0) || sides.every((side) => side < 0)
      if (isOver || [a, b, c].some(({ x, z }) => length(x, z) < LID_RADIUS * this.widest)) onAxis.push(a.y)
    }
    return [this.low, this.high].filter((end) => onAxis.some((y) => Math.abs(y - end) < depth)).map((end) => [0, end])
  }

  /** @param side From that end inwards. */
  #endOf(side: readonly Point[]): End {
    const [[endRadius, endHeight]] = side
    const depthOf = ([, height]: Point) => Math.abs(height - endHeight) / (this.high - this.low)
    const narrow: Point[] = []
    for (const point of side.filter((point) => depthOf(point) > STOUT_FROM && depthOf(point) < STOUT_TO)) {
      if (point[0] < STOUT * this.widest) narrow.push(point)
      else if (narrow.length > 0 || depthOf(point) > TALLEST_FOOT) break
    }
    const isFlat = endRadius > POINTED * this.widest
    const last = narrow.at(-1) ?? (isFlat ? side.find((point) => depthOf(point) > FOOT) : undefined)
    return {
      stout: last ? this.alongAt(...last) : null,
      isNarrow: narrow.length > 0 || (isFlat && endRadius < STOUT * this.widest),
      isFlat,
    }
  }
}

/** At each height: the outermost radius in each direction, or 0. */
function slicesOf(corners: readonly Vector3[], heights: readonly number[]): number[][] {
  const slices = heights.map(() => new Array<number>(SECTORS).fill(0))
  const [low, spacing] = [heights[0], heights[2] - heights[1]]
  for (let i = 0; i < corners.length; i += 3) {
    const [a, b, c] = corners.slice(i, i + 3).sort((first, second) => first.y - second.y)
    for (let slice = Math.max(Math.floor((a.y - low) / spacing), 0); heights[slice] < c.y; slice++) {
      const y = heights[slice]
      if (y <= a.y) continue
      const [from, to] = y < b.y ? [a, b] : [b, c]
      const [long, short] = [(y - a.y) / (c.y - a.y), (y - from.y) / (to.y - from.y)]
      for (const share of [0, 0.25, 0.5, 0.75, 1]) {
        const x = share * (a.x + long * (c.x - a.x)) + (1 - share) * (from.x + short * (to.x - from.x))
        const z = share * (a.z + long * (c.z - a.z)) + (1 - share) * (from.z + short * (to.z - from.z))
        const sector = Math.floor((angleOf(z, x) / TURN + 1.01) * SECTORS) % SECTORS
        slices[slice][sector] = Math.max(slices[slice][sector], length(x, z))
      }
    }
  }
  return slices
}

/** Drops the points that matter least. */
function simplified(points: Point[], tolerance: number): Point[] {
  const strayOf = (i: number) => {
    const [a, b, c] = points.slice(i - 1, i + 2)
    return Math.abs(orient(...a, ...b, ...c)) / length(c[0] - a[0], c[1] - a[1])
  }
  while (points.length > 2) {
    const strays = points.slice(1, -1).map((_, i) => strayOf(i + 1))
    const least = Math.min(...strays)
    if (least > tolerance && points.length <= MOST_POINTS) break
    points.splice(strays.indexOf(least) + 1, 1)
  }
  return points
}
