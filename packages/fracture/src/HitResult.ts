import type { Damage } from './Damage.js'
import type { Impact } from './Impact.js'

/** What a hit did. */
export interface HitResult {
  /** The `Impact` that records where and how it landed. */
  readonly impact: Impact
  /** The area of glass that it brought down, in square metres. */
  readonly lostArea: number
  /** The ids of the shards that fell. It is slow to read in tempered glass, which has thousands. */
  readonly fallen: readonly number[]
  /** @internal The same as faces of `Fracture.damage`, where dice are in clumps. */
  readonly faces: readonly number[]
  /** @internal Whether it burst hollow glass. Unlike the three above, reading it draws no cracks. */
  readonly isSmash: boolean
}

type Loss = Pick<HitResult, 'faces' | 'lostArea'>

/**
 * @param outlook What is known of the hit before its cracks are drawn.
 * @param crack Draws them, once something needs them, and returns the faces that fell.
 */
export function resultOf(
  damage: Damage,
  impact: Impact,
  outlook: 'smashes' | 'holds' | 'unknown',
  crack: () => readonly number[],
): HitResult {
  const hasDice = damage.dice !== null
  let loss: Loss | null = outlook === 'holds' ? { faces: [], lostArea: 0 } : null
  let dice: number[] | null = null
  damage.defer(() => {
    const faces = crack()
    loss = { faces, lostArea: faces.reduce((sum, face) => sum + damage.shards.records[face].area, 0) }
  })
  const settled = () => {
    if (!loss) damage.catchUp()
    return loss!
  }
  const listDice = () =>
    damage.inFull().shards.records.flatMap(({ fall }, id) => (fall?.impact === impact.index ? id : []))
  return {
    impact,
    isSmash: outlook === 'smashes',
    get lostArea() {
      return settled().lostArea
    },
    get faces() {
      return settled().faces
    },
    get fallen() {
      const { faces } = settled()
      return hasDice && faces.length > 0 ? (dice ??= listDice()) : faces
    },
  }
}

/** Adds a result to an event. Spreading it would call its getters. */
export const withResult = <const Event extends object>(event: Event, result: HitResult): Event & HitResult => ({
  impact: result.impact,
  isSmash: result.isSmash,
  get lostArea() {
    return result.lostArea
  },
  get faces() {
    return result.faces
  },
  get fallen() {
    return result.fallen
  },
  ...event,
})
