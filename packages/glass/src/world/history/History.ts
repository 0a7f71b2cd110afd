import { type Command, type Fracture, type FractureJSON, type FractureOptions, limits } from '#fracture'
import { splitId } from '../../panes/ids.js'
import type { WearSettings } from '../../panes/options.js'
import type { Cut } from './cuts.js'
import { canonical } from './reading.js'

/** A hit, as a history keeps it. */
export interface Strike {
  /** One more than that of the last hit that its maker knew of. */
  readonly count: number
  /** The world that made it, so that two players who do the very same are both heard. */
  readonly by: string
  readonly hit: Command
  readonly side: number
  readonly cut: Cut
}

export type MendOptions = FractureOptions & Partial<WearSettings>

/** The options that mends have given a pane. */
export interface Mend {
  readonly epoch: number
  readonly options: MendOptions
}

/** A pane's glass itself. */
export interface Snapshot {
  readonly map: readonly number[]
  readonly glass: FractureJSON
  /** How many of the history's hits it holds. */
  readonly covers: number
  /** The same, if it has been opened to be checked and is not yet in use. */
  opened?: Fracture
}

/** A copy of a pane's glass, which is never saved or struck. */
export interface Checkpoint {
  readonly fracture: Fracture
  /** How many of the history's hits it holds. */
  readonly covers: number
}

const NO_MEND: Mend = { epoch: 0, options: {} }
/** About how many characters of a save a pane, a hit, and an impact take. */
const SIZE = { pane: 100, hit: 250, impact: 150 }

const compareText = (a: string, b: string) => Number(a > b) - Number(a < b)
const forceOf = ({ hit }: Strike) => (hit.hold ? 0 : (hit.strength ?? 1))
const contentOf = ({ hit, side, cut }: Strike) => canonical([hit, side, cut])

/** Of hits that were made at once, the gentler goes first, while there is still glass for it. */
const compare = (a: Strike, b: Strike) =>
  a.count - b.count || forceOf(a) - forceOf(b) || compareText(contentOf(a), contentOf(b)) || compareText(a.by, b.by)

const sizeOf = (snapshot: Snapshot | null) =>
  snapshot ? snapshot.glass.cracks.length + SIZE.impact * (snapshot.glass.impacts?.length ?? 0) : 0

/**
 * All that has happened to one pane since it was last mended. Its glass is its `base`, or whole glass as its first hit says,
 * with its `hits` struck in order. Two histories that have been told the same are equal, in any order and however often.
 */
export class History {
  /** How many mends it has had. Those that were made at once count as one. */
  epoch = 0
  mend = NO_MEND
  /** Damage that no message tells of, such as a pane's own save. */
  base: Snapshot | null = null
  hits: Strike[] = []
  /** Its glass after the first of its hits, so that they need not be struck again. */
  latest: Snapshot | null = null
  /** The same, for the hits that may yet prove to have one before them. The oldest is first. */
  checkpoints: Checkpoint[] = []
  /** Changes whenever its glass does. */
  revision = 0
  /** Where its pane was last known to be, if that is not where it first stood. */
  place: readonly number[] | undefined

  /** The parts of its id. */
  readonly parts: ReturnType<typeof splitId>

  constructor(readonly id: string) {
    this.parts = splitId(id)
  }

  get isDamaged(): boolean {
    return this.base !== null || this.hits.length > 0
  }

  /** That under which its glass was cut, if it is damaged. */
  get map(): readonly number[] | undefined {
    return (this.base ?? this.hits.at(0)?.cut)?.map
  }

  /** Whether there is nothing in it to keep. */
  get isBlank(): boolean {
    return this.epoch === 0 && !this.isDamaged
  }

  /** Whether it takes no more hits. */
  get isFull(): boolean {
    return this.hits.length >= limits.impacts
  }

  get nextCount(): number {
    return (this.hits.at(-1)?.count ?? -1) + 1
  }

  /** About how many characters it adds to a save. */
  get size(): number {
    return SIZE.pane + SIZE.hit * this.hits.length + sizeOf(this.base) + sizeOf(this.latest)
  }

  /** Drops all that is from before an epoch. */
  advanceTo(epoch: number): void {
    if (epoch <= this.epoch) return
    this.epoch = epoch
    if (this.isDamaged) this.revision++
    this.base = null
    this.hits = []
    this.#forgetGlassPast(-1)
  }

  addMend(mend: Mend): void {
    this.advanceTo(mend.epoch)
    const lead = mend.epoch - this.mend.epoch || compareText(canonical(mend.options), canonical(this.mend.options))
    if (lead > 0) this.mend = mend
  }

  /** Returns false if it has that hit already, has been mended since, or is full of earlier ones. */
  addHit(epoch: number, strike: Strike): boolean {
    this.advanceTo(epoch)
    if (epoch < this.epoch) return false
    const { hits } = this
    let index = hits.length
    while (index > 0 && compare(hits[index - 1], strike) > 0) index--
    if (index >= limits.impacts || (index > 0 && compare(hits[index - 1], strike) === 0)) return false
    hits.splice(index, 0, strike)
    hits.length = Math.min(hits.length, limits.impacts)
    this.#forgetGlassPast(index)
    this.revision++
    return true
  }

  /** Puts damage under all its hits. Of two, the same one always wins. */
  addBase(base: Snapshot): void {
    if (this.base && this.base.glass.checksum >= base.glass.checksum) return
    this.base = base
    this.#forgetGlassPast(-1)
    this.revision++
  }

  /** Takes in all that another knows. */
  merge(other: History): void {
    this.addMend(other.mend)
    this.advanceTo(other.epoch)
    if (other.epoch < this.epoch) return
    if (other.base) this.addBase(other.base)
    for (const strike of other.hits) this.addHit(other.epoch, strike)
    this.place = other.place ?? this.place
    const { latest } = other
    if (!latest || this.base?.glass.checksum !== other.base?.glass.checksum) return
    const last = latest.covers - 1
    if (this.hits[last] === other.hits[last] || compare(this.hits[last], other.hits[last]) === 0) this.latest = latest
  }

  /** Drops the glass that holds more than so many hits, as what came before it has changed. */
  #forgetGlassPast(count: number): void {
    if (this.latest && this.latest.covers > count) this.latest = null
    this.checkpoints = this.checkpoints.filter(({ covers }) => covers <= count)
  }
}
