// A pane's id: the name that its author gave its mesh, and the place where that mesh first stood.
import { Matrix4, type Mesh, type Object3D, Sphere, Vector3, type Vector3Like } from 'three'
import { instancesOf, isBatched, isInstanced, isLOD, lastMatrixOf, sceneOf, slotOf } from '../scene/placement.js'

/** Places are rounded to this many parts of a metre. */
const PARTS = 1000
/** Keeps the numbers that people type, such as 0.0125, away from where rounding tips over. */
const NUDGE = 0.0137

/** What a loader adds to a name that it has used already. */
const LOADERS_NUMBER = /(_instance)?(_\d+)+$/

/** By a mesh and then its instance, or by the slot of a BatchedMesh. */
const identities = new WeakMap<object, Identity[]>()
const matrix = /* @__PURE__ */ new Matrix4()

export const roundedPlace = ({ x, y, z }: Vector3Like): number[] =>
  [x, y, z].map((metres) => Math.round(metres * PARTS + NUDGE) / PARTS || 0)

/** Whether each of a mesh's instances is named by its own place. Under the mesh's own `glassId`, they are numbered. */
export const hasPlaces = (mesh: Mesh): boolean => isBatched(mesh) || (isInstanced(mesh) && scopeOf(mesh) !== mesh)

/** The instances that have an identity of their own. */
export const namedIn = (mesh: Mesh): number[] => (hasPlaces(mesh) ? instancesOf(mesh) : [0])

/** Whether it is scaled to nothing, as is glass that waits in a pool or is about to grow into view. It has no place yet. */
export const isParked = (mesh: Mesh, instance: number): boolean =>
  (hasPlaces(mesh) ? lastMatrixOf(mesh, instance, matrix) : mesh.matrixWorld).determinant() === 0

/** What names a mesh, or one instance of it. */
export class Identity {
  readonly name: string
  /** Where it first stood. Null if it is known by a `glassId`, wherever it is. */
  readonly home: Vector3 | null = null
  /** The same on every machine. */
  readonly key: string
  /** Its `key`, with a mark of one world's own if other glass there has that too. */
  id: string
  /** Whether a world has kept damage under its id. */
  isUsed = false
  readonly #glassId: unknown
  /** Of its geometry. */
  readonly #middle: Vector3

  private constructor(mesh: Mesh, instance: number) {
    this.#glassId = mesh.userData.glassId
    this.#middle = middleOf(mesh, instance)
    this.name = nameOf(mesh)
    const scope = scopeOf(mesh)
    mesh.updateWorldMatrix(true, false)
    if (!scope) {
      this.home = this.placeOf(mesh, instance, new Vector3())
      this.key = `${this.name}@${roundedPlace(this.home).join()}`
    } else if (scope !== mesh || isBatched(mesh)) {
      const place = this.#middle.clone().applyMatrix4(matrixWithin(scope, mesh, instance))
      this.key = `${String(scope.userData.glassId)}/${this.name}@${roundedPlace(place).join()}`
    } else this.key = String(this.#glassId)
    this.id = this.key
  }

  /** It is settled by the first call while it is in a scene and not parked. Only a new `glassId` of the mesh's own changes it. */
  static of(mesh: Mesh, instance: number): Identity {
    const known = Identity.settled(mesh, instance)
    if (known) return known
    const identity = new Identity(mesh, instance)
    if (!sceneOf(mesh) || isParked(mesh, instance)) return identity
    const [owner, index] = shelfOf(mesh, instance)
    if (!identities.has(owner)) identities.set(owner, [])
    return (identities.get(owner)![index] = identity)
  }

  static settled(mesh: Mesh, instance: number): Identity | null {
    const [owner, index] = shelfOf(mesh, instance)
    const known = identities.get(owner)?.[index]
    return known && known.#glassId === mesh.userData.glassId ? known : null
  }

  /** Where it is, as three last worked that out. */
  placeOf(mesh: Mesh, instance: number, target: Vector3): Vector3 {
    return target.copy(this.#middle).applyMatrix4(lastMatrixOf(mesh, instance, matrix))
  }
}

/** @param sheet What tells the pane from the others of its geometry. */
export const joinId = (meshId: string, instance: number, sheet: number): string =>
  instance > 0 || sheet > 0 ? `${meshId}:${instance}:${sheet}` : meshId

/** The parts of an id. One that is all a `glassId` may only look as if it had them. */
export function splitId(id: string) {
  const [, meshId, instance = 0, sheet = 0] = /^(.*?)(?::(\d+):(\d+))?$/s.exec(id)!
  const [, name = null, ...place] = /^(.*)@(-?[\d.]+),(-?[\d.]+),(-?[\d.]+)$/s.exec(meshId) ?? []
  const home = name === null ? null : new Vector3().fromArray(place.map(Number))
  return { meshId, instance: Number(instance), sheet: Number(sheet), name, home }
}

const shelfOf = (mesh: Mesh, instance: number): [owner: object, index: number] =>
  isBatched(mesh) ? [slotOf(mesh, instance), 0] : [mesh, hasPlaces(mesh) ? instance : 0]

/** `GLTFLoader` keeps a node's own name in its `userData`. */
function nameOf(mesh: Mesh): string {
  const authored: unknown = mesh.userData.name
  const name = typeof authored === 'string' ? authored : mesh.name.replace(LOADERS_NUMBER, '')
  for (let part: Object3D = mesh; part.parent; part = part.parent) {
    const level = isLOD(part.parent) ? part.parent.levels.findIndex(({ object }) => object === part) : 0
    if (level > 0) return `${name} (level ${level})`
  }
  return name
}

/** The nearest of it and its parents that has a `glassId`. */
const scopeOf = (object: Object3D | null): Object3D | null =>
  !object || (object.userData.glassId ?? null) !== null ? object : scopeOf(object.parent)

function middleOf(mesh: Mesh, instance: number): Vector3 {
  if (isBatched(mesh)) return mesh.getBoundingSphereAt(mesh.getGeometryIdAt(instance), new Sphere())!.center
  if (!mesh.geometry.boundingSphere) mesh.geometry.computeBoundingSphere()
  return mesh.geometry.boundingSphere!.center.clone()
}

/** From local matrices alone, so that no rounding comes in from where the scope is. */
function matrixWithin(scope: Object3D, mesh: Mesh, instance: number): Matrix4 {
  const within = new Matrix4()
  if (isBatched(mesh) || isInstanced(mesh)) mesh.getMatrixAt(instance, within)
  for (let part: Object3D = mesh; part !== scope; part = part.parent!) within.premultiply(part.matrix)
  return within
}
