import type { BaseEvent } from 'three'

/** A host may be an event source twice over, as itself and as its overlay. These signatures serve both. */
export interface Sends<Events> {
  add: {
    <Type extends keyof Events & string>(type: Type, listener: (event: Events[Type] & { type: Type }) => void): void
    (type: string, listener: (event: never) => void): void
  }
  has: (type: string, listener: (event: never) => void) => boolean
  remove: (type: string, listener: (event: never) => void) => void
  dispatch: <Event extends BaseEvent>(event: Event) => void
}
