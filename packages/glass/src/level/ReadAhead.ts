import type { BufferGeometry, Mesh, Object3D } from 'three'
import { Solid } from './Solid.js'
import { TriangleTree } from '../shapes/TriangleTree.js'

/** Reading a geometry of more corners than this would be felt in a frame. */
const HEAVY = 60_000
const UNITS_PER_FRAME = 1e5

/** Reads a level's heavy meshes a little in each frame, as a pane's first hit must know at once what touches it. */
export class ReadAhead {
  readonly #waiting: WeakRef<BufferGeometry>[] = []

  expect(root: Object3D): void {
    root.traverse((object) => {
      const mesh = object as Mesh
      // React Three Fiber may add a mesh before it gives it a geometry.
      const geometry = mesh.isMesh ? (mesh.geometry as BufferGeometry | null) : null
      const corners = (geometry?.index ?? geometry?.attributes.position)?.count ?? 0
      if (corners > HEAVY && Solid.mayBe(mesh)) this.#waiting.push(new WeakRef(mesh.geometry))
    })
  }

  step(units = UNITS_PER_FRAME): void {
    if (this.#waiting.length === 0) return
    for (const budget = { units }; this.#waiting.length > 0 && budget.units > 0;) {
      const geometry = this.#waiting.at(-1)!.deref()
      if (!geometry || 'boundsTree' in geometry || TriangleTree.of(geometry).prepare(budget)) this.#waiting.pop()
    }
  }
}
