import type { Damage, HitResult } from '#fracture'

/**
 * What each of some impacts brought down, as far as the glass tells. A save does not say which impact dropped a shard, so
 * it goes with the one that parted it from the rest.
 * @param count How many of the impacts are meant.
 */
export function oldResultsOf({ shards, impacts }: Damage, count: number): HitResult[] {
  const byImpact = new Map<number, number[]>()
  shards.records.forEach(({ fall, impact }, face) => {
    if (!fall || fall.impact >= count) return
    const cause = fall.travel > 0 || impact < 0 ? fall.impact : impact
    if (!byImpact.get(cause)?.push(face)) byImpact.set(cause, [face])
  })
  return Array.from(byImpact, ([index, faces]) => {
    const lostArea = faces.reduce((sum, face) => sum + shards.records[face].area, 0)
    return { impact: impacts[index], faces, fallen: faces, lostArea, isSmash: false }
  })
}
