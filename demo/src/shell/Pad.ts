import { Vector2 } from 'three'
import type { Glass } from '../Example.js'
import { isTyping } from './keys.js'

/** By `code`, so that they are in the same place on any keyboard. */
const WAYS: Partial<Record<string, Vector2>> = {
  KeyW: new Vector2(0, 1),
  KeyA: new Vector2(-1, 0),
  KeyS: new Vector2(0, -1),
  KeyD: new Vector2(1, 0),
  ArrowUp: new Vector2(0, 1),
  ArrowLeft: new Vector2(-1, 0),
  ArrowDown: new Vector2(0, -1),
  ArrowRight: new Vector2(1, 0),
}

/** A game's controls: keys, and over the picture, a stick and a button for each action. */
export class Pad {
  readonly #root = document.querySelector<HTMLElement>('#pad')!
  readonly #stick = this.#root.querySelector<HTMLElement>('#stick')!
  readonly #held = new Set<string>()
  readonly #tilt = new Vector2()
  readonly #listening = new AbortController()

  /** @param keys The `code` of each action's key. */
  constructor(
    private readonly glass: Glass,
    keys: Readonly<Record<string, string>>,
  ) {
    const listening = { signal: this.#listening.signal, capture: true }
    const buttons = Object.entries(keys).map(([name, code]) => {
      const button = Object.assign(document.createElement('button'), { textContent: name, tabIndex: -1 })
      button.append(Object.assign(document.createElement('kbd'), { textContent: code.replace(/Key|Digit/, '') }))
      // A finger that is on the stick keeps another from clicking.
      button.addEventListener('pointerdown', () => glass.actions![name]())
      return button
    })
    this.#root.querySelector('menu')!.replaceChildren(...buttons)
    this.#root.hidden = false
    const press = (event: KeyboardEvent) => {
      const action = Object.keys(keys).find((name) => keys[name] === event.code)
      if (isTyping(event) || !(action ?? WAYS[event.code])) return
      event.preventDefault()
      if (!action) this.#held.add(event.code)
      else if (!event.repeat) glass.actions![action]()
    }
    addEventListener('keydown', press, listening)
    addEventListener('keyup', ({ code }) => this.#held.delete(code), listening)
    addEventListener('blur', () => this.#held.clear(), { signal: listening.signal })
    for (const type of ['pointerdown', 'pointermove', 'pointerup', 'pointercancel'] as const)
      this.#stick.addEventListener(type, (event) => this.#push(event), listening)
  }

  /** Tells the game which way to walk. */
  update(): void {
    this.glass.walk!.copy(this.#tilt)
    for (const code of this.#held) this.glass.walk!.add(WAYS[code]!)
  }

  dispose(): void {
    this.#listening.abort()
    this.#root.hidden = true
  }

  #push({ type, buttons, pointerId, clientX, clientY }: PointerEvent): void {
    const { left, top, width } = this.#stick.getBoundingClientRect()
    if (type === 'pointerdown') this.#stick.setPointerCapture(pointerId)
    this.#tilt.set((2 * (clientX - left)) / width - 1, 1 - (2 * (clientY - top)) / width).clampLength(0, 1)
    if (buttons === 0) this.#tilt.set(0, 0)
    this.#stick.style.backgroundPosition = `${50 + 50 * this.#tilt.x}% ${50 - 50 * this.#tilt.y}%`
  }
}
