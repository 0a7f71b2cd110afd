// Seeded random panes and hits, as awkward as real use gets.
import { Fracture } from 'three-shatter/fracture'
import { Random } from '#fracture'

const pick = (random, list) => list[Math.floor(random.between(0, list.length))]

/** Points of a circle by the rational parametrisation, which every engine computes alike. */
function round(count, radiusAt, x = 0, y = 0) {
  return Array.from({ length: count }, (_, i) => {
    const quarter = Math.floor((4 * i) / count)
    const t = (4 * i) / count - quarter
    let [c, s] = [(1 - t * t) / (1 + t * t), (2 * t) / (1 + t * t)]
    for (let turn = 0; turn < quarter; turn++) [c, s] = [-s, c]
    const radius = radiusAt(i)
    return [x + c * radius, y + s * radius]
  }).flat()
}

export const SHAPES = {
  rectangle: () => ({ outline: [-1, -0.75, 1, -0.75, 1, 0.75, -1, 0.75] }),
  circle: () => ({ outline: round(64, () => 0.6) }),
  sliver: () => ({ outline: [0, 0, 2, 0.01, 0.3, 0.05] }),
  ell: () => ({ outline: [0, 0, 1, 0, 1, 0.3, 0.3, 0.3, 0.3, 1, 0, 1] }),
  comb: () => ({
    outline: [0, 0, 1, 0, 1, 1, 0.8, 1, 0.8, 0.1, 0.79, 0.1, 0.79, 1, 0.4, 1, 0.4, 0.1, 0.2, 0.1, 0.2, 1, 0, 1],
  }),
  star: (random) => ({ outline: round(22, (i) => (i % 2 ? random.between(0.05, 0.3) : random.between(0.5, 1))) }),
  holed: () => ({
    outline: round(12, () => 0.8),
    holes: [round(24, () => 0.2, 0.25, 0.1), [-0.5, -0.1, -0.2, -0.1, -0.2, -0.099]],
  }),
}

export function randomPane(random) {
  const glass = pick(random, ['annealed', 'annealed', 'laminated', 'laminated', 'tempered'])
  const scale = pick(random, glass === 'tempered' ? [0.001, 0.05, 0.2] : [0.001, 0.037, 1, 1, 1, 12, 900])
  const offset = pick(random, [0, 0, 1 / 3, 1000])
  const place = (ring) => ring.map((value) => (value + offset) * scale)
  const { outline, holes = [] } = pick(random, Object.values(SHAPES))(random)
  const art = random.chance(0.2) && {
    wander: random.between(0, 10),
    branching: random.between(0, 4),
    ringDensity: random.between(0, 4),
  }
  return {
    glass,
    seed: random.seed(),
    outline: place(outline),
    holes: holes.map(place),
    collapse: random.chance(0.3),
    mosaic: glass === 'annealed' && random.chance(0.2) ? { tiles: 5, jitter: pick(random, [0, 0.8, 1]) } : null,
    ...art,
  }
}

/** Anywhere, on an edge, in a corner, on a crack or a junction, or on the last impact again. */
export function randomHit(random, fracture) {
  const { minX, minY, maxX, maxY } = fracture.bounds
  const aim = pick(random, ['anywhere', 'anywhere', 'anywhere', 'outline', 'crack', 'again'])
  let { x, y } = (aim === 'again' && fracture.impacts.at(-1)) || {
    x: random.between(minX, maxX),
    y: random.between(minY, maxY),
  }
  const line = aim === 'outline' ? fracture.options.outline : aim === 'crack' && pick(random, fracture.cracks)?.points
  if (line) {
    const i = 2 * Math.floor(random.between(0, line.length / 2 - 1))
    const t = pick(random, [0, 0.5, 1])
    x = line[i] + (line[i + 2] - line[i]) * t
    y = line[i + 1] + (line[i + 3] - line[i + 1]) * t
  }
  return {
    x,
    y,
    kind: pick(random, ['bullet', 'bullet', 'stone', 'stone', 'blunt', 'blast']),
    strength: pick(random, [0, 0.1, 0.5, 1, 1, 1, 3, 50]),
    pattern: random.chance(0.15) ? 'voronoi' : 'natural',
    hold: random.chance(0.15),
    breakUp: random.chance(0.1) ? fracture.area / 20 : 0,
    direction: { x: random.bell(), y: random.bell(), z: pick(random, [-1, -3, 0]) },
  }
}

export function randomSequence(seed) {
  const random = new Random(seed)
  const fracture = new Fracture(randomPane(random))
  for (let hits = random.between(1, 6); hits > 0; hits--) fracture.hit(randomHit(random, fracture))
  return fracture
}

/** What must be equal in every engine, for a range of seeds. */
export async function fingerprints(count) {
  const prints = []
  for (let seed = 0; seed < count; seed++) {
    const fracture = randomSequence(seed)
    const bytes = new TextEncoder().encode(JSON.stringify([fracture.shards, fracture.cracks, fracture]))
    prints.push(new Uint8Array(await crypto.subtle.digest('SHA-256', bytes)).join())
  }
  return prints
}
