import type { Collider, RigidBody, World } from '@dimforge/rapier3d-compat'
import { Vector3 } from 'three'
import { boxOf, type Contact, type Convex, firstContact, GROUND, type Pane, ram, SKIN, sweptBy } from '#glass'
import { meetsPanes } from './groups.js'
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
  /** Whether it meets a pane's collider. Without this, its own groups say. */
  readonly meets?: (collider: Collider) => boolean
}

/** After a pane has withstood a body, the same approach is not counted again for this many steps. */
const RESPITE = 4
/** In one step. */
const MOST_BLOWS = 16
/** Something stands on glass within this many metres. */
const UNDERFOOT = 0.02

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
      if (!met) return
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
    const near: PaneCollider[] = []
    this.world.collidersWithAabbIntersectingAabb(middle, box.getSize(new Vector3()).divideScalar(2), ({ handle }) => {
      const solid = this.byHandle.get(handle)
      if (solid) near.push(solid)
      return true
    })
    let first: { contact: Contact; solid: PaneCollider; relative: Vector3 } | null = null
    for (const solid of near) {
      if (!(meets?.(solid.collider!) ?? meetsPanes(collider.collisionGroups()))) continue
      // A lift does not run into its own windows.
      const relative = isRelative ? velocity.clone().sub(solid.velocityAt(middle)) : velocity
      const move = relative.clone().multiplyScalar(seconds)
      const contact = firstContact(solid.pane, hull, move, boxOf(sweptBy(hull, move)).expandByScalar(SKIN))
      if (contact && contact.share < (first?.contact.share ?? Infinity)) first = { contact, solid, relative }
    }
    return first
  }
}

function hullFor({ collider, offset = 0 }: Mover): Convex | null {
  const hull = hullOf(collider)
  return hull && { ...hull, radius: hull.radius + offset }
}

/** A kinematic body is taken to weigh at least as much as a person, in kilograms, as few games give it a mass. */
const PERSON = 80

export const massOf = (body: RigidBody | null): number =>
  body?.isDynamic() ? body.mass() : Math.max(body?.mass() ?? 0, PERSON)
