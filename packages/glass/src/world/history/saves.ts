// The histories of a whole scene as one save.
import { checkObject, type FractureJSON, hashText, openLazily, optionError } from '#fracture'
import type { Pane } from '../../panes/Pane.js'
import { type Cut, readMap } from './cuts.js'
import { lastAddressOf, OLD_ID, randomName } from './Directory.js'
import { History, type Mend, type Snapshot, type Strike } from './History.js'
import type { Ledger } from './Ledger.js'
import { type Address, checkAddress, checkedStrike, checkMendOptions } from './messages.js'
import { checkCount, checkVersion, reading } from './reading.js'
import { misfitOf } from './replay.js'

interface PaneJSON {
  readonly id: string
  readonly near?: readonly number[]
  /** Its glass, as last seen. */
  readonly glass?: FractureJSON
  /** Damage that lies under its hits. */
  readonly base?: FractureJSON
  /** As text, so that no store rounds or reorders it. */
  readonly history: string
  readonly checksum: number
}

export interface WorldJSON {
  readonly format: string
  readonly version: number
  /** The damaged ones, whether or not they are in the scene. */
  readonly panes: readonly PaneJSON[]
  /** Those that are whole again, so that a late message cannot break them. */
  readonly mended: readonly PaneJSON[]
}

/** What loading a world's save did. */
export interface LoadResult {
  /** The panes that took their damage. */
  readonly loaded: Pane[]
  /** The `id` and `cause` of each damaged pane that did not. If it is only absent, it takes its damage when it comes. */
  readonly unmatched: { readonly id: string; readonly cause: string }[]
}

/** What the text of a history holds. A hit has no `cut` where that is the one before. */
interface HistoryJSON {
  readonly epoch: number
  readonly mend?: Mend
  readonly baseMap?: readonly number[]
  readonly covers?: number
  readonly hits: readonly (Omit<Strike, 'cut'> & { readonly cut?: Cut })[]
}

interface Saved {
  /** As the save has it. */
  readonly id: string
  readonly address: Address
  readonly history: History
}

const FORMAT = 'three-shatter world'
const VERSION = 2

export const isSave = (json: unknown): boolean => (json as Partial<WorldJSON> | null)?.format === FORMAT

export function saveOf(ledger: Ledger): WorldJSON {
  const showings = ledger.survey()
  const places = ledger.directory.places()
  const shown = showings.map((showing) => {
    showing.store()
    return { history: showing.history, near: ledger.directory.addressOf(showing.pane, places).near }
  })
  const absent = ledger.absent.map((history) => ({ history, near: lastAddressOf(history).near }))
  const all = [...shown, ...absent].filter(({ history }) => !history.isBlank)
  const listOf = (isDamaged: boolean) =>
    all.filter(({ history }) => history.isDamaged === isDamaged).map(({ history, near }) => write(history, near))
  return { format: FORMAT, version: VERSION, panes: listOf(true), mended: listOf(false) }
}

/** All of a save, checked. */
export function readSave(json: unknown): Saved[] {
  if (!isSave(json)) throw new Error('it is not the save of a world')
  const { version, panes, mended } = json as Partial<WorldJSON>
  checkVersion(version, 1, VERSION)
  return [...listIn('panes', panes), ...listIn('mended', mended)].map((entry) => {
    checkObject('each pane', 'an object', entry)
    const { id, near } = entry
    checkAddress({ pane: id, near: near ?? undefined })
    const history = reading(`the pane "${id}"`, () => (version === 1 ? readVersion1(entry) : read(entry)))
    return { id, address: { pane: history.id, near: near ?? undefined }, history }
  })
}

/** Takes in all that a save knows. */
export function merge(ledger: Ledger, saved: readonly Saved[]): LoadResult {
  const { loaded, unmatched }: LoadResult = { loaded: [], unmatched: [] }
  const places = ledger.directory.places()
  for (const { id, address, history } of saved) {
    const found = ledger.find(address, places)
    const pane = typeof found === 'string' ? null : found
    const cause = pane ? misfitOf(history, pane) : (found as string)
    if (cause && history.isDamaged) unmatched.push({ id, cause })
    if (cause && pane) continue
    const kept = ledger.historyAt(address, pane, history)
    if (pane && history.isDamaged) loaded.push(pane)
    for (const snapshot of [kept.base, kept.latest]) delete snapshot?.opened
  }
  return { loaded, unmatched }
}

/** The same, in place of all that the world knew. */
export function replace(ledger: Ledger, saved: readonly Saved[]): LoadResult {
  const shown = ledger.survey()
  // A hit of its own that the save has taken back is not to pass for one that it makes later.
  ledger.author = randomName()
  return ledger.whileForgetting([...shown.map(({ history }) => history), ...ledger.absent], () => merge(ledger, saved))
}

/** A store may drop an empty list, or write it as `{}`. */
function listIn(name: string, list: readonly PaneJSON[] | undefined): PaneJSON[] {
  if (typeof (list ?? []) !== 'object') throw optionError(name, 'a list', list)
  return Object.values(list ?? [])
}

function write({ id, epoch, mend, base, latest, hits }: History, near: Address['near']): PaneJSON {
  const cuts = hits.map(({ cut }) => JSON.stringify(cut))
  const json: HistoryJSON = {
    epoch,
    mend: mend.epoch > 0 ? mend : undefined,
    baseMap: base?.map,
    covers: latest?.covers,
    hits: hits.map((strike, i) => (cuts[i] === cuts[i - 1] ? { ...strike, cut: undefined } : strike)),
  }
  const history = JSON.stringify(json)
  return {
    id,
    ...(near && { near }),
    ...(latest && { glass: structuredClone(latest.glass) }),
    ...(base && { base: structuredClone(base.glass) }),
    history,
    checksum: hashText(history) >>> 0,
  }
}

function read({ id, glass, base, history: text, checksum }: PaneJSON): History {
  if (typeof text !== 'string') throw optionError('history', 'text', text)
  if (hashText(text) >>> 0 !== checksum) throw new Error("its history's checksum does not match, so it was changed")
  const { epoch, mend, baseMap, covers, hits } = JSON.parse(text) as HistoryJSON
  const history = new History(id)
  checkCount('epoch', epoch)
  history.advanceTo(epoch)
  if (mend) {
    checkCount('epoch', mend.epoch)
    checkMendOptions(mend.options)
    history.addMend(mend)
  }
  if (baseMap) history.addBase(snapshotOf(baseMap, base, 0))
  let cut: Cut | undefined
  for (const strike of hits) history.addHit(epoch, checkedStrike({ ...strike, cut: (cut = strike.cut ?? cut!) }))
  if (covers === undefined) return history
  if (!(covers - 1 in history.hits)) throw new Error('its glass does not match its hits')
  history.latest = snapshotOf(history.map!, glass, covers)
  return history
}

/** It had no histories, and named each pane by its path. */
function readVersion1({ id, map, glass }: PaneJSON & { readonly map?: readonly number[] }): History {
  const history = new History(OLD_ID + id)
  history.addBase(snapshotOf(map!, glass, 0))
  return history
}

function snapshotOf(map: readonly number[], glass: FractureJSON | undefined, covers: number): Snapshot {
  readMap(map)
  return { map, glass: glass!, covers, opened: openLazily(glass!) }
}
