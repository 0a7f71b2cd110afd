import { Matrix3, Matrix4, type Mesh, Vector2, Vector3 } from 'three'
import { clamp, type PaneShape, type Side } from '#fracture'
import type { Blend, Form, Pose } from '../fit/Form.js'
import type { Sheet } from '../fit/Sheet.js'
import { upAxis } from '../fit/unroll.js'
import { boundsOf } from './outlines.js'
import { instanceToWorld, isPosed } from '../scene/placement.js'

/** Stretches are rounded to this many parts, so that a mesh that is only turned keeps its exact size. */
const PRECISION = 1e6

/** Lengths whose squares differ by less than this share are the same. */
const SAME_SQUARE = 0.02

/** Where a pane lies: the maps between its coordinates, which are metres with y up, its sheet, and the world. */
export class PaneFrame {
  #fromSheet = new Matrix3()
  readonly #toSheet = new Matrix3()
  /** The mesh's rotation and scale when it was fitted, which decide which way is up. */
  readonly #stance: Matrix3
  protected readonly pose: Pose | undefined
  #upright: Matrix3 | null = null

  constructor(
    readonly mesh: Mesh,
    readonly instance: number,
    readonly sheet: Form,
  ) {
    this.#stance = new Matrix3().setFromMatrix4(this.meshToWorld())
    if (isPosed(mesh)) this.pose = (vertex) => mesh.getVertexPosition(vertex, new Vector3())
  }

  /** From the sheet, which meshes of any scale and turn share, to this pane. */
  get fromSheet(): Matrix3 {
    return this.#fromSheet
  }

  set fromSheet(map: Matrix3) {
    this.#fromSheet = map
    this.#toSheet.copy(map).invert()
  }

  /** What `fromSheet` was when the mesh was fitted, before any scaling since. */
  get upright(): Matrix3 {
    return (this.#upright ??= this.#standUp())
  }

  /** How thick its mesh was when it was fitted, in metres; 0 for a sheet. */
  get depth(): number {
    return this.sheet.through?.clone().applyMatrix3(this.#stance).length() ?? 0
  }

  /** What `fromSheet` would be for the size that the mesh has now. Null if it has none. */
  measure(): Matrix3 | null {
    const frame = this.#frameBy(this.upright.clone().invert(), 0, 0, this.meshToWorld())
    const [x, y] = [0, 1].map((column) => new Vector3().setFromMatrixColumn(frame, column))
    const height = y.length()
    const stretch = [x.clone().cross(y).length() / height, x.dot(y) / height, height]
    const [across, shear, up] = stretch.map((value) => Math.round(value * PRECISION) / PRECISION)
    return across > 0 && up > 0 ? new Matrix3(across, 0, 0, shear, up, 0, 0, 0, 1).multiply(this.upright) : null
  }

  /** The outline and then the holes, under a map from the sheet. */
  ringsBy({ elements: e }: Matrix3): number[][] {
    const place = (ring: readonly number[], i: number) => {
      const axis = i % 2
      return e[axis] * ring[i - axis] + e[3 + axis] * ring[i - axis + 1] + e[6 + axis]
    }
    return this.sheet.rings.map((ring) => ring.map((_, i) => place(ring, i)))
  }

  /** The same, as a fracture takes them. @param _framed The edges that are gripped. */
  shapeBy(map: Matrix3, _framed?: readonly Side[]): PaneShape {
    const [outline, ...holes] = this.ringsBy(map)
    return { outline, holes }
  }

  /** A point of the pane under one map from the sheet, as it is under another. */
  carry(x: number, y: number, from: Matrix3, to: Matrix3): [x: number, y: number] {
    return new Vector2(x, y).applyMatrix3(from.clone().invert()).applyMatrix3(to).toArray()
  }

  /** The maps that glass from elsewhere may have been cut under: for the size that the mesh has, or had when it was fitted. */
  mapsFor(_glass: PaneShape): (Matrix3 | null)[] {
    return [this.measure(), this.upright]
  }

  /** Tells it where unbroken glass is about to be hit, which hollow glass is laid flat from. */
  aimAt?(world: Vector3): void

  meshToWorld(): Matrix4 {
    return instanceToWorld(this.mesh, this.instance)
  }

  /** The point of the pane at a place on the sheet. */
  flatten(x: number, y: number): [x: number, y: number] {
    return new Vector2(x, y).applyMatrix3(this.#fromSheet).toArray()
  }

  /** A world point as metres on the pane (x, y) and in front of it (z). */
  toPane(world: Vector3): Vector3 {
    const found = this.toSheet(world)
    const { x, y } = new Vector2(found.x, found.y).applyMatrix3(this.#fromSheet)
    return found.set(x, y, found.z)
  }

  toWorld(x: number, y: number, meshToWorld = this.meshToWorld()): Vector3 {
    return new Vector3(x, y, 0).applyMatrix4(this.at(x, y, meshToWorld))
  }

  sheetToWorld(x: number, y: number): Vector3 {
    return new Vector3(x, y, 0).applyMatrix4(this.sheetAt(x, y))
  }

  /** The matrix from its sheet to the world, as it is around one point. */
  sheetAt(x: number, y: number, meshToWorld = this.meshToWorld()): Matrix4 {
    return this.sheet.frameAt(x, y, meshToWorld, this.pose)
  }

  /** A world point as a point of its sheet (x, y), and the metres in front of it (z). */
  toSheet(world: Vector3, meshToWorld = this.meshToWorld()): Vector3 {
    return this.sheet.project(world, meshToWorld, this.pose)
  }

  /** The unit normal in the world, at a point of the pane. */
  normalAt(x: number, y: number): Vector3 {
    return new Vector3().setFromMatrixColumn(this.at(x, y), 2)
  }

  /** The matrix from pane coordinates to the world, as it is around one point. Its z axis is the unit normal. */
  at(x: number, y: number, meshToWorld = this.meshToWorld()): Matrix4 {
    return this.#frameBy(this.#toSheet, x, y, meshToWorld)
  }

  /** The vertices round a point of a pane that is not hollow, and the weight of each there. */
  cornersAt(x: number, y: number): Blend {
    const onSheet = new Vector2(x, y).applyMatrix3(this.#toSheet)
    return (this.sheet as Sheet).cornersAt(onSheet.x, onSheet.y)
  }

  /** Whether a map from the sheet gives the size that the mesh has, or had when it was fitted, however it is turned. */
  admits(map: Matrix3): boolean {
    const inverse = map.clone().invert()
    const onlyTurns = (own: Matrix3 | null) => {
      if (!own) return false
      const [a, b, , c, d] = own.clone().multiply(inverse).elements
      return [a * a + b * b - 1, c * c + d * d - 1, a * c + b * d].every((error) => Math.abs(error) < SAME_SQUARE)
    }
    return this.pose !== undefined || onlyTurns(this.measure()) || onlyTurns(this.upright)
  }

  /** From a world point to the nearest point within the pane's bounds. */
  distanceTo(point: Vector3): number {
    const toWorld = this.meshToWorld()
    const { min, max } = this.sheet.bounds
    const found = this.sheet.project(point, toWorld, this.pose)
    found.set(clamp(found.x, min.x, max.x), clamp(found.y, min.y, max.y), 0)
    return found.applyMatrix4(this.sheet.frameAt(found.x, found.y, toWorld, this.pose)).distanceTo(point)
  }

  #frameBy({ elements: e }: Matrix3, x: number, y: number, meshToWorld: Matrix4): Matrix4 {
    const frame = this.sheet.frameAt(e[0] * x + e[3] * y + e[6], e[1] * x + e[4] * y + e[7], meshToWorld, this.pose)
    return frame.multiply(new Matrix4(e[0], e[3], 0, e[6], e[1], e[4], 0, e[7], 0, 0, 1, 0, 0, 0, 0, 1))
  }

  /** Scales the sheet to metres, turns it so that y is up, and centres it. */
  #standUp(): Matrix3 {
    const { axes } = this.sheet
    if (!axes) return new Matrix3()
    const [x, y] = axes.map((axis) => axis.clone().applyMatrix3(this.#stance))
    const normal = x.clone().cross(y).normalize()
    const up = upAxis(normal, this.#stance)
    const right = up.clone().cross(normal)
    const map = new Matrix3(x.dot(right), y.dot(right), 0, x.dot(up), y.dot(up), 0, 0, 0, 1)
    const centre = boundsOf(this.ringsBy(map)[0]).getCenter(new Vector2())
    return map.premultiply(new Matrix3().makeTranslation(-centre.x, -centre.y))
  }
}
