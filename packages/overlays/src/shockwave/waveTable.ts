// The wave table of a network's uniform buffer. Shards jolt to every wave on their network, whichever overlay has it
// and whether that is drawn before them or after.
import { type Timeline, WAVE_ROWS } from '#glass'
import type { Screen } from '../Screen.js'
import type { Wave } from './Wave.js'

/** The waves of one overlay. */
export interface WaveList {
  /** The latest. Those that have ended stay, for a clock that is turned back. */
  waves: Wave[]
  readonly screen: Screen
  /** Scales them all. */
  strength: number
}

const listsOn = new WeakMap<Timeline, Set<WeakRef<WaveList>>>()

/** Has a network's shards jolt to some waves. Returns a function that stops it. */
export function shareWaves(network: Timeline, list: WaveList): () => void {
  const reference = new WeakRef(list)
  const lists = listsOn.get(network) ?? new Set()
  listsOn.set(network, lists.add(reference))
  return () => void lists.delete(reference)
}

/** Fills the table with the waves of one list that show now, after those in its first `count` rows. Returns the count. */
export function writeWaves({ block, time }: Timeline, { waves, screen, strength }: WaveList, count = 0): number {
  for (let i = 0; i < waves.length && count < WAVE_ROWS; i++) {
    if (waves[i].write(time, screen, strength, block.waves[2 * count], block.waves[2 * count + 1])) count++
  }
  block.waveCount = count
  return count
}

export function writeAllWaves(network: Timeline): void {
  const lists = listsOn.get(network)
  network.block.waveCount = 0
  if (!lists) return
  for (const reference of lists) {
    const list = reference.deref()
    if (list) writeWaves(network, list, network.block.waveCount)
    else lists.delete(reference)
  }
}
