import * as THREE from 'three'
import { MeshBVH, StaticGeometryGenerator } from 'three-mesh-bvh'
import { Octree } from 'three/addons/math/Octree.js'
import { GlassMaterial, GlassPane, makeBreakable, makeUnbreakable, sweep, withoutGlass } from 'three-shatter'
import { describe, expect, test } from 'vitest'
import { Random } from '#fracture'
import { gapBetween } from '../../packages/glass/src/shapes/Convex.ts'
import { point, slab } from '../support/levels.js'
import { FORMS, FRAME, paneOf, person, shopfront, stage, travel } from '../support/play.js'

const RUN = point(0, 0, -8)
const anywhere = (random, reach = 1) => point(...[0, 1, 2].map(() => random.between(-reach, reach)))

describe.for(Object.keys(FORMS))('%s glass', (form) => {
  test.for(['annealed', 'tempered'])(
    'lets a runner through %s, slower, by a hole that it fits (seeds 0 to 7)',
    (glass) => {
      for (let seed = 0; seed < 8; seed++) {
        const { scene } = stage(FORMS[form]({ glass, seed }))
        const body = person()
        const { velocity, hits, stoppedBy } = travel(body, RUN, scene, { mass: 80, frames: 15 })
        expect([stoppedBy, hits.length], `seed ${seed}`).toEqual([null, 1])
        expect(-velocity.z).toBeLessThan(7.9)
        expect(-velocity.z).toBeGreaterThan(6)
        expect(sweep(body, point(0, 0, 2), scene).stoppedBy, `seed ${seed}`).toBeNull()
      }
    },
  )

  test('stops a walk, and a query at any speed, and is not marked', () => {
    const mesh = FORMS[form]()
    const { scene } = stage(mesh)
    for (const [speed, mass] of [
      [2, 120],
      [8, 0],
      [5000, 0],
    ]) {
      const body = person()
      const { stoppedBy } = travel(body, point(0, 0, -speed), scene, {
        mass,
        keepsPushing: true,
        frames: speed > 2 ? 6 : 24,
      })
      expect(stoppedBy.pane).toBe(paneOf(mesh))
      expect(stoppedBy.normal.z).toBeGreaterThan(0.95)
      if (speed === 2) expect(body.start.z).toBeCloseTo(0.3, 1)
    }
    expect(paneOf(mesh).isCracked).toBe(false)
  })
})

test('the shards of a dive go along with the body, and their cracks outrun it', () => {
  const pane = shopfront()
  const { scene, events, run } = stage(pane)
  travel(person(), RUN, scene, { mass: 80, frames: 6 })
  run(0.03)
  const speeds = events.detach.map(({ piece }) => -piece.velocity.z).sort((a, b) => a - b)
  expect(speeds.length).toBeGreaterThan(40)
  expect(speeds[speeds.length >> 1]).toBeGreaterThan(3)
})

test('a shape slides along glass, over its seams and into a corner, at full speed', () => {
  const panes = [0, 1, 2].map((i) =>
    new THREE.Mesh(new THREE.PlaneGeometry(2, 3, 4, 4), new GlassMaterial()).translateX(2 * i).translateY(1.5),
  )
  const { scene } = stage(
    ...panes,
    shopfront()
      .translateX(5)
      .rotateY(Math.PI / 2),
  )
  for (const shape of [
    person(0, 0.31),
    new THREE.Sphere(point(0, 1, 0.31), 0.3),
    new THREE.Box3(point(-0.3, 1, 0.01), point(0.3, 2, 0.61)),
  ]) {
    const middle = () => shape.center ?? shape.getCenter(point())
    travel(shape, point(4, 0, -1), scene, { keepsPushing: true })
    expect([middle().x, middle().z]).toEqual([expect.closeTo(4, 4), expect.closeTo(0.302, 3)])
    const { velocity } = travel(shape, point(4, 0.5, -1), scene, { keepsPushing: true, frames: 30 })
    expect([middle().x, ...velocity]).toEqual([4.698, 0, 0.5, 0].map((value) => expect.closeTo(value, 2)))
  }
})

test('a small hole stops a person and lets a ball by; teeth stop a walk and not a run', () => {
  const pane = shopfront()
  const { scene } = stage(pane)
  pane.knockOut(new THREE.Sphere(pane.position, 0.15))
  expect(sweep(new THREE.Sphere(point(0, 1.2, 1), 0.14), RUN, scene).stoppedBy).toBeNull()
  expect(travel(person(), point(0, 0, -1.5), scene, { mass: 80 }).stoppedBy.pane).toBe(pane.pane)
  expect(travel(person(), RUN, scene, { mass: 80 }).stoppedBy).toBeNull()
})

test('nothing tunnels, at any speed and from any side (seeds 0 to 299)', () => {
  const cage = new THREE.Mesh(new THREE.BoxGeometry(3, 3, 3), new GlassMaterial())
  const { scene } = stage(cage)
  for (let seed = 0; seed < 300; seed++) {
    const random = new Random(seed)
    cage.rotation.setFromVector3(anywhere(random, 3))
    const size = random.between(0, 0.3)
    const shape = [
      new THREE.Sphere(point(), size),
      new THREE.Box3(point(), point(size, size, size)),
      { start: point(), end: anywhere(random, 0.4), radius: size },
    ][seed % 3]
    const points = [shape.center, shape.min, shape.max, shape.start, shape.end].filter(Boolean)
    for (let move = 0; move < 8; move++) {
      const { offset } = sweep(shape, anywhere(random, 10 ** random.between(-1, 4)), scene)
      for (const each of points) each.add(offset)
    }
    const furthest = Math.max(...points.flatMap((each) => cage.worldToLocal(each.clone()).toArray().map(Math.abs)))
    expect(furthest + (shape.radius ?? 0), `seed ${seed}`).toBeLessThan(1.5)
  }
})

test('the gap between two hulls is that of their nearest samples (seeds 0 to 99)', () => {
  for (let seed = 0; seed < 100; seed++) {
    const random = new Random(seed)
    const triangle = new THREE.Triangle(anywhere(random), anywhere(random), anywhere(random))
    const line = new THREE.Line3(anywhere(random, 2), anywhere(random, 2))
    const samples = Array.from({ length: 2001 }, (_, i) => line.at(i / 2000, point()))
    const least = Math.min(...samples.map((each) => triangle.closestPointToPoint(each, point()).distanceTo(each)))
    const gap = gapBetween([triangle.a, triangle.b, triangle.c], [line.start, line.end], point(), point())
    expect(gap.length(), `seed ${seed}`).toBeCloseTo(least, 2)
  }
})

test('a brick goes through double glazing in one step, and a pebble at a throw does not', () => {
  const { scene } = stage(shopfront(), shopfront().translateZ(-0.02))
  const brick = new THREE.Box3(point(0, 1, 0.1), point(0.2, 1.07, 0.2))
  expect(sweep(new THREE.Sphere(point(0, 1, 0.1), 0.01), RUN, scene, { mass: 0.02 }).hits).toEqual([])
  const { hits, offset, stoppedBy } = sweep(brick, point(2, 0, -10), scene, { mass: 2.5, seconds: 0.1 })
  expect([hits.length, stoppedBy, offset.z < -0.7]).toEqual([2, null, true])
})

test('laminated glass stops a dive or two, a shove that goes on is one blow, and a car goes through', () => {
  const { scene } = stage(shopfront({ glass: 'laminated' }))
  const dives = [0, 1, 2, 3].map(() => travel(person(), RUN, scene, { mass: 80, keepsPushing: true }))
  expect([dives[0].hits.length, dives[0].stoppedBy !== null, dives[3].stoppedBy]).toEqual([1, true, null])
  const car = new THREE.Box3(point(-0.9, 0.2, 1), point(0.9, 1.5, 5))
  expect(
    travel(car, point(0, 0, -4), stage(shopfront({ glass: 'laminated' })).scene, { mass: 1200 }).stoppedBy,
  ).toBeNull()
})

test('a character that is pushed at a glass floor stands on it, and one that falls goes through', () => {
  const floor = new GlassPane({ width: 3, height: 3 }).rotateX(-Math.PI / 2)
  const { scene } = stage(floor)
  const body = person(0, 0, 0.002)
  travel(body, point(1, -10, 0), scene, { mass: 80, keepsPushing: true })
  expect([floor.pane.isCracked, body.start.x, body.start.y]).toEqual([
    false,
    expect.closeTo(1, 4),
    expect.closeTo(0.302, 3),
  ])
  expect(travel(person(0, 0, 1), point(0, -6, 0), scene, { mass: 80 }).stoppedBy).toBeNull()
})

test('it meets glass where it is now, and not glass that is hidden, removed or filtered out', () => {
  const far = Array.from({ length: 40 }, (_, i) => shopfront().translateX(10 + 3 * i))
  const row = new THREE.InstancedMesh(new THREE.PlaneGeometry(2, 5), new GlassMaterial(), 1)
  const { scene, world } = stage(...far)
  const isStopped = (options) => sweep(person(), RUN, scene, options).stoppedBy !== null
  const door = far.at(-1)
  const steps = [
    [() => {}, false],
    [() => ((door.position.x = 0), world.update(FRAME)), true],
    [() => (door.visible = false), false],
    [() => (door.visible = true), true],
    [() => makeUnbreakable(door), true],
    [() => scene.remove(door), false],
    [() => scene.add(new THREE.Group().add(row)), true],
  ]
  expect(steps.map(([step]) => (step(), isStopped({ mass: 0 })))).toEqual(steps.map(([, stops]) => stops))
  expect(isStopped({ filter: (mesh) => mesh !== row })).toBe(false)
  row.setMatrixAt(0, new THREE.Matrix4().setPosition(5, 0, 0))
  row.instanceMatrix.needsUpdate = true
  world.update(FRAME)
  expect(isStopped()).toBe(false)
})

test('an Octree and a bounds tree of a level without its glass leave that to sweep', () => {
  const house = new THREE.Mesh(new THREE.BoxGeometry(4, 4, 4), new THREE.MeshStandardMaterial())
    .translateY(2)
    .translateZ(-2)
  makeBreakable(house, { triangles: [8, 9] })
  const level = new THREE.Group().add(house, shopfront().translateZ(0.5), slab([20, 1, 20], [0, -1, 0]))
  stage(level)
  const ray = new THREE.Ray(point(0.1, 1, 3), point(0, 0, -1))
  const rest = withoutGlass(level)
  expect(rest.children.map(({ geometry }) => geometry.index.count)).toEqual([30, 36])
  expect(
    new MeshBVH(new StaticGeometryGenerator(rest).generate()).raycastFirst(ray, THREE.DoubleSide).point.z,
  ).toBeCloseTo(-4)
  expect(new Octree().fromGraphNode(rest).capsuleIntersect(person(0, 0.1))).toBe(false)
})

test.for([
  [[{}, RUN, new THREE.Scene()], /shape must be a Sphere, a Box3 or a Capsule/],
  [[new THREE.Box3(), RUN, new THREE.Scene()], /shape.min/],
  [[person(), point(NaN), new THREE.Scene()], /velocity/],
  [[person(), RUN, null], /scene must be/],
  [[person(), RUN, new THREE.Scene(), { mass: -1 }], /mass/],
  [[person(), RUN, new THREE.Scene(), { dt: 1 }], /no option "dt"/],
])('bad input is refused with its cause (%#)', ([parameters, cause]) => {
  expect(() => sweep(...parameters)).toThrow(cause)
})
