import type { OptionTable } from '#fracture'

export interface DebrisSettings {
  /**
   * A world height for shards to land on, passing through everything above it. With null they land on the level, or at
   * 0 where there is none. A pane that reaches below the height drops them at its own foot.
   */
  floor: number | null
  /** Seconds that a shard lies still before it fades. */
  shardLifetime: number
}

export const debrisOptions: OptionTable<DebrisSettings> = {
  floor: { default: null, range: [-5, 5], limits: [-Infinity, Number.MAX_VALUE], unit: 'm' },
  shardLifetime: { default: 6, range: [0, 30], unit: 's' },
}
