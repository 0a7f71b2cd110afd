import type { Matrix4, Vector3 } from 'three'
import type { Damage, HitResult } from '#fracture'
import type { PaneFrame } from '../frames/PaneFrame.js'
import type { Motion } from '../level/Motion.js'
import type { CrackNetwork, Timing } from '../network/CrackNetwork.js'
import { isShown } from '../scene/placement.js'
import type { Hinge } from './flaps.js'
import type { Gravity } from './Gravity.js'
import type { Mould } from './Mould.js'
import type { DebrisSettings } from './options.js'

/** A pane that rises less than this many metres is level, and has no foot to speak of. Its shards fall a storey. */
const LEVEL = 0.01
const STOREY = 3

/** A hit, as its debris needs it. */
export interface BurstSource {
  readonly frame: PaneFrame
  readonly network: CrackNetwork
  readonly result: HitResult
  /** Of the shot, in world space. */
  readonly direction: Vector3
  readonly gravity: Gravity
  readonly settings: DebrisSettings
  /** Of the pane. */
  readonly motion: Motion
  /** Given if its pieces do not fall, but hang in flaps. */
  readonly hinges?: ReadonlyMap<number, Hinge>
  createMould(): Mould
}

/** The little that a hit's debris is made from. It outlasts the pieces, which are built again if time is set back. */
export class BurstPlan {
  readonly damage: Damage
  readonly wasHidden: boolean
  /** The pane's motion when it was hit. */
  readonly motionAtHit: Motion
  /** The height at which its pieces land if there is no level round its pane. */
  readonly floor: number
  /** By its pane's clock. It is later than the hit if that had to wait. */
  startsAt: number
  isWaiting = true
  /** The age at which its last piece has faded, once that is known. */
  lifetime = Infinity
  /** The age from which its pieces lie still, if they last and are all down. */
  restsAt = Infinity
  /** Whether its pieces have been built before, and freed. */
  hasPlayed = false
  /** Where its mesh was when it started. */
  pose: Matrix4 | null = null
  readonly #timings: readonly Timing[]

  constructor(readonly source: BurstSource) {
    this.damage = source.network.fracture.damage
    this.#timings = source.network.timings
    this.wasHidden = !isShown(source.frame.mesh)
    this.motionAtHit = source.motion.frozen()
    this.floor = floorFor(source)
    this.startsAt = source.network.time
  }

  /** Seconds since it started, by its pane's clock. */
  get age(): number {
    return this.source.network.time - this.startsAt
  }

  /** Whether a loop that draws on demand has more of it to draw. */
  get isAnimating(): boolean {
    return this.age < Math.min(this.lifetime, this.restsAt)
  }

  /** Whether its pane has been mended or loaded since. */
  get isUndone(): boolean {
    return this.source.network.timings !== this.#timings
  }

  /** Whether its pane has been worked out again since. Its pieces fly on, but cannot be built again. */
  get isStale(): boolean {
    return this.source.network.fracture.damage !== this.damage
  }

  /** Starts its hit, cracks and all. */
  start(earliest: number): void {
    const { network, result } = this.source
    const timing = network.timings[result.impact.index]
    // A hit that came late, or is past the limit on impacts, has no timing of its own.
    if (this.damage.impacts[result.impact.index] === result.impact) timing.time = Math.max(timing.time, earliest)
    this.startsAt = Math.max(this.startsAt, earliest)
    this.isWaiting = false
  }

  /** Has it stand for a hit that was played long ago. */
  replay(startsAt: number, pose: Matrix4): void {
    Object.assign(this, { startsAt, pose, isWaiting: false, hasPlayed: true })
  }

  /** The age at which a fallen face leaves the pane. */
  departureOf(face: number): number {
    return Math.max(this.source.network.timeOfFall(this.damage.shards.records[face].fall) - this.startsAt, 0)
  }
}

function floorFor({ frame, result: { impact }, gravity, settings }: BurstSource): number {
  const { min, max } = frame.sheet.bounds
  const corners = [min.x, max.x].flatMap((x) => [min.y, max.y].map((y) => frame.sheetToWorld(x, y)))
  const foot = Math.min(...corners.map((corner) => gravity.heightOf(corner)))
  const floor = settings.floor ?? 0
  const isLevel = gravity.heightOf(frame.toWorld(impact.x, impact.y)) - foot < LEVEL && foot <= floor
  return isLevel ? foot - STOREY : Math.min(floor, foot)
}
