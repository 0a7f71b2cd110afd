// Ids, and glass that comes and goes.
import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'
import * as THREE from 'three'
import { GlassMaterial, GlassPane, GlassWorld, makeBreakable, shoot } from 'three-shatter'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { arena } from '../support/arena.js'
import { point } from '../support/levels.js'
import { VESSELS } from '../support/vessels.js'

const named = (name, object) => Object.assign(object, { name })
const sheet = (name, x = 0) => named(name, new THREE.Mesh(new THREE.PlaneGeometry(), new GlassMaterial()).translateX(x))
const file = (...parts) => named('Scene', new THREE.Group().add(...parts))
const paneOf = (mesh) => makeBreakable(mesh)[0]
const strike = (mesh) => paneOf(mesh).hit(mesh.getWorldPosition(point()).add(point(0, 0.1, 0.03)), { hold: true })
const cracked = (meshes) => meshes.map((mesh) => paneOf(mesh).isCracked)

function level(...parts) {
  const scene = new THREE.Scene()
  const world = GlassWorld.of(scene)
  const messages = []
  world.addEventListener('change', ({ message }) => messages.push(JSON.stringify(message)))
  for (const part of parts) scene.add(part)
  world.update(0)
  return { scene, world, messages, hear: (other) => other.messages.forEach((message) => world.apply(message)) }
}

function watchWarnings() {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {})
  onTestFinished(() => warn.mockRestore())
  return () => warn.mock.calls.join()
}

describe('an id', () => {
  test('is different for each pane, finds it, and outlasts the removal of a neighbour', () => {
    const { panes, world } = arena()
    const ids = panes.map(({ id }) => id)
    expect(new Set(ids).size).toBe(30)
    expect(ids.map((id) => world.find(id))).toEqual(panes)
    panes[10].mesh.parent.removeFromParent()
    expect([panes.slice(12).map(({ id }) => id), world.find(ids[10])]).toEqual([ids.slice(12), null])
  })

  test("rests on neither load order nor a loader's numbering", () => {
    const first = [sheet('Shop', 0), sheet('Pane_1', 2), sheet('Pane_2', 4)]
    const second = [sheet('Shop', 0), sheet('Pane_2', 2), sheet('Pane_1', 4)]
    level(...first.map((mesh) => file(mesh)))
    level(...second.toReversed().map((mesh) => file(mesh)))
    for (const meshes of [first, second])
      expect(meshes.map((mesh) => paneOf(mesh).id)).toEqual(['Shop@0,0,0', 'Pane@2,0,0', 'Pane@4,0,0'])
  })

  test('keeps damage on its own clone when another has gone', () => {
    const bottle = named('Bottle', new THREE.Mesh(VESSELS.bottle(), new GlassMaterial()))
    const [before, after] = [
      [0, 1, 2, 3, 4],
      [0, 2, 3, 4],
    ].map((places) => places.map((x) => bottle.clone().translateX(x / 10)))
    const first = level(...before)
    strike(before[3])
    before[1].removeFromParent()
    level(...after).world.load(JSON.stringify(first.world))
    expect(cracked(after)).toEqual([false, false, true, false])
  })

  test('stays when the glass is picked up and carried off', () => {
    const [held, onTable] = [sheet('Tray'), sheet('Tray')]
    const hand = named('Hand', new THREE.Group())
    const host = level(hand, held)
    hand.attach(held).translateX(40).userData.glassId = 'player'
    strike(held)
    level(onTable).hear(host)
    expect([paneOf(held).id, ...cracked([onTable])]).toEqual(['Tray@0,0,0', true])
  })

  test('is the glassId of a mesh, or starts with that of a parent, wherever they are', () => {
    const idsAt = (x) => {
      const [door, side] = [sheet('Door', x), sheet('Side', 1)]
      const car = file(side).translateX(x).rotateY(x)
      door.userData.glassId = 'door:1:2'
      car.userData.glassId = 7
      const { world } = level(door, car)
      expect(world.find('door:1:2').mesh).toBe(door)
      return world.panes.map(({ id }) => id)
    }
    expect([idsAt(0), idsAt(5)]).toEqual(Array(2).fill(['door:1:2', '7/Side@1,0,0']))
  })

  test('is matched by where a car is, for a player who joins while it is under way', () => {
    const cars = (x) => [sheet('Windscreen', x), sheet('Windscreen', x + 4)]
    const [driven, joined] = [cars(0), cars(50.2)]
    const host = level(...driven)
    for (const car of driven) car.translateX(50)
    host.world.update(0)
    strike(driven[1])
    const guest = level(...joined)
    for (const car of joined) car.translateX(0.3)
    guest.world.apply(JSON.stringify(host.world))
    for (const car of [...driven, ...joined]) car.translateX(20)
    paneOf(joined[1]).hit(point(74.8))
    host.hear(guest)
    guest.hear(host)
    const [hosts, guests] = [driven, joined].map((meshes) =>
      meshes.map((mesh) => paneOf(mesh).network.fracture.impacts),
    )
    expect([hosts.map(({ length }) => length), guests]).toEqual([[0, 2], hosts])
  })

  test('is not matched with a neighbour of the place that it was carried to', () => {
    const [carried, neighbour] = [sheet('Tray'), sheet('Tray', 5)]
    const host = level(carried)
    strike(carried.translateX(5.3))
    level(neighbour).hear(host)
    expect(cracked([neighbour])).toEqual([false])
  })

  test("of an instance is its own place, or its number under the mesh's glassId", () => {
    const row = (places, glassId) => {
      const mesh = new THREE.InstancedMesh(new THREE.PlaneGeometry(), new GlassMaterial(), places.length)
      places.forEach((x, i) => mesh.setMatrixAt(i, new THREE.Matrix4().setPosition(x, 0, 0)))
      return level(Object.assign(mesh, { userData: { glassId } }))
    }
    const [host, guest] = [row([0, 2, 4]), row([-9, 4, 2])]
    host.world.panes[2].hit(point(4))
    guest.hear(host)
    expect(guest.world.panes.map(({ isCracked }) => isCracked)).toEqual([false, true, false])
    expect(row([3, 7], 'row').world.panes.map(({ id }) => id)).toEqual(['row', 'row:1:0'])
  })

  test('that two panes share is reported by name, and neither is guessed', () => {
    const warnings = watchWarnings()
    const [lone, twins] = [sheet('Twin'), [sheet('Twin'), sheet('Twin')]]
    const [host, guest] = [level(lone), level(...twins)]
    strike(lone)
    guest.hear(host)
    expect(warnings()).toMatch(/"Twin@0,0,0", and cannot be told apart.*glassId/)
    expect(guest.world.load(JSON.stringify(host.world)).unmatched[0].cause).toMatch(/cannot be told apart/)
    expect(cracked(twins)).toEqual([false, false])

    strike(twins[1])
    const save = JSON.stringify(guest.world)
    host.hear(guest)
    twins[1].material.hit({ object: twins[1], point: point(0.3) })
    guest.world.load(save)
    expect([lone, ...twins].map((mesh) => paneOf(mesh).network.fracture.impacts.length)).toEqual([1, 0, 1])
  })
})

describe('absent glass', () => {
  function away() {
    const mesh = sheet('Shop', 3)
    const chunk = file(mesh)
    const host = level(named('Town', new THREE.Group().add(chunk)))
    strike(mesh)
    const glass = paneOf(mesh).network.toJSON()
    const [town] = host.scene.children
    chunk.removeFromParent()
    const bringBack = (part = sheet('Shop', 3)) => {
      town.add(part)
      host.world.update(0)
      return paneOf(part)
    }
    return { ...host, mesh, glass, bringBack }
  }

  test('is saved, and comes back on a new mesh or the old', () => {
    const { world, mesh, glass, bringBack } = away()
    const fresh = level()
    expect(fresh.world.load(JSON.stringify(world)).unmatched).toEqual([{ id: 'Shop@3,0,0', cause: expect.any(String) }])
    fresh.scene.add(sheet('Shop', 3))
    const again = bringBack()
    again.mesh.removeFromParent()
    expect([fresh.world.panes[0], again, bringBack(mesh)].map(({ network }) => network.toJSON())).toEqual([
      glass,
      glass,
      glass,
    ])
  })

  test('takes hits from messages, and shows them with `reset` alone', () => {
    const host = away()
    const mesh = sheet('Shop', 3)
    const guest = level(mesh)
    guest.hear(host)
    paneOf(mesh).hit(point(3.3), { kind: 'blunt' })
    host.hear(guest)
    const heard = []
    for (const type of ['crack', 'detach', 'hit', 'change', 'reset'])
      host.world.addEventListener(type, () => heard.push(type))
    expect(host.bringBack().network.toJSON()).toEqual(paneOf(mesh).network.toJSON())
    host.world.update(1)
    expect(heard).toEqual(['reset'])
  })

  test('lets a shot through its hole before any frame', () => {
    const { scene, world } = level(new GlassPane())
    world.panes[0].hit(point(), { kind: 'blunt' })
    scene.clear().add(new GlassPane())
    expect(shoot(new THREE.Raycaster(point(0, 0, 1), point(0, 0, -1)), scene).hits).toEqual([])
  })

  test.for([
    ['reset', ({ world }) => world.reset()],
    ['a save without it', ({ world }) => world.load(level().world.toJSON())],
    ['forgetting all', ({ world }) => world.forget()],
    ['forgetting its mesh', ({ world, mesh }) => world.forget(mesh)],
    ['forgetting its place', ({ world }) => world.forget((_, place) => place.x > 2)],
  ])('comes back whole after %s', ([, mend]) => {
    for (const isNew of [true, false]) {
      const host = away()
      host.world.forget((id) => id === 'another')
      expect(host.world.toJSON().panes).toHaveLength(1)
      mend(host)
      expect([host.world.toJSON().panes, host.bringBack(isNew ? undefined : host.mesh).isCracked]).toEqual([[], false])
    }
  })

  test.for([0, 0.1])('shows its damage as it grows into view from a scale of %d', (scale) => {
    const { world, scene } = away()
    const mesh = sheet('Shop', 3)
    const onReset = vi.fn()
    world.addEventListener('reset', onReset)
    scene.add(mesh)
    for (const size of [scale, 0.5]) {
      mesh.scale.setScalar(size)
      world.update(0)
    }
    expect([onReset.mock.calls.length, ...cracked([mesh])]).toEqual([1, true])
  })

  test('that was mended and forgotten still breaks for other players', () => {
    const host = away()
    const guest = level(sheet('Shop', 3))
    host.world.reset()
    host.world.forget()
    strike(host.bringBack().mesh)
    guest.hear(host)
    expect(guest.world.panes[0].isCracked).toBe(true)
  })

  test('is mended for other players too', () => {
    const host = away()
    const guest = level(sheet('Shop', 3))
    host.world.reset()
    host.messages.reverse()
    guest.hear(host)
    expect([host.messages.length, guest.world.panes[0].isCracked]).toEqual([2, false])
  })

  test('passes to a copy that came before the old one left', () => {
    const [old, copy] = [sheet('Shop'), sheet('Shop')]
    const { scene, world } = level(old)
    strike(old)
    for (const change of [() => scene.add(copy), () => scene.remove(old)]) {
      change()
      world.update(0)
    }
    expect(cracked([copy])).toEqual([true])
  })

  test('comes back on an instance that is added to a BatchedMesh under another number', () => {
    const batch = new THREE.BatchedMesh(3, 4, 6, new GlassMaterial())
    const geometry = batch.addGeometry(new THREE.PlaneGeometry())
    const add = (x) => batch.setMatrixAt(batch.addInstance(geometry), new THREE.Matrix4().setPosition(x, 0, 0))
    add(0)
    const { world } = level(batch)
    world.panes[0].hit(point())
    batch.deleteInstance(0)
    world.update(0)
    ;[5, 0].forEach(add)
    expect(world.panes.map(({ isCracked }) => isCracked)).toEqual([false, true])
  })

  test('is dropped, by name, if what comes has another shape', () => {
    const warnings = watchWarnings()
    const { bringBack } = away()
    const wide = sheet('Shop', 3)
    wide.geometry.scale(2, 1, 1)
    expect([bringBack(wide).isCracked, warnings()]).toEqual([false, expect.stringMatching(/"Shop@3,0,0".*2 × 1 m/)])
  })

  test('does not keep its level from being collected', async () => {
    setFlagsFromString('--expose-gc')
    const { scene, world } = level(sheet('Shop'))
    strike(scene.children[0])
    const mesh = new WeakRef(scene.children[0])
    scene.clear()
    world.update(0)
    await new Promise((resolve) => setTimeout(resolve))
    runInNewContext('gc')()
    expect([mesh.deref(), world.toJSON().panes.length]).toEqual([undefined, 1])
  })
})

test("a bottle opens its twin's save, with the damage in the same place", () => {
  for (const [name, create] of Object.entries(VESSELS)) {
    const [twin, bottle] = [0, 1].map(() => paneOf(new THREE.Mesh(create(), new GlassMaterial())))
    const { impact } = twin.hit(twin.frame.sheetToWorld(2, 0.4 * twin.frame.vessel.profile.length), { hold: true })
    bottle.network.load(JSON.stringify(twin.network))
    const gap = Math.max(...[0, 0.01].map((x) => bottle.toWorld(x, impact.y).distanceTo(twin.toWorld(x, impact.y))))
    expect(gap, name).toBeLessThan(1e-4)
  }
})

test('a save opens from a store that keeps 14 digits and writes [] as {}', () => {
  const stored = (save) =>
    JSON.stringify(save, (_, value) =>
      typeof value === 'number'
        ? Number(value.toPrecision(14))
        : Array.isArray(value) && value.length === 0
          ? {}
          : value,
    )
  const create = () => [
    new GlassPane({ framed: [] }).translateX(2),
    new THREE.Mesh(VESSELS.bottle(), new GlassMaterial()),
  ]
  const [first, second] = [level(...create()), level(...create())]
  first.scene.children.forEach(strike)
  const cracksIn = ({ world }) => world.panes.map(({ network }) => network.fracture.cracks)
  second.world.load(stored(first.world))
  expect(cracksIn(second)).toEqual(cracksIn(first))
  second.world.load(stored(level().world))
  for (const i of [0, 1]) second.world.panes[i].network.load(stored(first.world.panes[i].network))
  expect(cracksIn(second)).toEqual(cracksIn(first))
})

test('players agree on a window that they first hit at different stretches, and so does a late joiner', () => {
  const meshes = [sheet('Door'), sheet('Door'), sheet('Door')]
  const [a, b, late] = meshes.map((mesh) => level(mesh))
  paneOf(meshes[0]).hit(point(0.2, 0.1), { kind: 'bullet' })
  for (const mesh of meshes) mesh.scale.set(1.5, 1.1, 1)
  for (const x of [-0.6, 0.5]) {
    paneOf(meshes[1]).hit(point(x, -0.2), { kind: 'bullet' })
    a.hear(b)
    b.hear(a)
  }
  late.world.apply(JSON.stringify(b.world))
  const [first, ...others] = meshes.map((mesh) => paneOf(mesh).network.toJSON().checksum)
  expect(others).toEqual([first, first])
  const holes = [point(0.3, 0.11), point(-0.6, -0.2), point(0.5, -0.2)]
  expect(meshes.flatMap((mesh) => holes.filter((hole) => paneOf(mesh).hasGlassAt(hole)))).toEqual([])
})
