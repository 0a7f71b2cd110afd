import * as THREE from 'three'
import { crackLookOptions, CrackNetwork, GlassMaterial, GlassPane, GlassWorld } from 'three-shatter'
import { describe, expect, test } from 'vitest'
import oldSaves from '../fixtures/saves-v1.json'
import { distanceToSegment, segmentsOf } from '../support/invariants.js'
import { mean, spread } from '../support/measures.js'
import { SHAPES } from '../support/sequences.js'
import { windowOf, WINDOWS } from '../support/meshes.js'
import {
  changes,
  createStage,
  differing,
  nextFrame,
  pixelAt,
  pixelOf,
  point,
  rayTo,
  useFreshRenderers,
} from '../support/stage.js'
import { crackedPane, glassOf, INSTANT, roomLight, setUp } from '../support/panes.js'

test('on every kind of mesh, the cracks are drawn on the hit, as wide as they are tall', () => {
  const { scene, camera, shoot } = setUp({ width: 400, height: 300 })
  const material = glassOf({ reach: 0.12, radialCount: 40 })
  for (const name of Object.keys(WINDOWS)) {
    const mesh = windowOf(name, material)
    scene.add(mesh.parent)
    const plain = shoot()
    const [met] = rayTo(point(0.1, 0.1), camera).intersectObject(mesh)
    material.hit(met, {
      kind: 'blunt',
      strength: 2,
      direction: met.normal.clone().transformDirection(mesh.matrixWorld).negate(),
    })
    const { x, y, left, right, top, bottom } = changes(shoot(), plain, 10)
    const [hitX, hitY] = pixelOf(met.point, camera, plain)
    expect(Math.hypot(x - hitX, y - hitY), name).toBeLessThan(6)
    for (const size of [right - left, top - bottom]) expect(Math.abs(size - 42), name).toBeLessThan(12)
    scene.remove(mesh.parent)
    GlassWorld.of(scene).forget()
  }
})

test('the pixels show the cracks and the holes that the fracture has', () => {
  const { scene, camera, shoot } = setUp({ width: 500, height: 500 })
  const pane = new GlassPane({
    ...SHAPES.holed(),
    ...INSTANT,
    material: new GlassMaterial({ body: 1, color: 0x0000ff, dirt: 0, scatter: 0 }),
  })
  scene.add(pane)
  scene.background.set(0xff0000)
  camera.position.z = 0.85 / Math.tan((25 * Math.PI) / 180)
  for (const [x, y] of [
    [-0.1, 0.35],
    [0.1, -0.35],
    [-0.55, 0.1],
  ])
    pane.hit(point(x, y), { strength: 2 })
  pane.network.time = 100
  const frame = shoot()
  const { fracture } = pane.network
  const lines = [
    ...fracture.cracks.flatMap(({ points }) => segmentsOf(points)),
    ...[fracture.options.outline, ...fracture.options.holes].flatMap((ring) => segmentsOf(ring, true)),
  ]
  const wrong = []
  for (let i = 0; i < 250 * 250; i++) {
    const [u, v] = [i % 250, Math.floor(i / 250)].map((n) => (2 * n + 0.5) / 500)
    const [x, y] = [u, v].map((t) => (2 * t - 1) * 0.85)
    const [r, g, b] = pixelAt(frame, u, v)
    const isRight = fracture.hasGlassAt(x, y) ? b > 100 && r < 40 && g < 40 : r === 255 && b === 0
    if (
      !isRight &&
      !lines.some((line) => distanceToSegment(line, x, y) < 0.009) &&
      !fracture.impacts.some((at) => Math.hypot(at.x - x, at.y - y) < 0.03)
    )
      wrong.push([x, y])
  }
  expect(fracture.integrity).toBeLessThan(0.97)
  expect(wrong.join(' ')).toBe('')
})

test.for(['annealed', 'laminated'])(
  'from close by, a bullet hole in %s glass has the shape that the fracture gives it',
  (glass) => {
    const { scene, renderer, shoot } = setUp({ width: 100, height: 100 })
    const camera = new THREE.OrthographicCamera(-0.0125, 0.0125, 0.0125, -0.0125, -1, 1)
    const material = new GlassMaterial({ body: 1, color: 0x0000ff, dirt: 0, scatter: 0 })
    scene.background.set(0xff0000)
    for (let seed = 0; seed < 12; seed++) {
      const pane = new GlassPane({ glass, seed, width: 1 + seed / 5, material, ...INSTANT })
      scene.add(pane)
      pane.hit(point(0.002, 0.001), { kind: 'bullet' })
      pane.network.time = 100
      const frame = shoot(() => renderer.render(scene, camera))
      const { fracture } = pane.network
      const rims = fracture.standing.flat().flatMap((ring) => segmentsOf(ring, true))
      const wrong = Array.from({ length: 10_000 }, (_, i) => [
        ((i % 100) + 0.5) / 100,
        (Math.floor(i / 100) + 0.5) / 100,
      ]).filter(([u, v]) => {
        const [x, y] = [u, v].map((t) => (t - 0.5) * 0.025)
        const [r, , b] = pixelAt(frame, u, v)
        return (
          (r === 255 && b === 0) === fracture.hasGlassAt(x, y) &&
          rims.every((rim) => distanceToSegment(rim, x, y) > 0.0035)
        )
      })
      expect(wrong.length, `seed ${seed}`).toBeLessThan(4)
      scene.remove(pane)
    }
  },
)

test('a pane cracks by itself with no composer and no update call', async () => {
  const stage = setUp()
  const { pane, plain } = crackedPane(stage, { growthSpeed: 7, autoUpdate: true })
  while (pane.network.time < 0.3) await nextFrame().then(() => stage.shoot())
  expect(differing(stage.shoot(), plain, 10)).toBeGreaterThan(500)
})

test('any time can be shown in any order, shards and all', () => {
  const stage = setUp()
  const { pane, plain } = crackedPane(stage, { glass: 'annealed', growthSpeed: 3 }, { kind: 'blunt' })
  const show = (time) => ((pane.network.time = time), stage.shoot())
  const times = [-1, 0.02, 0.1, 0.3, 0.6, 3]
  const frames = times.map(show)
  expect(differing(frames[0], plain)).toBe(0)
  for (const i of [4, 1, 5, 0, 3, 2]) expect(differing(show(times[i]), frames[i])).toBe(0)
  for (let i = 1; i < times.length; i++) expect(differing(frames[i], frames[i - 1])).toBeGreaterThan(0)
})

test('a loaded pane shows its damage at once, and sheds nothing', () => {
  const stage = setUp()
  const { pane } = crackedPane(stage, { glass: 'annealed', growthSpeed: 1 })
  pane.network.time = 100
  const settled = stage.shoot()
  const loaded = new GlassPane({ network: CrackNetwork.fromJSON(JSON.stringify(pane.network)) })
  for (const type of ['crack', 'detach']) loaded.pane.addEventListener(type, () => expect.unreachable(type))
  stage.scene.remove(pane).add(loaded)
  expect(differing(stage.shoot(), settled)).toBe(0)
})

describe('optics', () => {
  /** The width of a straight crack along y, in metres on the pane, from how much of a white backdrop it hides. */
  function ribbonWidth(degrees) {
    const { scene, renderer, shoot } = createStage({ width: 400, height: 8 })
    scene.background = new THREE.Color(0xffffff)
    renderer.outputColorSpace = THREE.LinearSRGBColorSpace
    const pane = new GlassPane({
      ...INSTANT,
      radialCount: 1,
      wander: 0,
      branching: 0,
      taper: 0,
      material: new GlassMaterial({ exaggeration: 0, twist: 0, dirt: 0 }),
    })
    const camera = new THREE.OrthographicCamera(-0.01, 0.01, 2e-4, -2e-4, -1, 1)
    const draw = () => shoot(() => renderer.render(scene.add(pane), camera))
    pane.hit(point(), { kind: 'blunt', hold: true })
    const [x, y] = pane.network.fracture.cracks[0].points.slice(-2)
    pane.rotation.set(0, (degrees * Math.PI) / 180, Math.PI / 2 - Math.atan2(y, x))
    camera.position.y = 0.2
    const row = draw().data.filter((_, i) => i % 4 === 1 && i < 1600)
    return (row.reduce((sum, value) => sum + 1 - value / row[0], 0) * 5e-5) / Math.cos((degrees * Math.PI) / 180)
  }

  test.for([30, 60])('seen at %i°, a ribbon is as wide as refraction says', (degrees) => {
    const sine = Math.sin((degrees * Math.PI) / 180)
    expect(Math.abs(ribbonWidth(degrees) / ((0.004 * sine) / Math.sqrt(1.52 ** 2 - sine ** 2)) - 1)).toBeLessThan(0.15)
  })

  test.for(['annealed', 'laminated', 'tempered'])('%s cracks are black in an unlit scene', (glass) => {
    const stage = createStage()
    const { plain } = crackedPane(stage, { glass, width: 0.5, height: 0.5 })
    expect([differing(stage.shoot(), plain), pixelAt(plain, 0.5, 0.5)]).toEqual([0, [0, 0, 0, 255]])
  })

  test.for([
    [0.02, 0.01],
    [-0.17, 0.12],
  ])('round (%f, %f), dice are drawn on the cracks that the fracture lists, with no compile', ([x, y]) => {
    useFreshRenderers()
    const stage = setUp({ width: 256, height: 256 })
    const material = new GlassMaterial({ twist: 0, shardTilt: 0, exaggeration: 3, dirt: 0, scatter: 0 })
    const pane = new GlassPane({ glass: 'tempered', width: 0.5, height: 0.4, material, ...INSTANT })
    const camera = new THREE.OrthographicCamera(x - 0.04, x + 0.04, y + 0.04, y - 0.04, -1, 1)
    const shoot = () => stage.shoot(() => stage.renderer.render(stage.scene.add(pane), camera))
    const plain = shoot()
    stage.renderer.getContext().compileShader = () => expect.unreachable('a compile')
    const { impact } = pane.hit(point(), { kind: 'blast', hold: true })
    const drawn = changes(shoot(), plain, 8).points.map(([u, v]) => [x - 0.04 + u / 3200, y - 0.04 + v / 3200])
    const listed = pane.network.fracture.cracks
      .flatMap(({ points }) => segmentsOf(points))
      .filter(([ax, ay]) => Math.max(Math.abs(ax - x), Math.abs(ay - y)) < 0.05)
    const inView = listed.filter(([ax, ay]) => Math.max(Math.abs(ax - x), Math.abs(ay - y)) < 0.032)
    const isNear = (segment, [u, v]) => distanceToSegment(segment, u, v) < 0.0009
    expect([impact.crater, inView.length > 100]).toEqual([0, true])
    expect(mean(drawn.map((pixel) => Number(listed.some((segment) => isNear(segment, pixel)))))).toBeGreaterThan(0.98)
    const middles = inView.map(([ax, ay, bx, by]) => [(ax + bx) / 2, (ay + by) / 2])
    const isDrawn = ([u, v]) => drawn.some((pixel) => Math.hypot(pixel[0] - u, pixel[1] - v) < 0.0009)
    expect(mean(middles.map((middle) => Number(isDrawn(middle))))).toBeGreaterThan(0.98)
  })

  test('dice that a version 1 save lists one by one are drawn', () => {
    const stage = setUp()
    stage.camera.position.z = 0.2
    const plain = stage.shoot()
    stage.scene.add(new GlassPane({ network: CrackNetwork.fromJSON(oldSaves[2].save) }))
    expect(differing(stage.shoot(), plain, 30)).toBeGreaterThan(2000)
  })

  test('cracks change with the lights, and show against white', () => {
    const stage = setUp()
    const { plain, pane } = crackedPane(stage)
    const lit = stage.shoot()
    stage.sun.position.set(-1, 0.3, -2)
    expect([differing(lit, plain, 10) > 500, differing(stage.shoot(), lit, 20) > 100]).toEqual([true, true])
    stage.scene.background.set(0xffffff)
    const onWhite = stage.shoot()
    pane.reset()
    expect(differing(onWhite, stage.shoot(), 10)).toBeGreaterThan(150)
  })

  test.for([0.4, 2.8])('whole, dirty glass turned by %f is lit as it is before its cracks arrive', (turn) => {
    const stage = createStage()
    const pane = new GlassPane({ dirt: 1, autoUpdate: false }).rotateY(turn)
    stage.scene.environment = roomLight(stage.renderer)
    stage.scene.environmentRotation.y = 1
    stage.scene.add(pane)
    const settled = () => Array.from({ length: 4 }, () => stage.shoot()).at(-1)
    const whole = settled()
    pane.hit(pane.position)
    pane.network.time = -1
    expect(differing(settled(), whole, 1)).toBe(0)
  })

  test('each option of the look changes the picture, and shards break up the reflection', () => {
    const stage = createStage()
    stage.scene.environment = roomLight(stage.renderer)
    stage.camera.position.z = 0.6
    const { pane } = crackedPane(stage, {}, { kind: 'blunt' })
    const usual = stage.shoot()
    const { spray, ...ofStillGlass } = crackLookOptions
    for (const [name, spec] of Object.entries(ofStillGlass)) {
      pane.material[name] = spec.range?.[1] ?? spec.choices?.at(-1) ?? true
      expect(differing(stage.shoot(), usual, 8), name).toBeGreaterThan(200)
      pane.material[name] = undefined
    }
  })

  test.for([
    ['at 30 m', 30, 0],
    ['at 8 m', 8, 0],
    ['at a grazing angle', 3, 1.4],
    ['in dice at 8 m', 8, 0, 'tempered'],
  ])('damage is readable and steady %s', ([, distance, angle, glass = 'laminated']) => {
    const stage = setUp({ width: 160, height: 160 })
    // The pixels of a 720-pixel view of 50°.
    stage.camera.setViewOffset(720, 720, 280, 280, 160, 160)
    stage.camera.position.z = distance
    const { pane } = crackedPane(stage, { glass, width: 2, height: 1.5 }, { kind: 'blunt' })
    pane.rotation.y = angle
    const sums = [0, 0.2, 0.4, 0.6, 0.8].map((pixels) => {
      stage.camera.position.x = stage.camera.position.y = (pixels * distance) / 772
      const [plain, cracked] = [-1, 1].map((time) => ((pane.network.time = time), stage.shoot()))
      expect(differing(cracked, plain, 12)).toBeGreaterThan(80)
      return changes(cracked, plain).sum
    })
    expect(spread(sums)).toBeLessThan(0.03)
  })

  test('seen from 5 cm, a crack has no gaps at the seams of its segments or of the index', () => {
    const stage = setUp({ width: 96, height: 96 })
    const { pane } = crackedPane(
      stage,
      {
        glass: 'annealed',
        radialCount: 1,
        branching: 0,
        wander: 2,
        material: new GlassMaterial({ twist: 0, dirt: 0, scatter: 0 }),
      },
      { kind: 'blunt', hold: true },
    )
    const camera = new THREE.OrthographicCamera(-0.003, 0.003, 0.003, -0.003, -1, 1)
    const weights = segmentsOf(pane.network.fracture.cracks[0].points)
      .slice(4, -1)
      .flatMap(([ax, ay, bx, by]) => {
        camera.position.set(ax, ay, 0)
        camera.rotation.z = Math.atan2(by - ay, bx - ax)
        const { data } = stage.shoot(() => stage.renderer.render(stage.scene, camera))
        const columns = Array.from({ length: 96 }, (_, x) =>
          mean(Array.from({ length: 96 }, (_, y) => Math.abs(data[4 * (96 * y + x) + 1] - data[4 * x + 1]))),
        )
        return Math.min(...columns) / mean(columns)
      })
    expect(weights.length).toBeGreaterThan(5)
    expect(Math.min(...weights)).toBeGreaterThan(0.5)
  })
})
