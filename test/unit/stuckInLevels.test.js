// Levels are merged, instanced and batched. What is stuck to their glass still goes with it, and nothing else does.
import * as THREE from 'three'
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js'
import { blast, GlassPane, makeBreakable, makeUnbreakable, shoot, withoutGlass } from 'three-shatter'
import { expect, test } from 'vitest'
import { point, watch } from '../support/levels.js'
import { packed, PACKINGS } from '../support/packings.js'
import { turned } from '../support/vessels.js'

const steel = () => new THREE.MeshStandardMaterial()
const part = (geometry) => new THREE.Mesh(geometry, steel())
const glassOf = (geometry) => new THREE.Mesh(geometry, new THREE.MeshStandardMaterial({ name: 'Glass' }))
const windowAt = (x) => glassOf(new THREE.PlaneGeometry()).translateX(x)
const box = (size, place) => new THREE.BoxGeometry(...size).translate(...place)
const rayAt = (x, y) => new THREE.Raycaster(point(x, y, 5), point(0, 0, -1))
const isLeft = (mesh, x, y) => rayAt(x, y).intersectObject(mesh).length > 0
const PLACES = [-2, 0, 2]
const THINGS = {
  sticker: () => new THREE.PlaneGeometry(0.1, 0.1).translate(0, 0, 0.001),
  knob: () => new THREE.SphereGeometry(0.04, 12, 8).translate(0, 0, 0.038),
}
const PAIRS = Object.keys(THINGS).flatMap((thing) => PACKINGS.flatMap((a) => PACKINGS.map((b) => [thing, a, b])))

test.for(PAIRS)('each %s goes with its own window, when they are %s and the windows are %s', ([thing, a, b]) => {
  // In another order, and with one that is on no window.
  const things = packed(a, THINGS[thing](), steel(), [2, 4, -2, 0])
  const windows = packed(b, new THREE.PlaneGeometry(), new THREE.MeshStandardMaterial({ name: 'Glass' }), PLACES)
  const scene = new THREE.Scene().add(things, windows)
  const { run } = watch(scene)
  makeBreakable(scene)
  const left = () => [...PLACES, 4].map((x) => isLeft(things, x + 0.01, 0.005))
  expect(shoot(rayAt(4.01, 0.005), scene).stoppedBy).not.toBeNull()
  const panes = [-2, 2].map((x) => shoot(rayAt(x + 0.01, 0.005), scene).hits[0].pane)
  for (const pane of panes) pane.shatter()
  run(0.1)
  expect(left()).toEqual([false, true, false, true])
  panes[0].reset()
  expect(left()).toEqual([true, true, false, true])
  makeUnbreakable(windows)
  expect(left()).toEqual([true, true, true, true])
  things.traverse(({ material }) => expect(material?.isGlassMaterial).toBeUndefined())
})

const posts = () => [-0.2, 0.2].map((x) => box([0.02, 0.02, 0.05], [x, 0.3, 0.025]))
const grip = () => box([0.5, 0.03, 0.03], [0, 0.3, 0.06])
const wall = () => box([1, 1, 0.2], [1, 0, 0])

test("an oven's handle goes whole, though its posts are merged with the oven and its grip is another mesh", () => {
  const [oven, bar] = [mergeGeometries([wall(), ...posts()]), grip()].map(part)
  const scene = new THREE.Scene().add(oven, bar, windowAt(0))
  const [pane] = makeBreakable(scene)
  const solid = withoutGlass(scene)
  pane.shatter()
  expect([isLeft(oven, 0.2, 0.301), isLeft(bar, 0.01, 0.3), isLeft(oven, 1.01, 0)]).toEqual([false, false, true])
  expect([isLeft(solid, 0.2, 0.301), isLeft(solid, 1.01, 0)]).toEqual([false, true])
})

test('a handle stops rays for as long as it is drawn, whatever has become of the glass behind it', () => {
  const handle = part(mergeGeometries([posts()[0], box([0.6, 0.03, 0.03], [0.08, 0.3, 0.06])]))
  const [pane] = makeBreakable(new THREE.Scene().add(handle, windowAt(0)))
  const ring = (x) =>
    Array.from({ length: 9 }, (_, i) =>
      point(x + 0.1 * Math.cos((i * Math.PI) / 4), 0.3 + 0.1 * Math.sin((i * Math.PI) / 4)),
    )
  const left = () => [-0.2, 0.3].map((x) => isLeft(handle, x, 0.301))
  pane.cut(ring(0.3))
  expect([pane.hasGlassAt(point(0.3, 0.3)), ...left()]).toEqual([false, true, true])
  pane.reset()
  pane.cut(ring(-0.2))
  expect([pane.hasGlassAt(point(0.3, 0.3)), ...left()]).toEqual([true, false, false])
})

test('a knob is found in a mesh that is too large to have been measured', () => {
  const level = part(mergeGeometries([new THREE.PlaneGeometry(9, 9, 150, 150).translate(0, 0, -3), THINGS.knob()]))
  makeBreakable(new THREE.Scene().add(level, windowAt(0)))[0].shatter()
  expect(rayAt(0.01, 0.005).intersectObject(level)[0].point.z).toBeCloseTo(-3)
})

test('a wall that is merged with a knob is still a wall, and so is its clone', () => {
  const model = new THREE.Group().add(part(mergeGeometries([wall(), THINGS.knob()])), windowAt(0))
  makeBreakable(model)
  for (const each of [model, model.clone()]) {
    const behind = new GlassPane().translateX(1).translateZ(-0.5)
    const scene = new THREE.Scene().add(each, behind)
    expect(shoot(rayAt(1.01, 0), scene)).toMatchObject({ hits: [], stoppedBy: { object: each.children[0] } })
    blast(point(1, 0, 0.3), 1, scene)
    expect(behind.pane.isCracked).toBe(false)
    shoot(rayAt(0.3, 0.3), scene).hits[0].pane.shatter()
    expect(isLeft(each, 0.01, 0.005)).toBe(false)
  }
})

const tiles = () => [-0.6, -0.4, -0.2, 0, 0.2].map((x) => new THREE.PlaneGeometry(0.199, 0.199).translate(x, 0, -0.002))

test.for([
  ['a book on a shelf', () => [box([0.05, 0.2, 0.1], [0, 0.1, -0.05]), box([2, 0.02, 0.1], [0, -0.01, -0.07])]],
  ['a bar made of short lengths', () => [-0.4, -0.2, 0, 0.2, 0.4].map((x) => box([0.199, 0.03, 0.04], [x, 0, 0]))],
  ['a plant with a leaf on the glass', () => [box([0.1, 0.01, 0.1], [0, 0, 0.05]), box([0.01, 2, 0.01], [0, -1, 0.1])]],
  ['a row of tiles behind it', tiles],
])('%s is held by something else, and stays', ([name, create]) => {
  for (const meshes of [[part(mergeGeometries(create()))], ...(name.includes('tiles') ? [] : [create().map(part)])]) {
    makeBreakable(new THREE.Scene().add(...meshes, windowAt(0)))[0].shatter()
    expect(meshes.filter(({ material }) => material.isGlassMaterial)).toEqual([])
  }
})

test('a ball that strikes a window of its own group is no knob, and a handle there is', () => {
  const pane = new GlassPane()
  const [ball, knob] = [-0.2, 0.2].map((x) => part(THINGS.knob()).translateX(x))
  new THREE.Scene().add(new THREE.Group().add(pane, ball, knob))
  pane.hit(point(-0.2, 0, 0))
  expect([ball, knob].map(({ material }) => material.isGlassMaterial)).toEqual([undefined, true])
})

test('a pool of decals is followed as the game places and reuses them', () => {
  const pane = new GlassPane({ glass: 'laminated' })
  const pool = packed('instanced', THINGS.sticker(), steel(), [5, 6]).children[0]
  const scene = new THREE.Scene().add(pane, pool)
  const { run } = watch(scene)
  const place = (x) => {
    pool.setMatrixAt(1, new THREE.Matrix4().makeTranslation(x, 0, 0))
    pool.instanceMatrix.needsUpdate = true
    pool.computeBoundingSphere()
    run(0.05)
  }
  shoot(rayAt(-0.3, 0.01), scene)
  place(0.2)
  pane.shatter()
  expect(isLeft(pool, 0.21, 0.005)).toBe(false)
  place(3)
  expect([pool.material.isGlassMaterial, isLeft(pool, 3.01, 0.005)]).toEqual([undefined, true])
})

test('a knob stays gone when the game removes its broken window', () => {
  const [knob, glass] = [part(THINGS.knob()), windowAt(0)]
  const scene = new THREE.Scene().add(new THREE.Group().add(knob, glass).translateX(3))
  const { run } = watch(scene)
  makeBreakable(scene)[0].shatter()
  run(0.1)
  glass.removeFromParent()
  run(0.1)
  expect(isLeft(knob, 3.01, 0.005)).toBe(false)
})

test('a knob is left if it is marked as unbreakable, and is glass if a later call names it', () => {
  const [marked, named] = [-0.2, 0.2].map((x) => part(box([0.1, 0.1, 0.02], [x, 0, 0.01])))
  marked.userData.breakable = false
  makeBreakable(new THREE.Scene().add(marked, named, windowAt(0)))
  expect([marked, named].map(({ material }) => material.isGlassMaterial)).toEqual([undefined, true])
  expect(makeBreakable(named).map(({ mesh }) => mesh)).toEqual([named])
})

test('a knob that cannot show holes is still there for a ray', () => {
  const knob = new THREE.Mesh(THINGS.knob(), new THREE.ShaderMaterial())
  makeBreakable(new THREE.Scene().add(knob, windowAt(0)))[0].shatter()
  expect(isLeft(knob, 0.01, 0.005)).toBe(true)
})

test('a crate is no knob, and nor is a grenade that comes into a model later', () => {
  const crate = part(box([0.6, 0.6, 0.6], [0, 0, 0.3]))
  const grenade = part(THINGS.knob()).translateX(1)
  const shop = new THREE.Group().add(crate, glassOf(new THREE.PlaneGeometry(3, 3)))
  const [pane] = makeBreakable(new THREE.Scene().add(shop))
  shop.add(grenade)
  pane.shatter()
  expect([crate, grenade].map(({ material }) => material.isGlassMaterial)).toEqual([undefined, undefined])
})

test('a player who dives at a handle or a sticker does not hold them', () => {
  const [knob, sticker] = [THINGS.knob(), THINGS.sticker().translate(0.1, 0, 0)].map(part)
  const pane = new GlassPane().add(knob, sticker)
  new THREE.Scene().add(pane, part(new THREE.CapsuleGeometry(0.3, 1).translate(0.05, 0, 0.3)))
  pane.shatter()
  expect([isLeft(knob, 0.01, 0.005), isLeft(sticker, 0.11, 0.005)]).toEqual([false, false])
})

const poster = (width, x, z) => part(new THREE.PlaneGeometry(width, 0.8).translate(x, 0, z))

test.for([
  ['a large poster', () => [poster(0.8, 0, 0.001)], false],
  ['a logo across two panes', () => [poster(0.8, 0.503, 0.001), windowAt(1.006)], false],
  ['a sticker that is flush with the edge', () => [poster(0.4, 0.3, 0.001)], false],
  ['a sticker on a mirror on a wall', () => [poster(0.8, 0, 0.001), part(box([3, 3, 0.1], [0, 0, -0.052]))], false],
  ['a poster on a wall behind', () => [poster(0.8, 0, -0.004), part(box([3, 3, 0.1], [0, 0, -0.055]))], true],
  ['a sticker that is half on the wall', () => [poster(0.6, 0.45, 0.001), part(box([1, 1, 0.1], [1, 0, -0.05]))], true],
])('%s is left only if something else holds it', ([, create, stays]) => {
  const [thing, ...rest] = create()
  for (const pane of makeBreakable(new THREE.Scene().add(thing, ...rest, windowAt(0)))) pane.shatter()
  expect(isLeft(thing, 0.3, 0.01)).toBe(stays)
})

test('a decal sticks if it is moved or shown after a hit, or is added as the glass falls', () => {
  const pane = new GlassPane({ glass: 'laminated' })
  const decals = [-0.2, 0, 0.2].map((x) => part(THINGS.sticker().translate(x, 0, 0)))
  const [moved, shown, added] = decals
  const scene = new THREE.Scene().add(pane, moved.translateY(5), Object.assign(shown, { visible: false }))
  const { run } = watch(scene)
  shoot(rayAt(0.3, 0.3), scene)
  run(0.1)
  moved.translateY(-5)
  shown.visible = true
  pane.addEventListener('crack', () => scene.add(added))
  pane.shatter()
  run(1)
  expect(decals.map((decal, i) => isLeft(decal, 0.2 * i - 0.19, 0.005))).toEqual([false, false, false])
})

test('a knob that is marked as unbreakable only after it was found is left', () => {
  const knob = part(THINGS.knob())
  const [pane] = makeBreakable(new THREE.Scene().add(knob, windowAt(0)))
  knob.userData.breakable = false
  pane.shatter()
  expect(isLeft(knob, 0.01, 0.005)).toBe(true)
})

test("a bulb's socket stays on its cord, and a bottle's cork goes", () => {
  for (const hasCord of [true, false]) {
    const socket = part(new THREE.CylinderGeometry(0.018, 0.018, 0.04).translate(0, 0.065, 0))
    const lamp = new THREE.Group().add(glassOf(new THREE.SphereGeometry(0.05)), socket)
    if (hasCord) lamp.add(part(box([0.005, 1, 0.005], [0, 0.585, 0])))
    makeBreakable(new THREE.Scene().add(lamp))[0].shatter()
    expect(socket.material.isGlassMaterial).toBe(hasCord ? undefined : true)
  }
})

test('a book that is merged with a knob is still held by its shelf at a hit, and so is that of a clone', () => {
  const things = part(mergeGeometries([THINGS.knob().translate(0.3, 0, 0), box([0.05, 0.2, 0.1], [0, 0.1, -0.05])]))
  const shelf = part(box([2, 0.02, 0.1], [0, -0.01, -0.07]))
  const cabinet = new THREE.Group().add(...[things, shelf, windowAt(0)].map((mesh) => new THREE.Group().add(mesh)))
  makeBreakable(cabinet)
  for (const each of [cabinet.clone(), cabinet]) {
    shoot(rayAt(-0.3, 0.3), new THREE.Scene().add(each)).hits[0].pane.shatter()
    expect([isLeft(each, 0.31, 0.005), isLeft(each, 0.01, 0.1)]).toEqual([false, true])
  }
})

const tumbler = () => glassOf(turned([0, 0, 40, 0, 45, 150]))
const TOPS = {
  'a lid with a straw': () => [
    turned([48, 144, 48, 154, 0, 156]),
    new THREE.CylinderGeometry(0.003, 0.003, 0.22).rotateZ(0.15).translate(0, 0.12, 0),
  ],
  "a lantern's wide cap with a ring": () => [
    turned([80, 135, 30, 175, 0, 180]),
    new THREE.TorusGeometry(0.02, 0.003).translate(0, 0.2, 0),
  ],
}

test.for(Object.keys(TOPS))('%s goes with its glass, from wherever it is in the model', (name) => {
  const table = box([1, 0.02, 1], [0, -0.01, 0])
  for (const geometries of [[...TOPS[name](), table], [mergeGeometries([...TOPS[name](), table])]]) {
    const rest = new THREE.Group().add(...geometries.map((geometry) => new THREE.Group().add(part(geometry))))
    const scene = new THREE.Scene().add(rest, new THREE.Group().add(tumbler()))
    makeBreakable(scene)[0].shatter()
    const down = (x) => new THREE.Raycaster(point(x, 1, 0.0005), point(0, -1, 0)).intersectObject(rest)[0].point.y
    expect([-0.016, 0.001, 0.046].map(down)).toEqual([0, 0, 0].map((y) => expect.closeTo(y)))
    rest.traverse(({ material }) => expect(material?.side ?? THREE.FrontSide).toBe(THREE.FrontSide))
  }
})

test("a lantern's cap that hangs from a chain stays", () => {
  const [cap, chain] = [TOPS["a lantern's wide cap with a ring"]()[0], box([0.005, 1, 0.005], [0, 0.68, 0])].map(part)
  makeBreakable(new THREE.Scene().add(cap, chain, tumbler()))[0].shatter()
  expect([cap, chain].map(({ material }) => material.isGlassMaterial)).toEqual([undefined, undefined])
})
