import { Vector2 } from 'three'
import { checkOption, limits, Random } from '#fracture'

/** Hits that wait for their time. */
export class Cascade<Options> {
  #waiting: { time: number; place: Vector2; options: Options }[] = []

  get isRunning(): boolean {
    return this.#waiting.length > 0
  }

  /** So many places, spread over the screen. */
  static scatter(count: number, seed: number): Vector2[] {
    checkOption('places', { default: 1, range: [0, 10], limits: [0, limits.impacts], integer: true }, count)
    const random = new Random(seed)
    return Array.from({ length: count }, () => new Vector2(random.between(0.12, 0.88), random.between(0.15, 0.85)))
  }

  /** A place that is null keeps its turn, and nothing lands. */
  add(places: readonly (Vector2 | null)[], start: number, interval: number, options: Options): void {
    const hits = places.flatMap((place, i) => (place ? { time: start + i * interval, place, options } : []))
    this.#waiting = [...this.#waiting, ...hits].sort((a, b) => a.time - b.time)
  }

  run(time: number, target: { hit(place: Vector2, options: Options): unknown }): void {
    while (this.isRunning && this.#waiting[0].time <= time) {
      const { place, options } = this.#waiting.shift()!
      target.hit(place, options)
    }
  }

  clear(): void {
    this.#waiting = []
  }
}
