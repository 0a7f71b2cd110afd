import { carryOut, type Command, Fracture, type Holds } from '#fracture'
import { cutBy } from './cutting.js'
import type { Pane } from './Pane.js'
import { seedOf } from './paths.js'

/**
 * Gives a pane that has not been hit the damage that it is to start with, with no event. Returns whether that changed it.
 * @param name What makes its cracks its own.
 */
export function weather(pane: Pane, damage: number, name: string, holdsOf?: (pane: Pane) => Holds): boolean {
  const { weathering, frame } = pane
  if (pane.isHit || (damage === 0 && !weathering)) return false
  const options = pane.resolvedOptions()
  const key = JSON.stringify([damage, name, options])
  const map = frame.measure()
  if (key === weathering?.key || !map) return false
  if (weathering) pane.recut()
  if (damage === 0) return true
  void pane.network
  const { hitPoints, sharedSeed } = options
  const command: Command = {
    type: 'weather',
    x: 0,
    y: 0,
    strength: damage,
    hitPoints: hitPoints ?? undefined,
    ...holdsOf?.(pane),
  }
  const fracture = new Fracture(cutBy(frame, map, { ...options, seed: seedOf(name, sharedSeed) }))
  carryOut(fracture, command)
  pane.take(fracture, map)
  pane.weathering = { command, hitCount: fracture.damage.hitCount, key }
  return true
}

/** The same by its own options, until a world gives it an id. */
export const weatherForNow = (pane: Pane): boolean =>
  weather(pane, pane.resolvedOptions().damage, `for now ${pane.path}`)
