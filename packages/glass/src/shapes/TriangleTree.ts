import {
  type Box3,
  type BufferAttribute,
  type BufferGeometry,
  type Intersection,
  Triangle,
  type Ray,
  Vector3,
} from 'three'
import { type Budget, COST, unlimited } from '../base/Budget.js'
import { BOX, include, Runs, touches } from './Runs.js'

/** A node with more runs than this is split when a ray first reaches it. */
const LEAF = 6

/** Some runs, by their places in the tree's order. */
interface TreeNode {
  readonly box: Float32Array
  readonly from: number
  readonly to: number
  halves: readonly [TreeNode, TreeNode] | null
}

/** Where a ray meets a triangle. */
export interface Meeting {
  distance: number
  /** By the triangle's winding. */
  readonly normal: Vector3
}

/** It may change the triangle, but not keep it. */
export type Visit = (triangle: Triangle, number: number) => void

/** Whether a triangle counts. A ray also tells where it met it, and its normal, in the geometry's space. */
export type Accepts = (triangle: number, point?: Vector3, normal?: Vector3) => boolean

/** What is used of a three-mesh-bvh tree. */
export interface BoundsTree {
  raycast(ray: Ray, side: number, near: number, far: number): Intersection[]
  shapecast(tests: { intersectsBounds(box: Box3): boolean; intersectsTriangle: Visit }): void
}

/** Calls back with each triangle of a geometry that is in a box, and with some beside it. */
export function forEachTriangleIn(geometry: BufferGeometry, box: Box3, visit: Visit): void {
  const { boundsTree } = geometry as { boundsTree?: BoundsTree }
  if (boundsTree)
    boundsTree.shapecast({ intersectsBounds: (node) => node.intersectsBox(box), intersectsTriangle: visit })
  else TriangleTree.of(geometry).forEachIn(box, visit)
}

const normal = /* @__PURE__ */ new Vector3()
const trees = new WeakMap<BufferGeometry, { tree: TriangleTree; version: string }>()
const triangle = /* @__PURE__ */ new Triangle()
const point = /* @__PURE__ */ new Vector3()

/**
 * Finds the triangles along short rays. A whole hierarchy over a million triangles takes a second to build, so this one
 * reads its geometry within a budget, and sorts only the parts that rays come to.
 */
export class TriangleTree {
  readonly #runs: Runs
  #order = new Uint32Array(0)
  #root: TreeNode | null = null
  /** Round the ray that is being cast. */
  readonly #reach = new Float32Array(BOX)
  readonly #stack: TreeNode[] = []

  private constructor(private readonly geometry: BufferGeometry) {
    this.#runs = new Runs(geometry)
  }

  static of(geometry: BufferGeometry): TriangleTree {
    const position = geometry.attributes.position
    const { version: moved } = 'data' in position ? position.data : position
    const version = [position.count, moved, geometry.index?.count, geometry.index?.version].join()
    if (trees.get(geometry)?.version !== version) trees.set(geometry, { tree: new TriangleTree(geometry), version })
    return trees.get(geometry)!.tree
  }

  /** Reads on, as far as the budget goes. Returns whether rays can be cast. */
  prepare(budget: Budget): boolean {
    if (this.#root) return true
    this.#runs.read(budget)
    if (!this.#runs.isComplete || budget.units < 0) return false
    this.#order = new Uint32Array(this.#runs.count)
    for (let run = 0; run < this.#order.length; run++) this.#order[run] = run
    this.#root = this.#nodeOver(0, this.#order.length)
    budget.units -= COST.sortRun * this.#order.length
    return true
  }

  /**
   * Brings `meeting` nearer if a triangle lies along the ray within its distance. Returns false if the budget ran out
   * before that was known.
   */
  cast(ray: Ray, meeting: Meeting, accepts: Accepts, budget: Budget): boolean {
    if (!this.prepare(budget)) return false
    const reach = this.#reach
    ray.at(meeting.distance, point).min(ray.origin).toArray(reach, 0)
    ray.at(meeting.distance, point).max(ray.origin).toArray(reach, 3)
    return this.#search(budget, (corners, number) => {
      if (!ray.intersectTriangle(corners.a, corners.b, corners.c, false, point)) return
      const distance = point.distanceTo(ray.origin)
      if (distance >= meeting.distance || !accepts(number, point, corners.getNormal(normal))) return
      meeting.distance = distance
      meeting.normal.copy(normal)
    })
  }

  forEachIn({ min, max }: Box3, visit: Visit): void {
    this.prepare(unlimited())
    min.toArray(this.#reach, 0)
    max.toArray(this.#reach, 3)
    this.#search(unlimited(), visit)
  }

  /** Visits the triangles round `#reach`. Returns false if the budget ran out. */
  #search(budget: Budget, visit: Visit): boolean {
    const reach = this.#reach
    const stack = this.#stack
    stack.length = 0
    let hasSplit = false
    for (let node: TreeNode | undefined = this.#root!; node; node = stack.pop()) {
      budget.units -= COST.visitNode
      if (!touches(node.box, 0, reach)) continue
      if (node.to - node.from <= LEAF) {
        this.#visitLeaf(node, visit, budget)
        continue
      }
      // Every cast may split one node, so that the smallest budget still gets somewhere.
      if (!node.halves && hasSplit && budget.units < 0) return false
      hasSplit ||= !node.halves
      node.halves ??= this.#split(node, budget)
      stack.push(node.halves[0], node.halves[1])
    }
    return true
  }

  #visitLeaf(node: TreeNode, visit: Visit, budget: Budget): void {
    const { boxes, starts } = this.#runs
    const { index, attributes } = this.geometry
    const vertexAt = (corner: number) => (index ? index.array[corner] : corner)
    for (let place = node.from; place < node.to; place++) {
      const run = this.#order[place]
      if (!touches(boxes, BOX * run, this.#reach)) continue
      for (let i = starts[run]; i < starts[run + 1]; i++) {
        budget.units -= COST.testTriangle
        const position = attributes.position as BufferAttribute
        triangle.setFromAttributeAndIndices(position, vertexAt(3 * i), vertexAt(3 * i + 1), vertexAt(3 * i + 2))
        visit(triangle, i)
      }
    }
  }

  /** At the middle of its longest side; or if all its runs are to one side of that, at the middle of their list. */
  #split({ box, from, to }: TreeNode, budget: Budget): [TreeNode, TreeNode] {
    const { boxes } = this.#runs
    const order = this.#order
    const sides = [0, 1, 2].map((axis) => box[3 + axis] - box[axis])
    const axis = Math.max(sides.indexOf(Math.max(...sides)), 0)
    const middle = box[axis] + box[3 + axis]
    let cut = from
    for (let place = from; place < to; place++) {
      const run = order[place]
      if (boxes[BOX * run + axis] + boxes[BOX * run + 3 + axis] >= middle) continue
      order[place] = order[cut]
      order[cut++] = run
    }
    if (cut === from || cut === to) cut = (from + to) >> 1
    budget.units -= 2 * COST.sortRun * (to - from)
    return [this.#nodeOver(from, cut), this.#nodeOver(cut, to)]
  }

  #nodeOver(from: number, to: number): TreeNode {
    const box = new Float32Array(BOX).fill(Infinity, 0, 3).fill(-Infinity, 3)
    for (let place = from; place < to; place++) include(box, 0, this.#runs.boxes, BOX * this.#order[place])
    return { box, from, to, halves: null }
  }
}
