import { segmentsIn } from '#fracture'
import type { BurstPlan } from '../debris/BurstPlan.js'
import { type Budget, COST, LONGEST_FRAME } from '../level/Budget.js'
import type { CrackNetwork } from '../network/CrackNetwork.js'
import { Leaves } from '../records/Leaves.js'
import { PaneRecords } from '../records/PaneRecords.js'

/** The work that one frame may take, so that none stalls. */
const UNITS_PER_FRAME = 3.5e5
/** Of those, the units that are kept for the paths of shards, however long the queue is. */
const UNITS_FOR_PATHS = 1.5e5
/** Whatever they cost, a frame does this share of the jobs that wait, and at least one. */
const LEAST_SHARE = 1 / 30

/** What one network is waiting for: the cracks and shards of some hits, its records, or both. */
interface Job {
  hits: BurstPlan[]
  needsRecords: boolean
  /** The time at which its hits would start, by the network's clock. */
  earliest: number
}

let leaves: Leaves | undefined

/** Brings a network's records up to date. Returns how many segments that wrote. */
export const writeRecords = (network: CrackNetwork): number => PaneRecords.of(network).update((leaves ??= new Leaves()))

/** A world's one queue of work, and its one budget. A hit that must wait starts later. */
export class Schedule {
  /** What is left of this frame's. */
  readonly budget: Budget = { units: UNITS_PER_FRAME }
  /** The oldest first. */
  readonly #jobs = new Map<CrackNetwork, Job>()
  /** The jobs that this frame still does whatever they cost. */
  #owed = 1

  get isBusy(): boolean {
    return this.#jobs.size > 0
  }

  /** @param isDrawn Whether its records are wanted too. A server has no use for them. */
  addHit(network: CrackNetwork, burst: BurstPlan, isDrawn: boolean): void {
    const job = this.#jobOf(network)
    job.hits = job.hits.filter(({ isUndone }) => !isUndone)
    if (job.hits.length === 0) job.earliest = network.time
    job.hits.push(burst)
    job.needsRecords ||= isDrawn
  }

  /**
   * Asks for the records of glass that is about to be drawn. They are written now if the frame has room.
   * @param isUrgent Whether they are written now in any case.
   */
  addRecords(network: CrackNetwork, isUrgent: boolean): void {
    if (!PaneRecords.of(network).isStale) return
    const job = this.#jobOf(network)
    job.needsRecords = PaneRecords.of(network).isAwaited = true
    // Besides a hit that has yet to start, only a save can wait. Shards must not fly from glass that looks whole.
    const isSave = network.hasLoadedDamage && !network.hasLiveDamage
    const waits = job.hits.some(({ isUndone }) => !isUndone) || (isSave && !this.#hasRoom)
    if (!waits || isUrgent || isExact(network, job, 0)) this.#do(network, job)
  }

  /**
   * Does a frame's share of the jobs.
   * @param elapsed The seconds that the wall clock has just moved the world on.
   * @param isUrgent Whether it does them all.
   */
  run(elapsed: number, isUrgent: boolean): void {
    this.budget.units = UNITS_PER_FRAME - UNITS_FOR_PATHS
    this.#owed = Math.max(Math.ceil(LEAST_SHARE * this.#jobs.size), 1)
    if (this.isBusy) {
      for (const [network, job] of this.#jobs) {
        if (isUrgent || this.#hasRoom || isExact(network, job, elapsed)) this.#do(network, job)
        else job.earliest = network.time
      }
    }
    this.budget.units = Math.max(this.budget.units, 0) + UNITS_FOR_PATHS
  }

  clear(): void {
    for (const network of this.#jobs.keys()) PaneRecords.of(network).isAwaited = false
    this.#jobs.clear()
  }

  get #hasRoom(): boolean {
    return this.budget.units > 0 || this.#owed > 0
  }

  #jobOf(network: CrackNetwork): Job {
    if (!this.#jobs.has(network)) this.#jobs.set(network, { hits: [], needsRecords: false, earliest: network.time })
    return this.#jobs.get(network)!
  }

  #do(network: CrackNetwork, { hits, needsRecords, earliest }: Job): void {
    const { budget } = this
    const { fracture } = network
    this.#jobs.delete(network)
    PaneRecords.of(network).isAwaited = false
    if (fracture.impacts.length > 0) this.#owed--
    const drawn = segmentsIn(fracture.damage.pliesSoFar)
    budget.units -= COST.crackSegment * (segmentsIn(fracture.damage.plies) - drawn)
    for (const burst of hits) if (!burst.isUndone) budget.units -= burst.start(earliest)
    if (needsRecords) budget.units -= COST.recordSegment * writeRecords(network)
  }
}

/** Glass does not wait if the game owns its clock, wants its cracks at once, or has moved its time on by more than a frame. */
const isExact = (network: CrackNetwork, { earliest }: Job, elapsed: number) =>
  !network.autoUpdate || network.growthSpeed === Infinity || network.time - earliest - elapsed > LONGEST_FRAME
