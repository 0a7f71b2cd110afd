import * as THREE from 'three'
import { describe, expect, test, vi } from 'vitest'
import { at, changes, differing, pixelAt, textureOf } from '../support/stage.js'
import { setUp } from '../support/screen.js'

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
