import type { Cracked } from '../Cracked.js'
import type { Impact } from '../Impact.js'
import { islandsAmong } from '../islands.js'
import type { Outline } from '../Outline.js'
import { inscribe } from '../patterns/inscribe.js'
import { Ply } from '../Ply.js'
import { replayCracks, writeCracks } from '../save/cracks.js'
import { ShardTable } from '../ShardTable.js'
import { Dice, type DiceLayout } from './Dice.js'

interface Diced extends Cracked {
  readonly hitCount: number
  readonly dice: DiceLayout | null
}

/** Diced glass with every die a face. Nothing that draws, breaks or saves a pane needs it, so it is made on request. */
export class Refinement {
  readonly outline: Outline
  readonly plies: readonly [Ply]
  readonly shards: ShardTable
  /** The impacts whose cracks it holds. */
  readonly impacts: Impact[]
  readonly #damage: Diced
  #hitsSeen = 0

  constructor(damage: Diced) {
    const { outline, plies, impacts, dice } = (this.#damage = damage)
    const ply = new Ply(outline.createGraph(), outline.lattice, (face) => face >= 0, 1)
    const impact = impacts[dice!.impact]
    this.outline = outline
    this.plies = [ply]
    this.shards = new ShardTable(ply)
    this.impacts = impacts.slice(0, impact.index + 1)
    replayCracks(this, writeCracks({ outline, plies, impacts: this.impacts }), false)
    const { lanes, rungs } = new Dice(dice!, impact).paths(outline.bounds)
    for (const lane of lanes) inscribe(ply, 'radial', impact, lane, 0.4, 0.4)
    for (const rung of rungs) inscribe(ply, 'rung', impact, rung, 0.25, 0.25)
    this.shards.update(impact.index)
  }

  /** Takes in the hits that have landed since. */
  catchUp(): this {
    const { plies, impacts, hitCount } = this.#damage
    if (hitCount === this.#hitsSeen) return this
    this.#hitsSeen = hitCount
    const [coarse] = plies
    let next = 0
    for (const impact of impacts.slice(this.impacts.length)) {
      while (coarse.cracks[next]?.impact < impact.index) next++
      for (; coarse.cracks[next]?.impact === impact.index; next++) {
        const { kind, start, count, startWidth, endWidth } = coarse.cracks[next]
        const path = coarse.course.slice(start, start + count).flatMap((vertex) => [coarse.x(vertex), coarse.y(vertex)])
        inscribe(this.plies[0], kind, impact, path, startWidth, endWidth)
      }
      this.impacts.push(impact)
      this.shards.update(impact.index)
    }

    const { records } = this.shards
    const clumps = this.#damage.shards.records
    records.forEach((record, die) => (record.fall = clumps[coarse.faceAt(...this.shards.pointIn(die))]?.fall ?? null))
    // The two graphs agree only to a unit of the lattice, which can leave a sliver on the wrong side of a rim.
    const fall = { impact: impacts.length - 1, travel: 0, delay: 0 }
    if (records.some(({ fall }) => fall)) for (const die of islandsAmong(records.keys(), this)) records[die].fall = fall
    return this
  }
}
