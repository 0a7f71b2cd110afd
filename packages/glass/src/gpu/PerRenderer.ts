import type { WebGLRenderer } from 'three'

/** One thing for each renderer, shared by all who use it there, and freed when the last of them leaves. */
export class PerRenderer<Thing extends { dispose(): void }> {
  readonly #shared = new WeakMap<WebGLRenderer, { thing: Thing; users: Set<object> }>()
  readonly #used = new WeakMap<object, WebGLRenderer[]>()

  constructor(private readonly Thing: new (renderer: WebGLRenderer) => Thing) {}

  use(user: object, renderer: WebGLRenderer): Thing {
    if (!this.#shared.has(renderer)) this.#shared.set(renderer, { thing: new this.Thing(renderer), users: new Set() })
    const { thing, users } = this.#shared.get(renderer)!
    if (!users.has(user)) this.#used.set(user, [...(this.#used.get(user) ?? []), renderer])
    users.add(user)
    return thing
  }

  /** @param tidy Called with each thing that the user used, before that may be freed. */
  leave(user: object, tidy?: (thing: Thing) => void): void {
    const renderers = this.#used.get(user) ?? []
    this.#used.delete(user)
    for (const renderer of renderers) {
      const { thing, users } = this.#shared.get(renderer)!
      tidy?.(thing)
      if (users.delete(user) && users.size === 0) thing.dispose()
    }
  }
}
