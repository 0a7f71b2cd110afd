import * as THREE from 'three'
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js'
import { blast, GlassMaterial, GlassWorld, makeBreakable, makeUnbreakable, shoot } from 'three-shatter'
import { describe, expect, test } from 'vitest'
import { Random } from '#fracture'
import { slab } from '../support/levels.js'
import { mean } from '../support/measures.js'
import { turned, VESSELS } from '../support/vessels.js'

const point = (x = 0, y = 0, z = 0) => new THREE.Vector3(x, y, z)
const rayAt = (y, x = 0) => new THREE.Raycaster(point(x, y, 3), point(0, 0, -1))

function setUp(object) {
  const scene = new THREE.Scene().add(object)
  const world = GlassWorld.of(scene)
  const events = { hit: [], detach: [], destroy: [], land: [] }
  for (const type in events) world.addEventListener(type, (event) => events[type].push(event))
  scene.updateMatrixWorld()
  world.update(0)
  const fallen = () => (world.update(2), events.detach.map(({ piece }) => piece))
  return { scene, world, events, fallen }
}

const glassOf = (geometry, options) => new THREE.Mesh(geometry, new GlassMaterial(options))

function areaOf(mesh) {
  const { position } = (mesh.geometry.index ? mesh.geometry.toNonIndexed() : mesh.geometry).attributes
  const triangle = new THREE.Triangle()
  let area = 0
  for (let i = 0; i < position.count; i += 3)
    area += triangle.setFromAttributeAndIndices(position, i, i + 1, i + 2).getArea()
  return area * mesh.scale.x ** 2
}

test.for(Object.keys(VESSELS))('a %s is one piece of hollow glass, however its geometry is turned or wound', (name) => {
  for (const geometry of [VESSELS[name](), VESSELS[name]().rotateX(1).rotateY(2).scale(-30, 30, 30)])
    expect(makeBreakable(glassOf(geometry)).map(({ isHollow }) => isHollow)).toEqual([true])
})

test('a display case is six panes, and a dome one', () => {
  expect(makeBreakable(glassOf(new THREE.BoxGeometry(1, 0.8, 0.6))).map(({ isHollow }) => isHollow)).toEqual(
    Array(6).fill(false),
  )
  const dome = new THREE.SphereGeometry(1, 24, 12, 0, 2 * Math.PI, 0, 1.2)
  expect(makeBreakable(glassOf(dome)).map(({ isHollow }) => isHollow)).toEqual([false])
})

test('the areas of the shards sum to the surface of any turned shape (seeds 0 to 39)', () => {
  for (let seed = 0; seed < 40; seed++) {
    const random = new Random(seed)
    const outer = Array.from({ length: 6 }, (_, i) => [random.between(12, 60), 40 * i + random.between(0, 25)])
    const inner = random.chance(0.4) ? outer.map(([r, y]) => [r - 3, y + 3]).reverse() : []
    const profile = [...(random.chance(0.7) ? [[0, outer[0][1]]] : []), ...outer, ...inner]
    const mesh = glassOf(turned(profile.flat(), [6, 9, 24][seed % 3]), { framed: [], seed })
    mesh.rotation.set(random.between(0, 6), random.between(0, 6), 0)
    mesh.scale.setScalar(random.between(0.5, 2))
    const { scene, fallen } = setUp(mesh)
    const [pane, ...others] = makeBreakable(mesh)
    const { position } = mesh.geometry.attributes
    const target = point()
      .fromBufferAttribute(position, Math.floor(random.between(0, position.count)))
      .applyMatrix4(mesh.matrixWorld)
    if (seed % 2) pane.hit(target, { strength: 0.2 })
    if (seed % 5) pane.hit(target, { kind: ['bullet', 'stone', 'blunt'][seed % 3], strength: random.between(1.5, 3) })
    else blast(target.addScalar(0.2), 3, scene)
    const share = fallen().reduce((sum, { size }) => sum + size * size, 0) / areaOf(mesh)
    expect(others.length, `seed ${seed}`).toBe(0)
    expect(Math.abs(share - 1), `seed ${seed}`).toBeLessThan(2e-3)
  }
})

test.for(['bottle', 'jar', 'goblet', 'bulb', 'ball'])(
  'near a first hit anywhere on a %s, the pane is true to scale',
  (name) => {
    const mesh = glassOf(VESSELS[name]())
    const { world } = setUp(mesh)
    const [pane] = makeBreakable(mesh)
    const { max } = new THREE.Box3().setFromObject(mesh)
    for (const share of [0.55, 0.7, 0.9]) {
      const [met] = new THREE.Raycaster(point(1, share * max.y, 1), point(-1, 0, -1).normalize()).intersectObject(mesh)
      const { impact } = pane.hit(met.point, { strength: 0.1 })
      expect(pane.toWorld(impact.x, impact.y).distanceTo(met.point)).toBeLessThan(0.0015)
      for (const [x, y] of [
        [0.003, 0],
        [0, 0.003],
        [-0.002, -0.002],
      ]) {
        const stretch =
          pane.toWorld(impact.x + x, impact.y + y).distanceTo(pane.toWorld(impact.x, impact.y)) / Math.hypot(x, y)
        expect(stretch).toBeCloseTo(1, 1)
      }
      world.reset()
    }
  },
)

describe('a bottle', () => {
  test('holds a weak hit, bursts at a real one, and leaves a stump that breaks again', () => {
    const mesh = glassOf(VESSELS.bottle())
    const { scene, events, fallen } = setUp(mesh)
    const [{ pane }] = shoot(rayAt(0.13), scene, { kind: 'stone', strength: 0.3 }).hits
    expect([pane.network.fracture.integrity, events.destroy.length]).toEqual([1, 0])
    expect(pane.network.fracture.cracks.length).toBeGreaterThan(4)
    pane.reset()
    shoot(rayAt(0.13), scene)
    const pieces = fallen().sort(
      (a, b) => a.position.distanceTo(point(0, 0.13, 0.038)) - b.position.distanceTo(point(0, 0.13, 0.038)),
    )
    const sizeOf = (some) => mean(some.map(({ size }) => size))
    expect(sizeOf(pieces.slice(0, 10))).toBeLessThan(sizeOf(pieces.slice(-10)) / 2)
    expect(pieces.filter(({ position }) => position.y > 0.24).length).toBe(1)
    expect([0.01, 0.13, 0.28].map((y) => rayAt(y).intersectObject(mesh).length > 0)).toEqual([true, false, false])
    const before = pane.network.fracture.integrity
    shoot(rayAt(0.025), scene)
    expect(pane.network.fracture.integrity).toBeLessThan(before)
    expect(events.destroy.length).toBe(1)
  })

  test('on its side leaves nothing', () => {
    const { scene } = setUp(glassOf(VESSELS.bottle()).rotateZ(-Math.PI / 2))
    expect(shoot(rayAt(0, 0.1), scene).hits[0].pane.network.fracture.integrity).toBe(0)
  })

  test('takes its cork and its label with it, and gives their materials back', () => {
    const paper = new THREE.MeshStandardMaterial()
    const cork = new THREE.Mesh(new THREE.CylinderGeometry(0.012, 0.012, 0.04).translate(0, 0.3, 0), paper)
    const label = new THREE.Mesh(
      new THREE.CylinderGeometry(0.039, 0.039, 0.05, 16, 1, true, -1, 2).translate(0, 0.14, 0),
      paper,
    )
    const coaster = new THREE.Mesh(new THREE.CylinderGeometry(0.045, 0.045, 0.004).translate(0, -0.002, 0), paper)
    const bottle = new THREE.Group().add(cork, label, coaster, glassOf(VESSELS.bottle()))
    const { scene, fallen } = setUp(bottle)
    const [pane, ...others] = makeBreakable(bottle)
    expect([others.length, coaster.material, shoot(rayAt(0.14), scene).hits[0].pane]).toEqual([0, paper, pane])
    expect([0.14, 0.315].flatMap((y) => rayAt(y).intersectObject(bottle))).toEqual([])
    const neck = fallen().find(({ position }) => position.y > 0.24)
    const heights = neck.hullPoints().filter((_, i) => i % 3 === 1)
    expect(neck.position.y + Math.max(...heights)).toBeCloseTo(0.32, 3)
    makeUnbreakable(bottle)
    expect([cork.material, label.material]).toEqual([paper, paper])
  })
})

test('a tumbler whose middle band is another mesh is one piece of glass, and leaves no rim or lemon in the air', () => {
  const ends = mergeGeometries([turned([0, 0, 36, 0, 37, 10], 8), turned([42, 80, 44, 113, 38, 113, 35, 93], 8)])
  const parts = [ends, turned([37, 10, 42, 80], 8)].map(
    (geometry) => new THREE.Mesh(geometry, new THREE.MeshStandardMaterial({ name: 'Glass' })),
  )
  const lemon = new THREE.Mesh(new THREE.BoxGeometry(0.05, 0.04, 0.01).translate(0.035, 0.115, 0))
  const tumbler = new THREE.Group().add(...parts, lemon)
  const { scene } = setUp(tumbler)
  expect(makeBreakable(tumbler).filter(({ isHollow }) => isHollow)).toHaveLength(1)
  shoot(rayAt(0.05, 0.005), scene)
  expect([0.1, 0.125].flatMap((y) => rayAt(y, 0.02).intersectObject(tumbler))).toEqual([])
})

test('a hanging bulb leaves its collar, however often it is shot', () => {
  const mesh = glassOf(VESSELS.bulb()).rotateX(Math.PI)
  const { scene } = setUp(mesh)
  for (const y of [-0.07, -0.03, -0.02]) shoot(rayAt(y), scene)
  expect([-0.003, -0.07].map((y) => rayAt(y, 0.009).intersectObject(mesh).length > 0)).toEqual([true, false])
})

test.for([
  ['falls if it stood on a table', [slab([1, 0.1, 1], [0, -0.1, 0])], false],
  ['stays if it is in a socket too', [slab([1, 0.1, 1], [0, -0.1, 0]), slab([0.03, 0.03, 0.03], [0, 0.03, 0])], true],
])('the neck of a round flask %s', ([, things, stays]) => {
  const mesh = glassOf(VESSELS.bulb()).rotateX(Math.PI)
  const { scene, fallen } = setUp(mesh)
  scene.add(...things)
  shoot(rayAt(-0.07), scene)
  fallen()
  expect(rayAt(-0.003, 0.009).intersectObject(mesh).length > 0).toBe(stays)
})

test('a bullet leaves a hole in both walls of a tank', () => {
  const { scene, events } = setUp(glassOf(VESSELS.tank(), { side: THREE.FrontSide }))
  const [{ pane }] = shoot(rayAt(1.2, 0.1), scene).hits
  const places = pane.network.fracture.impacts.map(({ x, y }) => pane.toWorld(x, y))
  expect(places.map(({ z }) => Math.sign(z))).toEqual([1, -1])
  for (const { x, y } of places) expect(Math.hypot(x - 0.1, y - 1.2)).toBeLessThan(0.01)
  expect(events.destroy).toEqual([])
})

test.for(['annealed', 'tempered', 'laminated'])('the hits on %s bottles replay and save exactly', (glass) => {
  const shelf = () => {
    const bottles = new THREE.InstancedMesh(VESSELS.bottle(), new GlassMaterial({ glass }), 3)
    for (let i = 0; i < 3; i++) bottles.setMatrixAt(i, new THREE.Matrix4().makeRotationY(i).setPosition(0.2 * i, 0, 0))
    return setUp(bottles)
  }
  const [host, guest, late] = [shelf(), shelf(), shelf()]
  shoot(rayAt(0.2, 0.01), host.scene, { kind: 'stone', strength: 0.3 })
  for (const x of [0.01, 0.41]) shoot(rayAt(0.12, x), host.scene)
  for (const { message } of host.events.hit) guest.world.apply(JSON.stringify(message))
  const save = JSON.stringify(host.world)
  expect(late.world.load(save).unmatched).toEqual([])
  expect([JSON.stringify(guest.world), JSON.stringify(late.world)]).toEqual([save, save])
  const [ours, theirs] = [host, guest].map(({ fallen }) => fallen().map(({ position, size }) => [...position, size]))
  expect(ours.length).toBeGreaterThan(0)
  expect(theirs).toEqual(ours)
})

test('bottles that burst at once take turns, and all have burst within a second', () => {
  const bottles = new THREE.InstancedMesh(VESSELS['six-sided bottle'](), new GlassMaterial(), 30)
  for (let i = 0; i < 30; i++) bottles.setMatrixAt(i, new THREE.Matrix4().setPosition(0.2 * i, 1, 0))
  const world = GlassWorld.of(new THREE.Scene().add(bottles))
  const shedding = new Set()
  world.addEventListener('detach', ({ pane }) => shedding.add(pane))
  for (const pane of makeBreakable(bottles)) pane.hit(new THREE.Vector3(0.2 * pane.instance, 1.1, 0.03))
  const counts = Array.from({ length: 60 }, () => (world.update(1 / 60), shedding.size))
  expect(counts[1]).toBeLessThanOrEqual(4)
  expect(counts.at(-1)).toBe(30)
})
