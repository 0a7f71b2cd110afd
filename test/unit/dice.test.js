import { Fracture } from 'three-shatter/fracture'
import { Random } from '#fracture'
import { expect, test } from 'vitest'
import { checksumOf } from '../../packages/fracture/src/save/envelope.js'
import { partsOf } from '../../packages/glass/src/debris/parts.js'
import { faultsOf } from '../support/invariants.js'

const SMALL = { glass: 'tempered', width: 0.3, height: 0.2 }

function hitsOf(seed) {
  const random = new Random(seed)
  return ['stone', 'bullet', 'stone', 'bullet'].map((kind) => ({
    x: random.between(-0.15, 0.15),
    y: random.between(-0.1, 0.1),
    kind,
  }))
}

test.for([1, 2, 3, 4, 5, 6])('dice and clumps agree on what has fallen, and ids last (seed %i)', (seed) => {
  const fracture = new Fracture({ ...SMALL, seed, collapse: seed > 4 })
  const reported = []
  for (const hit of hitsOf(seed)) {
    const { fallen = [], lostArea = 0 } = fracture.hit(hit) ?? {}
    expect(fallen.reduce((sum, id) => sum + fracture.shard(id).area, 0)).toBeCloseTo(lostArea, 7)
    reported.push(...fallen)
  }
  const { shards } = fracture
  expect(shards.filter(({ attached }) => !attached).map(({ id }) => id)).toEqual(reported.sort((a, b) => a - b))
  const random = new Random(seed)
  for (let i = 0; i < 500; i++) {
    const [x, y] = [random.between(-0.15, 0.15), random.between(-0.1, 0.1)]
    expect(fracture.shardAt(x, y).attached).toBe(fracture.hasGlassAt(x, y))
  }

  const unread = new Fracture({ ...SMALL, seed, collapse: seed > 4 })
  for (const hit of hitsOf(seed)) unread.hit(hit)
  expect(JSON.stringify(unread.shards) === JSON.stringify(shards)).toBe(true)
})

test('a diced shop window is a short save, and its dice outlast the marks of earlier hits', () => {
  const shop = new Fracture({ glass: 'tempered', width: 3, height: 2 })
  shop.hit({ x: 0, y: 0 })
  expect(JSON.stringify(shop).length).toBeLessThan(2000)

  const fracture = new Fracture(SMALL)
  for (const strength of [0.2, 1, 1]) fracture.hit({ x: 0.05 * fracture.impacts.length, y: 0, strength })
  fracture.forget(1)
  expect([fracture.shards.length > 900, faultsOf(fracture)]).toEqual([true, []])
  fracture.forget(1)
  expect(fracture.shards.length).toBeLessThan(5)
})

test.for([{ impact: 1 }, { width: 1e-6 }, { seed: -1 }, { seed: undefined }])(
  'a save with dice of %j is refused',
  (bad) => {
    const fracture = new Fracture(SMALL)
    fracture.hit({ x: 0, y: 0 })
    const save = fracture.toJSON()
    Object.assign(save.diced, bad)
    expect(() => Fracture.fromJSON({ ...save, checksum: checksumOf(save) })).toThrow(`${Object.keys(bad)} must be`)
  },
)

test.for([1, 2, 3])('the dice that fall cover a ragged face evenly, and keep within it (seed %i)', (seed) => {
  const fracture = new Fracture({ glass: 'tempered', width: 0.6, height: 0.5, seed })
  for (const x of [-0.15, 0.1]) fracture.hit({ x, y: 0.03 * seed, kind: 'blunt' })
  const { damage } = fracture
  const face = damage.plies[0].faceAt(0.29, 0.24)
  const dice = partsOf(damage, face, 1).flatMap((part) => part.dice)
  const pitch = 1.2 * damage.dice.width
  expect(dice.filter(({ x, y }) => damage.plies[0].faceAt(x, y) !== face)).toEqual([])
  expect((dice.length * pitch ** 2) / damage.shards.records[face].area).toBeCloseTo(1, 1)
})
