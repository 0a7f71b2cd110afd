import { carryOut, type Command, type HitResult } from '#fracture'
import type { CrackNetwork } from './CrackNetwork.js'

/** The least speeds of some commands' cracks, in m/s. They must outrun a body, or it would be seen to pass standing glass. */
const LEAST_SPEEDS: Partial<Record<NonNullable<Command['type']>, number>> = {
  ram: 60,
  press: 25,
  shatter: 25,
  release: 25,
}

/** Carries a command out on the network of a pane, with no event. */
export function strike(network: CrackNetwork, command: Command): HitResult | null {
  const result = network.note(carryOut(network.fracture, command))
  const least = LEAST_SPEEDS[command.type ?? 'hit'] ?? 0
  if (result && least > network.growthSpeed) network.timings[result.impact.index] = { time: network.time, speed: least }
  return result
}
