// The GLSL that effects and materials share. Each chunk needs only `recordsChunk`.
import bevel from './bevel.glsl'
import crater from './crackCrater.glsl'
import dice from './crackDice.glsl'
import optics from './crackOptics.glsl'
import records from './crackRecords.glsl'
import mosaic from './mosaic.glsl'
import block from './networkBlock.glsl'

export const recordsChunk: string = records
export const opticsChunk: string = optics
export const craterChunk: string = crater
export const diceChunk: string = dice
export const blockChunk: string = block
export const mosaicChunk: string = mosaic
export const bevelChunk: string = bevel
