import bevel from './bevel.glsl'
import crater from './crackCrater.glsl'
import optics from './crackOptics.glsl'
import records from './crackRecords.glsl'
import mosaic from './mosaic.glsl'
import block from './networkBlock.glsl'

/** The GLSL that effects and materials share. Each chunk needs only `records`, and `block` needs nothing. */
export const crackChunks: Readonly<Record<'records' | 'optics' | 'crater' | 'block' | 'mosaic' | 'bevel', string>> = {
  records,
  optics,
  crater,
  block,
  mosaic,
  bevel,
}
