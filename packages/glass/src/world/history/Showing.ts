import { type Damage, type Fracture, hasHoleAt, type HitResult } from '#fracture'
import type { Timing } from '../../network/CrackNetwork.js'
import { strike as strikeNetwork } from '../../network/strike.js'
import type { Pane } from '../../panes/Pane.js'
import { giveOptions } from '../../panes/twins.js'
import type { Checkpoints } from './Checkpoints.js'
import { mapOf, readMap, firstGlass } from './cuts.js'
import type { History, Mend, Snapshot, Strike } from './History.js'
import { type CutGlass, land, replay } from './replay.js'

/** Keeps the glass of one pane equal to a history. */
export class Showing {
  #history: History
  /** The history's when the glass last matched it; -1 if it never has. */
  #revision = -1
  #mend: Mend | null = null
  /** The glass as it was then, or null if it was whole. */
  #damage: Damage | null = null
  #hitCount = 0
  readonly #timings = new WeakMap<Strike, Timing>()

  /** Hits that the pane has had already, while it was in no scene, lie under the hits. A mend has ended it. */
  constructor(
    readonly pane: Pane,
    history: History,
    private readonly checkpoints: Checkpoints,
  ) {
    this.#history = history
    const isBase = pane.isHit && history.epoch === 0 && !history.base
    if (isBase) history.addBase(this.#snapshot(0))
    this.note()
    if (history.hits.length > 0 || (!isBase && (history.base || pane.isHit))) this.#revision = -1
  }

  get history(): History {
    return this.#history
  }

  set history(history: History) {
    if (history !== this.#history) this.#revision = -1
    this.#history = history
  }

  /** Whether the glass has changed with no action of its world: it was given a save, or struck in no scene. */
  get #isTampered(): boolean {
    const { damage } = this.pane.networkIfMade!.fracture
    return this.pane.isHit ? damage !== this.#damage || damage.hitCount !== this.#hitCount : this.#damage !== null
  }

  /** Notes that the glass matches the history. */
  note(): void {
    const { damage } = this.pane.networkIfMade!.fracture
    this.#damage = this.pane.isHit ? damage : null
    this.#hitCount = damage.hitCount
    this.#revision = this.#history.revision
  }

  /** Call before this game strikes the glass. */
  expectHit(): void {
    this.checkpoints.offer(this.#history, this.#history.hits.length, this.pane.networkIfMade!.fracture)
  }

  /** Notes that the last hit of the history has been struck. */
  noteLast(hasLanded: boolean): void {
    if (hasLanded) this.#timings.set(this.#history.hits.at(-1)!, this.pane.networkIfMade!.timings.at(-1)!)
    this.note()
  }

  /** Notes that the pane has had the history's last mend. */
  noteMend(): void {
    this.#mend = this.#history.mend
    this.note()
  }

  /** Starts the history afresh from the glass as it is. */
  rebase(): void {
    const history = this.#history
    if (history.isDamaged) history.advanceTo(history.epoch + 1)
    if (this.pane.isHit) history.addBase(this.#snapshot(0))
    this.note()
  }

  /** Has the history keep the glass itself. */
  store(): void {
    const history = this.#history
    if (this.#isTampered) this.rebase()
    const isAhead = history.hits.length > (history.latest?.covers ?? 0)
    if (isAhead && this.#revision === history.revision) history.latest = this.#snapshot(history.hits.length)
  }

  /** Makes the two equal, with no growth or debris. Returns whether the pane has other glass for it. */
  catchUp(): boolean {
    const { pane, history } = this
    if (this.#isTampered) this.rebase()
    if (history.mend !== this.#mend) giveOptions(pane, history.mend.options)
    this.#mend = history.mend
    if (this.#revision === history.revision) return false
    const isReplaced = history.isDamaged || pane.isHit
    if (history.isDamaged) {
      const { fracture, map } = replay(history, pane.frame)
      pane.take(fracture, map)
      for (const strike of history.hits) this.#timings.set(strike, pane.networkIfMade!.timings[0])
    } else if (isReplaced) pane.recut()
    this.note()
    return isReplaced
  }

  /** Strikes the hit that the history has just had, which is its last. */
  play(strike: Strike): HitResult | null {
    const { pane, history } = this
    const network = pane.networkIfMade!
    if (!history.base && history.hits.length === 1)
      pane.take(firstGlass(strike.cut, pane.frame), readMap(strike.cut.map, pane.frame))
    this.checkpoints.offer(history, history.hits.length - 1, network.fracture)
    const result = land(strike, history, network.fracture, pane.frame, (hit) => strikeNetwork(network, hit))
    this.noteLast(result !== null)
    return result
  }

  /**
   * Works the glass out again, as the history has just had a hit that belongs before others. Cracks that have grown do not
   * grow again, and the result has only the shards that were still standing.
   * @param beforeSwap Is called while the pane still has its old glass.
   */
  correct(strike: Strike, beforeSwap: (isRecut: boolean) => void): HitResult | null {
    const { pane } = this
    const network = pane.networkIfMade!
    const before = this.#glass
    const after = replay(this.#history, pane.frame, this.checkpoints)
    const isRecut = !after.map.equals(before.map)
    beforeSwap(isRecut)
    const { timings } = network
    pane.take(after.fracture, after.map)
    const fresh = network.timings
    let timing = timings.at(-1) ?? fresh[0]
    for (const [landed, { impact }] of [...after.results].reverse()) {
      fresh[impact.index] = timing = this.#timings.get(landed) ?? timing
      this.#timings.set(landed, timing)
    }
    const kept = fresh.length - after.results.size
    // Its debris lives as long as this list.
    timings.splice(0, Infinity, ...fresh.map((each, i) => (i < kept ? (timings[i] ?? each) : each)))
    network.timings = timings
    this.note()
    const result = after.results.get(strike)
    if (!result) return null
    const stood = standsIn(before.fracture)
    if (!isRecut) return newIn(result, after.fracture.damage, stood)
    const stoodThere = (x: number, y: number) => stood(...pane.frame.carry(x, y, after.map, before.map))
    // Read at once, so that a result which outlives the level does not hold it.
    return { ...newIn(result, after.fracture.damage, stoodThere) }
  }

  get #glass(): CutGlass {
    return { fracture: this.pane.networkIfMade!.fracture, map: this.pane.frame.fromSheet }
  }

  #snapshot(covers: number): Snapshot {
    const map = covers > 0 ? this.#history.map! : mapOf(this.pane)
    return { map, glass: this.pane.networkIfMade!.toJSON(), covers }
  }
}

const standsIn = (fracture: Fracture) => (x: number, y: number) => !hasHoleAt(fracture, x, y)

/** A result with only the shards that had stood until then. It holds no mesh, unless `stood` does. */
function newIn({ impact, isSmash }: HitResult, damage: Damage, stood: (x: number, y: number) => boolean): HitResult {
  const impactCount = damage.impacts.length
  const newlyFallen = ({ shards }: Pick<Damage, 'shards'>) =>
    shards.records.flatMap(({ fall, x, y }, id) => (fall && fall.impact < impactCount && stood(x, y) ? id : []))
  const faces = newlyFallen(damage)
  return {
    impact: { ...impact },
    isSmash,
    faces,
    lostArea: faces.reduce((sum, face) => sum + damage.shards.records[face].area, 0),
    get fallen() {
      return damage.dice ? newlyFallen(damage.inFull()) : faces
    },
  }
}
