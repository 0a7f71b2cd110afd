// Everything that a game does to glass. Each call makes one of these, and `perform` carries it out.
import type { Fracture, Hit } from '#fracture'
import type { CrackNetworkOptions } from './options.js'

/** The sides of a pane that a hit may come from. */
export const FRONT = 1
export const BACK = -1

export interface HitAction {
  readonly type: 'hit'
  readonly hit: Hit
  readonly side: number
  readonly userData?: unknown
}

export interface MendAction {
  readonly type: 'mend'
  readonly options: CrackNetworkOptions
}

export interface LoadAction {
  readonly type: 'load'
  readonly fracture: Fracture
}

export type Action = HitAction | MendAction | LoadAction
