// The panes that show each network. Most have one, but a game may lend a network to several, and keep it past their level.
import type { HitResult } from '#fracture'
import type { Action } from '../network/actions.js'
import type { CrackNetwork } from '../network/CrackNetwork.js'

interface Owner {
  readonly isRetired: boolean
  post(action: Action): HitResult | null
}

const byNetwork = new WeakMap<CrackNetwork, WeakRef<Owner>[]>()

export const ownersOf = (network: CrackNetwork): Owner[] =>
  (byNetwork.get(network) ?? []).flatMap((owner) => owner.deref() ?? []).filter(({ isRetired }) => !isRetired)

/** From now on, the network's own calls are actions of the first pane that shows it. */
export function addOwner(network: CrackNetwork, owner: Owner): void {
  byNetwork.set(
    network,
    [...ownersOf(network), owner].map((each) => new WeakRef(each)),
  )
  network.route ??= routeOf(network)
}

/** Apart, so that it holds no pane. */
const routeOf = (network: CrackNetwork) => (action: Action) => ownersOf(network).at(0)?.post(action)
