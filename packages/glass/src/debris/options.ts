import type { OptionTable } from '#fracture'

export interface DebrisSettings {
  /**
   * A world height for shards to land on, passing through everything above it. With null they land on the level, or at
   * 0 if the scene has none round their pane. A pane that reaches below the height drops them at its own foot.
   */
  floor: number | null
  /** Seconds that a shard lies still before it fades. With `Infinity` it stays, and is there again after a load. */
  shardLifetime: number
}

export const debrisOptions: OptionTable<DebrisSettings> = {
  floor: { default: null, range: [-5, 5], limits: [-Infinity, Number.MAX_VALUE], unit: 'm' },
  shardLifetime: { default: 6, range: [0, 30], limits: [0, Infinity], unit: 's' },
}

/** Whether its shards lie for so long that they are a part of the level: ten minutes. */
export const isLasting = ({ shardLifetime }: DebrisSettings): boolean => shardLifetime >= 600
