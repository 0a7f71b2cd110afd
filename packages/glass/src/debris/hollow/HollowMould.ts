import { type Matrix4, Vector3 } from 'three'
import type { Damage, HitResult } from '#fracture'
import { Figure } from '../Figure.js'
import type { LoosePiece } from '../LoosePiece.js'
import { flatMould, type Mould } from '../Mould.js'
import type { Part } from '../parts.js'
import { COST } from '../../base/Budget.js'
import { Curved } from './Curved.js'
import type { HollowFrame } from '../../frames/HollowFrame.js'
import type { Shell } from '../../fit/Shell.js'
import { ShellCut } from './ShellCut.js'

/** The triangles of a shell that are drawn in one look. */
export interface ShellLook {
  readonly shell: Shell
  has(triangle: number): boolean
  readonly isGlass: boolean
}

/** A wall is no thicker than this share of the widest radius. */
const THICKEST_WALL = 0.07
export const NOTHING = /* @__PURE__ */ new Figure(() => ({ x: 0, y: 0 }))

/** Cuts the shards of hollow glass out of the triangles that its artist made. */
export class HollowMould implements Mould {
  readonly cost = COST.curvedShard
  readonly #cuts = new Map<Shell, ShellCut>()
  readonly #dice: Mould
  /** Of the last curved part. */
  #figures: readonly Figure[] = []

  constructor(
    private readonly frame: HollowFrame,
    private readonly damage: Damage,
    private readonly thickness: number,
    private readonly looks: readonly ShellLook[],
    result: HitResult,
  ) {
    this.#dice = flatMould(damage, result)
  }

  partsOf(face: number, meshToWorld: Matrix4): Part[] {
    const { shards, dice } = this.damage
    for (const { shell } of this.looks)
      if (!this.#cuts.has(shell)) this.#cuts.set(shell, new ShellCut(shell, this.frame))
    const { x, y } = shards.records[face]
    const toWorld = this.frame.vesselToWorld(meshToWorld)
    const [rings, bounds] = [shards.rings(face), shards.boundsOf([face])]
    const scraps = new Map([...this.#cuts].map(([shell, cut]) => [shell, cut.scrapsOf(rings, bounds)]))
    const piece = new Curved(
      toWorld,
      Math.min(this.thickness, THICKEST_WALL * this.frame.vessel.profile.widest * toWorld.getMaxScaleOnAxis()),
    )
    for (const look of this.looks) {
      const own = dice && look.isGlass ? [] : scraps.get(look.shell)!.filter(({ triangle }) => look.has(triangle))
      piece.add(look.shell, own, look.isGlass)
    }
    const crumbs = dice ? this.#dice.partsOf(face, meshToWorld) : []
    if (piece.area === 0) return crumbs
    const inward = new Vector3(0, 0, -1).transformDirection(this.frame.at(...shards.pointIn(face), meshToWorld))
    const part = { face, x, y, area: piece.glassArea || piece.area, curved: piece.settle(inward) }
    this.#figures = piece.figures
    return [part, ...crumbs]
  }

  finish(): void {
    this.#cuts.clear()
  }

  figureOf(piece: LoosePiece, look: number): Figure {
    if (piece.part.curved) return this.#figures[look]
    return look === 0 ? this.#dice.figureOf(piece, look) : NOTHING
  }
}
