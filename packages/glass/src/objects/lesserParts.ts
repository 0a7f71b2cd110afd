// A tumbler with a coloured band may be two meshes, neither of them the whole of it. The one with its main part must lead.
import type { Mesh } from 'three'
import type { Pane } from '../panes/Pane.js'
import { partsBeside } from '../panes/attachments.js'
import { Vessel } from '../fit/hollow/Vessel.js'

/** The height of the tallest hollow glass among some panes. */
const heightOf = (panes: readonly Pane[] = []): number =>
  panes.reduce((most, { frame: { sheet } }) => {
    return sheet instanceof Vessel ? Math.max(most, sheet.profile.high - sheet.profile.low) : most
  }, 0)

/** The meshes that were fitted before one, and whose hollow glass is a lesser part of the same object. */
export function lesserPartsOf(
  mesh: Mesh,
  panes: readonly Pane[],
  earlier: (mesh: Mesh) => readonly Pane[] | undefined,
): Mesh[] {
  const height = heightOf(panes)
  const isLesser = (other: number) => other > 0 && other < height
  return height > 0 ? partsBeside(mesh).filter((other) => isLesser(heightOf(earlier(other)))) : []
}
