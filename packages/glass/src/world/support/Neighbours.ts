import { Box3, type Mesh, type Object3D, type Scene, type Sphere, Vector3 } from 'three'
import { instancesNear } from '../../level/bounds.js'
import { BoxGrid } from '../../level/BoxGrid.js'
import { ReadAhead } from '../../level/ReadAhead.js'
import { Solid } from '../../level/Solid.js'
import { MeshGlass } from '../../panes/MeshGlass.js'
import type { Pane } from '../../panes/Pane.js'
import { breakableMaterialOf } from '../../scene/glassMaterials.js'
import { type MeshFilter, shownMeshes } from '../../scene/opacity.js'
import type { PaneIndex } from '../PaneIndex.js'
import { EDGE_GAP } from './touch.js'

interface Listing {
  readonly mesh: Mesh
  readonly instance: number
  readonly box: Box3
}

/** A curved pane's bounds are taken from so many points a side. */
const SAMPLES = 5
/** Past so many searches in one frame, the level is listed for the rest. */
const FEW_SEARCHES = 3

/** A box round a pane, and all that could touch it. */
export function boundsRound({ frame }: Pane): Box3 {
  const { bounds, isPlanar } = frame.sheet
  const [box, meshToWorld] = [new Box3(), frame.meshToWorld()]
  const steps = isPlanar ? 1 : SAMPLES - 1
  for (let i = 0; i < (steps + 1) ** 2; i++) {
    const x = bounds.min.x + ((bounds.max.x - bounds.min.x) * (i % (steps + 1))) / steps
    const y = bounds.min.y + ((bounds.max.y - bounds.min.y) * Math.floor(i / (steps + 1))) / steps
    box.expandByPoint(new Vector3(x, y, 0).applyMatrix4(frame.sheetAt(x, y, meshToWorld)))
  }
  return box.expandByScalar(2 * EDGE_GAP + frame.depth)
}

/** The things that are near a pane. What it has learnt of the level holds until `forget`. */
export class Neighbours {
  readonly readAhead = new ReadAhead()
  isSolid: MeshFilter | null = null
  #meshes: Mesh[] | null = null
  #grid: BoxGrid<Listing> | null = null
  #searches = 0
  /** How often something has been added to the scene; and by pane, how often when it was last searched. */
  #arrivals = 0
  readonly #searchedAt = new WeakMap<Pane, number>()

  constructor(
    private readonly scene: Scene,
    private readonly index: PaneIndex,
  ) {
    this.readAhead.expect(scene)
  }

  /** Notes that something has been added to the scene. */
  expect(object: Object3D): void {
    this.forget()
    this.#arrivals++
    this.readAhead.expect(object)
  }

  forget(): void {
    this.#meshes = this.#grid = null
    this.#searches = 0
  }

  /** Has what is stuck to a pane break with it, unless nothing has come into the scene since that was looked for. */
  findStuckTo(pane: Pane): void {
    if (pane.isHollow || this.#searchedAt.get(pane) === this.#arrivals) return
    this.#searchedAt.set(pane, this.#arrivals)
    const box = boundsRound(pane)
    const reach = box.clone().expandByScalar(box.min.distanceTo(box.max))
    const near = this.#listingsIn(box).filter((listing) => reach.containsBox(listing.box))
    MeshGlass.find(pane.mesh)?.stickOn([...new Set(near.map(({ mesh }) => mesh))])
  }

  solidsIn(box: Box3): Solid[] {
    return this.#listingsIn(box)
      .filter(({ mesh }) => Solid.mayBe(mesh))
      .filter(({ mesh }) => this.isSolid?.(mesh) ?? true)
      .map(({ mesh, instance }) => new Solid(mesh, instance))
      .filter(({ bounds }) => bounds.intersectsBox(box))
  }

  /** The other panes near one, each by a solid of all the triangles that it had when it was whole. */
  glassRound(pane: Pane, box: Box3): Map<Solid, Pane> {
    const others = this.index.within(box).filter((other) => other !== pane)
    return new Map(others.map((other) => [solidOf(other), other]))
  }

  #listingsIn(box: Box3): Listing[] {
    if (!this.#meshes) this.scene.updateMatrixWorld()
    const mayCount = (mesh: Mesh) => Solid.mayBe(mesh) || !breakableMaterialOf(mesh)
    const meshes = (this.#meshes ??= [...shownMeshes([this.scene], mayCount)])
    if (this.#searches++ === FEW_SEARCHES) this.#grid = gridOf(meshes)
    return this.#grid
      ? [...this.#grid.within(box)]
      : meshes.flatMap((mesh) => listingsOf(mesh, (sphere) => sphere.intersectsBox(box)))
  }
}

function listingsOf(mesh: Mesh, isNear: (sphere: Sphere) => boolean): Listing[] {
  const boxes: Box3[] = []
  const instances = instancesNear(mesh, (sphere) => isNear(sphere) && boxes.push(sphere.getBoundingBox(new Box3())) > 0)
  return instances.map((instance, i) => ({ mesh, instance, box: boxes[i] }))
}

function gridOf(meshes: readonly Mesh[]): BoxGrid<Listing> {
  const grid = new BoxGrid<Listing>()
  for (const mesh of meshes) for (const listing of listingsOf(mesh, () => true)) grid.add(listing)
  return grid
}

function solidOf({ mesh, instance, index }: Pane): Solid {
  const { fit, firstVertex } = MeshGlass.find(mesh)!.instance(instance)
  const isOwn = (triangle: number) =>
    fit.sheetOf((mesh.geometry.index?.getX(3 * triangle) ?? 3 * triangle) - firstVertex()) === index
  return new Solid(mesh, instance, 0, isOwn)
}
