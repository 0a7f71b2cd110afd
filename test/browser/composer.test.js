// How the effects behave as guests of postprocessing.
import { BlendFunction, BloomEffect, Effect, EffectPass, SMAAEffect, ToneMappingEffect } from 'postprocessing'
import * as THREE from 'three'
import { CrackNetwork, GlassPane, GlassWorld } from 'three-shatter'
import { GlassShockwaveEffect, ShatterEffect } from 'three-shatter/postprocessing'
import { WarmUp } from '#glass'
import { expect, test, vi } from 'vitest'
import {
  at,
  busyPicture,
  changes,
  createStage,
  differing,
  lightUp,
  nextFrame,
  pixelAt,
  point,
  useFreshRenderers,
} from '../support/stage.js'

const BUFFERS = {
  '8-bit': {},
  'half-float': { frameBufferType: THREE.HalfFloatType },
  multisampled: { frameBufferType: THREE.HalfFloatType, multisampling: 4 },
}

function setUp(parameters) {
  const stage = createStage(parameters)
  stage.scene.background = busyPicture()
  const network = new CrackNetwork({ glass: 'laminated', seed: 7 })
  return {
    ...stage,
    network,
    shatter: new ShatterEffect({ network }),
    wave: new GlassShockwaveEffect({ network, radius: 150, width: 30 }),
  }
}

const nothing = () =>
  new Effect('Nothing', 'void mainImage(const in vec4 color, const in vec2 uv, out vec4 result) { result = color; }')
const orders = (items) =>
  items.length === 0
    ? [[]]
    : items.flatMap((item) => orders(items.filter((other) => other !== item)).map((rest) => [item, ...rest]))

test.for(Object.keys(BUFFERS))('idle effects add no draw and change no pixel on %s buffers', (name) => {
  const { compose, shatter, wave } = setUp()
  const plain = compose([[nothing()]], BUFFERS[name]).frame()
  const composer = compose([[shatter, wave]], BUFFERS[name])
  const expectIdle = (frame) => expect([differing(frame, plain), frame.draws]).toEqual([0, plain.draws])
  expectIdle(composer.frame())
  shatter.hit(at(0.4, 0.5))
  expect(differing(composer.frame(0.3), plain, 8)).toBeGreaterThan(1000)
  shatter.reset()
  expectIdle(composer.frame(3))
})

test.for(Object.keys(BUFFERS))(
  'in one pass with SMAA, Bloom and ToneMapping, any order equals separate passes on %s buffers',
  async (name) => {
    const { compose, shatter, wave, camera } = setUp({ width: 128, height: 72 })
    const theirs = [new SMAAEffect(), new BloomEffect({ luminanceThreshold: 0.3, levels: 2 }), new ToneMappingEffect()]
    await new Promise((resolve) => theirs[0].addEventListener('load', resolve))
    const composer = compose([], BUFFERS[name])
    const frameOf = (...lists) => {
      const passes = lists.map((effects) => new EffectPass(camera, ...effects))
      for (const pass of passes) composer.addPass(pass)
      const frame = composer.frame()
      for (const pass of passes) composer.removePass(pass)
      return frame
    }
    shatter.hit(at(0.5, 0.5))
    shatter.network.time = 0.2
    expect(differing(frameOf([shatter, wave, ...theirs]), frameOf(theirs), 8)).toBeGreaterThan(500)
    // A later pass starts from resolved pixels, and the same pass from their samples. That tips SMAA at a few edges.
    const references = new Map()
    for (const order of orders([shatter, wave, ...theirs])) {
      const [ours, rest] = [true, false].map((isOurs) => order.filter((effect) => theirs.includes(effect) !== isOurs))
      const key = [...ours, ...rest].map(({ name }) => name).join()
      if (!references.has(key)) references.set(key, frameOf([ours[0]], [ours[1]], rest))
      expect(differing(frameOf(order), references.get(key), 3), order.map(({ name }) => name).join()).toBeLessThan(
        name === 'multisampled' ? 0.003 * 128 * 72 : 1,
      )
    }
  },
)

test('postprocessing still sorts our effects first, and updates them before it draws', () => {
  const { camera, shatter, compose } = setUp()
  expect(new EffectPass(camera, new SMAAEffect(), nothing(), shatter).effects[0]).toBe(shatter)
  const composer = compose([[shatter]])
  const before = composer.frame()
  shatter.hit()
  expect(differing(composer.frame(1), before)).toBeGreaterThan(0)
})

test('one hit cracks the screen and sends a ring from the same point, through one uniform buffer', () => {
  const { compose, shatter, wave, network } = setUp()
  const composer = compose([[shatter, wave]])
  const plain = composer.frame()
  wave.radius = 60
  shatter.visible = false
  network.hit({ x: 0.2, y: 0.04 })
  const ring = changes(composer.frame(0.4), plain, 1)
  expect(Math.hypot(ring.x - (160 + 0.2 * 225), ring.y - (90 + 0.04 * 225))).toBeLessThan(2)
  shatter.visible = true
  expect(differing(composer.frame(5), plain, 8)).toBeGreaterThan(300)
})

test('any time can be shown in any order, with identical pixels and no upload of records', () => {
  useFreshRenderers()
  const { compose, shatter, wave, network, renderer } = setUp()
  const composer = compose([[shatter, wave]])
  const plain = composer.frame()
  network.time = 1
  shatter.hit(at(0.3, 0.5))
  network.time = 1.1
  shatter.hit(at(0.6, 0.4))
  const show = (time) => ((network.time = time), composer.frame())
  const times = [0.5, 1.01, 1.03, 1.12, 1.5, 9]
  const frames = times.map(show)
  expect(differing(frames[0], plain)).toBe(0)
  const gl = renderer.getContext()
  gl.texSubImage2D = () => expect.unreachable('an upload')
  for (const i of [4, 1, 5, 0, 3, 2]) expect(differing(show(times[i]), frames[i])).toBe(0)
  for (let i = 1; i < times.length; i++) expect(differing(frames[i], frames[i - 1])).toBeGreaterThan(0)
})

test('the clock advances once a frame, however many things read it', async () => {
  const { compose, shatter, wave, network, scene } = setUp()
  const composer = compose([[shatter], [wave]])
  for (let i = 0; i < 20; i++) await nextFrame().then(() => composer.frame(0.25))
  expect(network.time).toBe(5)
  composer.passes[1].enabled = false
  for (let i = 0; i < 3; i++) composer.frame(1)
  expect(network.time).toBeGreaterThanOrEqual(7)
  network.autoUpdate = false
  network.time = 1
  composer.frame(1)
  network.update(0.5)
  expect(network.time).toBe(1.5)
  network.autoUpdate = true
  GlassWorld.of(scene.add(new GlassPane({ network }))).update(0.25)
  composer.frame(1)
  expect(network.time, "a pane's network keeps the time of its world").toBeCloseTo(1.75, 9)
})

test('a pause before a hit does not skip it', async () => {
  const { compose, shatter, network } = setUp()
  const composer = compose([[shatter]])
  composer.render()
  await nextFrame()
  composer.render()
  await new Promise((resolve) => setTimeout(resolve, 2500))
  shatter.hit()
  composer.render()
  expect(network.time - network.timeOf(0)).toBeLessThan(2)
})

test.for(Object.keys(BUFFERS))('a game paused on a frozen frame shows the same picture on %s buffers', (name) => {
  const { compose, shatter, wave } = setUp()
  const composer = compose([[shatter, wave]], BUFFERS[name])
  const plain = composer.frame()
  shatter.hit()
  const running = composer.frame(0.3)
  composer.passes[0].enabled = false
  for (let i = 0; i < 3; i++) expect(differing(composer.frame(), running, 1)).toBe(0)
  shatter.reset()
  expect(differing(composer.frame(5), plain, 1)).toBe(0)
})

test.for([
  [1, '8-bit'],
  [2, 'half-float'],
  [3, 'multisampled'],
])(
  'a transition freezes the last frame with %i passes after it on %s buffers, and copies only if it must',
  ([count, name]) => {
    const options = BUFFERS[name]
    const { compose, shatter, wave, scene, renderer } = setUp({ width: 96, height: 54 })
    const dim = () => [
      new Effect(
        'Dim',
        'void mainImage(const in vec4 c, const in vec2 uv, out vec4 o) { o = vec4(0.7 * c.rgb, 1.0); }',
      ),
    ]
    const composer = compose([[wave, shatter], ...Array.from({ length: count }, dim)], options)
    for (let i = 0; i < 3; i++) composer.frame()
    const copies = vi.spyOn(renderer.getContext(), 'copyTexSubImage2D')
    composer.frame()
    const before = composer.frame()
    expect([before.draws, copies.mock.calls.length]).toEqual([2 + count, count < 2 ? 0 : 2])
    shatter.shatter()
    scene.background = new THREE.Color(0x00ff00)
    // Multisampling shows the seams between shards in a few pixels.
    expect(differing(composer.frame(), before, 20)).toBeLessThan(options.multisampling ? 30 : 1)
  },
)

test('a transition that starts just after a resize takes the next frame, not an empty buffer', () => {
  const { compose, shatter } = setUp()
  const composer = compose([[shatter]])
  composer.frame()
  composer.setSize(200, 120)
  shatter.shatter()
  expect(Math.min(...pixelAt(composer.frame(), 0.2, 0.2))).toBeGreaterThan(30)
})

test('two networks on one screen stay apart', () => {
  const { compose } = setUp()
  const [left, right] = [1, 2].map((seed) => new ShatterEffect({ seed, radius: 50 }))
  const both = compose([[left, right]])
  const plain = both.frame()
  left.hit(at(0.25, 0.5))
  right.hit(at(0.75, 0.5))
  left.network.time = 5
  right.network.time = -1
  expect(changes(both.frame(), plain).right).toBeLessThan(160)
  left.network.time = -1
  right.network.time = 5
  expect(changes(both.frame(), plain).left).toBeGreaterThan(160)
})

test('the blend mode fades and skips an effect', () => {
  const { compose, shatter } = setUp()
  const composer = compose([[shatter, nothing()]])
  const plain = composer.frame()
  shatter.hit()
  const full = changes(composer.frame(3), plain).sum
  shatter.blendMode.opacity.value = 0.3
  expect(changes(composer.frame(), plain).sum).toBeLessThan(0.7 * full)
  shatter.blendMode.blendFunction = BlendFunction.SKIP
  expect(differing(composer.frame(), plain)).toBe(0)
})

test('a transparent canvas stays transparent', () => {
  const { compose, shatter, wave, scene } = setUp({ alpha: true })
  scene.background = null
  const composer = compose([[shatter, wave]])
  composer.frame()
  shatter.baseGlass = 1
  shatter.hit(at(0.3, 0.5), { radius: 60 })
  const frame = composer.frame(0.4)
  const covered = frame.data.filter((alpha, i) => i % 4 === 3 && alpha > 0).length
  expect(covered).toBeGreaterThan(100)
  expect(covered).toBeLessThan(0.08 * 320 * 180)
  expect(pixelAt(frame, 0.55, 0.5)).toEqual([0, 0, 0, 0])
})

test('a sun that overflows the buffer gives no NaN and nothing negative', () => {
  const { compose, shatter, wave, scene, renderer } = setUp()
  const sun = new THREE.Mesh(
    new THREE.CircleGeometry(0.3),
    new THREE.MeshBasicMaterial({ color: new THREE.Color(6e4, 6e4, 6e4) }),
  )
  const pane = new GlassPane({ glass: 'laminated' })
  lightUp(scene).intensity = 1e6
  scene.add(sun.translateZ(-1), pane)
  const composer = compose([[shatter, wave, new BloomEffect(), new ToneMappingEffect()]])
  pane.hit(point())
  pane.network.time = 1
  shatter.hit(at(0.52, 0.5))
  for (const step of [
    () => composer.frame(0.1),
    () => ((shatter.shatter({ picture: 'live' }).progress = 0.3), composer.frame()),
  ]) {
    step()
    const halves = new Uint16Array(4 * 320 * 180)
    renderer.readRenderTargetPixels(composer.inputBuffer, 0, 0, 320, 180, halves)
    expect(
      halves.filter((bits) => !(THREE.DataUtils.fromHalfFloat(bits) >= 0) || (bits & 0x7c00) === 0x7c00),
    ).toHaveLength(0)
  }
})

test('no shader is compiled at the first hit, or when an option changes', () => {
  useFreshRenderers()
  const { compose, shatter, wave, renderer } = setUp()
  const composer = compose([[shatter, wave]])
  composer.frame()
  renderer.getContext().compileShader = () => expect.unreachable('a compile')
  shatter.hit()
  const cracked = composer.frame(0.1)
  shatter.usePreset('classic')
  wave.mask = busyPicture()
  shatter.hit()
  composer.frame(0.1)
  shatter.shatter()
  expect(differing(composer.frame(0.5), cracked)).toBeGreaterThan(0)
})

test('the picture survives dispose and a lost context, and dispose frees only what the effects made', async () => {
  useFreshRenderers()
  const { compose, shatter, wave, renderer, loseContext } = setUp()
  const mask = busyPicture()
  mask.addEventListener('dispose', () => expect.unreachable('a lent texture was disposed'))
  renderer.initTexture(mask)
  const composer = compose([[shatter, wave]])
  WarmUp.of(renderer).finish()
  composer.frame()
  const idle = { ...renderer.info.memory }
  wave.mask = mask
  shatter.hit()
  const before = composer.frame(0.3)
  shatter.dispose()
  wave.dispose()
  expect(renderer.info.memory).toEqual(idle)
  composer.frame()
  expect(differing(composer.frame(), before)).toBe(0)
  await loseContext()
  expect(differing(composer.frame(), before)).toBe(0)
})

test('every shader keeps within the limits that WebGL2 promises', () => {
  useFreshRenderers()
  const { compose, shatter, wave, renderer, scene } = setUp({ precision: 'mediump' })
  renderer.shadowMap.enabled = lightUp(scene).castShadow = true
  scene.add(Object.assign(new GlassPane(), { castShadow: true }))
  compose([[shatter, wave]]).frame()
  const gl = renderer.getContext()
  const samplers = [
    gl.SAMPLER_2D,
    gl.SAMPLER_2D_ARRAY,
    gl.UNSIGNED_INT_SAMPLER_2D,
    gl.SAMPLER_CUBE,
    gl.SAMPLER_2D_SHADOW,
  ]
  for (const { program } of renderer.info.programs) {
    // `mediump` promises only 16-bit integers.
    for (const source of gl.getAttachedShaders(program).map((shader) => gl.getShaderSource(shader)))
      expect(source.includes('crackRecord') && source.includes('precision mediump int')).toBe(false)
    const uniforms = Array.from({ length: gl.getProgramParameter(program, gl.ACTIVE_UNIFORMS) }, (_, i) =>
      gl.getActiveUniform(program, i),
    )
    // Half are left for the game's own maps and shadows.
    expect(uniforms.filter(({ type }) => samplers.includes(type)).length).toBeLessThanOrEqual(8)
    if (gl.getProgramParameter(program, gl.ACTIVE_UNIFORM_BLOCKS) === 0) continue
    expect(gl.getActiveUniformBlockParameter(program, 0, gl.UNIFORM_BLOCK_DATA_SIZE)).toBeLessThanOrEqual(16384)
  }
})

test('a WebGPU renderer is refused by name', () => {
  expect(() => new ShatterEffect().initialize({ isWebGPURenderer: true })).toThrow(/WebGPURenderer/)
})

test('after its first frame, each kind of effect is played once, unseen, so that drivers finish its shaders before a hit', () => {
  useFreshRenderers()
  const { renderer, compose } = createStage()
  const draws = vi.spyOn(renderer.getContext(), 'drawElements')
  const drawsOf = (composer) =>
    Array.from({ length: 6 }, () => (draws.mockClear(), composer.frame(), draws.mock.calls.length))
  const shatter = new ShatterEffect()
  const [first, second, ...later] = drawsOf(compose([[shatter, new GlassShockwaveEffect()]]))
  expect([first, later.at(-1)]).toEqual([0, 0])
  expect(second > 5, `${second} draws`).toBe(parseInt(THREE.REVISION) >= 187)
  expect(drawsOf(compose([[new ShatterEffect(), new GlassShockwaveEffect()]]))).toEqual(Array(6).fill(0))
  expect([shatter.isCracked, shatter.network.time]).toEqual([false, 0])
})
