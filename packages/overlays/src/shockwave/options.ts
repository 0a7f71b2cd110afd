import type { OptionTable } from '#fracture'

/** The shape of a wave. Set on the effect, or on one wave. */
export interface WaveSettings {
  /** The most that a wave moves the picture, in CSS pixels. */
  displacement: number
  /** Ripples in one wave: 3 for a thud, up to 10 for water. */
  rings: number
  /** How long a wave lasts, in seconds. */
  lifetime: number
  /** Scales the wave's time: 2 is over twice as soon. */
  speed: number
  /** How far a screen wave spreads, in CSS pixels. */
  radius: number
  /** How far a world wave spreads, in metres. Its width and displacement grow and shrink with it on screen. */
  worldRadius: number
  /** From the front of the wave to its tail, in CSS pixels. */
  width: number
  /** How brightly the crest is lit. */
  crest: number
  /** Whether a wave starts again when it ends, until it is stopped. */
  repeat: boolean
}

export const waveOptions: OptionTable<WaveSettings> = {
  displacement: { default: 5, range: [0, 40], unit: 'px' },
  rings: { default: 3, range: [1, 10] },
  lifetime: { default: 2, range: [0.2, 6], limits: [1e-3, 1e6], unit: 's' },
  speed: { default: 1, range: [0.1, 4], limits: [1e-3, 1e3] },
  radius: { default: 500, range: [50, 2000], unit: 'px' },
  worldRadius: { default: 4, range: [0.5, 30], unit: 'm' },
  width: { default: 80, range: [10, 400], unit: 'px' },
  crest: { default: 0.5, range: [0, 2] },
  repeat: { default: false },
}

export interface ShockwaveSettings extends WaveSettings {
  /** Colour fringes, as a share of the displacement. */
  dispersion: number
  /** The most that the mask moves the picture, in CSS pixels. */
  maskDisplacement: number
  /** Whether each impact on the network sends out a wave. */
  followImpacts: boolean
}

export const shockwaveOptions: OptionTable<ShockwaveSettings> = {
  ...waveOptions,
  dispersion: { default: 0.15, range: [0, 1], limits: [0, 1] },
  maskDisplacement: { default: 12, range: [0, 60], unit: 'px' },
  followImpacts: { default: true },
}

/** Each takes the share of the lifetime gone, from 0 to 1. */
export interface WaveCurves {
  /** A function from a wave's age, 0 to 1, to the share of its radius that it has reached. */
  growth: (age: number) => number
  /** A function from a wave's age, 0 to 1, to the share of its strength that is left. */
  fade: (age: number) => number
}

export const waveCurves: WaveCurves = {
  growth: (age) => 1 - (1 - age) ** 3,
  fade: (age) => (1 - age * age) ** 2,
}
