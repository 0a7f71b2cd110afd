// What is stuck to a sheet of glass: a sticker or a film, which cracks with it; or a knob, which goes with one shard.
import { Box2, Box3, Matrix4, Vector2, Vector3 } from 'three'
import { encloses } from '#fracture'
import type { Form } from './Form.js'
import { FIXED, type Grip, type Lump, type Ties, type Verdict } from './Grip.js'
import { justInside } from './justInside.js'

/** In metres: what is this near to a sheet touches it, and what stands out further than the second is no knob. */
export const LEAST_GAP = 0.002
const TALLEST_METRES = 0.2

// These are shares of the glass's shorter side.
const GAP = 0.006
/** A sticker that was modelled with the glass may be lifted so far off it, to keep it from flickering. */
const LIFT = 0.03
/** A film may reach so far past the glass. What is opaque keeps so far in from its edge, or else is a bar or a frame. */
const OVERHANG = 0.02
const MARGIN = 0.005
/** A sticker may reach so far on to the next pane. */
const STRADDLE = 0.6
/** A knob stands out so far. */
const TALLEST = 0.35
/** An opaque sheet that covers more than this share of the glass is its backing, or a picture behind it. */
const MOST_COVERED = 0.8
/** One that crosses the edge is a bar if it spans more than this share of the glass, either way. */
const MOST_SPANNED = 0.9

/**
 * Its space is the world's, turned so that the middle of the sheet faces along z.
 * @param isInMetres Whether the world has its true size, and not only its proportions.
 * @param isLying Whether things may merely stand on it.
 */
export function sheetGrip(sheet: Form, toWorld: Matrix4, isInMetres: boolean, isLying: boolean): Grip {
  const middle = sheet.frameAt(0, 0, toWorld)
  const toSpace = new Matrix4().extractRotation(middle).copyPosition(middle).invert().multiply(toWorld)
  const size = sheet.bounds.getSize(new Vector2())
  const scale = new Vector3().setFromMatrixScale(middle)
  const side = Math.min(size.x * scale.x, size.y * scale.y)
  /** The same in the sheet's own coordinates. */
  const ownSide = Math.min(size.x, size.y)
  const gap = Math.max(GAP * side, isInMetres ? LEAST_GAP : 0)
  const tallest = Math.min(TALLEST * side, isInMetres ? TALLEST_METRES : Infinity)
  const lift = Math.max(LIFT * side, gap)
  const depth = sheet.through?.clone().applyMatrix4(toSpace.clone().setPosition(0, 0, 0)).z ?? 0
  const box = new Box3(new Vector3(), new Vector3()).expandByPoint(new Vector3(0, 0, depth))
  const [outline] = sheet.rings
  for (let i = 0; i < outline.length; i += 2) {
    const point = new Vector3(outline[i], outline[i + 1], 0)
    box.expandByPoint(point.applyMatrix4(sheet.frameAt(point.x, point.y, toSpace)))
  }
  const boxOut = (round: number, out: number) =>
    box.clone().expandByVector(sheet.isPlanar ? new Vector3(round, round, out) : new Vector3(out, out, out))
  const reach = boxOut(STRADDLE * side, tallest)

  const judge = ({ points, vertices, places }: Lump, { isPart, isRelated, isClear }: Ties): Verdict => {
    if (!points.every((point) => reach.containsPoint(point))) return FIXED
    const isFilm = isClear(places[0])
    const room = (isFilm ? -OVERHANG : MARGIN) * ownSide
    const hold: Vector2[] = []
    const byVertex = new Map<number, Vector2>()
    let [lowest, highest, nearest, foot] = [Infinity, -Infinity, Infinity, 0]
    let isInside = true
    for (const [i, point] of points.entries()) {
      if (byVertex.has(vertices[i])) {
        hold.push(byVertex.get(vertices[i])!)
        continue
      }
      const { x, y, z } = sheet.project(point, toSpace)
      const away = Math.max(Math.abs(z - depth / 2) - Math.abs(depth / 2), 0)
      isInside &&= isWithin(outline, x, y, room)
      if (!(away < (isInside ? tallest : gap))) return FIXED
      if (away < nearest) [nearest, foot] = [away, i]
      hold.push(new Vector2(x, y))
      byVertex.set(vertices[i], hold[i])
      lowest = Math.min(lowest, away * Math.sign(z - depth / 2))
      highest = Math.max(highest, away * Math.sign(z - depth / 2))
    }
    const farthest = Math.max(highest, -lowest)
    const isLifted = isInside && isPart && farthest < lift
    if (farthest < gap || (isLifted && highest - lowest < gap)) {
      if (isFilm && isInside) return { kind: 'stuck', hold }
      const bounds = new Box2().setFromPoints(hold)
      const { x, y } = bounds.clone().intersect(sheet.bounds).getSize(new Vector2()).divide(size)
      if (isInside) return x * y < MOST_COVERED ? { kind: 'loose', hold, lift: farthest } : FIXED
      // It cannot crack where there is no glass, and so goes whole with the shard under its middle.
      const centre = bounds.getCenter(new Vector2())
      const inside = encloses(outline, centre.x, centre.y) ? centre : justInside(sheet.rings, centre, GAP * ownSide)
      const isSticker = Math.max(x, y) < MOST_SPANNED && inside.distanceTo(centre) < LIFT * ownSide
      return isSticker ? { kind: 'loose', hold: [inside], lift: farthest } : FIXED
    }
    if (!isInside || (!isPart && (!isRelated || isLying))) return FIXED
    const touches = isLifted || (lowest < gap && highest > -gap)
    return { kind: 'loose', hold: touches ? [hold[foot]] : undefined }
  }
  const skin = boxOut(-MARGIN * side, lift)
  return { toSpace, reach, skin, gap, judge: (lumps, ties) => lumps.map((lump) => judge(lump, ties)) }
}

/** Whether a point is within an outline with so much room round it; or with less than none, that near to it. */
function isWithin(outline: readonly number[], x: number, y: number, room: number): boolean {
  const isOn = ([across, up]: number[]) => encloses(outline, x + across * room, y + up * room)
  return room > 0 ? CORNERS.every(isOn) : CORNERS.some(isOn)
}

const CORNERS = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
]
