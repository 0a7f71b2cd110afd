// The shared GLSL, with the uniforms that it is given on WebGL.
import block from '../network/networkBlock.glsl'
import { IMPACT_ROWS, WAVE_ROWS } from '../network/NetworkBlock.js'
import { constants } from '../records/schema.js'
import { mosaicChunk, recordsChunk } from '../shading/index.js'
import { PALETTE_SIZE } from '../stained/MosaicLook.js'
import atlas from './glsl/atlas.glsl'
import mosaicLook from './glsl/mosaicLook.glsl'
import { ROW_BITS } from './RecordTexture.js'

export const atlasChunk = (): string => constants('uint', { ATLAS_ROW_BITS: ROW_BITS }) + atlas + recordsChunk()

export const blockChunk = (): string => constants('int', { IMPACT_ROWS, WAVE_ROWS }) + block

export const mosaicLookChunk = (): string => constants('int', { PALETTE_SIZE }) + mosaicChunk + mosaicLook
