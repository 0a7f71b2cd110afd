// What is stuck to glass goes with it, and what only leans on it is left alone.
import * as THREE from 'three'
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js'
import { blast, GlassPane, makeBreakable, makeUnbreakable, shoot } from 'three-shatter'
import { expect, test } from 'vitest'
import { MeshGlass } from '../../packages/glass/src/panes/MeshGlass.js'
import { VERTEX } from '../../packages/glass/src/records/meshLayouts.js'
import { point, watch } from '../support/levels.js'
import { turned, VESSELS } from '../support/vessels.js'

const HALF = { transparent: true, opacity: 0.4 }
const part = (geometry, look) => new THREE.Mesh(geometry, new THREE.MeshStandardMaterial(look))
const plane = (width, height, z) => new THREE.PlaneGeometry(width, height).translate(0, 0, z)
const rayAt = (x, y) => new THREE.Raycaster(point(x, y, 5), point(0, 0, -1))
const isLeftAt = (mesh, ray) => ray.intersectObject(mesh, false).length > 0

const STUCK = {
  sticker: () => part(plane(0.2, 0.2, 0.001)),
  'tint film': () => part(plane(1, 1, 0.001), HALF),
  knob: () => part(new THREE.SphereGeometry(0.03).translate(0, 0, 0.03)),
}

test.for(Object.keys(STUCK))('a %s lets a shot through, and goes with the glass of a model', (name) => {
  for (const depth of [0, 0.01]) {
    const glass = part(depth ? new THREE.BoxGeometry(1, 1, depth).translate(0, 0, -depth / 2) : plane(1, 1, 0), {
      ...HALF,
      name: 'Glass',
    })
    const thing = STUCK[name]()
    const { material } = thing
    const scene = new THREE.Scene().add(new THREE.Group().add(thing, glass))
    const { run } = watch(scene)
    const panes = makeBreakable(scene)
    expect([panes.length, panes[0].mesh === glass, panes.skipped]).toEqual([1, true, []])
    expect(shoot(rayAt(0.01, 0.005), scene)).toMatchObject({ hits: [{}], stoppedBy: null })
    panes[0].shatter()
    run(1)
    expect(isLeftAt(thing, rayAt(-0.02, -0.01))).toBe(false)
    makeUnbreakable(scene)
    expect([thing.material === material, isLeftAt(thing, rayAt(-0.02, -0.01))]).toEqual([true, true])
  }
})

test('a sticker anywhere in the scene is found at a hit, even after the first, and is let go if it is moved', () => {
  const pane = new GlassPane({ glass: 'laminated' })
  const [first, second] = [-0.2, 0.2].map((x) => STUCK.sticker().translateX(x))
  const scene = new THREE.Scene().add(pane, first)
  const { run } = watch(scene)
  expect(shoot(rayAt(-0.2, 0.01), scene).hits).toHaveLength(1)
  scene.add(second)
  pane.shatter()
  run(1)
  expect([isLeftAt(first, rayAt(-0.25, 0.05)), isLeftAt(second, rayAt(0.25, 0.05))]).toEqual([false, false])
  second.translateY(2)
  run(0.1)
  expect([second.material.isGlassMaterial, isLeftAt(second, rayAt(0.25, 2.05))]).toEqual([undefined, true])
})

test.for([0.001, 0.02])('a sticker that is another material of the same mesh goes too, from %f m off', (lift) => {
  const materials = [{ name: 'Glass' }, {}].map((look) => new THREE.MeshStandardMaterial(look))
  const mesh = new THREE.Mesh(mergeGeometries([plane(1, 1, 0), plane(0.2, 0.2, lift)], true), materials)
  makeBreakable(mesh)[0].shatter()
  expect(isLeftAt(mesh, rayAt(0.01, 0.02))).toBe(false)
})

test('a sticker that is more triangles of a kit goes too, and the wall beside the glass does not', () => {
  const painted = (geometry, u) => (geometry.attributes.uv.array.fill(u), geometry)
  const wall = painted(plane(1, 1, 0).translate(1, 0, 0), 0)
  const mesh = part(mergeGeometries([wall, painted(plane(1, 1, 0), 1), painted(plane(0.2, 0.2, 0.02), 0)]))
  const { geometry } = mesh
  makeBreakable(mesh, { triangles: ({ uv }) => uv.x > 0.5 })[0].shatter()
  // A copy would give its panes other ids.
  expect(mesh.geometry).toBe(geometry)
  expect([0.01, 1].map((x) => isLeftAt(mesh, rayAt(x, 0.02)))).toEqual([false, true])
})

test.for([
  ['a backing board', () => part(plane(1, 1, -0.001))],
  ['a glazing bar', () => part(new THREE.BoxGeometry(0.03, 1, 0.02).translate(0, 0, 0.01))],
  ['a poster 5 cm behind', () => part(plane(0.2, 0.2, -0.05))],
  [
    'a plank that leans on it',
    () => part(new THREE.BoxGeometry(0.1, 0.9, 0.02).rotateX(-0.3).translate(0, -0.3, 0.14)),
  ],
])('%s is left alone', ([, create]) => {
  const thing = create()
  const scene = new THREE.Scene().add(new THREE.Group().add(thing, part(plane(1, 1, 0), { name: 'Glass' })))
  makeBreakable(scene)[0].shatter()
  expect(thing.material.isGlassMaterial).toBeUndefined()
})

test('a wall shields glass from a blast, though it is merged with a knob that has most of the triangles', () => {
  const wall = new THREE.BoxGeometry(3, 3, 0.2).translate(5, 0, 0)
  const steel = part(mergeGeometries([STUCK.knob().geometry, wall]))
  const scene = new THREE.Scene().add(new THREE.Group().add(steel, part(plane(1, 1, 0), { ...HALF, name: 'Glass' })))
  makeBreakable(scene)
  const behind = new GlassPane().translateX(5).translateZ(-1)
  blast(point(5, 0, 1), 3, scene.add(behind))
  expect(behind.pane.isCracked).toBe(false)
})

test('a back face that is wider than the front leaves no outline in the air', () => {
  const slab = new THREE.BoxGeometry(1, 1, 0.02, 8, 8).toNonIndexed()
  const { position } = slab.attributes
  // The back is wider and lower, and so the smaller.
  for (let i = 0; i < position.count; i++)
    if (position.getZ(i) < 0) position.setXY(i, 1.02 * position.getX(i), 0.97 * position.getY(i))
  const mesh = part(slab, { name: 'Glass', side: THREE.DoubleSide })
  const [pane, ...others] = makeBreakable(mesh)
  const { vertices } = MeshGlass.find(mesh).instance(0).fit
  const { bounds } = pane.frame.sheet
  const placeOf = (vertex) => new THREE.Vector2(...[0, 1].map((axis) => vertices.float(vertex, VERTEX.point, axis)))
  const beyond = Array.from({ length: position.count }, (_, vertex) => bounds.distanceToPoint(placeOf(vertex)))
  expect(others).toEqual([])
  expect(Math.max(...beyond)).toBeLessThan(1e-6)
})

test('a box that stands on a glass table is left alone', () => {
  const box = part(new THREE.BoxGeometry(0.1, 0.1, 0.1)).translateY(0.05)
  const top = part(plane(1, 1, 0).rotateX(-Math.PI / 2), { name: 'Glass' })
  makeBreakable(new THREE.Scene().add(new THREE.Group().add(box, top)))[0].shatter()
  expect(box.material.isGlassMaterial).toBeUndefined()
})

test("a leaf that leans on a vase's rim is left alone, and a handle is not", () => {
  const leaf = part(new THREE.PlaneGeometry(0.05, 0.02, 4).rotateX(-1).translate(0.062, 0.125, 0))
  const handle = part(
    new THREE.TorusGeometry(0.03, 0.006, 8, 16, Math.PI)
      .rotateZ(-Math.PI / 2)
      .translate(0.044, 0.06, 0)
      .rotateY(2),
  )
  makeBreakable(new THREE.Group().add(part(VESSELS.jar(), HALF), leaf, handle))
  expect([leaf, handle].map(({ material }) => material.isGlassMaterial)).toEqual([undefined, true])
})

test('a bottle whose label is a band of its wall is one bottle, and stacked jars are two', () => {
  const ends = mergeGeometries([turned([0, 0, 38, 0, 38, 50], 8), turned([38, 170, 38, 190, 14, 240, 14, 300], 8)])
  const band = part(turned([38, 50, 38, 170], 8), { name: 'Paper' })
  const panes = makeBreakable(new THREE.Group().add(part(ends, { name: 'Glass' }), band))
  expect([panes.length, band.material.isGlassMaterial]).toEqual([1, true])
  const stack = mergeGeometries([VESSELS.jar(), VESSELS.jar().translate(0, 0.24, 0)])
  expect(makeBreakable(part(stack))).toHaveLength(2)
})

test('a tumbler with only a shallow foot below its band is one tumbler, and a glass mat under a jar is a pane', () => {
  const ends = mergeGeometries([turned([0, 0, 55, 0, 55, 15], 6), turned([62, 120, 66, 170, 55, 170, 48, 140], 6)])
  const band = part(turned([55, 15, 62, 120], 6), { name: 'Paint' })
  const panes = makeBreakable(new THREE.Group().add(part(ends, { name: 'Glass' }), band))
  expect([panes.length, band.material.isGlassMaterial]).toEqual([1, true])
  const mat = turned([0, -15, 45, -15, 45, -10, 0, -10])
  expect(makeBreakable(part(mergeGeometries([VESSELS.jar(), mat]))).map(({ isHollow }) => isHollow)).toEqual([
    true,
    false,
  ])
})

test('a wide lid and its knob break as one, wherever they are shot', () => {
  const lid = () =>
    turned([200, 0, 180, 30, 140, 60, 90, 85, 45, 105, 22, 125, 14, 150, 18, 175, 20, 190, 12, 205, 0, 210])
  for (const y of [0.03, 0.15, 0.19]) {
    const mesh = part(lid(), HALF)
    const [pane, ...others] = makeBreakable(mesh)
    expect([others, shoot(rayAt(0.003, y), mesh).hits.length > 0]).toEqual([[], true])
    pane.shatter()
    expect(isLeftAt(mesh, rayAt(0.003, 0.19))).toBe(false)
  }
})
