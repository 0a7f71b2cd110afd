// A screen with many cracks is drawn from maps. The first frame of any look is not, and so is the reference.
import * as THREE from 'three'
import { GlassShockwaveEffect, ShatterEffect } from 'three-shatter/postprocessing'
import { expect, test } from 'vitest'
import { at, busyPicture, createStage, differing, useFreshRenderers } from '../support/stage.js'

const [WIDTH, HEIGHT] = [480, 270]
const BAKING_FRAMES = 12
/** Where two cracks overlap, the maps keep one mirror. So this share of the pixels may differ, by this much or more. */
const [MOST_DIFFERENT, VISIBLY] = [0.025, 24]
/** The same in annealed glass, which has far fewer cracks. */
const MOST_IF_SPARSE = 0.012

function setUp(options = {}, composing = undefined, parameters = {}) {
  const stage = createStage({ width: WIDTH, height: HEIGHT, ...parameters })
  const effect = new ShatterEffect({ radius: 300, motion: 'full', ...options })
  const waves = new GlassShockwaveEffect({ network: effect.network, motion: 'full', lifetime: 1 })
  const composer = stage.compose([[effect, waves]], composing)
  const { frame } = composer
  stage.scene.background = busyPicture()
  effect.cascade(20, { interval: 0 })
  effect.network.time = 2
  const triangles = () => (frame(), stage.renderer.info.render.triangles)
  const settle = () => Array.from({ length: BAKING_FRAMES }, () => frame()).at(-1)
  /** As a change too small to see draws it. */
  const unbaked = () => ((effect.glow += 1e-9), frame())
  const shareWrong = (picture = frame()) => differing(picture, unbaked(), VISIBLY) / (WIDTH * HEIGHT)
  return { ...stage, effect, waves, composer, frame, triangles, settle, shareWrong }
}

test.for([
  {},
  { glass: 'tempered' },
  { heal: 0.3 },
  { glass: 'annealed', kind: 'bullet', radius: 900, baseGlass: 1, crackColor: 0xff8040, crackWidth: 2 },
])('settled cracks cost a few triangles and look the same over any picture, with %j', (options) => {
  const { scene, settle, triangles, shareWrong } = setUp(options)
  settle()
  expect(triangles()).toBeLessThan(40)
  expect(shareWrong()).toBeLessThan(MOST_DIFFERENT)
  settle()
  scene.background = new THREE.Color(0x201008)
  expect(shareWrong()).toBeLessThan(MOST_DIFFERENT)
})

test('a new hit is drawn over the maps as it grows, and then joins them', () => {
  const { effect, frame, settle, triangles, shareWrong } = setUp()
  const whole = triangles()
  settle()
  effect.hit(at(0.3, 0.4))
  frame(0.02)
  expect(triangles()).toBeLessThan(0.8 * whole)
  effect.network.time += 2
  frame()
  expect(triangles()).toBeLessThan(40)
  expect(shareWrong()).toBeLessThan(MOST_DIFFERENT)
})

const CHANGES = {
  'a hit that is growing': ({ effect }) => (effect.hit(at(0.3, 0.4)), (effect.network.time += 0.02)),
  'a hole': ({ effect }) => (effect.hit(at(0.5, 0.5), { hold: false, strength: 3 }), (effect.network.time += 2)),
  'a wave': ({ effect, waves }) => (waves.emit(at(0.5, 0.5), { displacement: 20 }), (effect.network.time += 0.1)),
  'a clock turned back': ({ effect }) => (effect.network.time = 0.01),
  healing: ({ effect }) => (effect.heal = 0.5),
  'hits that clear': ({ effect }) => (effect.duration = 2.1),
  'a wider line': ({ effect }) => (effect.crackWidth = 3),
  'more refraction': ({ effect }) => (effect.refraction = 20),
  'a tint': ({ effect }) => (effect.tint = 1),
  'less intensity': ({ effect }) => (effect.intensity = 0.3),
  mending: ({ effect }) => (effect.reset(), effect.hit()),
}

test.for(Object.keys(CHANGES))('the frame after %s is as if nothing had been baked', (name) => {
  const stage = setUp({ glass: 'annealed' })
  stage.settle()
  expect(stage.triangles()).toBeLessThan(40)
  CHANGES[name](stage)
  expect(stage.shareWrong()).toBeLessThan(MOST_IF_SPARSE)
})

test('it copies no picture, and a frozen frame stays as it was', () => {
  const { renderer, composer, frame, settle } = setUp()
  const picture = settle()
  let copies = 0
  // A fresh renderer may still be warming up, in a small buffer.
  renderer.getContext().copyTexSubImage2D = (...given) => (copies += Number(given.at(-2) === WIDTH))
  frame()
  expect(copies).toBe(0)
  composer.passes[0].enabled = false
  expect(differing(settle(), picture, 0)).toBe(0)
})

test.for([{ multisampling: 4 }, {}])('it is the same in buffers of %j', (composing) => {
  const { settle, shareWrong } = setUp({}, composing)
  expect(shareWrong(settle())).toBeLessThan(MOST_DIFFERENT)
})

test('the maps come back after a lost context, and are freed when the glass is mended', async () => {
  useFreshRenderers()
  const { renderer, effect, frame, settle, loseContext } = setUp()
  const picture = settle()
  await loseContext()
  expect(differing(settle(), picture, 0)).toBe(0)
  const { textures } = renderer.info.memory
  effect.reset()
  frame()
  expect(textures - renderer.info.memory.textures).toBeGreaterThanOrEqual(5)
})

test('on a see-through canvas, baked cracks and craters cover as much', () => {
  const { scene, settle, shareWrong } = setUp({}, undefined, { alpha: true })
  scene.background = null
  expect(shareWrong(settle())).toBeLessThan(MOST_DIFFERENT)
})
