// Measures of how real a crack pattern is, and the bands that real glass falls in.
import { segmentsOf } from './invariants.js'

const DEGREES = 180 / Math.PI
export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1]
export const spread = (values) => Math.sqrt(mean(values.map((v) => v * v)) - mean(values) ** 2) / mean(values)
const share = (values, test) => values.filter(test).length / values.length

export function slope(xs, ys) {
  const [mx, my] = [mean(xs), mean(ys)]
  return mean(xs.map((x, i) => (x - mx) * (ys[i] - my))) / mean(xs.map((x) => (x - mx) ** 2))
}

function ranks(values) {
  const order = values.map((_, i) => i).sort((a, b) => values[a] - values[b])
  return order.reduce((ranked, i, rank) => ((ranked[i] = rank), ranked), [])
}

const heading = ([ax, ay, bx, by]) => Math.atan2(by - ay, bx - ax)
const between = (a, b) => Math.acos(Math.cos(a - b)) * DEGREES
const lengthOf = (points) => segmentsOf(points).reduce((sum, [ax, ay, bx, by]) => sum + Math.hypot(bx - ax, by - ay), 0)

/** Every point outside the crushed zone where cracks meet, with the arms that leave it. */
function junctionsOf({ cracks, crushed }) {
  const points = new Map()
  for (const crack of cracks) {
    segmentsOf(crack.points).forEach(([ax, ay, bx, by], i, all) => {
      for (const [arm, end] of [
        [[ax, ay, bx, by], i === 0 && 'start'],
        [[bx, by, ax, ay], i === all.length - 1 && 'end'],
      ]) {
        if (Math.hypot(arm[0], arm[1]) < crushed) continue
        const key = arm.slice(0, 2).join()
        points.set(key, [
          ...(points.get(key) ?? []),
          { crack, end, outward: arm[0] === ax && arm[1] === ay, heading: heading(arm) },
        ])
      }
    })
  }
  return points
}

/** Each pattern is one ply struck at the origin: `{ cracks, shards, crushed }`. */
export function measureWeb(patterns) {
  const junctions = patterns.flatMap((pattern) => [...junctionsOf(pattern).values()].filter((arms) => arms.length > 2))
  const host = (arms) => arms.find(({ end, outward }) => !end && outward)
  const meetings = (test) =>
    junctions.filter(host).flatMap((arms) => arms.filter(test).map((arm) => between(arm.heading, host(arms).heading)))
  const ringEnds = patterns.flatMap((pattern) =>
    [...junctionsOf(pattern).values()].filter((arms) => arms.some(({ crack, end }) => crack.kind === 'ring' && end)),
  )
  const radials = patterns.map(({ cracks }) => cracks.filter(({ kind }) => kind === 'radial'))
  const shards = patterns.flatMap(({ shards, crushed }) =>
    shards.filter(({ centroid }) => Math.hypot(centroid.x, centroid.y) > crushed),
  )
  const gapsOf = (cracks) =>
    cracks
      .map(({ points }) => heading(points))
      .sort((a, b) => a - b)
      .map((angle, i, all) => (all[i + 1] ?? all[0] + 2 * Math.PI) - angle)
  const cornersOf = ({ outline }) =>
    segmentsOf(outline, true).filter((edge, i, all) => between(heading(edge), heading(all.at(i - 1))) > 30).length

  return {
    forkAngle: median(meetings(({ crack, end }) => crack.kind === 'branch' && end === 'start')),
    threeWay: share(junctions, (arms) => arms.length === 3),
    landingAngle: median(meetings(({ end }) => end === 'end').map((angle) => Math.min(angle, 180 - angle))),
    ringsOnRadials: share(ringEnds, (arms) => arms.some(({ crack }) => crack.kind !== 'ring')),
    ringsUnstaggered: share(
      ringEnds,
      (arms) => arms.filter(({ crack, end }) => crack.kind === 'ring' && end).length > 1,
    ),
    tortuosity: median(
      radials
        .flat()
        .map(({ points }) => lengthOf(points) / Math.hypot(points.at(-2) - points[0], points.at(-1) - points[1])),
    ),
    gapSpread: mean(radials.map((cracks) => spread(gapsOf(cracks)))),
    corners: mean(shards.map(cornersOf)),
    areaByDistance: slope(
      ranks(shards.map(({ centroid }) => Math.hypot(centroid.x, centroid.y))),
      ranks(shards.map(({ area }) => area)),
    ),
  }
}

/** The exponent b in count(area > A) ∝ A^−b, over the 1.5 decades above the median area. */
export function areaExponent(shards) {
  const areas = shards.map(({ area }) => area)
  const logs = Array.from({ length: 7 }, (_, i) => Math.log10(median(areas)) + i / 4)
  return -slope(
    logs,
    logs.map((log) => Math.log10(areas.filter((area) => area > 10 ** log).length)),
  )
}

/** A shard's longest chord, its direction, and its length over the breadth across it. */
function axisOf({ outline }) {
  const points = segmentsOf(outline, true)
  const chords = points.flatMap(([ax, ay]) => points.map(([bx, by]) => [ax, ay, bx, by]))
  const chord = chords.reduce((a, b) => (lengthOf(a) >= lengthOf(b) ? a : b))
  const angle = heading(chord)
  const across = points.map(([x, y]) => y * Math.cos(angle) - x * Math.sin(angle))
  return { length: lengthOf(chord), angle, aspect: lengthOf(chord) / (Math.max(...across) - Math.min(...across)) }
}

export function measureDice(shards) {
  const distance = ({ centroid }) => Math.hypot(centroid.x, centroid.y)
  const far = shards.filter((shard) => distance(shard) > 0.14)
  const isRadial = (shard) =>
    Math.abs(90 - between(axisOf(shard).angle, Math.atan2(shard.centroid.y, shard.centroid.x))) >= 65
  return {
    perSquare: 0.05 ** 2 / mean(far.map(({ area }) => area)),
    longest: shards.reduce((most, shard) => Math.max(most, axisOf(shard).length), 0),
    areaSpread: spread(far.map(({ area }) => area)),
    aspect: median(far.map((shard) => axisOf(shard).aspect)),
    needles: share(
      shards.filter((shard) => distance(shard) < 0.05),
      isRadial,
    ),
  }
}

export const BANDS = {
  forkAngle: [25, 60],
  threeWay: [0.9, 1],
  landingAngle: [70, 90],
  ringsOnRadials: [0.9, 1],
  ringsUnstaggered: [0, 0.1],
  tortuosity: [1 - 1e-9, 1.05],
  gapSpread: [0.25, 0.9],
  corners: [3.3, 4.8],
  areaByDistance: [0.5, 1],
  radialsByStrength: [0.4, 0.6],
  areaExponent: [0.4, 1],
  perSquare: [40, 400],
  longest: [0, 0.1],
  areaSpread: [0.4, 1],
  aspect: [1.25, 1.9],
  needles: [0.7, 1],
}

/** The measures that fall outside their bands, or that a pattern gives nothing to take. */
export const outOfBand = (measures) =>
  Object.fromEntries(
    Object.entries(measures).filter(([name, value]) => !(value >= BANDS[name][0] && value <= BANDS[name][1])),
  )
