import type { CrackKind, Ply, Source } from '../Ply.js'

/** How many older cracks and edges one link of a path may meet before the rest of the link is dropped. */
const MOST_OBSTACLES = 32

/**
 * Cuts a ready-made path (x0, y0, x1, y1, … in metres) into a ply, wherever it lies on glass.
 * At an older crack it ends, and a new crack goes on from there.
 */
export function inscribe(
  ply: Ply,
  kind: CrackKind,
  impact: Source,
  path: number[],
  startWidth: number,
  endWidth: number,
): void {
  let open = false
  for (let i = 2; i < path.length; i += 2) {
    const x = path[i]
    const y = path[i + 1]
    open ||= ply.beginNear(kind, impact, path[i - 2], path[i - 1])
    let arrived = false
    for (let met = 0; open && !arrived; met++) {
      const step = ply.runTo(x, y)
      arrived = ply.isAt(x, y)
      if (step === 'free') break
      ply.end(startWidth, endWidth)
      open = step === 'landed' && !arrived && met < MOST_OBSTACLES && ply.beginAt(kind, impact, ply.tip)
    }
    // The link left the glass. If it comes back, cut that part from the far end.
    if (!open && !arrived && ply.hasGlassAt(x, y) && ply.beginNear(kind, impact, x, y)) {
      ply.runTo(path[i - 2], path[i - 1])
      ply.end(endWidth, endWidth)
    }
  }
  if (open) ply.end(startWidth, endWidth)
}
