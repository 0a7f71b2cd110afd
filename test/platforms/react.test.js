import { Instance, Instances, MeshTransmissionMaterial } from '@react-three/drei'
import { Canvas } from '@react-three/fiber'
import { EffectComposer } from '@react-three/postprocessing'
import { createElement as h, createRef, StrictMode, useState } from 'react'
import { createRoot } from 'react-dom/client'
import * as THREE from 'three'
import { WebGPURenderer } from 'three/webgpu'
import { GlassWorld, shoot } from 'three-shatter'
import { shatterPresets } from 'three-shatter/postprocessing'
import { Breakable, GlassMaterial, GlassPane, useCrackNetwork } from 'three-shatter/react'
import { GlassShape, GlassShockwave, Shatter, StainedGlass } from 'three-shatter/react/postprocessing'
import { expect, onTestFinished, test, vi } from 'vitest'
import { at, busyPicture, differing, nextFrame, point, rayTo, useFreshRenderers } from '../support/stage.js'

/** A canvas under StrictMode that draws only on demand. `show` renders children, and waits until it is still. */
function mount(gl = { preserveDrawingBuffer: true }) {
  const holder = Object.assign(document.createElement('div'), { style: 'width: 200px; height: 120px' })
  document.body.append(holder)
  const root = createRoot(holder)
  const errors = vi.spyOn(console, 'error')
  onTestFinished(() => {
    const logged = errors.mock.calls.map(String)
    root.unmount()
    holder.remove()
    errors.mockRestore()
    expect(logged.length, logged[0]).toBe(0)
  })
  const background = busyPicture()
  const app = { state: null }
  app.still = async () => {
    await vi.waitUntil(() => app.state, { timeout: 20_000 })
    const { gl } = app.state
    for (let quiet = 0, last; quiet < 15; last = gl.info.render.frame) {
      await nextFrame()
      quiet = gl.info.render.frame === last ? quiet + 1 : 0
    }
    const { width, height } = gl.domElement
    const context = new OffscreenCanvas(width, height).getContext('2d')
    context.drawImage(gl.domElement, 0, 0)
    return context.getImageData(0, 0, width, height)
  }
  app.show = (...children) => {
    const props = {
      frameloop: 'demand',
      dpr: 1,
      gl,
      camera: { position: [0, 0, 1] },
      scene: { background },
      onCreated: (state) => (app.state = state),
    }
    root.render(h(StrictMode, null, h(Canvas, props, h('ambientLight', { intensity: 2 }), ...children)))
    return app.still()
  }
  return app
}

test('effects share a network, follow their props, animate on demand and then rest', async () => {
  useFreshRenderers()
  const app = mount()
  const [shatter, wave] = [createRef(), createRef()]
  function Visor(props) {
    const network = useCrackNetwork({ glass: 'laminated', seed: 3 })
    return h(
      EffectComposer,
      { multisampling: 0 },
      h(Shatter, { ref: shatter, network, ...props }),
      h(GlassShockwave, { ref: wave, network, lifetime: 0.5 }),
    )
  }
  const plain = await app.show(h(Visor))
  const effect = shatter.current
  const ended = vi.fn()
  wave.current.addEventListener('end', ended)
  effect.hit(point(0.1, 0, -1))
  const cracked = await app.still()
  expect([differing(cracked, plain, 8) > 500, ended.mock.calls.length]).toEqual([true, 1])
  expect(differing(await app.show(h(Visor, { crackWidth: 4, crackColor: 'red' })), cracked, 8)).toBeGreaterThan(500)
  expect([differing(await app.show(h(Visor)), cracked), shatter.current === effect]).toEqual([0, true])

  const { textures } = app.state.gl.info.memory
  await app.show()
  expect([shatter.current, app.state.gl.info.memory.textures <= textures - 3]).toEqual([null, true])
})

test('an effect that a child of the composer swaps or removes is followed, and has the composer’s camera', async () => {
  const app = mount()
  const [shatter, camera] = [createRef(), new THREE.PerspectiveCamera()]
  let setProps
  function Visor() {
    const [props, set] = useState({})
    setProps = set
    return props && h(Shatter, { ref: shatter, ...props })
  }
  const plain = await app.show(h(EffectComposer, { multisampling: 0, camera }, h(GlassShockwave), h(Visor)))
  const show = (props) => (setProps(props), app.still())
  await show({ preset: 'subtle', glow: 2 })
  shatter.current.hit()
  expect([differing(await app.still(), plain, 8) > 200, shatter.current.camera === camera]).toEqual([true, true])
  await show({ preset: 'subtle' })
  expect(shatter.current.glow).toBe(shatterPresets.subtle.glow)
  expect(differing(await show(null), plain)).toBe(0)
})

test('a pane keeps its damage when its look, its floor or its clock changes', async () => {
  const app = mount()
  const ref = createRef()
  const show = (props) => app.show(h(GlassPane, { ref, growthSpeed: Infinity, mosaic: { tiles: 4 }, ...props }))
  await show()
  const pane = ref.current
  pane.hit(point(0.1), { hold: true })
  const cracked = await app.still()
  const changed = await show({ bevelWidth: 0.1, edgeColor: 'red', floor: -2, mosaic: { tiles: 4, palette: ['red'] } })
  expect([differing(changed, cracked, 8) > 1000, pane.pane.debrisSettings.floor]).toEqual([true, -2])
  expect(differing(await show({ autoUpdate: false }), cracked)).toBe(0)
  expect([ref.current === pane, pane.network.autoUpdate, pane.pane.debrisSettings.floor]).toEqual([true, false, null])
})

test('stained and shaped glass draw, and take new props', async () => {
  const app = mount()
  const shape = createRef()
  const show = (...effects) => app.show(h(EffectComposer, { multisampling: 0 }, ...effects))
  const frames = [
    await show(h(StainedGlass, { tiles: 4 })),
    await show(h(StainedGlass, { tiles: 8 })),
    await show(h(GlassShape, { ref: shape, shape: { radius: 40 } })),
    await show(h(GlassShape, { ref: shape, shape: { radius: 40 }, position: at(0.3, 0.5), tintOpacity: 0.5 })),
  ]
  for (let i = 1; i < frames.length; i++) expect(differing(frames[i], frames[i - 1], 8)).toBeGreaterThan(1000)
  expect(shape.current.position.x).toBe(0.3)
})

test('a material and a pane crack on demand, and keep their damage across props', async () => {
  const app = mount()
  const [material, mesh, pane] = [createRef(), createRef(), createRef()]
  const scene = (color, width) => [
    h(
      'mesh',
      { ref: mesh, position: [-0.6, 0, 0] },
      h('planeGeometry'),
      h(GlassMaterial, { ref: material, glass: 'laminated', color }),
    ),
    h(GlassPane, { ref: pane, glass: 'laminated', width, position: [0.6, 0, 0] }),
  ]
  const plain = await app.show(...scene('white', 1))
  material.current.hit(rayTo(point(-0.6), app.state.camera).intersectObject(mesh.current)[0])
  const one = await app.still()
  pane.current.hit(point(0.6))
  const both = await app.still()
  expect([differing(one, plain, 8) > 100, differing(both, one, 8) > 100]).toEqual([true, true])
  expect(differing(await app.show(...scene('red', 1)), both, 8)).toBeGreaterThan(3000)
  expect(differing(await app.show(...scene('white', 1)), both)).toBe(0)
  await app.show(...scene('white', 0.5))
  expect([pane.current.network.fracture.area, pane.current.pane.isCracked, pane.current.position.x]).toEqual([
    0.5,
    false,
    0.6,
  ])
})

const DARK = { name: 'Glass', color: 0x102030 }
const shootAt = ({ state }, x) => shoot(rayTo(point(x), state.camera), state.scene, { kind: 'stone' }).hits

test('Breakable finds glass that comes late, wakes the loop, and keeps damage as its props change', async () => {
  const app = mount()
  const [geometry, material] = [new THREE.PlaneGeometry(0.5, 0.5), new THREE.MeshStandardMaterial(DARK)]
  const onFound = vi.fn()
  let addSecond
  // As gltfjsx writes a model.
  function Model() {
    const [hasSecond, set] = useState(false)
    addSecond = () => set(true)
    const mesh = (x) => h('mesh', { geometry, material, position: [x, 0, 0] })
    return h('group', { dispose: null }, mesh(-0.4), hasSecond && h('group', null, mesh(0.4)))
  }
  const show = (props) => app.show(h(Breakable, { glass: 'laminated', onFound, ...props }, h(Model)))
  await show({ hitPoints: 9 })
  addSecond()
  const whole = await app.still()
  expect(onFound.mock.lastCall[0]).toHaveLength(2)
  const [{ pane }] = shootAt(app, 0.4)
  const cracked = await app.still()
  expect(differing(cracked, whole, 8)).toBeGreaterThan(100)
  expect([pane.options.glass, pane.options.hitPoints, pane.isAnimating]).toEqual(['laminated', 9, false])
  expect(differing(await show({ name: 'shop' }), cracked)).toBe(0)
  expect([pane.options.hitPoints, pane.mesh.parent.parent.parent.name]).toEqual([null, 'shop'])
})

test("drei's instances break alone, by a shot or by a pointer's event", async () => {
  const app = mount()
  const proxies = [createRef(), createRef(), createRef()]
  const instances = proxies.map((ref, i) => h(Instance, { ref, position: [0.6 * i - 0.6, 0, 0] }))
  const parts = [h('planeGeometry', { args: [0.5, 0.5] }), h('meshStandardMaterial', DARK), ...instances]
  const whole = await app.show(h(Breakable, { glass: 'laminated' }, h(Instances, null, ...parts)))
  expect(shootAt(app, 0.6)).toHaveLength(1)
  const [met] = rayTo(point(-0.6), app.state.camera).intersectObject(proxies[0].current)
  met.object.instance.current.material.hit(met)
  expect(differing(await app.still(), whole, 8)).toBeGreaterThan(200)
  expect(GlassWorld.of(app.state.scene).panes.map(({ isCracked }) => isCracked)).toEqual([true, false, true])
})

test("drei's transmission material keeps its look, and stays cracked", async () => {
  const mesh = () =>
    h('mesh', null, h('planeGeometry'), h(MeshTransmissionMaterial, { resolution: 64, samples: 2, color: 'grey' }))
  const plain = await mount().show(mesh())
  const app = mount()
  const whole = await app.show(h(Breakable, { glass: 'laminated' }, mesh()))
  expect(differing(whole, plain, 2)).toBe(0)
  expect(shootAt(app, 0)).toHaveLength(1)
  const cracked = await app.still()
  expect(differing(cracked, whole, 8)).toBeGreaterThan(200)
  app.state.invalidate(3)
  expect(differing(await app.still(), cracked, 2)).toBe(0)
})

test('panes work on a WebGPURenderer, once its entry has been imported', async () => {
  await import('three-shatter/webgpu')
  const app = mount((props) => new WebGPURenderer({ ...props, forceWebGL: false }).init())
  const pane = createRef()
  await app.show(h(GlassPane, { ref: pane, glass: 'laminated', body: 1, color: 0x102030 }))
  const { gl, scene, camera } = app.state
  const take = () => {
    const context = new OffscreenCanvas(200, 120).getContext('2d')
    gl.render(scene, camera)
    context.drawImage(gl.domElement, 0, 0)
    return context.getImageData(0, 0, 200, 120)
  }
  const whole = take()
  pane.current.hit(point())
  await vi.waitUntil(() => !pane.current.isAnimating, { timeout: 60_000 })
  expect(differing(take(), whole, 8)).toBeGreaterThan(200)
})
