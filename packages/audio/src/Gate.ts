/** Those in which a browser may let sound start. */
const GESTURES = ['pointerdown', 'pointerup', 'touchend', 'keydown']
/** How long a sound waits for the context to start, in milliseconds. A finger's gesture counts only when it lifts. */
const LONGEST_WAIT = 400

/** Starts a context that the browser is holding back until a gesture. One that the game has suspended is left so. */
export class Gate {
  #watching: AbortController | null = null

  constructor(private readonly contextOf: () => AudioContext) {}

  get #isHeld(): boolean {
    const context = this.contextOf()
    return context.state === 'suspended' && context.currentTime === 0 && !isOffline(context)
  }

  /** Whether a sound started now would be heard. Others would all burst out on resuming. */
  get isOpen(): boolean {
    return this.contextOf().state === 'running' || isOffline(this.contextOf()) || this.#isHeld
  }

  /** Safari starts a context only within a gesture's own event. */
  watch(): void {
    if (this.#watching || !globalThis.document) return
    const { signal } = (this.#watching = new AbortController())
    const ask = () => (this.#isHeld ? void this.contextOf().resume() : this.#watching?.abort())
    for (const type of GESTURES) document.addEventListener(type, ask, { capture: true, signal })
  }

  /** Call when a sound has been started. It is dropped unless it can be heard soon. */
  admit(drop: () => void): void {
    if (!this.#isHeld) return
    this.watch()
    void this.contextOf().resume()
    setTimeout(() => this.contextOf().state !== 'running' && drop(), LONGEST_WAIT)
  }

  dispose(): void {
    this.#watching?.abort()
    this.#watching = null
  }
}

/** Such a context is suspended until it renders. */
const isOffline = (context: BaseAudioContext) => 'startRendering' in context
