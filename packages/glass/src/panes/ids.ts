// A pane's id: the name that its author gave its mesh, and the place where that mesh first stood.
import { Matrix4, type Mesh, type Object3D, Sphere, Vector3, type Vector3Like } from 'three'
import { isBatched, isInstanced, isLOD, lastMatrixOf, sceneOf, slotOf } from '../scene/placement.js'

/** Places are rounded to this many parts of a metre. */
const PARTS = 1000
/** Keeps the numbers that people type, such as 0.0125, away from where rounding tips over. */
const NUDGE = 0.0137

/** What a loader adds to a name that it has used already. */
const LOADERS_NUMBER = /(_instance)?(_\d+)+$/

const identities = new WeakMap<object, Identity>()
const matrix = /* @__PURE__ */ new Matrix4()

export const roundedPlace = ({ x, y, z }: Vector3Like): number[] =>
  [x, y, z].map((metres) => Math.round(metres * PARTS + NUDGE) / PARTS || 0)

/** What names a mesh, or one instance of a BatchedMesh. */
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

  /** It is settled by the first call while the mesh is in a scene. Only a new `glassId` of the mesh's own changes it. */
  static of(mesh: Mesh, instance: number): Identity {
    const owner = isBatched(mesh) ? slotOf(mesh, instance) : mesh
    const known = identities.get(owner)
    if (known && known.#glassId === mesh.userData.glassId) return known
    const identity = new Identity(mesh, isBatched(mesh) ? instance : 0)
    if (sceneOf(mesh)) identities.set(owner, identity)
    return identity
  }

  /** Where it is, as three last worked that out. An InstancedMesh is where its first instance is. */
  placeOf(mesh: Mesh, instance: number, target: Vector3): Vector3 {
    return target.copy(this.#middle).applyMatrix4(lastMatrixOf(mesh, isBatched(mesh) ? instance : 0, matrix))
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
