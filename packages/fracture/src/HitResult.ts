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
}

export function resultOf(damage: Damage, impact: Impact, faces: readonly number[]): HitResult {
  const lostArea = faces.reduce((sum, face) => sum + damage.shards.records[face].area, 0)
  let fallen = damage.dice && faces.length > 0 ? null : faces
  return {
    impact,
    lostArea,
    faces,
    get fallen() {
      return (fallen ??= damage
        .inFull()
        .shards.records.flatMap(({ fall }, id) => (fall?.impact === impact.index ? id : [])))
    },
  }
}

/** Adds a result to an event. Spreading it would read `fallen`. */
export function withResult<const Event extends object>(event: Event, result: HitResult): Event & HitResult {
  const { impact, lostArea, faces } = result
  return {
    impact,
    lostArea,
    faces,
    get fallen() {
      return result.fallen
    },
    ...event,
  }
}
