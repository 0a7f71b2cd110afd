import { Box3, Line3, Vector2, Vector3 } from 'three'
import { polygonArea } from '#fracture'

type Rings = readonly (readonly number[])[]

/** One side of an outline, or a run of them in two halves. */
type Run = { readonly box: Box3 } & ({ readonly halves: Run[] } | { readonly side: Line3; readonly inward: Vector2 })

const runs = new WeakMap<Rings, Run>()

/** The point of a sheet that is just inside its edge, by so much, where that is nearest to another. */
export function justInside(rings: Rings, { x, y }: Vector2 | Vector3, inset: number): Vector2 {
  if (!runs.has(rings)) runs.set(rings, runOf(rings.flatMap(sidesOf)))
  const [given, onSide] = [new Vector3(x, y, 0), new Vector3()]
  const [nearest, inward] = [new Vector2(), new Vector2()]
  let least = Infinity
  const search = (run: Run) => {
    if (run.box.distanceToPoint(given) > least + inset / 2) return
    if ('halves' in run) {
      const [first, second] = run.halves
      const isSecondNearer = second.box.distanceToPoint(given) < first.box.distanceToPoint(given)
      search(isSecondNearer ? second : first)
      search(isSecondNearer ? first : second)
      return
    }
    const distance = run.side.closestPointToPoint(given, true, onSide).distanceTo(given)
    if (!(distance < least + inset / 2)) return
    // At a corner, both of its sides have a say.
    if (distance < least - inset / 2) inward.set(0, 0)
    if (distance < least) nearest.copy(onSide)
    least = Math.min(least, distance)
    inward.add(run.inward)
  }
  search(runs.get(rings)!)
  return nearest.add(inward.setLength(inset))
}

/** @param index Any ring but the first is a hole. */
function sidesOf(ring: readonly number[], index: number): Run[] {
  const toLeft = Math.sign(polygonArea(ring)) * (index === 0 ? 1 : -1)
  const corners = Array.from({ length: ring.length / 2 }, (_, i) => new Vector3(ring[2 * i], ring[2 * i + 1], 0))
  return corners.map((end, i) => {
    const start = corners.at(i - 1)!
    const inward = new Vector2(start.y - end.y, end.x - start.x).setLength(toLeft)
    return { box: new Box3().setFromPoints([start, end]), side: new Line3(start, end), inward }
  })
}

function runOf(sides: Run[]): Run {
  if (sides.length === 1) return sides[0]
  const middle = sides.length >> 1
  const halves = [sides.slice(0, middle), sides.slice(middle)].map(runOf)
  return { box: halves[0].box.clone().union(halves[1].box), halves }
}
