import type { OptionTable } from '#fracture'

export interface DebrisSettings {
  /**
   * A world height for shards to land on, whatever is in their way. With none, they meet the level, or else land at 0.
   * A pane that reaches below that height drops them at its own foot.
   */
  floor: number | null
  /** Seconds that a shard lies still before it fades. */
  shardLifetime: number
}

export const debrisOptions: OptionTable<DebrisSettings> = {
  floor: { default: null, range: [-5, 5], limits: [-Infinity, Number.MAX_VALUE], unit: 'm' },
  shardLifetime: { default: 6, range: [0, 30], unit: 's' },
}
