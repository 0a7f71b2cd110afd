import type { BaseEvent } from 'three'

type Listener = (event: BaseEvent) => void

/**
 * Sends an event from one of three's dispatchers. With `dispatchEvent`, a listener that throws would silence the rest and
 * stop a break half-way, so here its error is logged.
 */
export function send<Event extends BaseEvent>(target: object, event: Event): void {
  const listeners = (target as { _listeners?: Partial<Record<string, Listener[]>> })._listeners?.[event.type]
  for (const listener of listeners?.slice() ?? []) {
    try {
      listener.call(target, Object.assign(event, { target }))
    } catch (error) {
      console.error(error)
    }
  }
}
