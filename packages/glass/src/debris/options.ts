import type { OptionTable } from '#fracture'

export interface DebrisSettings {
  /** The world height that shards land on. A pane that reaches below it drops them at its own foot. */
  floor: number
  /** Seconds that a shard lies on the floor before it fades. */
  shardLifetime: number
}

export const debrisOptions: OptionTable<DebrisSettings> = {
  floor: { default: 0, range: [-5, 5], limits: [-Infinity, Number.MAX_VALUE], unit: 'm' },
  shardLifetime: { default: 6, range: [0, 30], unit: 's' },
}
