import { Box3, DoubleSide, Matrix3, Matrix4, type Mesh, Ray, type Scene, Vector3 } from 'three'
import { hidesView, mayHaveGaps, spotAt } from '../scene/alpha.js'
import { materialOf, partlyGlass } from '../scene/glassMaterials.js'
import { isBatched, isPresent, isSkinned, lastMatrixOf, rangeOf, sceneOf } from '../scene/placement.js'
import { Anchor } from './Anchor.js'
import { localBoxOf } from './bounds.js'
import { type Budget, COST } from '../base/Budget.js'
import { Motion } from './Motion.js'
import { isOpaque, isOpaqueWall } from '../scene/opacity.js'
import {
  type Accepts,
  type BoundsTree,
  forEachTriangleIn,
  type Meeting,
  TriangleTree,
  type Visit,
} from '../shapes/TriangleTree.js'

/** The first thing along a segment. */
export interface Contact {
  /** How far along, from 0 to 1. */
  share: number
  /** In world space, by the surface's winding. */
  readonly normal: Vector3
  solid: Solid | null
}

/** A cast through a three-mesh-bvh tree costs about this many of our own. */
const BOUNDS_TREE_CASTS = 4

const matrix = /* @__PURE__ */ new Matrix4()
const ray = /* @__PURE__ */ new Ray()
const meeting: Meeting = { distance: 0, normal: /* @__PURE__ */ new Vector3() }

/** One mesh, or one instance of one, that stops shards and blasts. */
export class Solid {
  readonly motion = new Motion()
  /** In world space. Empty while it is hidden or gone. */
  readonly bounds = new Box3()
  readonly #local: Box3
  readonly #toLocal = new Matrix4()
  readonly #toWorldNormal = new Matrix3()
  readonly #accepts: Accepts
  readonly #root: Scene | null
  #tree: TriangleTree | null = null
  #anchor: Anchor | null = null

  constructor(
    readonly mesh: Mesh,
    readonly instance: number,
    time = 0,
    accepts: Accepts = solidTrianglesOf(mesh, instance),
  ) {
    this.#local = localBoxOf(mesh, instance)
    this.#accepts = accepts
    this.#root = sceneOf(mesh)
    this.follow(time)
  }

  /** Whether some of a mesh may be solid. A skinned one is not: its triangles are not where its geometry has them. */
  static mayBe(mesh: Mesh): boolean {
    const test = partlyGlass.has(mesh) ? isOpaque : isOpaqueWall
    return !isSkinned(mesh) && (Array.isArray(mesh.material) ? mesh.material.some(test) : test(mesh.material))
  }

  /** What carries things that come to rest on it now. */
  get anchor(): Anchor {
    return (this.#anchor ??= Anchor.of(this.mesh, this.instance, this.motion.pose))
  }

  /** Catches up with its mesh. Returns whether its bounds have changed. */
  follow(time: number): boolean {
    const { mesh, instance, bounds } = this
    const wasThere = !bounds.isEmpty()
    if (!isPresent(mesh, instance, this.#root)) {
      bounds.makeEmpty()
      return wasThere
    }
    const hasMoved = this.motion.note(lastMatrixOf(mesh, instance, matrix), time)
    if (hasMoved || !wasThere) this.#place()
    return hasMoved || !wasThere
  }

  /** Whether a world point is within its own bounds. */
  surrounds(point: Vector3): boolean {
    return this.#local.containsPoint(point.clone().applyMatrix4(this.#toLocal))
  }

  /** Brings a contact nearer, if the solid lies along a segment before it. Returns false if the budget ran out first. */
  cast(from: Vector3, to: Vector3, contact: Contact, budget: Budget): boolean {
    ray.origin.copy(from).applyMatrix4(this.#toLocal)
    const length = ray.direction.copy(to).applyMatrix4(this.#toLocal).sub(ray.origin).length()
    if (!(length > 0)) return true
    ray.direction.divideScalar(length)
    const farthest = (meeting.distance = length * contact.share)
    if (!this.#meet(budget)) return false
    if (meeting.distance >= farthest) return true
    contact.share = meeting.distance / length
    contact.normal.copy(meeting.normal).applyNormalMatrix(this.#toWorldNormal)
    contact.solid = this
    return true
  }

  /** Calls back with its triangles, in world space, that may lie in a box that a matrix places in the world. */
  forEachIn(box: Box3, toWorld: Matrix4, visit: Visit): void {
    const local = box.clone().applyMatrix4(matrix.multiplyMatrices(this.#toLocal, toWorld))
    forEachTriangleIn(this.mesh.geometry, local, (triangle, number) => {
      if (!this.#accepts(number)) return
      for (const corner of [triangle.a, triangle.b, triangle.c]) corner.applyMatrix4(this.motion.pose)
      visit(triangle, number)
    })
  }

  #meet(budget: Budget): boolean {
    const { geometry } = this.mesh
    const { boundsTree } = geometry as { boundsTree?: BoundsTree }
    if (!boundsTree) return (this.#tree ??= TriangleTree.of(geometry)).cast(ray, meeting, this.#accepts, budget)
    budget.units -= BOUNDS_TREE_CASTS * COST.cast
    for (const { distance, face, faceIndex, point } of boundsTree.raycast(ray, DoubleSide, 0, meeting.distance)) {
      if (distance >= meeting.distance || !this.#accepts(faceIndex!, point, face!.normal)) continue
      meeting.distance = distance
      meeting.normal.copy(face!.normal)
    }
    return true
  }

  #place(): void {
    const { pose } = this.motion
    this.#toLocal.copy(pose).invert()
    this.#toWorldNormal.getNormalMatrix(pose)
    this.#anchor = null
    this.bounds.copy(this.#local)
    if (this.#local.max.x < Infinity) this.bounds.applyMatrix4(pose)
  }
}

/** Tells the triangles that an instance draws, and that are opaque and no pane, from the rest of its geometry. */
export function solidTrianglesOf(mesh: Mesh, instance: number): Accepts {
  const { geometry, material } = mesh
  const isOnPane = partlyGlass.get(mesh)
  const ranges =
    Array.isArray(material) && !isBatched(mesh)
      ? geometry.groups.filter(({ materialIndex = 0 }) => (isOnPane ? isOpaque : isOpaqueWall)(material[materialIndex]))
      : [rangeOf(mesh, instance)]
  const hasGaps = [material].flat().some(mayHaveGaps)
  return (triangle, point) => {
    const corner = 3 * triangle
    if (isOnPane?.(instance, geometry.index?.getX(corner) ?? corner)) return false
    if (!ranges.some(({ start, count }) => corner >= start && corner < start + count)) return false
    return !hasGaps || !point || hidesView(materialOf(mesh, triangle), spotAt(mesh, instance, triangle, point))
  }
}
