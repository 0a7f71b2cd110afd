// Shards in a level: what they land on, and what carries them.
import fc from 'fast-check'
import * as THREE from 'three'
import { MeshBVH } from 'three-mesh-bvh'
import { GlassMaterial, GlassPane, GlassWorld, makeBreakable } from 'three-shatter'
import { Random } from '#fracture'
import { describe, expect, test, vi } from 'vitest'
import { Flight } from '../../packages/glass/src/debris/Flight.ts'
import { newLeg } from '../../packages/glass/src/debris/Legs.ts'
import { TriangleTree } from '../../packages/glass/src/shapes/TriangleTree.ts'
import { survivors } from '../support/collect.js'
import { GOING, point, RISE, slab, stairs, terrain, watch } from '../support/levels.js'
import { VESSELS } from '../support/vessels.js'

const TOWARDS = { kind: 'blunt', direction: point(0, 0, 1) }

/** Breaks a pane whose middle is at a height, and returns where each piece ends up on a surface. */
function drop(things, height, options, { seconds = 5, before, blow } = {}) {
  const pane = new GlassPane({ seed: 2, ...options }).translateY(height)
  const scene = new THREE.Scene().add(pane)
  for (const thing of things) scene.add(thing)
  const seen = watch(scene)
  const extend = vi.spyOn(Flight.prototype, 'extend')
  before?.(seen.world)
  pane.hit(pane.position, { ...TOWARDS, ...blow })
  seen.run(seconds)
  const ends = [...new Set(extend.mock.contexts)].map(({ legs }) => legs.read(legs.length - 1, newLeg()))
  extend.mockRestore()
  expect(ends.length).toBeGreaterThan(15)
  const rests = ends
    .filter(({ rest }) => rest)
    .map(({ position, velocity, rest }) =>
      position.clone().addScaledVector(velocity, 0.1).addScaledVector(rest.normal, -rest.height),
    )
  return { ...seen, pane, ends, rests }
}

const heightsOf = (points) => [...new Set(points.map(({ y }) => Math.round(y * 50) / 50 + 0))].sort((a, b) => a - b)
const floorAt = (top, material) => slab([20, 0.2, 20], [0, top, 0], material)

test('crumbs have all the room on a floor, and none to speak of on a narrow ledge', () => {
  const { ends } = drop([floorAt(0), slab([2, 0.1, 0.1], [0, 1.45, 0])], 2, {}, { blow: { strength: 0.8 } })
  const roomsAt = (height) =>
    new Set(
      ends.filter(({ rest, position }) => rest && Math.abs(position.y - height) < 0.1).map(({ rest }) => rest.room),
    )
  expect([roomsAt(0), roomsAt(1.45)]).toEqual([new Set([Infinity]), new Set([0.025])])
})

describe.for([
  ['shards', {}],
  ['dice', { glass: 'tempered' }],
])('%s', ([, glass]) => {
  test.for([
    ['nothing, so at 0', () => [], 2, 0],
    ['an upper floor', () => [floorAt(3), floorAt(0)], 5, 3],
    ['a shadow catcher', () => [floorAt(1, new THREE.ShadowMaterial({ opacity: 0.3 }))], 2, 1],
    ['a basement', () => [floorAt(-3)], 1, -3],
    [
      'a plane that faces down',
      () => [new THREE.Mesh(new THREE.PlaneGeometry(20, 20).rotateX(Math.PI / 2)).translateY(1)],
      2,
      1,
    ],
    [
      'a floor in centimetres',
      () =>
        [slab([2000, 20, 2000], [0, 100, 0])].map(
          (mesh) => (mesh.scale.setScalar(0.01), mesh.position.set(0, 0.9, 0), mesh),
        ),
      2,
      1,
    ],
  ])('come to rest on %s', ([, things, height, expected]) => {
    const { rests, ends, pieces, landings } = drop(things(), height, glass)
    expect([heightsOf(rests), heightsOf(landings)]).toEqual([[expected], [expected]])
    expect([rests.length, landings.length]).toEqual([ends.length, pieces.length])
  })

  test('lie on a table and beside it, and never in the air past its edge', () => {
    const { rests } = drop([slab([3, 0.04, 1.4], [0, 0.8, 0]), floorAt(0)], 1.5, glass)
    expect(heightsOf(rests)).toEqual([0, 0.8])
    expect(Math.max(...rests.filter(({ y }) => y > 0.4).map(({ z }) => z))).toBeLessThan(0.7 + 0.015)
  })

  test('lie on the stair that is under them', () => {
    const onStairs = drop([...stairs(2, 11), slab([4, 3, 2], [0, 2, -1])], 2.7, glass).rests.filter(
      ({ z }) => z < 11 * GOING,
    )
    const gaps = onStairs.map(({ y, z }) => Math.abs(y - (2 - RISE * Math.max(Math.floor(z / GOING), 0))))
    expect(heightsOf(onStairs).length).toBeGreaterThan(2)
    expect(Math.max(...gaps)).toBeLessThan(0.006)
  })

  test('bounce off a wall', () => {
    const furthest = (things) => Math.max(...drop(things, 2, glass).rests.map(({ z }) => z))
    expect(furthest([])).toBeGreaterThan(0.5)
    expect(furthest([slab([20, 5, 0.02], [0, 5, 0.31])])).toBeLessThan(0.3)
  })

  test('stay on a gentle slope, and slide down a steep one', () => {
    const slope = (angle) => [new THREE.Mesh(new THREE.PlaneGeometry(20, 4).rotateX(angle - Math.PI / 2)).translateY(1)]
    const rests = drop(slope(0.2), 2.2, glass).rests.filter(({ z }) => z < 1.9)
    expect(Math.max(...rests.map(({ y, z }) => Math.abs(y - 1 + z * Math.tan(0.2))))).toBeLessThan(0.006)
    expect(heightsOf(drop([...slope(0.9), floorAt(-1)], 3, glass).rests)).toEqual([-1])
  })
})

test('shards land on ground far below, and fall out of sight past a ledge', () => {
  expect(heightsOf(drop([slab([200, 1, 200], [0, -80, 0])], 10, {}, { seconds: 9 }).rests)).toEqual([-80])
  const { rests, ends } = drop([slab([6, 0.2, 0.8], [0, 9, 0])], 9.6, {})
  expect([heightsOf(rests), rests.length < ends.length]).toEqual([[9], true])
})

test('no shard of a high, hard blast falls through tiles', () => {
  const tiles = Array.from({ length: 900 }, (_, i) =>
    slab([4, 0.2, 4], [4 * (i % 30) - 58, -2, 4 * Math.floor(i / 30) - 58]),
  )
  const { rests, ends } = drop(tiles, 8, {}, { seconds: 7, blow: { kind: 'blast', strength: 4 } })
  expect([heightsOf(rests), rests.length]).toEqual([[-2], ends.length])
})

test('a glass shelf holds shards until it breaks', () => {
  const shelf = new GlassPane({ width: 6, height: 6 }).translateY(1).rotateX(-Math.PI / 2)
  const { rests, world, run } = drop([shelf, floorAt(0)], 2, {}, { seconds: 3 })
  expect([heightsOf(rests), world.debrisAt(point(0, 1, 0), 0.9) > 0]).toEqual([[1], true])
  shelf.shatter()
  run(2)
  expect(world.debrisAt(point(0, 1, 0), 0.9)).toBe(0)
})

test('dice spill off a sill, and large shards tip off its edge', () => {
  const things = () => [slab([3, 0.1, 0.3], [0, 1, 0]), floorAt(0)]
  const { rests } = drop(things(), 1.5, { glass: 'tempered', collapse: true }, { blow: { kind: 'bullet' } })
  expect(rests.filter(({ y }) => y > 0.5).length / rests.length).toBeLessThan(0.5)
  const { world, run, pane } = drop(things(), 1.5, {})
  pane.shatter()
  run(3)
  world.litter.forEachNear(
    point(0, 1, 0),
    0.9,
    ({ area }, { z }) => area > 0.01 && expect(Math.abs(z)).toBeLessThan(0.14),
  )
})

test('no piece of a bottle that is hit at its foot lies inside its counter', () => {
  const bottle = new THREE.Mesh(VESSELS.bottle(), new GlassMaterial()).translateY(0.998)
  const { run, landings } = watch(new THREE.Scene().add(bottle, slab([9, 1, 9], [0, 1, 0]), floorAt(0)))
  const [pane] = makeBreakable(bottle)
  for (const strike of [() => pane.hit(point(0, 1.005, 0.04)), () => pane.shatter()]) (strike(), run(2))
  expect([landings.length > 15, heightsOf(landings)]).toEqual([true, [1]])
})

test('a given floor rules, and a game can narrow what counts', () => {
  const table = floorAt(1)
  expect(heightsOf(drop([table], 2, { floor: 0.5 }).rests)).toEqual([0.5])
  expect(drop([table], 2, { floor: -Infinity }).landings).toEqual([])
  const before = (world) => (world.isSolid = (mesh) => mesh !== table)
  expect(heightsOf(drop([table, floorAt(0.4)], 2, {}, { before }).rests)).toEqual([0.4])
})

test('what is hidden or see-through stops nothing', () => {
  const standard = (options) => new THREE.MeshStandardMaterial(options)
  const materials = [standard({ visible: false }), standard({ transparent: true, opacity: 0.5 })]
  const hidden = Object.assign(new THREE.Group().add(floorAt(1)), { visible: false })
  const flat = floorAt(1)
  flat.scale.setScalar(0)
  const others = [hidden, flat, new THREE.Sprite(), new THREE.Mesh()]
  expect(heightsOf(drop([...materials.map((material) => floorAt(1, material)), ...others], 2).rests)).toEqual([0])
})

test('instances count, and so does glass that lies flat', () => {
  const instanced = new THREE.InstancedMesh(floorAt(0).geometry, new THREE.MeshBasicMaterial(), 2)
  instanced.setMatrixAt(1, new THREE.Matrix4().makeTranslation(0, 0.9, 0))
  const batched = new THREE.BatchedMesh(2, 100, 100, new THREE.MeshBasicMaterial())
  batched.addGeometry(floorAt(0).geometry.translate(0, 0.3, 0))
  batched.setMatrixAt(
    batched.addInstance(batched.addGeometry(floorAt(0).geometry)),
    new THREE.Matrix4().makeTranslation(0, 0.9, 0),
  )
  const glassTopped = floorAt(1.2)
  makeBreakable(glassTopped, { triangles: [4, 5] })
  expect([instanced, batched, glassTopped].map((thing) => heightsOf(drop([thing], 2).rests))).toEqual([[1], [1], [1.2]])
})

test.for(['its own', 'a bounds'])('rolling ground of 200,000 triangles is met through %s tree', (tree) => {
  const height = (x, z) => 1 + 0.2 * Math.sin(x) * Math.cos(z)
  const ground = terrain(200_000, height)
  const ours = vi.spyOn(TriangleTree, 'of')
  if (tree === 'a bounds') ground.geometry.boundsTree = new MeshBVH(ground.geometry)
  const { rests, pieces } = drop([ground], 3, { glass: 'tempered' })
  expect([rests.length, ours.mock.calls.some(([geometry]) => geometry === ground.geometry)]).toEqual([
    pieces.length,
    tree === 'its own',
  ])
  expect(Math.max(...rests.map(({ x, y, z }) => Math.abs(y - height(x, z))))).toBeLessThan(0.02)
  ours.mockRestore()
})

test('the tree finds what a plain raycast finds', () => {
  const check = (seed) => {
    const random = new Random(seed)
    const anywhere = (size) => point(random.bell(), random.bell(), random.bell()).multiplyScalar(size)
    const soup = Array.from({ length: 100 }, () => anywhere(1)).flatMap((at) =>
      [0, 1, 2].map(() => anywhere(0.4).add(at)),
    )
    const geometry = seed % 2 ? new THREE.BufferGeometry().setFromPoints(soup) : new THREE.TorusKnotGeometry()
    const mesh = new THREE.Mesh(geometry, new THREE.MeshBasicMaterial({ side: THREE.DoubleSide }))
    for (let i = 0; i < 10; i++) {
      const raycaster = new THREE.Raycaster(anywhere(1), anywhere(1).normalize(), 0, 2)
      const meeting = { distance: 2, normal: point() }
      // A little work at a time gives the same answer.
      while (!TriangleTree.of(geometry).cast(raycaster.ray, meeting, () => true, { units: 300 }));
      expect(meeting.distance).toBeCloseTo(raycaster.intersectObject(mesh)[0]?.distance ?? 2, 9)
    }
  }
  fc.assert(fc.property(fc.nat(), check), { seed: 1, numRuns: 30 })
})

test('one long step gives the paths that many short ones do', () => {
  const things = () => stairs(2, 11)
  const { rests } = drop(things(), 2.7, {})
  const run = drop(things(), 2.7, {}, { seconds: 1 / 60, before: (world) => (world.timeScale = 300) })
  expect(run.rests).toEqual(rests)
})

describe('a pane that moves', () => {
  const meanVelocity = (pieces) =>
    pieces.reduce((sum, { velocity }) => sum.add(velocity), point()).divideScalar(pieces.length)

  function drive(things, move, glass = new GlassPane().translateY(1.6)) {
    const car = new THREE.Group().add(glass)
    for (const thing of things) car.add(thing)
    const seen = watch(new THREE.Scene().add(car))
    const [pane] = makeBreakable(glass)
    seen.run(0.3, (seconds) => move(car, seconds))
    pane.hit(pane.toWorld(0, 0), TOWARDS)
    seen.run(2, (seconds) => move(car, seconds))
    return { ...seen, car }
  }
  const forward = (car, seconds) => (car.position.x += 20 * seconds)

  test('gives its shards its velocity', () => {
    expect(meanVelocity(drive([], forward).pieces).x).toBeCloseTo(20, 0)
  })

  test('does so when the game moves and draws it between its own steps of time', () => {
    const moveAndDraw = (car, seconds) => (forward(car, seconds), car.parent.updateMatrixWorld())
    expect(meanVelocity(drive([], moveAndDraw).pieces).x).toBeCloseTo(20, 0)
  })

  test('does so as an instance, too', () => {
    const fleet = new THREE.InstancedMesh(new THREE.PlaneGeometry(), new GlassMaterial(), 1)
    let x = 0
    const move = (_, seconds) => {
      fleet.setMatrixAt(0, new THREE.Matrix4().makeTranslation((x += 20 * seconds), 2, 0))
      fleet.instanceMatrix.needsUpdate = true
    }
    expect(meanVelocity(drive([], move, fleet).pieces).x).toBeCloseTo(20, 0)
  })

  test('gives them none for a jump', () => {
    let frames = 0
    const jump = (car) => ++frames === 18 && (car.position.x = 30)
    expect(Math.abs(meanVelocity(drive([], jump).pieces).x)).toBeLessThan(0.3)
  })

  test('sheds them onto its own deck, and not against the pillar ahead', () => {
    const { landings, pieces } = drive([slab([4, 0.1, 6], [0, 1, 0]), slab([0.1, 2, 6], [1.5, 3, 0])], forward)
    expect([heightsOf(landings), landings.length]).toEqual([[1], pieces.length])
  })
})

test('what shards have landed on can be collected', async () => {
  const scene = new THREE.Scene()
  const { run } = watch(scene)
  const play = () => {
    const [pane, table] = [new GlassPane().translateY(2), floorAt(1)]
    scene.add(pane, table)
    pane.hit(pane.position, TOWARDS)
    run(4)
    table.removeFromParent()
    return new WeakRef(table)
  }
  expect(await survivors(Array.from({ length: 5 }, play))).toBe(0)
})

describe("shards fall by their world's gravity", () => {
  /** The landings of a pane over a table, in a scene whose up is some way, turned back to y up. */
  function landingsUnder(up, strength) {
    const turn = new THREE.Quaternion().setFromUnitVectors(point(0, 1, 0), up)
    const pane = new GlassPane({ seed: 1 }).translateY(2)
    const room = new THREE.Group().add(pane, slab([8, 0.1, 1], [0, 0.7, 0]), floorAt(0)).applyQuaternion(turn)
    const { world, landings, run } = watch(new THREE.Scene().add(room))
    const times = []
    world.addEventListener('land', () => times.push(world.time))
    world.gravity.copy(up).setLength(-strength)
    pane.hit(pane.getWorldPosition(point()), { kind: 'blunt' })
    run(8)
    return { first: times[0], heights: new Set(landings.map((position) => Math.abs(position.dot(up)).toFixed(3))) }
  }

  test.for([point(0, 0, 1), point(1, 0, 0), point(0, -1, 0), point(1, 2, 3).normalize()])(
    'on the level, with up at %o',
    (up) => {
      expect(landingsUnder(up, 9.81).heights).toEqual(new Set(['0.000', '0.700']))
    },
  )

  test('more slowly on the Moon, and not at all in orbit', () => {
    const [earth, moon] = [9.81, 1.62].map((strength) => landingsUnder(point(0, 1, 0), strength).first)
    expect(moon / earth).toBeGreaterThan(1.8)
    const pane = new GlassPane().translateY(50)
    const { world, pieces, landings, run } = watch(new THREE.Scene().add(pane))
    world.gravity = point()
    pane.hit(pane.position, { kind: 'blunt' })
    run(11)
    expect([pieces.length > 20, landings.length, world.isAnimating]).toEqual([true, 0, false])
  })

  test('and a hit is refused if that is not a number', () => {
    const pane = new GlassPane()
    const world = GlassWorld.of(new THREE.Scene().add(pane))
    expect(() => (world.gravity = 9.81)).toThrow(/gravity must be/)
    world.gravity.y = NaN
    expect(() => pane.hit(point())).toThrow(/gravity must be/)
    expect(pane.pane.isCracked).toBe(false)
  })
})

test('a BatchedMesh is asked about none of its empty slots', () => {
  const rocks = new THREE.BatchedMesh(50_000, 100, 100, new THREE.MeshStandardMaterial())
  const rock = rocks.addGeometry(new THREE.BoxGeometry())
  for (let i = 0; i < 10; i++) rocks.setMatrixAt(rocks.addInstance(rock), new THREE.Matrix4().setPosition(500, 0, i))
  rocks.deleteInstance(3)
  const asked = vi.spyOn(rocks, 'getGeometryIdAt')
  const pane = new GlassPane().translateY(1)
  const { run } = watch(new THREE.Scene().add(pane, rocks))
  pane.hit(pane.position, { kind: 'blunt' })
  run(0.1)
  expect(new Set(asked.mock.calls.flat())).toEqual(new Set([0, 1, 2, 4, 5, 6, 7, 8, 9]))
})
