import type { Collider, RigidBody, World } from '@dimforge/rapier3d-compat'
import { Matrix4, Quaternion, type Scene, Vector3 } from 'three'
import { isPresent, type Pane, placedTrianglesOf, sceneOf } from '#glass'
import { PANE_GROUPS } from './groups.js'
import type { Rapier } from './Rapier.js'

/** A pane that has stretched by less than this many metres keeps its shape. */
const SLACK = 1e-4
const GONE = /* @__PURE__ */ new Matrix4().makeScale(0, 0, 0)

/** The glass that still stands in a pane, as a collider that follows it. */
export class PaneCollider {
  /** Null while no glass stands, or the pane is hidden or has left its scene. */
  collider: Collider | null = null
  /** In the middle of the pane. */
  readonly normal = new Vector3()
  /** From its sheet to the world: now, and a step ago. */
  #frame = GONE
  #lastFrame = GONE
  /** What the shape was built from: the network's revision, and three corners of the pane in the collider's own space. */
  #revision = NaN
  #corners: Vector3[] = []
  /** The last scene that it was in. */
  #scene: Scene | null = null

  /**
   * @param byHandle It keeps its own entry up to date.
   * @param carrier The body that it is a part of, if any. It adds no mass to that.
   */
  constructor(
    private readonly rapier: Rapier,
    private readonly world: World,
    readonly pane: Pane,
    private readonly byHandle: Map<number, PaneCollider>,
    private carrier: RigidBody | null,
  ) {}

  /** Of the pane, at a world point. */
  velocityAt(point: Vector3): Vector3 {
    if (this.#frame === this.#lastFrame || this.#lastFrame === GONE) return new Vector3()
    const before = point.clone().applyMatrix4(this.#frame.clone().invert()).applyMatrix4(this.#lastFrame)
    return before.sub(point).divideScalar(-this.world.timestep)
  }

  /** Catches up with the pane, after a step. */
  follow(): void {
    this.#lastFrame = this.#frame
    this.fit()
  }

  /**
   * Moves the collider, and builds it again only if the pane has broken or been scaled: Rapier's queries do not see
   * a new collider until after the next step.
   */
  fit(): void {
    if (this.carrier?.isValid() === false) {
      this.carrier = null
      this.remove()
    }
    const { mesh, instance, frame: paneFrame, isCracked, networkIfMade } = this.pane
    const { min, max } = paneFrame.sheet.bounds
    const [x, y] = [(min.x + max.x) / 2, (min.y + max.y) / 2]
    this.#scene = sceneOf(mesh) ?? this.#scene
    const frame = isPresent(mesh, instance, this.#scene) ? paneFrame.sheetAt(x, y) : GONE
    const revision = isCracked ? networkIfMade!.revision : -1
    if (revision === this.#revision && frame.equals(this.#frame)) return
    // A pane that is hidden by a scale of zero is not solid either.
    if (!(Math.abs(frame.determinant()) > 0)) return this.remove()
    this.#frame = frame

    const across = new Vector3().setFromMatrixColumn(frame, 0).normalize()
    const normal = this.normal.setFromMatrixColumn(frame, 2).projectOnPlane(across).normalize()
    const pose = new Matrix4().makeBasis(across, normal.clone().cross(across), normal)
    const [position, rotation] = [
      new Vector3(x, y, 0).applyMatrix4(frame),
      new Quaternion().setFromRotationMatrix(pose),
    ]
    const toCollider = pose.setPosition(position).invert()
    const place = (x: number, y: number) => paneFrame.sheetToWorld(x, y).applyMatrix4(toCollider)
    const corners = [place(max.x, min.y), place(max.x, max.y), place(min.x, max.y)]
    if (revision !== this.#revision || corners.some((corner, i) => corner.distanceTo(this.#corners[i]) > SLACK)) {
      this.#revision = revision
      this.#corners = corners
      this.#build(placedTrianglesOf(this.pane, toCollider.multiply(paneFrame.meshToWorld())))
    }
    if (!this.collider?.isValid()) return
    this.collider.setTranslation(position)
    this.collider.setRotation(rotation)
    if (!this.carrier) return
    const toCarrier = new Quaternion().copy(this.carrier.rotation()).invert()
    this.collider.setTranslationWrtParent(position.sub(this.carrier.translation()).applyQuaternion(toCarrier))
    this.collider.setRotationWrtParent(rotation.premultiply(toCarrier))
  }

  remove(): void {
    this.#frame = this.#lastFrame = GONE
    this.#revision = NaN
    this.#removeCollider()
  }

  #removeCollider(): void {
    if (!this.collider) return
    this.byHandle.delete(this.collider.handle)
    if (this.collider.isValid()) this.world.removeCollider(this.collider, true)
    this.collider = null
  }

  #build(corners: Float64Array): void {
    this.#removeCollider()
    if (corners.length === 0) return
    const { ColliderDesc, TriMeshFlags } = this.rapier
    const description = ColliderDesc.trimesh(
      new Float32Array(corners),
      Uint32Array.from({ length: corners.length / 3 }, (_, i) => i),
      // Or a body that slides over the glass trips on the seams between its triangles. Rapier 0.19 has no such flag.
      TriMeshFlags.FIX_INTERNAL_EDGES_TWO_SIDED,
    )
    description
      .setCollisionGroups(PANE_GROUPS)
      .setContactSkin(this.pane.frame.depth / 2)
      .setDensity(0)
    this.collider = this.world.createCollider(description, this.carrier ?? undefined)
    this.byHandle.set(this.collider.handle, this)
  }
}
