// A game's actions as plain data, for other machines.
import { checkCommand, checkObject, checkOption, type Command, optionError, resolveOptions } from '#fracture'
import { checkUserData, wearOptions } from '../../panes/options.js'
import { checkCut, checkGlassOptions, type Cut } from './cuts.js'
import type { MendOptions, Strike } from './History.js'
import { checkCount, checkVersion } from './reading.js'

/** How a message or a save names a pane. */
export interface Address {
  /** The pane's `id`. */
  readonly pane: string
  /** If the pane has moved: its x, y and z now, and the metres round there that no glass of its name shares. */
  readonly near?: readonly number[]
}

interface Envelope extends Address {
  /** The version of the message's format: 2. */
  readonly version: number
  /** How many times the pane has been mended. */
  readonly epoch: number
}

/** One hit on one pane. */
export interface HitMessage extends Envelope {
  /** `"hit"`. */
  readonly type: 'hit'
  /** Its rank among the pane's hits. Hits that were made at once have the same. */
  readonly count: number
  /** A random name of the world that made it. */
  readonly by: string
  /** The hit or other command, with `x` and `y` in metres on the pane. */
  readonly hit: Command
  /** 1 if it came from the pane's front, and -1 from its back. */
  readonly side: number
  /** The glass's place on its mesh, its area, and the options that are not the defaults. */
  readonly cut: Cut
  /** What the caller gave as `userData`. */
  readonly userData?: unknown
}

/** The mending of one pane. */
export interface MendMessage extends Envelope {
  /** `"mend"`. */
  readonly type: 'mend'
  /** The options of glass that mends have given the pane. */
  readonly options: MendOptions
  /** For how long it is seen to mend, if it came from `healOver`. */
  readonly seconds?: number
}

/** Send it as it is, or as JSON text. */
export type Message = HitMessage | MendMessage

export const MESSAGE_VERSION = 2

const LONGEST_ID = 1000
const LONGEST_AUTHOR = 32
const TYPE = { default: 'hit', choices: ['hit', 'mend'] } as const
const SECONDS = { default: 0, range: [0, 0] } as const

const isText = (value: unknown, longest: number) => typeof value === 'string' && value.length <= longest

export function checkAddress({ pane, near }: Address): void {
  if (!isText(pane, LONGEST_ID)) throw optionError('pane', `an id of up to ${LONGEST_ID} characters`, pane)
  const isSphere = Array.isArray(near) && near.length === 4 && near.every(Number.isFinite)
  if (near !== undefined && !isSphere) throw optionError('near', 'four numbers', near)
}

/** The hit of a message or a save, and no more. */
export function checkedStrike({ count, by, hit, side, cut }: Strike): Strike {
  checkCount('count', count)
  if (!isText(by, LONGEST_AUTHOR)) throw optionError('by', "a world's name", by)
  if (side !== 1 && side !== -1) throw optionError('side', '1 or -1', side)
  checkCommand(hit)
  checkCut(cut)
  return {
    count,
    by,
    hit,
    side,
    cut: { map: cut.map, area: cut.area, options: cut.options, held: cut.held, worn: cut.worn },
  }
}

export function checkMendOptions(options: MendOptions): void {
  checkGlassOptions(options, ...Object.keys(wearOptions))
  resolveOptions(wearOptions, options)
}

export function checkMessage(json: unknown): asserts json is Message {
  checkObject('it', "the message of a world's `change` event", json)
  const message = json as Message
  checkVersion(message.version, MESSAGE_VERSION, MESSAGE_VERSION)
  checkOption('type', TYPE, message.type)
  checkAddress(message)
  checkCount('epoch', message.epoch)
  if (message.type === 'mend') {
    checkOption('seconds', SECONDS, message.seconds ?? 0)
    return checkMendOptions(message.options)
  }
  checkedStrike(message)
  checkUserData(message.userData)
}
