import { Box3, type Mesh, type Sphere } from 'three'
import { instancesNear } from './bounds.js'
import { BoxGrid } from './BoxGrid.js'

/** One instance of a mesh, and a box round it in the world. */
export interface Listing {
  readonly mesh: Mesh
  readonly instance: number
  readonly box: Box3
}

/** Past so many searches, a grid is made for the rest. */
const FEW_SEARCHES = 3

/** Finds the instances of some meshes by where they are. None may move meanwhile. */
export class Listings {
  #grid: BoxGrid<Listing> | null = null
  #searches = 0

  constructor(private readonly meshes: readonly Mesh[]) {}

  within(box: Box3): Listing[] {
    if (this.#searches++ === FEW_SEARCHES) {
      this.#grid = new BoxGrid()
      for (const listing of this.#list(() => true)) this.#grid.add(listing)
    }
    return this.#grid ? [...this.#grid.within(box)] : this.#list((sphere) => sphere.intersectsBox(box))
  }

  #list(isNear: (sphere: Sphere) => boolean): Listing[] {
    return this.meshes.flatMap((mesh) => {
      const boxes: Box3[] = []
      const keep = (sphere: Sphere) => isNear(sphere) && boxes.push(sphere.getBoundingBox(new Box3())) > 0
      return instancesNear(mesh, keep).map((instance, i) => ({ mesh, instance, box: boxes[i] }))
    })
  }
}
