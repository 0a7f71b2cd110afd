import { Matrix3, type Mesh, type Sphere, Vector3 } from 'three'
import { instancesNear } from '../level/bounds.js'
import { unlimited } from '../base/Budget.js'
import { type Contact, Solid } from '../level/Solid.js'
import type { Pane } from '../panes/Pane.js'

/** Points of a pane, as shares of its bounds, that a blast may reach. */
const SAMPLES = [0.5, 0.5, 0.25, 0.25, 0.75, 0.25, 0.25, 0.75, 0.75, 0.75]
/** What is within this many metres of the blast, or of the glass, shields nothing: the ground under it, or a frame. */
const CLEARANCE = 0.05
/** A blast gets out of a closed thing whose bounds are less than this many metres across: a barrel, or a car. */
const LARGEST_CASING = 8

/** The opaque things that stand within reach of a blast. */
export class Shielding {
  readonly #solids: Solid[]

  constructor(
    meshes: Iterable<Mesh>,
    private readonly reach: Sphere,
  ) {
    const isNear = (sphere: Sphere) => sphere.intersectsSphere(reach)
    this.#solids = [...meshes]
      .filter((mesh) => Solid.mayBe(mesh))
      .flatMap((mesh) => instancesNear(mesh, isNear).map((instance) => new Solid(mesh, instance)))
  }

  /** The share of a pane that the blast has a clear way to. */
  exposureOf(pane: Pane): number {
    const { frame } = pane
    const { min, max } = frame.sheet.bounds
    const through = frame.sheet.through?.clone().applyMatrix3(new Matrix3().setFromMatrix4(frame.meshToWorld()))
    let exposed = 0
    for (let i = 0; i < SAMPLES.length; i += 2) {
      const x = min.x + SAMPLES[i] * (max.x - min.x)
      const y = min.y + SAMPLES[i + 1] * (max.y - min.y)
      const point = frame.sheetToWorld(x, y)
      // Of a thick slab, only the nearer face may stand clear of its frame.
      if (through && through.dot(this.reach.center) > through.dot(point)) point.add(through)
      if (!this.hides(point)) exposed++
    }
    return exposed / (SAMPLES.length / 2)
  }

  /** Whether something stands between the blast and a point. */
  hides(point: Vector3): boolean {
    const { center } = this.reach
    if (point.distanceTo(center) < 2 * CLEARANCE) return false
    const step = point.clone().sub(center).setLength(CLEARANCE)
    const to = point.clone().sub(step)
    return this.#solids.some((solid) => {
      const isCasing = solid.surrounds(center) && solid.bounds.min.distanceTo(solid.bounds.max) < LARGEST_CASING
      for (const from = center.clone().add(step); to.clone().sub(from).dot(step) > 0; from.add(step)) {
        const contact: Contact = { share: 1, normal: new Vector3(), solid: null }
        solid.cast(from, to, contact, unlimited())
        if (!contact.solid) return false
        if (!isCasing || contact.normal.dot(step) < 0) return true
        from.lerp(to, contact.share)
      }
      return false
    })
  }
}
