// Bits of Rapier's collision groups. Shards start out touching their pane and one another, so they meet neither.
const PANE = 1 << 14
const SHARD = 1 << 15

/** What a collider is, then what it meets. */
const groupsOf = (member: number, meets: number) => ((member << 16) | (meets & 0xffff)) >>> 0

export const PANE_GROUPS = /* @__PURE__ */ groupsOf(PANE, ~SHARD)
export const SHARD_GROUPS = /* @__PURE__ */ groupsOf(SHARD, ~(PANE | SHARD))
