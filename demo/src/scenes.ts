// The scenes: for each example, its hint, its view and the folders of its panel. Ranges come from the library's own tables.
import type { Vector3Tuple } from 'three'
import { crackLookOptions, debrisOptions, mosaicOptions, networkOptions, paneBevelOptions } from 'three-shatter'
import { blowOptions, crackStyleOptions, glassOptions, type OptionSpec } from 'three-shatter/fracture'
import {
  fallOptions,
  motionOptions,
  shapeLookOptions,
  shapePresets,
  shatterBreakageOptions,
  shatterLookOptions,
  shatterPresets,
  shockwaveOptions,
} from 'three-shatter/postprocessing'

export interface Folder {
  readonly title: string
  /** The part of the example's options that it tunes. Folders may share one. */
  readonly key: string
  readonly options: Readonly<Record<string, OptionSpec>>
  readonly colors?: readonly string[]
  readonly presets?: readonly string[]
  /** Whether a change shows only at the next hit, so that the opening must be played again. */
  readonly replays?: boolean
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

const hit: Folder = { title: 'Hit', key: 'hit', options: { kind, strength }, replays: true }
const mosaic: Folder = { title: 'Mosaic', key: 'mosaic', options: mosaicOptions, colors: ['leadColor'] }

export const SCENES: Record<string, SceneEntry> = {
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
        replays: true,
      },
    ],
  },
  physics: {
    title: 'Physics',
    hint: 'Click to throw a ball. From the left, the windows are annealed, laminated and tempered.',
    view: WINDOWS,
    cannotRewind: true,
    async folders() {
      const { rapierOptions: options } = await import('three-shatter/rapier')
      return [
        {
          title: 'Ball',
          key: 'ball',
          options: { speed: { default: 12, range: [3, 30], limits: [1, 100], unit: 'm/s' } },
          replays: true,
        },
        { title: 'Rapier', key: 'physics', options, replays: true },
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
    view: WHOLE_ROOM,
    folders: () => [
      {
        title: 'Look',
        key: 'visor',
        options: screenLook,
        colors: ['tintColor', 'crackColor'],
        presets: Object.keys(shatterPresets),
      },
      {
        title: 'Breakage',
        key: 'visor',
        options: { radius, duration, ...shatterBreakageOptions(), ...motionOptions },
        replays: true,
      },
    ],
  },
  waves: {
    title: 'Waves',
    hint: "Click for a wave on the screen. The orb's waves are in the world, and spare what is in front of it.",
    view: WHOLE_ROOM,
    needsMotion: true,
    folders: () => [{ title: 'Shockwave', key: 'wave', options: { ...motionOptions, ...waveLook }, replays: true }],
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
        replays: true,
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
  hint: 'Your model. Click its glass, or any thin part, to break it.',
  folders: () => [hit],
}

type Values = Record<string, unknown>
const isBevelled = ({ bevelWidth }: Values) => bevelWidth !== 0
const isWeb = ({ pattern, glass }: Values) => pattern === 'natural' && glass !== 'tempered'

/** Options that do something only beside another. The panel greys them out meanwhile. */
export const NEEDS: Partial<Record<string, (values: Values) => boolean>> = {
  ...Object.fromEntries(['bevel', 'edgeIntensity', 'edgeWidth', 'edgeColor'].map((name) => [name, isBevelled])),
  ...Object.fromEntries(['radialCount', 'wander', 'branching', 'ringDensity', 'taper'].map((name) => [name, isWeb])),
  pointCount: ({ pattern }) => pattern === 'voronoi',
  collapse: ({ glass }) => glass === 'tempered',
  noise: ({ distortionStrength }) => distortionStrength !== 0,
}
