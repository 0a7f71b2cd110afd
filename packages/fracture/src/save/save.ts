import { decode, encode } from 'vlq'
import type { Damage } from '../Damage.js'
import { type DiceLayout, dieWidthOf } from '../dice/Dice.js'
import type { Impact } from '../Impact.js'
import { limits } from '../limits.js'
import { checkOption, type OptionTable, resolveOptions } from '../options.js'
import { hashText } from '../random.js'
import { blowOptions, type FractureOptions } from '../settings.js'
import { replayCracks, shardsInOrder, writeCracks } from './cracks.js'

const FORMAT = 'three-shatter'
/** Version 1 is this format without a layout for dice, so one reader opens both. */
const VERSION = 2

/** The states of a shard. */
const STANDING = 0
const FALLEN = 1
const LEAD_GONE = 2

/** A saved pane: plain JSON. docs/saves.md describes the format. */
export interface FractureJSON {
  readonly format: typeof FORMAT
  readonly version: number
  readonly options: FractureOptions
  readonly hitCount: number
  readonly diced: boolean | DiceLayout
  readonly impacts: readonly Omit<Impact, 'index'>[]
  readonly cracks: string
  readonly fallen: string
  readonly checksum: number
}

const ANYWHERE = { default: NaN, range: [0, 0], limits: [-Number.MAX_VALUE, Number.MAX_VALUE] } as const
const SLANT = { ...ANYWHERE, limits: [-1, 1] } as const
const RADIUS = { ...ANYWHERE, limits: [0, limits.maxSize] } as const

export function writeSave(options: FractureOptions, damage: Damage): FractureJSON {
  // Runs of shards in one state, each as its length times four plus the state.
  const runs: number[] = []
  for (const shard of shardsInOrder(damage)) {
    const { fall, leadFall } = damage.shards.records[shard]
    const state = leadFall ? LEAD_GONE : fall ? FALLEN : STANDING
    if (runs.length === 0 || runs[runs.length - 1] % 4 !== state) runs.push(state)
    runs[runs.length - 1] += 4
  }
  const { reach, ...rest } = options
  const save = {
    format: FORMAT,
    version: VERSION,
    // JSON has no Infinity, and a missing reach means just that.
    options: reach === Infinity ? rest : options,
    hitCount: damage.hitCount,
    diced: damage.dice ? { ...damage.dice } : damage.isDiced,
    impacts: damage.impacts.map(({ index: _, ...impact }) => impact),
    cracks: encode(writeCracks(damage)),
    fallen: encode(runs),
  } as const
  return { ...save, checksum: checksumOf(save) }
}

/** Checks a save's envelope and hands it to `open`. Whatever goes wrong becomes one error that names the cause. */
export function readSave<Opened>(json: unknown, open: (save: FractureJSON) => Opened): Opened {
  try {
    return open(checkedSave(typeof json === 'string' ? parse(json) : json))
  } catch (cause) {
    const reason = (cause as Error).message.replace('three-shatter: ', '')
    throw new Error(`three-shatter: cannot open the save: ${reason}`, { cause })
  }
}

export function restoreDamage(damage: Damage, save: FractureJSON): void {
  checkOption('hitCount', { default: 0, range: [0, 0], integer: true }, save.hitCount)
  if (typeof save.diced !== 'boolean') damage.dice = readDice(save.diced, save.impacts.length, damage)
  damage.hitCount = save.hitCount
  damage.isDiced = Boolean(save.diced)
  const { kind, strength } = blowOptions
  const fields: OptionTable<Omit<Impact, 'index'>> = {
    x: ANYWHERE,
    y: ANYWHERE,
    kind,
    strength,
    slantX: SLANT,
    slantY: SLANT,
    crater: RADIUS,
    bruise: RADIUS,
  }
  damage.impacts.push(...save.impacts.map((impact, index) => ({ index, ...resolveOptions(fields, impact) })))
  replayCracks(damage, decode(save.cracks), true)

  const order = shardsInOrder(damage)
  const runs = decode(save.fallen)
  const isValid = (run: number) => run >= 4 && run % 4 <= (save.impacts.length > 0 ? LEAD_GONE : STANDING)
  if (!runs.every(isValid) || runs.reduce((sum, run) => sum + (run >> 2), 0) !== order.length) {
    throw new Error('its fallen shards do not match its cracks')
  }
  const fall = { impact: save.impacts.length - 1, travel: 0, delay: 0 }
  let at = 0
  for (const run of runs) {
    for (const shard of order.slice(at, (at += run >> 2))) {
      if (run % 4 >= FALLEN) damage.shards.records[shard].fall = fall
      if (run % 4 === LEAD_GONE) damage.shards.records[shard].leadFall = fall
    }
  }
}

function readDice(dice: DiceLayout | null, impactCount: number, { outline, plies, mosaic }: Damage): DiceLayout {
  if (plies.length > 1 || mosaic) throw new Error('it has dice in glass that is not tempered')
  const whole = (most: number) => ({ ...ANYWHERE, limits: [0, most], integer: true }) as const
  // Finer dice than a hit would make could be too many to work out.
  const width = { ...ANYWHERE, limits: [dieWidthOf(outline.bounds, 0) / 2, limits.maxSize] } as const
  return resolveOptions<DiceLayout>({ impact: whole(impactCount - 1), width, seed: whole(0xffffff) }, dice ?? {})
}

function parse(text: string): unknown {
  if (text.length > 2 * limits.saveLength) throw new Error(`it is longer than ${2 * limits.saveLength} characters`)
  try {
    // trim() also drops the byte-order mark that some editors add.
    return JSON.parse(text.trim())
  } catch (cause) {
    throw new Error('it is not whole JSON, so it may be truncated', { cause })
  }
}

function checkedSave(json: unknown): FractureJSON {
  const save = (json ?? {}) as Partial<FractureJSON>
  if (save.format !== FORMAT) throw new Error('it is not saved glass')
  if (Number(save.version) > VERSION) throw new Error(`its format (version ${save.version}) is newer than this release`)
  if (save.version !== 1 && save.version !== VERSION)
    throw new Error(`its format version (${JSON.stringify(save.version)}) is unknown`)
  const { options, impacts, cracks, fallen } = save
  if (!options || !Array.isArray(impacts) || typeof cracks !== 'string' || typeof fallen !== 'string') {
    throw new Error('it lacks its options, impacts, cracks or fallen shards, so it may be truncated')
  }
  if (impacts.length > limits.impacts) throw new Error(`it has more than ${limits.impacts} impacts`)
  if (cracks.length + fallen.length > limits.saveLength)
    throw new Error(`its cracks are longer than ${limits.saveLength} characters`)
  if (checksumOf(save) !== save.checksum) throw new Error('its checksum does not match, so it was changed or truncated')
  return save as FractureJSON
}

/** Over the known fields with keys sorted, so that a database which reorders or adds keys does no harm. */
export function checksumOf({ options, hitCount, diced, impacts, cracks, fallen }: Partial<FractureJSON>): number {
  const sortKeys = (_: string, value: unknown) =>
    value && typeof value === 'object' && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value
  return hashText(JSON.stringify([options, hitCount, diced, impacts, cracks, fallen], sortKeys)) >>> 0
}
