import type { HollowLayout } from './hollow/layout.js'
import type { MosaicLayout } from './Mosaic.js'
import type { OptionTable } from './options.js'

export type GlassKind = 'annealed' | 'laminated' | 'tempered'
export type HitKind = 'bullet' | 'stone' | 'blunt' | 'blast'
export type Side = 'left' | 'right' | 'bottom' | 'top'

/** How cracks are drawn. Set on the pane, or on one hit. */
export interface CrackStyle {
  /** `natural` follows the glass and the hit; `voronoi` is the stylised mosaic of cells. */
  pattern: 'natural' | 'voronoi'
  /** How many cells the `voronoi` pattern has. */
  pointCount: number
  /** The furthest a crack runs from its hit, in metres. Tempered glass dices all over regardless. */
  reach: number
  /** How many cracks run out from the hit. At 0, its strength decides. */
  radialCount: number
  /** Scales how much cracks curve. */
  wander: number
  /** Scales how often cracks fork. */
  branching: number
  /** Scales how closely rings are packed. */
  ringDensity: number
  /** 0 keeps a crack one width; 1 thins it to a hairline at its tip. */
  taper: number
}

export interface GlassSettings extends CrackStyle {
  /** The kind of glass. Annealed breaks into daggers, laminated holds in a web, and tempered crumbles into dice. */
  glass: GlassKind
  /** How thick the glass is, in metres. Thicker glass is harder to break. */
  thickness: number
  /** The same seed and hits give the same shards, in every JavaScript engine. */
  seed: number
  /** Whether tempered glass falls once it has crumbled. Otherwise it stands, cracked all over. */
  collapse: boolean
}

/** The options that give a pane its shape. */
export interface PaneShape {
  /** The width of a rectangle centred on the origin, in metres. */
  width?: number
  /** The height of that rectangle, in metres. */
  height?: number
  /** Any simple polygon as x0, y0, x1, y1, …, in either winding. It replaces `width` and `height`. */
  outline?: ArrayLike<number>
  /** Polygons to cut out of it, each written as `outline` is. */
  holes?: readonly ArrayLike<number>[]
  /** The edges that a frame grips, by the way they face. All four unless given. */
  framed?: readonly Side[]
  /** Makes it stained glass: pieces held in lead, at which cracks stop. */
  mosaic?: Partial<MosaicLayout> | null
  /** @internal How the outline wraps round hollow glass. */
  hollow?: HollowLayout | null
}

export type FractureOptions = PaneShape & Partial<GlassSettings>

export interface Blow {
  /** What strikes the glass. It decides the size and shape of the mark. */
  kind: HitKind
  /** Scales the speed of the blow; 1 is typical of its kind. */
  strength: number
  /** Keeps every shard in place, so that the glass cracks and nothing falls. */
  hold: boolean
  /** If above 0, cracks go on until no shard is larger than this many square metres. */
  breakUp: number
}

/** The options of one hit. */
export interface HitOptions extends Partial<Blow>, Partial<CrackStyle> {
  /** The way the shot travels, of any length: x and y lie in the pane, z along its normal. Square on unless given. */
  direction?: { readonly x: number; readonly y: number; readonly z: number }
}

/** A hit is plain data: send it over the network, and every player gets the same shards. */
export interface Hit extends HitOptions {
  x: number
  y: number
}

export const SIDES: readonly Side[] = ['left', 'right', 'bottom', 'top']

/** The names in `PaneShape`. */
export const SHAPE_OPTIONS = ['width', 'height', 'outline', 'holes', 'framed', 'mosaic', 'hollow'] as const

export const crackStyleOptions: OptionTable<CrackStyle> = {
  pattern: { default: 'natural', choices: ['natural', 'voronoi'] },
  pointCount: { default: 50, range: [15, 100], limits: [3, 5000], integer: true },
  reach: { default: Infinity, range: [0.05, 3], limits: [0, Infinity], unit: 'm' },
  radialCount: { default: 0, range: [0, 60], limits: [0, 200], integer: true },
  wander: { default: 1, range: [0, 3], limits: [0, 10] },
  branching: { default: 1, range: [0, 3], limits: [0, 10] },
  ringDensity: { default: 1, range: [0, 3], limits: [0, 10] },
  taper: { default: 1, range: [0, 1], limits: [0, 1] },
}

export const glassOptions: OptionTable<GlassSettings> = {
  glass: { default: 'annealed', choices: ['annealed', 'laminated', 'tempered'] },
  thickness: { default: 0.004, range: [0.002, 0.02], limits: [1e-5, 1], unit: 'm' },
  seed: { default: 1, range: [0, 100], limits: [Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER] },
  collapse: { default: false },
  ...crackStyleOptions,
}

export const blowOptions: OptionTable<Blow> = {
  kind: { default: 'stone', choices: ['bullet', 'stone', 'blunt', 'blast'] },
  strength: { default: 1, range: [0.1, 4] },
  hold: { default: false },
  breakUp: { default: 0, range: [0, 0.2], unit: 'm²' },
}
