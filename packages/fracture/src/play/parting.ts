// The two commands that strike nothing: a clean cut, and the loss of what held a pane.
import type { Cracked } from '../Cracked.js'
import type { Damage } from '../Damage.js'
import { rolledUp } from '../hollow/layout.js'
import { islandsAmong, isGripped } from '../islands.js'
import type { Outline } from '../Outline.js'
import { GLAZIER } from '../Ply.js'
import type { Side } from '../settings.js'
import type { Landing } from '../strike.js'
import { Support } from '../Support.js'
import { dropWithLead, shardsWithin } from './aftermaths.js'
import type { Holds, Paths } from './Command.js'
import { inStrides, sever } from './sever.js'

const CUT_GAPE = 0.3
/** Cracks are drawn as curves through their points, so a straight cut has one every so many metres, up to a number. */
const STRIDE = 0.025
const MOST_STRIDES = 16
/** Hollow glass is held within this share of its length from its end. */
const FOOTING = 0.01

/** Gives glass that has never been hit what holds it. */
export function mount(damage: Damage, { framed, bars = [] }: Holds): void {
  if (damage.hitCount > 0 || damage.outline.hollow || !framed) return
  damage.outline.framed = framed
  // Its lead holds all of stained glass already.
  if (damage.mosaic) return
  for (const ply of damage.plies) for (const bar of bars) sever(ply, 'lead', GLAZIER, bar, 0)
  damage.shards.update(GLAZIER.index)
}

/** Cuts clean lines. Returns the faces that they free. */
export function cut(damage: Damage, { impact, seed }: Landing, paths: Paths): number[] {
  const { plies, shards, outline } = damage
  for (const path of paths) sever(plies[0], 'cut', impact, inStrides(path, STRIDE, MOST_STRIDES), CUT_GAPE)
  shards.update(impact.index)
  const support = new Support(damage, impact, seed)
  const isClosed = (path: readonly number[]) => path[0] === path.at(-2) && path[1] === path.at(-1)
  for (const path of paths.filter(isClosed)) dropWithLead(damage, support, shardsWithin(damage, path), impact.index)
  const islands = islandsAmong(shards.records.keys(), damage, outline.hollow ? gripOfHollow(damage) : isGripped)
  dropWithLead(damage, support, islands, impact.index)
  return support.fallen
}

/** Those of its sides that are still held. */
export const stillFramed = ({ framed }: Outline, holds: Holds): Side[] =>
  framed.filter((side) => holds.framed?.includes(side))

/** The faces that would fall, were it held only so. With nothing to hold it, its lead goes too. */
export function unheldBy(damage: Damage, { framed = [], bars = [] }: Holds): number[] {
  const { outline, shards, impacts } = damage
  const standing = [...shards.records.keys()].filter((id) => !shards.records[id].fall)
  if (framed.length === 0 && bars.length === 0) return standing
  if (impacts.length === 0) return []
  const before = outline.framed
  outline.framed = stillFramed(outline, { framed })
  const islands = islandsAmong(standing, damage)
  outline.framed = before
  return islands
}

/** Lets the faces that nothing holds fall. */
export function release(damage: Damage, { impact, seed }: Landing, faces: readonly number[]): number[] {
  damage.shards.update(impact.index)
  const support = new Support(damage, impact, seed)
  dropWithLead(damage, support, faces, impact.index)
  return support.fallen
}

/** Hollow glass stays by the end that it stands on or is fixed by. With neither, its largest part stays. */
function gripOfHollow({ outline, shards }: Damage): typeof isGripped {
  const layout = outline.hollow!
  const { held, bottom, top } = layout
  if (held === 'neither') {
    const largest = shards.records.reduce((most, { area, fall }) => (fall ? most : Math.max(most, area)), 0)
    return (_, shard) => shards.records[shard].area === largest
  }
  return ({ plies: [ply] }: Cracked, shard) =>
    shards.someSide(shard, (half) => {
      const vertex = ply.graph.origin[half]
      const [, along] = rolledUp(layout, ply.x(vertex), ply.y(vertex))
      return Math.abs(along - layout[held]) < FOOTING * (top - bottom)
    })
}
