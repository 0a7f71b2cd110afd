// The GLSL that panes, shards and the screen share. These chunks are pure: they declare no uniform, varying or mutable
// global, and read records only through `uvec4 crackTexel(uint address)`, which their host defines ahead of them.
//
// Adreno GPUs keep struct members at 16 bits, so no struct holds an address, a time or a length in metres. naga takes
// no prototypes or sampler parameters, and evaluates both sides of `&&`. test/unit/shading.test.js holds them to it.
import {
  BURST,
  CARRIER,
  CORNER,
  FADE,
  HANGING,
  LEAST_MOTE,
  MOTE_OCTAVES,
  PIECE,
  PIECE_DRIVEN,
  PIECE_LYING,
  PIECE_THROWN,
  QUAD_CRUMB,
  QUAD_DIE,
  QUAD_EDGE,
  QUAD_FACE,
  QUAD_GLITTER,
  QUAD_POWDER,
  QUAD_SHADOW,
  SKID_SECONDS,
  SKIN,
  SPRAY_SECONDS,
  STAINS_SIDE,
} from '../records/debrisLayouts.js'
import {
  BAND,
  CELL,
  CRATERS,
  CRAZING_FROM,
  DENSITY_PER_CRACK,
  DENSITY_SIZE,
  HEADER,
  IMPACT,
  LEAF,
  LEAF_CENTRE_X,
  LEAF_CENTRE_Y,
  LEAF_COUNT_BITS,
  LEAF_CUT,
  NEVER,
  SEGMENT,
  SEGMENT_BACK_PLY,
  SEGMENT_LEAD,
  SEGMENT_LOST,
  SEGMENT_RIM,
  SHARD,
} from '../records/layouts.js'
import { ENTRY, INSTANCE, PART_SHEET, PART_SOLID, PROFILE, SEAM, VERTEX } from '../records/meshLayouts.js'
import { constants, PLACE_STEPS, SHARE_STEPS } from '../records/schema.js'
import bevel from './bevel.glsl'
import bits from './bits.glsl'
import crater from './crater.glsl'
import dice from './dice.glsl'
import dirt from './dirt.glsl'
import flight from './flight.glsl'
import grain from './grain.glsl'
import hollow from './hollow.glsl'
import lookup from './lookup.glsl'
import mosaic from './mosaic.glsl'
import motes from './motes.glsl'
import optics from './optics.glsl'
import records from './records.glsl'

/** The readers of a pane's records. Every other chunk comes after it. */
export function recordsChunk(): string {
  return [
    constants('float', { CRACK_SHARE_STEPS: SHARE_STEPS, CRACK_PLACE_STEPS: PLACE_STEPS, CRACK_NEVER: NEVER }),
    constants('int', { SEGMENT_RIM, SEGMENT_BACK_PLY, SEGMENT_LOST, SEGMENT_LEAD }),
    ...[HEADER, IMPACT, SHARD, SEGMENT].map(({ glsl }) => glsl),
    records,
  ].join('')
}

/** Finds the cracks at a point of a pane. It follows `opticsChunk` and `craterChunk`. */
export function lookupChunk(): string {
  return [
    constants('uint', { LEAF_COUNT_BITS, LEAF_CUT }),
    constants('float', { LEAF_CENTRE_X, LEAF_CENTRE_Y, DENSITY_SIZE, DENSITY_PER_CRACK }),
    constants('float', { CRAZING_FROM }),
    ...[LEAF, BAND, CELL, CRATERS].map(({ glsl }) => glsl),
    bits,
    grain,
    lookup,
  ].join('')
}

export const directoryChunk = (): string =>
  INSTANCE.glsl + ENTRY.glsl + VERTEX.glsl + constants('uint', { PART_SHEET, PART_SOLID })

/** It follows `directoryChunk`. */
export const hollowChunk = (): string => PROFILE.glsl + constants('float', { HOLLOW_SEAM: SEAM }) + hollow

/** It follows `opticsChunk`. */
export function debrisChunk(): string {
  return [
    constants('float', { SHARD_FADE: FADE, SKID_SECONDS, SPRAY_SECONDS }),
    constants('float', { LEAST_MOTE, MOTE_OCTAVES, HANGING }),
    constants('uint', { STAINS_SIDE }),
    constants('int', { PIECE_THROWN, PIECE_LYING, PIECE_DRIVEN }),
    constants('int', { QUAD_FACE, QUAD_EDGE, QUAD_SHADOW, QUAD_CRUMB, QUAD_DIE, QUAD_GLITTER, QUAD_POWDER }),
    ...[BURST, PIECE, CARRIER, CORNER, SKIN].map(({ glsl }) => glsl),
    flight,
    motes,
  ].join('')
}

export const bitsChunk: string = bits
export const opticsChunk: string = optics
export const craterChunk: string = crater
export const diceChunk: string = dice
/** The side of the texture that it reads. */
export const DIRT_TEXELS = 512
export const dirtChunk = (): string => constants('float', { DIRT_TEXELS }) + dirt
export const mosaicChunk: string = mosaic
export const bevelChunk: string = bevel
