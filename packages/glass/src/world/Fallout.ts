import type { Scene } from 'three'
import { Burst, type Shedding } from '../debris/Burst.js'
import { Debris, type DebrisLook } from '../debris/Debris.js'
import type { Skinner } from '../debris/skin.js'
import { Level } from '../level/Level.js'
import type { MeshFilter } from '../level/opacity.js'

/** The work that a second of falling may take, so that no frame stalls. What is put off is caught up with later. */
const UNITS_PER_SECOND = 12e6
const LEAST_UNITS = 5e4
/** A longer step than this many seconds is no frame of play, and is worked out in full. */
const LONGEST_FRAME = 0.1

/** When many bottles burst at once they take turns: one in a frame, and one more for each so many that wait. */
const WAITING_PER_TURN = 25

/** Hits whose shards can be about at once. Past this many, the oldest give way. */
const MOST_BURSTS = 1024

const takesTurns = (burst: Burst) => burst.isUncut && burst.ageing <= LONGEST_FRAME

/** All the loose glass of a scene, and the level that it falls through. */
export class Fallout {
  /** By the key of their look. */
  readonly debris = new Map<string, Debris>()
  /** The oldest first, each with the debris that shows it. */
  readonly #bursts = new Map<Burst, Debris[]>()
  readonly #level: Level
  readonly #budget = { units: 0 }

  constructor(scene: Scene) {
    this.#level = new Level(scene)
  }

  /** Whether any shard shows, or is about to. */
  get isActive(): boolean {
    for (const burst of this.#bursts.keys()) if (burst.isShowing || burst.needsLevel) return true
    return false
  }

  /** @param coats The looks that its pieces have. That of the glass comes first. */
  add(shedding: Shedding, coats: readonly { look: DebrisLook; skinner: Skinner | null }[]): void {
    for (const burst of this.#bursts.keys()) if (burst.isOver || this.#bursts.size >= MOST_BURSTS) this.#remove(burst)
    const homes = coats.map(({ look }) => {
      if (!this.debris.has(look.key)) this.debris.set(look.key, new Debris(look))
      return this.debris.get(look.key)!
    })
    const burst = new Burst(
      shedding,
      coats.map(({ look, skinner }, i) => homes[i].open(look, skinner)),
    )
    const { x, y } = shedding.result.impact
    homes.forEach((debris, i) => {
      debris.bursts.set(burst.showings[i], burst)
      debris.centre.addVectors(shedding.frame.toWorld(x, y), shedding.direction)
    })
    this.#bursts.set(burst, homes)
    if (burst.needsLevel) burst.claimGround(this.#level)
  }

  /** @param isFirst Whether it is the first call of a step. */
  advance(filter: MeshFilter | null, isFirst: boolean): void {
    let seconds = -1
    let uncut = 0
    for (const burst of this.#bursts.keys()) {
      if (burst.isOver) this.#remove(burst)
      else if (burst.needsLevel) seconds = Math.max(seconds, burst.ageing, 0)
      if (takesTurns(burst)) uncut++
    }
    if (seconds < 0) this.#level.clear()
    else this.#level.step(seconds, filter)
    const isExact = seconds < 0 || seconds > LONGEST_FRAME
    this.#budget.units = isExact ? Infinity : Math.max(seconds * UNITS_PER_SECOND, LEAST_UNITS)
    let turns = isFirst ? 1 + Math.floor(uncut / WAITING_PER_TURN) : 0
    for (const burst of this.#bursts.keys()) {
      if (takesTurns(burst) && turns-- <= 0) burst.holdBack()
      else burst.advance(this.#level, this.#budget)
    }
    for (const debris of this.debris.values()) debris.update()
  }

  #remove(burst: Burst): void {
    this.#bursts.get(burst)!.forEach((debris, i) => {
      debris.close(burst.showings[i])
      if (debris.bursts.size === 0) this.debris.delete(debris.look.key)
    })
    this.#bursts.delete(burst)
  }
}
