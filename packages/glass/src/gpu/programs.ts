// The GLSL of panes and of shards, in the order that every renderer puts it.
import {
  bevelChunk,
  craterChunk,
  debrisChunk,
  diceChunk,
  directoryChunk,
  dirtChunk,
  hollowChunk,
  lookupChunk,
  opticsChunk,
} from '../shading/index.js'
import { atlasChunk, mosaicLookChunk } from './chunks.js'
import dirtMap from './glsl/dirtMap.glsl'
import axes from './glsl/glassAxes.glsl'
import backdrop from './glsl/glassBackdrop.glsl'
import bevel from './glsl/glassBevel.glsl'
import borrowed from './glsl/glassBorrowed.glsl'
import cracks from './glsl/glassCracks.glsl'
import dice from './glsl/glassDice.glsl'
import dirt from './glsl/glassDirt.glsl'
import dirtVertex from './glsl/glassDirtVertex.glsl'
import lighting from './glsl/glassLighting.glsl'
import marks from './glsl/glassMarks.glsl'
import mosaic from './glsl/glassMosaic.glsl'
import pane from './glsl/glassPane.glsl'
import slab from './glsl/glassSlab.glsl'
import surface from './glsl/glassSurface.glsl'
import paneVertex from './glsl/glassVertex.glsl'
import shardFragment from './glsl/shardFragment.glsl'
import shardVertex from './glsl/shardVertex.glsl'

/** Whether a shader has one of the defines that start with GLASS_. */
export type Features = (name: string) => boolean

export interface Program {
  vertex(has: Features): string
  /** It follows the names that three's mesh shaders declare. */
  fragment(has: Features): string
}

const given = (has: Features, parts: Record<string, string>) =>
  Object.entries(parts)
    .map(([name, source]) => (has(name) ? source : ''))
    .join('')

const lightChunks = (has: Features) =>
  marks + given(has, { GLASS_BORROWED: borrowed, GLASS_BACKDROP: backdrop, GLASS_OWN: lighting })

/** Only tells holes from glass. */
export const holeProgram: Program = {
  vertex: () => atlasChunk() + directoryChunk() + paneVertex,
  fragment: () => atlasChunk() + directoryChunk() + hollowChunk() + opticsChunk + craterChunk + lookupChunk() + pane,
}

/** Where a shader would ask which pane it is on. */
const NO_PANE = '\n#define glassBase 0u\n#define glassIsHollow false\n'

/** Declares a point in its mesh's own space, for the features that need it. */
const localPlace = (has: Features, way: 'in' | 'out') =>
  has('GLASS_BEVEL') || has('GLASS_SLAB') ? `\n${way} vec3 vGlassLocal;\n` : ''

export const paneProgram: Program = {
  vertex: (has) =>
    given(has, { GLASS_CRACKS: holeProgram.vertex(has), GLASS_DIRT: dirtVertex }) + localPlace(has, 'out'),
  fragment: (has) =>
    (has('GLASS_CRACKS') ? holeProgram.fragment(has) : atlasChunk() + opticsChunk + NO_PANE) +
    mosaicLookChunk() +
    lightChunks(has) +
    given(has, { GLASS_CRACKS: axes }) +
    given(has, { GLASS_MOSAIC: mosaic, GLASS_DICE: diceChunk + dice, GLASS_CRACKS: cracks }) +
    localPlace(has, 'in') +
    given(has, { GLASS_DIRT: dirtMap + dirtChunk() + dirt, GLASS_BEVEL: bevelChunk + bevel, GLASS_SLAB: slab }) +
    surface,
}

const shardChunks = () => atlasChunk() + opticsChunk + debrisChunk()

export const shardProgram: Program = {
  vertex: () => shardChunks() + shardVertex,
  fragment: (has) => shardChunks() + lightChunks((name) => name !== 'GLASS_BACKDROP' && has(name)) + shardFragment,
}
