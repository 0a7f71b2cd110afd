// Finds the body that some glass rides on, such as a car or a door.
import type { RigidBody, World } from '@dimforge/rapier3d-compat'
import { type Object3D, Vector3 } from 'three'
import { middleOf, type Pane } from '#glass'

/** In metres: how near to a body's origin an object is that follows it, and how near to the body glass may then lie. */
const FOLLOWING = 0.01
const NEAR = 0.5

/** One that moves, and has the middle of a pane inside it; or is near that, and is where the pane's mesh or a parent is. */
export function carrierOf(world: World, pane: Pane): RigidBody | null {
  const { min, max } = pane.frame.sheet.bounds
  const middle = pane.isHollow ? middleOf(pane) : pane.frame.sheetToWorld((min.x + max.x) / 2, (min.y + max.y) / 2)
  const origins: Vector3[] = []
  for (let object: Object3D | null = pane.mesh; object?.parent; object = object.parent)
    origins.push(new Vector3().setFromMatrixPosition(object.matrixWorld))
  const carries = (body: RigidBody) => {
    const isFollowed = origins.some((origin) => origin.distanceTo(body.translation()) < FOLLOWING)
    return Array.from({ length: body.numColliders() }, (_, i) => body.collider(i)).some((collider) =>
      isFollowed
        ? middle.distanceTo(collider.projectPoint(middle, true)!.point) < NEAR
        : !collider.isSensor() && collider.containsPoint(middle),
    )
  }
  return world.bodies.getAll().find((body) => !body.isFixed() && carries(body)) ?? null
}
