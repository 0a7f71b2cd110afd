import type { Fracture } from '#fracture'
import type { History } from './History.js'

/** A pane keeps the last two of the checkpoints that are each so many hits apart. Most late hits are late by one or two. */
const STRIDES = [3, 15]
/** Only the panes that were hit last keep any. */
const MOST_PANES = 8

const isKept = (covers: number, { hits }: History) =>
  covers > 0 && STRIDES.some((stride) => covers % stride === 0 && hits.length - covers <= 2 * stride)

/** Copies glass now and then as it is hit, so that a late message has only the hits since a copy to strike again. */
export class Checkpoints {
  /** A world that takes no messages has no use for them. */
  areWanted = false
  /** Those that have any, with the least recent first. */
  readonly #histories = new Set<History>()

  /** Call as glass that has had the first so many hits of its history is about to have the next. */
  offer(history: History, covers: number, fracture: Fracture): void {
    if (!this.areWanted || !isKept(covers, history) || history.checkpoints.at(-1)?.covers === covers) return
    history.checkpoints = history.checkpoints.filter((checkpoint) => isKept(checkpoint.covers, history))
    history.checkpoints.push({ covers, fracture: fracture.clone() })
    this.#histories.delete(history)
    this.#histories.add(history)
    const [oldest] = this.#histories
    if (this.#histories.size > MOST_PANES) this.drop(oldest)
  }

  drop(history: History): void {
    history.checkpoints = []
    this.#histories.delete(history)
  }
}
