import * as THREE from 'three'
import { CrackNetwork } from 'three-shatter'
import { GlassShockwaveEffect, ShatterEffect, shockwaveOptions } from 'three-shatter/postprocessing'
import { expect, test } from 'vitest'
import { at, busyPicture, changes, createStage, differing, point, textureOf } from '../support/stage.js'

function setUp(options, parameters) {
  const stage = createStage(parameters)
  stage.scene.background = busyPicture()
  const effect = new GlassShockwaveEffect({ camera: stage.camera, radius: 60, width: 24, ...options })
  const { frame } = stage.compose([[effect]])
  const plain = frame()
  return { ...stage, effect, frame, plain, ring: (delta) => changes(frame(delta), plain, 1) }
}

test('it works alone, with no arguments', () => {
  const { scene, compose } = createStage()
  scene.background = busyPicture()
  const effect = new GlassShockwaveEffect()
  const { frame } = compose([[effect]])
  const plain = frame()
  effect.emit()
  expect(differing(frame(0.1), plain, 4)).toBeGreaterThan(2000)
})

test('alone it has only a clock, which can be scrubbed, and which no glass effect takes for a network', () => {
  const { effect, ring, frame } = setUp()
  effect.emit()
  const early = frame(0.1)
  expect(ring(0.2).count).toBeGreaterThan(0)
  effect.network.time = 0.1
  expect(differing(frame(), early, 0)).toBe(0)
  expect(() => new ShatterEffect({ network: effect.network })).toThrow(/network.*a CrackNetwork/)
})

test('a fine wave keeps its rings beside another', () => {
  const { effect, frame, ring } = setUp()
  effect.emit(at(0.5, 0.5), { rings: 8, width: 30 })
  const { count } = ring(0.5)
  const alone = frame()
  effect.emit(at(0.1, 0.1), { displacement: 0.001, crest: 0 })
  effect.network.time += 1e-4
  expect(differing(frame(), alone, 12)).toBeLessThan(0.02 * count)
})

test('each option changes the picture', () => {
  const { effect, frame, camera } = setUp({
    network: new CrackNetwork(),
    mask: textureOf(16, (x, y) => Array(3).fill(x === 2 && y === 2 ? 255 : 0)),
  })
  const others = {
    displacement: 15,
    rings: 7,
    lifetime: 4,
    speed: 2,
    radius: 90,
    worldRadius: 0.4,
    width: 12,
    crest: 2,
    repeat: true,
    dispersion: 1,
    maskDisplacement: 2,
    followImpacts: false,
    growth: (t) => t,
    fade: (t) => 1 - t,
    mask: null,
    motion: 'reduced',
  }
  expect(Object.keys(others)).toEqual(expect.arrayContaining(Object.keys(shockwaveOptions)))
  const pictureWith = (options) => {
    const old = Object.fromEntries(Object.keys(options).map((name) => [name, effect[name]]))
    Object.assign(effect, options).reset()
    effect.emit(at(0.3, 0.5))
    frame(2.1)
    effect.emit(at(0.5, 0.5))
    effect.emit(camera.localToWorld(point(3, 0, -9)))
    effect.network.hit({ x: 0.4, y: 0, kind: 'bullet', hold: true })
    const picture = frame(0.5)
    Object.assign(effect, old)
    return picture
  }
  const usual = pictureWith({})
  expect(differing(pictureWith({}), usual, 2)).toBe(0)
  for (const [name, value] of Object.entries(others))
    expect(differing(pictureWith({ [name]: value }), usual, 2), name).toBeGreaterThan(100)
})

test('a ring grows fast, slows and fades', () => {
  const { effect, ring } = setUp()
  effect.emit()
  const rings = [0.4, 0.4, 0.4, 0.65, 0.2].map(ring)
  const radii = rings.map(({ right, left }) => (right - left) / 2)
  expect(radii[0]).toBeGreaterThan(radii[1] - radii[0])
  expect(radii[1] - radii[0]).toBeGreaterThan(radii[2] - radii[1])
  expect(rings[3].sum).toBeLessThan(rings[1].sum / 5)
  expect([rings[4].count, effect.isAnimating]).toEqual([0, false])
})

test.for([
  [420, 180, 1],
  [144, 256, 2],
  [200, 160, 3],
])('a ring is round and sized in CSS pixels at %i×%i and pixel ratio %i', ([width, height, pixelRatio]) => {
  const { effect, ring } = setUp({ growth: () => 1, radius: 50 }, { width, height, pixelRatio })
  effect.emit(at(0.45, 0.55))
  const { left, right, bottom, top, x, y } = ring(0.1)
  for (const diameter of [right - left, top - bottom]) expect(Math.abs(diameter / pixelRatio - 98)).toBeLessThan(3)
  expect(Math.hypot(x / pixelRatio - 0.45 * width, y / pixelRatio - 0.55 * height)).toBeLessThan(1.5)
})

test('displacements are summed', () => {
  const { effect, frame, plain } = setUp({ crest: 0, radius: 120, width: 60 })
  effect.emit(at(0.5, 0.5), { displacement: 6 })
  const one = frame(0.5)
  effect.reset()
  for (let i = 0; i < 2; i++) effect.emit(at(0.5, 0.5), { displacement: 3 })
  const two = frame(0.5)
  effect.reset()
  for (let i = 0; i < 3; i++) effect.emit(at(0.5, 0.5), { displacement: 2 })
  expect(differing(frame(0.5), two, 10)).toBe(0)
  // One wave is drawn directly, and several through a coarser map.
  expect(changes(two, one).sum / changes(one, plain).sum).toBeLessThan(0.15)
})

test('32 waves run at once in two draws, and then the oldest gives way', () => {
  const { effect, frame, plain } = setUp({ radius: 14, width: 12 })
  const ended = []
  effect.addEventListener('end', ({ wave }) => ended.push(wave))
  const waves = Array.from({ length: 33 }, (_, i) =>
    effect.emit(at(((i % 11) + 0.5) / 11, (Math.floor(i / 11) + 0.5) / 3)),
  )
  const picture = frame(0.8)
  const cells = new Set(
    changes(picture, plain, 1).points.map(([x, y]) => Math.floor((x * 11) / 320) + 11 * Math.floor(y / 60)),
  )
  expect([cells.size, cells.has(0), picture.draws - plain.draws, ended.length, ended[0] === waves[0]]).toEqual([
    32,
    false,
    2,
    1,
    true,
  ])
  frame(2)
  expect(ended).toHaveLength(33)
})

test('a repeating wave goes on until it is stopped', () => {
  const { effect, frame, ring } = setUp()
  const wave = effect.emit(at(0.5, 0.5), { repeat: true })
  expect(differing(frame(0.5), frame(6), 1)).toBe(0)
  wave.stop()
  expect([ring(0.5).count > 0, ring(1.5).count]).toEqual([true, 0])
})

test('a world wave stays put or follows its object, scales with distance, and has no ghost from behind', () => {
  const { effect, ring, camera } = setUp({ worldRadius: 0.5, growth: () => 1, displacement: 20 })
  camera.position.z = 0
  const object = new THREE.Object3D().translateZ(-2)
  effect.emit(object)
  const near = ring(0.1)
  object.position.set(1, 0, -4)
  const far = ring(0)
  expect((near.right - near.left) / (far.right - far.left)).toBeCloseTo(2, 0.7)
  expect(Math.abs(far.x - 160 - 90 / 4 / Math.tan((25 * Math.PI) / 180))).toBeLessThan(2)
  object.position.z = 4
  expect(ring(0).count).toBe(0)
  effect.emit(object.position.set(0, 0, -2))
  object.position.z = 4
  expect(ring(0.1).x).toBeCloseTo(160, -0.5)
})

test('shards of the shared network jolt as a wave passes, whichever effect comes first', () => {
  const { scene, compose } = createStage()
  scene.background = busyPicture()
  const shatter = new ShatterEffect()
  const wave = new GlassShockwaveEffect({ network: shatter.network, radius: 100 })
  compose([[wave]])
  const { frame } = compose([[shatter]])
  shatter.hit()
  const settled = frame(5)
  wave.emit()
  expect(differing(frame(0.4), settled, 8)).toBeGreaterThan(500)
  expect(differing(frame(5), settled)).toBe(0)
})

test('a scene of sprites bends the picture where they are', () => {
  const sprite = new THREE.Sprite(new THREE.SpriteMaterial()).translateX(0.6)
  sprite.scale.setScalar(0.3)
  const { effect, ring } = setUp()
  effect.mask = new THREE.Scene().add(sprite)
  const { count, left, right } = ring(0)
  expect([count > 500, left > 200, right < 265]).toEqual([true, true, true])
})

const canReverse = Number(THREE.REVISION) >= 180
test.for([{}, { logarithmicDepthBuffer: true }, ...(canReverse ? [{ reversedDepthBuffer: true }] : [])])(
  'a wall in front of a world wave is not bent, with %j',
  (parameters) => {
    const { effect, frame, scene } = setUp({ depthAware: true, worldRadius: 2, displacement: 12 }, parameters)
    const wall = new THREE.Mesh(new THREE.PlaneGeometry(4, 8), new THREE.MeshBasicMaterial({ map: busyPicture() }))
    scene.add(wall.translateX(-2).translateZ(-2))
    const plain = frame()
    const leftmost = () => changes(frame(), plain, 1).left
    effect.emit(point(0, 0, -4))
    frame(0.6)
    expect([leftmost() > 159, leftmost() < 170]).toEqual([true, true])
    effect.depthAware = false
    expect(leftmost()).toBeLessThan(130)
  },
)

test('bad input names its cause', () => {
  const effect = new GlassShockwaveEffect()
  expect(() => effect.emit(point())).toThrow(/camera/)
  expect(() => effect.emit(at(0, 0), { lifetime: 0 })).toThrow(/lifetime/)
  expect(() => (effect.growth = 3)).toThrow(/growth/)
  expect(() => (effect.mask = 'smoke.png')).toThrow(/mask/)
  expect(() => (effect.depthAware = true)).toThrow(/constructor/)
  expect(effect.isAnimating).toBe(false)
})

test('the tiles that several waves are drawn in leave no seams', () => {
  const { scene, compose } = createStage({ width: 355, height: 250 })
  scene.background = new THREE.Color(0x808080)
  const effect = new GlassShockwaveEffect({ radius: 90, crest: 0 })
  const { frame } = compose([[effect]])
  const plain = frame()
  effect.emit(at(0.3, 0.5))
  effect.emit(at(0.7, 0.6))
  expect([0.2, 0.3, 0.4].map((delta) => differing(frame(delta), plain, 2))).toEqual([0, 0, 0])
})
