import * as THREE from 'three'
import { CrackNetwork } from 'three-shatter'
import { ShatterEffect, shatterBreakageOptions, shatterLookOptions, shatterPresets } from 'three-shatter/postprocessing'
import { describe, expect, test } from 'vitest'
import { at, changes, differing, pixelAt, point, textureOf } from '../support/stage.js'
import { setUp } from '../support/screen.js'

/** A hit that leaves little but its crater. */
const CHIP = { kind: 'bullet', radius: 9 }

test('tempered glass crazes outwards over the whole screen, heals back, and is clear in a hole', () => {
  const { effect, frame, plain } = setUp({ glass: 'tempered', motion: 'reduced' }, { width: 640, height: 360 })
  const reach = (picture) => changes(picture, plain).right - 320
  effect.hit(at(0.5, 0.5))
  const [growing, whole] = [frame(0.03), frame(1)]
  effect.heal = 0.7
  expect([reach(growing) < 140, reach(whole) > 318, reach(frame()) < 220]).toEqual([true, true, true])
  expect(differing(whole, plain)).toBeGreaterThan(0.9 * 640 * 360)
  Object.assign(effect, { heal: 0, refraction: 0, tint: 0 }).hit(at(0.25, 0.5), { hold: false })
  expect(pixelAt(frame(2), 0.26, 0.52)).toEqual(pixelAt(plain, 0.26, 0.52))
})

describe('options', () => {
  const LOOK = {
    refraction: 9,
    blur: 5,
    tint: 0.6,
    tintColor: 'red',
    glow: 2,
    crackWidth: 3,
    crackColor: 'white',
    crackOpacity: 0.2,
    intensity: 0.4,
    dispersion: 1,
    baseGlass: 1,
    duration: 1.1,
    heal: 0.6,
    quality: 'low',
    visible: false,
  }
  const BREAKAGE = {
    radius: 60,
    pattern: 'voronoi',
    pointCount: 20,
    radialCount: 6,
    wander: 3,
    branching: 5,
    ringDensity: 3,
    taper: 0,
    glass: 'annealed',
    seed: 9,
    kind: 'bullet',
    strength: 3,
  }

  test('are all covered here', () => {
    expect(Object.keys({ ...LOOK, ...BREAKAGE })).toEqual(
      expect.arrayContaining(Object.keys({ ...shatterLookOptions, ...shatterBreakageOptions() })),
    )
  })

  test('of the look each change the picture at once, and go back on undefined', () => {
    const { effect, frame } = setUp()
    effect.hit()
    const usual = frame(1)
    for (const [name, value] of Object.entries(LOOK)) {
      effect[name] = value
      expect(differing(frame(), usual, 2), name).toBeGreaterThan(40)
      effect[name] = undefined
      expect(differing(frame(), usual), name).toBe(0)
    }
  })

  test('of the breakage each change the next hit', () => {
    const { effect, frame } = setUp()
    const struck = (options) => (effect.usePreset(options), effect.reset(), effect.hit(), frame(1))
    for (const [name, value] of Object.entries(BREAKAGE)) {
      const base = { seed: 1, ...(name === 'pointCount' && { pattern: 'voronoi' }) }
      expect(differing(struck({ ...base, [name]: value }), struck(base), 2), name).toBeGreaterThan(40)
    }
  })

  test('come in presets and tiers that all differ', () => {
    const { effect, frame } = setUp()
    const frames = [...Object.keys(shatterPresets), {}, { quality: 'mobile' }, { quality: 'low' }].map(
      (preset) => (effect.usePreset(preset), effect.reset(), effect.hit(), frame(0.5)),
    )
    frames.forEach((a, i) => frames.slice(0, i).forEach((b) => expect(differing(a, b, 2)).toBeGreaterThan(100)))
    expect(new ShatterEffect({ preset: 'aggressive', glow: 0.1 })).toMatchObject({ refraction: 6, glow: 0.1 })
  })

  test('are checked, and a bad one changes nothing', () => {
    const { effect } = setUp()
    expect(() => new ShatterEffect({ preset: 'loud' })).toThrow(/preset/)
    expect(() => (effect.blur = NaN)).toThrow(/blur/)
    expect(() => (effect.crackColor = NaN)).toThrow(/crackColor/)
    expect(() => (effect.region = [0, 0, 1, 1, 1, 0, 0, 1])).toThrow(/region crosses/)
    expect(() => effect.hit(at(NaN, 0))).toThrow(/where/)
    expect(() => effect.hit(at(0.5, 0.5), { kind: 'laser' })).toThrow(/kind/)
    expect(() => effect.hit(point())).toThrow(/camera/)
    expect(() => effect.shatter({ duration: 0 })).toThrow(/duration/)
    expect([effect.blur, effect.region, effect.isCracked, effect.hit(at(1.2, 0.5))]).toEqual([1.2, null, false, null])
  })

  test('keep loaded damage when an option or a preset changes', () => {
    const saved = new CrackNetwork({ glass: 'laminated', seed: 9 })
    saved.hit({ x: 0, y: 0 })
    const effect = new ShatterEffect()
    effect.network.load(saved.toJSON())
    effect.wander = 2
    effect.usePreset('subtle')
    expect([effect.seed, effect.isCracked]).toEqual([9, true])
  })

  test('leave a shared network as it was made', () => {
    const network = new CrackNetwork({ glass: 'tempered', seed: 4, wander: 2 })
    expect(new ShatterEffect({ network })).toMatchObject({ glass: 'tempered', seed: 4, wander: 2 })
  })
})

describe('a hit lands under the pointer', () => {
  test.for([
    [420, 180, 1],
    [144, 256, 2],
    [200, 120, 3],
    [480, 90, 1],
  ])('at %i×%i and pixel ratio %i, on an offset and scaled canvas', ([width, height, pixelRatio]) => {
    const { effect, frame, plain, renderer } = setUp({}, { width, height, pixelRatio })
    document.body.append(renderer.domElement)
    Object.assign(renderer.domElement.style, {
      position: 'fixed',
      left: '37px',
      top: '21px',
      width: `${width / 2}px`,
      height: `${height * 0.75}px`,
    })
    effect.hit(
      new PointerEvent('pointerdown', { clientX: 37 + 0.8 * (width / 2), clientY: 21 + 0.3 * height * 0.75 }),
      CHIP,
    )
    const mark = changes(frame(1), plain, 2)
    expect(Math.hypot(mark.x / pixelRatio - 0.8 * width, mark.y / pixelRatio - 0.7 * height)).toBeLessThan(3)
    expect((mark.right - mark.left) / (mark.top - mark.bottom)).toBeCloseTo(1, 0)
    expect((mark.right - mark.left) / pixelRatio).toBeLessThan(45)
  })

  test.for(['perspective', 'orthographic'])(
    'or on a world point, for a %s camera in a rig that has just moved',
    (kind) => {
      const camera =
        kind === 'perspective'
          ? new THREE.PerspectiveCamera(90, 16 / 9)
          : new THREE.OrthographicCamera(-32 / 9, 32 / 9, 2, -2)
      const { effect, frame, plain } = setUp({ camera })
      new THREE.Group()
        .add(camera)
        .translateX(10)
        .rotateY(Math.PI / 2)
      expect(effect.hit(point(12, 1, 0))).toBeNull()
      effect.hit(point(8, 1, -1), CHIP)
      const mark = changes(frame(1), plain, 2)
      expect(Math.hypot(mark.x - 205, mark.y - 135)).toBeLessThan(3)
    },
  )
})

test('a resize keeps cracks in place and unstretched', () => {
  const { effect, frame, composer, scene } = setUp({ refraction: 0, blur: 0 })
  scene.background = new THREE.Color(0x808080)
  effect.hit(at(0.6, 0.6), { radius: 50 })
  const markAt = (width, height) => {
    composer.setSize(width, height)
    effect.visible = false
    const plain = frame(1)
    effect.visible = true
    const { left, right, bottom, top } = changes(frame(), plain, 3)
    return [left - width / 2, right - width / 2, bottom - height / 2, top - height / 2].map((pixels) => pixels / height)
  }
  const before = markAt(320, 180)
  for (const size of [
    [420, 180],
    [400, 360],
  ])
    markAt(...size).forEach((value, i) => expect(Math.abs(value - before[i])).toBeLessThan(0.035))
})

test('a shifted view does not smear the border', () => {
  const { effect, frame, scene } = setUp({
    refraction: 10,
    tint: 0,
    glow: 0,
    crackWidth: 0.1,
    crackOpacity: 0,
    pattern: 'voronoi',
    quality: 'low',
  })
  // One red column at the left edge: clamping would drag it into a band.
  scene.background = Object.assign(
    textureOf(320, (x) => (x === 0 ? [255, 0, 0] : [0, 0, 255])),
    { magFilter: THREE.NearestFilter },
  )
  effect.hit(at(0.04, 0.5))
  const { data } = frame(1)
  for (let y = 0; y < 180; y++)
    expect(
      data.subarray(y * 1280, y * 1280 + 60).filter((red, i) => i % 4 === 0 && red > 250).length,
    ).toBeLessThanOrEqual(3)
})

test('cracks give no light of their own when glow is 0', () => {
  const { effect, frame, scene } = setUp({ glow: 0 })
  scene.background = new THREE.Color(0)
  const plain = frame()
  effect.hit()
  expect(differing(frame(0.05), plain)).toBe(0)
})

test.for([[{ x: 0.5, y: 0.2, width: 0.3, height: 0.5 }], [[0.5, 0.2, 0.8, 0.2, 0.5, 0.7]]])(
  'the region %j confines the glass',
  ([region]) => {
    const { effect, frame, plain } = setUp({ region })
    effect.baseGlass = 1
    expect(effect.hit(at(0.2, 0.5))).toBeNull()
    effect.hit(at(0.62, 0.44))
    const { points } = changes(frame(0.1), plain)
    const isInside = ([x, y]) =>
      x > 159 && y > 35 && (region.length ? (x - 161) / 96 + (y - 37) / 90 < 1 : x < 257 && y < 127)
    expect(points.length).toBeGreaterThan(2000)
    expect(points.filter((pixel) => !isInside(pixel))).toEqual([])
    effect.region = null
    expect(effect.hit(at(0.2, 0.5))).not.toBeNull()
  },
)
