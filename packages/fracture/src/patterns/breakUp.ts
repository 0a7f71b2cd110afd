import { angleOf, cos, length, orient, sin } from '../arithmetic.js'
import type { Impact } from '../Impact.js'
import { limits } from '../limits.js'
import type { Ply } from '../Ply.js'
import { Random } from '../random.js'

/** Each round about halves the shards that are still too large. */
const MOST_ROUNDS = 12
const MOST_STRIDES = 400

/** Whether the shard with a centroid is to be left whole. */
type Spared = (x: number, y: number) => boolean

/** Finishes what hits began: runs every loose crack on to its end, then snaps large shards across their length. */
export function breakUp(ply: Ply, impact: Impact, largest: number, seed: number, isSpared?: Spared): void {
  const { graph } = ply
  const random = new Random(seed)
  const stride = Math.sqrt(largest) / 5
  const run = (heading: number) => {
    const bend = random.bell() * 0.025
    let [x, y] = [ply.x(ply.tip), ply.y(ply.tip)]
    for (let i = 0; i < MOST_STRIDES && graph.edgeCount < limits.segments; i++) {
      heading += bend / (1 + i / 20)
      if (ply.runTo((x += cos(heading) * stride), (y += sin(heading) * stride)) !== 'free') break
    }
    ply.end(0.3, 0.3)
  }

  for (let edge = 0, count = graph.edgeCount; edge < count; edge++) {
    if (graph.next[2 * edge] !== 2 * edge + 1) continue
    const [from, tip] = [graph.origin[2 * edge], graph.origin[2 * edge + 1]]
    if (ply.beginAt('branch', impact, tip)) run(angleOf(graph.x[tip] - graph.x[from], graph.y[tip] - graph.y[from]))
  }

  for (let round = 0; round < MOST_ROUNDS; round++) {
    const tooLarge = waistsOfLargeFaces(ply, largest, isSpared)
    if (tooLarge.length === 0) break
    for (const half of tooLarge) {
      const [from, to] = [graph.origin[half], graph.origin[half ^ 1]]
      const inward = angleOf(graph.y[from] - graph.y[to], graph.x[to] - graph.x[from])
      if (ply.beginOn('ring', impact, half >> 1, 0.5)) run(inward + random.between(-0.45, 0.45))
    }
  }
}

/** For each face larger than `area`, the half-edge of its outer loop that is nearest to its middle. */
function waistsOfLargeFaces({ graph, lattice, isStanding }: Ply, area: number, isSpared?: Spared): number[] {
  const { x, y, origin, next, face } = graph
  const isSeen = new Uint8Array(2 * graph.edgeCount)
  const waists: number[] = []
  for (let start = 0; start < isSeen.length; start++) {
    if (isSeen[start] || !isStanding(face[start])) continue
    const loop: number[] = []
    let [doubled, momentX, momentY] = [0, 0, 0]
    for (let half = start; !isSeen[half]; half = next[half]) {
      const [a, b] = [origin[half], origin[half ^ 1]]
      const triangle = orient(0, 0, x[a], y[a], x[b], y[b])
      doubled += triangle
      momentX += (triangle * (x[a] + x[b])) / 3
      momentY += (triangle * (y[a] + y[b])) / 3
      isSeen[half] = 1
      loop.push(half)
    }
    if (doubled <= 2 * area * lattice.scale * lattice.scale) continue
    if (isSpared?.(lattice.metresX(momentX / doubled), lattice.metresY(momentY / doubled))) continue
    const distance = (half: number) =>
      length(
        (x[origin[half]] + x[origin[half ^ 1]]) / 2 - momentX / doubled,
        (y[origin[half]] + y[origin[half ^ 1]]) / 2 - momentY / doubled,
      )
    waists.push(loop.reduce((best, half) => (distance(half) < distance(best) ? half : best)))
  }
  return waists
}
