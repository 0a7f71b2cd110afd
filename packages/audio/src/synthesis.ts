// The sounds of glass as samples. A free square plate of side a and thickness t rings from about 3360·t/a² Hz, and
// breaking is heard as overlapping, decaying trains of bounces (Warren and Verbrugge, 1984).
import { Random } from '#fracture'

/** The lowest modes of a free square plate, over its first. */
const MODES = [1, 1.46, 1.81, 2.59, 4.55]
/** Small pieces ring above hearing, so they are heard as a click up here. */
const HIGHEST_PITCH = 11_000
const PEAK = 0.9

/** The lowest note of a shard, in Hz. */
export const pitchOf = (size: number, thickness: number): number => (3360 * thickness) / (size * size)

/** Adds a sine that dies away by a factor of e every `decay` seconds. */
function ring(samples: Float32Array, rate: number, start: number, pitch: number, decay: number, level: number): void {
  if (pitch > 0.45 * rate) return
  const damping = Math.exp(-1 / (decay * rate))
  const feedback = 2 * damping * Math.cos((2 * Math.PI * pitch) / rate)
  let [before, now] = [0, level * Math.sin((2 * Math.PI * pitch) / rate)]
  for (let i = Math.round(start * rate), end = Math.min(i + 7 * decay * rate, samples.length); i < end; i++) {
    samples[i] += now
    const next = feedback * now - damping * damping * before
    before = now
    now = next
  }
}

/** Adds a burst of noise between about 1 and 9 kHz. */
function snap(samples: Float32Array, rate: number, start: number, decay: number, level: number, random: Random): void {
  const [lowShare, highShare] = [1200, 7000].map((pitch) => 1 - Math.exp((-2 * Math.PI * pitch) / rate))
  const damping = Math.exp(-1 / (decay * rate))
  let [low, once, twice] = [0, 0, 0]
  for (let i = Math.round(start * rate), end = Math.min(i + 7 * decay * rate, samples.length); i < end; i++) {
    once += highShare * (random.bell() - once)
    twice += highShare * (once - twice)
    low += lowShare * (twice - low)
    samples[i] += (twice - low) * (level *= damping)
  }
}

/** Adds one shard striking something. A large one is heard by its higher modes, as its lowest are damped by the floor. */
function clink(samples: Float32Array, rate: number, start: number, pitch: number, level: number, random: Random): void {
  snap(samples, rate, start, 0.0008, level * 0.8, random)
  const lowest = Math.min(pitch, HIGHEST_PITCH)
  const decay = pitch > HIGHEST_PITCH ? 0.002 : 0.012 + 30 / (lowest + 1500)
  for (const [i, mode] of MODES.entries())
    ring(samples, rate, start, lowest * mode, decay / Math.sqrt(mode), (level * random.between(0.6, 1)) / (1 + i))
  for (let high = 2500; high > lowest * 4.55 && high < 9000; high *= random.between(1.2, 1.6))
    ring(samples, rate, start, high, 0.015, level * 0.5)
}

/** Adds a shard that bounces, each time sooner and softer. */
function bounce(
  samples: Float32Array,
  rate: number,
  start: number,
  pitch: number,
  level: number,
  random: Random,
): void {
  for (let gap = random.between(0.04, 0.1); gap > 0.015; gap *= 0.62) {
    clink(samples, rate, start, pitch, level, random)
    start += gap
    level *= 0.45
  }
}

function render(
  seconds: number,
  rate: number,
  seed: number,
  fill: (samples: Float32Array, random: Random) => void,
): Float32Array<ArrayBuffer> {
  const samples = new Float32Array(Math.ceil(seconds * rate))
  fill(samples, new Random(seed))
  let peak = 0
  for (let i = 0; i < samples.length; i++) peak = Math.max(peak, Math.abs(samples[i]))
  for (let i = 0; i < samples.length; i++)
    samples[i] *= (PEAK / peak) * Math.min((samples.length - 1 - i) / (0.02 * rate), 1)
  return samples
}

/** Glass that cracks and holds: a snap, and the ticks of cracks running on. */
export const crackSound = (rate: number, seed: number): Float32Array<ArrayBuffer> =>
  render(0.3, rate, seed, (samples, random) => {
    snap(samples, rate, 0, 0.011, 1, random)
    ring(samples, rate, 0, random.between(180, 320), 0.018, 0.22)
    for (let i = 0; i < 6; i++) ring(samples, rate, 0, random.between(2200, 8000), 0.02, 0.12)
    for (let time = 0.008; time < 0.2; time *= random.between(1.1, 1.5))
      snap(samples, rate, time, 0.0007, 0.012 / time, random)
  })

/** Glass that gives way: a crash, and its pieces knocking together. */
export const shatterSound = (rate: number, seed: number): Float32Array<ArrayBuffer> =>
  render(1, rate, seed, (samples, random) => {
    snap(samples, rate, 0, 0.02, 1.6, random)
    snap(samples, rate, 0, 0.11, 0.13, random)
    ring(samples, rate, 0, random.between(140, 260), 0.025, 0.3)
    for (let i = 0; i < 22; i++) {
      const start = 0.55 * random.between(0, 1) ** 2
      bounce(samples, rate, start, random.between(1800, 9500), 0.2 * Math.exp(-2.5 * start), random)
    }
  })

/** One shard landing. */
export const landSound = (rate: number, seed: number, pitch: number): Float32Array<ArrayBuffer> =>
  render(0.35, rate, seed, (samples, random) => bounce(samples, rate, 0, pitch, 1, random))

/** Glass under a load: it slips in its frame, in ticks that come ever faster, and the whole pane rings to each. */
export const creakSound = (rate: number, seed: number): Float32Array<ArrayBuffer> =>
  render(0.6, rate, seed, (samples, random) => {
    const [pitch, seconds] = [random.between(380, 620), random.between(0.35, 0.5)]
    for (let time = 0; time < seconds; time += (0.028 - (0.02 * time) / seconds) * random.between(0.75, 1.25)) {
      const level = Math.sin((Math.PI * time) / seconds) * random.between(0.4, 1)
      for (const mode of MODES) ring(samples, rate, time, pitch * mode * (1 + time / 3), 0.007, level / mode)
      snap(samples, rate, time, 0.0005, 0.3 * level, random)
    }
  })

/** A cutter: a hiss of tiny chips, over the thin squeal of its wheel. */
export const scratchSound = (rate: number, seed: number): Float32Array<ArrayBuffer> =>
  render(0.3, rate, seed, (samples, random) => {
    const [pitch, seconds] = [random.between(4200, 5600), 0.27]
    for (let time = 0; time < seconds; time += random.between(0.0005, 0.003)) {
      const level = Math.sqrt(Math.sin((Math.PI * time) / seconds)) * random.between(0.2, 1)
      snap(samples, rate, time, 0.0004, level, random)
      ring(samples, rate, time, pitch * random.between(0.98, 1.02), 0.003, 0.25 * level)
    }
  })

/** A foot on broken glass: heel and then toe, each a rush of small snaps, with a few pieces that ring as they slip. */
export const crunchSound = (rate: number, seed: number): Float32Array<ArrayBuffer> =>
  render(0.35, rate, seed, (samples, random) => {
    for (const [start, weight] of [
      [0, 1],
      [random.between(0.07, 0.11), 0.7],
    ]) {
      for (let i = 0; i < 45; i++) {
        const time = 0.13 * random.between(0, 1) ** 2
        snap(
          samples,
          rate,
          start + time,
          random.between(0.0004, 0.002),
          weight * Math.exp(-14 * time) * random.between(0.1, 1),
          random,
        )
      }
      for (let i = 0; i < 3; i++)
        clink(samples, rate, start + random.between(0, 0.1), random.between(3000, 9000), 0.12 * weight, random)
    }
  })
