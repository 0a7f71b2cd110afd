// Where a pane's options come from, how they read back, and what keeps them.
import * as THREE from 'three'
import { clone as cloneRigged } from 'three/addons/utils/SkeletonUtils.js'
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js'
import {
  blast,
  CrackNetwork,
  GlassMaterial,
  GlassPane,
  GlassWindow,
  GlassWorld,
  makeBreakable,
  makeUnbreakable,
  shoot,
} from 'three-shatter'
import { describe, expect, test } from 'vitest'
import { spyOnConsole } from '../support/console.js'
import { point } from '../support/levels.js'
import { VESSELS } from '../support/vessels.js'

const clear = () => new THREE.MeshStandardMaterial({ transparent: true, opacity: 0.3 })
const rayAt = (x, y = 0) => new THREE.Raycaster(point(x, y, 2), point(0, 0, -1))
const twoQuads = () =>
  mergeGeometries(
    [-1, 1].map((x) => new THREE.PlaneGeometry().translate(x, 0, 0)),
    true,
  )
const kindOf = ({ network }) => network.fracture.settings.glass

test('each source of options outranks the one before: material, model, userData, pane', () => {
  const mesh = new THREE.Mesh(new THREE.PlaneGeometry(), new GlassMaterial())
  const house = new THREE.Group().add(mesh)
  const [pane] = makeBreakable(house)
  const steps = [
    () => {},
    () => (mesh.material.radialCount = 1),
    () => makeBreakable(house, { radialCount: 2 }),
    () => (mesh.material.userData.radialCount = 3),
    () => (house.userData.radialCount = 4),
    () => (mesh.userData.radialCount = 5),
    () => pane.reset({ radialCount: 6 }),
  ]
  const inForce = () => [pane.options.radialCount, pane.network.fracture.settings.radialCount]
  expect(steps.map((step) => (step(), inForce()))).toEqual(steps.map((_, i) => [i, i]))
})

test('a wrong value in userData is logged once with the name of the mesh, and spoils nothing else', () => {
  const warnings = spyOnConsole('warn')
  const pane = Object.assign(new GlassPane(), {
    name: 'Skylight',
    userData: { glass: 'cheese', thickness: 0.01, owner: 7 },
  })
  pane.hit(point())
  expect(pane.pane.options).toMatchObject({ glass: 'annealed', thickness: 0.01 })
  expect(warnings).toEqual([expect.stringMatching(/glass must be one of.*"cheese".*"Skylight"/)])
})

describe("a pane's own material reads and writes what is in force", () => {
  const OPTIONS = { glass: 'tempered', thickness: 0.008, collapse: true, framed: ['top'], floor: -1, growthSpeed: 3 }
  const { floor, ...ofNetwork } = OPTIONS

  test.for([
    ['a GlassPane', () => new GlassPane(OPTIONS)],
    ['a GlassWindow', () => new GlassWindow(OPTIONS).pane],
    ['a pane with a network', () => new GlassPane({ floor, network: new CrackNetwork(ofNetwork) })],
    ['a pane that was reset', (pane) => (pane.reset(OPTIONS), pane)],
    ['a pane that was made breakable', (pane) => (makeBreakable(pane, OPTIONS), pane)],
  ])('in %s', ([, make]) => {
    const pane = make(new GlassPane())
    expect([pane.material, pane.pane.options]).toMatchObject([OPTIONS, OPTIONS])
    pane.material.glass = 'laminated'
    pane.hit(point())
    expect(kindOf(pane)).toBe('laminated')
  })

  test('but one that it is lent, or shares with a clone, is left alone', () => {
    const material = new GlassMaterial()
    const original = new GlassPane()
    const [borrower, clone] = [new GlassPane({ material, glass: 'tempered' }), original.clone()]
    original.reset({ glass: 'laminated' })
    expect([material.glass, ...[borrower, original, clone].map(kindOf)]).toEqual([
      'annealed',
      'tempered',
      'laminated',
      'annealed',
    ])
  })
})

describe.for([
  ['clone()', (model) => model.clone()],
  ['a clone of a clone', (model) => model.clone().clone()],
  ['SkeletonUtils', cloneRigged],
])('a copy by %s', ([, copy]) => {
  test('breaks as its original, and can be made unbreakable alone', () => {
    const source = clear()
    const model = new THREE.Group().add(new THREE.Mesh(new THREE.PlaneGeometry(), source))
    makeBreakable(model, { glass: 'laminated' })[0].reset({ thickness: 0.01 })
    const clone = copy(model)
    expect(shoot(rayAt(0), clone).hits[0].pane.options).toMatchObject({ glass: 'laminated', thickness: 0.01 })
    makeUnbreakable(clone)
    expect(clone.children[0].material).toBe(source)
    expect([clone, model].map((object) => shoot(rayAt(0.3), object).hits.length)).toEqual([0, 1])
  })

  test('has glass only in the triangles that were named', () => {
    const mesh = new THREE.Mesh(twoQuads(), new THREE.MeshStandardMaterial())
    makeBreakable(mesh, { triangles: [2, 3] })
    const clone = copy(mesh)
    expect([-1, 1].map((x) => shoot(rayAt(x), clone).hits.length)).toEqual([0, 1])
  })

  test('of a bottle gets its label back', () => {
    const paper = new THREE.MeshStandardMaterial()
    const band = new THREE.Mesh(
      new THREE.CylinderGeometry(0.0385, 0.0385, 0.06, 24, 1, true).translate(0, 0.1, 0),
      paper,
    )
    const model = new THREE.Group().add(new THREE.Mesh(VESSELS.bottle(), clear()), band)
    makeBreakable(model)
    const clone = copy(model)
    expect([band.material.isGlassMaterial, makeBreakable(clone).length]).toEqual([true, 1])
    makeUnbreakable(clone)
    expect(clone.children[1].material).toBe(paper)
  })
})

test('two materials on one mesh each have their own glass and their own events', () => {
  const materials = ['laminated', 'tempered'].map((glass) => new GlassMaterial({ glass }))
  const mesh = new THREE.Mesh(twoQuads(), materials)
  const heard = []
  for (const material of materials)
    material.addEventListener('crack', ({ pane }) => heard.push([material.glass, kindOf(pane)]))
  for (const x of [1, -1]) shoot(rayAt(x), mesh)
  expect(heard).toEqual([
    ['tempered', 'tempered'],
    ['laminated', 'laminated'],
  ])
})

test.for([
  ['its pane', (pane) => pane.reset()],
  ['its network', (pane) => pane.network.reset()],
  ['its world', (pane) => GlassWorld.of(pane.parent).reset()],
])('glass that has had a save of another kind is mended as the level has it, by %s', ([, mend]) => {
  const [played, pane] = [{ framed: ['top'] }, { glass: 'laminated' }].map((options) => new GlassPane(options))
  new THREE.Scene().add(pane)
  played.hit(point())
  pane.network.load(played.network.toJSON())
  expect(pane.pane.options).toMatchObject({ glass: 'annealed', framed: ['top'] })
  mend(pane)
  expect(pane.network.fracture.options).toEqual(new GlassPane({ glass: 'laminated' }).network.fracture.options)
})

describe('damage belongs to the mesh', () => {
  const MESHES = {
    "a model's": () => new THREE.Mesh(new THREE.PlaneGeometry(), clear()),
    'a GlassPane': () => new GlassPane({ thickness: 0.003 }),
  }

  test.for(Object.keys(MESHES))('when %s is assigned another material, as glTF variants do', (name) => {
    const mesh = MESHES[name]()
    const world = GlassWorld.of(new THREE.Scene().add(mesh))
    const [pane] = makeBreakable(mesh)
    const { thickness } = pane.options
    pane.hit(point(), { kind: 'blunt' })
    const save = JSON.stringify(world)
    const variant = new THREE.MeshPhongMaterial({ color: 'red' })
    for (const material of [new THREE.ShaderMaterial(), variant]) {
      mesh.material = material
      expect(JSON.stringify(world)).toBe(save)
    }
    mesh.material = variant
    expect(rayAt(0).intersectObject(mesh)).toEqual([])
    expect([mesh.material.isGlassMaterial, mesh.material.color]).toEqual([true, variant.color])
    pane.reset()
    expect(pane.options.thickness).toBe(thickness)
  })

  test('when one of its list of materials is replaced', () => {
    const mesh = new THREE.Mesh(twoQuads(), [new THREE.MeshStandardMaterial(), clear()])
    makeBreakable(mesh)[0].hit(point(1), { kind: 'blunt' })
    const variant = (mesh.material[1] = clear())
    expect(shoot(rayAt(1), mesh)).toEqual({ hits: [], stoppedBy: null })
    makeUnbreakable(mesh)
    expect(mesh.material[1]).toBe(variant)
  })
})

test.for([
  ['a GlassPane', () => new GlassPane({ glass: 'laminated' })],
  [
    'a mesh with a GlassMaterial',
    () => new THREE.Mesh(new THREE.PlaneGeometry(), new GlassMaterial({ glass: 'laminated' })),
  ],
])('%s that is made unbreakable is whole and stops shots, until it is made breakable', ([, make]) => {
  const mesh = make()
  shoot(rayAt(0), mesh)
  makeUnbreakable(mesh)
  for (const each of [mesh, mesh.clone()]) {
    const { hits, stoppedBy } = shoot(rayAt(0), each)
    const others = [blast(point(0, 0, 1), 3, each), each.material.hit(stoppedBy), each.hit?.(point()) ?? null]
    expect([hits, stoppedBy.object === each, others]).toEqual([[], true, [[], null, null]])
  }
  const [pane] = makeBreakable(mesh)
  expect([pane.isCracked, kindOf(pane), shoot(rayAt(0), mesh).hits.length]).toEqual([false, 'laminated', 1])
})

test('a mesh whose own raycast returns false still keeps rays from its children', () => {
  const mesh = new THREE.Mesh(new THREE.PlaneGeometry(), clear()).add(new THREE.Mesh(new THREE.PlaneGeometry(4, 4)))
  mesh.raycast = (...parameters) => (THREE.Mesh.prototype.raycast.apply(mesh, parameters), false)
  makeBreakable(mesh)[0].hit(point(), { kind: 'blunt' })
  expect([0, 1.5].map((x) => rayAt(x).intersectObject(mesh).length)).toEqual([0, 0])
})
