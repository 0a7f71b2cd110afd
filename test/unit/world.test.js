// A scene's glass with no renderer: its time, its events and what it holds on to.
import * as THREE from 'three'
import { Octree } from 'three/addons/math/Octree.js'
import {
  blast,
  CrackNetwork,
  GlassMaterial,
  GlassPane,
  GlassWindow,
  GlassWorld,
  makeBreakable,
  makeUnbreakable,
  StainedGlassLight,
} from 'three-shatter'
import { GlassShockwaveEffect, ShatterEffect } from 'three-shatter/postprocessing'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { survivors } from '../support/collect.js'
import { spyOnConsole } from '../support/console.js'
import { VESSELS } from '../support/vessels.js'
import { drawNoPixels } from '../support/play.js'

const point = (x = 0, y = 0, z = 0) => new THREE.Vector3(x, y, z)
const BLUNT = { kind: 'blunt' }

function setUp(options) {
  const pane = new GlassPane(options).translateY(1)
  const scene = new THREE.Scene().add(pane)
  const world = GlassWorld.of(scene)
  const heard = { crack: 0, detach: 0, land: 0, reset: 0 }
  for (const type in heard) world.addEventListener(type, () => heard[type]++)
  const run = (seconds) => Array.from({ length: 60 * seconds }, () => world.update(1 / 60))
  return { pane, scene, world, heard, run, strike: () => pane.hit(point(0, 1), BLUNT) }
}

describe('a world', () => {
  test('steps shards by hand, and relays every event, as do a pane and a window', () => {
    const { scene, world, heard, run } = setUp()
    const window = new GlassWindow({ height: 1 }).translateY(2).translateZ(-3)
    const [fromWindow, fromPane] = [window, window.pane].map((source) => {
      const counts = { crack: 0, detach: 0, land: 0, reset: 0 }
      for (const type in counts) source.addEventListener(type, ({ target }) => (counts[type] += target === source))
      return counts
    })
    scene.add(window)
    const { fallen } = window.pane.hit(window.position, BLUNT)
    run(3)
    expect(world.isAnimating).toBe(true)
    window.pane.reset()
    const expected = { crack: 1, detach: fallen.length, land: fallen.length, reset: 1 }
    expect([heard, fromWindow, fromPane, world.isAnimating]).toEqual([expected, expected, expected, false])
  })

  test('scales time, advances a shared network once, and leaves alone one that its user steps', () => {
    const { pane, scene, world, strike } = setUp()
    const [twin, manual] = [new GlassPane({ network: pane.network }), new GlassPane({ autoUpdate: false })]
    scene.add(twin, manual)
    strike()
    manual.hit(point())
    world.timeScale = 0.25
    world.update(2)
    world.timeScale = 0
    world.update(2)
    expect([pane.network.time, manual.network.time]).toEqual([0.5, 0])
  })

  test('names bad input', () => {
    const { world } = setUp()
    expect(() => GlassWorld.of(new THREE.Group())).toThrow(/scene must be a Scene/)
    expect(() => world.update(NaN)).toThrow(/seconds/)
    expect(() => (world.timeScale = -1)).toThrow(/timeScale/)
    expect([world.autoUpdate, world.timeScale]).toEqual([true, 1])
  })

  const DEEDS = {
    'removes the pane': ({ pane }) => pane.removeFromParent(),
    'clears the scene': ({ scene }) => scene.clear(),
    'mends the pane': ({ pane }) => pane.reset(),
    'loads a save': ({ pane }) => pane.network.load(new GlassPane().network.toJSON()),
    'makes the pane unbreakable': ({ pane }) => makeUnbreakable(pane),
  }

  describe.for(['crack', 'detach', 'land'])('lets a listener to %s', (type) => {
    test.for(Object.keys(DEEDS))('that %s, and then sends no more of those shards', (name) => {
      const all = setUp()
      let before
      all.pane.addEventListener(type, () => {
        if (before) return
        before = { ...all.heard, [type]: all.heard[type] + 1 }
        DEEDS[name](all)
      })
      all.strike()
      all.run(2)
      expect(all.heard).toMatchObject({ detach: before.detach, land: before.land })
    })
  })

  test("lets a listener on the pane's network mend it before the pane hears of the hit", () => {
    const network = new CrackNetwork({ width: 1, height: 1 })
    network.addEventListener('crack', () => network.reset())
    const { heard, run, strike } = setUp({ network })
    strike()
    run(1)
    expect(heard).toEqual({ crack: 1, reset: 1, detach: 0, land: 0 })
  })

  test('loses no event to a listener that throws, steps or hits', () => {
    const { pane, world, heard, run, strike } = setUp()
    let [lost, calls] = [strike().fallen.length, 0]
    pane.pane.addEventListener('detach', () => {
      if (++calls === 2) throw new Error('mine')
      if (calls === 3) lost += pane.hit(point(0.45, 1.45), BLUNT).fallen.length
      world.update(0)
    })
    const logged = spyOnConsole('error')
    run(4)
    expect([calls, heard.detach, heard.land]).toEqual([lost, lost, lost])
    expect(logged).toEqual(['Error: mine'])
  })

  test.for(['hit', 'crack', 'destroy', 'reset'])(
    'a listener to %s that throws is logged, and silences nobody',
    (type) => {
      const bottle = new THREE.Mesh(VESSELS.bottle(), new GlassMaterial())
      const world = GlassWorld.of(new THREE.Scene().add(bottle))
      const [pane] = makeBreakable(bottle)
      const [heard, logged] = [[], spyOnConsole('error')]
      for (const source of [pane.network, pane, world]) source.addEventListener(type, () => JSON.parse('{'))
      for (const name of ['hit', 'crack', 'destroy', 'reset']) world.addEventListener(name, () => heard.push(name))
      pane.hit(point(0, 0.1, 0.03))
      pane.reset()
      expect(heard).toEqual(['hit', 'crack', 'destroy', 'reset'])
      expect(logged).toHaveLength({ hit: 1, destroy: 2, crack: 3, reset: 3 }[type])
    },
  )

  test.for([
    ['geometry', (mesh) => (mesh.geometry = new THREE.PlaneGeometry())],
    ['glass', (mesh) => makeUnbreakable(mesh)],
  ])("a listener may take away another bottle's %s during a blast", ([, change]) => {
    const bottles = [0, 1, 2].map((x) => new THREE.Mesh(VESSELS.bottle(), new GlassMaterial()).translateX(0.2 * x))
    const scene = new THREE.Scene().add(...bottles)
    bottles[0].addEventListener('crack', () => change(bottles[1]))
    const hits = blast(point(-0.3, 0.1), 3, scene)
    GlassWorld.of(scene).update(1)
    expect(hits.map(({ pane }) => bottles.indexOf(pane.mesh))).toEqual([0, 2])
  })

  test('moves no time and sends no event for a getter or a matrix update', async () => {
    const { pane, scene, world, heard, strike } = setUp()
    strike()
    pane.network.time = 0.5
    pane.material.mosaic = {}
    await new Promise((resolve) => setTimeout(resolve, 20))
    scene.updateMatrixWorld()
    void [pane.isAnimating, world.isAnimating, world.panes, pane.pane.options, JSON.stringify(world)]
    expect([world.time, pane.network.time, heard]).toEqual([0, 0.5, { crack: 1, detach: 0, land: 0, reset: 0 }])
  })

  test('sets the time of all its panes, each of which keeps its own offset', () => {
    const { pane, scene, world, run, strike } = setUp()
    strike()
    run(1)
    const later = new GlassPane().translateX(3)
    scene.add(later)
    later.hit(later.position)
    pane.network.time = 5
    world.time -= 0.25
    expect([pane.network.time, later.network.time]).toEqual([expect.closeTo(4.75), expect.closeTo(-0.25)])
    expect(() => (world.time = NaN)).toThrow(/time must be/)
  })

  test('lists its panes, fitted or not', () => {
    const { pane, scene, world } = setUp()
    const row = new THREE.InstancedMesh(new THREE.PlaneGeometry(), new GlassMaterial(), 2)
    const locked = new GlassPane()
    scene.add(row, locked, new THREE.Mesh(new THREE.BoxGeometry()))
    makeUnbreakable(locked)
    expect(world.panes.map(({ mesh, instance }) => [mesh.id, instance])).toEqual([
      [pane.id, 0],
      [row.id, 0],
      [row.id, 1],
    ])
  })

  test('frees faded shards, and plays them again with no events when time is set back', async () => {
    const { pane, world, heard, run, strike } = setUp()
    const pieces = []
    pane.addEventListener('detach', ({ piece }) => pieces.push(new WeakRef(piece)))
    strike()
    run(12)
    const before = { ...heard }
    expect([pieces.length > 20, await survivors(pieces), world.isAnimating]).toEqual([true, 0, false])
    world.time = 0.3
    run(2)
    expect([world.isAnimating, heard]).toEqual([true, before])
  })

  test('takes every hook off when it is disposed, keeps the damage, and puts them back for the next hit', () => {
    const { pane, scene, world, heard, run, strike } = setUp()
    const own = (scene.onBeforeRender = () => {})
    const hooks = () =>
      [scene, pane].flatMap((object) => ['onAfterRender', 'raycast'].filter((name) => Object.hasOwn(object, name)))
    strike()
    run(0.1)
    world.dispose()
    expect([hooks(), scene.onBeforeRender, pane.pane.isCracked]).toEqual([[], own, true])
    pane.hit(point(0.45, 1.45), BLUNT)
    run(3)
    expect(hooks()).toEqual(['onAfterRender', 'raycast'])
    expect(heard.land).toBeGreaterThan(0)
  })

  test('sends nothing from the last level after the scene is cleared', () => {
    const { pane, scene, world, run, strike } = setUp()
    strike()
    run(0.1)
    const next = new GlassPane().translateY(1)
    scene.clear()
    world.forget()
    scene.add(next)
    const senders = new Set()
    for (const type of ['detach', 'land']) world.addEventListener(type, (event) => senders.add(event.pane.mesh.uuid))
    pane.addEventListener('land', () => expect.unreachable('the old pane'))
    next.hit(point(0, 1), BLUNT)
    run(3)
    expect([...senders]).toEqual([next.uuid])
  })

  test('keeps its shards out of octrees, bounds and JSON', () => {
    const { scene, run, strike } = setUp()
    const measure = () => [JSON.stringify(scene).length, new THREE.Box3().setFromObject(scene), scene.children.length]
    scene.updateMatrixWorld()
    const before = measure()
    strike()
    run(0.5)
    expect(measure()).toEqual(before)
    expect(new Octree().fromGraphNode(scene).bounds.max.y).toBe(1.5)
  })
})

describe('by the wall clock', () => {
  afterEach(() => vi.restoreAllMocks())

  /** Returns a function that ends the task and lets some seconds pass. */
  function holdTime() {
    let now = performance.now() + 1000
    vi.spyOn(performance, 'now').mockImplementation(() => now)
    return async (seconds) => {
      await Promise.resolve()
      now += 1000 * seconds
    }
  }

  test.for(['network', 'world'])('time goes on from a pause of the %s', async (owner) => {
    const wait = holdTime()
    const { pane, scene, world, strike } = setUp()
    strike()
    drawNoPixels(scene)
    await wait(0.1)
    drawNoPixels(scene)
    const paused = owner === 'world' ? world : pane.network
    paused.autoUpdate = false
    await wait(3)
    paused.autoUpdate = true
    await wait(0.02)
    drawNoPixels(scene)
    expect(pane.network.time).toBeCloseTo(0.12, 6)
  })

  test('time runs at its scale, and does not stall under a hit in every frame', async () => {
    const wait = holdTime()
    const { pane, scene, world } = setUp({ glass: 'laminated' })
    world.timeScale = 0.5
    for (let i = 0; i <= 10; i++, await wait(0.02)) {
      pane.hit(point(0.04 * i, 1), { strength: 0.1 })
      drawNoPixels(scene)
    }
    expect(pane.network.time).toBeCloseTo(0.1, 6)
  })

  test('a pane that is never drawn comes to rest with its scene, or as soon as it leaves it', async () => {
    const wait = holdTime()
    const { pane, scene, strike } = setUp()
    strike()
    drawNoPixels(scene)
    expect([pane.isAnimating, pane.removeFromParent().isAnimating]).toEqual([true, false])
    scene.add(pane)
    await wait(16)
    drawNoPixels(scene)
    expect(pane.isAnimating).toBe(false)
  })
})

describe('what a game drops is collected', () => {
  const geometry = new THREE.PlaneGeometry()
  const [material, foreign, network] = [new GlassMaterial(), new THREE.MeshStandardMaterial(), new CrackNetwork()]
  const wave = new GlassShockwaveEffect({ camera: new THREE.PerspectiveCamera() })
  const LEVELS = {
    'a shared geometry and GlassMaterial': () => new THREE.Mesh(geometry, material),
    "a model's shared material": () => new THREE.Mesh(geometry, foreign),
    'a shared network': () => new GlassPane({ network, material }),
    'an effect on a shared network': () => {
      const pane = new GlassPane()
      new ShatterEffect({ network, camera: pane.add(new THREE.PerspectiveCamera()).children[0] })
      return pane
    },
    'a wave that followed it': () => {
      const pane = new GlassPane()
      wave.emit(pane).end()
      return pane
    },
  }

  test.for(Object.keys(LEVELS))('with %s', async (name) => {
    const play = () => {
      const mesh = LEVELS[name]()
      const scene = new THREE.Scene().add(mesh)
      makeBreakable(mesh)[0].reset()
      blast(point(0, 0, 1), 3, scene)
      GlassWorld.of(scene).update(0.1)
      return new WeakRef(scene)
    }
    expect(await survivors(Array.from({ length: 20 }, play))).toBe(0)
  })

  test('from a scene that lives on, while its shards are falling', async () => {
    const scene = new THREE.Scene()
    const play = () => {
      const pane = new GlassPane({ material, autoUpdate: false })
      scene.clear().add(pane)
      pane.hit(point(), BLUNT)
      GlassWorld.of(scene).update(0.1)
      return new WeakRef(pane)
    }
    expect(await survivors(Array.from({ length: 20 }, play))).toBe(1)
  })
})

describe('a clone is a copy', () => {
  const treeOf = (object) => [
    object.constructor.name,
    object.position.toArray(),
    object.geometry?.attributes.position?.count,
    object.children.map(treeOf),
  ]

  test.for([
    ['GlassWindow', () => new GlassWindow({ arch: 'pointed', width: 0.7, glass: 'laminated', floor: -2 })],
    ['GlassPane', () => new GlassPane({ outline: [0, 0, 1, 0, 0, 2], mosaic: { tiles: 3 } })],
    ['StainedGlassLight', () => new StainedGlassLight({ panes: [new GlassPane()], resolution: 64 })],
  ])('of a %s, alone or in a scene', ([, make]) => {
    const original = make().translateX(2).add(new THREE.Group().translateZ(1))
    for (const clone of [original.clone(), new THREE.Scene().add(original).clone().children[0]]) {
      expect(treeOf(clone)).toEqual(treeOf(original))
      if (clone.isLight) {
        expect([clone.panes, clone.map === original.map, clone.map.image.width]).toEqual([original.panes, false, 64])
        continue
      }
      const [copy, source] = [clone, original].map((glass) => (glass.isGlassPane ? glass : glass.pane))
      expect(copy.network.fracture.options).toEqual(source.network.fracture.options)
      expect(copy.pane.debrisSettings).toEqual(source.pane.debrisSettings)
      expect([copy.hit(copy.pane.toWorld(0.1, 0.1)) !== null, source.pane.isCracked]).toEqual([true, false])
    }
  })
})

test('all that is put on a mesh can be taken off, and what the game put there stays', () => {
  const welded = new THREE.BufferGeometry().copy(new THREE.BoxGeometry()).setIndex([0, 2, 1, 0, 1, 4])
  const mesh = new THREE.Mesh(welded, new THREE.MeshStandardMaterial())
  const raycast = vi.fn()
  const before = { ...mesh, raycast }
  // Older releases of three set this whenever a matrix is read afresh.
  delete before.matrixWorldNeedsUpdate
  makeBreakable(mesh)
  expect([mesh.geometry === welded, mesh.material.isGlassMaterial]).toEqual([false, true])
  mesh.raycast = raycast
  new THREE.Raycaster().intersectObject(mesh)
  expect(raycast).toHaveBeenCalledOnce()
  makeUnbreakable(mesh)
  expect(Object.getOwnPropertyNames(mesh).filter((name) => name in before && mesh[name] !== before[name])).toEqual([])
  expect(mesh.onBeforeShadow).toBe(THREE.Mesh.prototype.onBeforeShadow)
})

describe('a BatchedMesh', () => {
  function batch() {
    const mesh = new THREE.BatchedMesh(4, 100, 100, new GlassMaterial())
    const [small, large] = [1, 2].map((side) => mesh.addGeometry(new THREE.PlaneGeometry(side, side)))
    const stateOf = () => makeBreakable(mesh).map(({ isCracked, network }) => [isCracked, network.fracture.area])
    return { mesh, small, large, stateOf }
  }

  test.for([
    ['deleted and added again', ({ mesh, large }) => (mesh.deleteInstance(0), mesh.addInstance(large))],
    ['given another geometry', ({ mesh, large }) => mesh.setGeometryIdAt(0, large)],
    ['whose geometry is rewritten', ({ mesh, small }) => mesh.setGeometryAt(small, new THREE.PlaneGeometry(2, 2))],
  ])('has whole glass of the new size in an instance %s', ([, change]) => {
    const all = batch()
    all.mesh.addInstance(all.small)
    makeBreakable(all.mesh)[0].hit(point())
    change(all)
    expect(all.stateOf()).toEqual([[false, 4]])
  })

  test('keeps its damage when it is resized or packed', () => {
    const { mesh, small, large, stateOf } = batch()
    mesh.addInstance(large)
    makeBreakable(mesh)[0].hit(point())
    mesh.deleteGeometry(small).optimize().setGeometrySize(200, 200)
    expect(stateOf()).toEqual([[true, 4]])
  })
})
