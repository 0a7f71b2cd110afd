// What WebGPURenderer can draw, it can still draw once that is breakable.
import RAPIER from '@dimforge/rapier3d-compat'
import * as THREE from 'three'
import * as tsl from 'three/tsl'
import * as nodes from 'three/webgpu'
import * as main from 'three-shatter'
import { RapierGlass } from 'three-shatter/rapier'
import * as glass from 'three-shatter/webgpu'
import { expect, onTestFinished, test, vi } from 'vitest'
import { setUp, WIDTH } from '../support/nodeStage.js'
import { at, busyPicture, changes, differing, lightUp, pixelAt, point } from '../support/stage.js'

const { float, mrt, normalView, output, pass, positionLocal, texture, uv, vec3, vec4, velocity, vertexColor } = tsl
const INSTANT = { growthSpeed: Infinity, autoUpdate: false, floor: -9 }

/** Fails unless a mesh looks the same when it is made breakable, and then cracks. Returns its pane. */
async function expectToBreak(mesh, frame) {
  await frame()
  const before = await frame()
  const [pane] = glass.makeBreakable(mesh, INSTANT)
  expect(differing(await frame(), before, 2), 'whole').toBe(0)
  expect(pane.hit(point(), { hold: true })).not.toBeNull()
  pane.network.time += 0.1
  const cracked = differing(await frame(), before, 10)
  expect(cracked).toBeGreaterThan(100)
  expect(cracked).toBeLessThan(5000)
  pane.shatter()
  pane.network.time += 0.15
  await frame()
  return pane
}

const RED_TO_GREEN = {
  uv: () => vec3(float(1).sub(uv().x), uv().x, 0),
  positionLocal: () => vec3(float(0.5).sub(positionLocal.x), positionLocal.x.add(0.5), 0),
  vertexColor: () => vertexColor().rgb,
}

test.for([...Object.keys(RED_TO_GREEN).map((name) => [name, 'webgpu']), ['uv', 'fallback']])(
  'shards keep a colour that nodes make from %s, on %s',
  async ([name, backend]) => {
    const { scene, camera, shoot } = await setUp(backend)
    const geometry = new THREE.PlaneGeometry()
    geometry.setAttribute('color', new THREE.Float32BufferAttribute([1, 0, 0, 0, 1, 0, 1, 0, 0, 0, 1, 0], 3))
    const material = new nodes.MeshBasicNodeMaterial({ colorNode: RED_TO_GREEN[name]() })
    const mesh = new THREE.Mesh(geometry, material).translateX(5)
    scene.add(mesh)
    camera.position.x = 5
    const before = await shoot()
    const [pane] = glass.makeBreakable(mesh, INSTANT)
    const cracks = vi.fn()
    pane.addEventListener('crack', cracks)
    pane.shatter()
    pane.network.time = 0.1
    await shoot()
    mesh.material.visible = false
    const shards = await shoot()
    expect(cracks).toHaveBeenCalledOnce()
    const lit = changes(shards, { ...shards, data: shards.data.map((_, i) => (i % 4 === 3 ? 255 : 0)) }, 60).points
    const agrees = ([x, y]) => {
      const [red, green] = pixelAt(shards, x / WIDTH, y / before.height)
      return red > green === x < WIDTH / 2
    }
    expect(lit.length).toBeGreaterThan(1000)
    expect(lit.filter(agrees).length / lit.length).toBeGreaterThan(0.85)
  },
)

test.for([
  [
    'surface nodes',
    () =>
      new nodes.MeshPhysicalNodeMaterial({
        roughnessNode: uv().x,
        emissiveNode: vec3(0, 0, 0.1),
        normalNode: normalView,
        colorNode: texture(busyPicture()),
        opacityNode: float(0.5),
        transparent: true,
      }),
  ],
  [
    'a position and a mask',
    () =>
      new nodes.MeshStandardNodeMaterial({
        color: 0x203040,
        positionNode: positionLocal.mul(0.9),
        maskNode: uv().y.lessThan(0.9),
      }),
  ],
  ['no lights', () => new nodes.MeshBasicNodeMaterial({ color: 0x203040 })],
  ['an output', () => new nodes.MeshLambertNodeMaterial({ color: 0x203040, outputNode: output.mul(0.8) })],
  ['a whole fragment', () => Object.assign(new nodes.NodeMaterial(), { fragmentNode: vec4(uv().mul(0.05), 0.03, 1) })],
])('a node material with %s breaks', async ([, create]) => {
  const { scene, shoot } = await setUp('webgpu')
  const mesh = new THREE.Mesh(new THREE.PlaneGeometry(), create())
  lightUp(scene.add(mesh))
  await expectToBreak(mesh, shoot)
})

test('in compatibility mode, every kind of glass and every effect draws as it does with core features', async () => {
  const pictures = []
  for (const backend of ['webgpu', 'compatibility']) {
    const { renderer, scene, camera, pipe } = await setUp(backend)
    const kinds = [{}, { glass: 'tempered' }, { mosaic: {} }, { backdrop: true, roughness: 0.4, bevelWidth: 0.03 }]
    const panes = kinds.map((kind, i) =>
      new glass.GlassPane({ ...INSTANT, ...kind, width: 0.5, seed: 1 }).translateX(0.6 * i - 0.9),
    )
    renderer.shadowMap.enabled = lightUp(scene.add(...panes)).castShadow = panes[0].castShadow = true
    scene.background = busyPicture()
    const shape = glass.glassShape(pass(scene, camera), { shape: { radius: 15 }, roughness: 0.5 })
    const visor = glass.shatter(shape, {
      radius: 20,
      motion: 'reduced',
      network: new glass.CrackNetwork({ seed: 1, autoUpdate: false }),
    })
    const waves = glass.glassShockwave(visor, { network: visor.network, motion: 'full' })
    const frame = pipe(waves)
    const whole = await frame()
    visor.hit(at(0.1, 0.1))
    for (const pane of panes) pane.hit(pane.position, { strength: 2 })
    for (const { network } of [visor, ...panes]) network.time = 0.2
    await frame()
    pictures.push([whole, await frame()])
  }
  const [core, compatible] = pictures
  expect(differing(core[0], core[1], 10)).toBeGreaterThan(1000)
  for (const i of [0, 1]) expect(differing(compatible[i], core[i], 12)).toBeLessThan(30)
})

test('a window with nine maps, transmission and three shadows stays within 16 textures', async () => {
  const { renderer, scene, shoot } = await setUp('webgpu')
  const maps = [
    'map',
    'roughnessMap',
    'metalnessMap',
    'normalMap',
    'aoMap',
    'emissiveMap',
    'transmissionMap',
    'specularColorMap',
    'alphaMap',
  ]
  const look = Object.fromEntries(maps.map((name) => [name, busyPicture()]))
  const mesh = new THREE.Mesh(new THREE.PlaneGeometry(), new THREE.MeshPhysicalMaterial({ ...look, transmission: 1 }))
  renderer.shadowMap.enabled = mesh.receiveShadow = true
  for (let i = 0; i < 3; i++) Object.assign(lightUp(scene), { castShadow: true, intensity: 0.5 })
  scene.add(mesh)
  await expectToBreak(mesh, shoot)
})

const MAPS = [
  'map',
  'roughnessMap',
  'metalnessMap',
  'normalMap',
  'aoMap',
  'emissiveMap',
  'specularColorMap',
  'alphaMap',
]
const sumOf = (count, make) => Array.from({ length: count }, (_, i) => make(i)).reduce((a, b) => a.add(b))
/** Each takes all that WebGPU has of something: its look, the lights that cast shadows, and what it then goes without. */
const FULL = {
  maps: () => [Object.fromEntries(MAPS.map((name) => [name, busyPicture()])), 7, /its specularColorMap, \w+Map$/],
  shadows: () => [{ colorNode: sumOf(12, () => texture(busyPicture())).div(48) }, 3, /its receiveShadow$/],
  'textures in nodes': () => [{ colorNode: sumOf(15, () => texture(busyPicture())).div(60) }, 0, /colorNode$/],
  varyings: () => [{ colorNode: sumOf(13, (i) => tsl.varying(positionLocal.mul(i))).div(999) }, 0, /colorNode$/],
}

test.for(Object.keys(FULL))(
  'a material that is full of %s still breaks, and says what it goes without',
  async (name) => {
    const { renderer, scene, shoot } = await setUp('webgpu')
    const [look, shadows, warning] = FULL[name]()
    const material = new nodes.MeshPhysicalNodeMaterial({ ...look, color: 0x203040 })
    const mesh = new THREE.Mesh(new THREE.PlaneGeometry(), material)
    renderer.shadowMap.enabled = mesh.receiveShadow = true
    for (let i = 0; i < Math.max(shadows, 1); i++)
      Object.assign(lightUp(scene), { castShadow: i < shadows, intensity: 0.5 })
    const empty = await shoot()
    scene.add(mesh)
    const before = await shoot()
    const [pane] = glass.makeBreakable(mesh, INSTANT)
    await shoot()
    expect(differing(await shoot(), before, 2)).toBe(0)
    pane.knockOut(new THREE.Sphere(point(), 0.15))
    pane.network.time += 0.1
    await shoot()
    pane.network.time += 9
    const left = differing(await shoot(), empty) / differing(before, empty)
    expect(left).toBeGreaterThan(0.3)
    expect(left).toBeLessThan(0.95)
    expect(console.warn.mock.calls.flat()).toContainEqual(expect.stringMatching(warning))
    console.warn.mockClear()
  },
)

test.for(['webgpu', 'compatibility'])(
  'an instanced window with a normal map stays within the varyings of a velocity pass, on %s',
  async (backend) => {
    const { renderer, scene, camera, pipe } = await setUp(backend)
    const geometry = new THREE.PlaneGeometry()
    geometry.computeTangents()
    const material = new (backend === 'webgpu' ? glass.GlassMaterial : THREE.MeshStandardMaterial)({
      color: 0x203040,
      normalMap: busyPicture(),
    })
    const mesh = new THREE.InstancedMesh(geometry, material, 1)
    mesh.setColorAt(0, new THREE.Color('white'))
    renderer.shadowMap.enabled = mesh.receiveShadow = lightUp(scene.add(mesh)).castShadow = true
    await expectToBreak(mesh, pipe(pass(scene, camera).setMRT(mrt({ output, velocity, normal: normalView }))))
  },
)

test('shards that are paused have no velocity', async () => {
  const { scene, camera, pipe } = await setUp('webgpu')
  const pane = new glass.GlassPane(INSTANT)
  lightUp(scene.add(pane))
  const picture = pass(scene, camera).setMRT(mrt({ output, velocity }))
  const frame = pipe(vec4(picture.getTextureNode('velocity').xy.abs().mul(10), 0, 1))
  await frame()
  const still = await frame()
  pane.shatter()
  pane.network.time = 0.2
  await frame()
  expect(differing(await frame(), still, 4)).toBe(0)
})

test('glass in a bundle cracks, outlasts a growing atlas, and mends', async () => {
  const frames = []
  for (const Group of [THREE.Group, nodes.BundleGroup]) {
    const { scene, shoot } = await setUp('webgpu')
    const mesh = new THREE.Mesh(new THREE.PlaneGeometry(), new THREE.MeshLambertMaterial({ color: 0x203040 }))
    const others = [0, 1, 2, 3].map((i) => new glass.GlassPane({ ...INSTANT, seed: i }).translateX(1.2).translateZ(-i))
    lightUp(scene.add(new Group().add(mesh), ...others))
    const taken = [await shoot()]
    const [pane] = glass.makeBreakable(mesh, INSTANT)
    for (const struck of [pane, ...others.map(({ pane }) => pane)]) {
      struck.hit(struck.mesh.position, { kind: 'blunt', hold: true })
      taken.push(await shoot(), await shoot())
    }
    pane.reset()
    frames.push([...taken, await shoot()])
  }
  expect(differing(frames[0][1], frames[0][0], 10)).toBeGreaterThan(100)
  expect(frames[1].map((frame, i) => differing(frame, frames[0][i], 2))).toEqual(frames[0].map(() => 0))
})

test('frost blurs the backdrop with reversed depth too', async () => {
  // three leaves the camera that all its full-screen quads share reversed, for every later renderer.
  onTestFinished(() => Object.assign(new nodes.QuadMesh().camera, { _reversedDepth: false }).updateProjectionMatrix())
  const pictures = []
  for (const reversedDepthBuffer of [false, true]) {
    const { scene, shoot } = await setUp('webgpu', { reversedDepthBuffer })
    const wall = new THREE.Mesh(new THREE.PlaneGeometry(4, 3), new THREE.MeshBasicMaterial({ map: busyPicture() }))
    lightUp(scene.add(wall.translateZ(-1), new glass.GlassPane({ backdrop: true, roughness: 0.5 })))
    await shoot()
    pictures.push(await shoot())
  }
  expect(differing(...pictures, 4)).toBe(0)
})

test('glass from the main entry, and a mesh that Rapier makes breakable, are drawn too', async () => {
  const { scene, shoot } = await setUp('webgpu')
  const mesh = new THREE.Mesh(new THREE.PlaneGeometry(), new THREE.MeshLambertMaterial({ color: 0x203040 }))
  const pane = new main.GlassPane(INSTANT).translateX(1)
  lightUp(scene.add(mesh, pane))
  await RAPIER.init()
  new RapierGlass({ world: new RAPIER.World(point()) }).add(mesh)
  await expectToBreak(mesh, shoot)
})
