import type { CrackNetwork } from '#glass'
import { checkFinite, checkOption, clamp } from '#fracture'

/** The picture falling away in shards. Await it for its end; scrub or reverse it at any time before the next hit. */
export class ShatterTransition implements PromiseLike<void> {
  readonly #clock: CrackNetwork['clock']
  /** The progress at a moment on the clock, and how it has changed per duration since. */
  #anchorTime: number
  #anchorProgress = 0
  #rate = 1
  #isCancelled = false
  /** Whether its effect has been disposed, and not drawn since. */
  #isAbandoned = false
  readonly #waiting: (() => void)[] = []

  /** @internal */
  constructor(
    clock: CrackNetwork['clock'],
    /** How long it takes, in seconds. */
    readonly duration: number,
  ) {
    this.#clock = clock
    this.#anchorTime = clock.time
  }

  /** From 0, whole, to 1, gone. Setting it pauses the transition. */
  get progress(): number {
    const progress = this.#anchorProgress + (this.#rate * (this.#clock.time - this.#anchorTime)) / this.duration
    return clamp(progress, 0, 1)
  }

  set progress(value: number) {
    checkOption('progress', { default: 0, range: [0, 1], limits: [0, 1] }, value)
    this.pause()
    this.#anchorProgress = value
  }

  /** Whether the shards are moving. */
  get isPlaying(): boolean {
    return this.#rate !== 0 && !this.#isAtEnd
  }

  /** Goes on from where it is. A negative rate runs backwards. */
  play(rate = 1): this {
    checkFinite('rate', rate)
    this.#anchorProgress = this.progress
    this.#anchorTime = this.#clock.time
    this.#rate = rate
    this.#clock.markEvent()
    return this
  }

  /** Stops the shards where they are. */
  pause(): this {
    return this.play(0)
  }

  /** Flies the shards back into place. */
  reverse(): this {
    return this.play(-1)
  }

  /** Resolves when it reaches the end that it is heading for, is cancelled, or its effect is disposed. */
  then<Done = void, Failed = never>(
    onDone?: ((value: void) => Done | PromiseLike<Done>) | null,
    onFailed?: ((reason: unknown) => Failed | PromiseLike<Failed>) | null,
  ): Promise<Done | Failed> {
    const promise = new Promise<void>((resolve) => this.#waiting.push(resolve))
    if (this.#isAtEnd || this.#isAbandoned) this.#wake()
    return promise.then(onDone, onFailed)
  }

  /** @internal Wakes whoever is waiting, if it is over. */
  settle(cancel = false): void {
    this.#isCancelled ||= cancel
    this.#isAbandoned = false
    if (this.#isAtEnd) this.#wake()
  }

  /** @internal Wakes them anyway. It goes on if it is drawn again. */
  release(): void {
    this.#isAbandoned = true
    this.#wake()
  }

  #wake(): void {
    while (this.#waiting.length > 0) this.#waiting.shift()!()
  }

  get #isAtEnd(): boolean {
    return this.#isCancelled || this.progress === (this.#rate < 0 ? 0 : 1)
  }
}
