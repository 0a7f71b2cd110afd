// A scene's glass under a renderer: levels that come and go, and games that do things their own way.
import * as THREE from 'three'
import { CSM } from 'three/addons/csm/CSM.js'
import { blast, CrackNetwork, GlassMaterial, GlassPane, GlassWorld, makeBreakable } from 'three-shatter'
import { Random } from '#fracture'
import { expect, onTestFinished, test } from 'vitest'
import { changes, createStage, differing, lightUp, point } from '../support/stage.js'

function setUp(parameters) {
  const stage = createStage(parameters)
  lightUp(stage.scene)
  return stage
}

test('hits drawn one by one, hours apart and on two renderers, give the picture of their save', () => {
  const stages = [setUp(), setUp()]
  const pane = new GlassPane({ width: 2, height: 1.2, autoUpdate: false, shardLifetime: 0 })
  const random = new Random(5)
  for (let hit = 0; hit < 12; hit++) {
    pane.hit(point(random.between(-1, 1), random.between(-0.6, 0.6)), { kind: hit % 4 ? 'bullet' : 'stone' })
    pane.network.update(1000)
    const { scene, shoot } = stages[hit % 3 ? 0 : 1]
    scene.add(pane)
    shoot()
  }
  for (const { scene, shoot } of stages) {
    scene.add(pane)
    const live = shoot()
    scene.remove(pane).add(new GlassPane({ network: CrackNetwork.fromJSON(pane.network.toJSON()) }))
    // A full list in a crushed zone may keep other segments.
    expect(differing(shoot(), live, 12)).toBeLessThan(25)
  }
})

test.for([true, false])(
  'shards and events come with matrixWorldAutoUpdate %s, and beside hooks that the game assigns later',
  (isOn) => {
    const { scene, shoot } = setUp()
    const pane = new GlassPane({ autoUpdate: false })
    scene.add(pane).updateMatrixWorld()
    scene.matrixWorldAutoUpdate = isOn
    const heard = { detach: 0, before: 0, after: 0 }
    pane.addEventListener('detach', () => heard.detach++)
    const [{ fallen }] = blast(point(0, 0, 1), 3, scene)
    scene.onBeforeRender = () => heard.before++
    scene.onAfterRender = () => heard.after++
    pane.network.time = 2
    expect([shoot().draws, heard, scene.children.length]).toEqual([
      2,
      { detach: fallen.length, before: 1, after: 1 },
      3,
    ])
  },
)

test('a listener may dispose of a pane and add things, which are drawn in their place at once', () => {
  const { scene, shoot } = setUp()
  const plain = shoot()
  const pane = new GlassPane({ autoUpdate: false })
  scene.add(pane)
  shoot()
  pane.addEventListener('detach', () => {
    pane.removeFromParent().dispose()
    scene.add(new THREE.Mesh(new THREE.CircleGeometry(0.1)).translateX(1))
  })
  pane.hit(point(), { kind: 'blunt' })
  pane.network.time = 0.2
  expect(changes(shoot(), plain).left).toBeGreaterThan(250)
})

test('glass is the same after CSM has come and gone, twice', () => {
  const { scene, camera, shoot } = setUp()
  const pane = new GlassPane({ glass: 'laminated', growthSpeed: Infinity, autoUpdate: false })
  scene.add(pane)
  pane.hit(point())
  const before = shoot()
  const chunks = { ...THREE.ShaderChunk }
  onTestFinished(() => void Object.assign(THREE.ShaderChunk, chunks))
  for (let round = 0; round < 2; round++) {
    const csm = new CSM({ camera, parent: new THREE.Group(), cascades: 2 })
    csm.setupMaterial(pane.material)
    pane.material.needsUpdate = true
    expect(differing(shoot(), before, 8)).toBeLessThan(2000)
    csm.dispose()
    expect(differing(shoot(), before)).toBe(0)
  }
})

test('a stained pane draws a save with other lead, and takes its own again when mended', () => {
  const { scene, shoot } = setUp()
  const [pane, other] = [5, 9].map((tiles) => new GlassPane({ mosaic: { tiles }, autoUpdate: false }))
  scene.add(pane)
  const whole = shoot()
  other.hit(point(), { kind: 'blunt' })
  pane.network.load(other.network.toJSON())
  expect(differing(shoot(), whole, 20)).toBeGreaterThan(2000)
  expect(pane.network.toJSON()).toEqual(other.network.toJSON())
  pane.reset()
  expect(differing(shoot(), whole)).toBe(0)
})

test('a BatchedMesh draws its cracks in place after it is packed, and none on an instance that is forgotten and reused', () => {
  const { scene, shoot } = setUp()
  const mesh = new THREE.BatchedMesh(
    4,
    100,
    100,
    new GlassMaterial({ glass: 'laminated', growthSpeed: Infinity, spray: 0 }),
  )
  const [spare, shape] = [0.2, 1].map((side) => mesh.addGeometry(new THREE.PlaneGeometry(side, side)))
  mesh.addInstance(shape)
  scene.add(mesh)
  const whole = shoot()
  makeBreakable(mesh)[0].hit(point(0.2), { hold: true })
  const cracked = shoot()
  mesh.deleteGeometry(spare).optimize()
  mesh.geometry.index.needsUpdate = true
  expect([differing(cracked, whole) > 200, differing(shoot(), cracked)]).toEqual([true, 0])
  mesh.deleteInstance(0).addInstance(shape)
  expect(differing(shoot(), cracked), 'the same window, streamed in again').toBeLessThan(20)
  mesh.deleteInstance(0)
  GlassWorld.of(scene).forget()
  mesh.addInstance(shape)
  expect(differing(shoot(), whole)).toBe(0)
})

test('instances of one geometry, turned and scaled, each show a hit where it landed', () => {
  const { scene, shoot, camera } = setUp()
  const material = new GlassMaterial({ glass: 'laminated', growthSpeed: Infinity, reach: 0.08, spray: 0 })
  const mesh = new THREE.InstancedMesh(new THREE.BoxGeometry(0.6, 0.4, 0.005).translate(0.1, 0, 0), material, 2)
  mesh.setMatrixAt(0, new THREE.Matrix4().setPosition(-0.7, 0, 0))
  mesh.setMatrixAt(
    1,
    new THREE.Matrix4()
      .makeRotationZ(1.3)
      .scale(point(2, 1.2, 1))
      .setPosition(0.6, 0, 0),
  )
  scene.add(mesh)
  makeBreakable(mesh).forEach((pane, i) => {
    const [before, target] = [shoot(), point(i ? 0.7 : -0.5, 0.08)]
    pane.hit(target, { hold: true, radialCount: 30 })
    const { x, y } = changes(shoot(), before, 10)
    target.project(camera)
    expect(Math.hypot(x - 160 * (target.x + 1), y - 90 * (target.y + 1)), `instance ${i}`).toBeLessThan(4)
  })
})

test('a pane that a late hit has had worked out again is never drawn whole, and looks as it does for the other player', () => {
  const players = [-0.3, 0.3].map((x) => {
    const { scene, shoot } = setUp()
    const pane = new GlassPane({ glass: 'laminated', spray: 0, shardLifetime: 0 })
    const world = GlassWorld.of(scene.add(pane))
    const messages = []
    world.addEventListener('change', ({ message }) => messages.push(message))
    const whole = shoot()
    pane.hit(point(x), { hold: true })
    world.update(5)
    return { world, shoot, messages, whole, own: shoot() }
  })
  const [first, second] = players.map(({ world, shoot, whole, own }, i) => {
    world.apply(players[1 - i].messages[0])
    expect(differing(shoot(), whole, 10)).toBeGreaterThan(0.5 * differing(own, whole, 10))
    world.update(5)
    expect(differing(shoot(), own, 10)).toBeGreaterThan(100)
    return shoot()
  })
  expect(differing(first, second, 2)).toBe(0)
})
