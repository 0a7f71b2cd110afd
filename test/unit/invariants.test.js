import { Fracture, limits } from 'three-shatter/fracture'
import { Random } from '#fracture'
import { expect, test } from 'vitest'
import { countCrossings, faultsOf } from '../support/invariants.js'
import { randomHit, randomSequence } from '../support/sequences.js'

const SEQUENCES = Number(process.env.SEQUENCES ?? 400)
const BATCH = 100

/** Once a pane is full, each bullet still cuts a ring. */
const EDGES_OF_A_HOLE = 15

test.for(Array.from({ length: SEQUENCES / BATCH }, (_, i) => i * BATCH))(
  'random hit sequences from seed %i are sound',
  (first) => {
    for (let seed = first; seed < first + BATCH; seed++)
      expect(faultsOf(randomSequence(seed)), `seed ${seed}`).toEqual([])
  },
)

test('a hit on the long edge of a huge sliver does not bend it', () => {
  const fracture = new Fracture({ outline: [0, 0, 1800, 9, 270, 45] })
  for (const share of [0.5, 0.37])
    fracture.hit({ x: 1800 - 1530 * share, y: 9 + 36 * share, strength: 0.1, kind: 'bullet' })
  expect([fracture.impacts.length, faultsOf(fracture)]).toEqual([2, []])
})

test('the checker notices a crossing, a lost shard and a floating one', () => {
  expect(
    countCrossings([
      [0, 0, 1, 1],
      [0, 1, 1, 0],
    ]),
  ).toBe(1)
  const fracture = new Fracture({ glass: 'laminated' })
  fracture.hit({ x: 0, y: 0 })
  const { shards, cracks, area, bounds, options } = fracture
  const faultsWith = (shards) => faultsOf({ shards, cracks, area, bounds, options }).join()
  expect(faultsWith(shards.slice(1))).toMatch(/areas sum.*no twin/)
  const { id } = fracture.shardAt(0.001, 0.001)
  expect(faultsWith(shards.map((shard) => ({ ...shard, attached: shard.id === id })))).toMatch(/no path/)
})

test.for(['annealed', 'laminated', 'tempered'])('1,000 hits on %s glass stay sound and bounded', (glass) => {
  const fracture = new Fracture({
    glass,
    ...(glass === 'tempered' ? { width: 0.6, height: 0.6 } : { width: 3, height: 2 }),
  })
  const random = new Random(5)
  const { maxX, maxY } = fracture.bounds
  for (let i = 0; i < 1000; i++)
    fracture.hit({ x: random.between(-maxX, maxX), y: random.between(-maxY, maxY), kind: 'bullet' })
  fracture.hit(randomHit(random, fracture))
  expect(fracture.impacts.length).toBeGreaterThan(100)
  for (const { graph } of fracture.damage.plies)
    expect(graph.edgeCount).toBeLessThan(limits.segments + 1000 * EDGES_OF_A_HOLE)
  expect(faultsOf(fracture)).toEqual([])
})

test('past the limit on impacts, a hit still lands and nothing grows', () => {
  const fracture = new Fracture({ glass: 'laminated' })
  for (let i = 0; i < limits.impacts; i++) fracture.hit({ x: 0, y: 0, strength: 0 })
  expect(fracture.hit({ x: 0.1, y: 0.2 }).impact).toMatchObject({ x: 0.1, y: 0.2 })
  expect(fracture.impacts).toHaveLength(limits.impacts)
  expect(Fracture.fromJSON(fracture.toJSON()).shards).toEqual(fracture.shards)
})
