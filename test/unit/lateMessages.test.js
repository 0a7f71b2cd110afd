// A late message is worked in from a recent copy of the glass, and gives what hearing everything in order would.
import * as THREE from 'three'
import { GlassMaterial, GlassPane, GlassWorld, makeBreakable } from 'three-shatter'
import { expect, test } from 'vitest'
import { Random } from '#fracture'
import { point } from '../support/levels.js'
import { VESSELS } from '../support/vessels.js'

const SMALL = { width: 0.8, height: 0.6, hitPoints: 12 }
const GLASS = {
  annealed: () => new GlassPane(SMALL),
  laminated: () => new GlassPane({ ...SMALL, glass: 'laminated', framed: ['top', 'left'] }),
  tempered: () => new GlassPane({ ...SMALL, glass: 'tempered' }),
  stained: () => new GlassPane({ ...SMALL, mosaic: { tiles: 4 } }),
  weathered: () => new GlassPane({ ...SMALL, damage: 0.2 }),
  hollow: () => new THREE.Mesh(VESSELS.bottle(), new GlassMaterial({ hitPoints: 12 })),
}

function player(create) {
  const scene = new THREE.Scene().add(create())
  const world = GlassWorld.of(scene)
  const sent = []
  world.addEventListener('change', ({ message }) => sent.push(JSON.stringify(message)))
  return { world, sent, pane: makeBreakable(scene)[0] }
}

function fire({ pane }, random) {
  const { minX, minY, maxX, maxY } = pane.network.fracture.bounds
  const target = pane.toWorld(random.between(minX, maxX), random.between(minY, maxY))
  pane.hit(target, { strength: random.between(0.2, 0.8) })
}

test.for(Object.keys(GLASS))('two players who fire at %s glass over a slow line agree with a late joiner', (name) => {
  const random = new Random(name.length)
  const [a, b, joiner] = [0, 1, 2].map(() => player(GLASS[name]))
  for (let round = 0; round < 7; round++) {
    const heard = [a.sent.length, b.sent.length]
    for (const each of [a, b]) for (let shots = random.between(0, 3); shots > 0; shots--) fire(each, random)
    for (const message of a.sent.slice(heard[0]).reverse()) b.world.apply(message)
    for (const message of b.sent.slice(heard[1])) a.world.apply(message)
  }
  // With its pane away, it has no copy to start from, and strikes every hit afresh.
  const { mesh } = joiner.pane
  const scene = mesh.parent
  scene.remove(mesh)
  for (const message of [...a.sent, ...b.sent]) joiner.world.apply(message)
  scene.add(mesh)
  joiner.world.update(0)
  const [first, ...others] = [joiner, a, b].map(({ pane }) => pane.network.fracture)
  expect(first.impacts.length).toBeGreaterThan(8)
  for (const other of others) expect([other.toJSON(), other.standing]).toEqual([first.toJSON(), first.standing])
})

test('a hit that is late by one leaves the older hits as they were', () => {
  const random = new Random(1)
  const [host, guest] = [0, 1].map(() => player(GLASS.laminated))
  for (let i = 0; i < 12; i++) fire(host, random)
  const [late] = host.sent.splice(-2, 1)
  for (const message of host.sent) guest.world.apply(message)
  const before = [...guest.pane.network.fracture.impacts]
  guest.world.apply(late)
  const struckAgain = guest.pane.network.fracture.impacts.filter((impact) => !before.includes(impact))
  expect(struckAgain.length).toBeLessThanOrEqual(4)
  expect(guest.pane.network.toJSON()).toEqual(host.pane.network.toJSON())
})

test('a mend leaves no old copy for a late hit to start from', () => {
  const random = new Random(2)
  const [host, guest] = [0, 1].map(() => player(GLASS.annealed))
  for (let i = 0; i < 5; i++) fire(host, random)
  host.pane.reset()
  for (const x of [-0.3, -0.1, 0.1, 0.2, 0.3]) host.pane.hit(point(x))
  host.sent.push(...host.sent.splice(-2, 1))
  for (const message of host.sent) guest.world.apply(message)
  expect(guest.pane.network.toJSON()).toEqual(host.pane.network.toJSON())
})
