import { segmentsIn } from '#fracture'
import { type Budget, COST, type FrameBudget, LONGEST_FRAME, unlimited } from '../base/Budget.js'
import type { CrackNetwork } from '../network/CrackNetwork.js'
import { Leaves } from '../records/Leaves.js'
import { PaneRecords } from '../records/PaneRecords.js'

/** A frame's budget, so that none stalls. The queue is served first, and the paths of shards have the rest to themselves. */
const UNITS_FOR_QUEUE = 3e5
const UNITS_FOR_PATHS = 2e5
/** However much glass is falling, the queue moves. */
const LEAST_UNITS_FOR_QUEUE = 1.5e5
/** The queue gets as much again for each so many jobs that wait. */
const JOBS_PER_SHARE = 40
/** With no more jobs than this, one that is begun is finished, so that a single shot is never late. */
const FEW_JOBS = 4

/** A hit that has yet to start. */
export interface WaitingHit {
  /** Whether its pane has been mended or loaded since. */
  isOver(): boolean
  /** Builds its first pieces, as far as a budget goes. Returns whether it can start. */
  build(budget: Budget): boolean
  start(earliest: number): void
}

/** What one network is waiting for: the cracks and shards of some hits, its records, or both. */
interface Job {
  hits: WaitingHit[]
  needsRecords: boolean
  /** The time at which its hits would start, by the network's clock. */
  earliest: number
}

let leaves: Leaves | undefined

/** Brings a network's records up to date. Returns how many segments that wrote. */
export const writeRecords = (network: CrackNetwork): number => PaneRecords.of(network).update((leaves ??= new Leaves()))

const isLive = (hit: WaitingHit) => !hit.isOver()

/** A world's one queue of work, and its one budget. A hit that must wait starts later. */
export class Schedule {
  /** What is left of this frame's. */
  readonly budget: FrameBudget = { units: UNITS_FOR_PATHS, debt: 0 }
  /** The oldest first. */
  readonly #jobs = new Map<CrackNetwork, Job>()
  /** What is left of the queue's share of this frame. */
  #unitsForQueue = 0

  get isBusy(): boolean {
    return this.#jobs.size > 0
  }

  /** @param isDrawn Whether its records are wanted too. A server has no use for them. */
  addHit(network: CrackNetwork, hit: WaitingHit, isDrawn: boolean): void {
    const job = this.#jobOf(network)
    if (!job.hits.some(isLive)) job.earliest = network.time
    job.hits.push(hit)
    job.needsRecords ||= isDrawn
  }

  /**
   * Asks for the records of glass that is about to be drawn.
   * @param isUrgent Whether they are written now, whatever the frame has had.
   */
  addRecords(network: CrackNetwork, isUrgent: boolean): void {
    const records = PaneRecords.of(network)
    if (!records.isStale) return
    const job = this.#jobOf(network)
    job.needsRecords = records.isAwaited = true
    // Besides a hit that has yet to start, only a save can wait. Shards must not fly from glass that looks whole.
    const isSave = network.hasLoadedDamage && !network.hasLiveDamage
    const waits = job.hits.some(isLive) || (isSave && this.budget.units <= 0)
    if (!waits || isUrgent || isExact(network, job, 0)) this.#work(network, job, unlimited())
  }

  /** Gives the queue and the paths of shards their shares of a new frame. */
  startFrame(): void {
    const share = UNITS_FOR_QUEUE * (1 + this.#jobs.size / JOBS_PER_SHARE)
    this.#unitsForQueue = Math.max(share - this.budget.debt, LEAST_UNITS_FOR_QUEUE)
    this.budget.units = UNITS_FOR_PATHS
    this.budget.debt = 0
  }

  /**
   * Does as many jobs as this frame has room for.
   * @param elapsed The seconds that the wall clock has just moved the world on.
   * @param isUrgent Whether it does them all.
   */
  run(elapsed: number, isUrgent: boolean): void {
    if (!this.isBusy) return
    const { budget } = this
    const unitsForPaths = budget.units
    const isShort = this.#jobs.size <= FEW_JOBS
    budget.units = this.#unitsForQueue
    for (const [network, job] of this.#jobs) {
      if (isUrgent || isExact(network, job, elapsed)) this.#work(network, job, unlimited())
      else if (budget.units > 0) this.#work(network, job, isShort ? unlimited() : budget)
      job.earliest = network.time
    }
    this.#unitsForQueue = budget.units
    budget.units = unitsForPaths
  }

  /** Starts the hits that a network is waiting for, whatever the frame has had. */
  hurry(network: CrackNetwork): void {
    const job = this.#jobs.get(network)
    if (!job) return
    // They are about to be out of date.
    job.needsRecords = PaneRecords.of(network).isAwaited = false
    this.#work(network, job, unlimited())
  }

  clear(): void {
    for (const network of this.#jobs.keys()) PaneRecords.of(network).isAwaited = false
    this.#jobs.clear()
  }

  #jobOf(network: CrackNetwork): Job {
    if (!this.#jobs.has(network)) this.#jobs.set(network, { hits: [], needsRecords: false, earliest: network.time })
    return this.#jobs.get(network)!
  }

  /** Takes a job down from its cracks to its first pieces and its records. @param limit Where building pieces stops. */
  #work(network: CrackNetwork, job: Job, limit: Budget): void {
    const { budget } = this
    const { damage } = network.fracture
    const hits = job.hits.filter(isLive)
    const drawn = segmentsIn(damage.pliesSoFar)
    budget.units -= COST.crackSegment * (segmentsIn(damage.plies) - drawn)
    if (!hits.every((hit) => hit.build(limit))) return
    this.#jobs.delete(network)
    for (const hit of hits) hit.start(job.earliest)
    if (!job.needsRecords) return
    PaneRecords.of(network).isAwaited = false
    budget.units -= COST.recordSegment * writeRecords(network)
  }
}

/** Glass does not wait if the game owns its clock, wants its cracks at once, or has moved its time on by more than a frame. */
const isExact = (network: CrackNetwork, { earliest }: Job, elapsed: number) =>
  !network.autoUpdate || network.growthSpeed === Infinity || network.time - earliest - elapsed > LONGEST_FRAME
