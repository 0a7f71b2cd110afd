// Work that is put off or spread over frames, and that no raycast, event or save may be able to tell from work done at once.
import * as THREE from 'three'
import { blast, GlassMaterial, GlassPane, GlassWorld, makeBreakable } from 'three-shatter'
import { Fracture } from 'three-shatter/fracture'
import { expect, onTestFinished, test, vi } from 'vitest'
import { checksumOf } from '../../packages/fracture/src/save/envelope.js'
import { breakUnseenPane } from '../../packages/glass/src/render/breakUnseenPane.js'
import { Burst } from '../../packages/glass/src/debris/Burst.ts'
import { drawNoPixels } from '../support/play.js'
import { VESSELS } from '../support/vessels.js'

const FRAME = 1 / 60
/** So that no window holds another. */
const APART = 1.1
const pendingIn = (panes) => panes.filter(({ network }) => network.fracture.damage.pending).length
const throughMiddleOf = (pane) => new THREE.Raycaster(pane.position.clone().setZ(1)).intersectObject(pane).length === 0

function facade(options) {
  const material = new GlassMaterial(options)
  const panes = Array.from({ length: 60 }, (_, i) =>
    new GlassPane({ material }).translateX(APART * ((i % 10) - 4.5)).translateY(APART * Math.floor(i / 10)),
  )
  const scene = new THREE.Scene().add(...panes)
  const explode = () => blast(new THREE.Vector3(0, 2.5, 2), 30, scene)
  return { panes, scene, explode, world: GlassWorld.of(scene) }
}

test.for(['annealed', 'laminated', 'tempered'])('a result in %s glass is the same whenever it is read', (glass) => {
  const blows = [{ kind: 'blunt' }, { hold: true }, { kind: 'bullet' }].map((blow, i) => ({
    ...blow,
    x: 0.3 * i,
    y: 0,
  }))
  const summaryOf = ({ impact, lostArea, faces }) => ({ impact, lostArea, faces })
  const [early, late] = [0, 1].map(() => new Fracture({ glass, width: 2, height: 0.3 }))
  const readAtOnce = blows.map((blow) => summaryOf(early.hit(blow)))
  expect(blows.map((blow) => late.hit(blow)).map(summaryOf)).toEqual(readAtOnce)
  expect(late.toJSON()).toEqual(early.toJSON())
})

const glassIn = (world) => JSON.stringify(world.toJSON().panes.map(({ glass }) => glass))

test('a blast tells of every window at once, and they break from the nearest out, all within a second', () => {
  const { panes, explode, world } = facade()
  const [cracked, shedding] = [new Set(), new Set()]
  world.addEventListener('crack', ({ pane }) => cracked.add(pane))
  world.addEventListener('detach', ({ pane }) => shedding.add(pane))
  expect([explode().length, cracked.size, pendingIn(panes)]).toEqual([60, 60, 60])
  world.update(FRAME)
  expect(pendingIn(panes)).toBeGreaterThan(50)
  expect(throughMiddleOf(panes.at(-1))).toBe(true)
  for (let frame = 1; frame < 60; frame++) world.update(FRAME)
  expect([pendingIn(panes), shedding.size]).toEqual([0, 60])
  const [nearest, furthest] = [panes[24], panes.at(-1)].map(({ network }) => network.timeOf(0))
  expect(nearest).toBe(0)
  expect(furthest).toBeGreaterThan(10 * FRAME)
})

test('a frame that is stepped and then drawn has one budget, and one that is only drawn has its own', () => {
  const { panes, scene, explode, world } = facade()
  explode()
  world.update(FRAME)
  const waiting = pendingIn(panes)
  drawNoPixels(scene)
  expect(pendingIn(panes)).toBe(waiting)
  drawNoPixels(scene)
  expect(pendingIn(panes)).toBeLessThan(waiting)
})

test('a shot between the step and the drawing of a quiet frame is not kept waiting', () => {
  const { panes, scene, world } = facade()
  world.update(FRAME)
  panes[0].hit(panes[0].position)
  drawNoPixels(scene)
  expect(pendingIn(panes)).toBe(0)
})

test('while a blast keeps the queue busy, shards in the air fly on, and every pane keeps the time of its world', () => {
  const landingsOf = (isBlasted) => {
    const { panes, explode, world } = facade()
    const [pane] = panes.slice(-1)
    const pieces = new Set()
    const landings = []
    pane.addEventListener('detach', ({ piece }) => pane.network.fallTimeOf(piece.id) < 0.2 && pieces.add(piece.size))
    pane.addEventListener('land', ({ size }) => pieces.has(size) && landings.push(world.time))
    pane.hit(pane.position, { kind: 'blunt' })
    for (let frame = 0; frame < 120; frame++) {
      if (frame === 15 && isBlasted) explode()
      world.update(FRAME)
      expect(new Set(panes.map(({ network }) => network.time))).toEqual(new Set([world.time]))
    }
    return landings
  }
  const alone = landingsOf(false)
  expect(alone.length).toBeGreaterThan(10)
  expect(landingsOf(true)).toEqual(alone)
})

test("setting the world's time shows every waiting hit at once, from when it was made", () => {
  const { panes, explode, world } = facade()
  explode()
  world.time = 0.05
  world.update(0)
  expect([pendingIn(panes), Math.max(...panes.map(({ network }) => network.timeOf(0)))]).toEqual([0, 0])
})

test('a time that the game sets after a blast is kept, however many windows are waiting', () => {
  const { panes, explode, world } = facade()
  explode()
  for (const { network } of panes) network.time = 0.05
  world.update(0)
  expect(new Set(panes.map(({ network }) => network.time))).toEqual(new Set([0.05]))
})

test('windows that took turns lose the same shards as those of a long step, which takes none', () => {
  const [spread, exact] = [Array(180).fill(FRAME), [3]].map((steps) => {
    const { explode, world } = facade()
    let pieces = 0
    world.addEventListener('detach', () => pieces++)
    explode()
    for (const seconds of steps) world.update(seconds)
    return { pieces, glass: glassIn(world) }
  })
  expect(spread).toEqual(exact)
})

test.for([{}, { glass: 'tempered', collapse: true }])('one window of %o is not kept waiting', (options) => {
  const pane = new GlassPane({ width: 2, height: 1.5, ...options })
  const world = GlassWorld.of(new THREE.Scene().add(pane))
  pane.hit(pane.position, { kind: 'blunt' })
  for (let frame = 0; frame < 60; frame++) world.update(FRAME)
  expect(pane.network.time).toBeGreaterThan(1 - 1.5 * FRAME)
})

test('a bottle is destroyed once, in the call, before its cracks are drawn', () => {
  const bottle = new THREE.Mesh(VESSELS.bottle(), new GlassMaterial())
  const world = GlassWorld.of(new THREE.Scene().add(bottle))
  const [pane] = makeBreakable(bottle)
  const pendingAtDestroy = []
  world.addEventListener('destroy', () => pendingAtDestroy.push(pendingIn([pane])))
  for (const y of [0.1, 0.01]) pane.hit(new THREE.Vector3(0, y, 0.03))
  expect(pendingAtDestroy).toEqual([1])
})

test('loading draws no cracks, yet saving again, raycasts and hits are as if it had', () => {
  const [played, loaded] = [facade(), facade()]
  for (const pane of played.panes) pane.hit(pane.position, { kind: 'blunt' })
  const save = JSON.stringify(played.world)
  loaded.world.load(save)
  loaded.world.update(FRAME)
  expect([JSON.stringify(loaded.world) === save, pendingIn(loaded.panes)]).toEqual([true, 60])
  expect([throughMiddleOf(loaded.panes[0]), pendingIn(loaded.panes)]).toEqual([true, 59])
  for (const { panes } of [played, loaded]) panes[1].hit(panes[1].position.clone().addScalar(0.45).setZ(0))
  expect(glassIn(loaded.world)).toBe(glassIn(played.world))
})

test('cracks that were altered are refused at once; if the checksum was forged too, no frame throws', () => {
  const [played, loaded] = [facade(), facade()]
  played.panes[0].hit(played.panes[0].position)
  const save = played.world.toJSON()
  const { glass } = save.panes[0]
  glass.cracks = glass.cracks.slice(0, glass.cracks.length / 2)
  expect(() => loaded.world.load(save)).toThrow('checksum')

  const error = vi.spyOn(console, 'error').mockImplementation(() => {})
  onTestFinished(() => error.mockRestore())
  glass.checksum = checksumOf(glass)
  loaded.world.load(save)
  const { shards, area } = loaded.panes[0].network.fracture
  expect(shards.reduce((sum, shard) => sum + shard.area, 0)).toBeCloseTo(area, 6)
  expect(error.mock.calls).toEqual([[expect.stringContaining('its cracks end too soon')]])
})

test('warm-up breaks one pane of its own, a step at a time, until shards have landed', () => {
  const heard = []
  class Glass extends GlassMaterial {
    constructor() {
      super()
      heard.push('made')
      for (const type of ['crack', 'land']) this.events.addEventListener(type, () => heard.push(type))
    }
  }
  const exercise = breakUnseenPane(Glass)
  for (let step = 0; step < 2; step++) exercise.next()
  expect(heard).toEqual(['made', 'crack'])
  Array.from(exercise)
  expect(heard.filter((type) => type !== 'land')).toEqual(['made', 'crack', 'crack', 'crack'])
  expect(heard).toContain('land')
})

test('shards that gave way to those of a large blast are back when time is set to before it', () => {
  const { panes, explode, world } = facade()
  const [pane] = panes
  const burstOf = vi.spyOn(Burst.prototype, 'advance')
  onTestFinished(() => burstOf.mockRestore())
  const hasLostPieces = () =>
    burstOf.mock.contexts.findLast(({ plan }) => plan === [...pane.pane.bursts][0]).groups[0].hasLostPieces
  pane.hit(pane.position, { kind: 'blunt' })
  world.update(0.3)
  explode()
  world.update(2)
  expect(hasLostPieces()).toBe(true)
  const onDetach = vi.fn()
  world.addEventListener('detach', onDetach)
  world.time = 0.2
  world.update(0)
  expect([hasLostPieces(), onDetach.mock.calls.length]).toEqual([false, 0])
})
