import type { Outline } from './Outline.js'
import type { Ply } from './Ply.js'
import type { ShardTable } from './ShardTable.js'

const SEEN = 1
const HELD = 2

/** Whether the frame, or lead, holds a shard itself. */
export const isGripped = (shard: number, outline: Outline, ply: Ply, shards: ShardTable): boolean =>
  shards.someSide(shard, (half) => ply.isLead(half >> 1) || outline.grips(ply.graph, half >> 1))

/** The standing shards with no path to the frame or to lead, among some suspects and all that is joined to them. */
export function islandsAmong(suspects: Iterable<number>, outline: Outline, ply: Ply, shards: ShardTable): number[] {
  const { records } = shards
  const states = new Uint8Array(records.length)
  const islands: number[] = []
  for (const suspect of suspects) {
    if (suspect < 0 || states[suspect] || records[suspect].fall) continue
    const joined = [suspect]
    states[suspect] = SEEN
    const meetsHeld = (half: number) => {
      const shard = ply.graph.face[half ^ 1]
      if (shard < 0 || records[shard].fall) return false
      if (!states[shard]) {
        states[shard] = SEEN
        joined.push(shard)
      }
      return states[shard] === HELD
    }
    let isHeld = false
    for (let i = 0; i < joined.length && !isHeld; i++)
      isHeld = isGripped(joined[i], outline, ply, shards) || shards.someSide(joined[i], meetsHeld)
    for (const shard of joined) {
      if (isHeld) states[shard] = HELD
      else islands.push(shard)
    }
  }
  return islands
}
