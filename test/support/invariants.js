// The one checker of a fracture's geometry. It reads the public API only, and is slow and plain on purpose.

export function signedArea(ring) {
  let doubled = 0
  for (let i = 2; i + 2 < ring.length; i += 2) {
    doubled += (ring[i] - ring[0]) * (ring[i + 3] - ring[1]) - (ring[i + 2] - ring[0]) * (ring[i + 1] - ring[1])
  }
  return doubled / 2
}

export function segmentsOf(points, closed = false) {
  const segments = []
  for (let i = 0; i < points.length - (closed ? 0 : 2); i += 2) {
    segments.push([points[i], points[i + 1], points[(i + 2) % points.length], points[(i + 3) % points.length]])
  }
  return segments
}

const side = ([ax, ay, bx, by], x, y) => Math.sign((bx - ax) * (y - ay) - (by - ay) * (x - ax))
const crosses = (s, t) => side(s, t[0], t[1]) * side(s, t[2], t[3]) < 0 && side(t, s[0], s[1]) * side(t, s[2], s[3]) < 0

/** Sweeps from left to right over all pairs whose spans in x overlap. */
export function countCrossings(segments) {
  const sorted = segments.map((s) => (s[0] <= s[2] ? s : [s[2], s[3], s[0], s[1]])).sort((s, t) => s[0] - t[0])
  let count = 0
  for (let i = 0; i < sorted.length; i++) {
    for (let j = i + 1; j < sorted.length && sorted[j][0] <= sorted[i][2]; j++)
      if (crosses(sorted[i], sorted[j])) count++
  }
  return count
}

export function distanceToSegment([ax, ay, bx, by], x, y) {
  const t = Math.min(Math.max(((x - ax) * (bx - ax) + (y - ay) * (by - ay)) / ((bx - ax) ** 2 + (by - ay) ** 2), 0), 1)
  return Math.hypot(ax + (bx - ax) * t - x, ay + (by - ay) * t - y)
}

/** Lists what is wrong with a fracture whose edges are all framed: nothing, if it is sound. */
export function faultsOf(fracture) {
  const { shards, cracks, area, bounds } = fracture
  const { outline, holes } = fracture.options
  const faults = []
  const size = Math.max(bounds.maxX - bounds.minX, bounds.maxY - bounds.minY)
  const isOn = (rings, [ax, ay, bx, by]) =>
    rings.some((ring) => ring.some((edge) => distanceToSegment(edge, (ax + bx) / 2, (ay + by) / 2) < size * 1e-6))
  const frame = [segmentsOf(outline, true)]
  const rims = holes.map((hole) => segmentsOf(hole, true))

  const numbers = [
    ...cracks.flatMap(({ points }) => points),
    ...shards.flatMap((shard) => [
      ...shard.outline,
      ...shard.holes.flat(),
      shard.area,
      shard.centroid.x,
      shard.centroid.y,
    ]),
  ]
  if (!numbers.every(Number.isFinite)) faults.push('a number is not finite')

  let stated = 0
  let measured = 0
  const owners = new Map()
  const boundary = []
  for (const shard of shards) {
    if (!(signedArea(shard.outline) > 0) || shard.holes.some((hole) => signedArea(hole) >= 0))
      faults.push(`shard ${shard.id} winds wrongly`)
    stated += shard.area
    for (const ring of [shard.outline, ...shard.holes]) {
      measured += signedArea(ring)
      for (const edge of segmentsOf(ring, true)) {
        if (owners.has(edge.join())) faults.push(`two shards claim the edge ${edge}`)
        owners.set(edge.join(), { shard, edge })
      }
    }
  }
  if (Math.abs(stated / area - 1) > 1e-6 || Math.abs(measured / area - 1) > 1e-6)
    faults.push(`areas sum to ${stated} and ${measured}, not ${area}`)

  const neighbours = new Map(shards.map(({ id }) => [id, []]))
  const held = new Set()
  for (const { shard, edge } of owners.values()) {
    const twin = owners.get([edge[2], edge[3], edge[0], edge[1]].join())
    if (twin) neighbours.get(shard.id).push(twin.shard)
    else if (isOn(frame, edge)) held.add(shard)
    else if (!isOn(rims, edge)) faults.push(`the edge ${edge} has no twin`)
    if (!twin) boundary.push(edge)
  }
  if (fracture.options.mosaic) for (const shard of shards) held.add(shard)
  for (const shard of held) if (shard.attached) for (const other of neighbours.get(shard.id)) held.add(other)
  if (shards.some((shard) => shard.attached && !held.has(shard)))
    faults.push('an attached shard has no path to the frame')

  for (const ply of [0, 1]) {
    const segments = cracks.filter((crack) => crack.ply === ply).flatMap(({ points }) => segmentsOf(points))
    if (countCrossings(ply === 0 ? [...segments, ...boundary] : segments) > 0) faults.push(`cracks cross in ply ${ply}`)
  }
  return faults
}
