import * as THREE from 'three'
import { mergeGeometries, mergeVertices } from 'three/addons/utils/BufferGeometryUtils.js'
import { blast, CrackNetwork, GlassMaterial, GlassPane, makeBreakable, shoot } from 'three-shatter'
import { Random } from '#fracture'
import { describe, expect, test } from 'vitest'
import { bent, overlappingRing, specks, windowOf, WINDOWS } from '../support/meshes.js'

const point = (x = 0, y = 0, z = 0) => new THREE.Vector3(x, y, z)
const rayAt = (x, y) => new THREE.Raycaster(point(x, y, 5), point(0, 0, -1))
const meshOf = (geometry) => new THREE.Mesh(geometry, new GlassMaterial())

describe.for(Object.keys(WINDOWS))('%s', (name) => {
  test('cracks on the hit, in metres, and lets rays through the hole only', () => {
    const mesh = windowOf(name, new GlassMaterial())
    const [met] = rayAt(0.2, 0.1).intersectObject(mesh)
    let pane
    mesh.material.events.addEventListener('crack', (event) => (pane = event.pane))
    const { impact } = mesh.material.hit(met, { kind: 'bullet' })
    expect(makeBreakable(mesh)).toHaveLength(name === 'several panes' ? 3 : 1)
    const centre = pane.toWorld(impact.x, impact.y)
    expect(centre.distanceTo(met.point)).toBeLessThan(0.016)
    for (const [dx, dy] of [
      [0.1, 0],
      [0, 0.1],
      [-0.06, 0.08],
    ])
      expect(pane.toWorld(impact.x + dx, impact.y + dy).distanceTo(centre)).toBeCloseTo(0.1, 2)
    expect(
      rayAt(0.2, 0.1)
        .intersectObject(mesh)
        .filter(({ point }) => point.distanceTo(met.point) < 1e-3),
    ).toEqual([])
    expect(rayAt(0.3, 0.1).intersectObject(mesh)).not.toEqual([])
  })
})

test('a pane has the area and the holes of its mesh, with y up', () => {
  const areaOf = (name) => makeBreakable(windowOf(name, new GlassMaterial()))[0].network.fracture.area
  for (const name of ['plane', 'thin box', 'stretched', 'centimetres', 'visor', 'scaled cube'])
    expect(areaOf(name), name).toBeCloseTo(1.2, 2)
  expect(areaOf('arch') - areaOf('holed')).toBeCloseTo(Math.PI * 0.01, 2)
  for (const name of ['centimetres', 'mirrored', 'windscreen'])
    expect(makeBreakable(windowOf(name, new GlassMaterial()))[0].toWorld(0, 0.3).y).toBeCloseTo(0.3, 2)
})

test('meshes of different scales share a geometry, and each pane keeps its own size', () => {
  const [a, b] = [meshOf(new THREE.PlaneGeometry()), meshOf()]
  Object.assign(b, { geometry: a.geometry }).scale.set(3, 0.5, 1)
  expect([a, b].map((mesh) => makeBreakable(mesh)[0].network.fracture.bounds.maxX)).toEqual([0.5, 1.5])
  expect(Object.keys(a.geometry.attributes)).toEqual(['position', 'normal', 'uv'])
})

test('a glass case is six panes, even with its corners welded', () => {
  const welded = mergeVertices(new THREE.BoxGeometry().deleteAttribute('uv').deleteAttribute('normal'))
  for (const geometry of [new THREE.BoxGeometry(), welded]) expect(makeBreakable(meshOf(geometry))).toHaveLength(6)
})

test('one group of a mesh of several materials becomes glass', () => {
  const wood = new THREE.MeshStandardMaterial()
  const geometry = mergeGeometries([new THREE.SphereGeometry(0.2).translate(-1, 0, 0), new THREE.PlaneGeometry()], true)
  const mesh = new THREE.Mesh(geometry, [
    wood,
    new THREE.MeshStandardMaterial({ color: 'teal', transparent: true, opacity: 0.3, roughness: 0.2 }),
  ])
  expect(() => makeBreakable(new THREE.Mesh(geometry, [wood, wood.clone()]))).toThrow(/materialIndex/)
  expect(makeBreakable(mesh.clone())).toHaveLength(1)
  expect(makeBreakable(mesh, { materialIndex: 1 })).toHaveLength(1)
  expect(mesh.material[0]).toBe(wood)
  expect(mesh.material[1]).toMatchObject({
    isGlassMaterial: true,
    opacity: 0.3,
    roughness: 0.2,
    color: new THREE.Color('teal'),
  })
  expect(mesh.material[1].hit(rayAt(-1, 0.01).intersectObject(mesh)[0])).toBeNull()
})

test.for([
  ['dust', specks, /specks/],
  ['nothing', () => new THREE.BufferGeometry(), /no positions/],
  ['a line', () => new THREE.PlaneGeometry(1, 0), /no area/],
  ['NaN', () => new THREE.PlaneGeometry(NaN, 1), /not finite/],
])('%s is refused with its reason, and keeps its material', ([, geometry, reason]) => {
  const mesh = new THREE.Mesh(geometry())
  const { material } = mesh
  expect(() => makeBreakable(mesh)).toThrow(reason)
  expect(mesh.material).toBe(material)
})

test('any soup of triangles is fitted or refused with a reason (seeds 0 to 299)', () => {
  for (let seed = 0; seed < 300; seed++) {
    const random = new Random(seed)
    const geometry =
      seed % 2
        ? bent(new THREE.PlaneGeometry(1, 1, 5, 5), random.between(0.1, 2))
        : new THREE.BoxGeometry(1, 1, 0.02, 2, 2)
    const { index, attributes } = geometry
    for (let i = 0; i < seed % 7; i++)
      index.setX(Math.floor(random.between(0, index.count)), Math.floor(random.between(0, attributes.position.count)))
    try {
      for (const pane of makeBreakable(meshOf(geometry))) pane.hit(pane.toWorld(0, 0))
    } catch (error) {
      expect(error.message, `seed ${seed}`).toMatch(/cannot be a pane: /)
    }
  }
})

test('cracks follow a swinging door', () => {
  const mesh = windowOf('plane', new GlassMaterial())
  const [pane] = makeBreakable(mesh)
  mesh.parent.rotateY(Math.PI / 2).translateX(1)
  expect(pane.hit(point(0, 0.1, -1.2)).impact).toMatchObject({ x: expect.closeTo(0.2), y: expect.closeTo(0.1) })
})

test('a shot goes through several panes until something stops it', () => {
  const panes = ['annealed', 'tempered', 'laminated'].map((glass, i) =>
    new GlassPane({ glass, width: 0.4, height: 0.4 }).translateZ(-i),
  )
  const wall = new THREE.Mesh(new THREE.PlaneGeometry()).translateZ(-5)
  const scene = new THREE.Scene().add(...panes, wall, new GlassPane().translateZ(-6))
  scene.updateMatrixWorld()
  const { hits, stoppedBy } = shoot(rayAt(0.05, 0.02), scene)
  expect([hits.map(({ pane }) => pane.mesh.uuid), stoppedBy.object.uuid]).toEqual([
    panes.map(({ uuid }) => uuid),
    wall.uuid,
  ])
  expect(shoot(rayAt(-0.15, 0.1), panes[2], { kind: 'stone' }).stoppedBy.object).toBe(panes[2])
})

test('a blast reaches the panes in its radius, the nearer ones harder', () => {
  const windows = new THREE.InstancedMesh(new THREE.PlaneGeometry(), new GlassMaterial(), 10)
  for (let i = 0; i < 10; i++) windows.setMatrixAt(i, new THREE.Matrix4().makeTranslation(2 * i, 0, 0))
  const hits = blast(point(0, 0, 1), 5, windows)
  expect(hits.map(({ pane }) => pane.instance)).toEqual([0, 1, 2])
  expect(hits[0].impact.strength).toBeGreaterThan(2 * hits[2].impact.strength)
  expect(blast(point(0, 0, 1), 2, windows)).toHaveLength(1)
})

test('a sheet that lies on itself is split into a few panes, which have nearly all its glass', () => {
  const panes = makeBreakable(meshOf(overlappingRing()))
  expect([panes.length > 1, panes.length < 8, panes.skipped]).toEqual([true, true, []])
  expect(panes.reduce((sum, { network }) => sum + network.fracture.area, 0)).toBeGreaterThan(0.9 * 3.89)
})

test('a model that is only tiny has no specks', () => {
  const mesh = meshOf(specks())
  mesh.geometry = new THREE.BoxGeometry(0.004, 0.004, 0.004)
  expect(makeBreakable(mesh)).toHaveLength(6)
})

test('glass that cannot be a pane stops a shot and sits out a blast', () => {
  const [ring, pane] = [meshOf(specks()), new GlassPane().translateZ(-1)]
  const scene = new THREE.Scene().add(ring, pane)
  scene.updateMatrixWorld()
  expect(shoot(rayAt(0.01, 0.02), scene)).toMatchObject({ hits: [], stoppedBy: { object: { uuid: ring.uuid } } })
  expect(blast(point(), 5, scene).map((hit) => hit.pane.mesh.uuid)).toEqual([pane.uuid])
})

test("an unbroken pane follows its material's options, and a broken one waits until it is mended", () => {
  const pane = new GlassPane({ seed: 5 })
  const glassAtHit = () => (pane.hit(point(0.3)), pane.network.fracture.settings)
  Object.assign(pane.material, { glass: 'laminated', seed: 6, growthSpeed: 2 })
  expect([glassAtHit(), pane.network.growthSpeed]).toMatchObject([{ glass: 'laminated', seed: 6 }, 2])
  pane.material.glass = 'annealed'
  expect(glassAtHit().glass).toBe('laminated')
  pane.reset()
  expect(glassAtHit().glass).toBe('annealed')
})

test('a mesh with a new geometry is new glass', () => {
  const mesh = meshOf(new THREE.PlaneGeometry())
  makeBreakable(mesh)[0].hit(point())
  mesh.geometry = new THREE.PlaneGeometry(3, 1)
  expect([rayAt(0.01, 0).intersectObject(mesh).length, makeBreakable(mesh)[0].network.fracture.area]).toEqual([1, 3])
})

test('bad input to a pane or a material names its cause', () => {
  expect(() => new GlassPane({ width: 0 })).toThrow(/width/)
  expect(() => new GlassMaterial({ glass: 'ice' })).toThrow(/glass/)
  expect(() => new GlassPane().hit(point(NaN))).toThrow(/point/)
  expect(() => new GlassPane().hit(point(), { direction: point() })).toThrow(/direction/)
  expect(() => makeBreakable({})).toThrow(/Object3D/)
  expect(() => (new CrackNetwork().time = NaN)).toThrow(/time/)
  expect([
    new GlassPane().hit(point(2)),
    new GlassPane().hit(point(0, 0, 3)),
    new GlassMaterial().hit(undefined),
  ]).toEqual([null, null, null])
})

test('clones keep their options, and start unbroken', () => {
  const material = new GlassMaterial({ glass: 'tempered', twist: 0.3, color: 'red', framed: ['top'] })
  expect(material.clone()).toMatchObject({ glass: 'tempered', twist: 0.3, color: material.color, framed: ['top'] })
  const pane = new GlassPane({ width: 2, glass: 'laminated' }).translateX(1)
  pane.hit(point(1))
  const clone = pane.clone()
  expect([
    clone.position.x,
    clone.network.fracture.area,
    clone.network.fracture.settings.glass,
    clone.pane.isCracked,
  ]).toEqual([1, 2, 'laminated', false])
})
