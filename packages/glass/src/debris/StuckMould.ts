import { type Matrix4, Vector3 } from 'three'
import type { Damage } from '#fracture'
import { boundsOf } from '../frames/outlines.js'
import type { PaneFrame } from '../frames/PaneFrame.js'
import { type Figure, POINT_SIZE } from './Figure.js'
import { Curved } from './hollow/Curved.js'
import { NOTHING, type ShellLook } from './hollow/HollowMould.js'
import { ShellCut } from './hollow/ShellCut.js'
import type { LoosePiece } from './LoosePiece.js'
import type { Mould } from './Mould.js'
import type { Part } from './parts.js'

const offset = /* @__PURE__ */ new Vector3()

/** Gives each shard of a sheet its share of what is stuck there. The first look is the glass, and the rest are those things. */
export class StuckMould implements Mould {
  readonly cost: number
  readonly #cuts: ShellCut[]
  /** Of the dice that a face leaves as, those in the middle carry all that was stuck to it. */
  readonly #carriers = new WeakSet<Part>()

  constructor(
    private readonly glass: Mould,
    private readonly frame: PaneFrame,
    private readonly damage: Damage,
    private readonly looks: readonly ShellLook[],
  ) {
    this.cost = glass.cost * (1 + looks.length)
    this.#cuts = looks.map(({ shell }) => new ShellCut(shell, frame))
  }

  partsOf(face: number, meshToWorld: Matrix4): Part[] {
    const parts = this.glass.partsOf(face, meshToWorld)
    if (parts.length > 0) this.#carriers.add(parts[parts.length >> 1])
    return parts
  }

  figureOf(piece: LoosePiece, look: number): Figure {
    if (look === 0) return this.glass.figureOf(piece, look)
    const { part, meshToWorld } = piece
    if (!part.outline && !this.#carriers.has(part)) return NOTHING
    const rings = part.outline ? [part.outline] : this.damage.shards.rings(part.face)
    const { min, max } = boundsOf(rings[0])
    const stuck = this.looks[look - 1]
    const scraps = this.#cuts[look - 1].scrapsOf(rings, { minX: min.x, minY: min.y, maxX: max.x, maxY: max.y })
    const share = new Curved(meshToWorld, 0)
    share.add(
      stuck.shell,
      scraps.filter(({ triangle }) => stuck.has(triangle)),
      false,
    )
    share.measureFrom(this.frame.toWorld(part.x, part.y, meshToWorld))
    const [figure] = share.figures
    for (let point = 0; point < figure.pointCount; point++) {
      const height = offset.fromArray(figure.points, POINT_SIZE * point).dot(piece.normal)
      if (Math.abs(height) > Math.abs(piece.relief)) piece.relief = height
    }
    return figure
  }
}
