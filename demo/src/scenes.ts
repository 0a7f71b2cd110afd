// The scenes: for each example, its hint, its view and the folders of its panel. Ranges come from the library's own tables.
import type { Vector3Tuple } from 'three'
import { crackLookOptions, debrisOptions, mosaicOptions, networkOptions, paneBevelOptions } from 'three-shatter'
import { blowOptions, crackStyleOptions, glassOptions, type OptionSpec } from 'three-shatter/fracture'
import {
  fallOptions,
  type GlassShapeEffect,
  motionOptions,
  shapeLookOptions,
  shapePresets,
  shatterBreakageOptions,
  type ShatterEffect,
  shatterLookOptions,
  shatterPresets,
  shockwaveOptions,
} from 'three-shatter/postprocessing'
import type { Glass } from './Example.js'

export interface Folder {
  readonly title: string
  /** The part of the example's options that it tunes. Folders may share one. */
  readonly key: string
  readonly options: Readonly<Record<string, OptionSpec>>
  readonly colors?: readonly string[]
  readonly presets?: readonly string[]
  /** Whether a change shows only at the next hit. */
  readonly isForNextHit?: boolean
  /** The options that show only on broken glass, and those that cannot change without new glass. */
  readonly needsCracks?: readonly string[]
  readonly mends?: readonly string[]
}

export interface SceneEntry {
  readonly title: string
  readonly hint: string
  /** Where the camera is, and what it looks at. */
  readonly view: readonly [Vector3Tuple, Vector3Tuple]
  readonly folders: () => readonly Folder[] | Promise<readonly Folder[]>
  /** An engine cannot run backwards. */
  readonly cannotRewind?: boolean
  /** Whether it shows nothing while motion is reduced. */
  readonly needsMotion?: boolean
  /** For a game: the `code` of the key for each of its actions. */
  readonly keys?: Readonly<Record<string, string>>
  /** Why the panel can change nothing just now, if it cannot; and whether that goes for clicks too. */
  readonly obstacle?: (glass: Glass) => string | null
  readonly hidesClicks?: boolean
}

const WHOLE_ROOM = [
  [1.3, 1.62, 2.2],
  [-0.85, 1.58, -1.1],
] as const satisfies SceneEntry['view']
const WINDOWS = [
  [1.6, 1.75, 1.5],
  [-2, 1.45, -0.2],
] as const satisfies SceneEntry['view']

const { kind, strength } = blowOptions
const { spray, ...paneLook } = crackLookOptions
const { radius, duration, ...screenLook } = shatterLookOptions
const { followImpacts, maskDisplacement, repeat, ...waveLook } = shockwaveOptions
const { glass, seed, collapse } = glassOptions
const finish = {
  roughness: { default: 0.02, range: [0, 1] },
  metalness: { default: 0, range: [0, 1] },
  ior: { default: 1.52, range: [1, 2.3] },
} as const

const hit: Folder = { title: 'Hit', key: 'hit', options: { kind, strength }, isForNextHit: true }
const mosaic: Folder = {
  title: 'Mosaic',
  key: 'mosaic',
  options: mosaicOptions,
  colors: ['leadColor'],
  mends: ['tiles', 'jitter', 'seed'],
}

export const SCENES: Record<string, SceneEntry> = {
  shop: {
    title: 'Game',
    hint: 'Take the five jewels. Walk with WASD, drag to look, and click to use a tool or take a jewel. Try a second tab.',
    view: [
      [0, 1.6, 4],
      [0, 1.6, 0],
    ],
    cannotRewind: true,
    keys: {
      Pistol: 'Digit1',
      Shotgun: 'Digit2',
      Stone: 'Digit3',
      Cutter: 'Digit4',
      Crowbar: 'Digit5',
      Dive: 'Space',
      Replay: 'KeyR',
    },
    folders: () => [
      {
        title: 'Player',
        key: 'player',
        options: {
          mass: { default: 80, range: [30, 200], unit: 'kg' },
          pellets: { default: 12, range: [2, 20], integer: true },
        },
        isForNextHit: true,
      },
    ],
  },
  bar: {
    title: 'Bar',
    hint: 'Click any glass to break it. Drag to look round.',
    view: WHOLE_ROOM,
    folders: () => [
      hit,
      {
        title: 'Window look',
        key: 'glass',
        options: { ...paneLook, ...finish, ...paneBevelOptions },
        colors: ['color', 'edgeColor'],
        needsCracks: ['exaggeration', 'twist', 'scatter', 'shardTilt'],
      },
      {
        title: 'Window breakage',
        key: 'glass',
        options: {
          glass,
          seed,
          collapse,
          ...crackStyleOptions,
          ...networkOptions,
          spray,
          shardLifetime: debrisOptions.shardLifetime,
        },
        isForNextHit: true,
      },
    ],
  },
  physics: {
    title: 'Physics',
    hint: 'Click to throw a ball at any glass. From the left, the windows are annealed, laminated and tempered.',
    view: WINDOWS,
    cannotRewind: true,
    async folders() {
      const { rapierOptions: options } = await import('three-shatter/rapier')
      return [
        {
          title: 'Ball',
          key: 'ball',
          options: { speed: { default: 12, range: [3, 30], limits: [1, 100], unit: 'm/s' } },
          isForNextHit: true,
        },
        { title: 'Rapier', key: 'physics', options, isForNextHit: true },
      ]
    },
  },
  stained: {
    title: 'Stained',
    hint: 'Click a window to knock pieces out, and watch the light on the floor.',
    view: [
      [1.9, 2.2, 2.2],
      [-1.6, 1.2, -0.1],
    ],
    folders: () => [mosaic, hit],
  },
  visor: {
    title: 'Visor',
    hint: 'Click to crack the screen.',
    obstacle({ effects }) {
      const { heal, intensity, visible } = effects![0] as ShatterEffect
      const cause = !visible ? 'visible is off' : intensity === 0 ? 'intensity is 0' : heal === 1 && 'heal is 1'
      return cause ? `No crack shows while ${cause}.` : null
    },
    hidesClicks: true,
    view: WHOLE_ROOM,
    folders: () => [
      {
        title: 'Look',
        key: 'visor',
        options: screenLook,
        colors: ['tintColor', 'crackColor'],
        presets: Object.keys(shatterPresets),
        needsCracks: [
          ...Object.keys(screenLook).filter((name) => name !== 'baseGlass'),
          'tintColor',
          'crackColor',
          'preset',
        ],
      },
      {
        title: 'Breakage',
        key: 'visor',
        options: { radius, duration, ...shatterBreakageOptions(), ...motionOptions },
        mends: ['glass', 'seed'],
        isForNextHit: true,
      },
    ],
  },
  waves: {
    title: 'Waves',
    hint: "Click for a wave on the screen. The orb's waves are in the world, and spare what is in front of it.",
    view: WHOLE_ROOM,
    needsMotion: true,
    folders: () => [
      { title: 'Shockwave', key: 'wave', options: { ...motionOptions, ...waveLook }, isForNextHit: true },
    ],
  },
  transition: {
    title: 'Transition',
    hint: 'Once the shards have fallen, click to break through again.',
    view: [
      [0.9, 1.6, 1.6],
      [-0.95, 1.68, -1.2],
    ],
    folders: () => [
      {
        title: 'Fall',
        key: 'fall',
        options: { ...fallOptions, reveal: { default: 'scene', choices: ['scene', 'black', 'white'] } },
        isForNextHit: true,
      },
    ],
  },
  mosaic: {
    title: 'Mosaic',
    hint: 'Click to knock pieces out of the picture.',
    view: WHOLE_ROOM,
    folders: () => [mosaic],
  },
  hud: {
    title: 'HUD',
    hint: 'Drag the glass about. Two clicks crack a piece, and a third shatters it. The panel tunes the middle one.',
    obstacle: ({ effects }) =>
      (effects![0] as GlassShapeEffect).shapes[0].cracks!.transition &&
      'That piece has shattered. Press Mend to see it.',
    view: WHOLE_ROOM,
    folders: () => [
      {
        title: 'Shape',
        key: 'shape',
        options: shapeLookOptions,
        colors: ['tintColor', 'edgeColor'],
        presets: Object.keys(shapePresets),
      },
    ],
  },
}

/** For a visitor's own model. */
export const LEVEL: Omit<SceneEntry, 'view'> = {
  title: 'Your model',
  hint: 'Your model. Its glass is outlined. The panel says what a click does.',
  folders: () => [hit],
}

type Need = readonly [isMet: (values: Record<string, unknown>) => boolean, need: string]
const BEVEL: Need = [({ bevelWidth }) => bevelWidth !== 0, 'a bevelWidth']
const WEB: Need = [
  ({ pattern, glass }) => pattern === 'natural' && glass !== 'tempered',
  'the natural pattern, in untempered glass',
]

/** Options that do something only beside another. The panel greys them out meanwhile, and says why. */
export const NEEDS: Partial<Record<string, Need>> = {
  ...Object.fromEntries(['bevel', 'edgeIntensity', 'edgeWidth', 'edgeColor'].map((name) => [name, BEVEL])),
  ...Object.fromEntries(['radialCount', 'wander', 'branching', 'ringDensity', 'taper'].map((name) => [name, WEB])),
  pointCount: [({ pattern }) => pattern === 'voronoi', 'the voronoi pattern'],
  collapse: [({ glass }) => glass === 'tempered', 'tempered glass'],
  noise: [({ distortionStrength }) => distortionStrength !== 0, 'a distortionStrength'],
  tintColor: [({ tint }) => tint !== 0, 'some tint'],
  blur: [({ quality }) => quality !== 'low', 'a higher quality'],
  dispersion: [({ quality }) => quality !== 'low', 'a higher quality'],
}
