import { type Object3D, type Scene, Vector3 } from 'three'
import { BURST, STAINS_SIDE } from '../records/debrisLayouts.js'
import { Texels } from '../records/Texels.js'
import type { Burst } from './Burst.js'
import type { Gravity } from './Gravity.js'
import { Carriers } from './Carriers.js'
import { claim, PiecePool } from './PiecePool.js'
import { type Paint, PieceGroup, type Tables } from './PieceGroup.js'
import type { Skinner } from './skin.js'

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
  /** By what it shows of each. */
  readonly bursts = new Map<PieceGroup, Burst>()
  /** The quads of the pool that may show. */
  readonly range = { first: 0, count: 0 }
  /** Transparent things are sorted by a point: this is just past the latest hit. */
  readonly centre = new Vector3()
  /** The groups whose pieces show. */
  readonly #showing = new Set<PieceGroup>()
  readonly #freeSlots: number[] = []
  #stainCount = 0

  /** @param look That of its latest burst, or of its latest stained one: that shader draws clear glass too. */
  constructor(public look: DebrisLook) {}

  /** Makes room for the pieces of a burst that have a look. */
  open(look: DebrisLook, skinner: Skinner | null, { strength, tilt }: Gravity): PieceGroup {
    const slot = this.#freeSlots.pop() ?? this.clocks.length / BURST.size
    const { clocks } = this
    const address = claim(clocks, slot, BURST.size)
    clocks.setFloat(address, BURST.body, look.body)
    clocks.setFloat(address, BURST.roughness, look.roughness)
    clocks.setVec3(address, BURST.color, look.color.r, look.color.g, look.color.b)
    clocks.setUint(address, BURST.isStained, Number(look.mosaic !== null))
    clocks.setFloat(address, BURST.gravity, strength)
    clocks.setVec4(address, BURST.tilt, tilt.x, tilt.y, tilt.z, tilt.w)
    if (look.mosaic || !this.look.mosaic) this.look = look
    return new PieceGroup(slot, look, this, skinner)
  }

  newStain(): number {
    return this.#stainCount++ % STAINS_SIDE ** 2
  }

  /** Brings a group's clock up to date with its burst. */
  follow(group: PieceGroup): void {
    const burst = this.bursts.get(group)!
    this.#showAge(group.slot, burst)
    if (burst.isVisible && !group.isEmpty) this.#showing.add(group)
    else this.#showing.delete(group)
  }

  /** Brings the range up to date, and moves the pieces that lie on something with it. */
  update(scene: Scene): void {
    const { pool, range } = this
    range.first = this.#showing.size > 0 ? pool.start : 0
    range.count = this.#showing.size > 0 ? pool.end - range.first : 0
    this.carriers.follow(scene)
  }

  /** A burst that does not show stands at one age, so that it is not sent again each frame. */
  #showAge(slot: number, burst: Burst): void {
    const address = slot * BURST.size
    const age = burst.isVisible ? Math.fround(burst.shownAge) : -1
    if (this.clocks.float(address, BURST.age) === age) return
    this.clocks.setFloat(address, BURST.age, age)
    this.clocks.touch(address)
  }

  close(group: PieceGroup): void {
    group.leave()
    this.bursts.delete(group)
    this.#showing.delete(group)
    this.#freeSlots.push(group.slot)
  }
}
