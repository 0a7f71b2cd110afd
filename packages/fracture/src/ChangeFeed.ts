import type { Damage } from './Damage.js'
import type { Impact } from './Impact.js'

/** What some hits did to a pane. Edges and shards keep their numbers for life, and new ones come last. */
export interface Changes {
  readonly impacts: readonly Impact[]
  /** For each ply: the first of its new edges, and the older edges that they have split. */
  readonly plies: readonly { readonly firstEdge: number; readonly split: readonly number[] }[]
  readonly firstShard: number
  /** The older shards that have been cut down, have fallen or have lost their lead. */
  readonly altered: readonly number[]
}

/** Tells one reader what has changed since it last asked, in time that follows the changes alone. */
export class ChangeFeed {
  #hits = -1
  #impacts = 0
  #shards = 0
  #changed = 0
  readonly #plies: { edges: number; splits: number }[]

  constructor(readonly damage: Damage) {
    this.#plies = damage.plies.map(() => ({ edges: 0, splits: 0 }))
  }

  get hasNews(): boolean {
    return this.#hits !== this.damage.hitCount
  }

  /** The first time, everything is new. */
  take(): Changes {
    const { hitCount, impacts, shards, plies } = this.damage
    const changes = {
      impacts: impacts.slice(this.#impacts),
      plies: this.#plies.map(({ edges, splits }, depth) => ({
        firstEdge: edges,
        split: olderIn(plies[depth].graph.splits.slice(splits), edges),
      })),
      firstShard: this.#shards,
      altered: olderIn(shards.changed.slice(this.#changed), this.#shards),
    }
    this.#hits = hitCount
    this.#impacts = impacts.length
    this.#shards = shards.records.length
    this.#changed = shards.changed.length
    plies.forEach(({ graph }, depth) => (this.#plies[depth] = { edges: graph.edgeCount, splits: graph.splits.length }))
    return changes
  }
}

const olderIn = (log: readonly number[], firstNew: number) => [...new Set(log.filter((id) => id < firstNew))]
