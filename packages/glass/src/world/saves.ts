// The damage of a whole scene as one save.
import { checkObject, type FractureJSON, openLazily, optionError, parseSave } from '#fracture'
import { attempt, FitError } from '../fit/FitError.js'
import { describeMisfit, haveOneShape } from '../frames/outlines.js'
import type { Pane } from '../panes/Pane.js'
import { checkVersion, mapOf, reading, readMap } from './cuts.js'

export interface WorldJSON {
  readonly format: string
  readonly version: number
  /** Only the damaged ones. */
  readonly panes: readonly { readonly id: string; readonly map: readonly number[]; readonly glass: FractureJSON }[]
}

/** What loading a world's save did. */
export interface LoadResult {
  /** The panes that took their damage. */
  readonly loaded: Pane[]
  /** The saved panes that the scene no longer has, or has in another shape: each one's `id` and the `cause`. */
  readonly unmatched: { readonly id: string; readonly cause: string }[]
}

const FORMAT = 'three-shatter world'
const VERSION = 1

export const saveOf = (damaged: readonly Pane[]): WorldJSON => ({
  format: FORMAT,
  version: VERSION,
  panes: damaged.map((pane) => ({ id: pane.id, map: mapOf(pane), glass: pane.network.toJSON() })),
})

/** All of the save is read and matched before any pane changes. Damaged panes that it does not name are mended. */
export function load(
  json: WorldJSON | string,
  damaged: readonly Pane[],
  find: (id: string) => Pane | null,
): LoadResult {
  const entries = reading("cannot open the world's save", () =>
    entriesOf(typeof json === 'string' ? parseSave(json) : json),
  )
  const unmatched: LoadResult['unmatched'] = []
  const matched = entries.flatMap((entry) => {
    const pane = find(entry.id)
    const cause = pane ? misfitOf(pane, entry) : 'the scene has no such pane'
    if (cause) unmatched.push({ id: entry.id, cause })
    return pane && !cause ? { ...entry, pane } : []
  })
  const loaded = new Set(matched.map(({ pane }) => pane))
  for (const pane of damaged) if (!loaded.has(pane)) pane.reset()
  for (const { pane, fracture, map } of matched) pane.post({ type: 'load', fracture, map })
  return { loaded: [...loaded], unmatched }
}

function entriesOf(json: unknown) {
  // A store may drop an empty list.
  const { format, version, panes = [] } = (json ?? {}) as Partial<WorldJSON>
  if (format !== FORMAT) throw new Error('it is not the save of a world')
  checkVersion(version, VERSION)
  if (!Array.isArray(panes)) throw optionError('panes', 'a list', panes)
  return (panes as WorldJSON['panes']).map((entry) => {
    checkObject('each pane', 'an object', entry)
    const { id, map, glass } = entry
    if (typeof id !== 'string') throw optionError('id', "a pane's id", id)
    return reading(`the pane "${id}"`, () => ({ id, map: readMap(map), fracture: openLazily(glass) }))
  })
}

function misfitOf(pane: Pane, { map, fracture }: ReturnType<typeof entriesOf>[number]): string | null {
  const network = attempt(() => pane.network)
  if (network instanceof FitError) return network.reason
  const { rings } = fracture.damage.outline
  if (!haveOneShape(rings, pane.frame.ringsBy(map)) || !pane.frame.admits(map))
    return describeMisfit(rings, network.fracture.damage.outline.rings)
  const layouts = [fracture, network.fracture].map(({ options }) => JSON.stringify(options.mosaic))
  return layouts[0] === layouts[1] ? null : 'its lead is laid out differently'
}
