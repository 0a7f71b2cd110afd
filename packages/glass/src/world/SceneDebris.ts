import type { Scene } from 'three'
import { Burst, LONGEST_FRAME, type Shedding } from '../debris/Burst.js'
import { Debris, type DebrisLook } from '../debris/Debris.js'
import type { Skinner } from '../debris/skin.js'
import { Level } from '../level/Level.js'
import type { MeshFilter } from '../scene/opacity.js'

/** The work that a second of falling may take, so that no frame stalls. What is put off is caught up with later. */
const UNITS_PER_SECOND = 12e6
const LEAST_UNITS = 5e4

/** When much glass breaks at once it takes turns. A frame has this much work, and as much again for each so many hits that wait. */
const BUILDING_UNITS = 3e5
const WAITING_PER_TURN = 40

/** Hits whose shards can be about at once. Past this many, the oldest give way. */
const MOST_BURSTS = 1024

const isActive = (burst: Burst) => burst.isShowing || burst.isBehind || burst.needsLevel
const update = (debris: Debris) => debris.update()

/** All the loose glass of a scene, and the level that it falls through. */
export class SceneDebris {
  /** By the key of their look. */
  readonly debris = new Map<string, Debris>()
  /** The oldest first. */
  readonly #bursts: Burst[] = []
  /** The debris that shows each. */
  readonly #homes = new Map<Burst, Debris[]>()
  readonly #level: Level
  readonly #building = { units: 0 }
  readonly #falling = { units: 0 }

  constructor(scene: Scene) {
    this.#level = new Level(scene)
  }

  /** Whether any shard shows, or is about to. */
  get isActive(): boolean {
    return this.#bursts.some(isActive)
  }

  /** @param looks The looks that its pieces have. That of the glass comes first. */
  add(shedding: Shedding, looks: readonly { look: DebrisLook; skinner: Skinner | null }[]): void {
    for (let i = this.#bursts.length - 1; i >= 0; i--) if (this.#bursts[i].isOver) this.#remove(i)
    if (this.#bursts.length >= MOST_BURSTS) this.#remove(0)
    const homes = looks.map(({ look }) => {
      if (!this.debris.has(look.key)) this.debris.set(look.key, new Debris(look))
      return this.debris.get(look.key)!
    })
    const burst = new Burst(
      shedding,
      looks.map(({ look, skinner }, i) => homes[i].open(look, skinner)),
    )
    const { x, y } = shedding.result.impact
    homes.forEach((debris, i) => {
      debris.bursts.set(burst.groups[i], burst)
      debris.centre.addVectors(shedding.frame.toWorld(x, y), shedding.direction)
    })
    this.#bursts.push(burst)
    this.#homes.set(burst, homes)
  }

  /** @param isFirst Whether it is the first call of a step. */
  advance(filter: MeshFilter | null, isFirst: boolean): void {
    const bursts = this.#bursts
    let waiting = 0
    for (let i = bursts.length - 1; i >= 0; i--) {
      if (bursts[i].isOver) this.#remove(i)
      else if (bursts[i].isBehind) waiting++
    }
    if (isFirst) this.#building.units = BUILDING_UNITS * (1 + waiting / WAITING_PER_TURN)
    let seconds = -1
    for (let i = 0; i < bursts.length; i++) {
      const { ageing } = bursts[i]
      bursts[i].build(this.#level, this.#building)
      if (bursts[i].needsLevel) seconds = Math.max(seconds, ageing, 0)
    }
    if (seconds < 0) this.#level.clear()
    else this.#level.step(seconds, filter)
    const isExact = seconds < 0 || seconds > LONGEST_FRAME
    this.#falling.units = isExact ? Infinity : Math.max(seconds * UNITS_PER_SECOND, LEAST_UNITS)
    for (let i = 0; i < bursts.length; i++) bursts[i].advance(this.#level, this.#falling)
    this.debris.forEach(update)
  }

  #remove(index: number): void {
    const [burst] = this.#bursts.splice(index, 1)
    this.#homes.get(burst)!.forEach((debris, i) => {
      debris.close(burst.groups[i])
      if (debris.bursts.size === 0) this.debris.delete(debris.look.key)
    })
    this.#homes.delete(burst)
  }
}
