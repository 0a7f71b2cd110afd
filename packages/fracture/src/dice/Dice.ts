import { clamp, cos, length, sin, TURN } from '../arithmetic.js'
import type { Bounds } from '../graph/Lattice.js'
import { limits } from '../limits.js'
import { mix } from '../random.js'

/** All that is kept of the dice of tempered glass. Where each one lies follows from this. */
export interface DiceLayout {
  /** The index of the impact that they run out from. */
  readonly impact: number
  /** Of a typical die, in metres. */
  readonly width: number
  readonly seed: number
}

/** In 4 mm glass. It gives just over the 40 pieces per 50 mm square of EN 12150. */
const DIE_WIDTH = 0.0062
/** The length of a row, in widths. A die is about as long. */
const ROW = 1.25

/** The width of the dice in a pane: wider than true where there would be too many. */
export function dieWidthOf({ minX, minY, maxX, maxY }: Bounds, thickness: number): number {
  return Math.max(
    DIE_WIDTH * clamp(Math.sqrt(Math.sqrt(thickness / 0.004)), 0.8, 1.03),
    Math.sqrt(((maxX - minX) * (maxY - minY)) / limits.dice / 1.4),
    // The length counts too, for a pane that is only a strip.
    (maxX - minX + maxY - minY) / 4000,
  )
}

/** A lane is named by its heading, in this many steps to the turn. */
const STEPS = 1 << 20
const FIRST_LANES = 8
/** Within this radius, pieces are needles. */
const NEEDLE_ZONE = 22

const byte = (hash: number, index: number) => ((hash >> (8 * index)) & 255) / 254

/**
 * The cracks of diced glass, as a formula. crackDice.glsl solves it for one pixel and saves rely on it, so it cannot
 * change. Lengths are in die widths.
 *
 * Lanes run out from the impact. Each time the radius doubles, a new lane forks into every gap from its
 * counter-clockwise side. Rungs cut the strips between lanes into dice, at most one to a row.
 */
export class Dice {
  constructor(
    private readonly layout: DiceLayout,
    private readonly centre: { readonly x: number; readonly y: number },
  ) {}

  /** Every crack within some bounds, as x0, y0, x1, y1, … in metres. A crack comes after those that it starts on. */
  paths(bounds: Bounds): { lanes: number[][]; rungs: number[][] } {
    const stops = new Map<number, number[]>()
    const stopAt = (lane: number, radius: number) => {
      if (!stops.get(lane)?.push(radius)) stops.set(lane, [radius])
      return this.#place(lane, radius)
    }
    const furthest = length(bounds.maxX - bounds.minX, bounds.maxY - bounds.minY) / this.layout.width
    const lanes = Array.from({ length: FIRST_LANES }, (_, i) => (i * STEPS) / FIRST_LANES)
    for (let gap = STEPS / FIRST_LANES; spreadOf(gap) < spreadAt(furthest); gap /= 2)
      for (let lane = gap / 2; lane < STEPS; lane += gap) lanes.push(lane)

    const rungs: number[][] = []
    for (const lane of lanes) {
      const [birth, end] = [this.#birthOf(lane), this.#exitOf(lane, bounds)]
      if (end <= birth) continue
      stopAt(lane, birth)
      stopAt(lane, end)
      if (birth > 0) {
        stopAt(parentOf(lane), birth)
        stopAt(lane, radiusAt(spreadAt(birth) + forkLengthOf(lane)))
      }
      const phase = byte(mix(this.layout.seed, lane), 1)
      for (let row = Math.max(Math.floor(birth / ROW) - 1, 1); row * ROW < end; row++) {
        const luck = mix(this.layout.seed + lane, ~row)
        const share = 0.06 + 0.88 * byte(luck, 0)
        const here = (row + phase + share) * ROW
        const there = here + 0.55 * (0.06 + 0.88 * byte(luck, 1) - share) * ROW
        const far = Math.min((row * row * ROW * ROW) / (NEEDLE_ZONE * NEEDLE_ZONE), 1)
        const isThere = byte(luck, 2) >= 0.8 - 0.67 * far || (row + Math.floor(phase * 7.99)) % 8 === 0
        if (Math.min(here, there) <= birth) continue
        // In a needle, a corner for each row keeps the lane on its course.
        const start = isThere || far < 1 ? stopAt(lane, here) : null
        if (isThere) rungs.push([...start!, ...stopAt(this.#neighbourOf(lane, there), there)])
      }
    }
    const pathOf = (lane: number) => (stops.get(lane) ?? []).sort((a, b) => a - b).flatMap((r) => this.#place(lane, r))
    return { lanes: lanes.map(pathOf), rungs }
  }

  /** The radius at which a lane forks from its parent. */
  #birthOf(lane: number): number {
    const gap = 2 * (lane & -lane)
    if (gap === 0 || gap > STEPS / FIRST_LANES) return 0
    return radiusAt(spreadOf(gap) * (1.15 + 0.6 * byte(mix(this.layout.seed, lane), 0)))
  }

  /** The next lane counter-clockwise. */
  #neighbourOf(lane: number, radius: number): number {
    let gap = STEPS / FIRST_LANES
    while (spreadOf(gap / 2) <= spreadAt(radius)) gap /= 2
    const next = lane + gap / 2
    return (next % gap === 0 || this.#birthOf(next) < radius ? next : lane + gap) % STEPS
  }

  /** The radius at which a lane is well out of some bounds. */
  #exitOf(lane: number, { minX, minY, maxX, maxY }: Bounds): number {
    const { x, y } = this.centre
    const { width } = this.layout
    const [dx, dy] = [cos((lane * TURN) / STEPS), sin((lane * TURN) / STEPS)]
    return Math.min(
      ((dx < 0 ? x - minX : maxX - x) / width + 7) / Math.abs(dx),
      ((dy < 0 ? y - minY : maxY - y) / width + 7) / Math.abs(dy),
    )
  }

  /** How far a lane is off its heading, along the circle. */
  #strayOf(lane: number, radius: number): number {
    const { seed } = this.layout
    const knot = Math.floor(radius / ROW)
    const share = radius / ROW - knot
    const from = byte(mix(seed + lane, knot), 0)
    const wobble = from + (byte(mix(seed + lane, knot + 1), 0) - from) * share - 0.5
    return (
      (wobble * (0.25 + 0.3 * Math.min(radius / NEEDLE_ZONE, 1)) * Math.min(radius, 1) * radius) /
      (spreadAt(radius) || 1)
    )
  }

  #place(lane: number, radius: number): [x: number, y: number] {
    const birth = this.#birthOf(lane)
    if (birth > 0 && radius <= birth) return this.#place(parentOf(lane), radius)
    let stray = this.#strayOf(lane, radius)
    if (birth > 0) {
      const gap = lane & -lane
      const clinging = Math.max(1 - (spreadAt(radius) - spreadAt(birth)) / forkLengthOf(lane), 0)
      if (clinging > 0)
        stray += ((gap * TURN * radius) / STEPS + this.#strayOf(parentOf(lane), radius) - stray) * clinging
    }
    const angle = (lane * TURN) / STEPS + stray / (radius || 1)
    const u = radius * cos(angle)
    const v = radius * sin(angle)
    // All the lanes meander together. A pixel adds this warp to its place, so here it is undone.
    let x = u
    let y = v
    for (let i = 0; i < 3; i++) {
      x = u - 0.9 * sin(0.13 * y + 0.05 * x)
      y = v - 0.9 * sin(0.11 * x - 0.07 * y)
    }
    return [this.centre.x + x * this.layout.width, this.centre.y + y * this.layout.width]
  }
}

/** The radius that lanes are counted by. It runs ahead of the true one, which makes needles narrow. */
const spreadAt = (radius: number) => Math.min(2 * radius, radius + 8)
const radiusAt = (spread: number) => Math.max(spread / 2, spread - 8)

/** The spread at which lanes so many steps apart start to fork. */
const spreadOf = (gap: number) => STEPS / gap / TURN

/** The spread over which a new lane moves from its parent to its own place. */
const forkLengthOf = (lane: number) => Math.min(2.5, spreadOf(2 * (lane & -lane)) / 4)

const parentOf = (lane: number) => (lane + (lane & -lane)) % STEPS
