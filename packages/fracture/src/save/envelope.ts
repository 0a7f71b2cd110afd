// The outside of a save: its format, its version and its checksum.
import type { DiceLayout } from '../dice/Dice.js'
import { hollowLayoutOptions } from '../hollow/layout.js'
import type { Impact } from '../Impact.js'
import { limits } from '../limits.js'
import { mosaicLayoutOptions } from '../Mosaic.js'
import { pick } from '../options.js'
import { hashText } from '../random.js'
import { type FractureOptions, glassOptions } from '../settings.js'

const FORMAT = 'three-shatter'
/** The versions differ only in their checksums, in version 1's dice and in fields with defaults, so one reader opens them all. */
export const VERSION = 5
/** The significant digits of a number that version 3's checksum covers. */
const SAFE_DIGITS = 15
/** Numbers that all fit in this many digits were written so, and not rounded by a store. */
const SHORT = 12

const IMPACT_FIELDS = ['x', 'y', 'kind', 'strength', 'slantX', 'slantY', 'crater', 'bruise']
const DICE_FIELDS = ['impact', 'width', 'seed']

/** A saved pane: plain JSON. docs/saves.md describes the format. */
export interface FractureJSON {
  readonly format: typeof FORMAT
  readonly version: number
  readonly options: FractureOptions
  readonly hitCount: number
  readonly wear?: number
  readonly diced: boolean | DiceLayout
  readonly impacts: readonly Omit<Impact, 'index'>[]
  readonly cracks: string
  readonly fallen: string
  readonly checksum: number
}

export function sealed(fields: Omit<FractureJSON, 'format' | 'version' | 'checksum'>): FractureJSON {
  const save = { format: FORMAT, version: VERSION, ...fields } as const
  return { ...save, checksum: checksumOf(save) }
}

/** Checks a save's envelope and hands it to `open`. Whatever goes wrong becomes one error that names the cause. */
export function readSave<Opened>(json: unknown, open: (save: FractureJSON) => Opened): Opened {
  try {
    return open(checkedSave(typeof json === 'string' ? parseSave(json) : json))
  } catch (cause) {
    const reason = (cause as Error).message.replace('three-shatter: ', '')
    throw new Error(`three-shatter: cannot open the save: ${reason}`, { cause })
  }
}

export function parseSave(text: string): unknown {
  if (text.length > 2 * limits.saveLength) throw new Error(`it is longer than ${2 * limits.saveLength} characters`)
  try {
    // trim() also drops the byte-order mark that some editors add.
    return JSON.parse(text.trim())
  } catch (cause) {
    throw new Error('it is not JSON, so it may be truncated', { cause })
  }
}

function checkedSave(json: unknown): FractureJSON {
  const stored = (json ?? {}) as Partial<FractureJSON>
  const { format, version, options, impacts, cracks, fallen } = stored
  if (format !== FORMAT) throw new Error('it is not saved glass')
  if (Number(version) > VERSION) throw new Error(`its format (version ${version}) is newer than this release`)
  if (!Number.isInteger(version) || version! < 1)
    throw new Error(`its format version (${JSON.stringify(version)}) is unknown`)
  if (!options || typeof cracks !== 'string' || typeof fallen !== 'string')
    throw new Error('it lacks its options or its cracks, so it may be truncated')
  if (listOf(impacts).length > limits.impacts) throw new Error(`it has more than ${limits.impacts} impacts`)
  if (cracks.length + fallen.length > limits.saveLength)
    throw new Error(`it is longer than ${limits.saveLength} characters`)

  const save = asWritten(stored as FractureJSON)
  if (checksumOf(save) !== save.checksum && !isRoundedOldSave(save))
    throw new Error('its checksum does not match, so it may be truncated or changed')
  return save
}

/** Undoes what stores do to an object: they drop nulls and empty lists or write those as {}, and add keys of their own at any depth. */
function asWritten({ options, impacts, diced, ...rest }: FractureJSON): FractureJSON {
  return {
    ...rest,
    options: {
      ...pick(options, glassOptions, ['outline']),
      holes: listOf(options.holes),
      framed: listOf(options.framed),
      mosaic: options.mosaic ? pick(options.mosaic, mosaicLayoutOptions) : null,
      ...(options.hollow && { hollow: pick(options.hollow, hollowLayoutOptions) }),
    },
    impacts: listOf(impacts).map((impact) => pick(impact ?? {}, IMPACT_FIELDS)),
    diced: diced && typeof diced === 'object' ? pick(diced, DICE_FIELDS) : diced,
  }
}

const listOf = <Item>(list?: readonly Item[]): readonly Item[] => (list?.length ? list : [])

const rounded = (value: number, digits: number) => Number(value.toPrecision(digits))

/**
 * Before version 4, the checksum covers digits that a store may round away, and then it cannot be checked. The sign of
 * that is numbers that are long, yet all shorter than the checksum covers. The cracks are still checked.
 */
function isRoundedOldSave({ version, options, impacts, diced }: FractureJSON): boolean {
  const numbers = [options, ...impacts, diced, options.mosaic]
    .flatMap((fields) => Object.values(fields ?? {}) as unknown[])
    .filter((value) => typeof value === 'number')
  const fitIn = (digits: number) => numbers.every((value) => value === rounded(value, digits))
  return version < 4 && fitIn(version < 3 ? SAFE_DIGITS : SAFE_DIGITS - 1) && !fitIn(SHORT)
}

/** With keys sorted, so that a store which reorders them does no harm. */
export function checksumOf(save: Omit<FractureJSON, 'checksum'>): number {
  const { version, options, hitCount, diced, impacts, cracks, fallen, wear } = save
  const canonical = (_: string, value: unknown) => {
    if (typeof value === 'number' && version > 2)
      return version > 3 && value % 1 ? Math.fround(value) : rounded(value, SAFE_DIGITS)
    if (!value || typeof value !== 'object' || Array.isArray(value)) return value
    return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
  }
  return (
    hashText(
      JSON.stringify([options, hitCount, diced, impacts, cracks, fallen, ...(wear ? [wear] : [])], canonical),
    ) >>> 0
  )
}
