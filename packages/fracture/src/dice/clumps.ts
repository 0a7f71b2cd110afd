import { cos, length, sin, TURN } from '../arithmetic.js'
import type { Damage } from '../Damage.js'
import type { Bounds } from '../graph/Lattice.js'
import type { Impact } from '../Impact.js'
import { limits } from '../limits.js'
import { Mosaic } from '../Mosaic.js'
import { bordersOf } from '../patterns/borders.js'
import { inscribe } from '../patterns/inscribe.js'
import { Random } from '../random.js'

/** Dice hold together in clumps about this many dice wide. A large pane's are wider, to keep to a number. */
const CLUMP_WIDTH = 13
const MOST_CLUMPS = 240

/** The side of a clump, in metres. */
export const clumpSizeOf = ({ dice, outline }: Damage): number =>
  Math.max(CLUMP_WIDTH * (dice?.width ?? 0), Math.sqrt(outline.area / MOST_CLUMPS))

/** Parts diced glass round a hole: in lobes, and with a step wherever a clump has gone or stayed. Returns the rim. */
export function cutRim(damage: Damage, impact: Impact, radius: number, seed: number): number[] {
  const random = new Random(seed)
  const { width } = damage.dice!
  const phases = [0, 1, 2].map(() => random.between(0, TURN))
  const count = Math.ceil((TURN * radius) / Math.max(1.6 * width, radius / 30)) + 5
  const corners: number[] = []
  for (let i = 0, step = 0; i < count; i++) {
    const angle = (TURN * i) / count
    if (random.chance(0.22)) step = 0.4 * step + random.between(-1, 1) * Math.min(radius / 5, 10 * width)
    const lobes = phases.reduce((sum, phase, k) => sum + (0.24 / (k + 2)) * sin((k + 2) * angle + phase), 1)
    const reach = radius * lobes + step + random.between(-0.4, 0.4) * Math.min(width, radius)
    corners.push(impact.x + reach * cos(angle), impact.y + reach * sin(angle))
  }
  return cutBetweenDice(damage, impact, [...corners, corners[0], corners[1]], random)
}

/** Parts diced glass into clumps, unless it is in clumps already. */
export function cutClumps(damage: Damage, impact: Impact, seed: number): void {
  const random = new Random(seed)
  const { minX, minY, maxX, maxY } = damage.outline.bounds
  const size = clumpSizeOf(damage)
  if (!damage.shards.records.some(({ area, fall }) => !fall && area > 3 * size * size)) return
  const tiles = Math.min(Math.ceil((maxY - minY) / size), 100)
  for (const [[ax, ay], [bx, by]] of bordersOf(new Mosaic({ tiles, jitter: 1, seed }, damage.outline.bounds))) {
    // Only the clumps along the frame stay to be looked at.
    const inset = Math.min(ax - minX, maxX - ax, ay - minY, maxY - ay)
    const steps = Math.ceil(length(bx - ax, by - ay) / (size * (inset < size ? 0.15 : 0.6)))
    const corners = [ax, ay]
    for (let i = 1; i < steps; i++) {
      const share = (i + random.between(-0.3, 0.3)) / steps
      corners.push(ax + (bx - ax) * share, ay + (by - ay) * share)
    }
    cutBetweenDice(damage, impact, [...corners, bx, by], random)
  }
}

/** Joins some corners as the sides of dice would: along a lane, then across. Returns the path. */
function cutBetweenDice(
  { plies: [ply], impacts, dice, outline }: Damage,
  impact: Impact,
  corners: number[],
  random: Random,
) {
  const centre = impacts[dice!.impact]
  const path = [corners[0], corners[1]]
  for (let i = 2; i < corners.length; i += 2) {
    const [x, y] = [corners[i - 2] - centre.x, corners[i - 1] - centre.y]
    const [dx, dy] = [corners[i] - corners[i - 2], corners[i + 1] - corners[i - 1]]
    const along = ((dx * x + dy * y) / (x * x + y * y || 1)) * random.between(0.6, 1)
    const across = random.between(0.05, 0.25)
    path.push(
      corners[i - 2] + x * along * (1 - across) + dx * across,
      corners[i - 1] + y * along * (1 - across) + dy * across,
    )
    path.push(corners[i], corners[i + 1])
    const step = path.slice(-6)
    const isWanted = ply.graph.edgeCount < limits.segmentsWithHoles && !isBeyond(outline.bounds, step, dice!.width)
    if (isWanted) inscribe(ply, 'rung', impact, step, 0.2, 0.2)
  }
  return path
}

/** Whether three points all lie more than a margin beyond one side of some bounds. */
const isBeyond = ({ minX, minY, maxX, maxY }: Bounds, [ax, ay, bx, by, cx, cy]: number[], margin: number) =>
  Math.max(
    minX - Math.max(ax, bx, cx),
    minY - Math.max(ay, by, cy),
    Math.min(ax, bx, cx) - maxX,
    Math.min(ay, by, cy) - maxY,
  ) > margin
