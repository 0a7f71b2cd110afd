// From the paths of a command to those of its pane.
import { clamp, length, TURN } from '../arithmetic.js'
import { laidFlat } from '../hollow/layout.js'
import type { Outline } from '../Outline.js'
import type { Paths } from './Command.js'
import { inStrides, pointsOf } from './sever.js'

/** Lines on hollow glass are curves once it is laid flat, and follow them in this many steps to a turn. */
const STEPS_PER_TURN = 32
/** A path that winds round more often than this is cut short. */
const MOST_TURNS = 8
/** In metres. */
const JOINED = 5e-4
/** As a share of a turn, how much the two sides of the outline overlap at the seam. */
const OVERLAP = 2e-3 / TURN

/** Each path as it lies on the pane. One that passes the seam of hollow glass lies on both sides. */
export function laidOn({ hollow }: Outline, paths: Paths): Paths {
  if (!hollow) return paths
  const { left, right } = hollow
  const turn = (right - left) / (1 + OVERLAP)
  return paths.flatMap((path) => {
    const points = pointsOf(inStrides(path, turn / STEPS_PER_TURN, STEPS_PER_TURN))
    const arounds = pointsOf(path).map(([around]) => around)
    const first = Math.ceil((left - Math.max(...arounds)) / turn)
    const count = Math.min(Math.floor((right - Math.min(...arounds)) / turn) - first + 1, MOST_TURNS)
    // Much further round, a cone would lie over itself.
    const held = (around: number) => clamp(around, left - turn / STEPS_PER_TURN, right + turn / STEPS_PER_TURN)
    const copies = Array.from({ length: count }, (_, i) =>
      points.flatMap(([around, along]) => laidFlat(hollow, held(around + (first + i) * turn), along)),
    )
    const [[startAround, startAlong], [endAround, endAlong]] = [points[0], points.at(-1)!]
    const isGirdle = length(Math.abs(endAround - startAround) - turn, endAlong - startAlong) < JOINED
    if (!isGirdle) return copies
    // Each copy of a line right round it goes on from the one before.
    if (endAround < startAround) copies.reverse()
    return [copies.flatMap((copy, i) => copy.slice(i > 0 ? 2 : 0))]
  })
}
