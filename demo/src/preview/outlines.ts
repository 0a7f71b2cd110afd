import { BufferGeometry, LineBasicMaterial, LineSegments, type Vector3 } from 'three'
import type { Pane } from 'three-shatter'

const [FOUND, CHOSEN] = [0x20ffb0, 0xffd020]
/** A side is drawn in this many steps, so that it follows curved glass. */
const STEPS = 6

function sidesOf(pane: Pane): Vector3[] {
  return pane.network.fracture.damage.outline.rings.flatMap((ring) =>
    Array.from({ length: (ring.length / 2) * STEPS * 2 }, (_, i) => {
      const along = ((i + 1) >> 1) / STEPS
      const [from, to] = [0, 1].map((next) => (2 * (Math.floor(along) + next)) % ring.length)
      const [x, y] = [0, 1].map((axis) => ring[from + axis] + (along % 1) * (ring[to + axis] - ring[from + axis]))
      return pane.toWorld(x, y)
    }),
  )
}

/** Lines round some panes, which show through the model. */
export function outlinesOf(
  panes: readonly Pane[],
  areChosen: boolean,
): LineSegments<BufferGeometry, LineBasicMaterial> {
  const material = new LineBasicMaterial({ color: areChosen ? CHOSEN : FOUND, depthTest: false, transparent: true })
  const lines = new LineSegments(new BufferGeometry().setFromPoints(panes.flatMap(sidesOf)), material)
  return Object.assign(lines, { renderOrder: areChosen ? 2 : 1, visible: panes.length > 0 })
}
