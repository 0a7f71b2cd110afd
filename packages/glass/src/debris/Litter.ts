import { Vector3 } from 'three'
import type { Anchor } from '../level/Anchor.js'
import type { Gravity } from './Gravity.js'

/** A piece that has come to rest. */
export interface Lying {
  /** Where it came to rest, on the surface. */
  readonly place: Vector3
  readonly anchor: Anchor | null
  readonly area: number
  /** Of its upper face above the surface, in metres. */
  readonly top: number
  /** Whether it lies there at the time that is shown. */
  readonly isThere: () => boolean
  readonly kick: (velocity: Vector3) => void
}

/** Pieces are listed by cubes of this many metres. A search of more cubes than there are lists goes through the lists. */
const CELL = 0.5
/** How high they lie is kept by squares of this many metres, for each storey of so many. */
const SQUARE = 0.025
const STOREY = 0.2
/** More of either than lie along a room. Those further apart may share a key. */
const WRAP = 2 ** 17
/** A piece covers the squares within this share of its size, but no more than so many to each side. */
const COVER = 0.5
const WIDEST = 8

const keyOf = (x: number, y: number, z: number) => (x * WRAP + y) * WRAP + z
const cellOf = ({ x, y, z }: Vector3) => keyOf(Math.floor(x / CELL), Math.floor(y / CELL), Math.floor(z / CELL))
const scratch = /* @__PURE__ */ new Vector3()

/** The loose glass that lies about a scene: where it is, and how deep. */
export class Litter {
  readonly #cells = new Map<number, Set<Lying>>()
  /** By square: the piece that is on top. */
  readonly #tops = new Map<number, Lying>()
  readonly #squares = new Map<Lying, number[]>()
  /** How many pieces lie on each. */
  readonly #anchors = new Map<Anchor, number>()

  /** @param width That of the ground that it covers, in metres. */
  add(piece: Lying, width: number, gravity: Gravity): void {
    const { place, anchor } = piece
    const cell = cellOf(place)
    this.#cells.set(cell, (this.#cells.get(cell) ?? new Set<Lying>()).add(piece))
    if (anchor) this.#anchors.set(anchor, (this.#anchors.get(anchor) ?? 0) + 1)
    const middle = squareOf(place, gravity)
    const reach = Math.min((COVER * width) / SQUARE, WIDEST)
    const squares: number[] = []
    for (let x = -Math.floor(reach); x <= reach; x++) {
      for (let z = -Math.floor(reach); z <= reach; z++) {
        const square = middle + keyOf(x, 0, z)
        if (x * x + z * z > reach * reach || (this.#tops.get(square)?.top ?? 0) > piece.top) continue
        this.#tops.set(square, piece)
        squares.push(square)
      }
    }
    this.#squares.set(piece, squares)
  }

  remove(piece: Lying): void {
    const { place, anchor } = piece
    const cell = this.#cells.get(cellOf(place))!
    cell.delete(piece)
    if (cell.size === 0) this.#cells.delete(cellOf(place))
    const others = anchor ? this.#anchors.get(anchor)! - 1 : 0
    if (others > 0) this.#anchors.set(anchor!, others)
    else this.#anchors.delete(anchor!)
    for (const square of this.#squares.get(piece)!) if (this.#tops.get(square) === piece) this.#tops.delete(square)
    this.#squares.delete(piece)
  }

  /** How deep the glass lies at a point of a surface, in metres. */
  depthAt(place: Vector3, gravity: Gravity): number {
    return this.#tops.get(squareOf(place, gravity))?.top ?? 0
  }

  /** Calls back with each piece within some metres of a point, and with where it is now. */
  forEachNear(centre: Vector3, radius: number, visit: (piece: Lying, place: Vector3) => void): void {
    const search = (home: Vector3, anchor: Anchor | null) => {
      for (const piece of this.#around(home, radius)) {
        const isCarriedSo = anchor ? piece.anchor === anchor : !piece.anchor?.hasMoved
        if (!isCarriedSo || piece.place.distanceToSquared(home) > radius * radius || !piece.isThere()) continue
        visit(piece, anchor ? piece.place.clone().applyMatrix4(anchor.carry) : piece.place)
      }
    }
    search(centre, null)
    for (const anchor of [...this.#anchors.keys()])
      if (anchor.hasMoved && anchor.carry.determinant() !== 0)
        search(centre.clone().applyMatrix4(anchor.carry.clone().invert()), anchor)
  }

  /** Lets fall what lies on a mesh. */
  dropFrom(mesh: object): void {
    if (![...this.#anchors.keys()].some((anchor) => anchor.isOn(mesh))) return
    for (const piece of [...this.#squares.keys()])
      if (piece.anchor?.isOn(mesh) && piece.isThere()) piece.kick(new Vector3())
  }

  #around(centre: Vector3, radius: number): Lying[] {
    const [low, high] = [-radius, radius].map((reach) => centre.clone().addScalar(reach).divideScalar(CELL).floor())
    if ((2 * (radius / CELL + 1)) ** 3 > this.#cells.size) return [...this.#squares.keys()]
    const found: Lying[] = []
    for (let x = low.x; x <= high.x; x++)
      for (let y = low.y; y <= high.y; y++)
        for (let z = low.z; z <= high.z; z++)
          for (const piece of this.#cells.get(keyOf(x, y, z)) ?? []) found.push(piece)
    return found
  }
}

function squareOf(place: Vector3, gravity: Gravity): number {
  const { x, y, z } = scratch.copy(place).applyQuaternion(gravity.untilt)
  // Floors are at round heights, which must not be where a storey ends.
  return keyOf(Math.floor(x / SQUARE), Math.floor(y / STOREY + Math.SQRT1_2), Math.floor(z / SQUARE))
}
