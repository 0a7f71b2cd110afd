import { clamp, type Impact } from '#fracture'
import type { CrackRecords } from './CrackRecords.js'
import { DENSITY_PER_CRACK, DENSITY_SIZE, SEGMENT, SEGMENT_LOST } from './layouts.js'

/** Changes are tracked in square tiles of 2^TILE_BITS texels a side. */
const TILE_BITS = 4
const TILES = DENSITY_SIZE >> TILE_BITS
/** From this mip level on, a level is too small to be worth sending in parts. */
const FIRST_WHOLE_LEVEL = 2
const FULL = 255
/** A hairline counts for this share of a full-width crack. */
const HAIRLINE = 0.25
/** From far away, a crater is white within this share of its radius. */
const CRATER_WHITE = 0.7
/** The furthest that the lower corner of a bilinear splat may lie. */
const LAST = DENSITY_SIZE - 1.001

/** The side of each mip level. */
export const DENSITY_SIDES = /* @__PURE__ */ Array.from(
  { length: Math.log2(DENSITY_SIZE) + 1 },
  (_, level) => DENSITY_SIZE >> level,
)

const tileAt = (texel: number) => clamp(texel >> TILE_BITS, 0, TILES - 1)

/** How much crack there is about each point of a pane: all that can be seen of it from far away. */
export class DensityMap {
  /** The texels of each mip level. GL could only make the mipmaps of every pane at once. */
  readonly levels = DENSITY_SIDES.map((side) => new Uint8Array(side * side))
  /** Rises at each `finish`. */
  version = 0
  /** Whole numbers that do not saturate, so that what was added can be taken away exactly. */
  readonly #sums = new Uint16Array(DENSITY_SIZE * DENSITY_SIZE)
  /** For each tile, the version that last changed it. */
  readonly #changedAt = new Uint32Array(TILES * TILES)
  /** Texels per metre. */
  readonly #scaleX: number
  readonly #scaleY: number

  constructor(private readonly records: CrackRecords) {
    const { minX, minY, maxX, maxY } = records.damage.outline.bounds
    this.#scaleX = DENSITY_SIZE / (maxX - minX)
    this.#scaleY = DENSITY_SIZE / (maxY - minY)
  }

  /** Adds a segment as its record is now, or with a `sign` of -1, takes it away. */
  drawSegment(segment: number, sign: number): void {
    const { texels } = this.records
    // A crack between two shards that fall would hang in the hole.
    if (texels.uint(segment, SEGMENT.impact) === 0 || texels.tag(segment, SEGMENT.role) === SEGMENT_LOST) return
    const x = texels.float(segment, SEGMENT.start)
    const y = texels.float(segment, SEGMENT.start, 1)
    const dx = texels.float(segment, SEGMENT.end) - x
    const dy = texels.float(segment, SEGMENT.end, 1) - y
    const steps = Math.ceil(Math.max(Math.abs(dx) * this.#scaleX, Math.abs(dy) * this.#scaleY))
    const gape = (texels.share(segment, SEGMENT.gape) + texels.share(segment, SEGMENT.gape, 1)) / 2
    const texelsLong = Math.sqrt((dx * dx + dy * dy) * this.#scaleX * this.#scaleY)
    const amount = (DENSITY_PER_CRACK * texelsLong * (HAIRLINE + (1 - HAIRLINE) * gape)) / steps
    this.#touch(x + dx / 2, y + dy / 2, Math.abs(dx) / 2, Math.abs(dy) / 2)
    for (let step = 0.5; step < steps; step++)
      this.#splat(x + (dx * step) / steps, y + (dy * step) / steps, amount, sign)
  }

  drawCrater({ x, y, crater }: Impact, sign: number): void {
    const radius = crater * CRATER_WHITE
    const across = Math.ceil(radius * this.#scaleX)
    const up = Math.ceil(radius * this.#scaleY)
    const amount = FULL * ((radius * this.#scaleX) / across) * ((radius * this.#scaleY) / up)
    this.#touch(x, y, radius, radius)
    for (let i = 0.5 - across; i < across; i++) {
      for (let j = 0.5 - up; j < up; j++) {
        const isWithin = (i / across) ** 2 + (j / up) ** 2 < 1
        if (isWithin) this.#splat(x + (radius * i) / across, y + (radius * j) / up, amount, sign)
      }
    }
  }

  /** Brings the levels up to date with what has been drawn. */
  finish(): void {
    this.version++
    this.forEachChange(this.version - 1, (level, left, bottom, width, height) => {
      if (level === 0) this.#saturate(left, bottom, width, height)
      else this.#halve(level, left, bottom, width, height)
    })
  }

  /** Calls back with the rectangles that have changed since a version, the finest level first. Since -1, all have. */
  forEachChange(
    since: number,
    visit: (level: number, left: number, bottom: number, width: number, height: number) => void,
  ): void {
    const changedAt = this.#changedAt
    const firstWhole = since < 0 ? 0 : FIRST_WHOLE_LEVEL
    for (let level = 0; level < firstWhole; level++) {
      const side = 1 << (TILE_BITS - level)
      for (let tile = 0; tile < changedAt.length; tile++) {
        if (changedAt[tile] <= since) continue
        const first = tile
        while ((tile + 1) % TILES > 0 && changedAt[tile + 1] > since) tile++
        visit(level, (first % TILES) * side, Math.floor(first / TILES) * side, (tile - first + 1) * side, side)
      }
    }
    for (let level = firstWhole; level < DENSITY_SIDES.length; level++)
      visit(level, 0, 0, DENSITY_SIDES[level], DENSITY_SIDES[level])
  }

  #splat(x: number, y: number, amount: number, sign: number): void {
    const { minX, minY } = this.records.damage.outline.bounds
    const sums = this.#sums
    const u = clamp((x - minX) * this.#scaleX - 0.5, 0, LAST)
    const v = clamp((y - minY) * this.#scaleY - 0.5, 0, LAST)
    const column = u | 0
    const row = v | 0
    const at = row * DENSITY_SIZE + column
    const right = u - column
    const above = (v - row) * amount
    sums[at] += sign * (((amount - above) * (1 - right) + 0.5) | 0)
    sums[at + 1] += sign * (((amount - above) * right + 0.5) | 0)
    sums[at + DENSITY_SIZE] += sign * ((above * (1 - right) + 0.5) | 0)
    sums[at + DENSITY_SIZE + 1] += sign * ((above * right + 0.5) | 0)
  }

  /** Notes a change to the tiles under the splats that fall within some metres of a point. */
  #touch(x: number, y: number, across: number, up: number): void {
    const { minX, minY } = this.records.damage.outline.bounds
    const left = tileAt((x - across - minX) * this.#scaleX - 1)
    const right = tileAt((x + across - minX) * this.#scaleX + 1)
    const top = tileAt((y + up - minY) * this.#scaleY + 1)
    for (let row = tileAt((y - up - minY) * this.#scaleY - 1); row <= top; row++)
      for (let column = left; column <= right; column++) this.#changedAt[row * TILES + column] = this.version + 1
  }

  #saturate(left: number, bottom: number, width: number, height: number): void {
    const [texels] = this.levels
    const sums = this.#sums
    for (let row = bottom; row < bottom + height; row++) {
      const start = row * DENSITY_SIZE + left
      for (let at = start; at < start + width; at++) texels[at] = Math.min(sums[at], FULL)
    }
  }

  /** Averages part of a level from the one before it. */
  #halve(level: number, left: number, bottom: number, width: number, height: number): void {
    const side = DENSITY_SIDES[level]
    const large = this.levels[level - 1]
    const small = this.levels[level]
    for (let row = bottom; row < bottom + height; row++) {
      for (let column = left; column < left + width; column++) {
        const below = 4 * side * row + 2 * column
        const above = below + 2 * side
        small[row * side + column] = (large[below] + large[below + 1] + large[above] + large[above + 1] + 2) >> 2
      }
    }
  }
}
