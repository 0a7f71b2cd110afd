// How a pane's glass was cut from its mesh. Machines round matrices differently, so messages and saves say it outright.
import { Matrix3 } from 'three'
import { optionError } from '#fracture'
import type { Pane } from '../panes/Pane.js'

/** The two rows of the map from a pane's sheet to its coordinates. */
export function mapOf({ frame }: Pane): number[] {
  const { elements: e } = frame.fromSheet
  return [e[0], e[3], e[6], e[1], e[4], e[7]]
}

export function readMap(rows: unknown): Matrix3 {
  const isSix = Array.isArray(rows) && rows.length === 6 && rows.every(Number.isFinite)
  const map = isSix ? new Matrix3().fromArray([...(rows as number[]), 0, 0, 1]).transpose() : null
  if (!map || map.determinant() === 0) throw optionError('map', 'six numbers that stretch and turn a pane', rows)
  return map
}

/** What some reading gives. Its error is given again, as the cause of a refusal. */
export function reading<Result>(refusal: string, read: () => Result): Result {
  try {
    return read()
  } catch (cause) {
    const reason = (cause as Error).message.replace('three-shatter: ', '')
    throw new Error(`three-shatter: ${refusal}: ${reason}`, { cause })
  }
}

export function checkVersion(version: unknown, latest: number): void {
  if (Number(version) > latest) throw new Error(`its format (version ${Number(version)}) is newer than this release`)
  if (version !== latest) throw new Error(`its format version (${JSON.stringify(version)}) is unknown`)
}
