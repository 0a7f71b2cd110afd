import { Matrix4, type Mesh, type Scene } from 'three'
import { isPresent, lastMatrixOf } from '../scene/placement.js'

/** The latest of each instance of a mesh. */
const anchors = new WeakMap<Mesh, Anchor[]>()
const matrix = /* @__PURE__ */ new Matrix4()

/** Carries what lies on a mesh along with it. Shards outlast what they fell on, so it does not hold the mesh. */
export class Anchor {
  /** From where they came to rest to where they were last seen. If the mesh is gone, that is nowhere. */
  readonly carry = new Matrix4()
  hasMoved = false
  readonly #mesh: WeakRef<Mesh>
  readonly #toLocal: Matrix4

  private constructor(
    mesh: Mesh,
    private readonly instance: number,
    private readonly pose: Matrix4,
  ) {
    this.#mesh = new WeakRef(mesh)
    this.#toLocal = pose.clone().invert()
  }

  /** All that comes to rest on a mesh while it has one pose shares one. */
  static of(mesh: Mesh, instance: number, pose: Matrix4): Anchor {
    const known = anchors.get(mesh) ?? []
    anchors.set(mesh, known)
    if (!known[instance]?.pose.equals(pose)) known[instance] = new Anchor(mesh, instance, pose.clone())
    return known[instance]
  }

  isOn(mesh: object, instance = this.instance): boolean {
    return this.instance === instance && this.#mesh.deref() === mesh
  }

  follow(scene: Scene | null): Matrix4 {
    const mesh = this.#mesh.deref()
    const isThere = mesh !== undefined && isPresent(mesh, this.instance, scene)
    this.hasMoved = !isThere || !lastMatrixOf(mesh, this.instance, matrix).equals(this.pose)
    if (!isThere) return this.carry.makeScale(0, 0, 0)
    return this.hasMoved ? this.carry.multiplyMatrices(matrix, this.#toLocal) : this.carry.identity()
  }
}
