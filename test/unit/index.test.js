// The records of a pane, as hit after hit adds to them.
import { DataUtils } from 'three'
import { CrackNetwork } from 'three-shatter'
import { Random } from '#fracture'
import { indexLoad, Leaves, PaneRecords } from '#glass'
import { expect, test } from 'vitest'
import { BAND, LEAF_CENTRE_X, LEAF_CENTRE_Y, SEGMENT, SHARD } from '../../packages/glass/src/records/layouts.js'
import { MOST_LISTED } from '../../packages/glass/src/records/Leaves.js'
import { TEXEL_BYTES } from '../../packages/glass/src/records/schema.js'
import { distanceToSegment } from '../support/invariants.js'
import { randomHit, randomPane } from '../support/sequences.js'

/** A pane whose records were brought up to date after each hit, and what a GPU that took only the changes holds. */
function hitByHit(seed) {
  const random = new Random(seed)
  const network = new CrackNetwork(randomPane(random))
  const records = new PaneRecords(network)
  let sent = { texels: null }
  for (let hits = random.between(1, 8); hits > 0; hits--) {
    network.hit(randomHit(random, network.fracture))
    network.update(0.1)
    records.update(new Leaves())
    if (!records.cracks) continue
    const { texels } = records.cracks
    if (sent.texels !== texels) sent = { texels, version: -1, words: [] }
    texels.forEachChange(sent.version, (from, to) => {
      for (let i = 4 * from; i < 4 * to; i++) sent.words[i] = texels.words[i]
    })
    sent.version = texels.version
  }
  const { minX, maxX } = network.fracture.bounds
  // Records are single precision, as is the mesh that a pane is drawn on.
  const isUsable = records.cracks && Math.abs(minX) <= 10 * (maxX - minX) && maxX <= 100
  return isUsable ? { network, records, sent } : null
}

const PANES = Array.from({ length: 100 }, (_, seed) => [seed, hitByHit(seed)]).filter(([, pane]) => pane)
const segmentAt = ({ floats }, address) => [...floats.subarray(4 * address, 4 * address + 4)]

test('each leaf whose centre is on the pane names the face there (seeds 0 to 99)', () => {
  let checked = 0
  for (const [seed, { network, records }] of PANES) {
    const [ply] = network.fracture.damage.plies
    const { leaves } = indexLoad(network, records)
    const faceOf = ({ x, y, width, height }) => ply.faceAt(x + width * LEAF_CENTRE_X, y + height * LEAF_CENTRE_Y)
    const onPane = leaves.filter((leaf) => faceOf(leaf) >= 0)
    expect(onPane.filter((leaf) => leaf.face !== faceOf(leaf)).length, `seed ${seed}`).toBe(0)
    checked += onPane.length
  }
  expect(checked).toBeGreaterThan(30_000)
})

test('a leaf with room lists each segment through it, once (seeds 0 to 29)', () => {
  for (const [seed, { network, records }] of PANES.filter(([seed]) => seed < 30)) {
    const { texels, segments } = records.cracks
    const all = segments.flatMap(({ cracks }) => cracks).map((address) => [address, segmentAt(texels, address)])
    const sample = indexLoad(network, records).leaves.filter(
      (leaf, i) => i % 7 === 0 && leaf.segments.length < MOST_LISTED,
    )
    for (const { x, y, width, height, segments: listed } of sample) {
      const isThrough = ([, ends]) =>
        distanceToSegment(ends, x + width / 2, y + height / 2) < Math.min(width, height) / 2
      const missing = all.filter(isThrough).filter(([address]) => !listed.includes(address))
      if (missing.length > 0 || new Set(listed).size < listed.length) expect.unreachable(`seed ${seed} at ${x}, ${y}`)
    }
    expect(sample.length).toBeGreaterThan(0)
  }
})

test("beside a leaf's band there is no crack, and the band names the shard (seeds 0 to 59)", () => {
  let beside = 0
  for (const [seed, { network, records }] of PANES.filter(([seed]) => seed < 60)) {
    const random = new Random(seed)
    const [ply] = network.fracture.damage.plies
    const { texels } = records.cracks
    const halves = (word) => [word & 0xffff, word >>> 16].map(DataUtils.fromHalfFloat)
    for (const { x, y, width, height, segments, face } of indexLoad(network, records).leaves) {
      if (segments.length === 0) continue
      const band = segments.byteOffset / TEXEL_BYTES - BAND.size
      const [[nx, ny], [low, high]] = [BAND.normal, BAND.edges].map((field) => halves(texels.uint(band, field)))
      const [u, v] = [random.between(0, 1), random.between(0, 1)]
      const side = nx * width * (u - LEAF_CENTRE_X) + ny * height * (v - LEAF_CENTRE_Y)
      if (side >= low && side <= high) continue
      const witness = texels.uint(band, side < low ? BAND.below : BAND.above)
      const shard = texels.uint(witness >> 1, witness & 1 ? SEGMENT.left : SEGMENT.right)
      const named = witness === 0 ? face : shard === 0 ? -1 : texels.uint(shard, SHARD.id)
      const actual = ply.faceAt(x + u * width, y + v * height)
      if (actual < 0) continue
      if (named !== actual) expect.unreachable(`seed ${seed} at ${x}, ${y}`)
      beside++
    }
  }
  expect(beside).toBeGreaterThan(3000)
})

test('hit by hit, the segments and the density map come out as they do all at once (seeds 0 to 99)', () => {
  const described = ({ texels, segments, shards }) => {
    const ids = new Map(shards.map((address, id) => [address, id]))
    const describe = (address) => [
      texels.words.subarray(4 * address, 4 * address + 8).join(),
      ...[SEGMENT.left, SEGMENT.right].map((side) => ids.get(texels.uint(address, side))),
    ]
    return segments
      .flatMap((writer) => [...writer.inOrder(), ...writer.lead].map((address) => describe(address).join()))
      .sort()
  }
  for (const [seed, { network, records }] of PANES) {
    const atOnce = new PaneRecords(network)
    atOnce.update(new Leaves())
    const expected = described(atOnce.cracks)
    expect(described(records.cracks).filter((segment, i) => segment !== expected[i]).length, `seed ${seed}`).toBe(0)
    records.density?.levels.forEach((level, i) => {
      expect(level.filter((value, at) => value !== atOnce.density.levels[i][at]).length, `seed ${seed}`).toBe(0)
    })
  }
})

test('sending only what changed leaves the GPU with every record (seeds 0 to 99)', () => {
  for (const [seed, { sent }] of PANES) {
    const words = sent.texels.words.subarray(0, 4 * sent.texels.length)
    expect(words.filter((word, i) => word !== sent.words[i]).length, `seed ${seed}`).toBe(0)
  }
})
