import { type BufferGeometry, Vector3 } from 'three'
import { type Budget, COST } from '../base/Budget.js'

/** The most triangles in a run. */
const LONGEST = 8
/** A box is its least x, y and z, and then its greatest. */
export const BOX = 6

const corner = /* @__PURE__ */ new Vector3()

/** Runs of a geometry's triangles that lie together, and the box of each. They are found a few at a time. */
export class Runs {
  /** The first triangle of each, and at the end, one past the last. */
  readonly starts: Uint32Array
  /** Only as much of it as there are runs is ever touched. */
  readonly boxes: Float32Array
  count = 0
  readonly #triangles: number
  readonly #box = new Float32Array(BOX)
  #read = 0

  constructor(private readonly geometry: BufferGeometry) {
    this.#triangles = Math.floor((geometry.index ?? geometry.attributes.position).count / 3)
    this.starts = new Uint32Array(this.#triangles + 1)
    this.boxes = new Float32Array(BOX * this.#triangles)
  }

  get isComplete(): boolean {
    return this.#read === this.#triangles
  }

  read(budget: Budget): void {
    const { starts, boxes } = this
    const box = this.#box
    const end = Math.min(this.#read + Math.max(Math.ceil(budget.units / COST.readTriangle), 0), this.#triangles)
    budget.units -= (end - this.#read) * COST.readTriangle
    for (let triangle = this.#read; triangle < end; triangle++) {
      this.#measure(triangle)
      const last = BOX * (this.count - 1)
      if (this.count > 0 && triangle - starts[this.count - 1] < LONGEST && touches(boxes, last, box)) {
        include(boxes, last, box, 0)
        continue
      }
      for (let i = 0; i < BOX; i++) boxes[last + BOX + i] = box[i]
      starts[this.count++] = triangle
    }
    starts[this.count] = end
    this.#read = end
  }

  #measure(triangle: number): void {
    const { index, attributes } = this.geometry
    const box = this.#box
    for (let i = 0; i < 3; i++) {
      const vertex = index ? index.array[3 * triangle + i] : 3 * triangle + i
      const { x, y, z } = corner.fromBufferAttribute(attributes.position, vertex)
      if (i === 0 || x < box[0]) box[0] = x
      if (i === 0 || y < box[1]) box[1] = y
      if (i === 0 || z < box[2]) box[2] = z
      if (i === 0 || x > box[3]) box[3] = x
      if (i === 0 || y > box[4]) box[4] = y
      if (i === 0 || z > box[5]) box[5] = z
    }
  }
}

/** Grows one box to hold another. */
export function include(boxes: Float32Array, at: number, others: Float32Array, from: number): void {
  for (let axis = 0; axis < 3; axis++) {
    if (others[from + axis] < boxes[at + axis]) boxes[at + axis] = others[from + axis]
    if (others[from + 3 + axis] > boxes[at + 3 + axis]) boxes[at + 3 + axis] = others[from + 3 + axis]
  }
}

export const touches = (boxes: Float32Array, at: number, box: Float32Array): boolean =>
  boxes[at + 1] <= box[4] &&
  boxes[at + 4] >= box[1] &&
  boxes[at] <= box[3] &&
  boxes[at + 3] >= box[0] &&
  boxes[at + 2] <= box[5] &&
  boxes[at + 5] >= box[2]
