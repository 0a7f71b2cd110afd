// Glass as a thing with colour and thickness, seen by its pixels.
import * as THREE from 'three'
import { GlassMaterial, GlassPane, GlassWorld, makeBreakable } from 'three-shatter'
import { expect, test, vi } from 'vitest'
import { changes, createStage, differing, lightUp, pixelAt, point } from '../support/stage.js'

function setUp(background, ...objects) {
  const stage = createStage({ width: 160, height: 120 })
  lightUp(stage.scene)
  stage.scene.add(...objects).background = new THREE.Color(background)
  stage.camera.position.set(0, 0, 2)
  const world = GlassWorld.of(stage.scene)
  return { ...stage, after: (seconds) => (world.update(seconds), stage.shoot()) }
}

const sheet = (material, z = 0) => new THREE.Mesh(new THREE.PlaneGeometry(), material).translateZ(z)

test('green glass passes green, stops red, adds nothing to the dark, and is darker where it overlaps', () => {
  const through = (background, layers = 1) => {
    const material = new GlassMaterial({ color: 0x20c020, dirt: 0, specularIntensity: 0 })
    const sheets = Array.from({ length: layers }, (_, i) => sheet(material, -0.1 * i))
    return pixelAt(setUp(background, ...sheets).after(0), 0.5, 0.5)
  }
  const [white, red, black, twice] = [through('white'), through('red'), through('black'), through('white', 2)]
  expect(white[1]).toBeGreaterThan(2 * white[0])
  expect(red[0]).toBeLessThan(0.4 * white[1])
  expect(black[1]).toBeLessThan(0.3 * white[1])
  expect(twice[1]).toBeLessThan(0.9 * white[1])
})

test('a slab has a green side wall, and a block has none', () => {
  const greenness = (depth) => {
    const slab = new THREE.Mesh(new THREE.BoxGeometry(1, 1, depth), new GlassMaterial()).rotateY(Math.PI / 2)
    const [red, green] = pixelAt(setUp('black', slab).after(0), 0.5, 0.5)
    return green / Math.max(red, 1)
  }
  expect(greenness(0.05)).toBeGreaterThan(1.2 * greenness(0.5))
})

test('cracks show on a pale, opaque window from 5 m', () => {
  const window = sheet(new THREE.MeshBasicMaterial({ color: 0xcfe6f5 }))
  const { after, camera } = setUp('black', window)
  Object.assign(camera, { fov: 15 }).translateZ(3).updateProjectionMatrix()
  const whole = after(0)
  makeBreakable(window)[0].hit(point(), { hold: true })
  expect(differing(after(5), whole, 24)).toBeGreaterThan(100)
})

test('powder hides nothing of a window that writes depth', () => {
  const window = sheet(new THREE.MeshBasicMaterial({ color: 'red', transparent: true, opacity: 0.5 }))
  const { after } = setUp('black', window)
  const whole = after(0)
  makeBreakable(window, { glass: 'laminated', hitPoints: 10 })[0].hit(point(), {
    kind: 'bullet',
    direction: point(0, 0, -1),
  })
  const { data } = after(0.08)
  expect(whole.data.filter((red, i) => i % 4 === 0 && red > 0 && data[i] < red / 8).length).toBeLessThan(10)
})

test('torn laminated glass hangs in flaps for good, after a load too, until their rim goes', () => {
  const [pane, loaded] = [0, 1].map(() => new GlassPane({ glass: 'laminated', floor: -Infinity }))
  const flapsOf = (glass, act) => {
    const { after, camera } = setUp('black', glass)
    camera.position.set(0.55, 0, 0)
    camera.lookAt(0, 0, 0)
    const bare = after(0)
    act()
    return [differing(after(30), bare, 8) > 10, (glass.shatter(), after(30), differing(after(30), bare, 8))]
  }
  const tear = () => [0, 1, 2].forEach((i) => pane.hit(point(0.02 * i, 0, 0), { kind: 'blunt', strength: 2 }))
  let save
  expect(flapsOf(pane, () => (tear(), (save = JSON.stringify(pane.network))))).toEqual([true, 0])
  expect(flapsOf(loaded, () => loaded.network.load(save))).toEqual([true, 0])
})

test('shards that last send the GPU nothing while they lie still', () => {
  const pane = new GlassPane({ shardLifetime: Infinity, floor: -0.6 })
  const { after, renderer } = setUp('black', pane)
  pane.shatter()
  const lying = (after(5), after(5))
  const uploads = ['texSubImage2D', 'texImage2D', 'bufferSubData'].map((name) => vi.spyOn(renderer.getContext(), name))
  expect([changes(after(500), lying).count, ...uploads.map(({ mock }) => mock.calls.length)]).toEqual([0, 0, 0, 0])
  pane.reset()
  pane.visible = false
  expect(differing(after(0), lying, 8)).toBeGreaterThan(50)
  vi.restoreAllMocks()
})

test('tinted shards look the same whether or not their pane has been in view', () => {
  const [seen, unseen] = [true, false].map((isSeen) => {
    const pane = new GlassPane({ material: new GlassMaterial({ color: 0xffaa66, floor: -0.6, seed: 1 }) }).translateY(4)
    pane.frustumCulled = !isSeen
    const { after } = setUp('white', pane)
    after(0)
    pane.shatter()
    return after(4)
  })
  expect(differing(seen, unseen, 2)).toBe(0)
})

test('dirt is thicker by the frame, and even on glass with no UVs', () => {
  const borderOverMiddle = (window) => {
    const { after, camera } = setUp('black', window)
    camera.position.z = 0.5 / Math.tan(THREE.MathUtils.degToRad(camera.fov / 2))
    const frame = after(0)
    const row = (v) => [0.3, 0.4, 0.5, 0.6, 0.7].reduce((sum, u) => sum + pixelAt(frame, u, v)[1], 0)
    return (row(0.01) + row(0.99)) / (row(0.4) + row(0.6))
  }
  const [framed, bare] = [0, 1].map(() => sheet(new GlassMaterial({ dirt: 1, specularIntensity: 0 })))
  bare.geometry.deleteAttribute('uv')
  expect(borderOverMiddle(framed)).toBeGreaterThan(1.3 * borderOverMiddle(bare))
})
