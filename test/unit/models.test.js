// Finding and fitting the glass in other people's models.
import * as THREE from 'three'
import { Reflector } from 'three/addons/objects/Reflector.js'
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js'
import { blast, GlassMaterial, GlassPane, makeBreakable, makeUnbreakable, shoot } from 'three-shatter'
import { describe, expect, test } from 'vitest'
import { point, skinnedVisor, watch } from '../support/levels.js'
import { bent, specks, WINDOWS } from '../support/meshes.js'

const part = (name, look = {}, geometry = new THREE.PlaneGeometry()) =>
  Object.assign(new THREE.Mesh(geometry, new THREE.MeshPhysicalMaterial(look)), { name })
const namesOf = (panes) => panes.map(({ mesh }) => mesh.name)
const rayAt = (x, y, z = 5) => new THREE.Raycaster(point(x, y, z), point(0, 0, -1))
const HALF = { transparent: true, opacity: 0.4 }

describe('makeBreakable on a model', () => {
  const house = () =>
    new THREE.Group().add(
      part('a', { transmission: 1 }),
      part('b', { name: 'CarGlass.001' }),
      part('c', HALF),
      part('TV_Screen'),
      part('BathroomMirror'),
      part('Window_01', { name: 'Oak' }),
      part('d', { name: 'WindowFrame' }),
      part('Panel'),
      part('e', { name: 'Water', transmission: 1 }),
      part('Leaves', { transparent: true, map: new THREE.Texture() }),
      new THREE.PointLight(),
    )

  test('finds glass by its materials and names, and a filter chooses otherwise', () => {
    expect(namesOf(makeBreakable(house()))).toEqual(['a', 'b', 'c', 'TV_Screen', 'BathroomMirror'])
    expect(namesOf(makeBreakable(house(), { filter: (_, { name }) => name === 'Oak' }))).toEqual(['Window_01'])
  })

  test('passes over what cannot be a pane, leaves it as it was, and says why', () => {
    const mirror = Object.assign(new Reflector(new THREE.PlaneGeometry()), { name: 'Mirror' })
    const flat = part('Flat', HALF)
    flat.scale.x = 0
    const mixed = mergeGeometries([new THREE.PlaneGeometry(), specks().translate(4.99, -0.02, 0)])
    const odd = [part('Dust', HALF, specks().translate(0, 0, -1)), mirror, flat]
    const materials = odd.map(({ material }) => material)
    const model = new THREE.Group().add(...odd, part('Mixed', HALF, mixed), part('Good', HALF))
    const panes = makeBreakable(model)
    expect(namesOf(panes)).toEqual(['Mixed', 'Good'])
    expect(panes.skipped.map(({ name, cause, remedy }) => `${name}: ${cause}. ${remedy}`)).toEqual([
      expect.stringMatching(/^Dust: .*specks.*larger/),
      expect.stringMatching(/^Mirror: .*ShaderMaterial.*metalness/),
      expect.stringMatching(/^Flat: .*scaled to nothing.*size/),
      expect.stringMatching(/^Mixed: .*specks/),
    ])
    expect(odd.map(({ material }, i) => material === materials[i])).not.toContain(false)
    expect(() => makeBreakable(mirror)).toThrow(/"Mirror" cannot be a pane/)
    model.updateMatrixWorld()
    expect(shoot(rayAt(5, 0), model)).toMatchObject({ hits: [], stoppedBy: { object: { name: 'Mixed' } } })
    makeUnbreakable(model)
    expect(model.children.filter(({ material }) => material.isGlassMaterial)).toEqual([])
  })

  test('takes part of a mesh as glass, by triangle', () => {
    const wall = part('Wall', {}, new THREE.PlaneGeometry(3, 1, 3, 1))
    expect(() => makeBreakable(wall, { triangles: [2, 6] })).toThrow(/triangles.*0 to 5.*6/)
    expect(() => makeBreakable(new THREE.Group(), { triangles: [2] })).toThrow(/for one mesh/)
    const panes = makeBreakable(wall, { triangles: [3, 2] })
    expect(panes.map(({ network }) => network.fracture.area)).toEqual([1])
    expect([-0.6, 0, 0.6].map((x) => shoot(rayAt(x, 0.1), wall).hits.length)).toEqual([0, 1, 0])
  })

  test('keeps the stand-in and its material as one, and exports as that material', () => {
    const mesh = part('a', HALF)
    const source = mesh.material
    makeBreakable(mesh)
    source.opacity = 0.3
    mesh.material.roughness = 0.7
    const { material } = new THREE.ObjectLoader().parse(mesh.toJSON())
    for (const { opacity, roughness, transparent } of [material, source, mesh.material, mesh.material.clone()])
      expect([opacity, roughness, transparent]).toEqual([0.3, 0.7, true])
    expect(
      new THREE.ObjectLoader().parse(new THREE.Mesh(mesh.geometry, new GlassMaterial()).toJSON()).material.opacity,
    ).toBeLessThan(0.2)
    mesh.material.backdrop = true
    expect([mesh.material.body, mesh.material.opacity, source.opacity]).toEqual([0.3, 1, 0.3])
  })
})

test.for([8, 9, 10, 11, 12])('a fine, curved solid fits when its positions are rounded to %i bits', (bits) => {
  const geometry = bent(new THREE.BoxGeometry(1.2, 1, 0.02, 24, 24, 1), 1, 2)
  const { array } = geometry.attributes.position
  array.set(array.map((value) => Math.round(value * 2 ** bits) / 2 ** bits))
  const panes = makeBreakable(new THREE.Mesh(geometry, new GlassMaterial()))
  expect([panes.length, panes[0].network.fracture.area]).toEqual([1, expect.closeTo(1.23, 1)])
})

describe.for(['plane', 'windscreen'])('a posed %s cracks where it is shot', (shape) => {
  const missOf = (scene, ray) => {
    scene.updateMatrixWorld()
    const [met] = ray.intersectObject(scene)
    const [{ pane, impact }] = shoot(ray, scene).hits
    return pane.toWorld(impact.x, impact.y).distanceTo(met.point)
  }

  test('on a bone, and its shards leave at its speed', () => {
    const { mesh, head } = skinnedVisor(WINDOWS[shape](), new GlassMaterial())
    const scene = new THREE.Scene().add(mesh)
    const { run, pieces } = watch(scene)
    makeBreakable(mesh)
    head.rotation.set(0.3, 0.4, 0.2)
    mesh.position.y = 2
    run(0.5, (seconds) => (head.position.x += 6 * seconds))
    expect(missOf(scene, rayAt(3.1, 2.1))).toBeLessThan(1e-3)
    run(0.1, (seconds) => (head.position.x += 6 * seconds))
    expect(pieces[0].velocity.x).toBeCloseTo(6, -0.5)
    expect(blast(point(3.5, 2, 1), 1.5, scene)).toHaveLength(1)
  })

  test('under a morph', () => {
    const geometry = WINDOWS[shape]()
    geometry.morphAttributes.position = [geometry.clone().rotateY(0.5).translate(0.8, 0, 0.4).attributes.position]
    const mesh = new THREE.Mesh(geometry, new GlassMaterial())
    mesh.morphTargetInfluences[0] = 0.8
    expect(missOf(new THREE.Scene().add(mesh), rayAt(0.8, 0.1))).toBeLessThan(1e-3)
  })
})

test('the levels of an LOD are one window', () => {
  const lod = new THREE.LOD()
  lod.addLevel(part('Near', HALF, new THREE.PlaneGeometry(1, 1, 4, 4)), 0)
  lod.addLevel(part('Far', HALF, new THREE.PlaneGeometry().rotateZ(Math.PI / 2)), 10)
  const scene = new THREE.Scene().add(lod.translateY(1))
  const { run, pieces } = watch(scene)
  const panes = makeBreakable(scene)
  expect(namesOf(panes)).toEqual(['Near'])
  lod.levels[0].object.visible = false
  const { hits } = shoot(rayAt(0.2, 1.1, 20), scene, { kind: 'blunt' })
  run(1)
  expect([hits.map(({ pane }) => pane), pieces.length > 0]).toEqual([panes, true])
  expect([rayAt(0.2, 1.1).intersectObject(scene), rayAt(0.2, 1.1, 20).intersectObject(scene)]).toEqual([[], []])
  expect(blast(point(0, 1, 1), 3, scene)).toHaveLength(1)
})

test('each pane has its own seed, unless it is given one', () => {
  const patternsOf = (options) => {
    const panes = [0, 1, 2].map(() => new GlassPane(options))
    new THREE.Scene().add(...panes)
    return new Set(panes.map((pane) => (pane.hit(point()), pane.network.toJSON().cracks))).size
  }
  expect([{}, { material: new GlassMaterial({ seed: 7 }) }, { seed: 7 }].map(patternsOf)).toEqual([3, 3, 1])
})

test("a material's thickness is its glass's, unless it is there to refract", () => {
  const thicknessOf = (look) =>
    makeBreakable(new THREE.Mesh(WINDOWS.plane(), new GlassMaterial(look)))[0].network.fracture.settings.thickness
  expect([{ thickness: 0.06 }, { thickness: 0.5, transmission: 1 }].map(thicknessOf)).toEqual([0.06, 0.004])
})

test('an opaque thing is glass only if that is what its name ends on', () => {
  const names = ['WindowClasp', 'GlassGasket', 'Mirror_Housing', 'Glass_Dark.001', 'WindSheild', 'M_Window_Front_mat']
  const meshes = names.map(
    (name) => new THREE.Mesh(new THREE.PlaneGeometry(), new THREE.MeshStandardMaterial({ name })),
  )
  expect(makeBreakable(new THREE.Group().add(...meshes)).map(({ mesh }) => mesh.material.name)).toEqual(names.slice(3))
})
