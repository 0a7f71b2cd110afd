import type { Timeline, CrackNetworkEvents } from '#glass'

/**
 * Listens to a network, which may outlive its listener, without keeping the listener alive. `hear` must not close over
 * the listener. Returns a function that stops listening.
 */
export function listenWeakly<Type extends keyof CrackNetworkEvents, Listener extends object>(
  network: Timeline,
  type: Type,
  listener: Listener,
  hear: (listener: Listener, event: CrackNetworkEvents[Type]) => void,
): () => void {
  const reference = new WeakRef(listener)
  const stop = () => network.removeEventListener(type, relay)
  const relay = (event: CrackNetworkEvents[Type]) => {
    const alive = reference.deref()
    if (alive) hear(alive, event)
    else stop()
  }
  network.addEventListener(type, relay)
  return stop
}
