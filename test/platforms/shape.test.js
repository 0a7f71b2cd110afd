import * as THREE from 'three'
import { CrackNetwork, GlassMaterial, GlassPane } from 'three-shatter'
import { GlassShapeEffect, shapeLookOptions, shapePresets } from 'three-shatter/postprocessing'
import { describe, expect, test } from 'vitest'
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
  useFreshRenderers,
} from '../support/stage.js'

const BARE = { tintOpacity: 0, dispersion: 0, edgeIntensity: 0, refraction: 12, shadow: 0 }
const star = () =>
  new THREE.Shape(
    Array.from({ length: 10 }, (_, i) => at(0, i % 2 ? 35 : 80).rotateAround(at(0, 0), (i * Math.PI) / 5)),
  )
const letterO = (x = 0) =>
  Object.assign(new THREE.Shape().absellipse(x, 0, 55, 75, 0, 2 * Math.PI), {
    holes: [new THREE.Path().absellipse(x, 0, 22, 42, 0, 2 * Math.PI)],
  })

function setUp(options, parameters, background = busyPicture()) {
  const stage = createStage(parameters)
  stage.scene.background = background
  const effect = new GlassShapeEffect(options)
  const composer = stage.compose([[effect]], { frameBufferType: THREE.FloatType })
  effect.blendMode.opacity.value = 0
  composer.frame()
  const plain = composer.frame()
  effect.blendMode.opacity.value = 1
  /** The linear colour at each pixel, unrounded. */
  const exact = () => {
    composer.frame()
    const { width, height } = composer.inputBuffer
    const data = new Float32Array(4 * width * height)
    stage.renderer.readRenderTargetPixels(composer.inputBuffer, 0, 0, width, height, data)
    return (x, y) => data.subarray(4 * (y * width + x), 4 * (y * width + x) + 4)
  }
  return { ...stage, effect, plain, exact, composer, frame: composer.frame }
}

/** Red and blue are the x of a pixel, and green its y, in pixels: what is seen tells where it was read. */
function ruler(width, height) {
  const data = Float32Array.from(
    { length: 4 * width * height },
    (_, i) => [((i >> 2) % width) + 0.5, Math.floor(i / 4 / width) + 0.5, ((i >> 2) % width) + 0.5, 1][i & 3],
  )
  return Object.assign(new THREE.DataTexture(data, width, height, THREE.RGBAFormat, THREE.FloatType), {
    needsUpdate: true,
  })
}

test('with no arguments it is a centred pill, and each option and preset changes the picture', () => {
  const { effect, frame, plain } = setUp({}, { width: 400, height: 200 })
  const usual = frame()
  effect.shadow = 0
  const bounds = changes(frame(), plain)
  for (const [side, pixel] of Object.entries({ left: 40, right: 360, bottom: 45, top: 155 }))
    expect(Math.abs(bounds[side] - pixel), side).toBeLessThan(1)
  effect.shadow = undefined
  const others = {
    shadow: 1,
    bevel: 1,
    edgeIntensity: 2,
    edgeWidth: 9,
    tintOpacity: 0.5,
    opacity: 0.3,
    refraction: -12,
    dispersion: 8,
    roughness: 0.3,
    distortionStrength: 0.5,
    lightAngle: 270,
    lightAmount: 0,
    rotation: 0.3,
    scale: 0.7,
    visible: false,
    tintColor: 'white',
    edgeColor: 'red',
    anisotropy: at(2, 0),
    position: at(0.4, 0.5),
    shape: star(),
    source: textureOf(2, () => [255, 0, 0]),
  }
  expect([...Object.keys(others), 'noise']).toEqual(expect.arrayContaining(Object.keys(shapeLookOptions)))
  for (const [name, value] of Object.entries(others)) {
    effect[name] = value
    expect(differing(frame(), usual, 3), name).toBeGreaterThan(100)
    effect[name] = undefined
    expect(differing(frame(), usual), name).toBe(0)
  }
  const frames = [...Object.keys(shapePresets), { ...shapePresets.liquid, noise: 'haze' }].map(
    (preset) => (effect.usePreset(preset), frame()),
  )
  frames.forEach((a, i) => frames.slice(0, i).forEach((b) => expect(differing(a, b, 3)).toBeGreaterThan(1000)))
  expect([differing(frame(0.2), frames.at(-1), 3) > 1000, effect.isAnimating]).toEqual([true, true])
})

describe('in pixels', () => {
  const BAR = { width: 300, height: 120 }
  /** Rows inward from the top of the bar, with their sideways normal. */
  const rows = (bevel) => [1, 3, 6, 12, 20].map((inset) => [149 - inset, (1 - (inset + 0.5) / 60) ** (1 / bevel)])

  test.for([0.15, 1, 4])('the shift is refraction × (1 − d)^(1/bevel), at a bevel of %f', (bevel) => {
    const { exact, effect } = setUp({ ...BARE, shape: BAR, bevel }, {}, ruler(320, 180))
    for (const [y, sideways] of rows(bevel))
      expect(Math.abs(y + 0.5 - exact()(160, y)[1] - 12 * sideways)).toBeLessThan(0.25)
    effect.anisotropy = at(0, -0.5)
    expect(148.5 - exact()(160, 148)[1]).toBeCloseTo(6 * rows(bevel)[0][1], 0.5)
  })

  test('red lands further out and blue further in, and a map adds to the normal', () => {
    const { exact, effect } = setUp({ ...BARE, shape: BAR, bevel: 1, dispersion: 1.5 }, {}, ruler(320, 180))
    const [red, , blue] = exact()(307, 90)
    expect(blue - red).toBeCloseTo(3 * (1 - 2.5 / 60), 1)
    Object.assign(effect, {
      dispersion: 0,
      bevel: 0.05,
      distortionStrength: 0.5,
      distortionMap: Object.assign(
        textureOf(1, () => [255, 128, 0]),
        { colorSpace: '' },
      ),
    })
    expect(160.5 - exact()(160, 90)[0]).toBeCloseTo(6, 1)
  })

  test('the rim is (1 − n.z)^(8/edgeWidth), lit by half-Lambert, within a glare along the edge', () => {
    const { exact } = setUp(
      { shape: BAR, bevel: 1, edgeWidth: 6, lightAngle: 90, lightAmount: 0.6 },
      {},
      new THREE.Color(0),
    )
    const colorAt = exact()
    expect(colorAt(160, 149)[1]).toBeGreaterThan(1)
    for (const [y, sideways] of rows(1).slice(2)) {
      const rim = 0.6 * (1 - Math.sqrt(1 - sideways ** 2)) ** (8 / 6)
      expect([colorAt(160, y)[1], colorAt(160, 179 - y)[1]]).toEqual([
        expect.closeTo(rim, 1.7),
        expect.closeTo(0.4 * rim, 1.7),
      ])
    }
  })

  test.for([
    ['a star', star, 320],
    ['a letter O', letterO, 320],
    ['a 1400×40 bar', () => ({ width: 1400, height: 40 }), 1420],
  ])('%s has no crease or step', ([, shape, width]) => {
    const { exact, effect } = setUp({ ...BARE, shape: shape(), bevel: 1, refraction: 10 }, { width }, ruler(width, 180))
    const colorAt = exact()
    const isInside = (x, y) =>
      [
        [-5, 0],
        [5, 0],
        [0, -5],
        [0, 5],
      ].every(([dx, dy]) => effect.contains(at((x + dx + 0.5) / width, (y + dy + 0.5) / 180)))
    let sharpest = 0
    for (let y = 1; y < 179; y++) {
      for (let x = 1; x < Math.min(width - 1, 320); x++) {
        const bends = [0, 1].flatMap((c) =>
          [colorAt(x - 1, y)[c] + colorAt(x + 1, y)[c], colorAt(x, y - 1)[c] + colorAt(x, y + 1)[c]].map((sum) =>
            Math.abs(sum - 2 * colorAt(x, y)[c]),
          ),
        )
        if (Math.max(...bends) > sharpest && isInside(x, y)) sharpest = Math.max(...bends)
      }
    }
    // A true crease turns the shift by about the refraction itself from one pixel to the next.
    expect([sharpest > 0, sharpest < 2], String(sharpest)).toEqual([true, true])
  })

  test('frost spreads a line into one hump, with no ghosts', () => {
    const line = Object.assign(
      textureOf(320, (x) => Array(3).fill(x === 160 ? 255 : 0)),
      { magFilter: THREE.NearestFilter },
    )
    const colorAt = setUp({ ...BARE, refraction: 0, shape: BAR, roughness: 0.7 }, {}, line).exact()
    const profile = Array.from({ length: 120 }, (_, i) => colorAt(100 + i, 90)[1])
    const rise = profile.reduce((sum, value, i) => sum + Math.max(value - (profile[i - 1] ?? 0), 0), 0)
    expect([Math.max(...profile) < 0.06, rise < 1.15 * Math.max(...profile)]).toEqual([true, true])
  })
})

test('over nothing it is a tinted shape with a rim and a smooth edge, premultiplied', () => {
  const { exact } = setUp(
    { shape: { radius: 60 }, tintColor: 'red', tintOpacity: 0.25, bevel: 1 },
    { alpha: true },
    null,
  )
  const colorAt = exact()
  // The canvas is premultiplied as it is shown, after its gamma.
  const shown = [...colorAt(160, 90)].map((value, i) => (i < 3 ? value ** (1 / 2.2) : value))
  expect([shown, [...colorAt(10, 10)], colorAt(160, 149)[1] > 0.2]).toEqual([
    [expect.closeTo(0.25), expect.closeTo(0), expect.closeTo(0), expect.closeTo(0.25)],
    [0, 0, 0, 0],
    true,
  ])
  const partial = Array.from({ length: 60 }, (_, i) => colorAt(130 + i, 31)[3]).filter(
    (alpha) => alpha > 0.01 && alpha < 0.24,
  )
  expect(partial.length).toBeGreaterThan(3)
})

test('counters stay open, and several shapes each have their own place and look', () => {
  const { frame, plain, effect, composer } = setUp({
    shapes: [
      { shape: [letterO(), letterO(120)], tintColor: 'red', tintOpacity: 1 },
      { shape: { radius: 20 }, position: at(0.7, 0.8), tintColor: 'blue', tintOpacity: 0.5 },
    ],
  })
  const picture = frame()
  for (const u of [100 / 320, 220 / 320]) expect(pixelAt(picture, u, 0.5)).toEqual(pixelAt(plain, u, 0.5))
  expect([pixelAt(picture, 0.2, 0.5), pixelAt(picture, 0.7, 0.8)]).toEqual([
    [255, 0, 0, 255],
    [188, 0, 188, 255],
  ])
  composer.passes[0].enabled = false
  for (const shape of [...effect.shapes]) effect.remove(shape)
  expect(differing(frame(), plain)).toBe(0)
})

test('moving a shape or changing an option uploads and compiles nothing', () => {
  useFreshRenderers()
  const { effect, frame, renderer } = setUp({ shape: star() })
  const before = frame()
  const gl = renderer.getContext()
  gl.texSubImage2D = gl.compileShader = () => expect.unreachable('more than a draw')
  Object.assign(effect, { position: at(0.3, 0.4), rotation: 1, scale: 2, bevel: 3, roughness: 0.4, shape: star() })
  expect(differing(frame(), before)).toBeGreaterThan(1000)
})

test('an empty shape or a loading texture draws nothing wrong, and recovers', () => {
  const [shape, source] = [new THREE.Shape(), new THREE.Texture()]
  const { effect, frame, plain } = setUp({ shape, source, distortionMap: new THREE.Texture(), distortionStrength: 1 })
  expect(differing(frame(), plain)).toBe(0)
  shape.absarc(0, 0, 50, 0, 2 * Math.PI)
  const loading = frame()
  Object.assign(effect, { source: null, distortionMap: null, distortionStrength: 0 })
  expect([differing(loading, plain) > 5000, differing(loading, frame(), 1)]).toEqual([true, 0])
  expect(() => (effect.bevel = -1)).toThrow(/bevel/)
  expect(() => (effect.shape = { width: NaN, height: 4 })).toThrow(/shape.width/)
})

test.for([
  ['one outline', letterO],
  ['several', () => [letterO(), letterO(120)]],
])('with a network, %s cracks within itself, moves with its cracks, and shatters', ([, shape]) => {
  const { effect, frame, plain } = setUp({
    shape: shape(),
    network: new CrackNetwork({ glass: 'laminated' }),
    rotation: 0.3,
    scale: 0.8,
  })
  const whole = frame()
  const [on, off] = [true, false].map(
    (wanted) =>
      Array.from({ length: 50 }, (_, i) => at(0.5 + i / 160, 0.5)).filter(
        (place) => effect.contains(place) === wanted,
      )[4],
  )
  expect([effect.hit(off), effect.hit(on).impact.index]).toEqual([null, 0])
  const { points } = changes(frame(1), whole, 4)
  const isNear = ([x, y]) =>
    [
      [0, 0],
      [2, 0],
      [-2, 0],
      [0, 2],
      [0, -2],
    ].some(([dx, dy]) => effect.contains(at((x + dx) / 320, (y + dy) / 180)))
  expect([points.length > 300, points.filter((pixel) => !isNear(pixel))]).toEqual([true, []])
  effect.position.x += 0.125
  expect(changes(frame(), plain, 4).left - changes(whole, plain, 4).left).toBeCloseTo(40, -0.5)
  effect.shatter()
  expect([differing(frame(0.5), plain, 4) > 500, differing(frame(2), plain)]).toEqual([true, 0])
  effect.reset()
  effect.position = undefined
  expect(differing(frame(), whole)).toBe(0)
})

describe('on a pane', () => {
  test('the bevel and the rim change its border only', () => {
    const { scene, shoot } = createStage()
    lightUp(scene)
    const pane = new GlassPane()
    scene.add(pane)
    let before = shoot()
    for (const [name, value] of Object.entries({
      bevelWidth: 0.1,
      bevel: 3,
      edgeIntensity: 2,
      edgeWidth: 8,
      edgeColor: 'red',
    })) {
      pane.material[name] = value
      const { points } = changes(shoot(), before, 2)
      expect(
        [points.length > 200, points.filter(([x, y]) => Math.max(Math.abs(x - 160), Math.abs(y - 90)) < 46)],
        name,
      ).toEqual([true, []])
      before = shoot()
    }
  })

  const TARGETS = {
    'a canvas': [{}],
    'an antialiased canvas': [{ antialias: true }],
    'an antialiased context that the game made, with no alpha': [{ antialias: true, isOpaque: true }],
    'logarithmic depth': [{ logarithmicDepthBuffer: true }],
    'a canvas whose depth cannot be copied, as in Firefox': [{ keepsDepth: true }],
    'an 8-bit composer': [{}, {}],
    'a multisampled composer': [{}, { frameBufferType: THREE.HalfFloatType, multisampling: 4 }],
    'a packed-float buffer with four samples': [
      { isPacked: true },
      { frameBufferType: THREE.HalfFloatType, multisampling: 4 },
    ],
  }

  function refuseDepthBlits(gl) {
    const blit = gl.blitFramebuffer.bind(gl)
    gl.blitFramebuffer = (...args) => blit(...args.with(9, args[8] & gl.DEPTH_BUFFER_BIT ? 0 : args[9]))
  }

  test.for(Object.keys(TARGETS))(
    'frost blurs the real backdrop on %s, from one capture, and not what stands in front',
    (name) => {
      const [parameters, buffers] = TARGETS[name]
      const context = parameters.isOpaque
        ? document.createElement('canvas').getContext('webgl2', { alpha: false })
        : null
      const stage = createStage({ ...parameters, context, canvas: context?.canvas })
      const composer = buffers && stage.compose([[]], buffers)
      if (parameters.isPacked)
        Object.assign(composer.inputBuffer.texture, { format: THREE.RGBFormat, internalFormat: 'R11F_G11F_B10F' })
      const draw = composer?.frame ?? stage.shoot
      const gl = stage.renderer.getContext()
      if (parameters.keepsDepth) refuseDepthBlits(gl)
      const stripes = textureOf(128, (x) => [0, x % 2 ? 255 : 0, 0])
      const block = new THREE.Mesh(new THREE.PlaneGeometry(0.2, 0.2), new THREE.MeshBasicMaterial({ color: 'red' }))
      stage.scene.background = stripes
      stage.scene.add(block.translateZ(0.3).translateX(-0.4))
      draw()
      const plain = draw()
      stage.scene.add(
        ...[-0.5, 0.5].map((x) =>
          new GlassPane({ material: new GlassMaterial({ backdrop: true, roughness: 0.5 }) }).translateX(x),
        ),
      )
      draw()
      const blit = gl.blitFramebuffer.bind(gl)
      const blits = () => {
        let count = 0
        gl.blitFramebuffer = (...args) => (count++, blit(...args))
        return [draw(), count]
      }
      const [frame, count] = blits()
      const row = (picture) => Array.from({ length: 30 }, (_, i) => pixelAt(picture, 0.65 + i / 320, 0.5)[1])
      const range = (values) => Math.max(...values) - Math.min(...values)
      const reds = ({ data }) => data.filter((red, i) => i % 4 === 0 && red > 20).length
      expect([
        range(row(frame)) < 0.6 * range(row(plain)),
        Math.min(...row(frame)) > 50,
        frame.draws - plain.draws,
      ]).toEqual([true, true, parameters.keepsDepth ? 3 : 2])
      expect(Math.abs(reds(frame) - reds(plain))).toBeLessThan(buffers?.multisampling || parameters.antialias ? 200 : 1)
      for (const pane of stage.scene.children.slice(1)) pane.material.backdrop = false
      expect(count - blits()[1]).toBe(1)
    },
  )

  test('with the backdrop, mirror sheets show the room', () => {
    const { scene, shoot, camera } = createStage()
    scene.background = new THREE.Color(0xff0000)
    const pane = new GlassPane({ glass: 'laminated', growthSpeed: Infinity })
    camera.position.z = 0.4
    scene.add(pane)
    pane.hit(point())
    const darkness = () => shoot().data.filter((red, i) => i % 4 === 0 && red < 200).length
    const without = darkness()
    pane.material.backdrop = true
    expect(darkness()).toBeLessThan(0.9 * without)
  })
})
