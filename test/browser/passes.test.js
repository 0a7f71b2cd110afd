// three's own composer and its passes.
import * as THREE from 'three'
import { EffectComposer } from 'three/addons/postprocessing/EffectComposer.js'
import { OutputPass } from 'three/addons/postprocessing/OutputPass.js'
import { RenderPass } from 'three/addons/postprocessing/RenderPass.js'
import { GlassPane, makeBreakable } from 'three-shatter'
import * as passes from 'three-shatter/passes'
import * as effects from 'three-shatter/postprocessing'
import { expect, test } from 'vitest'
import {
  at,
  busyPicture,
  changes,
  createStage,
  differing,
  lightUp,
  pixelAt,
  point,
  textureOf,
} from '../support/stage.js'

const INSTANT = { growthSpeed: Infinity, autoUpdate: false }

function composerOf({ renderer, scene, camera, shoot }, ...list) {
  const composer = new EffectComposer(renderer)
  for (const pass of [new RenderPass(scene, camera), ...list]) composer.addPass(pass)
  return Object.assign(composer, { frame: (delta = 0) => shoot(() => composer.render(delta)) })
}

const PLAYS = {
  Shatter: (glass) => glass.hit(at(0.4, 0.5)),
  GlassShockwave: (glass) => glass.emit(at(0.4, 0.5), { radius: 150 }),
  GlassShape: (glass) => (glass.roughness = 0.3),
  StainedGlass: (glass) => glass.hit(at(0.4, 0.5)),
}

test.for(Object.keys(PLAYS))('%sPass draws as the effect does, last or before an OutputPass', (name) => {
  const stage = createStage()
  stage.scene.background = busyPicture()
  const plain = stage.shoot()
  const [effect, last, inner] = [effects[`${name}Effect`], passes[`${name}Pass`], passes[`${name}Pass`]].map(
    (Kind) => new Kind({ motion: 'full' }),
  )
  const composers = [stage.compose([[effect]]), composerOf(stage, last), composerOf(stage, inner, new OutputPass())]
  const [expected, ...drawn] = [effect, last, inner].map((glass, i) => {
    composers[i].frame()
    PLAYS[name](glass)
    return composers[i].frame(0.2)
  })
  expect(differing(expected, plain, 8)).toBeGreaterThan(1000)
  for (const frame of drawn) expect(differing(frame, expected, 2)).toBe(0)
})

test('an idle pass draws nothing, and a pass sends events and freezes the last frame', async () => {
  const stage = createStage()
  stage.scene.background = busyPicture()
  const pass = new passes.ShatterPass({ motion: 'full' })
  const composer = composerOf(stage, pass, new OutputPass())
  composer.frame()
  const plain = composer.frame()
  expect(plain.draws).toBe(composerOf(stage, new OutputPass()).frame().draws)
  composer.frame()
  const heard = []
  pass.addEventListener('shatter', ({ type }) => heard.push(type))
  pass.shatter({ picture: 'frozen' }).progress = 0.01
  stage.scene.background = new THREE.Color(0)
  expect(differing(composer.frame(), plain, 90)).toBeLessThan(0.1 * 320 * 180)
  expect(heard).toEqual(['shatter'])
})

test('a depthAware wave spares what is in front of it', () => {
  const stage = createStage()
  const wall = new THREE.Mesh(new THREE.PlaneGeometry(2, 2), new THREE.MeshBasicMaterial({ map: busyPicture() }))
  stage.scene.add(wall.translateX(-1).translateZ(0.5)).background = busyPicture()
  const pass = new passes.GlassShockwavePass({ camera: stage.camera, depthAware: true, motion: 'full' })
  const composer = composerOf(stage, pass, new OutputPass())
  const plain = composer.frame()
  pass.emit(point(0, 0, -3), { worldRadius: 2, displacement: 20 })
  const { left, count } = changes(composer.frame(0.4), plain, 4)
  expect(left).toBeGreaterThan(159)
  expect(count).toBeGreaterThan(500)
})

test('sizes in CSS pixels stay as they are under a render scale', () => {
  const widths = [1, 0.5].map((scale) => {
    const stage = createStage({ width: 400, height: 200 })
    stage.scene.background = busyPicture()
    const effect = new effects.GlassShapeEffect({ shape: { radius: 40 }, shadow: 0, visible: false })
    const composer = stage.compose([[effect]])
    composer.setSize(400 * scale, 200 * scale, false)
    const plain = composer.frame()
    effect.shapes[0].visible = true
    const { left, right } = changes(composer.frame(), plain)
    return (right - left + 1) / scale
  })
  for (const width of widths) expect(Math.abs(width - 80)).toBeLessThan(5)
})

const OVERRIDES = {
  depth: () => new THREE.MeshDepthMaterial(),
  normals: () => new THREE.MeshNormalMaterial(),
  'a ShaderMaterial': () => new THREE.ShaderMaterial(),
}

test.for(Object.keys(OVERRIDES))('in a pass that draws %s, a hole is a hole', (name) => {
  const { scene, shoot, camera } = createStage()
  const mesh = new THREE.Mesh(new THREE.PlaneGeometry(), new THREE.MeshStandardMaterial({ name: 'glass' }))
  const [pane] = makeBreakable(scene.add(mesh), INSTANT)
  scene.overrideMaterial = OVERRIDES[name]()
  Object.assign(camera, { near: 1, far: 3 }).updateProjectionMatrix()
  mesh.visible = false
  const empty = shoot()
  mesh.visible = true
  const whole = shoot()
  pane.hit(point(), { strength: 2 })
  pane.network.time = 100
  const holed = shoot()
  expect(pixelAt(whole, 0.5, 0.5)).not.toEqual([0, 0, 0, 255])
  expect(pixelAt(holed, 0.5, 0.5)).toEqual([0, 0, 0, 255])
  expect(differing(holed, whole) / differing(whole, empty)).toBeCloseTo(1 - pane.network.fracture.integrity, 1)
})

test('a sun of 60,000 behind a cracked backdrop pane leaves every value finite', () => {
  const stage = createStage()
  lightUp(stage.scene)
  const sun = new THREE.Mesh(
    new THREE.CircleGeometry(0.05),
    new THREE.MeshBasicMaterial({ color: new THREE.Color(6e4, 6e4, 6e4) }),
  )
  const pane = new GlassPane({ ...INSTANT, glass: 'laminated', backdrop: true, roughness: 0.2 })
  stage.scene.add(sun.translateZ(-1), pane)
  pane.hit(point(), { kind: 'blunt' })
  const target = new THREE.WebGLRenderTarget(320, 180, { type: THREE.HalfFloatType })
  const halves = new Uint16Array(4 * 320 * 180)
  stage.renderer.setRenderTarget(target)
  stage.renderer.render(stage.scene, stage.camera)
  stage.renderer.readRenderTargetPixels(target, 0, 0, 320, 180, halves)
  const values = Float32Array.from(halves, THREE.DataUtils.fromHalfFloat)
  expect(values.filter((value) => !(value >= 0 && value < Infinity))).toHaveLength(0)
  expect(values.filter((value) => value > 1e4).length).toBeGreaterThan(30)
})

test('on a see-through canvas, frost shows the page', () => {
  const stage = createStage({ alpha: true })
  const shape = new effects.GlassShapeEffect({ roughness: 0.6, tintOpacity: 0 })
  stage.scene.add(new THREE.AmbientLight(0xffffff, 2))
  stage.renderer.setClearAlpha(0)
  expect(pixelAt(stage.compose([[shape]]).frame(), 0.5, 0.5)).toEqual([0, 0, 0, 0])
  stage.scene.add(new GlassPane({ backdrop: true, roughness: 0.4 }))
  stage.renderer.autoClear = true
  expect(pixelAt(stage.shoot(), 0.5, 0.5)[3]).toBeLessThan(70)
})

test('on a see-through canvas, a shape that half covers the page has its own colour', () => {
  const stage = createStage({ alpha: true })
  const shape = new effects.GlassShapeEffect({ roughness: 0.6, tintColor: 'rgb(154, 178, 213)', tintOpacity: 0.5 })
  stage.renderer.setClearAlpha(0)
  const [red, green, blue, alpha] = pixelAt(stage.compose([[shape]]).frame(), 0.5, 0.5)
  const straight = [red, green, blue].map((channel) => (255 * channel) / alpha)
  expect(straight).toEqual([154, 178, 213].map((channel) => expect.closeTo(channel, -1.2)))
})

test('passes of normals and depth see through clear glass, but not through frost', () => {
  const stage = createStage()
  const pane = new GlassPane().rotateY(0.5)
  stage.scene.add(new THREE.Mesh(new THREE.PlaneGeometry(9, 9)).translateZ(-1), pane)
  for (const Pass of [THREE.MeshNormalMaterial, THREE.MeshDepthMaterial]) {
    stage.camera.near = 1
    stage.camera.updateProjectionMatrix()
    stage.scene.overrideMaterial = new Pass()
    const looks = [{ visible: false }, { visible: true, roughness: 0 }, { roughness: 0.6 }]
    const [none, clear, frosted] = looks.map((look) => (pane.material.setValues(look), stage.shoot()))
    expect(differing(clear, none)).toBe(0)
    expect(differing(frosted, none)).toBeGreaterThan(1000)
  }
})

test("each eye's frost shows only its own picture", () => {
  const stage = createStage()
  const eyes = [0xff0000, 0x0000ff].map((color, i) => {
    const eye = Object.assign(new THREE.PerspectiveCamera(50, 160 / 180), {
      viewport: new THREE.Vector4(160 * i, 0, 160, 180),
    })
    const wall = new THREE.Mesh(new THREE.PlaneGeometry(9, 9), new THREE.MeshBasicMaterial({ color })).translateZ(-1)
    eye.layers.enable(i + 1)
    wall.layers.set(i + 1)
    stage.scene.add(wall)
    eye.translateZ(0.5).updateMatrixWorld()
    return eye
  })
  const camera = new THREE.ArrayCamera(eyes).translateZ(0.5)
  camera.layers.enableAll()
  stage.scene.add(new GlassPane({ backdrop: true, roughness: 1 }))
  const frame = stage.shoot(() => stage.renderer.render(stage.scene, camera))
  expect(pixelAt(frame, 0.495, 0.5)[2]).toBe(0)
  expect(pixelAt(frame, 0.505, 0.5)[0]).toBe(0)
  expect(pixelAt(frame, 0.505, 0.5)[2]).toBeGreaterThan(150)
})

test('a mosaic of two colours has no piece of another', () => {
  const stage = createStage({ width: 400, height: 400 })
  stage.scene.background = textureOf(1, () => [200, 200, 200])
  const effect = new effects.StainedGlassEffect({
    tiles: 45,
    palette: [0xff0000, 0xff8000],
    leadColor: 0,
    leadWidth: 0,
  })
  const { data } = stage.compose([[effect]]).frame()
  expect(data.filter((blue, i) => i % 4 === 2 && blue > 200)).toHaveLength(0)
})
