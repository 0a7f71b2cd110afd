// Messages, and the save of a whole scene.
import { readFileSync } from 'node:fs'
import * as THREE from 'three'
import { MeshBVH } from 'three-mesh-bvh'
import { GlassMaterial, GlassPane, GlassWorld, makeBreakable } from 'three-shatter'
import { describe, expect, test } from 'vitest'
import { arena, guests, host, stateOf } from '../support/arena.js'
import { point, skinnedVisor } from '../support/levels.js'
import { CHUNKS } from '../support/match.js'
import { WINDOWS } from '../support/meshes.js'

const withId = (glassId, object) => Object.assign(object, { userData: { glassId } })

/** A world of one mesh, and the messages that it sends. */
function worldOf(mesh) {
  const world = GlassWorld.of(new THREE.Scene().add(mesh))
  const messages = []
  world.addEventListener('change', ({ message }) => messages.push(JSON.parse(JSON.stringify(message))))
  return { world, messages, panes: makeBreakable(mesh) }
}

test('guests and late joiners have the shards of their host, from small messages', () => {
  const { sent, state } = host()
  expect(guests(sent)).toEqual({ early: state, late: state, echoes: 0, unmatched: [] })
  expect(Math.max(...sent.messages.map(({ length }) => length))).toBeLessThan(500)
})

const TWINS = {
  'was fitted on its side': (isGuest) =>
    new THREE.Mesh(WINDOWS.arch().center(), new GlassMaterial()).rotateZ(isGuest ? 1.4 : 0),
  'has other glass': (isGuest) =>
    new GlassPane(isGuest ? {} : { glass: 'laminated', thickness: 0.01, framed: ['top'] }),
  'has had its index shuffled': (isGuest) => {
    const mesh = new THREE.Mesh(WINDOWS.windscreen(), new GlassMaterial())
    if (isGuest) mesh.geometry.boundsTree = new MeshBVH(mesh.geometry)
    return mesh
  },
  'is in another pose': (isGuest) => {
    const { mesh, head } = skinnedVisor(WINDOWS.visor(), new GlassMaterial())
    head.scale.setScalar(isGuest ? 1.1 : 1)
    return mesh
  },
}

test.for(Object.keys(TWINS))("a message and a save hold where the guest's pane %s", (name) => {
  const [first, guest, late] = [false, true, true].map((isGuest) => worldOf(TWINS[name](isGuest)))
  for (const x of [0.1, -0.2]) first.panes[0].hit(first.panes[0].toWorld(x, 0.1))
  for (const message of first.messages) guest.world.apply(message)
  late.world.load(JSON.stringify(first.world))
  expect([stateOf(guest), stateOf(late)]).toEqual([stateOf(first), stateOf(first)])
  const onMesh = ({ panes: [pane] }) => pane.frame.cornersAt(0.3, 0.1)
  expect([onMesh(guest), onMesh(late)]).toEqual([onMesh(first), onMesh(first)])
})

test("a listener's own hit during a replay is sent", () => {
  const [first, guest] = [0, 1].map(() => worldOf(new GlassPane()))
  first.panes[0].hit(point())
  guest.world.addEventListener('crack', ({ impact, pane }) => impact.index === 0 && pane.hit(point(0.4, 0.4)))
  guest.world.apply(first.messages[0])
  expect(guest.messages.map(({ count }) => count)).toEqual([1])
})

describe('what is bad is refused by its cause, and changes nothing', () => {
  test.for([
    [() => null, /must be the message/],
    [(message) => JSON.stringify(message).slice(0, -9), /truncated/],
    [(message) => ({ ...message, version: 3 }), /newer/],
    [(message) => ({ ...message, version: 1 }), /older/],
    [(message) => ({ ...message, type: 'melt' }), /type must be/],
    [(message) => ({ ...message, epoch: -1 }), /epoch must be/],
    [(message) => ({ ...message, epoch: 9, count: 0.5 }), /count must be/],
    [(message) => ({ ...message, near: [0] }), /near must be/],
    [(message) => ({ ...message, cut: { ...message.cut, options: null } }), /options must be/],
    [(message) => ({ ...message, cut: { ...message.cut, options: { framed: 0 } } }), /framed/],
    [(message) => ({ ...message, cut: undefined }), /cut must be/],
    [(message) => ({ ...message, userData: 'a'.repeat(300) }), /userData must be/],
    [(message) => ({ ...message, type: 'mend', epoch: 1, options: { glass: 'ice' } }), /glass must be/],
    [(message) => ({ ...message, pane: 7 }), /pane must be/],
    [(message) => ({ ...message, hit: { x: 0, y: 0, kind: 'axe' } }), /kind must be/],
    [(message) => ({ ...message, cut: { ...message.cut, map: [0, 0, 0, 0, 0, 0] } }), /map must be/],
    [(message) => ({ ...message, cut: { ...message.cut, area: 3 } }), /3.00 m².*1 × 1 m/],
    [(message) => ({ ...message, cut: { ...message.cut, options: { thickness: -1 } } }), /thickness/],
  ])('a message: %#', ([spoil, cause]) => {
    const [first, guest] = [{ glass: 'laminated' }, {}].map((options) => worldOf(new GlassPane(options)))
    first.panes[0].hit(point())
    guest.panes[0].hit(point(0.3))
    const before = JSON.stringify(guest.world)
    expect(() => guest.world.apply(spoil(first.messages[0]))).toThrow(cause)
    expect(JSON.stringify(guest.world)).toBe(before)
  })

  test.for([
    [(save) => save.panes[0].glass, /not the save of a world/],
    [(save) => JSON.stringify(save).slice(0, -9), /truncated/],
    [(save) => ({ ...save, version: 9 }), /newer/],
    [(save) => ({ ...save, panes: [{ ...save.panes[0], history: '{}' }] }), /history's checksum/],
    [
      (save) => ({
        ...save,
        panes: [save.panes[0], { ...save.panes[1], glass: { ...save.panes[1].glass, hitCount: 9 } }],
      }),
      /the pane "@1.5,1,0".*checksum/,
    ],
  ])('a save: %#', ([spoil, cause]) => {
    const level = arena()
    for (const pane of level.panes.slice(0, 2)) pane.network.hit({ x: 0, y: 0 })
    const save = level.world.toJSON()
    level.panes[0].network.hit({ x: 0.3, y: 0.3 })
    const before = stateOf(level)
    expect(() => level.world.load(spoil(save))).toThrow(cause)
    expect(stateOf(level)).toEqual(before)
  })
})

test('a save holds only damaged panes; loading names those that no longer match, and applies the rest', () => {
  const level = (sizes) => Object.entries(sizes).map(([name, width]) => withId(name, new GlassPane({ width })))
  const [before, after] = [level({ a: 1, b: 1, c: 1, d: 1, e: 1 }), level({ a: 1, b: 2, d: 1, e: 1 })]
  const [first, second] = [before, after].map((panes) => GlassWorld.of(new THREE.Scene().add(...panes)))
  after[2].scale.x = 3
  for (const pane of [...before.slice(0, 4), after[3]]) pane.hit(point())
  const save = JSON.parse(JSON.stringify(first))
  expect(save.panes.map(({ id }) => id)).toEqual(['a', 'b', 'c', 'd'])
  const { loaded, unmatched } = second.load(save)
  expect(loaded.map(({ id }) => id)).toEqual(['a', 'd'])
  expect(unmatched).toEqual([
    { id: 'b', cause: expect.stringMatching(/1 × 1 m.*2 × 1 m/) },
    { id: 'c', cause: 'the scene has no such pane' },
  ])
  expect(after.map(({ pane }) => pane.isCracked)).toEqual([true, false, true, false])
  second.reset()
  expect(second.toJSON().panes).toEqual([])
})

test('version 1 of the save opens whole', () => {
  const { save, integrity } = JSON.parse(readFileSync(new URL('../fixtures/world-v1.json', import.meta.url), 'utf8'))
  const integrityOf = ({ panes }) =>
    panes.filter(({ isCracked }) => isCracked).map(({ path, network }) => [path, network.fracture.integrity])
  const [level, streamed, later] = [arena(), arena(), arena()]
  expect(level.world.load(save).unmatched).toEqual([])
  expect(Object.fromEntries(integrityOf(level))).toEqual(integrity)
  // Saved again, its panes have their ids of today.
  expect(
    level.world
      .toJSON()
      .panes.map(({ id }) => id)
      .sort(),
  ).toEqual(
    level.panes
      .filter(({ isCracked }) => isCracked)
      .map(({ id }) => id)
      .sort(),
  )

  const parts = [...streamed.scene.children]
  streamed.scene.clear()
  streamed.world.load(save)
  later.world.load(JSON.stringify(streamed.world))
  streamed.scene.add(...parts)
  streamed.world.update(0)
  expect([integrityOf(streamed), integrityOf(later)]).toEqual([integrityOf(level), integrityOf(level)])
})

test.for(['world-v1-bottles', 'world-v2', 'world-v2-commands'])(
  '%s opens whole, with its bottles and its batch',
  (name) => {
    const {
      save,
      integrity,
      chunks = 4,
    } = JSON.parse(readFileSync(new URL(`../fixtures/${name}.json`, import.meta.url), 'utf8'))
    const world = GlassWorld.of(new THREE.Scene().add(...CHUNKS.slice(0, chunks).map((create) => create())))
    expect(world.load(save).unmatched).toEqual([])
    expect(world.panes.map(({ network }) => network.fracture.integrity)).toEqual(integrity)
  },
)
