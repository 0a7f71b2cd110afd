import { EventDispatcher } from 'three'
import { checkFinite, checkOption, type HitResult } from '#fracture'
import { Clock } from './Clock.js'
import { NetworkBlock } from './NetworkBlock.js'
import { AUTO_UPDATE } from './options.js'

/** The events that a `CrackNetwork` sends. */
export interface CrackNetworkEvents {
  /** A hit has landed. */
  crack: HitResult
  /** The glass was mended, or replaced by a save. */
  reset: object
}

/** The clock of a `CrackNetwork`, with no glass. It is all that waves have if they are given no network. */
export class Timeline extends EventDispatcher<CrackNetworkEvents> {
  readonly #clock = new Clock()
  #block: NetworkBlock | null = null

  /** Its clock, in seconds. Set it to show any moment of a break. */
  get time(): number {
    return this.#clock.time
  }

  set time(seconds: number) {
    this.#clock.time = seconds
  }

  /** Whether the clock runs by itself. Turn it off to call `update`, or set `time`, yourself. */
  get autoUpdate(): boolean {
    return this.#clock.autoUpdate
  }

  set autoUpdate(value: boolean | undefined) {
    checkOption('autoUpdate', AUTO_UPDATE, value ?? true)
    this.#clock.autoUpdate = value ?? true
  }

  /** @internal */
  get clock(): Clock {
    return this.#clock
  }

  /** The uniform buffer that effects share. */
  get block(): NetworkBlock {
    return (this.#block ??= this.createBlock())
  }

  /** Moves `time` on, or back. */
  update(seconds: number): void {
    checkFinite('seconds', seconds)
    this.time += seconds
  }

  /** Frees the uniform buffer. The network stays usable. */
  dispose(): void {
    this.#block?.dispose()
  }

  /** @internal */
  protected createBlock(): NetworkBlock {
    return new NetworkBlock(null)
  }
}
