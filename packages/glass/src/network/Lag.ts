import type { Fracture } from '#fracture'
import type { CrackNetwork } from './CrackNetwork.js'

/** Glass that has not been drawn for this many seconds may not be drawn again soon, so it does not wait. */
const LONGEST_GAP = 0.2
/** A network's patience has run out after this many seconds. */
const LONGEST_WAIT = 1

const lags = new WeakMap<CrackNetwork, Lag>()

/** How far a network's picture trails its damage, while busy frames take turns. Times are by its clock. */
export class Lag {
  #awaitedUntil = -Infinity
  /** The clock's `seeks` when it was last awaited. */
  #seeks = 0
  #heldAt = NaN
  /** The glass of a world's save, and when a renderer first put it off. */
  #loaded: { readonly fracture: WeakRef<Fracture>; dueAt: number | null } | null = null

  private constructor(private readonly network: CrackNetwork) {}

  static of(network: CrackNetwork): Lag {
    if (!lags.has(network)) lags.set(network, new Lag(network))
    return lags.get(network)!
  }

  /** It is not where hits are to show at once, or where the game owns the clock. */
  get isAllowed(): boolean {
    return this.network.autoUpdate && this.network.growthSpeed < Infinity
  }

  /** Whether a renderer has yet to catch up with it. Setting the time ends the wait. */
  get isAwaited(): boolean {
    return this.network.time < this.#awaitedUntil && this.network.clock.seeks === this.#seeks
  }

  set isAwaited(value: boolean) {
    this.#seeks = this.network.clock.seeks
    this.#awaitedUntil = value ? this.network.time + LONGEST_GAP : -Infinity
  }

  /** Whether it is kept at the moment of a hit whose cracks have yet to be drawn. */
  get isHeld(): boolean {
    return this.network.fracture.damage.isPending && this.network.time === this.#heldAt
  }

  /** Keeps the glass at a moment for another frame, as what comes next is not ready. */
  holdAt(time: number): void {
    this.#heldAt = time
    this.network.clock.moveTo(time)
  }

  /** Notes that its glass is one of many that have been loaded at once. */
  noteLoad(): void {
    this.#loaded = { fracture: new WeakRef(this.network.fracture), dueAt: null }
  }

  /** How well an impact can wait to be drawn: from 1 when it is new, to 0 or less when it cannot. */
  patienceFor(impact: number): number {
    const { network } = this
    if (!this.isAllowed || network.clock.rate === 0) return 0
    let dueAt = network.timeOf(impact)
    if (this.#loaded?.fracture.deref() === network.fracture) {
      network.clock.tick()
      dueAt = Math.max(dueAt, (this.#loaded.dueAt ??= network.time))
    }
    const waited = network.time - dueAt
    return waited < LONGEST_GAP || this.isAwaited ? 1 - waited / LONGEST_WAIT : 0
  }
}
