// Other people's models and levels, by their pixels.
import * as THREE from 'three'
import { GLTFExporter } from 'three/addons/exporters/GLTFExporter.js'
import { blast, GlassPane, GlassWorld, makeBreakable, shoot } from 'three-shatter'
import { describe, expect, test } from 'vitest'
import { slab } from '../support/levels.js'
import { MODEL_LOOKS } from '../support/looks.js'
import { atlasHouse, isWindow } from '../support/meshes.js'
import { packed } from '../support/packings.js'
import {
  busyPicture,
  changes,
  createStage,
  differing,
  lightUp,
  pixelAt,
  pixelOf,
  point,
  rayTo,
} from '../support/stage.js'

const BLOW = { kind: 'blunt', direction: point(0, 0, -1) }
const plane = (material) => new THREE.Mesh(new THREE.PlaneGeometry(), material)

function setUp(...things) {
  const stage = createStage()
  lightUp(stage.scene)
  stage.scene.add(...things)
  const world = GlassWorld.of(stage.scene)
  world.update(0)
  const run = (seconds, move) => {
    for (let frame = 0; frame < 60 * seconds; frame++) {
      move?.()
      world.update(1 / 60)
    }
    return stage.shoot()
  }
  return { ...stage, run }
}

const redsAndGreensOf = ({ data }) =>
  [0, 1].map((channel) => data.filter((value, i) => i % 4 === channel && value > 200 && data[i ^ 1] < 60).length)

/** The mean colour of the pixels at which a picture differs from another. */
function meanOfChanges(picture, other) {
  const { points } = changes(picture, other, 8)
  const valueAt = ([x, y], channel) => picture.data[4 * (Math.floor(y) * picture.width + Math.floor(x)) + channel]
  return [0, 1, 2].map((channel) => points.reduce((sum, at) => sum + valueAt(at, channel), 0) / points.length)
}

test.for(Object.keys(MODEL_LOOKS))('%s glass does not change by a pixel until it is hit, and then cracks', (name) => {
  const material = MODEL_LOOKS[name]()
  const [front, back] = [plane(material).translateX(-0.55), plane(material).translateX(0.55).rotateY(Math.PI)]
  const { scene, shoot: draw, run } = setUp(front, back)
  scene.background = busyPicture()
  const before = draw()
  const [pane] = makeBreakable(scene, { filter: () => true, glass: 'laminated' })
  expect(differing(draw(), before)).toBe(0)
  pane.hit(front.position, { ...BLOW, hold: true })
  const cracks = changes(run(1), before, 8)
  expect(cracks.count).toBeGreaterThan(300)
  expect(cracks.right).toBeLessThan(before.width / 2)
})

describe('shards', () => {
  /** The pane just before a blast, and its shards just after they have all left, each against the empty scene. */
  function breakUp(material) {
    const mesh = plane(material)
    const { scene, shoot: draw, run } = setUp(mesh)
    mesh.visible = false
    const empty = draw()
    mesh.visible = true
    const whole = draw()
    makeBreakable(mesh, { framed: [], floor: -Infinity, growthSpeed: 1000 })
    blast(point(0, 0, 0.3), 5, scene)
    run(0.05)
    mesh.geometry.setDrawRange(0, 0)
    return { empty, whole, shards: draw() }
  }

  test.for(['unlit', 'emissive', 'alpha in a map'])('of %s glass carry its map', (name) => {
    const { shards, empty } = breakUp(MODEL_LOOKS[name]())
    const rednessOf = (isLeft) =>
      changes(shards, empty, 8)
        .points.filter(([x]) => x < shards.width / 2 === isLeft)
        .map(([x, y]) => 4 * (Math.floor(y) * shards.width + Math.floor(x)))
        .reduce((sum, i, _, { length }) => sum + (shards.data[i] - shards.data[i + 2]) / length, 0)
    expect(rednessOf(true)).toBeGreaterThan(30)
    expect(rednessOf(false)).toBeLessThan(-30)
  })

  test.for(['transmission', 'opacity'])('of glass with %s are clear, not white', (name) => {
    const { shards, empty } = breakUp(MODEL_LOOKS[name]())
    expect(differing(shards, empty, 4)).toBeGreaterThan(200)
    expect(Math.max(...meanOfChanges(shards, empty))).toBeLessThan(130)
  })

  test('are one draw for each look', () => {
    const looks = ['unlit', 'opacity', 'opacity', 'metal', 'metal', 'metal']
    const meshes = looks.map((name, i) => plane(MODEL_LOOKS[name]()).translateZ(-0.1 * i))
    const { shoot: draw, run } = setUp(...meshes)
    const before = draw().draws
    for (const mesh of meshes) makeBreakable(mesh)[0].hit(mesh.position, BLOW)
    expect(run(0.2).draws - before).toBe(3)
  })

  test('keep the clipping planes of their own pane', () => {
    const clippingPlanes = [new THREE.Plane(point(0, 1, 0), -50)]
    const [seen, clipped] = [{}, { clippingPlanes }].map((more) => plane(new THREE.MeshBasicMaterial(more)))
    const { renderer, run } = setUp(seen.translateX(-0.7), clipped.translateX(0.7))
    renderer.localClippingEnabled = true
    for (const mesh of [seen, clipped]) makeBreakable(mesh, { floor: -9 })[0].hit(mesh.position, BLOW)
    run(0.3)
    seen.visible = clipped.visible = false
    const shards = run(0)
    makeBreakable(seen)[0].reset()
    const left = run(0)
    makeBreakable(clipped)[0].reset()
    expect(differing(shards, left, 8)).toBeGreaterThan(100)
    expect(differing(left, run(0))).toBe(0)
  })

  test('of a hidden pane stay hidden', () => {
    const pane = new GlassPane()
    const { run } = setUp(Object.assign(new THREE.Group().add(pane), { visible: false }))
    const before = run(0)
    pane.hit(point(), BLOW)
    expect(differing(run(0.3), before)).toBe(0)
  })

  test('ride on what they land on, and can be scrubbed', () => {
    const pane = new GlassPane({ width: 0.5, height: 0.5, shardLifetime: 30 }).translateY(0.1)
    const deck = slab([3, 0.05, 6], [0, -0.3, 0], new THREE.MeshBasicMaterial({ color: 0x101418 }))
    const { run, camera, shoot: draw } = setUp(pane, deck)
    camera.position.set(0, 1, 1.6)
    camera.lookAt(0, -0.3, -0.4)
    pane.material.visible = false
    const empty = run(0)
    pane.hit(pane.position, BLOW)
    const [early, time] = [run(0.15), pane.network.time]
    const lying = changes(run(3), empty, 8)
    const carried = changes(
      run(0.5, () => (deck.position.x += 0.01)),
      empty,
      8,
    )
    const expected = pixelOf(point(0.3, -0.3, -0.4), camera, empty)[0] - empty.width / 2
    expect(lying.count).toBeGreaterThan(50)
    expect((carried.x - lying.x) / expected).toBeCloseTo(1, 0)
    pane.network.time = time
    // A float's rounding may move a few pixels.
    expect(differing(draw(), early, 2)).toBeLessThan(12)
  })
})

test.for(['instanced', 'batched'])('shards keep the colour of their instance, when they are %s', (packing) => {
  const glass = new THREE.MeshBasicMaterial({ name: 'Glass' })
  const level = packed(packing, new THREE.PlaneGeometry(0.4, 0.4), glass, [-0.4, 0.4])
  for (const [i, color] of [0xff0000, 0x00ff00].entries()) level.children[0].setColorAt(i, new THREE.Color(color))
  const { run } = setUp(level)
  const whole = redsAndGreensOf(run(0))
  for (const pane of makeBreakable(level, { floor: -9 })) pane.shatter()
  const flying = redsAndGreensOf(run(0.1))
  for (const i of [0, 1]) expect(flying[i] / whole[i]).toBeGreaterThan(0.3)
  expect(redsAndGreensOf(run(3))).toEqual([0, 0])
})

test('every level of an LOD shows the same damage', () => {
  const material = new THREE.MeshBasicMaterial({ color: 'teal' })
  const lod = new THREE.LOD()
  for (const cuts of [6, 1]) lod.addLevel(new THREE.Mesh(new THREE.PlaneGeometry(1, 1, cuts, cuts), material), 6 - cuts)
  const { camera, scene, run } = setUp(lod)
  makeBreakable(lod, { filter: () => true })
  const whole = run(0)
  shoot(rayTo(point(0.2, 0.1), camera), scene, { kind: 'stone' })
  const fine = run(20)
  lod.levels[1].distance = 1
  expect(differing(fine, whole, 8)).toBeGreaterThan(200)
  expect(differing(run(0), fine, 8)).toBeLessThan(10)
  expect(lod.getCurrentLevel()).toBe(1)
})

test('a model that was made breakable exports as it was', async () => {
  const mesh = plane(MODEL_LOOKS.opacity())
  const exported = async () => (await new GLTFExporter().parseAsync(mesh)).materials
  const before = await exported()
  makeBreakable(mesh)
  expect(await exported()).toEqual(before)
})

test('a hole in a one-sided shell shows a dark inside, and one in a lone sheet shows what is behind', () => {
  const material = new THREE.MeshLambertMaterial({ color: 0x8899ff })
  const sheet = plane(material).translateX(2.2).translateZ(1.5)
  const { scene, camera, run } = setUp(new THREE.Mesh(atlasHouse(), material), sheet)
  scene.background = new THREE.Color('red')
  camera.position.set(1.5, 0, 4)
  const panes = [
    ...makeBreakable(scene, { triangles: isWindow, filter: (mesh) => mesh !== sheet }),
    ...makeBreakable(sheet),
  ]
  const whole = run(0.1)
  for (const pane of panes) pane.shatter()
  const broken = run(2)
  const seenAt = (picture, x) => pixelAt(picture, pixelOf(point(x, 0, 1.5), camera, picture)[0] / picture.width, 0.5)
  expect(Math.max(...seenAt(broken, 1).slice(0, 3))).toBeLessThan(40)
  expect(seenAt(broken, 2.2)).toEqual([255, 0, 0, 255])
  GlassWorld.of(scene).reset()
  expect(differing(run(0.1), whole)).toBe(0)
})

test('a sticker and a knob fly with the shards, and nothing of them stays in the air', () => {
  const look = (color) => new THREE.MeshBasicMaterial({ color })
  const sticker = new THREE.Mesh(new THREE.PlaneGeometry(0.3, 0.3), look(0xff0000)).translateZ(0.001).translateX(-0.2)
  const knob = new THREE.Mesh(new THREE.SphereGeometry(0.05), look(0x00ff00)).translateZ(0.05).translateX(0.3)
  const pane = new GlassPane({ floor: -9 }).add(sticker, knob)
  const { run } = setUp(pane)
  const whole = redsAndGreensOf(run(0.1))
  pane.shatter()
  const flying = redsAndGreensOf(run(0.15))
  for (const i of [0, 1]) expect(flying[i] / whole[i]).toBeGreaterThan(0.4)
  expect(redsAndGreensOf(run(3))).toEqual([0, 0])
})

test('a shot passes the gap in a fence whose map is an image, the right way up', () => {
  const context = new OffscreenCanvas(2, 2).getContext('2d')
  context.fillRect(0, 0, 2, 1)
  const fence = plane(new THREE.MeshBasicMaterial({ map: new THREE.CanvasTexture(context.canvas), alphaTest: 0.5 }))
  const { scene, camera } = setUp(fence)
  expect([0.3, -0.3].map((y) => shoot(rayTo(point(0, y), camera), scene).stoppedBy !== null)).toEqual([true, false])
})

test('a shot passes the gap that is drawn in an ImageBitmap, which WebGL never flips', async () => {
  const context = new OffscreenCanvas(2, 2).getContext('2d')
  context.fillRect(0, 0, 2, 1)
  const map = new THREE.CanvasTexture(await createImageBitmap(context.canvas))
  const { scene, camera, run } = setUp(plane(new THREE.MeshBasicMaterial({ map, alphaTest: 0.5 })))
  scene.background = new THREE.Color('red')
  const isDrawn = [0.7, 0.3].map((v) => pixelAt(run(0), 0.5, v)[0] < 128)
  expect([0.3, -0.3].map((y) => shoot(rayTo(point(0, y), camera), scene).stoppedBy !== null)).toEqual(isDrawn)
})

test('one sees right through a shell once the glass on both sides has gone', () => {
  const shell = new THREE.Mesh(new THREE.BoxGeometry(1, 1, 0.4), new THREE.MeshLambertMaterial())
  const { scene, run } = setUp(shell)
  scene.background = new THREE.Color('red')
  const panes = makeBreakable(shell, { triangles: ({ index }) => index >= 8, floor: -9 })
  const seen = panes.map((pane) => (pane.shatter(), pixelAt(run(2), 0.5, 0.5)[0]))
  expect(seen).toEqual([expect.closeTo(22, -1), 255])
})

test('with multisampling, an edge whose glass has gone leaves no line in the air', () => {
  const { scene, shoot } = createStage({ antialias: true })
  const empty = shoot()
  const mesh = new THREE.Mesh(new THREE.CircleGeometry(0.5, 24), new THREE.MeshBasicMaterial()).rotateZ(0.1)
  const world = GlassWorld.of(scene.add(mesh))
  const [pane] = makeBreakable(mesh, { shardLifetime: 0 })
  pane.cut([point(0.7, 0.3), point(0.2, 0.3), point(0.2, -0.3), point(0.7, -0.3), point(0.7, 0.3)])
  world.update(9)
  const { count, points } = changes(shoot(), empty, 10)
  const inNotch = points.filter(([x, y]) => x > empty.width / 2 + 40 && Math.abs(y - empty.height / 2) < 25)
  expect(count).toBeGreaterThan(5000)
  expect(inNotch.length).toBe(0)
})
