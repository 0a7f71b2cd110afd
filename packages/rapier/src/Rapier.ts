import * as installed from '@dimforge/rapier3d-compat'
import { optionError } from '#fracture'

/** The parts of a copy of Rapier that glass uses. Objects of two copies do not mix. */
export type Rapier = Pick<typeof installed, 'ColliderDesc' | 'RigidBodyDesc' | 'RigidBodySet' | 'TriMeshFlags'>

/** The copy that made a world: the one given, or else the one installed beside this package. */
export function rapierOf(world: installed.World, given: object | undefined): Rapier {
  const rapier = (given ?? installed) as Rapier
  if (typeof rapier.RigidBodySet !== 'function') throw optionError('rapier', 'the Rapier module', given)
  if (world.bodies instanceof rapier.RigidBodySet) return rapier
  throw new Error('three-shatter: `world` is of another copy of Rapier; give that copy as the `rapier` option')
}
