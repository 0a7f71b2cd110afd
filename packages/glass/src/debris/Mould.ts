import type { Matrix4 } from 'three'
import type { Damage, HitResult } from '#fracture'
import { COST } from '../base/Budget.js'
import type { Figure } from './Figure.js'
import type { LoosePiece } from './LoosePiece.js'
import { type Part, partsOf, scaleOfDice } from './parts.js'
import { figureOf } from './quads.js'

/** Gives the pieces of one hit their shapes. */
export interface Mould {
  /** Of making one part, in the units of a `Budget`. */
  readonly cost: number
  /** What a fallen face leaves as. Ask for their figures, in order, before any other parts are made. */
  partsOf(face: number, meshToWorld: Matrix4): Part[]
  /** How a piece is drawn in one of its burst's looks. */
  figureOf(piece: LoosePiece, look: number): Figure
  /** Is told that no more faces will fall. */
  finish?(): void
}

/** Of glass that is as flat as each of its shards. */
export function flatMould(damage: Damage, result: HitResult): Mould {
  const scale = () => scaleOfDice(damage, result.lostArea)
  return {
    cost: COST.flatShard,
    partsOf: (face) => partsOf(damage, face, scale()),
    figureOf: (piece) => figureOf(piece, scale()),
  }
}
