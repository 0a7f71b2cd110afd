import RAPIER from '@dimforge/rapier3d-compat'
import OTHER_RAPIER from 'rapier-oldest'
import * as THREE from 'three'
import { GlassMaterial, GlassPane, GlassWorld, makeBreakable } from 'three-shatter'
import { RapierGlass } from 'three-shatter/rapier'
import { beforeAll, expect, test } from 'vitest'
import { slab } from '../support/levels.js'
import { signedArea } from '../support/invariants.js'
import { randomSequence } from '../support/sequences.js'
import { VESSELS } from '../support/vessels.js'

beforeAll(() => RAPIER.init())

function setUp(paneOptions, options) {
  const world = new RAPIER.World({ x: 0, y: -9.81, z: 0 })
  world.createCollider(RAPIER.ColliderDesc.cuboid(50, 0.5, 50).setTranslation(0, -0.5, 0))
  const pane = new GlassPane({ width: 1.5, height: 1.5, autoUpdate: false, ...paneOptions })
    .translateY(1.5)
    .translateX(3)
  const scene = new THREE.Scene().add(pane)
  const glass = new RapierGlass({ world, ...options })
  glass.add(pane)
  const run = (seconds) => {
    for (let step = 0; step < seconds * 60; step++) {
      world.step()
      glass.update()
      pane.network.update(1 / 60)
      // What a render does first.
      GlassWorld.of(scene).update(0)
    }
  }
  const throwBall = (speed, from = 0.5) => {
    const body = world.createRigidBody(
      RAPIER.RigidBodyDesc.dynamic().setTranslation(3.1, 1.6, from).setLinvel(0, 0, -speed).setGravityScale(0),
    )
    world.createCollider(RAPIER.ColliderDesc.ball(0.06).setMass(0.6).setRestitution(0.5), body)
    return body
  }
  return { world, pane, glass, run, throwBall }
}

test('a slow ball bounces off, and a fast one breaks through where it struck', () => {
  const { pane, run, throwBall } = setUp()
  const slow = throwBall(2)
  run(1)
  expect([pane.pane.isCracked, slow.linvel().z > 0]).toEqual([false, true])
  slow.setEnabled(false)
  const fast = throwBall(12)
  run(0.5)
  expect(pane.network.fracture.impacts[0]).toMatchObject({ x: expect.closeTo(0.1, 1), y: expect.closeTo(0.1, 1) })
  expect([fast.translation().z < -2, fast.linvel().z > -12]).toEqual([true, true])
})

test('laminated glass cracks and stops the ball', () => {
  const { pane, run, throwBall } = setUp({ glass: 'laminated' })
  const ball = throwBall(7, 2)
  run(1)
  expect([pane.pane.isCracked, ball.translation().z > 0]).toEqual([true, true])
})

test('large shards become bodies with their mass and velocity, come to rest, and leave in time', () => {
  const { pane, glass, run, world } = setUp({ shardLifetime: 4 })
  const large = []
  pane.pane.addEventListener('detach', ({ piece }) => {
    if (piece.size < 0.05) return expect(piece.isDriven).toBe(false)
    const body = glass.bodies.at(-1)
    large.push(piece)
    expect(body.collider(0).mass()).toBeCloseTo(piece.shard.area * 0.004 * 2500, 4)
    expect(piece.velocity.distanceTo(body.linvel()) + piece.position.distanceTo(body.translation())).toBeLessThan(1e-5)
  })
  pane.hit(new THREE.Vector3(3, 1.5, 0), { kind: 'blunt' })
  run(3.5)
  expect([large.length > 5, glass.bodies.length]).toEqual([true, large.length])
  for (const body of glass.bodies) expect(Math.abs(body.translation().y)).toBeLessThan(0.05)
  run(5)
  expect(world.bodies.len()).toBe(0)
})

test('bodies are capped, and a reset or dispose takes them out of the world', () => {
  const { pane, glass, run, world } = setUp({}, { mostBodies: 3 })
  pane.hit(new THREE.Vector3(3, 1.5, 0), { kind: 'blast' })
  run(2)
  expect(world.bodies.len()).toBe(3)
  pane.reset()
  expect(world.bodies.len()).toBe(0)
  glass.dispose()
  expect(world.colliders.len()).toBe(1)
  expect(() => new RapierGlass({})).toThrow(/world/)
})

test('a pane breaks while it swings, and keeps one collider', () => {
  const { pane, run, throwBall, world } = setUp()
  const handles = new Set()
  throwBall(12, 1.5)
  for (let step = 0; step < 20 && !pane.pane.isCracked; step++) {
    world.forEachCollider(({ handle }) => handles.add(handle))
    pane.rotation.y += 0.02
    run(1 / 60)
  }
  expect([pane.pane.isCracked, handles.size]).toEqual([true, 3])
})

test('the collider follows a pane that turns about its diagonal, or is scaled', () => {
  const { pane, run, world } = setUp()
  const reach = (x, y) => 2 - world.castRay(new RAPIER.Ray({ x, y, z: 2 }, { x: 0, y: 0, z: -1 }), 4, true).timeOfImpact
  pane.rotateOnAxis(new THREE.Vector3(1, 1, 0).normalize(), Math.PI / 4)
  run(0.05)
  expect(reach(2.8, 1.7)).toBeCloseTo(0.2 * Math.SQRT2, 3)
  pane.rotation.set(0, 0, 0)
  pane.scale.x = -3
  run(0.05)
  expect(reach(5, 1.5)).toBeCloseTo(0, 3)
})

test('only a collider that would meet the pane breaks it', () => {
  const breaks = (prepare) => {
    const { pane, run, throwBall, world } = setUp()
    prepare(throwBall(12), world)
    run(0.3)
    return pane.pane.isCracked
  }
  const behindSensor = (body, world) => {
    body.collider(0).setSensor(true)
    world.createCollider(RAPIER.ColliderDesc.ball(0.06), body)
  }
  const ghosts = [
    (body) => body.collider(0).setSensor(true),
    (body) => body.collider(0).setCollisionGroups(0x0001_0001),
    (body) => (body.setAdditionalMass(1), body.collider(0).setEnabled(false)),
  ]
  expect([behindSensor, ...ghosts].map(breaks)).toEqual([true, false, false, false])
})

test('one throw is one hit, and two in one step are two', () => {
  for (let from = 1; from < 1.2; from += 0.04) {
    const { pane, run, throwBall } = setUp({ glass: 'laminated' })
    throwBall(9, from)
    throwBall(9, from).setTranslation({ x: 2.6, y: 1.2, z: from })
    run(0.5)
    expect(pane.network.fracture.impacts.length, `from ${from}`).toBe(2)
  }
})

test('a ball rolls level over a glass floor, sleeps on it, and falls when it breaks', () => {
  const { pane, run, throwBall } = setUp({ glass: 'tempered', collapse: true }, { breakingEnergy: 1e9 })
  pane.rotation.x = -Math.PI / 2
  const ball = throwBall(0)
  ball.setTranslation({ x: 2.4, y: 1.56, z: 0.1 })
  ball.setGravityScale(1)
  ball.setLinvel({ x: 2, y: 0, z: 0 })
  for (let step = 0; step < 30; step++, run(1 / 60)) expect(ball.translation().y).toBeCloseTo(1.56, 2)
  ball.setLinvel({ x: 0, y: 0, z: 0 })
  ball.setAngvel({ x: 0, y: 0, z: 0 })
  run(4)
  expect(ball.isSleeping()).toBe(true)
  pane.hit(new THREE.Vector3(3, 1.5, 0))
  run(1.5)
  expect(ball.translation().y).toBeLessThan(0.5)
})

test('the game may remove a shard or the pane collider itself, and ask for the smallest chips', () => {
  const { pane, glass, run, world } = setUp({ thickness: 0.0005 }, { smallestBody: 0, mostBodies: 1000 })
  for (const x of [2.6, 3, 3.4]) pane.hit(new THREE.Vector3(x, 1.5, 0), { kind: 'bullet' })
  run(0.5)
  const [first, ...rest] = glass.bodies
  world.removeRigidBody(first)
  run(0.1)
  expect([rest.length > 20, glass.bodies.includes(first), glass.bodies.length >= rest.length]).toEqual([
    true,
    false,
    true,
  ])
  for (const collider of world.colliders.getAll()) world.removeCollider(collider)
  pane.position.x++
  run(0.1)
  glass.dispose()
  expect([world.bodies.len(), world.colliders.len()]).toEqual([0, 0])
})

test('the polygons of standing glass cover what is attached (seeds 0 to 99)', () => {
  for (let seed = 0; seed < 100; seed++) {
    const { standing, area, integrity } = randomSequence(seed)
    expect(standing.flat().reduce((sum, ring) => sum + signedArea(ring), 0) / area, `seed ${seed}`).toBeCloseTo(
      integrity,
      5,
    )
  }
})

test('removing a mesh that was never added leaves it as it is', () => {
  const material = new THREE.MeshStandardMaterial()
  const wall = new THREE.Mesh(new THREE.PlaneGeometry(), material)
  setUp().glass.remove(wall)
  expect(wall.material).toBe(material)
})

test('pieces too small for a body come to rest on the level', () => {
  const { pane, glass, run } = setUp({ glass: 'tempered' })
  const heights = []
  pane.parent.add(slab([20, 0.1, 20], [0, 0.5, 0]))
  pane.addEventListener('land', ({ position }) => heights.push(position.y))
  pane.hit(pane.position, { kind: 'blunt' })
  run(3)
  expect([heights.length > 100, glass.bodies.length]).toEqual([true, 0])
  expect(Math.max(...heights.map((height) => Math.abs(height - 0.5)))).toBeLessThan(0.01)
})

test('a bottle that is a body survives a short drop, smashes in a long one, and its shards go on its way', () => {
  const { world, pane: window, glass } = setUp()
  const scene = window.parent
  const bottle = new THREE.Mesh(VESSELS.bottle(), new GlassMaterial())
  const body = world.createRigidBody(RAPIER.RigidBodyDesc.dynamic().setTranslation(0, 0.1, 0))
  world.createCollider(RAPIER.ColliderDesc.cylinder(0.15, 0.038).setTranslation(0, 0.15, 0).setFriction(0), body)
  scene.add(bottle.translateY(0.1))
  world.propagateModifiedBodyPositionsToColliders()
  glass.add(bottle)
  const [speeds, destroyed] = [[], []]
  bottle.material.events.addEventListener('detach', ({ piece }) => speeds.push(piece.velocity.x))
  bottle.material.events.addEventListener('destroy', ({ pane }) => destroyed.push(pane))
  const run = () => {
    for (let step = 0; step < 60; step++) {
      world.step()
      bottle.position.copy(body.translation())
      bottle.quaternion.copy(body.rotation())
      glass.update()
      GlassWorld.of(scene).update(1 / 60)
    }
  }
  run()
  expect(destroyed.length).toBe(0)
  body.setTranslation({ x: 0, y: 2, z: 0 }, true)
  body.setLinvel({ x: 4, y: 0, z: 0 }, true)
  run()
  expect([destroyed.length, destroyed[0].network.fracture.integrity, body.isEnabled()]).toEqual([1, 0, false])
  expect(speeds.reduce((a, b) => a + b) / speeds.length).toBeGreaterThan(1.5)
  destroyed[0].reset()
  glass.update()
  expect(body.isEnabled()).toBe(true)
})

test('a ball smashes a bottle that stands still', () => {
  const { pane, glass, run, throwBall } = setUp()
  const bottle = new THREE.Mesh(VESSELS.bottle(), new GlassMaterial())
  pane.parent.add(bottle.translateX(3.1).translateY(1.47).translateZ(1))
  glass.add(bottle)
  throwBall(4, 1.5)
  run(0.3)
  expect(makeBreakable(bottle)[0].network.fracture.integrity).toBeLessThan(0.5)
})

test("it works with the game's own copy of Rapier, and says so if it is not given that", async () => {
  await OTHER_RAPIER.init()
  const world = new OTHER_RAPIER.World({ x: 0, y: 0, z: 0 })
  if (RAPIER !== OTHER_RAPIER)
    expect(() => new RapierGlass({ world })).toThrow(/another copy of Rapier.*`rapier` option/)
  const glass = new RapierGlass({ world, rapier: OTHER_RAPIER })
  const pane = new GlassPane({ autoUpdate: false })
  const scene = new THREE.Scene().add(pane)
  glass.add(pane)
  const ball = world.createRigidBody(OTHER_RAPIER.RigidBodyDesc.dynamic().setTranslation(0, 0, 1).setLinvel(0, 0, -10))
  world.createCollider(OTHER_RAPIER.ColliderDesc.ball(0.08).setMass(2), ball)
  for (let step = 0; step < 30; step++) {
    world.step()
    glass.update()
    pane.network.update(1 / 60)
    GlassWorld.of(scene).update(0)
  }
  expect(ball.translation().z).toBeLessThan(-1)
  expect(glass.bodies.length).toBeGreaterThan(0)
})
