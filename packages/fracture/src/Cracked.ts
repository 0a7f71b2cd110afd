import type { Impact } from './Impact.js'
import type { Outline } from './Outline.js'
import type { Ply } from './Ply.js'
import type { ShardTable } from './ShardTable.js'

/** A pane's cracks, with the impacts that made them and the shards between them. */
export interface Cracked {
  readonly outline: Outline
  readonly impacts: readonly Impact[]
  readonly plies: readonly Ply[]
  readonly shards: ShardTable
}
