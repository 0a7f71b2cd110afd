import { type Object3D, Vector3 } from 'three'
import type { Budget } from '../level/Budget.js'
import type { Level } from '../level/Level.js'
import { BURST, STAINS_SIDE } from '../records/debrisLayouts.js'
import { Texels } from '../records/Texels.js'
import { Burst, type Paint, type Shedding, type Tables } from './Burst.js'
import { Carriers } from './Carriers.js'
import { claim, MOST_QUADS, PiecePool } from './PiecePool.js'

/** Hits whose shards can be about at once. Past this many, the oldest give way. */
const MOST_BURSTS = 1024

/** How some shards look, and how a renderer draws them. */
export interface DebrisLook extends Paint {
  /** Looks with one key can be one draw. */
  readonly key: string
  /** Whether its corners need UVs and colours. */
  readonly needsSkin: boolean
  /** What to add to a scene, for one render, to show the debris. */
  view(debris: Debris, renderer: object): Object3D
}

/** The loose shards of a scene that look enough alike to be one draw. */
export class Debris implements Tables {
  readonly pool = new PiecePool()
  readonly carriers = new Carriers()
  /** A `BURST` record for each slot. */
  readonly clocks = new Texels()
  /** The oldest first. */
  readonly bursts = new Set<Burst>()
  /** The quads of the pool's ring that may show. */
  readonly range = { first: 0, count: 0 }
  /** Transparent things are sorted by a point: this is just past the latest hit. */
  readonly centre = new Vector3()
  readonly #freeSlots: number[] = []
  #stainCount = 0

  /** @param look That of its latest burst, or of its latest stained one: that shader draws clear glass too. */
  constructor(public look: DebrisLook) {}

  /** Whether all its panes have been mended, or have gone. */
  get isOver(): boolean {
    for (const burst of this.bursts) if (!burst.isOver) return false
    return true
  }

  add(shedding: Shedding, look: DebrisLook): Burst {
    if (this.bursts.size === MOST_BURSTS) this.#remove(this.bursts.values().next().value!)
    const slot = this.#freeSlots.pop() ?? this.bursts.size
    const burst = new Burst(slot, shedding, look, this)
    const { clocks } = this
    const address = claim(clocks, slot, BURST.size)
    clocks.setFloat(address, BURST.body, look.body)
    clocks.setFloat(address, BURST.roughness, look.roughness)
    clocks.setVec3(address, BURST.color, look.color.r, look.color.g, look.color.b)
    clocks.setUint(address, BURST.isStained, Number(look.mosaic !== null))
    this.bursts.add(burst)
    if (look.mosaic || !this.look.mosaic) this.look = look
    const { x, y } = shedding.result.impact
    this.centre.addVectors(shedding.frame.toWorld(x, y), shedding.direction)
    return burst
  }

  newStain(): number {
    return this.#stainCount++ % STAINS_SIDE ** 2
  }

  /** Brings every burst up to its pane's time. */
  advance(level: Level, budget: Budget): void {
    for (const burst of this.bursts) {
      if (burst.isOver) this.#remove(burst)
      else burst.advance(level, budget)
    }
    let from = Infinity
    let to = 0
    for (const burst of this.bursts) {
      this.#showAge(burst)
      if (!burst.isShowing) continue
      from = Math.min(from, this.pool.firstQuadOf(burst.numbers[0]))
      to = Math.max(to, this.pool.firstQuadOf(burst.numbers.at(-1)! + 1))
    }
    const count = Math.max(to - from, 0)
    const wraps = (from % MOST_QUADS) + count > MOST_QUADS
    this.range.first = wraps || count === 0 ? 0 : from % MOST_QUADS
    this.range.count = wraps ? MOST_QUADS : count
  }

  /** A burst that does not show stands at one age, so that it is not sent again each frame. */
  #showAge(burst: Burst): void {
    const address = burst.slot * BURST.size
    const age = burst.isShowing ? Math.fround(burst.age) : -1
    if (this.clocks.float(address, BURST.age) === age) return
    this.clocks.setFloat(address, BURST.age, age)
    this.clocks.touch(address)
  }

  #remove(burst: Burst): void {
    burst.leave()
    this.bursts.delete(burst)
    this.#freeSlots.push(burst.slot)
  }
}
