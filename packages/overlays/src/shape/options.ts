import type { ColorRepresentation, Texture } from 'three'
import { bevelOptions, type BevelSettings } from '#glass'
import type { OptionTable } from '#fracture'

export interface ShapeLook extends BevelSettings {
  /** How much `tintColor` is mixed over the refracted picture. */
  tintOpacity: number
  /** Fades the whole shape. */
  opacity: number
  /** The shift at the rim, in CSS pixels. A negative one inverts it. */
  refraction: number
  /** How far colours split at the rim, in CSS pixels. */
  dispersion: number
  /** How frosted it is, from 0 for clear to 1. */
  roughness: number
  /** How much of `distortionMap`, or else of the built-in noise, is added to the normal. */
  distortionStrength: number
  /** The built-in noise: swirling in place, or rising. */
  noise: 'liquid' | 'haze'
  /** Where the light comes from, in degrees: 0 is right, 90 is up. */
  lightAngle: number
  /** 0 lights the rim evenly; 1 lights it from `lightAngle` alone. */
  lightAmount: number
  /** How dark a soft shadow it casts, away from the light. */
  shadow: number
  /** How far it is turned counter-clockwise, in radians. */
  rotation: number
  /** Scales the shape and its cracks. */
  scale: number
  /** Whether it is drawn. */
  visible: boolean
}

const SHARE = { range: [0, 1], limits: [0, 1] } as const
const SIGNED = [-1e6, 1e6] as const

/** How far beyond a shape its shadow falls, in CSS pixels. */
export const SHADOW_REACH = 22

export const shapeLookOptions: OptionTable<ShapeLook> = {
  ...bevelOptions,
  bevel: { default: 0.2, range: [0.02, 3] },
  tintOpacity: { default: 0.05, ...SHARE },
  opacity: { default: 1, ...SHARE },
  refraction: { default: 44, range: [-80, 80], limits: SIGNED, unit: 'px' },
  dispersion: { default: 3, range: [0, 8], unit: 'px' },
  roughness: { default: 0, ...SHARE },
  distortionStrength: { default: 0, range: [0, 1] },
  noise: { default: 'liquid', choices: ['liquid', 'haze'] },
  lightAngle: { default: 125, range: [0, 360], limits: SIGNED, unit: '°' },
  lightAmount: { default: 0.8, ...SHARE },
  shadow: { default: 0.4, ...SHARE },
  rotation: { default: 0, range: [-3.14, 3.14], limits: SIGNED, unit: 'rad' },
  scale: { default: 1, range: [0.2, 3], limits: [0, 1e6] },
  visible: { default: true },
}

export interface ShapePreset extends Partial<ShapeLook> {
  /** The colour that is mixed over the picture, by `tintOpacity`. */
  tintColor?: ColorRepresentation
  /** The colour of the rim. */
  edgeColor?: ColorRepresentation
  /** Multiplies the shift on each axis by one plus this. */
  anisotropy?: { readonly x: number; readonly y: number }
  /** Its red and green, around 0.5, are added to the normal. It is stretched over the shape. */
  distortionMap?: Texture | null
}

/** The options that each `preset` stands for. */
export const shapePresets = {
  clear: {},
  frosted: { roughness: 0.4, tintColor: 0xffffff, tintOpacity: 0.2, bevel: 0.08, edgeIntensity: 0.3, edgeWidth: 4 },
  neon: {
    tintColor: 0xff0090,
    tintOpacity: 0.4,
    bevel: 1,
    refraction: 6,
    dispersion: 0,
    edgeIntensity: 1.5,
    edgeWidth: 5,
  },
  liquid: { noise: 'liquid', distortionStrength: 0.12 },
  heatHaze: {
    noise: 'haze',
    refraction: 12,
    shadow: 0,
    distortionStrength: 0.4,
    tintOpacity: 0,
    bevel: 0.01,
    dispersion: 0,
    edgeIntensity: 0,
  },
} as const satisfies Record<string, ShapePreset>
