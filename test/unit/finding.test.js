// What is taken for glass, and what is said of the rest.
import * as THREE from 'three'
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js'
import { GlassWorld, makeBreakable, makeUnbreakable, shoot } from 'three-shatter'
import { describe, expect, test } from 'vitest'
import { point } from '../support/levels.js'
import { atlasHouse, isWindow } from '../support/meshes.js'
import { VESSELS } from '../support/vessels.js'

const part = (look, geometry = new THREE.PlaneGeometry(), name = '') =>
  Object.assign(new THREE.Mesh(geometry, new THREE.MeshPhysicalMaterial(look)), { name })
const find = (...parts) => makeBreakable(new THREE.Group().add(...parts))
const HALF = { transparent: true, opacity: 0.4 }
const map = new THREE.Texture()
const bars = () =>
  mergeGeometries(
    [0, 1, 2, 3].map((side) => new THREE.BoxGeometry(1, 0.06, 0.06).translate(0, 0.5, 0).rotateZ((side * Math.PI) / 2)),
  )

test.for([
  ...[
    'glassmat',
    'M_Glass_Opaque',
    'Стекло',
    'стекло окна',
    '玻璃',
    '窗户玻璃.001',
    'Cristal',
    'ガラス',
    '유리',
    'Szkło',
  ],
  ...[
    'Fensterglas',
    'Windschutzscheibe',
    'verre_teinté',
    'Fenêtre',
    'Pare-brise',
    'vidrio_coche',
    'FrameGlass',
    'WineBottle',
  ],
])('an opaque material named %s is glass', (name) => {
  expect(find(part({ name }))).toHaveLength(1)
})

test.for([
  'Fiberglass',
  'fibre_glass',
  'Douglas',
  'Fensterrahmen',
  'cadre_fenetre',
  '窗框',
  'рама окна',
  'Panel',
  'Sunscreen',
  'Grass',
])('one named %s is not', (name) => expect(find(part({ name }))).toHaveLength(0))

test.for([
  [
    'a steel flask',
    () => [part({ name: 'BottleMat', metalness: 1, metalnessMap: map }, VESSELS.bottle())],
    /may be metal/,
  ],
  ['a frame named window', () => [part({ name: 'window' }, bars())], /shape of a frame/],
  ['a ring named mirror', () => [part({}, new THREE.RingGeometry(0.9, 1), 'Mirror')], /shape of a frame/],
  ['a hologram', () => [part({ ...HALF, emissive: 'cyan' })], /glows/],
  ['a shaft of light', () => [part({ ...HALF, name: 'window_light', blending: THREE.AdditiveBlending })], /adds light/],
  ['a force field', () => [part({ ...HALF, name: 'forcefield' })], /"forcefield"/],
  ['a light shaft', () => [part({ ...HALF, name: 'lightshaft' })], /"lightshaft"/],
  ['a lake', () => [part(HALF, new THREE.PlaneGeometry(40, 40).rotateX(-Math.PI / 2))], /water/],
  ['a gem', () => [part({ transmission: 1 }, undefined, 'Diamond')], /"diamond"/],
  ['varnish', () => [part(HALF).translateZ(0.001), part({})], /lies on another/],
  ['a chair by a window', () => [part({ name: 'krzeslo_okno', map })], /texture may show more/],
  [
    'a painted shop front',
    () => [part({ name: 'Cafe_Uniquewindows', map, transparent: true, depthWrite: false })],
    /texture may show more/,
  ],
  ['the housing of a lamp', () => [part({ name: 'Lamp_Glass', map })], /texture may show more/],
  ['an unnamed mirror', () => [part({ metalness: 1, roughness: 0.05 })], /thin slab/],
  ['a pot plant', () => [part({ transmission: 1, alphaTest: 0.5, map })], /matt and textured/],
  ['a jelly', () => [part({ transmission: 0.4, roughness: 0.2 })], /nothing else/],
  ['a paper shade', () => [part({ transparent: true, opacity: 0.97 })], /may be see-through/],
  ['a coaster', () => [part({ name: 'wood_for_glass' })], /"wood"/],
  ['a door of wood and glass', () => [part({ name: 'Wood_Glass', map })], /texture may show more/],
  ['a mirrored part', () => [part({ name: 'Mirror 01', map })], /housing/],
  [
    'the lid of a laptop',
    () => [part({ name: 'Screen', emissive: 'white' }, new THREE.BoxGeometry(1, 1, 0.03))],
    /housing/,
  ],
  [
    'glass that is clear by its texture',
    () => [part({ transparent: true, map, roughnessMap: map })],
    /may be see-through/,
  ],
  [
    'the black windows of a car',
    () => [part({ color: 'black', roughness: 0 }, new THREE.BoxGeometry())],
    /dark or blue/,
  ],
  ['a window that is a blue face', () => [part({ color: 'skyblue' })], /dark or blue/],
  ['the door of an oven', () => [part({ name: 'oven_front' })], /"oven"/],
  ['a water bottle', () => [part({ transmission: 1 }, undefined, 'WaterBottle')], /"plastic"/],
  ['a lit window', () => [part({ emissive: 'white' })], /glows/],
  ['a jar that is only shiny', () => [part({ roughness: 0.2 }, VESSELS.jar())], /glossy/],
  ['a shiny flask with a texture', () => [part({ roughness: 0, map }, VESSELS.bottle())], /glossy/],
  ['an opaque jar', () => [part({ map }, VESSELS.jar(), 'Jar')], /metal or clay/],
  ['a mug with baked transmission', () => [part({ transmission: 1, transmissionMap: map })], /may be see-through/],
  ['a face of a box', () => [part({ map }, undefined, 'Cube_1'), part({}, bars(), 'Cube')], /set into/],
  [
    'the screen of a kit',
    () => [part({ name: 'metal' }, undefined, 'laptop_1'), part({ name: 'metalDark' }, bars(), 'laptop')],
    /"laptop"/,
  ],
  ['a clasp', () => [part({ name: 'Window "Clasp"' })], /nothing else/],
])('%s is a near miss, whose remedy includes it', ([, create, cause]) => {
  const parts = create()
  const model = new THREE.Group().add(...parts)
  const { length, skipped } = makeBreakable(model)
  expect([length, skipped[0].mesh === parts[0]]).toEqual([0, true])
  expect(skipped[0].cause).toMatch(cause)
  const [line] = /makeBreakable\(.*/.exec(skipped[0].remedy)
  const panes = new Function('makeBreakable', 'model', 'mesh', `return ${line}`)(makeBreakable, model, parts[0])
  expect(new Set(panes.map(({ mesh }) => mesh))).toEqual(new Set([parts[0]]))
})

test('a mesh with no telling name of its own is listed by that of its group', () => {
  const [mesh, frame] = [part({}, undefined, 'Object_12'), part({ name: 'Wood' }, undefined, 'Object_13')]
  const { skipped } = find(
    Object.assign(new THREE.Group().add(mesh, frame), { name: 'Window_3' }),
    part(HALF).translateX(3),
  )
  expect(skipped.map(({ name, cause }) => [name, cause])).toEqual([
    ['Object_12', expect.stringMatching(/group's name/)],
  ])
})

test('a clear bottle in a group that is named as plastic is not glass, unless it is called so', () => {
  const inGroup = (look) =>
    Object.assign(new THREE.Group().add(part({ transmission: 1, ...look })), { name: 'Waterbottleobj' })
  expect([{}, { name: 'Glass' }].map((look) => find(inGroup(look)).length)).toEqual([0, 1])
})

test('a clear jar is glass, and so is what has a map of transmission and is called so', () => {
  const parts = [part(HALF, VESSELS.jar(), 'Jar'), part({ name: 'Glass', transmission: 1, transmissionMap: map })]
  expect(parts.map((each) => find(each).length)).toEqual([1, 1])
})

test('a model with no glass is not told to take its first mesh for it', () => {
  expect(find(part({ name: 'Sofa' })).skipped.map(({ remedy }) => remedy)).toEqual([
    expect.stringMatching(/click.*hit\.object/),
  ])
})

test('smoke and leaves are not glass, and are not worth a word', () => {
  const { length, skipped } = find(
    part({ ...HALF, map, emissive: 'white' }),
    part({ transparent: true, map }),
    part(HALF).translateX(3),
  )
  expect([length, skipped]).toEqual([1, []])
})

test("a mesh's name is for its largest primitive, unless another is plainly the glass", () => {
  const primitives = (...looks) =>
    looks.map((look, i) => part(look, new THREE.PlaneGeometry(2 - i, 1).translate(0, 2 * i, 0), `Mirror_${i}`))
  expect(find(...primitives({}, {})).map(({ mesh }) => mesh.name)).toEqual(['Mirror_0'])
  expect(find(...primitives({}, { name: 'Glass' })).map(({ mesh }) => mesh.name)).toEqual(['Mirror_1'])
})

describe('a kit that is painted from one texture', () => {
  const KINDS = {
    meshes: () =>
      [0, 5].map((x) => new THREE.Mesh(atlasHouse(), new THREE.MeshStandardMaterial({ map })).translateX(x)),
    instances() {
      const mesh = new THREE.InstancedMesh(atlasHouse(), new THREE.MeshStandardMaterial({ map }), 2)
      mesh.setMatrixAt(1, new THREE.Matrix4().setPosition(5, 0, 0))
      return [mesh]
    },
    batch() {
      const mesh = new THREE.BatchedMesh(3, 999, 999, new THREE.MeshStandardMaterial({ map }))
      const road = new THREE.PlaneGeometry(0.1, 0.1).translate(0, -9, 0)
      road.attributes.uv.array.fill(0)
      const [first, house] = [road, atlasHouse()].map((geometry) => mesh.addGeometry(geometry))
      mesh.addInstance(first)
      for (const x of [0, 5]) mesh.setMatrixAt(mesh.addInstance(house), new THREE.Matrix4().setPosition(x, 0, 0))
      return [mesh]
    },
  }
  const shotAt = (scene, x) => shoot(new THREE.Raycaster(point(x, 0.1, 9), point(0, 0, -1)), scene)

  test('is told how to choose its glass', () => {
    const { length, skipped } = find(...KINDS.meshes())
    expect([length, skipped.length]).toEqual([0, 1])
    expect(`${skipped[0].cause}. ${skipped[0].remedy}`).toMatch(/painted in a texture.*triangles: \(\{ uv \}\) =>/)
  })

  test.for(Object.keys(KINDS))('as %s has a pane for each window, and walls that stop shots', (kind) => {
    const scene = new THREE.Scene().add(...KINDS[kind]())
    const panes = makeBreakable(scene, { triangles: isWindow })
    expect([panes.length, panes.skipped]).toEqual([4, []])
    expect([4, 5, 6].map((x) => shotAt(scene, x).hits.length)).toEqual([1, 0, 1])
    expect(shotAt(scene, 5).stoppedBy.point.z).toBeCloseTo(1.5)
    const again = makeBreakable(scene, { triangles: (triangle) => isWindow(triangle), glass: 'laminated' })
    expect(again.map((pane, i) => [pane === panes[i], pane.isCracked])).toEqual(
      [false, false, true, true].map((hit) => [true, hit]),
    )
    makeUnbreakable(scene)
    expect(GlassWorld.of(scene).panes).toEqual([])
  })

  test.for([0, 1])('keeps the damage of window %i when a later call adds glass', (window) => {
    const [house] = KINDS.meshes()
    const scene = new THREE.Scene().add(house)
    const world = GlassWorld.of(scene)
    const windows = []
    makeBreakable(house.clone(), { triangles: (it) => isWindow(it) && windows.push(it.index) })
    const chosen = [...new Set(windows)].slice(2 * window, 2 * window + 2)
    const [first] = makeBreakable(house, { triangles: ({ index }) => chosen.includes(index) })
    first.shatter()
    world.update(1)
    const { damage } = first
    const panes = makeBreakable(house, { triangles: isWindow })
    world.update(1)
    expect(panes.map((pane) => pane.damage)).toEqual([0, 1].map((i) => (i === window ? damage : 0)))
    expect(world.toJSON().panes.map(({ id }) => id)).toEqual([panes[window].id])
  })

  test('is told if its test passes nothing', () => {
    const { skipped } = makeBreakable(KINDS.meshes()[0], { triangles: () => false })
    expect(skipped[0].cause).toMatch(/no triangle passes/)
  })

  test('takes vertex colours too, a filter, and more glass in a later call', () => {
    const [house, other] = KINDS.meshes()
    const { uv } = house.geometry.attributes
    const colors = Array.from({ length: uv.count }, (_, i) => (uv.getX(i) > 0.75 ? [0.1, 0.3, 1] : [1, 0.5, 0.3]))
    house.geometry.setAttribute('color', new THREE.Float32BufferAttribute(colors.flat(), 3))
    house.material.vertexColors = true
    const model = new THREE.Group().add(house, other)
    const isBlue = ({ color }) => color.b > 2 * color.r
    const filter = (mesh) => mesh === house
    let first = -1
    const isFirstBlue = (triangle) =>
      isBlue(triangle) && (first = first < 0 ? triangle.index >> 1 : first) === triangle.index >> 1
    expect(makeBreakable(model, { filter, triangles: isFirstBlue })).toHaveLength(1)
    expect(makeBreakable(model, { triangles: isBlue })).toHaveLength(2)
  })
})
