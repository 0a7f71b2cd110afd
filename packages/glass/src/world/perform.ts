// The one path by which glass changes: down from an action or a message to its history, its cracks, its debris and its events.
import type { Mesh, Vector3 } from 'three'
import { type Command, glassOptions, type HitResult, pick, withResult } from '#fracture'
import { send } from '../base/send.js'
import type { Action, HitAction, LoadAction, MendAction } from '../network/actions.js'
import { CLOCK_OPTIONS } from '../network/options.js'
import { strike as strikeNetwork } from '../network/strike.js'
import { hasLead, mapFor } from '../panes/cutting.js'
import { Healing } from '../panes/Healing.js'
import { MeshGlass } from '../panes/MeshGlass.js'
import { wearOptions } from '../panes/options.js'
import type { Pane } from '../panes/Pane.js'
import { giveOptions, twinsOf } from '../panes/twins.js'
import { weather } from '../panes/weather.js'
import { directionOf } from './directionOf.js'
import { announce, announceReset, newsOf, noteOldDamage, withMessage } from './events.js'
import { checkFit, cutOf } from './history/cuts.js'
import type { History, MendOptions } from './history/History.js'
import type { Ledger } from './history/Ledger.js'
import {
  type Address,
  checkedStrike,
  type HitMessage,
  type MendMessage,
  type Message,
  MESSAGE_VERSION as version,
} from './history/messages.js'
import { asSent, reading } from './history/reading.js'
import type { Supports } from './support/Supports.js'

/** What actions need of a world. */
export interface World {
  readonly ledger: Ledger
  readonly supports: Supports
  /** Takes in a mesh of its scene. */
  admit(glass: MeshGlass): void
  /** Throws if it could not let shards fall. */
  check(): void
  /** Queues the cracks and shards of a hit. @param direction Of the shot, in world space. */
  schedule(pane: Pane, result: HitResult, direction: Vector3): void
  /** Starts the hits that a pane is waiting for. @param isRecut Whether all their pieces are built now too. */
  hurry(pane: Pane, isRecut: boolean): void
}

export type WorldOf = (mesh: Mesh) => World | null

export const CANNOT_APPLY = 'cannot apply the message'

/** Carries out an action of this game's. */
export function perform(pane: Pane, action: Action, worldOf: WorldOf): HitResult | null {
  const glass = MeshGlass.find(pane.mesh)
  glass?.follow()
  if (!glass || pane.isRetired) return null
  worldOf(pane.mesh)?.admit(glass)
  if (action.type === 'hit') return glass.isBreakable ? hit(pane, action, worldOf) : null
  if (action.type === 'mend') mend(pane, action, worldOf)
  else if (action.type === 'load') load(pane, action, worldOf)
  else announce({ ...action, pane, size: 0 }, worldOf)
  return null
}

/** Takes in an action of another's. @param pane Null if it is absent. */
export function receive(message: Message, pane: Pane | null, world: World, worldOf: WorldOf): HitResult | null {
  const { ledger } = world
  if (pane && message.type === 'hit') {
    world.check()
    reading(CANNOT_APPLY, () => checkFit(message.cut, pane))
  }
  ledger.checkpoints.areWanted = true
  const history = ledger.historyAt(message, pane)
  const healing =
    pane && message.type === 'mend' && message.epoch > history.epoch ? healingOf(pane, message.seconds) : null
  if (message.type === 'mend') history.addMend({ epoch: message.epoch, options: message.options })
  else history.advanceTo(message.epoch)
  const showing = pane && ledger.showingOf(pane)
  if (healing) startHealing(pane!, healing)
  if (message.type === 'mend') return null
  const strike = checkedStrike(asSent(message))
  const { length } = history.hits
  if (!history.addHit(message.epoch, strike) || !showing) return null
  noteOldDamage(pane)
  const isLate = history.hits[length] !== strike
  const result = isLate ? showing.correct(strike, (isRecut) => world.hurry(pane, isRecut)) : showing.play(strike)
  const tell = () =>
    isRelease(strike.hit) || send(world, { type: 'hit', pane, userData: message.userData, isRemote: true, message })
  if (result) spread(pane, result, message.side, worldOf, tell)
  else tell()
  return result
}

/** Mends stained glass whose material has other lead than when it was cut or loaded. */
export function followLead(pane: Pane): void {
  const lead = pane.material?.lead ?? null
  if (lead === pane.lead) return
  const isNew = JSON.stringify(lead) !== JSON.stringify(pane.lead)
  pane.lead = lead
  if (isNew && pane.isCracked && !hasLead(pane.network.fracture, pane.resolvedOptions().mosaic)) pane.reset()
}

/** Adds a mend of this game's to a history, and returns its message. */
export function recordMend(history: History, address: Address, given: MendOptions = {}): MendMessage {
  // The others last from mend to mend.
  const { damage, ...kept } = history.mend.options
  const options = asSent({ ...kept, ...pick(given, glassOptions, wearOptions, ['framed']) })
  const epoch = history.epoch + 1
  history.addMend({ epoch, options })
  return { version, type: 'mend', ...address, epoch, options: asSent(options) }
}

/** Every player's world lets fall what has lost its hold, and no player has struck it. */
const isRelease = ({ type }: Command) => type === 'release'

function hit(pane: Pane, { hit: given, side, userData }: HitAction, worldOf: WorldOf): HitResult | null {
  const world = worldOf(pane.mesh)
  world?.check()
  world?.ledger.settle()
  followLead(pane)
  const showing = world?.ledger.showingOf(pane)
  if (showing?.history.isFull) return null
  const network = pane.networkIfMade ?? pane.network
  const { hitPoints } = pane.refresh()
  const isBlow = given.type === undefined || given.type === 'hit' || given.type === 'ram'
  world?.supports.neighbours.findStuckTo(pane, isBlow ? pane.frame.toWorld(given.x, given.y) : undefined)
  const isFirst = !pane.isCracked && !isRelease(given)
  const hit = { ...given, hitPoints: hitPoints ?? undefined, ...(isFirst && world?.supports.holdsOf(pane)) }
  const cut = showing && cutOf(showing.pane, showing.history.map)
  noteOldDamage(pane)
  showing?.expectHit()
  const result = strikeNetwork(network, hit)
  if (!result) return null
  if (hit.paths) world?.supports.noteOpened(pane)
  if (!world || !showing || !cut) return spread(pane, result, side, worldOf)

  const { history } = showing
  const { epoch, nextCount: count } = history
  const { author, directory } = world.ledger
  const by = isRelease(hit) ? '' : author
  const strike = asSent({ count, by, hit: { ...hit, z: undefined }, side, cut })
  history.addHit(epoch, strike)
  showing.noteLast(true)
  // Most games never ask for it.
  let message: HitMessage | undefined
  const messageOf = () =>
    (message ??= asSent({ version, type: 'hit', ...directory.addressOf(showing.pane), epoch, ...strike, userData }))
  return spread(pane, result, side, worldOf, () => {
    send(world, withMessage({ type: 'change', pane }, messageOf))
    if (!isRelease(hit)) send(world, withMessage({ type: 'hit', pane, userData, isRemote: false }, messageOf))
  })
}

/** Has a hit that has landed seen and heard. @param tellWorld Goes first, as other listeners may strike again. */
function spread(pane: Pane, result: HitResult, side: number, worldOf: WorldOf, tellWorld?: () => void): HitResult {
  const { kind } = result.impact
  // Where no frame will do it, or the call is one that a game makes for its outcome.
  if (!worldOf(pane.mesh) || kind === 'cut' || kind === 'load' || kind === 'body')
    pane.networkIfMade!.fracture.damage.catchUp()
  const events = newsOf(pane, result)
  for (const twin of twinsOf(pane)) twin.stopHealing()
  for (const twin of twinsOf(pane))
    worldOf(twin.mesh)?.schedule(twin, result, directionOf(twin.frame, result.impact, side))
  tellWorld?.()
  send(pane.networkIfMade!, withResult({ type: 'crack' }, result))
  for (const news of events) announce(news, worldOf)
  return result
}

function mend(pane: Pane, { options, seconds }: MendAction, worldOf: WorldOf): void {
  const world = worldOf(pane.mesh)
  const hasOptions = Object.keys(options).length > 0
  if (!hasOptions) world?.ledger.catchUp(pane)
  if (!hasOptions && !pane.networkIfMade) return
  if (!hasOptions && seconds !== undefined && !pane.isCracked) return
  const { network } = pane
  // It refuses bad options, and glass of another shape, before anything has changed.
  if (hasOptions) mapFor(network.mended(options), pane.frame, network.fracture)
  // Each game sets its own new glass up, and that undoes no other player's hits.
  const isAction = pane.isCracked || (hasOptions && world?.ledger.hasHistory(pane))
  const showing = isAction ? world?.ledger.showingOf(pane) : undefined
  const healing = showing && healingOf(pane, seconds)
  giveOptions(pane, options)
  pane.recut()
  pane.refresh()
  if (healing) startHealing(pane, healing)
  Object.assign(network, pick(options, CLOCK_OPTIONS))
  if (world && showing) {
    const message = recordMend(showing.history, world.ledger.directory.addressOf(showing.pane), options)
    showing.noteMend()
    send(world, { type: 'change', pane, message: healing ? { ...message, seconds } : message })
  }
  if (options.damage && world) return void world.ledger.showingOf(pane)
  if (options.damage) weather(pane, options.damage, pane.path)
  announceReset(pane, worldOf)
}

function healingOf(pane: Pane, seconds = 0): Healing | null {
  return seconds > 0 && pane.isCracked
    ? new Healing(pane.networkIfMade!, pane.frame.fromSheet, pane.bursts, seconds)
    : null
}

/** The glass keeps the map that its old cracks were cut under. */
function startHealing(pane: Pane, healing: Healing): void {
  if (pane.isCracked) return
  if (!healing.map.equals(pane.frame.fromSheet)) pane.recut(undefined, healing.map)
  pane.healing = healing
  healing.follow()
}

function load(pane: Pane, { fracture }: LoadAction, worldOf: WorldOf): void {
  const map = mapFor(fracture, pane.frame, (pane.networkIfMade ?? pane.network).fracture)
  const ledger = worldOf(pane.mesh)?.ledger
  ledger?.catchUp(pane)
  const showing = ledger?.showingOf(pane)
  pane.take(fracture, map)
  showing?.rebase()
  announceReset(pane, worldOf)
}
