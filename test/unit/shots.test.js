// Shots and blasts in a whole scene.
import * as THREE from 'three'
import { Line2 } from 'three/addons/lines/Line2.js'
import { mergeGeometries, mergeVertices } from 'three/addons/utils/BufferGeometryUtils.js'
import { acceleratedRaycast, MeshBVH } from 'three-mesh-bvh'
import { blast, GlassMaterial, GlassPane, GlassWorld, makeBreakable, shoot } from 'three-shatter'
import { Fracture, limits } from 'three-shatter/fracture'
import { Random } from '#fracture'
import { expect, test, vi } from 'vitest'
import { Fit } from '../../packages/glass/src/fit/Fit.ts'
import { point, skinnedVisor, slab } from '../support/levels.js'
import { specks, windowOf } from '../support/meshes.js'

const rayAt = (x = 0, y = 0) => new THREE.Raycaster(point(x, y, 5), point(0, 0, -1))
const sceneOf = (...things) => {
  const scene = new THREE.Scene().add(...things)
  scene.updateMatrixWorld()
  return scene
}
const wallAt = (z, material) => slab([4, 4, 0.2], [0, 2, z], material)

test('a shot passes sprites, lines, points, hidden things and what its filter leaves out', () => {
  const across = new THREE.BufferGeometry().setFromPoints([point(-1, 0.1, 1), point(0, 0.1, 1)])
  const tracer = new Line2()
  tracer.geometry.setPositions([-1, 0, 1, 1, 0, 1])
  const [player, wall, pane] = [wallAt(4), wallAt(-2), new GlassPane()]
  const scene = sceneOf(
    ...[new THREE.Sprite().translateZ(1), new THREE.Line(across), new THREE.Points(across), tracer],
    Object.assign(new THREE.Group().add(wallAt(2)), { visible: false }),
    ...[{ visible: false }, { transparent: true, opacity: 0 }].map((look) =>
      wallAt(2, new THREE.MeshBasicMaterial(look)),
    ),
    ...[player, wall, pane],
  )
  expect(shoot(rayAt(), scene).stoppedBy.object).toBe(player)
  const { hits, stoppedBy } = shoot(rayAt(), scene, { filter: (mesh) => mesh !== player })
  expect([hits.map(({ pane }) => pane.mesh), stoppedBy.object]).toEqual([[pane], wall])
  expect(() => shoot(rayAt(), scene, { filter: [player] })).toThrow(/filter must be a function/)
})

test("with three-mesh-bvh's firstHitOnly, what is behind a hole in the same mesh is met", () => {
  const geometry = mergeGeometries(
    [0, -1, -2].map((z) => new THREE.PlaneGeometry().translate(0, 0, z)),
    true,
  )
  const glass = new GlassMaterial()
  const mesh = Object.assign(new THREE.Mesh(geometry, [glass, glass, new THREE.MeshBasicMaterial()]), {
    raycast: acceleratedRaycast,
  })
  geometry.boundsTree = new MeshBVH(geometry)
  const raycaster = Object.assign(rayAt(), { firstHitOnly: true })
  const { hits, stoppedBy } = shoot(raycaster, mesh, { kind: 'blunt', strength: 4 })
  expect([hits.length, stoppedBy.point.z, raycaster.firstHitOnly]).toEqual([2, -2, true])
  expect(raycaster.intersectObject(mesh).map(({ point }) => point.z)).toEqual([-2])
})

test('a geometry that has to be copied keeps a bounds tree', () => {
  const geometry = mergeVertices(new THREE.BoxGeometry().deleteAttribute('normal').deleteAttribute('uv'))
  geometry.boundsTree = new MeshBVH(geometry)
  const mesh = Object.assign(new THREE.Mesh(geometry, new GlassMaterial()), { raycast: acceleratedRaycast })
  expect(shoot(rayAt(0.1), mesh).hits.map(({ pane }) => pane.toWorld(0, 0).z)).toEqual([0.5, -0.5])
  expect([mesh.geometry === geometry, mesh.geometry.boundsTree.geometry === mesh.geometry]).toEqual([false, true])
})

test('a blast passes over glass at scale 0, hidden glass and what is no pane, and fits nothing out of reach', () => {
  const material = new GlassMaterial()
  const row = new THREE.InstancedMesh(new THREE.PlaneGeometry(), material, 3)
  row.setMatrixAt(1, new THREE.Matrix4().makeScale(0, 0, 0))
  row.setMatrixAt(2, new THREE.Matrix4().makeTranslation(100, 0, 0))
  const [flat, hidden] = [new GlassPane(), Object.assign(new GlassPane(), { visible: false })]
  flat.scale.setScalar(0)
  const rings = [1, 500].map((x) => new THREE.Mesh(specks(), material).translateX(x))
  const fit = vi.spyOn(Fit, 'of')
  const hits = blast(point(0, 0, 1), 4, sceneOf(flat, hidden, row, ...rings))
  expect(hits.map(({ pane }) => [pane.mesh === row, pane.instance])).toEqual([[true, 0]])
  expect(fit.mock.calls.map(([geometry]) => geometry)).not.toContain(rings[1].geometry)
  fit.mockRestore()
})

test.for([-1, 1])('a blast reaches a thick pane that stands proud of a solid wall, on side %i', (side) => {
  const glass = new THREE.Mesh(new THREE.BoxGeometry(1, 1, 0.12), new GlassMaterial()).translateZ(0.09 * side)
  const scene = sceneOf(glass, wallAt(0))
  expect([-2, 2].map((z) => blast(point(0, 0, z * side), 6, scene).length)).toEqual([0, 1])
})

test('a wall shields glass from a blast, but the ground and the barrel that blew up do not', () => {
  const strengthPast = (things, options) =>
    blast(point(0, 0, 2), 6, sceneOf(new GlassPane().translateY(0.5), ...things), options)[0]?.impact.strength ?? 0
  const open = strengthPast([])
  const barrel = new THREE.Mesh(new THREE.CylinderGeometry(0.4, 0.4, 1)).translateZ(2)
  expect(strengthPast([barrel, slab([20, 1, 20], [0, 0, 0])])).toBe(open)
  expect(strengthPast([wallAt(1)])).toBe(0)
  expect(strengthPast([slab([4, 4, 0.1], [2.05, 2, 1])]) / open).toBeCloseTo(0.6)
  expect(strengthPast([wallAt(1)], { shielding: false })).toBe(open)
  expect(strengthPast([wallAt(1)], { filter: (mesh) => mesh.isGlassPane })).toBe(open)
})

test('laminated glass never turns bulletproof', () => {
  const pane = new GlassPane({ width: 2, height: 1.5, glass: 'laminated' })
  const random = new Random(1)
  const rays = Array.from({ length: 240 }, () => rayAt(random.between(-0.95, 0.95), random.between(-0.7, 0.7)))
  expect(rays.flatMap((ray, i) => (shoot(ray, pane).stoppedBy ? i : []))).toEqual([])
  const { fracture } = pane.network
  expect(Fracture.fromJSON(fracture.toJSON()).integrity).toBeCloseTo(fracture.integrity, 9)
})

test.for(['annealed', 'tempered'])('%s glass past its limit of impacts still takes holes, and saves them', (glass) => {
  const fracture = new Fracture({ glass })
  for (let i = 0; i < limits.impacts; i++) fracture.hit({ x: -0.4, y: -0.4, kind: 'bullet', reach: 0.001, hold: true })
  expect(fracture.hit({ x: 0.2, y: 0.2, kind: 'bullet' }).lostArea).toBeGreaterThan(0)
  expect([fracture, Fracture.fromJSON(fracture.toJSON())].map((each) => each.hasGlassAt(0.2, 0.2))).toEqual([
    false,
    false,
  ])
})

test('a windscreen gives way to a close blast, and holds against a far one', () => {
  const integrityAfter = (distance, strength) => {
    const mesh = windowOf('windscreen', new GlassMaterial({ glass: 'laminated' }))
    return blast(point(0, 0, distance), 5, mesh, { strength })[0].pane.network.fracture.integrity
  }
  expect(integrityAfter(0.3, 4)).toBeLessThan(0.5)
  expect(integrityAfter(2, 1)).toBe(1)
})

test('a shot meets things where they are, with no render since they moved', () => {
  const pillar = new THREE.Mesh(new THREE.BoxGeometry()).translateZ(1)
  const scene = new THREE.Scene().add(new GlassPane(), new THREE.Group().add(pillar))
  const fire = () => shoot(new THREE.Raycaster(new THREE.Vector3(0.2, 0, 3)), scene).hits.length
  const counts = [20, 0].map((x) => ((pillar.parent.position.x = x), fire()))
  expect(counts).toEqual([1, 0])
})

test('a shot meets instances and skinned meshes where they have been moved to', () => {
  const wall = new THREE.MeshStandardMaterial()
  const instanced = (material) => {
    const mesh = new THREE.InstancedMesh(new THREE.PlaneGeometry(), material, 1)
    const move = () => {
      mesh.setMatrixAt(0, new THREE.Matrix4().setPosition(9, 0, 0))
      mesh.instanceMatrix.needsUpdate = true
    }
    return { mesh, move }
  }
  const { mesh, head } = skinnedVisor(new THREE.PlaneGeometry(), wall)
  for (const thing of [instanced(new GlassMaterial()), instanced(wall), { mesh, move: () => head.translateX(9) }]) {
    const scene = new THREE.Scene().add(thing.mesh)
    const meets = (x) => {
      const { hits, stoppedBy } = shoot(new THREE.Raycaster(point(x, 0.2, 1), point(0, 0, -1)), scene)
      return hits.length > 0 || stoppedBy !== null
    }
    expect(meets(0.1)).toBe(true)
    thing.move()
    expect([meets(0.3), meets(9.3)]).toEqual([false, true])
  }
})

test.for([
  ['blast', (scene) => blast(point(0, 0, 1), 9, scene)],
  ['shot', (scene) => shoot(new THREE.Raycaster(point(0, 0, 1), point(0, 0, -1)), scene).hits],
])('a %s spares a pane that a listener has taken away meanwhile', ([, act]) => {
  const panes = [new GlassPane(), new GlassPane().translateZ(-1)]
  panes[0].addEventListener('crack', () => panes[1].removeFromParent())
  expect([act(new THREE.Scene().add(...panes)).length, panes[1].pane.isCracked]).toEqual([1, false])
})

test('a world tells which pane a raycast has met', () => {
  const [pane, wall] = [new GlassPane(), new THREE.Mesh(new THREE.PlaneGeometry()).translateZ(-1)]
  const scene = new THREE.Scene().add(pane, wall)
  const world = GlassWorld.of(scene)
  scene.updateMatrixWorld()
  const met = new THREE.Raycaster(new THREE.Vector3(0.1, 0.2, 1)).intersectObject(scene)
  expect(met.map((each) => world.paneAt(each))).toEqual([world.panes[0], null])
  expect([world.paneAt(undefined), GlassWorld.of(new THREE.Scene()).paneAt(met[0])]).toEqual([null, null])
  expect(() => world.paneAt(pane)).toThrow(/a raycast's result/)
})

test("makeBreakable gives a model's glass its quality", () => {
  const mesh = new THREE.Mesh(new THREE.PlaneGeometry(), new THREE.MeshStandardMaterial())
  expect(() => makeBreakable(mesh, { quality: 'best' })).toThrow(/quality/)
  makeBreakable(mesh, { quality: 'low' })
  expect(mesh.material.defines).toHaveProperty('GLASS_COARSE')
})
