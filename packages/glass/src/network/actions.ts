// Everything that a game does to glass. Each call makes one of these, and `perform` carries it out.
import type { Vector3 } from 'three'
import type { Command, Fracture } from '#fracture'
import type { CrackNetworkOptions } from './options.js'

/** The sides of a pane that a hit may come from. */
export const FRONT = 1
export const BACK = -1

export interface HitAction {
  readonly type: 'hit'
  readonly hit: Command
  readonly side: number
  readonly userData?: unknown
}

export interface MendAction {
  readonly type: 'mend'
  readonly options: CrackNetworkOptions & { readonly damage?: number }
  /** For how long it is seen to mend. */
  readonly seconds?: number
}

export interface LoadAction {
  readonly type: 'load'
  readonly fracture: Fracture
}

/** It changes nothing, and so is only heard. */
export interface CreakAction {
  readonly type: 'creak'
  readonly position: Vector3
}

export type Action = HitAction | MendAction | LoadAction | CreakAction
