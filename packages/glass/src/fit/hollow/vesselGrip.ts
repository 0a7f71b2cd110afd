// What goes with hollow glass: a label, a cork, a handle or a lid, and whatever those hold.
import { Box3, Vector2, Vector3 } from 'three'
import { length } from '#fracture'
import { FIXED, type Grip, type Verdict } from '../Grip.js'
import type { Vessel } from './Vessel.js'

/** A label or a cork lies within this share of the widest radius from the glass, and may stand this share of its height beyond it. */
export const TOUCHING = 0.2
const PROTRUSION = 0.85
/** A handle reaches up to this many of those radii from the axis, and is joined within this share of one. */
export const HANDLE = 2.2
const JOINED = 0.05
/** Its joints are this share of the height apart. */
const HANDLE_SPAN = 0.15
/** A label has this share of its corners at the glass. A cork has its middle within this share of that radius from the axis. */
const HUGGING = 0.9
const COAXIAL = 0.25

/** Its space is the vessel's own, in which any point has a place on the sheet. */
export function vesselGrip(vessel: Vessel): Grip {
  const { profile } = vessel
  const { low, high, widest } = profile
  const gap = JOINED * widest
  const beyond = PROTRUSION * (high - low)
  const boxOf = (radius: number, bottom: number) =>
    new Box3(new Vector3(-radius, bottom, -radius), new Vector3(radius, high + beyond, radius))
  const isOnGlass = ({ x, y, z }: Vector3) => profile.distanceTo(length(x, z), y) < gap
  return {
    toSpace: vessel.fromGeometry,
    reach: boxOf(HANDLE * widest, low - beyond),
    skin: boxOf((1 + TOUCHING) * widest, profile.bottom.isNarrow ? low - beyond : low + gap),
    gap,
    judge(lumps, { isBeside, isRelated }, hasMore) {
      const clinging = lumps.map(({ points }) => clingsTo(vessel, points))
      const isPartOfMore = hasMore || (lumps.length > 1 && clinging.includes(false))
      return lumps.map(({ points }, i): Verdict => {
        const hold = [new Vector2()]
        const leans = () => leansOn(vessel, points, isPartOfMore)
        const clings = clinging[i] && !leans()
        // What stands out past an end may be a socket on a cord.
        const protrudes = points.some(({ y }) => y > high + gap || y < low - gap)
        if (clings && isBeside && (isRelated || !protrudes)) return { kind: protrudes ? 'loose' : 'stuck', hold }
        if (clings && points.every(isOnGlass)) return { kind: 'stuck', hold }
        if (!isRelated || !points.every((point) => point.y > low && isNear(vessel, point))) return FIXED
        // A lid sits on the mouth, however far it overhangs.
        const isAtMouth = points.some(({ y }) => y < high + gap) && points.some(({ y }) => y > high - gap)
        return { kind: 'loose', hold: clings || (isAtMouth && !leans()) ? hold : undefined }
      })
    },
  }
}

/** Whether a point of its own space could be on something that belongs to hollow glass. */
export function isNear({ profile: { low, high, widest } }: Vessel, { x, y, z }: Vector3): boolean {
  return Math.abs(y - (low + high) / 2) < (0.5 + PROTRUSION) * (high - low) && length(x, z) < HANDLE * widest
}

/** Whether something belongs to it, from its corners in the same space. */
export function clingsTo(vessel: Vessel, corners: readonly Vector3[]): boolean {
  const { profile } = vessel
  const { low, high, widest } = profile
  if (!corners.every((corner) => isNear(vessel, corner))) return false
  let [near, outside, gap, lowest, highest] = [0, 0, Infinity, Infinity, -Infinity]
  for (const { x, y, z } of corners) {
    lowest = Math.min(lowest, y)
    highest = Math.max(highest, y)
    const radius = length(x, z)
    const distance = profile.distanceTo(radius, y)
    gap = Math.min(gap, distance)
    if (radius > (1 + TOUCHING) * widest) outside++
    else if (y < low || y > high || distance < TOUCHING * widest) near++
  }
  // What is wholly under a wide end is what it stands on. What is over its mouth rests on it, as a slice of lemon does.
  if (highest < low + 1e-3 * widest && !profile.bottom.isNarrow) return false
  if (lowest > high && outside < corners.length) return true
  return 2 * (near + outside) >= corners.length && (outside === 0 || gap < JOINED * widest)
}

/**
 * Whether something that clings to it only leans there, as a leaf does on a vase.
 * @param isPartOfMore Whether its mesh has other parts, which are away from the glass.
 */
function leansOn({ profile }: Vessel, corners: readonly Vector3[], isPartOfMore: boolean): boolean {
  const { low, high, widest } = profile
  const gaps = corners.map(({ x, y, z }) => profile.distanceTo(length(x, z), y))
  const middle = new Box3().setFromPoints([...corners]).getCenter(new Vector3())
  const offAxis = length(middle.x, middle.z)
  const hugs = gaps.filter((gap) => gap < TOUCHING * widest).length >= HUGGING * gaps.length
  if (hugs || offAxis < COAXIAL * widest) return false
  const joints = new Box3().setFromPoints(corners.filter((_, i) => gaps[i] < JOINED * widest))
  const isHandle = joints.max.y - joints.min.y > HANDLE_SPAN * (high - low) && middle.y < high
  return (
    !isHandle && (isPartOfMore || offAxis > profile.at(profile.alongAt(offAxis, middle.y)).radius + TOUCHING * widest)
  )
}
