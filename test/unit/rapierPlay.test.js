// Rapier's bodies and characters, by the rules of sweep and press.
import RAPIER from '@dimforge/rapier3d-compat'
import * as THREE from 'three'
import { blast, GlassMaterial, GlassPane } from 'three-shatter'
import { RapierGlass } from 'three-shatter/rapier'
import { beforeAll, describe, expect, test } from 'vitest'
import { point, slab } from '../support/levels.js'
import { FRAME, integrityOf, paneOf, shopfront, stage } from '../support/play.js'
import { VESSELS } from '../support/vessels.js'

beforeAll(() => RAPIER.init())

function setUp(...objects) {
  const world = new RAPIER.World({ x: 0, y: -9.81, z: 0 })
  world.createCollider(RAPIER.ColliderDesc.cuboid(50, 0.5, 50).setTranslation(0, -0.5, 0))
  const { scene, world: glassWorld, events } = stage(...objects)
  const physics = new RapierGlass({ world })
  physics.add(scene)
  const run = (seconds, each) => {
    for (let step = 0; step < seconds / FRAME; step++) {
      each?.()
      world.step()
      physics.update()
      glassWorld.update(FRAME)
    }
  }
  return { world, scene, glassWorld, physics, events, run }
}

/** Each makes an 80 kg person, and returns its body and a function that moves it along z for a step. */
const PEOPLE = {
  dynamic(world, at) {
    const body = personIn(world, RAPIER.RigidBodyDesc.dynamic().lockRotations(), at)
    return { body, move: (speed) => body.setLinvel({ x: 0, y: body.linvel().y, z: -speed }, true) }
  },
  kinematic(world, at) {
    const body = personIn(world, RAPIER.RigidBodyDesc.kinematicPositionBased(), at)
    return {
      body,
      move: (speed) => body.setNextKinematicTranslation(point(0, 0, -speed * FRAME).add(body.translation())),
    }
  },
  controller(world, at) {
    const body = personIn(world, RAPIER.RigidBodyDesc.kinematicPositionBased(), at)
    const controller = world.createCharacterController(0.01)
    const move = (speed) => {
      controller.computeColliderMovement(body.collider(0), point(0, -3, -speed).multiplyScalar(FRAME))
      body.setNextKinematicTranslation(point().add(body.translation()).add(controller.computedMovement()))
    }
    return { body, move }
  },
}

function personIn(world, description, [x, feet, z] = [0, 0, 1.5]) {
  const body = world.createRigidBody(description.setTranslation(x, feet + 0.87, z))
  world.createCollider(RAPIER.ColliderDesc.capsule(0.55, 0.3).setMass(80).setFriction(0), body)
  return body
}

describe.for(Object.keys(PEOPLE))('a %s person', (kind) => {
  test.for(['annealed', 'tempered'])('runs through %s glass', (glass) => {
    const pane = shopfront({ glass })
    const { world, run } = setUp(pane)
    const { body, move } = PEOPLE[kind](world)
    run(0.5, () => move(8))
    expect([body.translation().z < -2, pane.hasGlassAt(point(0, 1, 0))]).toEqual([true, false])
  })

  test('breaks nothing at a walk', () => {
    const pane = shopfront()
    const { world, run } = setUp(pane)
    const { body, move } = PEOPLE[kind](world, [0, 0, 0.6])
    for (const speed of [0.5, 1.8]) run(1, () => move(speed))
    expect([pane.pane.isCracked, kind === 'kinematic' || body.translation().z > 0.25]).toEqual([false, true])
  })

  test.runIf(kind !== 'kinematic')('walks over fallen shards at full speed', () => {
    const [strewn, bare] = [200, 0].map((mostBodies) => {
      const pane = shopfront()
      const { world, run, physics } = setUp(pane)
      physics.mostBodies = mostBodies
      pane.shatter()
      run(2.5)
      const { body, move } = PEOPLE[kind](world)
      let highest = 0
      run(2, () => (move(1.5), (highest = Math.max(highest, body.translation().y))))
      return { shards: physics.bodies.length > 20, z: body.translation().z, highest }
    })
    expect(strewn).toEqual({ shards: true, z: expect.closeTo(bare.z, 2), highest: expect.closeTo(bare.highest, 2) })
  })

  test.runIf(kind !== 'kinematic').for([
    [0.004, true],
    [0.012, false],
  ])('stands on a bridge %d m thick, and falls: %s', ([thickness, falls]) => {
    const deck = new GlassPane({ width: 2, height: 2, thickness }).translateY(3).rotateX(-Math.PI / 2)
    const { world, run, events } = setUp(deck)
    const { body, move } = PEOPLE[kind](world, [0, 3, 0])
    run(1, () => kind === 'controller' && move(0))
    expect(body.translation().y).toBeGreaterThan(3.8)
    run(4, () => kind === 'controller' && move(0))
    expect([body.translation().y < 2, events.crack.length >= 5]).toEqual([falls, falls])
  })
})

test('a lift does not break its own window, nor a body that is put somewhere else', () => {
  const [own, other] = [shopfront(), shopfront().translateX(10)]
  const { world, run } = setUp(own, other)
  const lift = PEOPLE.kinematic(world, [0, 0, 0.35])
  const teleported = PEOPLE.kinematic(world, [10, 0, 20])
  run(0.1)
  teleported.body.setNextKinematicTranslation(point(10, 0.87, 2))
  run(0.5, () => (lift.move(9), (own.position.z -= 9 * FRAME)))
  expect([own.pane.isCracked, other.pane.isCracked]).toEqual([false, false])
})

test('a whole level is added, and a pane that is hidden or removed is no wall and leaves no bodies', () => {
  const [hidden, removed] = [shopfront(), shopfront().translateX(5)]
  const level = new THREE.Group().add(hidden, removed, slab([1, 1, 1], [9, 1, 0]))
  const { world, run, physics } = setUp(level)
  removed.hit(removed.position, { kind: 'blunt' })
  run(0.5)
  expect(physics.bodies.length).toBeGreaterThan(5)
  hidden.visible = false
  level.remove(removed)
  run(0.1)
  expect([world.colliders.len(), world.bodies.len()]).toEqual([1, 0])
  hidden.visible = true
  level.add(removed)
  run(0.1)
  expect(world.colliders.len()).toBe(3)
  physics.remove(level)
  expect(world.colliders.len()).toBe(1)
  expect(() => physics.add({})).toThrow(/a pane or an Object3D/)
})

test.for([0, 0.25])('shards keep to a timeScale of %d', (timeScale) => {
  const [normal, slowed] = [1, timeScale].map((scale) => {
    const pane = shopfront().translateY(20)
    const { glassWorld, run, physics } = setUp(pane)
    pane.shatter()
    run(0.3)
    glassWorld.timeScale = scale
    run(scale === 0 ? 1 : 0.4 / scale)
    glassWorld.timeScale = 1
    run(scale === 0 ? 0.6 : 0.2)
    return physics.bodies[0].translation().y
  })
  expect(Math.abs(slowed - normal)).toBeLessThan(0.3)
})

test('it can be disposed of after its world is freed', () => {
  const pane = shopfront()
  const { world, run, physics } = setUp(pane)
  PEOPLE.controller(world)
  pane.shatter()
  run(0.3)
  world.free()
  physics.dispose()
  expect(physics.bodies).toEqual([])
})

test('a bottle smashes from every height over 0.58 m, and from none under 0.4', () => {
  const geometry = VESSELS.bottle()
  const smashes = (height) => {
    const { world, scene, physics, run } = setUp()
    const bottle = new THREE.Mesh(geometry, new GlassMaterial()).translateY(height)
    const body = world.createRigidBody(RAPIER.RigidBodyDesc.dynamic().setTranslation(0, height, 0))
    world.createCollider(RAPIER.ColliderDesc.cylinder(0.15, 0.038).setTranslation(0, 0.15, 0), body)
    world.propagateModifiedBodyPositionsToColliders()
    physics.add(scene.add(bottle))
    run(0.5, () => bottle.position.copy(body.translation()))
    return integrityOf(paneOf(bottle)) < 0.5
  }
  const heights = (from) => Array.from({ length: 30 }, (_, i) => from + 0.002 * i)
  expect([heights(0.58).filter((height) => !smashes(height)), heights(0.34).filter(smashes)]).toEqual([[], []])
})

test.for([-0.9, -2.001])('a car drives with a windscreen at z = %f, which stays whole', (z) => {
  const { world, scene, physics, run } = setUp()
  const body = world.createRigidBody(RAPIER.RigidBodyDesc.dynamic().setTranslation(0, 0.8, 0))
  world.createCollider(RAPIER.ColliderDesc.cuboid(0.8, 0.8, 2).setMass(1200).setFriction(0), body)
  const screen = new GlassPane({ width: 1.2, height: 0.6 }).translateZ(z)
  const car = new THREE.Group().translateY(0.8).add(screen)
  scene.add(car)
  physics.add(car)
  run(1, () => (car.position.copy(body.translation()), body.setLinvel({ x: 0, y: 0, z: -8 }, true)))
  expect([body.translation().z, body.mass(), screen.pane.isCracked]).toEqual([
    expect.closeTo(-8, 0),
    expect.closeTo(1200, 0),
    false,
  ])
})

test.for(['dynamic', 'controller'])('a %s person breaks nothing through a shutter, or over a sill', (kind) => {
  for (const [height, depth] of [
    [2.4, 0.045],
    [1, 0.1],
  ]) {
    const pane = shopfront()
    const { world, run } = setUp(pane)
    world.createCollider(RAPIER.ColliderDesc.cuboid(2, height / 2, depth).setTranslation(0, height / 2, depth + 0.01))
    const { body, move } = PEOPLE[kind](world)
    body.enableCcd(true)
    run(0.5, () => move(8))
    expect([pane.pane.isCracked, body.translation().z > 0], `${height} m`).toEqual([false, true])
  }
})

test('shards that are bodies lie among the debris, come to rest, and are thrown by a blast', () => {
  const pane = new GlassPane({ shardLifetime: Infinity }).translateY(1)
  const { glassWorld, scene, run, physics } = setUp(pane, slab([20, 1, 20], [0, 0, 0]))
  pane.shatter()
  run(12)
  expect(glassWorld.debrisAt(point(), 9)).toBeGreaterThan(0.9)
  expect(glassWorld.isAnimating).toBe(false)
  blast(point(0, 0.1, 0), 4, scene)
  run(0.1)
  expect(glassWorld.isAnimating).toBe(true)
  expect(physics.bodies.filter((body) => body.translation().y > 0.05).length).toBeGreaterThan(5)
})
