// Labels, corks and collars: the other meshes and materials of an object, which go with its hollow glass.
import type { Material, Matrix4, Mesh, Object3D } from 'three'
import type { Fit } from '../fit/Fit.js'
import { instanceToWorld, isBatched, isInstanced, isLOD, isPosed } from '../scene/placement.js'

/** A parent with more children than this is a level or a shelf, and no one object. */
const MOST_PARTS = 64
/** A attachment's bounds are at most this many times as wide as those of its glass. */
const LARGEST = 1.5

/** By the fit of the glass: what was found in each other geometry, and where that stood. */
const found = new WeakMap<Fit, WeakMap<object, Map<string, Fit | null>>>()

/** The meshes beside and under a mesh that are small and near enough to be parts of it, each with the way into its space. */
export function partsBeside(mesh: Mesh): { other: Mesh; toThis: Matrix4 }[] {
  const { parent } = mesh
  const isOneObject = parent && !('isScene' in parent) && !isLOD(parent) && parent.children.length <= MOST_PARTS
  const parts: ReturnType<typeof partsBeside> = []
  const toGlass = instanceToWorld(mesh, 0).invert()
  const visit = (other: Object3D) => {
    if (other === mesh || !isLike(other, mesh)) return
    const toThis = toGlass.clone().multiply(instanceToWorld(other, 0))
    const [own, its] = [sphereOf(mesh), sphereOf(other).clone().applyMatrix4(toThis)]
    if (its.radius <= LARGEST * own.radius && own.distanceToPoint(its.center) <= own.radius)
      parts.push({ other, toThis })
  }
  if (!isBatched(mesh)) (isOneObject ? parent : mesh).traverse(visit)
  return parts
}

/** Those that cling to its hollow glass, and the fit of each. */
export function attachmentsOf(mesh: Mesh, fit: Fit): Map<Mesh, Fit> {
  const attachments = new Map<Mesh, Fit>()
  for (const { other, toThis } of partsBeside(mesh)) {
    if (!found.has(fit)) found.set(fit, new WeakMap())
    if (!found.get(fit)!.has(other.geometry)) found.get(fit)!.set(other.geometry, new Map())
    const known = found.get(fit)!.get(other.geometry)!
    const key = toThis.elements.map((value) => Math.round((1e4 * value) / sphereOf(mesh).radius)).join()
    if (!known.has(key)) known.set(key, fit.clingingIn(other.geometry, toThis))
    if (known.get(key)) attachments.set(other, known.get(key)!)
  }
  return attachments
}

/** The materials that a mesh draws the shells of a fit with. */
export function materialsOf(mesh: Mesh, fit: Fit): Set<Material> {
  return new Set(
    [...fit.shells.values()].flatMap(({ places }) =>
      Array.isArray(mesh.material) ? places.map((place) => materialOf(mesh, place)) : mesh.material,
    ),
  )
}

/** That of the triangle at a place in a mesh's geometry. */
export function materialOf({ material, geometry }: Mesh, place: number): Material {
  if (!Array.isArray(material)) return material
  return material[
    geometry.groups.find(({ start, count }) => start <= 3 * place && 3 * place < start + count)?.materialIndex ?? 0
  ]
}

/** Instances go with instances, one for one. */
function isLike(other: Object3D, mesh: Mesh): other is Mesh {
  if (!('isMesh' in other) || isBatched(other) || isPosed(other as Mesh)) return false
  return isInstanced(mesh) ? isInstanced(other) && other.count === mesh.count : !isInstanced(other)
}

function sphereOf({ geometry }: Mesh) {
  if (!geometry.boundingSphere) geometry.computeBoundingSphere()
  return geometry.boundingSphere!
}
