import * as THREE from 'three'
import { CrackNetwork } from 'three-shatter'
import { ShatterEffect, shatterBreakageOptions, shatterLookOptions, shatterPresets } from 'three-shatter/postprocessing'
import { describe, expect, test, vi } from 'vitest'
import { at, busyPicture, changes, createStage, differing, pixelAt, point, textureOf } from '../support/stage.js'

function setUp(options, parameters) {
  const stage = createStage(parameters)
  stage.scene.background = busyPicture()
  const effect = new ShatterEffect(options)
  const composer = stage.compose([[effect]])
  const events = []
  for (const type of ['crack', 'shatter', 'cleared']) effect.addEventListener(type, () => events.push(type))
  return { ...stage, effect, composer, events, frame: composer.frame, plain: composer.frame() }
}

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

describe('in time', () => {
  test('cracks grow outwards, and heal back from their tips', () => {
    const { effect, frame, plain } = setUp({ glow: 0, radius: 80 })
    const extent = (picture) =>
      Math.max(0, ...changes(picture, plain, 3).points.map(([x, y]) => Math.hypot(x - 160, y - 90)))
    effect.hit()
    const growing = [0.015, 0.015, 1].map((delta) => extent(frame(delta)))
    const healing = [0.4, 0.75, 1].map((heal) => ((effect.heal = heal), extent(frame())))
    expect(growing[0] < growing[1] && growing[1] < growing[2] && growing[2] < 84).toBe(true)
    expect(growing[2] > healing[0] && healing[0] > healing[1] && healing[2] === 0).toBe(true)
  })

  test('an infinite growth speed is instant', () => {
    const { effect, frame } = setUp({ glow: 0 })
    effect.network.growthSpeed = Infinity
    effect.hit()
    expect(differing(frame(), frame(5))).toBe(0)
  })

  test('each hit clears by itself, even while hidden, and then blocks no later one', () => {
    const { effect, frame, plain, events } = setUp({ duration: 1, radius: 50 })
    effect.hit(at(0.25, 0.5))
    frame(0.6)
    effect.hit(at(0.75, 0.5))
    expect(changes(frame(0.5), plain).left).toBeGreaterThan(160)
    effect.hit(at(0.25, 0.5))
    expect(effect.network.fracture.impacts).toHaveLength(2)
    effect.visible = false
    expect([differing(frame(0.1), plain), effect.isCracked, effect.isAnimating]).toEqual([0, true, true])
    frame(1)
    expect([effect.isCracked, effect.isAnimating, events]).toEqual([
      false,
      false,
      ['crack', 'crack', 'crack', 'cleared'],
    ])
  })

  test('a timed heal mends the glass', async () => {
    const { effect, frame, plain, events } = setUp()
    effect.hit()
    const healed = effect.healOver(2)
    frame(1)
    expect(effect.heal).toBe(0.5)
    expect(differing(frame(1), plain)).toBe(0)
    await healed
    expect([effect.heal, effect.network.fracture.impacts, events]).toEqual([0, [], ['crack', 'cleared']])
  })

  test('a cascade lands at intervals, and each hit plays the sound', () => {
    const sound = new THREE.Audio(new THREE.AudioListener())
    sound.setBuffer(sound.context.createBuffer(1, 44100, 44100))
    const play = vi.spyOn(sound, 'play')
    const { effect, frame } = setUp({ sound })
    effect.cascade(4, { interval: 0.5 })
    expect([0, 0.5, 0.25, 2].map((delta) => (frame(delta), effect.network.fracture.impacts.length))).toEqual([
      1, 2, 2, 4,
    ])
    expect(play).toHaveBeenCalledTimes(4)
  })

  test('on a screen that is never mended, old cracks give way to new ones', () => {
    const { effect } = setUp()
    for (let i = 0; i < 150; i++) effect.hit(at((i * 0.618) % 1, (i * 0.377) % 1))
    const { impacts, cracks } = effect.network.fracture
    expect(cracks.filter(({ impact }) => impact === impacts.length - 1).length).toBeGreaterThan(20)
  })

  test('reduced motion drops the flash and keeps the cracks, and follows the system', () => {
    const { effect, frame, plain } = setUp({ motion: 'reduced' })
    effect.network.growthSpeed = Infinity
    effect.hit()
    const calm = frame(0.02)
    effect.motion = 'full'
    expect(differing(frame(), calm, 8)).toBeGreaterThan(50)
    expect([differing(frame(1), calm), differing(calm, plain) > 1000]).toEqual([0, true])

    vi.stubGlobal('matchMedia', (query) => ({ matches: query.includes('prefers-reduced-motion') }))
    const followed = setUp()
    vi.unstubAllGlobals()
    followed.effect.network.growthSpeed = Infinity
    followed.effect.hit()
    expect(differing(followed.frame(0.02), calm)).toBe(0)
  })
})

describe('the shatter transition', () => {
  const share = ({ data }, test) =>
    data.filter((_, i) => i % 4 === 0 && test(data.subarray(i, i + 4))).length / (data.length / 4)
  const isGreen = ([r, g, b]) => r === 0 && g === 255 && b === 0

  test('carries the last frame away in one draw, over a scene that was changed straight after the call', async () => {
    const { effect, frame, scene, plain, events } = setUp()
    effect.hit()
    const cracked = frame(1)
    const transition = effect.shatter({ duration: 2 })
    scene.background = new THREE.Color(0x00ff00)
    expect(differing(frame(), cracked, 12)).toBeLessThan(30)
    const midway = frame(0.8)
    expect(share(midway, isGreen)).toBeGreaterThan(0.1)
    expect(share(midway, isGreen)).toBeLessThan(0.9)
    expect([midway.draws - plain.draws <= 1, effect.hit()]).toEqual([true, null])
    expect(share(frame(1.19), isGreen)).toBe(1)
    frame(0.1)
    await transition
    expect([effect.isCracked, effect.isAnimating, events]).toEqual([false, false, ['crack', 'shatter', 'cleared']])
    expect(effect.hit().impact.index).toBe(0)
  })

  test('parts along the cracks that were there, into pieces of no great size', () => {
    const { effect } = setUp()
    effect.hit(at(0.3, 0.4))
    const starts = () =>
      effect.network.fracture.cracks.filter(({ impact }) => impact === 0).map(({ points }) => points[0])
    const before = starts()
    effect.shatter()
    expect(starts()).toEqual(before)
    expect(Math.max(...effect.network.fracture.shards.map(({ area }) => area))).toBeLessThan(0.04)
  })

  test('reveals a colour, a texture or nothing', () => {
    const { effect, frame } = setUp({}, { alpha: true })
    const revealed = (reveal) => (effect.reset(), (effect.shatter({ reveal }).progress = 1), pixelAt(frame(), 0.3, 0.6))
    expect(revealed('red')).toEqual([255, 0, 0, 255])
    expect(revealed(textureOf(2, () => [0, 0, 255]))).toEqual([0, 0, 255, 255])
    expect(revealed('transparent')).toEqual([0, 0, 0, 0])
  })

  test('can carry the live picture', () => {
    const { effect, frame, scene } = setUp()
    effect.shatter({ picture: 'live', reveal: 0 }).progress = 0.1
    frame()
    scene.background = new THREE.Color(0x00ff00)
    expect(share(frame(1), ([r, g]) => g > 150 && r < 80)).toBeGreaterThan(0.6)
  })

  test('can be scrubbed, reversed and awaited', async () => {
    const { effect, frame } = setUp()
    effect.hit()
    frame(1)
    const transition = effect.shatter({ reveal: 0 })
    const show = (progress) => ((transition.progress = progress), frame(1))
    const [early, late] = [show(0.2), show(0.5)]
    expect([differing(show(0.2), early), differing(show(0.5), late), differing(early, late) > 9999]).toEqual([
      0,
      0,
      true,
    ])
    transition.reverse()
    frame(5)
    await transition
    expect([transition.progress, effect.isCracked]).toEqual([0, true])
  })

  test('only dissolves under reduced motion', () => {
    const { effect, frame, scene } = setUp({ motion: 'reduced', intensity: 0 })
    scene.background = new THREE.Color(0xffffff)
    frame()
    effect.shatter({ reveal: 0 }).progress = 0.5
    expect(share(frame(), ([r]) => Math.abs(r - 188) < 2)).toBeGreaterThan(0.999)
  })
})
