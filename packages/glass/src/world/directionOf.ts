import { Vector3 } from 'three'
import type { Impact } from '#fracture'
import type { PaneFrame } from '../frames/PaneFrame.js'

/** The way that a hit travelled, in world space. @param side That from which it came. */
export function directionOf(frame: PaneFrame, { x, y, slantX, slantY }: Impact, side: number): Vector3 {
  const through = Math.sqrt(Math.max(1 - slantX * slantX - slantY * slantY, 0))
  return new Vector3(slantX, slantY, -side * through).transformDirection(frame.at(x, y))
}
