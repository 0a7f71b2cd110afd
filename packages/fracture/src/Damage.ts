import type { DiceLayout } from './dice/Dice.js'
import { Refinement } from './dice/Refinement.js'
import type { Impact } from './Impact.js'
import type { Mosaic } from './Mosaic.js'
import type { Outline } from './Outline.js'
import { Ply } from './Ply.js'
import { ShardTable } from './ShardTable.js'

/** Everything that has happened to a pane, in the flat form that renderers and saves read. */
export class Damage {
  readonly impacts: Impact[] = []
  /** Every hit that has landed, including those past the limit on impacts. It seeds the next. */
  hitCount = 0
  /** How far a pane's blows have worn it down. At 1 it gives way. */
  wear = 0
  /** Whether tempered glass has let go of its stress. */
  isDiced = false
  /** Its dice, which are not in the graph: there, cracks part only clumps. A version 1 save has them in the graph. */
  dice: DiceLayout | null = null
  /** The work that reading its plies or shards would first have to do. */
  pending: (() => void) | null = null
  /** Its plies, without that work. */
  readonly pliesSoFar: readonly Ply[]
  readonly #shards: ShardTable
  #refinement: Refinement | null = null

  constructor(
    readonly outline: Outline,
    plyCount: number,
    readonly mosaic: Mosaic | null,
  ) {
    const isGlass = (face: number) => face >= 0
    const isStanding = (face: number) => isGlass(face) && !this.#shards.records[face].fall
    this.pliesSoFar = Array.from(
      { length: plyCount },
      (_, depth) => new Ply(outline.createGraph(), outline.lattice, depth === 0 ? isStanding : isGlass),
    )
    this.#shards = new ShardTable(this.pliesSoFar[0])
  }

  /** The struck ply first. Its faces are the shards. */
  get plies(): readonly Ply[] {
    this.catchUp()
    return this.pliesSoFar
  }

  get shards(): ShardTable {
    this.catchUp()
    return this.#shards
  }

  /** Has whole glass take on all the damage of other glass of its shape. That is far quicker than drawing the cracks again. */
  copy(source: Damage): void {
    const { plies, shards, impacts, hitCount, wear, isDiced, dice } = source
    plies.forEach((ply, depth) => this.pliesSoFar[depth].copy(ply))
    this.#shards.copy(shards)
    this.impacts.push(...impacts)
    Object.assign(this, { hitCount, wear, isDiced, dice })
  }

  /** Puts off some work on its plies and shards until one of them is read. Its other fields never wait. */
  defer(work: () => void): void {
    this.catchUp()
    this.pending = work
  }

  /** Does that work now. */
  catchUp(): void {
    const work = this.pending
    this.pending = null
    work?.()
  }

  /** The cracks and shards as users are told of them: with every die. */
  inFull(): Pick<Damage, 'plies' | 'shards'> {
    return this.dice ? (this.#refinement ??= new Refinement(this)).catchUp() : this
  }
}

export const segmentsIn = (plies: readonly Ply[]): number => plies.reduce((sum, { graph }) => sum + graph.edgeCount, 0)
