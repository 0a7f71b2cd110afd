import type { RigidBody, World } from '@dimforge/rapier3d-compat'
import { Vector3 } from 'three'
import { middleOf, type Pane, MeshGlass } from '#glass'

/** A typical bottle bursts when its speed changes by this many m/s in two steps: a drop of about half a metre. */
const BURSTING_JOLT = 3.2
const LEAST_JOLT = 0.01
const MOST_STRENGTH = 3

/** Hollow glass that the game moves as a dynamic body. */
export class Vessel {
  readonly #velocity: Vector3
  /** How much the last step changed that by a contact. The engine may take two steps to stop it. */
  #lastJolt = new Vector3()
  /** Whether it has switched the body off. */
  #isGone = false

  constructor(
    private readonly world: World,
    private readonly pane: Pane,
    private readonly body: RigidBody,
  ) {
    this.#velocity = new Vector3().copy(body.linvel())
    // It stands on nothing, so it leaves no stump.
    if (!pane.isCracked) pane.reset({ framed: [] })
  }

  /** Call after each step. It smashes the glass if the step stopped it hard, and switches off the body of smashed glass. */
  follow(): void {
    const { pane, body } = this
    if (!body.isValid()) return
    const before = this.#velocity.clone()
    const fallen = new Vector3().copy(this.world.gravity).multiplyScalar(this.world.timestep * body.gravityScale())
    const latest = before.sub(this.#velocity.copy(body.linvel()))
    const pushed = fallen.add(latest).length()
    const isStruck = !this.#isGone && pushed > LEAST_JOLT && this.#touches(pushed)
    const jolt = latest.clone().add(this.#lastJolt)
    const bursts = isStruck && jolt.length() > BURSTING_JOLT
    this.#lastJolt = isStruck && !bursts ? latest : new Vector3()
    if (bursts) {
      const point = middleOf(pane).addScaledVector(jolt.clone().normalize(), Math.sqrt(pane.network.fracture.area) / 2)
      const { x, y } = pane.toPane(point)
      // Its shards bounce as the body has, and keep its speed along the ground.
      MeshGlass.find(pane.mesh)!.motion.of(pane.frame).assume(this.#velocity)
      pane.hit(pane.toWorld(x, y), {
        strength: Math.min(jolt.length() / BURSTING_JOLT, MOST_STRENGTH),
        direction: jolt.negate(),
      })
    }
    this.#setGone(pane.isCracked && pane.network.fracture.integrity < 0.5)
  }

  remove(): void {
    this.#setGone(false)
  }

  #setGone(isGone: boolean): void {
    if (isGone !== this.#isGone && this.body.isValid()) this.body.setEnabled(!isGone)
    this.#isGone = isGone
  }

  /** A throw changes its speed too, but with no contact. */
  #touches(jolt: number): boolean {
    const { world } = this
    let impulse = 0
    for (let i = 0; i < this.body.numColliders(); i++) {
      const own = this.body.collider(i)
      world.contactPairsWith(own, (other) =>
        world.contactPair(own, other, (manifold) => {
          for (let contact = 0; contact < manifold.numContacts(); contact++) impulse += manifold.contactImpulse(contact)
        }),
      )
    }
    return impulse > (this.body.mass() * jolt) / 8
  }
}
