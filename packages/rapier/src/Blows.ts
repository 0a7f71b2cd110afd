import type { Collider, RigidBody, World } from '@dimforge/rapier3d-compat'
import { Quaternion, Vector3 } from 'three'
import { boxOf, type Contact, type Convex, firstContact, GROUND, type Pane, ram, SKIN, sweptBy } from '#glass'
import { groupsMeet } from './groups.js'
import { hullOf } from './hulls.js'
import type { PaneCollider } from './PaneCollider.js'

/** A collider on its way. */
export interface Mover {
  readonly collider: Collider
  /** It is slowed in place. */
  readonly velocity: Vector3
  readonly seconds: number
  readonly mass: number
  /** The metres that it keeps from what it meets. */
  readonly offset?: number
  /** Whether it meets a collider. Without this, its own groups say. */
  readonly meets?: (collider: Collider) => boolean
  /** Whether it is a plain kinematic body, which no wall stops. */
  readonly isUnstoppable?: boolean
}

/** After a pane has withstood a body, the same approach is not counted again for this many steps. */
const RESPITE = 4
/** In one step. */
const MOST_BLOWS = 16
/** Something stands on glass within this many metres. */
const UNDERFOOT = 0.02
/** A wall shields glass if it is met this many metres sooner, and faces the mover by this cosine. */
const SOONER = 0.005
const FACING = 0.5

/** What the colliders of a Rapier world do to its panes, by the rules of `sweep` and `press`. */
export class Blows {
  step = 0
  readonly #withstood = new WeakMap<Collider, { pane: Pane; step: number }>()

  constructor(
    private readonly world: World,
    private readonly byHandle: ReadonlyMap<number, PaneCollider>,
    private readonly settings: { readonly breakingEnergy: number },
  ) {}

  get up(): Vector3 {
    return new Vector3().copy(this.world.gravity).normalize().negate()
  }

  /** Strikes the glass that a collider is about to meet. It must break first, or the collider would bounce off it. */
  strikeAhead(mover: Mover): void {
    const { collider, velocity, mass } = mover
    const { breakingEnergy } = this.settings
    const hull = velocity.lengthSq() > 0 && hullFor(mover)
    for (let blows = 0; hull && blows < MOST_BLOWS; blows++) {
      const met = this.#firstMet(mover, hull, velocity)
      if (!met || isShielded(mover, met.walls, met.contact, met.relative)) return
      const { pane, point, normal, firstGap } = met.contact
      const last = this.#withstood.get(collider)
      if (last?.pane === pane && this.step < last.step + RESPITE) return
      const shape = {
        ...hull,
        points: hull.points.map((each) =>
          each.clone().addScaledVector(met.relative, met.contact.share * mover.seconds),
        ),
      }
      const drift = velocity.clone().sub(met.relative)
      const isLeaning = firstGap < 2 * SKIN
      const result = ram(pane, {
        shape,
        velocity: met.relative,
        mass,
        point,
        normal,
        isLeaning,
        up: this.up,
        breakingEnergy,
      })
      if (!result) return
      met.solid.fit()
      if (result.lostArea === 0) return void this.#withstood.set(collider, { pane, step: this.step })
      velocity.addVectors(met.relative, drift)
      // A listener to the crack may have removed it.
      if (!collider.isValid()) return
    }
  }

  /** Has a character, which exerts no force, stand on any glass that is under it. */
  standOn(mover: Mover): void {
    const { up } = this
    const hull = hullFor(mover)
    const met = hull && this.#firstMet({ ...mover, seconds: 1 }, hull, up.clone().multiplyScalar(-UNDERFOOT), false)
    if (!met || met.contact.normal.dot(up) < GROUND) return
    if (met.contact.pane.press(met.contact.point, mover.mass, mover.seconds)) met.solid.fit()
  }

  #firstMet({ collider, seconds, meets }: Mover, hull: Convex, velocity: Vector3, isRelative = true) {
    const box = boxOf(sweptBy(hull, velocity.clone().multiplyScalar(seconds))).expandByScalar(SKIN)
    const middle = box.getCenter(new Vector3())
    const near: Collider[] = []
    this.world.collidersWithAabbIntersectingAabb(
      middle,
      box.getSize(new Vector3()).divideScalar(2),
      (other) => near.push(other) > 0,
    )
    const isOwn = (other: Collider) =>
      other === collider || (other.parent() !== null && other.parent() === collider.parent())
    const isMet = (other: Collider) =>
      !isOwn(other) && (meets?.(other) ?? groupsMeet(collider.collisionGroups(), other.collisionGroups()))
    let first: { contact: Contact; solid: PaneCollider; relative: Vector3 } | null = null
    for (const other of near) {
      const solid = this.byHandle.get(other.handle)
      if (!solid || !isMet(other)) continue
      // A lift does not run into its own windows.
      const relative = isRelative ? velocity.clone().sub(solid.velocityAt(middle)) : velocity
      const move = relative.clone().multiplyScalar(seconds)
      const contact = firstContact(solid.pane, hull, move, boxOf(sweptBy(hull, move)).expandByScalar(SKIN))
      if (contact && contact.share < (first?.contact.share ?? Infinity)) first = { contact, solid, relative }
    }
    const isWall = (other: Collider) =>
      !this.byHandle.has(other.handle) && !other.isSensor() && !other.parent()?.isDynamic() && isMet(other)
    return first && { ...first, walls: near.filter(isWall) }
  }
}

/** Whether a shutter, a sill or a wall will stop a mover before it gets to some glass. */
function isShielded(mover: Mover, walls: readonly Collider[], { share, normal }: Contact, velocity: Vector3): boolean {
  const { collider, seconds, offset = 0, isUnstoppable } = mover
  const gap = -velocity.dot(normal) * seconds * share
  if (isUnstoppable) return false
  const [way, still] = [normal.clone().negate(), new Vector3()]
  return walls.some((wall) => {
    const touch = collider.contactCollider(wall, offset)
    if (touch && touch.distance - offset < gap - SOONER && way.dot(touch.normal1) > FACING) return true
    const met = gap > SOONER && collider.castCollider(way, wall, still, offset, gap - SOONER, false)
    return (
      met &&
      new Vector3().copy(met.normal1).applyQuaternion(new Quaternion().copy(collider.rotation())).dot(way) > FACING
    )
  })
}

function hullFor({ collider, offset = 0 }: Mover): Convex | null {
  const hull = hullOf(collider)
  return hull && { ...hull, radius: hull.radius + offset }
}

/** A kinematic body is taken to weigh at least as much as a person, in kilograms, as few games give it a mass. */
const PERSON = 80

export const massOf = (body: RigidBody | null): number =>
  body?.isDynamic() ? body.mass() : Math.max(body?.mass() ?? 0, PERSON)
