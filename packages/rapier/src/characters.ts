import type { Collider, KinematicCharacterController, World } from '@dimforge/rapier3d-compat'
import { Vector3 } from 'three'
import { replaceMethod } from '#glass'
import { type Blows, massOf } from './Blows.js'
import { groupsMeet, withoutShards } from './groups.js'

/**
 * Has a character controller burst through glass, weigh on it, and walk through its shards. Rapier tells nobody what a
 * controller is about to do, so its method is wrapped. Returns a function that undoes that.
 * @param onMove Is told of each collider that it moves.
 */
export function hookCharacter(
  controller: KinematicCharacterController,
  world: World,
  blows: Blows,
  onMove: (collider: Collider) => void,
): () => void {
  return replaceMethod(
    controller,
    'computeColliderMovement',
    (compute) => (collider, desired, flags, groups, predicate) => {
      const seconds = world.timestep
      const mover = {
        collider,
        velocity: new Vector3().copy(desired).divideScalar(seconds),
        seconds,
        mass: controller.characterMass() ?? massOf(collider.parent()),
        offset: controller.offset(),
        meets: (other: Collider) =>
          (groups === undefined || groupsMeet(groups, other.collisionGroups())) && (predicate?.(other) ?? true),
      }
      onMove(collider)
      if (seconds > 0) blows.strikeAhead(mover)
      if (collider.isValid()) blows.standOn(mover)
      if (collider.isValid()) compute(collider, desired, flags, withoutShards(groups), predicate)
    },
  )
}
