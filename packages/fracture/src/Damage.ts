import type { Impact } from './Impact.js'
import type { Mosaic } from './Mosaic.js'
import type { Outline } from './Outline.js'
import { Ply } from './Ply.js'
import { ShardTable } from './ShardTable.js'

/** Everything that has happened to a pane, in the flat form that renderers and saves read. */
export class Damage {
  readonly impacts: Impact[] = []
  /** The struck ply first. Its faces are the shards. */
  readonly plies: readonly Ply[]
  readonly shards: ShardTable
  /** Every hit that has landed, including those past the limit on impacts. It seeds the next. */
  hitCount = 0
  /** Whether tempered glass has let go of its stress. */
  isDiced = false

  constructor(
    readonly outline: Outline,
    plyCount: number,
    readonly mosaic: Mosaic | null,
  ) {
    const isGlass = (face: number) => face >= 0
    const isStanding = (face: number) => isGlass(face) && !this.shards.records[face].fall
    this.plies = Array.from(
      { length: plyCount },
      (_, depth) => new Ply(outline.createGraph(), outline.lattice, depth === 0 ? isStanding : isGlass),
    )
    this.shards = new ShardTable(this.plies[0])
  }
}
