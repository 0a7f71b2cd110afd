import type { CrackNetwork } from '../CrackNetwork.js'
import { indexCracks } from './indexCracks.js'
import { PackedCracks, SHARD_SIZE } from './PackedCracks.js'

/** A leaf of the index, in pane coordinates, and the segments that each pixel in it tests. */
export interface LeafLoad {
  readonly x: number
  readonly y: number
  readonly width: number
  readonly height: number
  readonly segments: number
  /** The face at its centre, or -1 where there never was glass. */
  readonly face: number
}

/** For profiling: builds a network's index, and reads it back as the shader would. */
export function indexLoad(network: CrackNetwork): { leaves: LeafLoad[]; bytes: number } {
  const packed = new PackedCracks(network)
  indexCracks(packed)
  const { words, length } = packed.texels
  const { minX, minY, maxX, maxY } = network.fracture.bounds
  const [columns, rows] = [words[7] & 0xffff, words[7] >> 16]
  const leaves = Array.from({ length: columns * rows }).flatMap((_, cell) => {
    const at = words[6] + cell
    const isCut = (words[4 * at] & 31) === 31
    const [first, cuts] = isCut ? [words[4 * at] >>> 5, words[4 * at + 1]] : [at, 1]
    const [width, height] = [(maxX - minX) / columns / cuts, (maxY - minY) / rows / cuts]
    return Array.from({ length: cuts * cuts }, (_, leaf) => ({
      x: minX + ((cell % columns) * cuts + (leaf % cuts)) * width,
      y: minY + (Math.floor(cell / columns) * cuts + Math.floor(leaf / cuts)) * height,
      width,
      height,
      segments: words[4 * (first + leaf)] & 31,
      face: Math.max((words[4 * (first + leaf) + 1] - packed.shardsAt) / SHARD_SIZE, -1),
    }))
  })
  return { leaves, bytes: 16 * length }
}
