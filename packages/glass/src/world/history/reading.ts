// Checks for what comes from another machine or a store.
import { checkOption } from '#fracture'

const COUNT = { default: 0, range: [0, 0], limits: [0, Number.MAX_SAFE_INTEGER], integer: true } as const

export const reasonOf = (error: unknown): string => (error as Error).message.replace('three-shatter: ', '')

/** What some reading gives. Its error is given again, as the cause of a refusal. */
export function reading<Result>(refusal: string, read: () => Result): Result {
  try {
    return read()
  } catch (cause) {
    throw new Error(`three-shatter: ${refusal}: ${reasonOf(cause)}`, { cause })
  }
}

export function checkVersion(version: unknown, oldest: number, latest: number): void {
  if (!Number.isInteger(version)) throw new Error(`its format version (${JSON.stringify(version)}) is unknown`)
  const age = Number(version) > latest ? 'newer' : Number(version) < oldest ? 'older' : null
  if (age) throw new Error(`its format (version ${Number(version)}) is ${age} than this release`)
}

export const checkCount = (name: string, value: unknown): void => checkOption(name, COUNT, value)

/** JSON with its keys in order, so that the same data is the same text whoever passed it on. */
export const canonical = (data: unknown): string =>
  JSON.stringify(data, (_, value: unknown) =>
    value && typeof value === 'object' && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  )

/** A copy, as another machine would have it. JSON has no Infinity, and no crack reaches as far as the largest number. */
export const asSent = <Data>(data: Data): Data =>
  JSON.parse(JSON.stringify(data, (_, value: unknown) => (value === Infinity ? Number.MAX_VALUE : value))) as Data
