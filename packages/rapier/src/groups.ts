// Bits of Rapier's collision groups. Shards start out touching their pane and one another, so they meet neither.
const PANE = 1 << 14
const SHARD = 1 << 15

/** What a collider is, then what it meets. */
const groupsOf = (member: number, meets: number) => ((member << 16) | (meets & 0xffff)) >>> 0

export const PANE_GROUPS = /* @__PURE__ */ groupsOf(PANE, ~SHARD)
export const SHARD_GROUPS = /* @__PURE__ */ groupsOf(SHARD, ~(PANE | SHARD))

/** Whether two colliders, or a query and a collider, meet by their groups. */
export const groupsMeet = (a: number, b: number): boolean => ((a >>> 16) & b) !== 0 && ((b >>> 16) & a) !== 0

/** The groups of a query that meets what another does, but for shards. */
export const withoutShards = (groups = 0xffff_ffff): number => (groups & ~SHARD) >>> 0
