import type { Cracked } from './Cracked.js'

const SEEN = 1
const HELD = 2

/** Whether the frame, or lead, holds a shard itself. */
export const isGripped = ({ outline, plies: [ply], shards }: Cracked, shard: number): boolean =>
  shards.someSide(shard, (half) => ply.kindOf(half >> 1) === 'lead' || outline.grips(ply.graph, half >> 1))

/**
 * The standing shards with no path to one that is gripped, among some suspects and all that is joined to them. The two
 * sides of a crack hold each other, and those of a clean cut do not.
 */
export function islandsAmong(suspects: Iterable<number>, glass: Cracked, grips = isGripped): number[] {
  const { plies, shards } = glass
  const { records } = shards
  const [ply] = plies
  const states = new Uint8Array(records.length)
  const islands: number[] = []
  for (const suspect of suspects) {
    if (suspect < 0 || states[suspect] || records[suspect].fall) continue
    const joined = [suspect]
    states[suspect] = SEEN
    const meetsHeld = (half: number) => {
      const shard = ply.graph.face[half ^ 1]
      if (shard < 0 || records[shard].fall || ply.kindOf(half >> 1) === 'cut') return false
      if (!states[shard]) {
        states[shard] = SEEN
        joined.push(shard)
      }
      return states[shard] === HELD
    }
    let isHeld = false
    for (let i = 0; i < joined.length && !isHeld; i++)
      isHeld = grips(glass, joined[i]) || shards.someSide(joined[i], meetsHeld)
    for (const shard of joined) {
      if (isHeld) states[shard] = HELD
      else islands.push(shard)
    }
  }
  return islands
}
