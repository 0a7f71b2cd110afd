import type { Collider, World } from '@dimforge/rapier3d-compat'
import { Matrix4, Quaternion, Vector3 } from 'three'
import { type Pane, triangulate } from '#glass'
import { PANE_GROUPS } from './groups.js'
import type { Rapier } from './Rapier.js'

/** The longest side of a triangle in a curved pane's collider, in metres, so that it follows the curve. */
const COLLIDER_STEP = 0.3
/** Hollow glass has at least this many to the side of its area. */
const HOLLOW_STEPS = 7
/** A pane that has stretched by less than this many metres keeps its shape. */
const SLACK = 1e-4

/** The glass that still stands in a pane, as a fixed collider that follows it. */
export class PaneCollider {
  #collider: Collider | null = null
  #frame = new Matrix4().makeScale(0, 0, 0)
  /** What the shape was built from: the network's revision, and three corners of the pane in the collider's own space. */
  #revision = NaN
  #corners: Vector3[] = []

  /** @param panes By the handle of each one's collider. It keeps its own entry up to date. */
  constructor(
    private readonly rapier: Rapier,
    private readonly world: World,
    private readonly pane: Pane,
    private readonly panes: Map<number, Pane>,
  ) {}

  /**
   * Moves the collider, and builds it again only if the pane has broken or been scaled: Rapier's queries do not see
   * a new collider until after the next step.
   */
  follow(): void {
    const { pane } = this
    const { revision, fracture } = pane.network
    const { minX, minY, maxX, maxY } = fracture.bounds
    const frame = pane.frameAt(minX, minY)
    if (revision === this.#revision && frame.equals(this.#frame)) return
    this.#frame = frame

    const [across, normal] = [0, 2].map((column) => new Vector3().setFromMatrixColumn(frame, column).normalize())
    const pose = new Matrix4().makeBasis(across, normal.clone().cross(across), normal)
    const [position, rotation] = [pane.toWorld(minX, minY), new Quaternion().setFromRotationMatrix(pose)]
    const toCollider = pose.setPosition(position).invert()
    const place = (x: number, y: number) => pane.toWorld(x, y).applyMatrix4(toCollider)
    const corners = [place(maxX, minY), place(maxX, maxY), place(minX, maxY)]
    if (revision !== this.#revision || corners.some((corner, i) => corner.distanceTo(this.#corners[i]) > SLACK)) {
      this.#revision = revision
      this.#corners = corners
      // A pane that is hidden by a scale of zero is not solid.
      this.#build(frame.determinant() === 0 ? [] : standingTriangles(pane, place))
    }
    if (!this.#collider?.isValid()) return
    this.#collider.setTranslation(position)
    this.#collider.setRotation(rotation)
  }

  remove(): void {
    if (!this.#collider) return
    this.panes.delete(this.#collider.handle)
    if (this.#collider.isValid()) this.world.removeCollider(this.#collider, true)
    this.#collider = null
  }

  #build(corners: number[]): void {
    this.remove()
    if (corners.length === 0) return
    const { ColliderDesc, TriMeshFlags } = this.rapier
    const description = ColliderDesc.trimesh(
      new Float32Array(corners),
      Uint32Array.from({ length: corners.length / 3 }, (_, i) => i),
      // Or a body that slides over the glass trips on the seams between its triangles. Rapier 0.19 has no such flag.
      TriMeshFlags.FIX_INTERNAL_EDGES_TWO_SIDED,
    )
    this.#collider = this.world.createCollider(description.setCollisionGroups(PANE_GROUPS))
    this.panes.set(this.#collider.handle, this.pane)
  }
}

/** The glass that still stands, as x, y, z for three corners a triangle. */
function standingTriangles(pane: Pane, place: (x: number, y: number) => Vector3): number[] {
  const corners: number[] = []
  const step = Math.min(COLLIDER_STEP, pane.isHollow ? Math.sqrt(pane.network.fracture.area) / HOLLOW_STEPS : Infinity)
  const add = (a: number[], b: number[], c: number[]) => {
    const sides = [
      [a, b, c],
      [b, c, a],
      [c, a, b],
    ].map((turn) => ({ turn, span: Math.hypot(turn[0][0] - turn[1][0], turn[0][1] - turn[1][1]) }))
    const {
      turn: [from, to, apex],
      span,
    } = sides.reduce((longest, side) => (side.span > longest.span ? side : longest))
    const middle = [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2]
    if (pane.frame.sheet.isPlanar || span < step)
      return void corners.push(...[a, b, c].flatMap(([x, y]) => place(x, y).toArray()))
    add(from, middle, apex)
    add(middle, to, apex)
  }
  for (const rings of pane.network.fracture.standing) {
    const { points, triangles } = triangulate(rings)
    const at = (corner: number) => points.slice(2 * triangles[corner], 2 * triangles[corner] + 2)
    for (let i = 0; i < triangles.length; i += 3) add(at(i), at(i + 1), at(i + 2))
  }
  return corners
}
