// Labels, corks and collars: the other meshes and materials of an object, which go with its glass.
import { type Material, Matrix4, type Mesh, Object3D, Quaternion, Vector3 } from 'three'
import type { Fit } from '../fit/Fit.js'
import { localBoxOf } from '../level/bounds.js'
import { glassMaterialOf, materialOf } from '../scene/glassMaterials.js'
import { isDrawn, isOpaque } from '../scene/opacity.js'
import { instanceToWorld, isBatched, isInstanced, isLOD, isPosed, isUnder } from '../scene/placement.js'

/** A parent with more children than this is a level or a shelf, and no one object. */
const MOST_PARTS = 64
/** An attachment's bounds are at most this many times as wide as those of its glass. */
const LARGEST = 1.5
/** In metres: what is this near to a sheet touches it. */
const LEAST_GAP = 0.002
/** What is stuck to a sheet lies within its mesh's bounds, and this share of their longest side. */
const REACH = 0.3

/** The searches that are kept for each pair of geometries, as a thing that moves is never in one place twice. */
const MOST_REMEMBERED = 64

/** A mesh, and the way from its geometry into that of some glass. */
interface Placed {
  readonly other: Mesh
  readonly toThis: Matrix4
}

export interface Attachment extends Placed {
  /** Its own, on the glass's sheets. */
  readonly fit: Fit
}

/** By the fit of the glass: what was found in each other geometry, and where that stood. */
const found = new WeakMap<Fit, WeakMap<object, Map<string, Fit | null>>>()

/** The other meshes of the object that a mesh is a part of. */
export function meshesBeside(mesh: Mesh): Mesh[] {
  const meshes: Mesh[] = []
  objectOf(mesh).traverse((other) => other !== mesh && isLike(other, mesh) && meshes.push(other))
  return meshes
}

/** Those that are small and near enough to be parts of it, each with the way into its space. */
export const partsBeside = (mesh: Mesh): Placed[] => placedBy(mesh, meshesBeside(mesh))

/** Those that cling to its hollow glass, and the fit of each. */
export function attachmentsOf(mesh: Mesh, fit: Fit): Attachment[] {
  return partsBeside(mesh).flatMap((part) =>
    cached(mesh, fit, part, 'hollow', () => fit.clingingIn(part.other.geometry, part.toThis)),
  )
}

/** Of some meshes, those that are stuck to its sheets. */
export function stuckTo(mesh: Mesh, fit: Fit, near: readonly Mesh[]): Attachment[] {
  const others = near.filter(
    (other) =>
      other !== mesh && isLike(other, mesh) && !glassMaterialOf(other) && [other.material].flat().some(isDrawn),
  )
  if (others.length === 0 || isBatched(mesh) || isPosed(mesh)) return []
  const upright = new Matrix4().makeRotationFromQuaternion(
    new Quaternion().setFromUnitVectors(Object3D.DEFAULT_UP, new Vector3(0, 1, 0)),
  )
  const toWorld = upright.multiply(instanceToWorld(mesh, 0)).setPosition(0, 0, 0)
  const stance = [...new Vector3().setFromMatrixScale(toWorld), ...[1, 5, 9].map((i) => toWorld.elements[i])].map(
    (value) => value.toPrecision(2),
  )
  const reach = localBoxOf(mesh, 0)
  const width = Math.max(...reach.getSize(new Vector3()).multiply(new Vector3().setFromMatrixScale(toWorld)))
  reach.expandByVector(new Vector3().setScalar(REACH * width).divide(new Vector3().setFromMatrixScale(toWorld)))
  return placedBy(mesh, others).flatMap((part) => {
    const { other, toThis } = part
    if (toThis.determinant() === 0 || !reach.containsBox(localBoxOf(other, 0).applyMatrix4(toThis))) return []
    const isRelated = isUnder(other, objectOf(mesh))
    const isPart =
      isUnder(other, mesh) || (isRelated && other.parent === mesh.parent && other.matrix.equals(mesh.matrix))
    const isClear = (place: number) => !isOpaque(materialOf(other, place))
    const known = { toWorld, leastGap: LEAST_GAP, isPart, isRelated, isClear }
    return cached(mesh, fit, part, [stance, isPart, isRelated, isClear(0)].join(), () =>
      fit.stuckIn(other.geometry, toThis, known),
    )
  })
}

/** Whether a mesh has been taken from where it was stuck. */
export function hasComeOff(mesh: Mesh, { other, toThis }: Placed): boolean {
  const now = instanceToWorld(mesh, 0)
  if (now.determinant() === 0) return false
  const { center, radius } = sphereOf(other)
  const [here, there] = [instanceToWorld(other, 0), now.multiply(toThis)]
  const slack = LEAST_GAP + REACH * radius * here.getMaxScaleOnAxis()
  return (
    rootOf(other) !== rootOf(mesh) ||
    center.clone().applyMatrix4(here).distanceTo(center.clone().applyMatrix4(there)) > slack
  )
}

const rootOf = (object: Object3D): Object3D => (object.parent ? rootOf(object.parent) : object)

/** A mesh's parent; or if that is a level or a shelf, the mesh itself. */
export function objectOf(mesh: Mesh): Object3D {
  const { parent } = mesh
  return parent && !('isScene' in parent) && !isLOD(parent) && parent.children.length <= MOST_PARTS ? parent : mesh
}

function placedBy(mesh: Mesh, others: readonly Mesh[]): Placed[] {
  if (others.length === 0 || isBatched(mesh)) return []
  const toGlass = instanceToWorld(mesh, 0).invert()
  return others.flatMap((other) => {
    const toThis = toGlass.clone().multiply(instanceToWorld(other, 0))
    const [own, its] = [sphereOf(mesh), sphereOf(other).clone().applyMatrix4(toThis)]
    return its.radius <= LARGEST * own.radius && own.distanceToPoint(its.center) <= own.radius ? { other, toThis } : []
  })
}

/** Clones of a model are searched once. @param kind Tells the search from others of the same pair. */
function cached(mesh: Mesh, fit: Fit, part: Placed, kind: string, search: () => Fit | null): Attachment[] {
  const { geometry } = part.other
  if (!found.has(fit)) found.set(fit, new WeakMap())
  if (!found.get(fit)!.has(geometry)) found.get(fit)!.set(geometry, new Map())
  const known = found.get(fit)!.get(geometry)!
  const key = kind + part.toThis.elements.map((value) => Math.round((1e4 * value) / sphereOf(mesh).radius)).join()
  if (known.size >= MOST_REMEMBERED) known.clear()
  if (!known.has(key)) known.set(key, search())
  return known.get(key) ? [{ ...part, fit: known.get(key)! }] : []
}

/** The materials that a mesh draws the shells of a fit with. */
export function materialsOf(mesh: Mesh, fit: Fit): Set<Material> {
  return new Set(
    [...fit.shells.values()].flatMap(({ places }) =>
      Array.isArray(mesh.material) ? places.map((place) => materialOf(mesh, place)) : mesh.material,
    ),
  )
}

/** Instances go with instances, one for one. */
function isLike(other: Object3D, mesh: Mesh): other is Mesh {
  if (!('isMesh' in other) || isBatched(other) || isPosed(other as Mesh)) return false
  if (!('position' in (other as Mesh).geometry.attributes)) return false
  return isInstanced(mesh) ? isInstanced(other) && other.count === mesh.count : !isInstanced(other)
}

function sphereOf({ geometry }: Mesh) {
  if (!geometry.boundingSphere) geometry.computeBoundingSphere()
  return geometry.boundingSphere!
}
