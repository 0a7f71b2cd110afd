import * as THREE from 'three'
import { GlassPane, GlassWindow, GlassWorld } from 'three-shatter'
import { GlassAudio } from 'three-shatter/audio'
import { ShatterEffect } from 'three-shatter/postprocessing'
import { expect, test, vi } from 'vitest'
import { point } from '../support/stage.js'

const RATE = 44_100

async function record(play, options) {
  const context = new OfflineAudioContext(2, RATE, RATE)
  THREE.AudioContext.setContext(context)
  play(new GlassAudio(options), context)
  const buffer = await context.startRendering()
  return [buffer.getChannelData(0), buffer.getChannelData(1)]
}

const energyOf = (samples) => samples.reduce((sum, value) => sum + value * value, 0)
const peakOf = (samples) => samples.reduce((peak, value) => Math.max(peak, Math.abs(value)), 0)

/** The magnitude at every 50 Hz over the first 200 ms, by a plain Fourier sum. */
function spectrumOf(samples) {
  return Array.from({ length: 400 }, (_, bin) => {
    let [real, imaginary] = [0, 0]
    for (let i = 0; i < RATE / 5; i++) {
      real += samples[i] * Math.cos((2 * Math.PI * 50 * bin * i) / RATE)
      imaginary += samples[i] * Math.sin((2 * Math.PI * 50 * bin * i) / RATE)
    }
    return Math.hypot(real, imaginary)
  })
}

test.for(['crack', 'shatter', 'land'])(
  'a %s has half its energy within 3 to 25 ms, and its centroid at 2.5 to 12 kHz',
  async (sound) => {
    const [samples] = await record((audio) => audio.play(sound))
    let left = energyOf(samples) / 2
    const halfTime = samples.findIndex((value) => (left -= value * value) < 0) / RATE
    const spectrum = spectrumOf(samples)
    const centroid =
      spectrum.reduce((sum, level, bin) => sum + level * bin * 50, 0) / spectrum.reduce((sum, level) => sum + level)
    expect(
      { halfTime: halfTime >= 0.003 && halfTime <= 0.025, centroid: centroid >= 2500 && centroid <= 12_000 },
      `${halfTime} s, ${centroid} Hz`,
    ).toEqual({ halfTime: true, centroid: true })
  },
)

test.for([0.05, 0.08])('a shard %f m across rings at 3360·t/a²', async (size) => {
  const spectrum = spectrumOf((await record((audio) => audio.play('land', { size })))[0])
  expect(Math.abs(50 * spectrum.indexOf(Math.max(...spectrum)) - (3360 * 0.004) / size ** 2)).toBeLessThan(100)
})

test('voices are capped, and a thousand loud sounds do not clip', async () => {
  const started = []
  const [samples] = await record(
    (audio) => {
      for (let i = 0; i < 1000; i++) started.push(audio.play(i < 900 ? 'land' : 'shatter', { gain: 10 }))
    },
    { voices: 16, volume: 1 },
  )
  expect([started.slice(0, 900).filter(Boolean).length, peakOf(samples) > 0.9, peakOf(samples) < 1]).toEqual([
    16,
    true,
    true,
  ])
})

test('a pane is heard where it is, and a screen from the middle, until told to stop', async () => {
  const hear = (x, stops) =>
    record((audio) => {
      const pane = new GlassPane().translateX(x)
      const stop = audio.listen(pane.material)
      if (stops) stop()
      pane.hit(point(x))
    })
  const [[left, right], [, far], [silent]] = [await hear(2), await hear(30), await hear(2, true)]
  expect([energyOf(right) > 10 * energyOf(left), energyOf(right) > 10 * energyOf(far), energyOf(silent)]).toEqual([
    true,
    true,
    0,
  ])
  const screen = await record((audio) => {
    const effect = new ShatterEffect()
    audio.listen(effect)
    effect.hit()
  })
  expect([energyOf(screen[0]) > 1, energyOf(screen[0])]).toEqual([true, energyOf(screen[1])])
})

test('a hit that holds is a crack, one that gives way a shatter, and its shards are heard landing', async () => {
  await record((audio) => {
    const play = vi.spyOn(audio, 'play')
    const pane = new GlassPane({ autoUpdate: false }).translateY(1)
    const scene = new THREE.Scene().add(pane)
    audio.listen(pane)
    pane.hit(point(0.4, 1.4), { kind: 'bullet' })
    pane.hit(point(0, 1), { kind: 'blunt' })
    pane.network.time = 3
    GlassWorld.of(scene).update(0)
    expect([...new Set(play.mock.calls.map(([sound]) => sound))]).toEqual(['crack', 'shatter', 'land'])
  })
})

test("a game's own buffer plays instead", async () => {
  const crack = new AudioBuffer({ length: 100, sampleRate: RATE })
  crack.getChannelData(0).fill(0.1)
  const [samples] = await record((audio) => audio.play('crack'), { buffers: { crack }, volume: 1 })
  expect([samples[50], samples[200]]).toEqual([expect.closeTo(0.1, 2), 0])
})

test('a context that waits for a gesture sounds from the first click, and one that the game has paused stays so', async () => {
  const context = new AudioContext()
  await context.suspend()
  Object.defineProperty(context, 'currentTime', { value: 0, configurable: true })
  THREE.AudioContext.setContext(context)
  const audio = new GlassAudio()
  const resume = vi.spyOn(context, 'resume').mockResolvedValue()
  audio.listen(new GlassPane())
  document.body.dispatchEvent(new PointerEvent('pointerup'))
  expect(resume).toHaveBeenCalled()
  expect(audio.play('shatter')).toBe(true)

  resume.mockClear()
  Object.defineProperty(context, 'currentTime', { value: 5 })
  document.body.dispatchEvent(new PointerEvent('pointerup'))
  expect(audio.play('shatter')).toBe(false)
  expect(resume).not.toHaveBeenCalled()
  expect(() => audio.play('thud')).toThrow(/sound/)
})

test('of 30 panes hit in one moment, eight are heard', async () => {
  await record((audio) => {
    const play = vi.spyOn(audio, 'play')
    for (let i = 0; i < 30; i++) {
      const pane = new GlassPane()
      audio.listen(pane.material)
      pane.hit(point())
    }
    expect(play).toHaveBeenCalledTimes(8)
  })
})

test('a crunch is a run of clicks, longer than a crack', async () => {
  const late = async (sound) => {
    const [samples] = await record((audio) => audio.play(sound))
    return energyOf(samples.slice(0.05 * RATE)) / energyOf(samples)
  }
  expect(await late('crunch')).toBeGreaterThan(2 * (await late('crack')))
})

test('a load creaks, and a cutter that is dragged along scratches once', async () => {
  const heard = []
  const [samples] = await record((audio) => {
    const window = new GlassWindow()
    const play = audio.play.bind(audio)
    audio.play = (sound, options) => heard.push(sound) && play(sound, options)
    audio.listen(window)
    window.press(point(), 44, 0.1)
    for (const x of [0, 0.1, 0.2]) window.cut([point(x), point(x + 0.1)])
  })
  expect(heard).toEqual(['creak', 'scratch'])
  expect(peakOf(samples)).toBeGreaterThan(0.05)
})
