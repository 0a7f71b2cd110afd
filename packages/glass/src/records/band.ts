// The band of a leaf, as layouts.ts describes it.
import { DataUtils } from 'three'
import {
  BAND,
  CRAZING_FROM,
  LEAF_CENTRE_X,
  LEAF_CENTRE_Y,
  SEGMENT,
  SEGMENT_BACK_PLY,
  SEGMENT_LEAD,
  SEGMENT_RIM,
} from './layouts.js'
import type { Texels } from './Texels.js'

/** A leaf's centre and size, and how far from it segments are listed. All in metres. */
export interface LeafPlace {
  x: number
  y: number
  width: number
  height: number
  margin: number
}

/** More segments than this seldom lie in a line. */
const MOST_IN_LINE = 12
/** Half floats round by less than this share, and flush less than this many metres to zero. */
const [HALF_SHARE, HALF_LEAST] = [2e-3, 1e-4]
/** The edges of a band that holds everything: the least half float, and the greatest. */
const BOUNDLESS = 0x7bfffbff
/** Of a leaf, so that a corner lies just within it. */
const INSET = 0.999

const packHalves = (x: number, y: number) => DataUtils.toHalfFloat(x) | (DataUtils.toHalfFloat(y) << 16)

/** Writes the band of the list of `count` segments that follows it. */
export function writeBand(texels: Texels, band: number, count: number, leaf: LeafPlace): void {
  texels.setUint(band, BAND.edges, BOUNDLESS)
  if (count > MOST_IN_LINE) return
  const first = 4 * (band + 1)
  // The segments' ways, each turned to agree with those before it.
  let alongX = 0
  let alongY = 0
  for (let i = 0; i < count; i++) {
    const segment = texels.words[first + i]
    // The shader needs the way to the nearest lead everywhere.
    if (texels.tag(segment, SEGMENT.role) === SEGMENT_LEAD) return
    const dx = texels.float(segment, SEGMENT.end) - texels.float(segment, SEGMENT.start)
    const dy = texels.float(segment, SEGMENT.end, 1) - texels.float(segment, SEGMENT.start, 1)
    const sign = dx * alongX + dy * alongY < 0 ? -1 : 1
    alongX += sign * dx
    alongY += sign * dy
  }
  const length = Math.sqrt(alongX * alongX + alongY * alongY)
  if (length === 0) return
  const normal = packHalves(-alongY / length, alongX / length)
  const nx = DataUtils.fromHalfFloat(normal & 0xffff)
  const ny = DataUtils.fromHalfFloat(normal >>> 16)

  let low = Infinity
  let high = -Infinity
  for (let i = 0; i < count; i++) {
    const segment = texels.words[first + i]
    const from =
      nx * (texels.float(segment, SEGMENT.start) - leaf.x) + ny * (texels.float(segment, SEGMENT.start, 1) - leaf.y)
    const to =
      nx * (texels.float(segment, SEGMENT.end) - leaf.x) + ny * (texels.float(segment, SEGMENT.end, 1) - leaf.y)
    const stray = strayOf(texels, segment, leaf.margin)
    low = Math.min(low, from - stray, to - stray)
    high = Math.max(high, from + stray, to + stray)
  }
  const slack = HALF_SHARE * Math.max(-low, high) + HALF_LEAST
  texels.setUint(band, BAND.normal, normal)
  texels.setUint(band, BAND.edges, packHalves(low - slack, high + slack))
  texels.setUint(band, BAND.below, witnessOf(texels, first, count, leaf, -nx, -ny))
  texels.setUint(band, BAND.above, witnessOf(texels, first, count, leaf, nx, ny))
}

/** How much further than its ribbon a segment shows: by its curve, or as far as glass may craze. */
function strayOf(texels: Texels, segment: number, margin: number): number {
  if (texels.share(segment, SEGMENT.roughness) > CRAZING_FROM || texels.tag(segment, SEGMENT.role) === SEGMENT_RIM)
    return margin
  const dx = texels.float(segment, SEGMENT.end) - texels.float(segment, SEGMENT.start)
  const dy = texels.float(segment, SEGMENT.end, 1) - texels.float(segment, SEGMENT.start, 1)
  const slope = Math.max(
    Math.abs(texels.share(segment, SEGMENT.slope) - 0.5),
    Math.abs(texels.share(segment, SEGMENT.slope, 1) - 0.5),
  )
  return (Math.sqrt(dx * dx + dy * dy) * slope) / 4
}

/** What `crackShardAt` would find at the leaf's furthest corner in a direction: the last segment crossed on the way there. */
function witnessOf(texels: Texels, first: number, count: number, leaf: LeafPlace, wayX: number, wayY: number): number {
  const pathX = INSET * leaf.width * (LEAF_CENTRE_X - (wayX > 0 ? 1 : 0))
  const pathY = INSET * leaf.height * (LEAF_CENTRE_Y - (wayY > 0 ? 1 : 0))
  let witness = 0
  let nearest = 1
  for (let i = 0; i < count; i++) {
    const segment = texels.words[first + i]
    const ax = texels.float(segment, SEGMENT.start) - leaf.x + pathX
    const ay = texels.float(segment, SEGMENT.start, 1) - leaf.y + pathY
    const bx = texels.float(segment, SEGMENT.end) - leaf.x + pathX
    const by = texels.float(segment, SEGMENT.end, 1) - leaf.y + pathY
    const sideA = ax * pathY - ay * pathX
    const sideB = bx * pathY - by * pathX
    if (sideA > 0 === sideB > 0 || texels.tag(segment, SEGMENT.role) === SEGMENT_BACK_PLY) continue
    const crossing = (ax * by - ay * bx) / (sideA - sideB)
    if (crossing < 0 || crossing >= nearest) continue
    nearest = crossing
    witness = 2 * segment + (sideA > 0 ? 1 : 0)
  }
  return witness
}
