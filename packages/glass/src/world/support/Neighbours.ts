import { Box3, type Mesh, type Object3D, type Scene, Vector3 } from 'three'
import { Listings } from '../../level/Listings.js'
import { ReadAhead } from '../../level/ReadAhead.js'
import { Solid } from '../../level/Solid.js'
import { isRelatedAtHit } from '../../panes/attachments.js'
import { MeshGlass } from '../../panes/MeshGlass.js'
import type { Pane } from '../../panes/Pane.js'
import { glassMaterialOf } from '../../scene/glassMaterials.js'
import { type MeshFilter, shownMeshes } from '../../scene/opacity.js'
import type { PaneIndex } from '../PaneIndex.js'
import { EDGE_GAP } from './touch.js'

/** A curved pane's bounds are taken from so many points a side. */
const SAMPLES = 5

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
  #listings: Listings | null = null
  /** How often it has forgotten; and by pane, how often when that was last searched. */
  #age = 0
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
    this.readAhead.expect(object)
  }

  forget(): void {
    this.#listings = null
    this.#age++
  }

  /**
   * Has what is stuck to a pane break with it, unless that has been looked for in this frame.
   * @param struck The world point at which something is striking it.
   */
  findStuckTo(pane: Pane, struck?: Vector3): void {
    const glass = MeshGlass.find(pane.mesh)
    if (!glass || this.#searchedAt.get(pane) === this.#age) return
    this.#searchedAt.set(pane, this.#age)
    glass.stickOn(pane, this.#listed, isRelatedAtHit(pane, struck))
  }

  solidsIn(box: Box3): Solid[] {
    return this.#listed
      .within(box)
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

  get #listed(): Listings {
    if (this.#listings) return this.#listings
    this.scene.updateMatrixWorld()
    const mayCount = (mesh: Mesh) =>
      Solid.mayBe(mesh) || !glassMaterialOf(mesh) || MeshGlass.find(mesh)?.isAttachment === true
    return (this.#listings = new Listings([...shownMeshes([this.scene], mayCount)]))
  }
}

function solidOf({ mesh, instance, index }: Pane): Solid {
  const { fit, firstVertex } = MeshGlass.find(mesh)!.instance(instance)
  const isOwn = (triangle: number) =>
    fit.sheetOf((mesh.geometry.index?.getX(3 * triangle) ?? 3 * triangle) - firstVertex()) === index
  return new Solid(mesh, instance, 0, isOwn)
}
