import type { CrackNetwork } from 'three-shatter'

/** Runs the clocks of all the glass in a scene together: slowed, paused or scrubbed. */
export class Timeline {
  speed = 1
  paused = false
  /** The glass that was struck last. */
  latest: CrackNetwork | null = null
  readonly #networks = new Set<CrackNetwork>()
  #time = 0

  /** Seconds since the last hit. Setting it pauses. */
  get time(): number {
    return this.#time
  }

  set time(seconds: number) {
    this.paused = true
    this.#move(seconds - this.#time)
  }

  add(network: CrackNetwork): void {
    if (this.#networks.has(network)) return
    this.#networks.add(network)
    network.autoUpdate = false
    network.addEventListener('crack', () => this.noteHit(network))
  }

  noteHit(network = this.latest): void {
    this.latest = network
    this.#time = 0
    this.paused = false
  }

  /** Returns the seconds that have passed in the scene. */
  advance(delta: number): number {
    const step = this.paused ? 0 : delta * this.speed
    this.#move(step)
    return step
  }

  clear(): void {
    this.#networks.clear()
    this.noteHit(null)
  }

  #move(seconds: number): void {
    this.#time += seconds
    for (const network of this.#networks) network.update(seconds)
  }
}
