// What is stuck to a sheet of glass: a sticker or a film, which cracks with it; or a knob, which goes with one shard.
import { Box2, Box3, type Matrix4, Vector2, Vector3 } from 'three'
import { encloses } from '#fracture'
import type { Sheet } from './Sheet.js'

/** What is known of a thing that may be stuck to glass. */
export interface Circumstances {
  /** From the glass's geometry to metres, with y up. */
  readonly toWorld: Matrix4
  /** The gap in metres that is still a touch, however small the glass. */
  readonly leastGap: number
  /** Whether it was modelled with the glass, and so does not merely stand on it. */
  readonly isPart: boolean
  /** Whether it is of the same object. What is not must be flat to count. */
  readonly isRelated: boolean
  /** By a triangle's place in its geometry. */
  readonly isClear: (place: number) => boolean
}

// These are shares of the glass's shorter side.
const GAP = 0.006
/** A sticker that was modelled with the glass may be lifted so far off it, to keep it from flickering. */
const LIFT = 0.03
/** A film may reach so far past the glass. What is opaque keeps so far in from its edge, or else is a bar or a frame. */
const OVERHANG = 0.02
const MARGIN = 0.005
/** A knob stands out so far. */
const TALLEST = 0.35
/** An opaque sheet that covers more than this share of the glass is its backing, or a picture behind it. */
const MOST_COVERED = 0.5
/** Glass lies if its normal rises more than this. */
const LYING = 0.7

/** A box round all that could be stuck to a sheet. */
export function reachOf(sheet: Sheet, toWorld: Matrix4): Box3 {
  const box = new Box3()
  for (const ring of sheet.rings)
    for (let i = 0; i < ring.length; i += 2) box.expandByPoint(pointOn(sheet, ring[i], ring[i + 1], toWorld))
  return box.expandByPoint(pointOn(sheet, 0, 0, toWorld)).expandByScalar(TALLEST * sideOf(sheet, toWorld))
}

/**
 * The place on a sheet of each point of a body, or null if it is not stuck there. Those of a knob are all the same.
 * @param points In the world.
 */
export function placesOn(
  sheet: Sheet,
  points: readonly Vector3[],
  isClear: boolean,
  known: Circumstances,
): Vector2[] | null {
  const { toWorld } = known
  const size = sheet.bounds.getSize(new Vector2())
  const side = sideOf(sheet, toWorld)
  const gap = Math.max(GAP * side, known.leastGap)
  const frame = sheet.frameAt(0, 0, toWorld)
  const normal = new Vector3().setFromMatrixColumn(frame, 2)
  const farFace = sheet.through?.clone().applyMatrix4(toWorld).dot(normal) ?? 0
  const slack = (isClear ? -OVERHANG : MARGIN) * Math.min(size.x, size.y)
  const found: { place: Vector2; height: number }[] = []
  for (const point of points) {
    const { x, y, z } = sheet.project(point, toWorld)
    const height = Math.max(Math.abs(z - farFace / 2) - Math.abs(farFace / 2), 0)
    if (!(height < TALLEST * side) || !isWithin(sheet, x, y, slack)) return null
    found.push({ place: new Vector2(x, y), height })
  }
  const isLifted = known.isPart && found.every(({ height }) => height < LIFT * side)
  const touching = found.filter(({ height }) => isLifted || height < gap).map(({ place }) => place)
  if (touching.length === 0) return null
  if (touching.length === found.length) {
    const extent = new Box2().setFromPoints(touching).getSize(new Vector2())
    return isClear || extent.x * extent.y < MOST_COVERED * size.x * size.y ? touching : null
  }
  const mayBeKnob = known.isPart || (known.isRelated && Math.abs(normal.y) < LYING)
  return mayBeKnob ? found.map(() => touching[0]) : null
}

/** Whether a point is on a sheet with so much room round it; or with less than none, that near to it. */
function isWithin({ rings }: Sheet, x: number, y: number, room: number): boolean {
  const isOn = ([across, up]: number[]) => encloses(rings[0], x + across * room, y + up * room)
  return room > 0 ? CORNERS.every(isOn) : CORNERS.some(isOn)
}

const CORNERS = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
]

const pointOn = (sheet: Sheet, x: number, y: number, toWorld: Matrix4) =>
  new Vector3(x, y, 0).applyMatrix4(sheet.frameAt(x, y, toWorld))

/** Its shorter side, in metres. */
function sideOf(sheet: Sheet, toWorld: Matrix4): number {
  const frame = sheet.frameAt(0, 0, toWorld)
  const sides = [...sheet.bounds.getSize(new Vector2())]
  return Math.min(...sides.map((side, axis) => side * new Vector3().setFromMatrixColumn(frame, axis).length()))
}
