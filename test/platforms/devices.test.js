// What real GPUs do differently, by stand-ins.
import * as THREE from 'three'
import { RoomEnvironment } from 'three/addons/environments/RoomEnvironment.js'
import { GlassPane, makeBreakable } from 'three-shatter'
import { GlassShockwaveEffect, ShatterEffect } from 'three-shatter/postprocessing'
import { expect, test, vi } from 'vitest'
import {
  rewriteFragments,
  samplersOf,
  varyingRowsOf,
  watchProvoking,
  watchSources,
  withHalfStructs,
} from '../support/devices.js'
import { at, busyPicture, createStage, differing, lightUp, point, useFreshRenderers } from '../support/stage.js'

const INSTANT = { growthSpeed: Infinity, autoUpdate: false }
const KINDS = ['annealed', 'laminated', 'tempered']

test('24 broken panes and a cracked screen look the same with 16 bits to each member of a struct', () => {
  useFreshRenderers()
  const [exact, rounded] = [(source) => source, withHalfStructs].map((rewrite) => {
    const { scene, renderer, compose } = createStage({ width: 480, height: 270 })
    const changed = rewriteFragments(renderer, rewrite)
    lightUp(scene)
    const screen = new ShatterEffect({ seed: 1 })
    const composer = compose([[screen]])
    for (let i = 0; i < 24; i++) {
      const pane = new GlassPane({ ...INSTANT, glass: KINDS[i % 3], seed: i, width: 0.35, height: 0.35 })
      scene.add(pane.translateX(0.4 * (i % 6) - 1).translateY(0.37 * Math.floor(i / 6) - 0.55))
      pane.hit(pane.position, { kind: 'blunt' })
      pane.network.time = 1000.3
    }
    screen.hit(at(0.9, 0.9))
    return { frame: composer.frame(0.2), changed }
  })
  expect(rounded.changed.length).toBeGreaterThan(4)
  expect(differing(exact.frame, rounded.frame, 12)).toBeLessThan(30)
})

test('on a rich material, glass keeps within the 16 samplers and 15 varyings that WebGL2 promises', () => {
  useFreshRenderers()
  const { scene, renderer, shoot } = createStage({ width: 32, height: 32 })
  const gl = renderer.getContext()
  const sources = watchSources(gl)
  renderer.shadowMap.enabled = true
  scene.environment = new THREE.PMREMGenerator(renderer).fromScene(new RoomEnvironment()).texture
  for (let i = 0; i < 4; i++) scene.add(Object.assign(new THREE.DirectionalLight(), { castShadow: true }))
  const names = ['map', 'normalMap', 'roughnessMap', 'metalnessMap', 'aoMap', 'emissiveMap']
  const maps = Object.fromEntries(names.map((name) => [name, busyPicture()]))
  const material = new THREE.MeshPhysicalMaterial({ ...maps, transmission: 1, clearcoat: 1 })
  const mesh = Object.assign(new THREE.Mesh(new THREE.PlaneGeometry(), material), { receiveShadow: true })
  const [pane] = makeBreakable(scene.add(mesh), INSTANT)
  pane.hit(point(), { kind: 'blunt' })
  pane.network.time = 0.2
  shoot()
  const ours = [...sources].filter(([, [, fragment]]) => fragment.includes('glassMark'))
  expect(ours.length).toBeGreaterThan(1)
  for (const [program, [, fragment]] of ours) {
    expect.soft(samplersOf(gl, program)).toBeLessThanOrEqual(16)
    expect.soft(varyingRowsOf(gl, fragment)).toBeLessThanOrEqual(15)
  }
})

test("our draws with flat varyings are provoked by their first vertex, and the game's own are not", () => {
  useFreshRenderers()
  const { scene, renderer, compose } = createStage()
  const draws = watchProvoking(renderer)
  const sun = lightUp(scene)
  const screen = new ShatterEffect({ motion: 'full' })
  const composer = compose([[screen, new GlassShockwaveEffect({ network: screen.network, motion: 'full' })]])
  const pane = new GlassPane(INSTANT)
  renderer.shadowMap.enabled = sun.castShadow = pane.castShadow = true
  scene.add(pane, new THREE.Mesh(new THREE.BoxGeometry()).translateZ(-2))
  composer.frame()
  pane.hit(point(), { kind: 'blunt' })
  pane.network.time = 0.2
  screen.hit(at(0.5, 0.5))
  composer.frame(0.1)
  const [flat, others] = [true, false].map((isFlat) => draws.filter((draw) => draw.isFlat === isFlat))
  expect(flat.length).toBeGreaterThan(6)
  expect(flat.filter(({ convention }) => convention !== 'first')).toHaveLength(0)
  expect(others.at(-1).convention).toBe('last')
})

test('no frame of a break asks GL anything that waits for the GPU, however the game last unpacked a texture', () => {
  const [plain, odd] = [{}, { unpackAlignment: 8, flipY: true, premultiplyAlpha: true }].map((unpacking) => {
    const { scene, renderer, compose } = createStage()
    const gl = renderer.getContext()
    const pane = new GlassPane({ ...INSTANT, glass: 'laminated' }).translateZ(-30)
    const screen = new ShatterEffect()
    const composer = compose([[screen]])
    lightUp(scene.add(pane))
    for (let i = 0; i < 6; i++) composer.frame()
    renderer.initTexture(Object.assign(busyPicture(), unpacking))
    const asked = vi.spyOn(gl, 'getParameter')
    pane.hit(pane.position, { kind: 'blunt', strength: 3 })
    screen.hit(at(0.1, 0.1))
    const frame = composer.frame(0.2)
    // Browsers keep these in the page's own process.
    const known = [
      gl.UNPACK_FLIP_Y_WEBGL,
      gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL,
      gl.FRAMEBUFFER_BINDING,
      gl.READ_FRAMEBUFFER_BINDING,
    ]
    expect(asked.mock.calls.flat().filter((name) => !known.includes(name))).toEqual([])
    asked.mockRestore()
    expect(gl.getError()).toBe(gl.NO_ERROR)
    return frame
  })
  expect(differing(plain, odd)).toBe(0)
})
