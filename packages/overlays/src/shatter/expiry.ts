import type { CrackNetwork } from '#glass'
import { limits } from '#fracture'

const hasExpired = (network: CrackNetwork, impact: number, duration: number) =>
  network.time - network.timeOf(impact) >= duration

/** Whether any hit has landed by now, and not yet timed out. */
export function hasLiveHit(network: CrackNetwork, duration: number): boolean {
  for (let impact = network.fracture.impacts.length - 1; impact >= 0; impact--) {
    if (network.timeOf(impact) <= network.time && !hasExpired(network, impact, duration)) return true
  }
  return false
}

/** Seconds that a hit takes to clear at the end of its duration. */
export const CLEARING = 0.3

/** How many hits have timed out, or NaN while one is clearing. */
export function clearedHits(network: CrackNetwork, duration: number): number {
  const { length } = network.fracture.impacts
  let cleared = 0
  while (cleared < length && hasExpired(network, cleared, duration)) cleared++
  return cleared < length && hasExpired(network, cleared, duration - CLEARING) ? NaN : cleared
}

/** Takes out the hits that have timed out, and the older half when the glass is nearly full. */
export function forgetOldHits(network: CrackNetwork, duration: number): void {
  const { impacts, plies, isDiced } = network.fracture.damage
  const isFull = impacts.length > limits.impacts / 2 || (!isDiced && plies[0].graph.edgeCount > limits.segments * 0.75)
  const expired = impacts.filter(({ index }) => hasExpired(network, index, duration)).length
  const count = Math.max(expired, isFull ? impacts.length >> 1 : 0)
  if (count > 0) network.forget(count)
}
