import RAPIER from '@dimforge/rapier3d-compat'
import * as THREE from 'three'
import { GlassPane } from 'three-shatter'
import { RapierGlass } from 'three-shatter/rapier'
import { beforeAll, expect, test } from 'vitest'
import { signedArea } from '../support/invariants.js'
import { randomSequence } from '../support/sequences.js'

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
      scene.updateMatrixWorld()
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

test('the polygons of standing glass cover what is attached (seeds 0 to 99)', () => {
  for (let seed = 0; seed < 100; seed++) {
    const { standing, area, integrity } = randomSequence(seed)
    expect(standing.flat().reduce((sum, ring) => sum + signedArea(ring), 0) / area, `seed ${seed}`).toBeCloseTo(
      integrity,
      5,
    )
  }
})
