import { clamp, cos, sin, TURN } from '../arithmetic.js'
import type { Bounds } from '../graph/Lattice.js'
import type { Impact } from '../Impact.js'
import { limits } from '../limits.js'
import type { Ply } from '../Ply.js'
import { Random } from '../random.js'
import { inscribe } from './inscribe.js'

/** The width of a die in 4 mm glass, in metres. It gives just over the 40 pieces per 50 mm square of EN 12150. */
const DIE_WIDTH = 0.0058
const DIE_ASPECT = 1.25
/** Within this many die widths of the impact, pieces are needles. */
const NEEDLE_ZONE = 22

/** The tip of one of the cracks that run outwards side by side. */
interface Tip {
  readonly path: number[]
  angle: number
  /** Where this row's corner goes: pulled towards the crack that joins it. */
  pull: number
  isJoined: boolean
  /** Metres until the next rung across the lane on its counter-clockwise side. */
  untilRung: number
  /** That lane runs off the pane, so the next tip is no neighbour. */
  isOutermost: boolean
}

/**
 * Dices tempered glass. A front of cracks runs out from the impact, row by row: one forks where its lane grows wide
 * and merges where it narrows, and rungs cut the lanes into pieces.
 */
export function growDice(ply: Ply, impact: Impact, bounds: Bounds, thickness: number, seed: number): void {
  const random = new Random(seed)
  const { minX, minY, maxX, maxY } = bounds
  // The length of the front counts too, for a pane that is only a strip.
  const coarsest = Math.max(
    Math.sqrt(((maxX - minX) * (maxY - minY)) / limits.dice / 1.6),
    (maxX - minX + maxY - minY) / 4000,
  )
  const die = Math.max(DIE_WIDTH * clamp(Math.sqrt(Math.sqrt(thickness / 0.004)), 0.8, 1.03), coarsest)
  const margin = 3 * die
  const lanes: number[][] = []
  const rungs: number[][] = []
  const newTip = (x: number, y: number, angle: number, untilRung: number): Tip => {
    const path = [x, y]
    lanes.push(path)
    return { path, angle, pull: 0, isJoined: false, untilRung, isOutermost: false }
  }

  const turned = random.between(0, TURN)
  let tips = Array.from({ length: 9 }, (_, i) =>
    newTip(impact.x, impact.y, turned + (TURN * (i + random.between(0, 0.6))) / 9, die * random.between(0.5, 1.5)),
  )
  for (let radius = die * 0.7; tips.length > 0;) {
    const outward = Math.min(radius / (NEEDLE_ZONE * die), 1)
    const far = outward * outward
    const width = die * (0.55 + 0.45 * outward)
    const pieceLength = die * (3.2 + (DIE_ASPECT - 3.2) * far)
    const row = Math.min(pieceLength / 2, radius * 0.6)
    const gapAfter = (i: number) =>
      (tips[(i + 1) % tips.length].angle - tips[i].angle + (i + 1 === tips.length ? TURN : 0)) * radius

    // Each corner takes at most one more crack, so that junctions are three-way.
    const joins = tips.map((tip, i) => {
      const neighbour = tips[(i + 1) % tips.length]
      const gap = gapAfter(i)
      tip.untilRung -= row
      if (tip.isOutermost || tip.isJoined) return null
      if (gap > width * 1.55) return 'fork'
      if (neighbour.isJoined || (i + 1 === tips.length && neighbour.pull !== 0)) return null
      if (gap > width * 0.4 && tip.untilRung > 0) return null
      neighbour.isJoined = true
      if (gap <= width * 0.4) return 'merge'
      tip.pull = gap * (0.03 + far * random.between(0, 0.24))
      neighbour.pull = -gap * (0.03 + far * random.between(0, 0.24))
      tip.untilRung = pieceLength * (0.3 + 1.7 * random.between(0, 1) * random.between(0.3, 1))
      return 'rung'
    })

    for (const tip of tips) {
      const r = radius + row * random.between(-0.42, 0.42)
      const angle = tip.angle + tip.pull / radius
      tip.path.push(impact.x + r * cos(angle), impact.y + r * sin(angle))
    }

    const survivors: Tip[] = []
    tips.forEach((tip, i) => {
      const { path } = tip
      const [x, y] = [path[path.length - 2], path[path.length - 1]]
      const beside = tips[(i + 1) % tips.length].path
      if (joins[i] === 'rung') rungs.push([x, y, beside[beside.length - 2], beside[beside.length - 1]])
      if (joins[i] === 'merge') rungs.push([...path.slice(-4, -2), ...beside.slice(-2)])
      const isOutside = x < minX - margin || x > maxX + margin || y < minY - margin || y > maxY + margin
      if (isOutside) tips[(i + tips.length - 1) % tips.length].isOutermost = true
      if (isOutside && survivors.length > 0) survivors[survivors.length - 1].isOutermost = true
      if (isOutside || joins[i] === 'merge') return
      survivors.push(tip)
      if (joins[i] !== 'fork') return
      survivors.push(newTip(x, y, tip.angle + (gapAfter(i) / radius) * random.between(0.3, 0.5), tip.untilRung))
      tip.untilRung = pieceLength * random.between(0.8, 1.6)
    })
    tips.forEach(({ path }, i) => joins[i] === 'merge' && path.splice(-2))
    tips = survivors

    // Tips drift, and shy away from a close neighbour.
    const gaps = tips.map((tip, i) => (tip.isOutermost ? width : Math.min(gapAfter(i), 2 * width)))
    tips.forEach((tip, i) => {
      const [before, after] = [gaps[(i + tips.length - 1) % tips.length], gaps[i]]
      const drift = (after - before) * 0.07 + random.bell() * width * (0.05 + 0.1 * far)
      tip.angle += clamp(drift, -0.4 * before, 0.4 * after) / radius
      tip.pull = 0
      tip.isJoined = false
    })
    radius += row
  }

  for (const lane of lanes) inscribe(ply, 'radial', impact, lane, 0.4, 0.4)
  for (const rung of rungs) inscribe(ply, 'rung', impact, rung, 0.25, 0.25)
}
