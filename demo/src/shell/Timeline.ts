import type { CrackNetwork, GlassWorld, WorldJSON } from 'three-shatter'

const SLOW_MOTION = 0.12

/** Runs the clocks of all the glass in a scene together: slowed, paused or turned back. */
export class Timeline {
  isSlow = false
  isPaused = false
  /** The glass that was struck last. */
  latest: CrackNetwork | null = null
  readonly #panes = new Set<CrackNetwork>()
  #time = 0
  /** The furthest that time has run since the last break, and the glass as it was before that. */
  #reached = 0
  #before: WorldJSON | null = null
  #hasStruck = false

  /** @param screens Those of the effects. */
  constructor(
    private readonly world: GlassWorld,
    private readonly screens: ReadonlySet<CrackNetwork>,
  ) {
    world.addEventListener('crack', ({ pane }) => {
      this.#panes.add(pane.network)
      this.#noteBreak(pane.network)
    })
    for (const network of screens) {
      network.autoUpdate = false
      network.addEventListener('crack', () => this.#noteBreak(network))
    }
  }

  /** Seconds since the last break. Setting it pauses. */
  get time(): number {
    return this.#time
  }

  set time(seconds: number) {
    this.isPaused = true
    for (const network of [...this.#panes, ...this.screens]) network.update(seconds - this.#time)
    this.#time = seconds
  }

  /** Whether any glass has been broken and not mended. */
  get isBroken(): boolean {
    return [...this.#panes, ...this.screens].some(({ fracture }) => fracture.impacts.length > 0)
  }

  /**
   * Lets the visitor act. If time has been turned back, the last break is first taken back, as its glass looks whole.
   * @param isEvent Whether time starts afresh even if nothing breaks.
   */
  act(action: () => void, isEvent = false): void {
    if (this.#time < this.#reached && this.#before) this.world.load(this.#before)
    const before = this.world.toJSON()
    this.#hasStruck = false
    action()
    if (isEvent) this.#noteBreak(this.latest)
    if (this.#hasStruck) this.#before = before
    else if (this.#time < this.#reached) this.#before = null
    this.isPaused = false
  }

  /** The seconds that pass in the scene in some of the wall's. */
  stepOf(delta: number): number {
    return this.isPaused ? 0 : delta * (this.isSlow ? SLOW_MOTION : 1)
  }

  advance(step: number): void {
    this.#time += step
    this.#reached = Math.max(this.#reached, this.#time)
    for (const network of this.screens) network.update(step)
    this.world.update(step)
  }

  #noteBreak(network: CrackNetwork | null): void {
    this.latest = network
    this.#time = this.#reached = 0
    this.#hasStruck = true
  }
}
