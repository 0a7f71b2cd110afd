// Everything that changes glass. A call, a message and a save each make one of these, and `perform` carries it out.
import type { Matrix3 } from 'three'
import type { Fracture, Hit } from '#fracture'
import type { CrackNetworkOptions } from './options.js'

/** The sides of a pane that a hit may come from. */
export const FRONT = 1
export const BACK = -1

export interface HitAction {
  readonly type: 'hit'
  readonly hit: Hit
  readonly side: number
  /** How another machine cut the glass, if this was the first hit there. */
  readonly cut?: { readonly map: Matrix3; readonly options: CrackNetworkOptions }
  /** Whether it came in a message, and so is not sent on. */
  readonly isRemote?: boolean
}

export interface MendAction {
  readonly type: 'mend'
  readonly options: CrackNetworkOptions
}

export interface LoadAction {
  readonly type: 'load'
  readonly fracture: Fracture
  /** From the pane's sheet to the glass, if the save tells. */
  readonly map?: Matrix3
}

export type Action = HitAction | MendAction | LoadAction
