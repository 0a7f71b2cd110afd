import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { Fracture, limits } from 'three-shatter/fracture'
import { Random } from '#fracture'
import { expect, test } from 'vitest'
import { decode, encode } from 'vlq'
import { checksumOf } from '../../packages/fracture/src/save/envelope.js'
import { faultsOf } from '../support/invariants.js'
import { randomHit, randomSequence } from '../support/sequences.js'

const stateOf = ({ shards, cracks, impacts, integrity }) => JSON.stringify({ shards, cracks, impacts, integrity })
const resealed = (save) => ({ ...save, checksum: checksumOf(save) })

function sample() {
  const fracture = new Fracture({ seed: 4 })
  fracture.hit({ x: 0.1, y: 0 })
  return fracture.toJSON()
}

test('a loaded pane equals the original, and takes further hits as it would (seeds 0 to 119)', () => {
  for (let seed = 0; seed < 120; seed++) {
    const original = randomSequence(seed)
    const loaded = Fracture.fromJSON(JSON.parse(JSON.stringify(original)))
    expect(stateOf(loaded) === stateOf(original), `seed ${seed}`).toBe(true)
    const hit = randomHit(new Random(seed + 1000), original)
    expect(loaded.hit(hit)).toEqual(original.hit(hit))
    expect(JSON.stringify(loaded) === JSON.stringify(original), `seed ${seed}`).toBe(true)
  }
})

const fixtures = [1, 2, 3, 4, 5].flatMap((version) =>
  JSON.parse(readFileSync(new URL(`../fixtures/saves-v${version}.json`, import.meta.url), 'utf8')),
)

test.for(fixtures)(
  'a version $save.version save of $save.options.glass glass opens unchanged, breaks further and is saved again',
  ({ save, shards, integrity, geometry }) => {
    const fracture = Fracture.fromJSON(save)
    expect(fracture.shards).toHaveLength(shards)
    expect(fracture.integrity).toBeCloseTo(integrity, 9)
    const points = JSON.stringify(fracture.cracks.map(({ points }) => points))
    expect(createHash('sha256').update(points).digest('hex')).toBe(geometry)
    expect(faultsOf(fracture)).toEqual([])
    const { centroid } = fracture.shards.find(
      ({ attached, centroid: { x, y } }) => attached && fracture.hasGlassAt(x, y),
    )
    expect(fracture.hit({ ...centroid, kind: 'bullet' }).fallen).not.toEqual([])
    expect(stateOf(Fracture.fromJSON(fracture.toJSON())) === stateOf(fracture)).toBe(true)
  },
)

/** What a document store may do to an object: drop nulls and empty lists, add ids, and keep so many digits. */
function stored(value, digits = 15) {
  if (typeof value === 'number') return Number(value.toPrecision(digits))
  if (Array.isArray(value)) return value.map((item) => stored(item, digits))
  if (typeof value !== 'object') return value
  const kept = Object.entries(value).filter(([, field]) => field !== null && field.length !== 0)
  return { ...Object.fromEntries(kept.map(([name, field]) => [name, stored(field, digits)])), _id: 'f3a9' }
}

const geometryOf = ({ cracks, shards }) => JSON.stringify([cracks, shards.map(({ attached }) => attached)])

test('a save opens whole from a store that drops, adds and rounds, and an edit is still caught (seeds 0 to 59)', () => {
  for (let seed = 0; seed < 60; seed++) {
    const original = randomSequence(seed)
    const save = stored(original.toJSON())
    expect(geometryOf(Fracture.fromJSON(save)) === geometryOf(original), `seed ${seed}`).toBe(true)
    expect(Fracture.fromJSON(stored(save, 14)).integrity, `seed ${seed}`).toBeCloseTo(original.integrity, 6)
    expect(() => Fracture.fromJSON({ ...save, hitCount: 99 }), `seed ${seed}`).toThrow(/checksum/)
  }
  expect(Fracture.fromJSON(stored(new Fracture({ framed: [] }).toJSON())).options.framed).toEqual([])
})

test.for(fixtures)('a version $save.version save of $save.options.glass glass opens from such a store', ({ save }) => {
  expect(geometryOf(Fracture.fromJSON(stored(save, 14))) === geometryOf(Fracture.fromJSON(save))).toBe(true)
  expect(() => Fracture.fromJSON({ ...save, hitCount: 99 })).toThrow(/checksum/)
})

test('a save opens after an editor or a database has rewritten it', () => {
  const save = sample()
  const reversed = (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value
  const text = `\uFEFF${JSON.stringify({ ...save, _id: 7 }, reversed, 2).replaceAll('\n', '\r\n')}\r\n`
  expect(Fracture.fromJSON(text).toJSON()).toEqual(save)
})

test.for([
  ['nothing', () => null, /not saved glass/],
  ['cut-off text', (save) => JSON.stringify(save).slice(0, -40), /truncated/],
  ['cut-off cracks', (save) => ({ ...save, cracks: save.cracks.slice(0, 100) }), /checksum/],
  ['cut-off cracks, resealed', (save) => resealed({ ...save, cracks: save.cracks.slice(0, 100) }), /end too soon/],
  ['a missing field', (save) => ({ ...save, fallen: undefined }), /lacks/],
  ['an edited option', (save) => ({ ...save, options: { ...save.options, seed: 5 } }), /checksum/],
  [
    'a bad option, resealed',
    (save) => resealed({ ...save, options: { ...save.options, glass: 'x' } }),
    /glass must be/,
  ],
  ['a bad impact, resealed', (save) => resealed({ ...save, impacts: [{ ...save.impacts[0], x: null }] }), /x must be/],
  ['a newer version', (save) => ({ ...save, version: 6 }), /version 6\) is newer/],
  ['too many impacts', (save) => ({ ...save, impacts: Array(limits.impacts + 1) }), /more than 4096 impacts/],
  ['too much data', (save) => ({ ...save, cracks: 'A'.repeat(limits.saveLength + 1) }), /longer than/],
])('%s is refused with its cause', ([, spoil, cause]) => {
  expect(() => Fracture.fromJSON(spoil(sample()))).toThrow(cause)
})

test('altered cracks under a valid checksum give a sound pane or a clear error (seed 9)', () => {
  const save = sample()
  const random = new Random(9)
  for (let i = 0; i < 300; i++) {
    const codes = decode(save.cracks)
    codes[Math.floor(random.between(0, codes.length))] += Math.round(random.bell() * 10 ** random.between(0, 8))
    let verdict
    try {
      verdict = faultsOf(Fracture.fromJSON(resealed({ ...save, cracks: encode(codes) }))).filter(
        (fault) => !/no path/.test(fault),
      )
    } catch (error) {
      verdict = /cannot open the save: (a crack|it|its) /.test(error.message) ? [] : [error.message]
    }
    expect(verdict).toEqual([])
  }
})
