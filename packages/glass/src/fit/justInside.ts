import { Line3, Vector2, Vector3 } from 'three'
import { polygonArea } from '#fracture'

const edge = /* @__PURE__ */ new Line3()
const given = /* @__PURE__ */ new Vector3()
const onEdge = /* @__PURE__ */ new Vector3()

/** The point of a sheet that is just inside its edge, by so much, where that is nearest to another. */
export function justInside(rings: readonly (readonly number[])[], { x, y }: Vector3, inset: number): Vector2 {
  const [nearest, inward] = [new Vector2(), new Vector2()]
  let least = Infinity
  given.set(x, y, 0)
  rings.forEach((ring, index) => {
    const toLeft = Math.sign(polygonArea(ring)) * (index === 0 ? 1 : -1)
    for (let to = 0, from = ring.length - 2; to < ring.length; from = to, to += 2) {
      edge.start.set(ring[from], ring[from + 1], 0)
      edge.end.set(ring[to], ring[to + 1], 0)
      const distance = edge.closestPointToPoint(given, true, onEdge).distanceTo(given)
      if (!(distance < least + inset / 2)) continue
      // At a corner, both of its edges have a say.
      if (distance < least - inset / 2) inward.set(0, 0)
      if (distance < least) nearest.set(onEdge.x, onEdge.y)
      least = Math.min(least, distance)
      inward.add(new Vector2(ring[from + 1] - ring[to + 1], ring[to] - ring[from]).setLength(toLeft))
    }
  })
  return nearest.add(inward.setLength(inset))
}
