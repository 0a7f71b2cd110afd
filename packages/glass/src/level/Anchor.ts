import type { Matrix4, Mesh, Scene } from 'three'
import { isPresent, lastMatrixOf } from '../scene/placement.js'

/** Carries what lies on a mesh along with it. Shards outlast what they fell on, so it does not hold the mesh. */
export class Anchor {
  readonly #mesh: WeakRef<Mesh>

  /** @param toLocal From the world as it was when they came to rest, to the mesh. */
  constructor(
    mesh: Mesh,
    private readonly instance: number,
    private readonly toLocal: Matrix4,
  ) {
    this.#mesh = new WeakRef(mesh)
  }

  /** From where they came to rest to where they are now. If the mesh is gone, that is nowhere. */
  carry(scene: Scene | null, target: Matrix4): Matrix4 {
    const mesh = this.#mesh.deref()
    if (!mesh || !isPresent(mesh, this.instance, scene)) return target.makeScale(0, 0, 0)
    return lastMatrixOf(mesh, this.instance, target).multiply(this.toLocal)
  }
}
