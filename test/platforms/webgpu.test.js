// WebGPURenderer, beyond the golden images.
import * as THREE from 'three'
import { Node } from 'three/webgpu'
import { pass, vec4 } from 'three/tsl'
import * as glass from 'three-shatter/webgpu'
import { describe, expect, test, vi } from 'vitest'
import { HEIGHT, setUp, WIDTH } from '../support/nodeStage.js'
import { at, busyPicture, changes, differing, lightUp, pixelAt, point } from '../support/stage.js'

const INSTANT = { growthSpeed: Infinity, autoUpdate: false }

describe.for(['webgpu', 'fallback'])('on %s', (backend) => {
  test('whole glass looks the same in its cheaper build, beside a cracked pane of the same material', async () => {
    const { scene, shoot } = await setUp(backend)
    lightUp(scene)
    const material = new glass.GlassMaterial()
    const meshes = [-0.55, 0.55].map((x) => new THREE.Mesh(new THREE.PlaneGeometry(), material).translateX(x))
    scene.add(...meshes)
    const first = await shoot()
    await shoot()
    expect(differing(await shoot(), first, 1)).toBe(0)
    const [pane] = glass.makeBreakable(meshes[1], INSTANT)
    pane.hit(meshes[1].position)
    pane.network.time = 60
    const { count, left } = changes(await shoot(), first, 10)
    expect(count).toBeGreaterThan(100)
    expect(left).toBeGreaterThan(WIDTH / 2)
    pane.reset()
    expect(differing(await shoot(), first, 1)).toBe(0)
  })

  test.for([{}, { glass: 'tempered', collapse: true }, { mosaic: {} }])(
    'no shader is built at the first break of %j',
    async (options) => {
      const { renderer, scene, shoot } = await setUp(backend)
      const pane = new glass.GlassPane({ ...INSTANT, floor: -9, ...options })
      lightUp(scene.add(pane))
      const first = await shoot()
      for (let i = 0; i < 3; i++) expect(differing(await shoot(), first, 1)).toBe(0)
      const built = vi.spyOn(renderer.backend, 'createProgram')
      pane.hit(point(), { kind: 'blast' })
      pane.network.time = 0.2
      expect(differing(await shoot(), first)).toBeGreaterThan(100)
      expect(built.mock.calls.length).toBe(0)
    },
  )

  test.for(['prepare', 'compileAsync'])('after %s, no shader is built for any frame or hit', async (name) => {
    const { renderer, scene, camera, shoot } = await setUp(backend)
    const mesh = new THREE.Mesh(new THREE.PlaneGeometry(), new THREE.MeshLambertMaterial({ name: 'glass' }))
    const model = new THREE.Group().add(mesh)
    const [pane] = glass.makeBreakable(model, { ...INSTANT, floor: -9 })
    lightUp(scene.add(model))
    const children = [...scene.children]
    await (name === 'prepare'
      ? glass.GlassWorld.of(scene).prepare(renderer, camera)
      : renderer.compileAsync(scene, camera))
    expect(scene.children).toEqual(children)
    const built = vi.spyOn(renderer.backend, 'createProgram')
    const first = await shoot()
    pane.hit(point(), { kind: 'blast' })
    pane.network.time = 0.2
    expect(differing(await shoot(), first)).toBeGreaterThan(100)
    expect(
      built.mock.calls.filter(([{ code }]) => code.includes('glassMark') || code.includes('shardPosition')),
    ).toHaveLength(0)
    glass.GlassWorld.of(scene).dispose()
    expect(Object.hasOwn(renderer, 'renderObject')).toBe(false)
  })

  test('each effect draws all of what is in a corner, and nothing elsewhere', async () => {
    const { scene, camera, pipe } = await setUp(backend)
    scene.background = busyPicture()
    const corner = at(0.8, 0.78)
    const shape = glass.glassShape(pass(scene, camera), {
      shape: { radius: 20 },
      position: corner,
      roughness: 0.5,
      shadow: 0,
      visible: false,
    })
    const visor = glass.shatter(shape, { radius: 20, motion: 'reduced' })
    const wave = glass.glassShockwave(visor, { radius: 25, width: 15, motion: 'full' })
    const frame = pipe(wave)
    const plain = await frame()
    const acts = {
      shape: () => (shape.shapes[0].visible = true),
      wave: () => wave.emit(corner),
      visor: () => visor.hit(corner, { kind: 'bullet' }),
    }
    for (const [name, act] of Object.entries(acts)) {
      act()
      for (const { network } of [visor, wave]) Object.assign(network, { autoUpdate: false }).update(0.8)
      const { x, y } = changes(await frame(), plain, 4)
      expect(Math.hypot(x - corner.x * WIDTH, y - (1 - corner.y) * HEIGHT), name).toBeLessThan(10)
      shape.shapes[0].visible = false
      wave.reset()
    }
  })

  test("a model's glass keeps its look, cracks, and has a hole in a pass of normals", async () => {
    const { scene, shoot } = await setUp(backend, { antialias: true })
    lightUp(scene)
    scene.background = busyPicture()
    const looks = [
      { transmission: 1, roughness: 0.2 },
      { transparent: true, opacity: 0.5, map: busyPicture() },
    ]
    looks.forEach((look, i) =>
      scene.add(
        new THREE.Mesh(
          new THREE.PlaneGeometry(),
          new THREE.MeshPhysicalMaterial({ name: 'glass', ...look }),
        ).translateX(1.1 * i - 0.55),
      ),
    )
    const before = await shoot()
    const panes = glass.makeBreakable(scene, INSTANT)
    expect(differing(await shoot(), before, 1)).toBe(0)
    for (const pane of panes) pane.hit(pane.mesh.position, { strength: 2 })
    for (const pane of panes) pane.network.time = 0.2
    const { points } = changes(await shoot(), before, 10)
    for (const side of [true, false]) expect(points.filter(([x]) => x < WIDTH / 2 === side).length).toBeGreaterThan(300)
    Object.assign(scene, { background: null, overrideMaterial: new THREE.MeshNormalMaterial() })
    expect(pixelAt(await shoot(), 0.88, 0.8)[2]).toBeGreaterThan(200)
    scene.children.at(-1).material.opacity = 0.2
    expect(pixelAt(await shoot(), 0.88, 0.8)).toEqual([0, 0, 0, 255])
    scene.children.at(-1).material.opacity = 0.9
    const normals = await shoot()
    expect(pixelAt(normals, 0.707, 0.5)).toEqual([0, 0, 0, 255])
    expect(pixelAt(normals, 0.88, 0.8)[2]).toBeGreaterThan(200)
  })

  test('instances break alone, in one draw', async () => {
    const { scene, shoot } = await setUp(backend)
    lightUp(scene)
    const windows = new THREE.InstancedMesh(
      new THREE.PlaneGeometry(0.6, 0.6),
      new glass.GlassMaterial({ glass: 'laminated', spray: 0 }),
      3,
    )
    for (let i = 0; i < 3; i++) windows.setMatrixAt(i, new THREE.Matrix4().setPosition(0.7 * i - 0.7, 0, 0))
    const panes = glass.makeBreakable(scene.add(windows), INSTANT)
    const whole = await shoot()
    panes[2].hit(point(0.7, 0))
    const cracked = await shoot()
    expect(changes(cracked, whole, 4).left).toBeGreaterThan(WIDTH / 2 + 35)
    expect(changes(cracked, whole, 4).count).toBeGreaterThan(100)
    expect(cracked.draws).toBe(whole.draws)
  })

  test.for(['laminated', 'tempered'])('a busy screen of %s glass looks the same once it is baked', async (kind) => {
    const { scene, camera, pipe } = await setUp(backend)
    scene.background = busyPicture()
    const visor = glass.shatter(pass(scene, camera), { glass: kind, radius: 150 })
    const frame = pipe(visor)
    visor.network.autoUpdate = false
    await frame()
    visor.cascade(20, { interval: 0 })
    visor.network.time = 2
    const frames = []
    for (let i = 0; i < 8; i++) frames.push(await frame())
    expect(frames.at(-1).draws).toBeLessThan(frames[0].draws)
    expect(differing(frames.at(-1), frames[0], 24) / (WIDTH * HEIGHT)).toBeLessThan(0.03)
  })

  test('effects chain, draw nothing while idle, and freeze a frame', async () => {
    const { scene, camera, pipe } = await setUp(backend, { antialias: true })
    scene.background = busyPicture()
    const plain = await pipe(pass(scene, camera))()
    const visor = glass.shatter(pass(scene, camera), { motion: 'full' })
    const waves = glass.glassShockwave(visor, { network: visor.network, motion: 'full' })
    const frame = pipe(waves.mul(vec4(1)))
    visor.network.autoUpdate = false
    await frame()
    const idle = await frame()
    expect([differing(idle, plain), idle.draws]).toEqual([0, plain.draws])
    visor.hit(at(0.3, 0.7))
    visor.network.time += 0.1
    const { x, y, count } = changes(await frame(), plain, 60)
    expect(count).toBeGreaterThan(300)
    expect(x).toBeLessThan(WIDTH / 2)
    expect(y).toBeLessThan(HEIGHT / 2 + 1)
    visor.reset()
    waves.reset()
    await frame()
    visor.shatter({ picture: 'frozen' }).progress = 0.01
    scene.background = new THREE.Color(0)
    expect(differing(await frame(), plain, 90)).toBeLessThan(0.15 * WIDTH * HEIGHT)
  })

  test('a depthAware wave spares what is in front of it, and a mask bends the picture', async () => {
    const { scene, camera, pipe } = await setUp(backend)
    const wall = new THREE.Mesh(new THREE.PlaneGeometry(2, 2), new THREE.MeshBasicMaterial({ map: busyPicture() }))
    scene.add(wall.translateX(-1).translateZ(0.5)).background = busyPicture()
    const waves = glass.glassShockwave(pass(scene, camera), { depthAware: true, motion: 'full' })
    const frame = pipe(waves)
    waves.network.autoUpdate = false
    const plain = await frame()
    waves.emit(point(0, 0, -3), { worldRadius: 2, displacement: 20 })
    waves.network.time += 0.4
    const { left, count } = changes(await frame(), plain, 4)
    expect(left).toBeGreaterThan(WIDTH / 2 - 1)
    expect(count).toBeGreaterThan(300)
    waves.reset()
    waves.mask = new THREE.Mesh(new THREE.CircleGeometry(0.15), new THREE.MeshBasicMaterial()).translateY(0.4)
    expect(changes(await frame(), plain, 4).y).toBeLessThan(0.35 * HEIGHT)
  })
})

test.for([
  ['a pass', (picture) => picture],
  ['a node made from one', (picture) => picture.mul(1)],
])('a hit on %s before the first frame lands where it was asked to', async ([, wrap]) => {
  const { renderer, scene, camera, pipe } = await setUp('webgpu')
  renderer.setSize(160, 100)
  Object.assign(camera, { aspect: 1.6 }).updateProjectionMatrix()
  const visor = glass.shatter(wrap(pass(scene, camera)))
  const early = visor.hit(at(0.9, 0.8)).impact
  await pipe(visor)()
  visor.reset()
  const { x, y } = visor.hit(at(0.9, 0.8)).impact
  expect([early.x, early.y]).toEqual([expect.closeTo(x, 6), expect.closeTo(y, 6)])
})

test.for(['shatter', 'glassShockwave', 'glassShape', 'stainedGlass'])(
  'no option or method of %s is hidden by a member of Node',
  (name) => {
    const overlay = glass[name](pass(new THREE.Scene(), new THREE.Camera()))._overlay
    const node = new Node()
    const names = []
    for (let source = overlay; source !== THREE.EventDispatcher.prototype; source = Object.getPrototypeOf(source))
      names.push(...Object.getOwnPropertyNames(source))
    expect(names.filter((member) => member in node && !['constructor', 'dispose', 'add'].includes(member))).toEqual([])
  },
)
