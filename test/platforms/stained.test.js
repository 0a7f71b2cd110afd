import * as THREE from 'three'
import { GlassMaterial, GlassPane, GlassWindow, makeBreakable, mosaicOptions, StainedGlassLight } from 'three-shatter'
import { StainedGlassEffect } from 'three-shatter/postprocessing'
import { describe, expect, test } from 'vitest'
import { distanceToSegment, faultsOf, segmentsOf } from '../support/invariants.js'
import { mean } from '../support/measures.js'
import {
  at,
  busyPicture,
  changes,
  createStage,
  differing,
  lightUp,
  pixelAt,
  pixelOf,
  point,
  textureOf,
  useFreshRenderers,
} from '../support/stage.js'
import { countUploads } from '../support/uploads.js'

const OTHERS = {
  tiles: 5,
  jitter: 0.1,
  seed: 8,
  randomColorBias: 0.9,
  leadWidth: 0.25,
  waviness: 2,
  leadColor: 'gold',
  palette: ['white'],
  map: textureOf(2, (x) => [255 * x, 90, 0]),
}
const halves = () =>
  Object.assign(
    textureOf(64, (x) => (x < 32 ? [255, 0, 0] : [0, 0, 255])),
    { magFilter: THREE.NearestFilter },
  )

function backlit(mosaic, options) {
  const stage = createStage({ width: 400, height: 200 })
  const sun = new THREE.DirectionalLight(0xffffff, 2).translateZ(-3)
  const pane = new GlassPane({ width: 2, height: 1, mosaic, autoUpdate: false, ...options })
  stage.scene.add(pane, sun, new THREE.AmbientLight(0xffffff, 0.5))
  stage.camera.position.z = 0.5 / Math.tan((25 * Math.PI) / 180)
  return { ...stage, pane, sun, colorAt: (frame, { x, y }) => pixelAt(frame, x / 2 + 0.5, y + 0.5) }
}

describe('on a pane', () => {
  test('each option changes the picture, and the glass glows when lit from behind', () => {
    const { pane, shoot, sun } = backlit({})
    const usual = shoot()
    expect(Object.keys(OTHERS)).toEqual(expect.arrayContaining(Object.keys(mosaicOptions)))
    for (const [name, value] of Object.entries(OTHERS)) {
      pane.material.mosaic[name] = value
      expect(differing(shoot(), usual, 3), name).toBeGreaterThan(500)
      pane.material.mosaic[name] = undefined
    }
    expect(differing(shoot(), usual)).toBe(0)
    sun.position.z = 3
    expect(mean(shoot().data.filter((_, i) => i % 4 < 3))).toBeLessThan(
      0.85 * mean(usual.data.filter((_, i) => i % 4 < 3)),
    )
  })

  test('the pieces drawn are the pieces of the graph, unstretched, each in the colour at its site, with even lead', () => {
    const { pane, shoot, colorAt } = backlit({
      tiles: 6,
      map: halves(),
      randomColorBias: 0,
      leadWidth: 0.18,
      leadColor: 'black',
    })
    const frame = shoot()
    const { fracture } = pane.network
    const { mosaic } = fracture.damage
    const lead = fracture.cracks.flatMap(({ points }) => segmentsOf(points))
    expect([mosaic.columns, mosaic.rows]).toEqual([12, 6])
    for (let i = 0; i < 4000; i++) {
      const place = { x: (4 * (i % 100) + 0.5) / 200 - 1, y: (5 * Math.floor(i / 100) + 0.5) / 200 - 0.5 }
      const distance = Math.min(...lead.map((line) => distanceToSegment(line, place.x, place.y)))
      const [siteX] = mosaic.siteAt(place.x, place.y)
      const [r, , b] = colorAt(frame, place)
      if (distance < 0.011) expect(Math.max(r, b)).toBeLessThan(70)
      if (distance > 0.021 && Math.abs(siteX) > 0.08)
        expect(siteX < 0 ? r - b : b - r, JSON.stringify(place)).toBeGreaterThan(80)
    }
  })

  test('cracks stop at the lead, a piece falls in its own colour, and the lead stays until a blast', () => {
    const { pane, shoot, scene, colorAt } = backlit(
      { tiles: 5, map: halves(), randomColorBias: 0, leadColor: 'black' },
      { growthSpeed: Infinity },
    )
    scene.background = new THREE.Color(0x00ff00)
    const whole = shoot()
    const { fracture } = pane.network
    const piece = fracture.shardAt(-0.5, 0.2)
    pane.hit(point(piece.centroid.x, piece.centroid.y), { direction: point(0, 0, 1) })
    const points = fracture.cracks.filter(({ impact }) => impact === 0).flatMap(({ points }) => segmentsOf(points))
    for (const [ax, ay, bx, by] of points)
      expect(fracture.damage.mosaic.siteAt((ax + bx) / 2, (ay + by) / 2)).toEqual(
        fracture.damage.mosaic.siteAt(piece.centroid.x, piece.centroid.y),
      )
    pane.network.time = 0.2
    shoot()
    pane.visible = false
    const falling = shoot().data
    const count = (test) => falling.filter((_, i) => i % 4 === 0 && test(falling[i], falling[i + 2])).length
    expect([count((r, b) => r > b + 60) > 100, count((r, b) => b > r + 60)]).toEqual([true, 0])

    pane.visible = true
    pane.network.time = 60
    const corner = { x: piece.outline[0], y: piece.outline[1] }
    const isOpen = (place) => colorAt(shoot(), place)[1] > 240
    expect([isOpen(piece.centroid), isOpen(corner), changes(shoot(), whole, 8).right < 200]).toEqual([
      true,
      false,
      true,
    ])
    pane.hit(point(-0.5, -0.05), { kind: 'blast', strength: 1.5 })
    pane.network.time = 120
    expect([isOpen(corner), faultsOf(fracture)]).toEqual([true, []])
    const blasted = shoot()
    pane.network.load(JSON.stringify(pane.network))
    expect(differing(shoot(), blasted)).toBe(0)
  })

  test('any mesh can be stained, and a map that is still loading does no harm', () => {
    const { scene, pane, shoot } = backlit({})
    const map = new THREE.Texture()
    const mesh = new THREE.Mesh(new THREE.PlaneGeometry(2, 1), new GlassMaterial({ mosaic: { map } }))
    const palette = shoot()
    scene.remove(pane).add(mesh)
    expect([differing(shoot(), palette, 2) < 50, makeBreakable(mesh)[0].isCracked]).toEqual([true, false])
    const canvas = new OffscreenCanvas(8, 8)
    Object.assign(canvas.getContext('2d'), { fillStyle: 'lime' }).fillRect(0, 0, 8, 8)
    Object.assign(map, { image: canvas, needsUpdate: true })
    expect(mean(shoot().data.filter((_, i) => i % 4 === 1))).toBeGreaterThan(130)
    expect(() => (mesh.material.mosaic.tiles = 0)).toThrow(/tiles/)
  })

  test('a light throws its colours on a wall, holes included', () => {
    const { scene, pane, sun, shoot, camera, renderer } = backlit({ tiles: 5, map: halves(), randomColorBias: 0 })
    const light = new StainedGlassLight({ panes: [pane], angle: 0.2, intensity: 3 })
    const wall = new THREE.Mesh(new THREE.PlaneGeometry(9, 9), new THREE.MeshLambertMaterial())
    renderer.shadowMap.enabled = true
    light.position.set(0, 0, 10)
    scene.clear().add(pane, light, wall.translateZ(-2))
    camera.position.z = -0.5
    const lit = ({ x, y }) => {
      const frame = shoot()
      const [u, v] = pixelOf(point(1.2 * x, 1.2 * y, -2), camera, { width: 1, height: 1 })
      return pixelAt(frame, u, v)
        .slice(0, 3)
        .map((value) => value > 120)
    }
    const [left, right] = [-0.5, 0.5].map((x) => pane.network.fracture.shardAt(x, 0).centroid)
    expect([sun.parent, lit(left), lit(right)]).toEqual([null, [true, false, false], [false, false, true]])
    pane.hit(point(left.x, left.y))
    pane.network.time = 60
    expect(lit(left)).toEqual([true, true, true])
  })
})

test.for([
  ['none', 2],
  ['round', 1.5 + Math.PI / 8],
  ['pointed', 2 - 0.866 + Math.PI / 3 - 0.433],
])('a window with the arch %s has a pane that fits its frame', ([arch, area]) => {
  const window = new GlassWindow({ arch, width: 1, height: 2, archRise: 0.866, frameWidth: 0.1, depth: 0.2 })
  const { fracture } = window.pane.network
  expect([fracture.area, fracture.bounds.maxY]).toEqual([expect.closeTo(area, 2), expect.closeTo(1)])
  expect(new THREE.Box3().setFromObject(window.frame).getSize(point())).toMatchObject({
    x: expect.closeTo(1.2),
    z: expect.closeTo(0.2),
  })
  expect([
    Math.min(...window.pane.geometry.attributes.uv.array),
    Math.max(...window.pane.geometry.attributes.uv.array),
  ]).toEqual([0, 1])
  for (let y = -1.05; y < 1; y += 0.07) {
    for (const x of [0.03, 0.21, 0.43]) {
      const met = new THREE.Raycaster(point(x, y, 1), point(0, 0, -1)).intersectObject(window)
      expect(new Set(met.map(({ object }) => object)).size).toBeLessThanOrEqual(1)
      expect(met[0]?.object === window.pane).toBe(fracture.hasGlassAt(x, y))
    }
  }
  expect(() => new GlassWindow({ arch: 'pointed', height: 0.5 })).toThrow(/height/)
})

describe('as an effect', () => {
  function setUp(options, background = busyPicture()) {
    const stage = createStage()
    stage.scene.background = background
    const effect = new StainedGlassEffect(options)
    return { ...stage, effect, frame: stage.compose([[effect]]).frame }
  }

  test('each option changes the picture', () => {
    const { effect, frame } = setUp()
    const usual = frame()
    for (const [name, value] of Object.entries(OTHERS)) {
      effect[name] = value
      expect(differing(frame(), usual, 3), name).toBeGreaterThan(500)
      effect[name] = undefined
    }
    expect(differing(frame(), usual)).toBe(0)
  })

  test('pieces take the colour of the picture, and a moving one does not flicker', () => {
    const { effect, frame, scene } = setUp({ tiles: 6, randomColorBias: 0, leadWidth: 0 }, halves())
    expect([pixelAt(frame(), 0.2, 0.5)[2], pixelAt(frame(), 0.8, 0.5)[0], effect.isAnimating]).toEqual([0, 0, false])
    scene.background = Object.assign(
      textureOf(32, (x) => Array(3).fill(x % 2 ? 230 : 30)),
      { wrapS: THREE.RepeatWrapping },
    )
    const frames = [0, 1, 2, 3, 4].map((pixels) => ((scene.background.offset.x = pixels / 320), frame()))
    for (let i = 1; i < frames.length; i++) expect(differing(frames[i], frames[i - 1], 16)).toBe(0)
  })

  test('a piece that is knocked out falls, and leaves the plain picture', () => {
    const { effect, frame } = setUp({ tiles: 5, palette: ['blue'] }, new THREE.Color(0x00ff00))
    const whole = frame()
    const { x, y } = effect.network.block.toScreen(at().copy(effect.network.fracture.shardAt(-0.3, 0).centroid))
    effect.hit(at(x, y))
    const falling = Array.from({ length: 8 }, () => changes(frame(0.1), whole, 8))
    const broken = changes(frame(3), whole, 8)
    expect(Math.min(...falling.map(({ bottom }) => bottom))).toBeLessThan(broken.bottom - 10)
    expect([pixelAt(frame(), x, y)[1] > 200, broken.count > 500, broken.right < 160]).toEqual([true, true, true])
    effect.reset()
    expect(differing(frame(), whole)).toBe(0)
  })
})

test('300 stained instances send the GPU as little as one, until they are hit', () => {
  useFreshRenderers()
  const [one, many] = [1, 300].map((count) => {
    const { scene, renderer, shoot } = createStage()
    const takeBytes = countUploads(renderer.getContext())
    const windows = new THREE.InstancedMesh(new THREE.PlaneGeometry(), new GlassMaterial({ mosaic: {} }), count)
    for (let i = 0; i < count; i++) windows.setMatrixAt(i, new THREE.Matrix4().setPosition(1.1 * i, 0, 0))
    lightUp(scene.add(windows))
    const frame = shoot()
    return { bytes: takeBytes(), frame, shoot, windows }
  })
  expect(many.bytes / one.bytes).toBeLessThan(1.3)
  expect(changes(many.frame, one.frame).left).toBeGreaterThan(225)
  makeBreakable(many.windows, { growthSpeed: Infinity })[1].hit(point(1.1, 0), { hold: true })
  expect(changes(many.shoot(), many.frame, 8).left).toBeGreaterThan(225)
  expect(differing(many.shoot(), many.frame, 8)).toBeGreaterThan(10)
})
