import type { Scene } from 'three'
import type { Shedding } from '../debris/Burst.js'
import { Debris, type DebrisLook } from '../debris/Debris.js'
import { Level } from '../level/Level.js'
import type { MeshFilter } from '../level/opacity.js'

/** The work that a second of falling may take, so that no frame stalls. What is put off is caught up with later. */
const UNITS_PER_SECOND = 12e6
const LEAST_UNITS = 5e4
/** A longer step than this many seconds is no frame of play, and is worked out in full. */
const LONGEST_FRAME = 0.1

/** All the loose glass of a scene, and the level that it falls through. */
export class Fallout {
  /** By the key of their look. */
  readonly debris = new Map<string, Debris>()
  readonly #level: Level
  readonly #budget = { units: 0 }

  constructor(scene: Scene) {
    this.#level = new Level(scene)
  }

  /** Whether any shard shows, or is about to. */
  get isActive(): boolean {
    for (const { bursts } of this.debris.values())
      for (const burst of bursts) if (burst.isShowing || burst.needsLevel) return true
    return false
  }

  add(shedding: Shedding, look: DebrisLook): void {
    if (this.debris.get(look.key)?.isOver ?? true) this.debris.set(look.key, new Debris(look))
    const burst = this.debris.get(look.key)!.add(shedding, look)
    if (burst.needsLevel) burst.claimGround(this.#level)
  }

  advance(filter: MeshFilter | null): void {
    let seconds = -1
    for (const { bursts } of this.debris.values())
      for (const burst of bursts) if (burst.needsLevel && !burst.isOver) seconds = Math.max(seconds, burst.ageing, 0)
    if (seconds < 0) this.#level.clear()
    else this.#level.step(seconds, filter)
    const isExact = seconds < 0 || seconds > LONGEST_FRAME
    this.#budget.units = isExact ? Infinity : Math.max(seconds * UNITS_PER_SECOND, LEAST_UNITS)
    for (const debris of this.debris.values()) {
      debris.advance(this.#level, this.#budget)
      if (debris.bursts.size === 0) this.debris.delete(debris.look.key)
    }
  }
}
