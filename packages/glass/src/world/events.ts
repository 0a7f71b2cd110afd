// Tells a game what has happened to its glass.
import type { Mesh } from 'three'
import { hasGivenWay, type HitResult, withResult } from '#fracture'
import { send } from '../base/send.js'
import type { Timing } from '../network/CrackNetwork.js'
import { MeshGlass } from '../panes/MeshGlass.js'
import type { Pane, PaneEvents, PaneNews } from '../panes/Pane.js'
import { twinsOf } from '../panes/twins.js'
import type { HitMessage, Message } from './history/messages.js'

/** The events that a `GlassWorld` sends. */
export interface WorldEvents extends PaneEvents {
  /** This game has hit or mended a `pane`, which is null if it is absent. Send the `message` to other players, for their `apply`. */
  change: { readonly pane: Pane | null; readonly message: Message }
  /** A `pane` has been hit, by this game or, if `isRemote`, by another. It has the caller's `userData`, and the `message`. */
  hit: { readonly pane: Pane; readonly userData: unknown; readonly isRemote: boolean; readonly message: HitMessage }
}

type WorldOf = (mesh: Mesh) => object | null

/** By their timings, which last until a mend: the panes that have sent `destroy`, or came here with no need to. */
const destroyed = new WeakSet<readonly Timing[]>()

const messageMakers = new WeakMap<object, () => Message>()

/** One for all events: the engine keeps a getter for as long as it likes, and with a closure, a whole level. */
function messageOfThis(this: object): Message {
  return messageMakers.get(this)!()
}

/** Gives an event a `message` that is made only if it is read. */
export function withMessage<Event extends object>(event: Event, make: () => Message): Event {
  messageMakers.set(event, make)
  return Object.defineProperty(event, 'message', { get: messageOfThis, enumerable: true })
}

/** Sends an event of a pane to all who may hear it. */
export function announce(news: PaneNews, worldOf: WorldOf): void {
  const { pane } = news
  const { mesh } = pane
  if (news.type === 'crack' || news.type === 'reset') MeshGlass.find(mesh)?.joinLevels()
  const window = mesh.parent && Reflect.get(mesh.parent, 'pane') === mesh ? mesh.parent : null
  // Found first, as a listener may take the mesh out of its scene.
  for (const target of [pane, mesh, window, pane.material, worldOf(mesh)]) if (target) send(target, news)
}

export function announceReset(pane: Pane, worldOf: WorldOf): void {
  send(pane.networkIfMade!, { type: 'reset' })
  for (const twin of twinsOf(pane)) announce({ type: 'reset', pane: twin }, worldOf)
}

/** The events of a hit that has just landed. */
export function newsOf(struck: Pane, result: HitResult): PaneNews[] {
  const { x, y, bruise } = result.impact
  const cracks = twinsOf(struck).map((pane): PaneNews =>
    withResult({ type: 'crack', pane, position: pane.frame.toWorld(x, y), size: 2 * bruise }, result),
  )
  return [...cracks, ...newsOfDestruction(struck)]
}

/** Those of a pane that has given way, if it has not told of that yet. */
export function newsOfDestruction(struck: Pane): PaneNews[] {
  const { fracture, timings } = struck.networkIfMade!
  if (!struck.isCracked || destroyed.has(timings) || !hasGivenWay(fracture.damage)) return []
  destroyed.add(timings)
  const { x, y } = fracture.impacts.at(-1)!
  const size = Math.sqrt(fracture.area)
  return twinsOf(struck).map((pane) => ({ type: 'destroy', pane, position: pane.frame.toWorld(x, y), size }))
}

/** Call before a hit. Glass that was loaded or made with all its damage does not give way again. */
export function noteOldDamage({ isCracked, networkIfMade: network }: Pane): void {
  if (!isCracked || network!.hasLiveDamage) return
  network!.fracture.damage.catchUp()
  if (hasGivenWay(network!.fracture.damage)) destroyed.add(network!.timings)
}
