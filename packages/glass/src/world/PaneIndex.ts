import { type Box3, type BufferGeometry, Matrix4, type Mesh, type Object3D } from 'three'
import { attempt, FitError } from '../fit/FitError.js'
import { localBoxOf } from '../level/bounds.js'
import { BoxGrid } from '../level/BoxGrid.js'
import { TriangleTree } from '../shapes/TriangleTree.js'
import { MeshGlass } from '../panes/MeshGlass.js'
import type { Pane } from '../panes/Pane.js'
import {
  instancesOf,
  instanceToWorld,
  isBatched,
  isInstanced,
  isPresent,
  isSkinned,
  lastMatrixOf,
  sceneOf,
} from '../scene/placement.js'

/** One instance of a mesh, and its bounds in the world. */
interface Entry {
  readonly mesh: Mesh
  readonly instance: number
  readonly box: Box3
}

/** A mesh as it was when it was listed. */
interface Listed {
  readonly matrix: Matrix4
  readonly geometry: BufferGeometry
  readonly revision: number
  readonly entries: readonly Entry[]
}

/** Each search looks again at so many meshes, in turn. So a game that neither draws nor steps its glass may still move it. */
const CHECKED_PER_SEARCH = 12

/** It changes whenever a mesh's instances do. */
const revisionOf = (mesh: Mesh) =>
  isInstanced(mesh)
    ? mesh.instanceMatrix.version + 1 / (mesh.count + 1)
    : isBatched(mesh)
      ? (MeshGlass.find(mesh)?.motion.stirs ?? 0) + 1 / (mesh.instanceCount + 1)
      : 0

/** Finds the panes under an object that are near a place. It lists nothing until it is first asked. */
export class PaneIndex {
  #listed = new Map<Mesh, Listed>()
  #grid = new BoxGrid<Entry>()
  readonly #arrivals = new Set<Object3D>()
  #turns = this.#listed.keys()
  #isBuilt = false
  /** Whether it has been searched since the last frame, and whether a frame has gone by without its following. */
  #isInUse = false
  #isStale = false

  constructor(
    private readonly root: Object3D,
    private readonly glassOf: (mesh: Mesh) => MeshGlass,
  ) {}

  /** Notes that there may be new glass under an object. */
  expect(object: Object3D): void {
    if (this.#isBuilt) this.#arrivals.add(object)
  }

  remove(object: Object3D): void {
    if (!this.#isBuilt) return
    object.traverse((part) => {
      this.#arrivals.delete(part)
      this.#unlist(part as Mesh)
    })
  }

  /** Follows what has moved, as a frame begins. */
  step(): void {
    if (this.#isInUse) this.#listed.forEach(this.#follow)
    this.#isStale = !this.#isInUse
    this.#isInUse = false
  }

  clear(): void {
    this.#listed = new Map()
    this.#grid = new BoxGrid()
    this.#arrivals.clear()
    this.#turns = this.#listed.keys()
    this.#isBuilt = false
  }

  /** The panes that show and may reach into a box, whether or not they can break. */
  within(box: Box3): Pane[] {
    this.#catchUp()
    const panes = new Set<Pane>()
    const scene = sceneOf(this.root)
    for (const { mesh, instance } of this.#grid.within(box)) {
      if (!isPresent(mesh, instance, scene) || !MeshGlass.isOn(mesh)) continue
      const found = attempt(() => this.#panesIn(box, mesh, instance))
      if (!(found instanceof FitError)) for (const pane of found) panes.add(pane)
    }
    return [...panes]
  }

  #panesIn(box: Box3, mesh: Mesh, instance: number): readonly Pane[] {
    const glass = this.glassOf(mesh)
    const { fit, firstVertex, panes: own } = glass.instance(instance)
    const panes = glass.isBreakable ? glass.panesOf(instance) : own
    if (panes.length === 1 || isBatched(mesh)) return panes
    const { geometry } = mesh
    const found: Pane[] = []
    TriangleTree.of(geometry).forEachIn(
      box.clone().applyMatrix4(instanceToWorld(mesh, instance).invert()),
      (_, triangle) => {
        const sheet = fit.sheetOf((geometry.index?.getX(3 * triangle) ?? 3 * triangle) - firstVertex())
        if (sheet >= 0) found.push(panes[sheet])
      },
    )
    return found
  }

  #catchUp(): void {
    if (!this.#isBuilt) this.#arrivals.add(this.root)
    else if (this.#isStale) this.#listed.forEach(this.#follow)
    this.#isBuilt = this.#isInUse = true
    this.#isStale = false
    for (const object of this.#arrivals) for (const mesh of MeshGlass.meshesIn(object)) this.#look(mesh)
    this.#arrivals.clear()
    for (let i = 0; i < CHECKED_PER_SEARCH && this.#listed.size > 0; i++) {
      const mesh = this.#turns.next().value ?? (this.#turns = this.#listed.keys()).next().value!
      this.#look(mesh)
    }
  }

  #look(mesh: Mesh): void {
    mesh.updateWorldMatrix(true, false)
    if (sceneOf(mesh) !== sceneOf(this.root) || isSkinned(mesh)) this.#unlist(mesh)
    else this.#follow(this.#listed.get(mesh), mesh)
  }

  readonly #follow = (listed: Listed | undefined, mesh: Mesh): void => {
    const revision = revisionOf(mesh)
    if (listed?.revision === revision && listed.geometry === mesh.geometry && listed.matrix.equals(mesh.matrixWorld))
      return
    for (const entry of listed?.entries ?? []) this.#grid.remove(entry)
    const matrix = new Matrix4()
    const entries = instancesOf(mesh).map((instance) => {
      const box = localBoxOf(mesh, instance)
      if (box.max.x < Infinity) box.applyMatrix4(lastMatrixOf(mesh, instance, matrix))
      return { mesh, instance, box }
    })
    for (const entry of entries) this.#grid.add(entry)
    this.#listed.set(mesh, { matrix: matrix.copy(mesh.matrixWorld), geometry: mesh.geometry, revision, entries })
  }

  #unlist(mesh: Mesh): void {
    for (const entry of this.#listed.get(mesh)?.entries ?? []) this.#grid.remove(entry)
    this.#listed.delete(mesh)
  }
}
