import type { Mesh, Object3D, Vector3 } from 'three'
import { optionError } from '#fracture'
import { Identity, namedIn } from '../../panes/ids.js'
import { MeshGlass } from '../../panes/MeshGlass.js'
import type { History } from './History.js'
import type { Ledger } from './Ledger.js'

/** An object, or a test of an absent pane's id and of the place where it first stood, if its id tells. */
export type Part = Object3D | ((id: string, place: Vector3 | null) => boolean)

export function forget(ledger: Ledger, part: Part): void {
  if (typeof part !== 'function' && !(part as Partial<Object3D> | null)?.isObject3D)
    throw optionError('part', 'an Object3D or a function', part)
  const shown = ledger.survey().map(({ history }) => history)
  const histories =
    typeof part === 'function'
      ? ledger.absent.filter(({ id, parts }) => part(id, parts.home?.clone() ?? null))
      : under(part, [...shown, ...ledger.absent])
  // Other players would ignore its next hits, if it forgot how often they have mended the glass.
  ledger.whileForgetting(histories, () => {
    for (const { id, epoch } of histories) if (epoch > 0) ledger.historyAt({ pane: id }, null).advanceTo(epoch)
  })
}

function under(object: Object3D, histories: readonly History[]): History[] {
  const idsOf = (mesh: Mesh) => namedIn(mesh).map((instance) => Identity.of(mesh, instance).id)
  const ids = new Set(MeshGlass.meshesIn(object).flatMap(idsOf))
  return histories.filter(({ id, parts }) => ids.has(id) || ids.has(parts.meshId))
}
