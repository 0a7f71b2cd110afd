import { Box3, BufferGeometry, LineBasicMaterial, LineSegments, Vector3 } from 'three'
import type { Pane } from 'three-shatter'

const [FOUND, CHOSEN] = [0x20ffb0, 0xffd020]
/** A side is drawn in this many steps, so that it follows curved glass. */
const STEPS = 6

/** @param width The share of its width, about its middle, that the outline is drawn at. */
function sidesOf(pane: Pane, width = 1): Vector3[] {
  return pane.network.fracture.damage.outline.rings.flatMap((ring) =>
    Array.from({ length: (ring.length / 2) * STEPS * 2 }, (_, i) => {
      const along = ((i + 1) >> 1) / STEPS
      const [from, to] = [0, 1].map((next) => (2 * (Math.floor(along) + next)) % ring.length)
      const [x, y] = [0, 1].map((axis) => ring[from + axis] + (along % 1) * (ring[to + axis] - ring[from + axis]))
      return pane.toWorld(x * width, y)
    }),
  )
}

/** The outline of hollow glass is only its seam, so it gets a box. */
function boxOf(pane: Pane): Vector3[] {
  const { min, max } = new Box3().setFromPoints([0, 0.25, 0.5, 0.75, 1].flatMap((width) => sidesOf(pane, width)))
  const cornerAt = (i: number) => new Vector3((i & 1 ? max : min).x, (i & 2 ? max : min).y, (i & 4 ? max : min).z)
  const edgesFrom = (i: number) => [1, 2, 4].flatMap((axis) => [cornerAt(i), cornerAt(i ^ axis)])
  return [0, 3, 5, 6].flatMap(edgesFrom)
}

/** Lines round some panes, which show through the model. */
export function outlinesOf(
  panes: readonly Pane[],
  areChosen: boolean,
): LineSegments<BufferGeometry, LineBasicMaterial> {
  const material = new LineBasicMaterial({ color: areChosen ? CHOSEN : FOUND, depthTest: false, transparent: true })
  const lines = new LineSegments(
    new BufferGeometry().setFromPoints(panes.flatMap((pane) => (pane.isHollow ? boxOf(pane) : sidesOf(pane)))),
    material,
  )
  return Object.assign(lines, { renderOrder: areChosen ? 2 : 1, visible: panes.length > 0 })
}
