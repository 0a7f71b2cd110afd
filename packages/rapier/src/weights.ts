// The weight of bodies at rest. Rapier reports no impulses on a triangle mesh, so it is worked out from what touches what.
import type { Collider, RigidBody, World } from '@dimforge/rapier3d-compat'
import { Quaternion, Vector3 } from 'three'
import { GROUND, type Pane } from '#glass'
import { SHARD_GROUPS } from './groups.js'

/** Something that a collider touches from above or below. */
interface Touch {
  readonly other: Collider
  readonly isAbove: boolean
  readonly point: Vector3
}

/** In metres. Rapier keeps the distance that a contact had when it was found. */
const TOUCHING = 0.06
/** A stack is followed this many bodies up. */
const TALLEST = 4

/** Has the bodies that rest on a pane's collider press it, for one step. They all press where the heaviest does. */
export function weigh(world: World, collider: Collider, pane: Pane, up: Vector3): void {
  const loads = loadsOn(world, [collider], up, TALLEST)
  if (loads.length === 0) return
  const { other, point } = loads.reduce((a, b) => (b.kilograms > a.kilograms ? b : a))
  const { x, y } = pane.toPane(other.translation())
  const place = pane.network.fracture.hasGlassAt(x, y) ? pane.toWorld(x, y) : point
  pane.press(place, sumOf(loads), world.timestep)
}

const sumOf = (loads: readonly { kilograms: number }[]) => loads.reduce((sum, { kilograms }) => sum + kilograms, 0)

/** One for each body. A body's weight, and all that it carries, is shared evenly by what is under it. */
function loadsOn(world: World, colliders: readonly Collider[], up: Vector3, height: number) {
  const above = new Map<RigidBody, Touch>()
  for (const touch of colliders.flatMap((collider) => touchesOf(world, collider, up))) {
    const body = touch.other.parent()
    if (touch.isAbove && body?.isDynamic()) above.set(body, touch)
  }
  return Array.from(above, ([body, touch]): Touch & { kilograms: number } => {
    const own = Array.from({ length: body.numColliders() }, (_, i) => body.collider(i))
    const under = own.flatMap((collider) => touchesOf(world, collider, up)).filter(({ isAbove }) => !isAbove)
    const carried = height > 1 ? sumOf(loadsOn(world, own, up, height - 1)) : 0
    const shares = Math.max(new Set(under.map(({ other }) => other)).size, 1)
    return { ...touch, kilograms: (body.mass() * body.gravityScale() + carried) / shares }
  }).filter(({ kilograms }) => kilograms > 0)
}

function touchesOf(world: World, collider: Collider, up: Vector3): Touch[] {
  const touches: Touch[] = []
  world.contactPairsWith(collider, (other) => {
    if (other.collisionGroups() >>> 0 === SHARD_GROUPS) return
    world.contactPair(collider, other, (manifold, isFlipped) => {
      const rise = up.dot(manifold.normal()) * (isFlipped ? -1 : 1)
      const contacts = Array.from({ length: manifold.numContacts() }, (_, i) => i)
      const nearest = contacts.find((i) => manifold.contactDist(i) < TOUCHING)
      if (nearest === undefined || Math.abs(rise) < GROUND) return
      const local = isFlipped ? manifold.localContactPoint2(nearest) : manifold.localContactPoint1(nearest)
      const point = new Vector3()
        .copy(local!)
        .applyQuaternion(new Quaternion().copy(collider.rotation()))
        .add(collider.translation())
      touches.push({ other, isAbove: rise > 0, point })
    })
  })
  return touches
}
