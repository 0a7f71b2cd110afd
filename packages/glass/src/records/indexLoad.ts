import type { CrackNetwork } from '../network/CrackNetwork.js'
import { CELL, HEADER, LEAF, LEAF_COUNT_BITS, LEAF_CUT, SHARD } from './layouts.js'
import { Leaves } from './Leaves.js'
import { PaneRecords } from './PaneRecords.js'
import { TEXEL_BYTES } from './schema.js'

/** A leaf of the index, in pane coordinates. */
export interface LeafLoad {
  readonly x: number
  readonly y: number
  readonly width: number
  readonly height: number
  /** The addresses of the segments that each pixel in it tests. */
  readonly segments: Uint32Array
  /** The face at its centre, or -1 where there never was glass. */
  readonly face: number
}

/** For profiling: brings a network's index up to date, and reads it back as the shader would. */
export function indexLoad(
  network: CrackNetwork,
  records = new PaneRecords(network),
): { leaves: LeafLoad[]; bytes: number } {
  records.update(new Leaves())
  if (!records.cracks) return { leaves: [], bytes: 0 }
  const { texels } = records.cracks
  const { minX, minY, maxX, maxY } = network.fracture.bounds
  const counts = texels.uint(0, HEADER.cellCounts)
  const [columns, rows] = [counts & 0xffff, counts >> 16]
  const leaves = Array.from({ length: columns * rows }).flatMap((_, cell) => {
    const address = texels.uint(0, HEADER.cells) + cell
    const link = texels.uint(address, CELL.leaves)
    const isCut = (link & LEAF_CUT) === LEAF_CUT
    const [first, cuts] = isCut ? [link >>> LEAF_COUNT_BITS, texels.uint(address, CELL.cuts)] : [address, 1]
    const [width, height] = [(maxX - minX) / columns / cuts, (maxY - minY) / rows / cuts]
    return Array.from({ length: cuts * cuts }, (_, leaf) => {
      const list = texels.uint(first + leaf, LEAF.list)
      const firstWord = 4 * (list >>> LEAF_COUNT_BITS)
      const shard = texels.uint(first + leaf, LEAF.shard)
      return {
        x: minX + ((cell % columns) * cuts + (leaf % cuts)) * width,
        y: minY + (Math.floor(cell / columns) * cuts + Math.floor(leaf / cuts)) * height,
        width,
        height,
        segments: texels.words.subarray(firstWord, firstWord + (list & LEAF_CUT)),
        face: shard === 0 ? -1 : texels.uint(shard, SHARD.id),
      }
    })
  })
  return { leaves, bytes: TEXEL_BYTES * texels.length }
}
