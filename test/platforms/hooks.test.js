// The hooks on a scene and a WebGLRenderer, and the warm-up that rests on them. CI runs this on every release of three.
import * as THREE from 'three'
import { Reflector } from 'three/addons/objects/Reflector.js'
import { GlassMaterial, GlassPane, GlassWorld, makeBreakable } from 'three-shatter'
import { ShatterEffect } from 'three-shatter/postprocessing'
import { expect, test, vi } from 'vitest'
import { at, changes, createStage, differing, lightUp, nextFrame, point, useFreshRenderers } from '../support/stage.js'

function setUp() {
  useFreshRenderers()
  const stage = createStage({ width: 96, height: 64 })
  lightUp(stage.scene)
  return stage
}

/** A model with a two-sided window in view, and a tempered one behind the camera. */
function house() {
  const material = new THREE.MeshPhongMaterial({ transparent: true, opacity: 0.4, side: THREE.DoubleSide })
  const [front, back] = [material, new GlassMaterial({ dirt: 0 })].map(
    (each) => new THREE.Mesh(new THREE.PlaneGeometry(), each),
  )
  back.translateZ(5).userData.glass = 'tempered'
  const model = new THREE.Group().add(front, back)
  return { model, panes: makeBreakable(model) }
}

const WARM_UPS = {
  prepare: ({ scene, renderer, camera }) => GlassWorld.of(scene).prepare(renderer, camera),
  compileAsync: ({ scene, renderer, camera }) => renderer.compileAsync(scene, camera),
}

test.for(Object.keys(WARM_UPS))(
  'after %s, no program is linked in any frame or hit, and the scene is as it was',
  async (name) => {
    const stage = setUp()
    const { scene, renderer, camera, shoot } = stage
    const { model, panes } = house()
    const children = [...scene.add(model).children]
    await WARM_UPS[name](stage)
    expect(scene.children).toEqual(children)
    const linked = vi.spyOn(renderer.getContext(), 'linkProgram')
    const whole = shoot()
    expect([differing(shoot(), whole), shoot().draws]).toEqual([0, whole.draws])
    for (const pane of panes) {
      camera.lookAt(pane.mesh.position)
      const before = shoot()
      pane.hit(pane.mesh.position, { kind: 'blunt' })
      GlassWorld.of(scene).update(0.3)
      expect(differing(shoot(), before, 8)).toBeGreaterThan(10)
    }
    expect(linked.mock.calls.length).toBe(0)
  },
)

test('compileAsync readies a part of a level before it is added', async () => {
  const { scene, renderer, camera, shoot } = setUp()
  await GlassWorld.of(scene.add(new GlassPane({ dirt: 0 }).translateX(9))).prepare(renderer, camera)
  const { model, panes } = house()
  await renderer.compileAsync(model, camera, scene)
  const linked = vi.spyOn(renderer.getContext(), 'linkProgram')
  scene.add(model)
  shoot()
  panes[0].hit(point(), { kind: 'blunt' })
  GlassWorld.of(scene).update(0.3)
  expect([shoot().draws > 2, linked.mock.calls.length]).toEqual([true, 0])
})

test("prepare finishes a composer's effects too, and names bad input", async () => {
  const { scene, renderer, camera, compose } = setUp()
  const mesh = new THREE.Mesh(new THREE.PlaneGeometry(), new GlassMaterial({ dirt: 0 }))
  const world = GlassWorld.of(scene.add(mesh))
  const visor = new ShatterEffect()
  const composer = compose([[visor]])
  await expect(world.prepare(composer, camera)).rejects.toThrow(/renderer must be/)
  await expect(world.prepare(renderer)).rejects.toThrow(/camera must be/)
  await world.prepare(renderer, camera, () => composer.render())
  const linked = vi.spyOn(renderer.getContext(), 'linkProgram')
  const made = vi.spyOn(renderer.getContext(), 'createFramebuffer')
  for (let frame = 0; frame < 4; frame++) composer.frame()
  expect(made.mock.calls.length).toBe(0)
  visor.hit(at(0.5, 0.5))
  world.panes[0].hit(point(), { kind: 'blunt' })
  world.update(0.3)
  composer.frame(0.3)
  expect(linked.mock.calls.length).toBe(0)
})

test('dispose takes the hooks off a renderer with its last world, and they come back with the same picture', () => {
  const { scene, renderer, camera, shoot } = setUp()
  const methods = () => [renderer.renderBufferDirect, renderer.compile, scene.onBeforeRender, scene.onAfterRender]
  const own = methods()
  const other = new THREE.Scene().add(new GlassPane({ dirt: 0 }))
  const pane = new GlassPane({ dirt: 0, glass: 'laminated', growthSpeed: Infinity, spray: 0 })
  scene.add(pane)
  pane.hit(point())
  renderer.render(other, camera)
  const cracked = shoot()
  GlassWorld.of(other).dispose()
  expect(methods().filter((method) => own.includes(method))).toEqual([])
  GlassWorld.of(scene).dispose()
  expect(methods()).toEqual(own)
  expect(differing(shoot(), cracked)).toBe(0)
})

test('a mirror that draws the scene again shows the shards, and no event is sent in the middle of a render', async () => {
  const { scene, shoot } = createStage({ width: 96, height: 64 })
  const mirror = new Reflector(new THREE.PlaneGeometry(4, 4), { multisample: 0 }).translateZ(-1)
  const panes = [-0.6, 0.6].map((x) => new GlassPane({ floor: -9 }).translateX(x))
  lightUp(scene.add(mirror, ...panes))
  const reflect = mirror.onBeforeRender
  let [isReflecting, heard] = [false, []]
  mirror.onBeforeRender = (...all) => ((isReflecting = true), reflect.apply(mirror, all), (isReflecting = false))
  GlassWorld.of(scene).addEventListener('detach', () => heard.push(isReflecting))
  const whole = shoot()
  for (const pane of panes) pane.hit(pane.position, { kind: 'blast' })
  for (let frame = 0; frame < 4; frame++) await nextFrame().then(() => shoot())
  expect([new Set(heard), shoot().draws - whole.draws]).toEqual([new Set([false]), 2])
})

test('glass that is drawn with no scene still cracks, and comes to rest', async () => {
  const { renderer, camera, shoot } = createStage({ width: 96, height: 64 })
  const pane = new GlassPane({ glass: 'laminated', growthSpeed: 30 })
  const root = new THREE.Group().add(pane, new THREE.AmbientLight(0xffffff, 3))
  const draw = () => shoot(() => renderer.render(root, camera))
  const whole = draw()
  pane.hit(point())
  while (pane.isAnimating) await nextFrame().then(draw)
  expect(changes(draw(), whole, 8).count).toBeGreaterThan(50)
})

test('setting the time shows the same picture of every pane, also once the shards have faded and been freed', () => {
  const { scene, camera, shoot } = createStage()
  const panes = [-0.6, 0.6].map((x) => new GlassPane({ floor: -0.8 }).translateX(x))
  const world = GlassWorld.of(scene.add(...panes))
  lightUp(scene)
  camera.position.z = 2.4
  const whole = shoot()
  world.update(0)
  const start = world.time
  for (const pane of panes) {
    pane.hit(pane.position, { kind: 'blunt' })
    world.update(0.2)
  }
  const show = (seconds) => ((world.time = start + seconds), shoot())
  const [flying, lying] = [0.4, 3].map(show)
  expect(show(60).draws).toBe(whole.draws)
  // Shards that are built again in one step may lie on each other in another order.
  expect(differing(show(3), lying, 1)).toBeLessThan(20)
  expect([differing(show(0.4), flying, 1), differing(show(-1), whole, 1)]).toEqual([0, 0])
})

test('in a scene with z up, shards are drawn as they are with y up', () => {
  const [upright, turned] = [0, Math.PI / 2].map((angle) => {
    const { scene, camera, shoot } = createStage()
    const pane = new GlassPane({ seed: 1, dirt: 0, spray: 0, glass: 'tempered', collapse: true }).translateY(1)
    const world = GlassWorld.of(
      scene.add(new THREE.Group().add(pane, camera).rotateX(angle), new THREE.AmbientLight(0xffffff, 3)),
    )
    camera.position.set(0, 0.7, 2.4)
    world.gravity.applyAxisAngle(point(1), angle)
    const whole = shoot()
    pane.hit(pane.getWorldPosition(point()))
    pane.visible = false
    return [0.6, 3].map((seconds) => {
      world.update(seconds)
      const { points } = changes(shoot(), whole, 30)
      return points.reduce((sum, [, y]) => sum + y, 0) / points.length
    })
  })
  expect(upright[0] - upright[1]).toBeGreaterThan(15)
  for (const i of [0, 1]) expect(Math.abs(turned[i] - upright[i])).toBeLessThan(4)
})
