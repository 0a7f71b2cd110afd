// What a world does with the messages and saves that a game gives it.
import { type HitResult, parseSave } from '#fracture'
import { send } from '../base/send.js'
import { lastAddressOf, NO_SUCH_PANE } from './history/Directory.js'
import { checkMessage } from './history/messages.js'
import { reading } from './history/reading.js'
import { isSave, type LoadResult, merge, readSave, replace } from './history/saves.js'
import { CANNOT_APPLY, receive, recordMend, type World, type WorldOf } from './perform.js'

const CANNOT_OPEN = "cannot open the world's save"

/** The causes that have been logged. */
const reported = new WeakMap<World, Set<string>>()

/** The world's own copy, which the game cannot change later. */
const parsed = (given: unknown) => parseSave(typeof given === 'string' ? given : JSON.stringify(given ?? null))

export function load(given: unknown, { ledger }: World): LoadResult {
  return replace(
    ledger,
    reading(CANNOT_OPEN, () => readSave(parsed(given))),
  )
}

export function apply(given: unknown, world: World, worldOf: WorldOf): HitResult | null {
  const { ledger } = world
  const json = reading(CANNOT_APPLY, () => parsed(given))
  if (isSave(json)) {
    const saved = reading(CANNOT_OPEN, () => readSave(json))
    ledger.survey()
    merge(ledger, saved)
    return null
  }
  const message = reading(CANNOT_APPLY, () => (checkMessage(json), json))
  const found = ledger.lookFor(message)
  if (typeof found !== 'string') return receive(message, found, world, worldOf)
  const causes = reported.get(world) ?? new Set([NO_SUCH_PANE])
  if (!causes.has(found)) console.warn(`three-shatter: ${found}`)
  reported.set(world, causes.add(found))
  return receive(message, null, world, worldOf)
}

export function mendAll(world: World): void {
  const { ledger } = world
  for (const { pane } of ledger.survey()) if (pane.isCracked) pane.reset()
  for (const history of ledger.absent.filter(({ isDamaged }) => isDamaged)) {
    send(world, { type: 'change', pane: null, message: recordMend(history, lastAddressOf(history)) })
  }
}
