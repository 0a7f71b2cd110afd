// Shots and blasts pass what the eye passes, and meet glass as often as they cross it.
import * as THREE from 'three'
import { blast, GlassMaterial, GlassPane, makeBreakable, shoot } from 'three-shatter'
import { expect, test } from 'vitest'
import { point } from '../support/levels.js'
import { VESSELS } from '../support/vessels.js'

const rayAt = (x, y, z = 5) => new THREE.Raycaster(point(x, y, z), point(0, 0, -Math.sign(z)))
const card = (look, Kind = THREE.MeshStandardMaterial) => new THREE.Mesh(new THREE.PlaneGeometry(4, 4), new Kind(look))
/** Its left half has one alpha, and its right half another. */
const halves = (left, right) => new THREE.DataTexture(Uint8Array.of(255, left, 255, left, 255, right, 255, right), 2, 1)

/** Its vertices are clear on the left, and solid on the right. */
function faded(look) {
  const mesh = card(look)
  const colors = [0, 1, 0, 1].flatMap((alpha) => [1, 1, 1, alpha])
  mesh.geometry.setAttribute('color', new THREE.Float32BufferAttribute(colors, 4))
  return mesh
}

test.for([
  ['thin smoke', () => card({ transparent: true, map: halves(100, 200) }), [true, true]],
  ['dense, unlit smoke', () => card({ transparent: true, depthWrite: false }, THREE.MeshBasicMaterial), [true, true]],
  ['a shaft of light', () => card({ transparent: true, blending: THREE.AdditiveBlending }), [true, true]],
  ['water', () => card({ transmission: 1 }, THREE.MeshPhysicalMaterial), [true, true]],
  ['a cut-out fence', () => card({ alphaTest: 0.5, map: halves(0, 255) }), [true, false]],
  ['a fence with an alpha map', () => card({ transparent: true, alphaMap: halves(255, 0) }), [false, true]],
  [
    'a map that is repeated',
    () =>
      card({
        alphaTest: 0.5,
        map: Object.assign(halves(0, 255), { offset: new THREE.Vector2(0.5, 0), wrapS: THREE.RepeatWrapping }),
      }),
    [false, true],
  ],
  ['a fence with soft edges', () => card({ alphaToCoverage: true, map: halves(0, 255) }), [true, false]],
  ['smoke that fades by its vertices', () => faded({ transparent: true, vertexColors: true }), [true, true]],
  ['a fence that is cut by its vertices', () => faded({ alphaTest: 0.5, vertexColors: true }), [true, false]],
  ['a wall that ignores its vertex colours', () => faded({ alphaTest: 0.5 }), [false, false]],
  ['a wall that is clipped', () => card({ clippingPlanes: [new THREE.Plane(point(1, 0, 0))] }), [true, false]],
  ['a wireframe', () => card({ wireframe: true }), [true, true]],
  ['a fence with no image', () => card({ alphaTest: 0.5, map: new THREE.Texture() }), [false, false]],
  ['a wall', () => card({ map: halves(0, 0) }), [false, false]],
])('glass behind %s', ([, create, reached]) => {
  for (const strike of [(scene, x) => shoot(rayAt(x, 0), scene), (scene, x) => blast(point(x, 0, 2), 4, scene)]) {
    const outcomes = [-1, 1].map((x) => {
      const pane = new GlassPane().translateX(x)
      strike(new THREE.Scene().add(pane, create().translateZ(1)), x)
      return pane.pane.isCracked
    })
    expect(outcomes).toEqual(reached)
  }
})

test('see-through glass that is marked as unbreakable stops a shot', () => {
  const armour = card({ transparent: true, opacity: 0.3, userData: { breakable: false } })
  expect(shoot(rayAt(0, 0), new THREE.Scene().add(armour)).stoppedBy.object).toBe(armour)
})

test.for([THREE.FrontSide, THREE.BackSide])(
  'glass with side %i breaks from either side, and keeps its side',
  (side) => {
    for (const z of [5, -5]) {
      const mesh = card({ name: 'Glass', side })
      makeBreakable(mesh)
      const { hits, stoppedBy } = shoot(rayAt(0.3, 0.1, z), new THREE.Scene().add(mesh))
      expect([hits.length, stoppedBy, mesh.material.side]).toEqual([1, null, side])
    }
  },
)

test.for([
  ['a half cylinder', () => new THREE.CylinderGeometry(0.5, 0.5, 1, 24, 1, true, 0, Math.PI), 2],
  ['a slab', () => new THREE.BoxGeometry(1, 1, 0.012).rotateY(1), 1],
])('a shot through %s leaves a hole for each crossing', ([, create, count]) => {
  const mesh = new THREE.Mesh(create(), new GlassMaterial())
  const { hits } = shoot(rayAt(0.2, 0.1), new THREE.Scene().add(mesh))
  expect(hits).toHaveLength(count)
  for (const { pane, impact } of hits) expect(pane.toWorld(impact.x, impact.y).x).toBeCloseTo(0.2, 1)
})

test.for([0.03, 0.034, 0.036, 0.037, 0.0378])('a shot that clips a bottle %f m from its axis goes on', (x) => {
  const scene = new THREE.Scene().add(
    new THREE.Mesh(VESSELS.bottle(), new GlassMaterial()),
    new GlassPane().translateZ(-1),
  )
  expect(shoot(rayAt(x, 0.1), scene).hits).toHaveLength(2)
})

test('a mirror that lies exactly on a wall breaks, whichever comes first', () => {
  for (const order of [1, -1]) {
    const parts = [
      card({}),
      new THREE.Mesh(new THREE.PlaneGeometry(), new THREE.MeshStandardMaterial({ name: 'Mirror' })),
    ]
    const scene = new THREE.Scene().add(...parts.sort(() => order))
    makeBreakable(scene)
    const { hits, stoppedBy } = shoot(rayAt(0.1, 0.2), scene)
    expect([hits.length, stoppedBy.object.material.name]).toEqual([1, ''])
  }
})

test('a shot passes what is clipped away', () => {
  const wall = card({ clippingPlanes: [new THREE.Plane(point(1, 0, 0))] }).translateZ(1)
  const scene = new THREE.Scene().add(new GlassPane(), wall)
  expect([-0.2, 0.2].map((x) => shoot(rayAt(x, 0), scene).hits.length)).toEqual([1, 0])
})
