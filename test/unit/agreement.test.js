// Players who have heard the same have the same glass.
import * as THREE from 'three'
import { blast, GlassMaterial, GlassPane, GlassWorld, makeBreakable, shoot } from 'three-shatter'
import { expect, test } from 'vitest'
import { point } from '../support/levels.js'
import { playMatch } from '../support/match.js'
import { VESSELS } from '../support/vessels.js'

const EVENTS = ['change', 'hit', 'crack', 'detach', 'destroy', 'reset']
const bottle = () => new THREE.Mesh(VESSELS.bottle(), new GlassMaterial())

function player(create = () => new GlassPane()) {
  const scene = new THREE.Scene().add(create())
  const world = GlassWorld.of(scene)
  const events = Object.fromEntries(EVENTS.map((type) => [type, []]))
  for (const type of EVENTS) world.addEventListener(type, (event) => events[type].push({ ...event }))
  const [pane] = makeBreakable(scene)
  const hear = (other) => other.events.change.map(({ message }) => world.apply(JSON.stringify(message)))
  const run = (seconds) => Array.from({ length: 10 * seconds }, () => world.update(0.1))
  return { scene, world, pane, events, hear, run, glass: () => pane.network.toJSON() }
}

function exchange(a, b) {
  a.hear(b)
  b.hear(a)
  expect(a.glass()).toEqual(b.glass())
  return a.pane.network.fracture
}

test.for([1, 2])('four players end with identical shards in match %i', (seed) => {
  const [first, ...others] = playMatch(seed, 80)
  expect(Object.keys(first).length).toBeGreaterThan(1)
  expect(others).toEqual([first, first, first])
})

test('a tap and a smash of one bottle both land, on its two sides, and it is destroyed once', () => {
  const [a, b] = [player(bottle), player(bottle)]
  const smashed = point(0, 0.1, -0.04)
  a.pane.hit(point(0, 0.12, 0.04), { strength: 0.05 })
  b.pane.hit(smashed, { kind: 'blunt' })
  const { impacts } = exchange(a, b)
  expect(impacts.map(({ kind }) => kind)).toEqual(['stone', 'blunt'])
  expect(b.pane.toWorld(impacts[1].x, impacts[1].y).distanceTo(smashed)).toBeLessThan(0.01)
  expect([a, b].map(({ events }) => events.destroy.length)).toEqual([1, 1])
})

test('two grenades in one place both land', () => {
  const [a, b] = [player(), player()]
  for (const { scene } of [a, b]) blast(point(0, -1, 1), 2, scene)
  expect(exchange(a, b).impacts).toHaveLength(2)
})

test('a mend wins over a hit that was made at once, and hits after it count', () => {
  const [a, b] = [player(), player()]
  a.pane.hit(point())
  exchange(a, b)
  b.pane.hit(point(0.4, 0.4))
  a.pane.reset({ glass: 'laminated' })
  a.pane.hit(point(-0.3))
  expect(exchange(a, b).impacts.map(({ x }) => x)).toEqual([-0.3])
  expect(b.events.reset).toHaveLength(1)
  b.pane.reset()
  expect(exchange(a, b).settings.glass).toBe('laminated')
})

test('a hit that comes late drops no shard twice, repeats no event, and grows no crack again', () => {
  const [a, b] = [player(), player()]
  a.pane.hit(point(-0.25), { kind: 'blunt', strength: 0.8 })
  b.pane.hit(point(0.3, 0.2), { kind: 'blunt' })
  b.run(2)
  const before = b.pane.network.fracture
  const fallen = b.events.detach.splice(0).length
  const [result] = b.hear(a)
  b.hear(a)
  expect(b.pane.bursts.size).toBe(2)
  b.run(2)
  expect(b.pane.network.timeOf(1)).toBe(0)
  expect([fallen > 0, result.fallen.length > 0]).toEqual([true, true])
  expect(b.events.detach.map(({ piece }) => piece.id).sort()).toEqual([...result.fallen].sort())
  const shards = result.fallen.map((id) => b.pane.network.fracture.shard(id))
  expect(shards.filter(({ centroid }) => !before.hasGlassAt(centroid.x, centroid.y))).toEqual([])
  expect(['change', 'hit', 'crack', 'reset'].map((type) => b.events[type].length)).toEqual([1, 2, 2, 0])
})

test("`hit` has the caller's userData on every machine, once, even where the glass has gone", () => {
  const [a, b] = [player(), player()]
  shoot(new THREE.Raycaster(point(0, 0, 1), point(0, 0, -1)), a.scene, { strength: 3, userData: { player: 'a' } })
  b.pane.hit(point(), { kind: 'blunt', userData: 7 })
  exchange(a, b)
  exchange(a, b)
  const heard = ({ events }) => events.hit.map(({ userData, isRemote }) => [userData, isRemote])
  expect(heard(a)).toEqual([
    [{ player: 'a' }, false],
    [7, true],
  ])
  expect(heard(b)).toEqual([
    [7, false],
    [{ player: 'a' }, true],
  ])
})

test.for([[() => 1], ['a'.repeat(300)], [new THREE.Scene().add(new THREE.Mesh())], [1n]])(
  'userData that cannot be sent is refused, and changes nothing: %#',
  ([userData]) => {
    const { pane, scene } = player()
    expect(() => pane.hit(point(), { userData })).toThrow(/userData must be/)
    expect(() => blast(point(0, 0, 1), 3, scene, { userData })).toThrow(/userData must be/)
    expect(pane.isCracked).toBe(false)
  },
)

test('a late joiner agrees, whether the save or the messages come first', () => {
  const [host, early, late] = [player(), player(), player()]
  const shootAt = (x) => host.pane.hit(point(x), { kind: 'bullet' })
  ;[-0.3, -0.1, 0.1].forEach(shootAt)
  const save = JSON.stringify(host.world)
  shootAt(0.3)
  host.events.change.shift()
  early.world.load(save)
  for (const guest of [early, late]) guest.hear(host)
  late.world.apply(save)
  expect([early.glass(), late.glass()]).toEqual([host.glass(), host.glass()])
})

test('a message whose keys were reordered is still the same hit', () => {
  const { pane, world, events } = player()
  pane.hit(point(), { kind: 'bullet', direction: point(1, 0, -2) })
  const reversed = (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value
  world.apply(JSON.stringify(events.change[0].message, reversed))
  expect(events.hit).toHaveLength(1)
})

test('glass that each game sets up, or cracks before it is in the scene, undoes no hit', () => {
  const precracked = () => {
    const pane = new GlassPane()
    pane.hit(point(-0.3), { hold: true })
    return pane
  }
  const [a, b] = [player(precracked), player(() => new THREE.Group().add(new GlassPane().translateX(5)))]
  a.pane.hit(point(0.3), { kind: 'bullet' })
  b.hear(a)
  b.pane.reset({ thickness: 0.01 })
  const { pane } = b.scene.add(precracked()).children[1]
  b.world.update(0)
  expect([pane.network.toJSON(), b.events.change]).toEqual([a.glass(), []])
})

test('the history of a pane that is mended in each round does not grow', () => {
  const { pane, world } = player()
  const lengths = Array.from({ length: 30 }, () => {
    pane.hit(point(), { hold: true, reach: 0.05 })
    pane.reset()
    return JSON.stringify(world).length
  })
  expect(Math.max(...lengths)).toBeLessThan(250)
})
