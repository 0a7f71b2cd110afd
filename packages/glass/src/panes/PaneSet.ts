import type { BufferGeometry, EventDispatcher, Intersection, Mesh, Vector3 } from 'three'
import { givenIn, type HitResult, type MosaicLayout } from '#fracture'
import type { Fit } from '../fit/Fit.js'
import { attempt } from '../fit/fitGeometry.js'
import { FitError } from '../fit/Surface.js'
import type { CrackNetwork } from '../network/CrackNetwork.js'
import { hookMesh, type MeshWatcher } from './hookMesh.js'
import { type Fitting, MeshFitter } from './MeshFitter.js'
import type { PaneDefaults, PaneOptions } from './options.js'
import { Pane, type PaneEvents, type PaneNews, type PaneOwner } from './Pane.js'
import { PaneFrame } from './PaneFrame.js'
import { glassOf, isGlass, materialAt, type PaneMaterial } from './PaneMaterial.js'
import { instancesOf, isBatched, isInstanced } from './placement.js'

/** What a set needs of the world of its scene. */
export interface PaneWorld extends EventDispatcher<PaneEvents> {
  admit(set: PaneSet): void
  shed(pane: Pane, result: HitResult, direction: Vector3, material: PaneMaterial): void
}

/** The panes of one instance of a mesh. */
export interface FittedInstance extends Fitting {
  readonly panes: readonly Pane[]
}

const isTempered = ({ glass }: Pane) => glass!.fracture.settings.glass === 'tempered'

const sets = new WeakMap<Mesh, PaneSet>()

/** The panes of one mesh. Nothing but the mesh, and the world of its scene, holds on to it. */
export class PaneSet implements PaneOwner, MeshWatcher {
  /** The panes that have a network. It is a new list whenever one leaves. */
  awake: Pane[] = []
  /** Who hears its panes' events, besides each pane, its material and its world. */
  readonly audience: Pick<EventDispatcher<PaneEvents>, 'dispatchEvent'>[] = []
  #options: PaneOptions = {}
  readonly #fitter: MeshFitter
  readonly #instances = new Map<number, FittedInstance>()
  /** What the panes were fitted to. */
  #geometry: BufferGeometry | null = null
  #unhook: (() => void) | null = null
  #shadow: { material: PaneMaterial; undo: () => void } | null = null
  /** How many instances the mesh had when all were last given lead. */
  #glazedCount = NaN

  private constructor(
    readonly mesh: Mesh,
    private readonly worldOf: (mesh: Mesh) => PaneWorld | null,
  ) {
    this.#fitter = new MeshFitter(mesh)
  }

  static of(mesh: Mesh, worldOf: (mesh: Mesh) => PaneWorld | null): PaneSet {
    if (!(mesh as Partial<Mesh> | undefined)?.isMesh) throw new FitError('it is not a Mesh')
    if (!sets.has(mesh)) sets.set(mesh, new PaneSet(mesh, worldOf))
    return sets.get(mesh)!
  }

  /** A mesh's set, if it has been hit or fitted. */
  static find(mesh: Mesh): PaneSet | undefined {
    return sets.get(mesh)
  }

  /** The mesh's own options, which come before its material's. */
  get options(): PaneOptions {
    return this.#options
  }

  set options(options: PaneOptions) {
    this.#options = givenIn(options)
  }

  /** The panes that have been fitted so far. */
  get fitted(): Pane[] {
    this.follow()
    return [...this.#instances.values()].flatMap(({ panes }) => panes)
  }

  /** Whether any of its panes may come to have dice. */
  get isTempered(): boolean {
    return this.#options.glass === 'tempered' || this.awake.some(isTempered)
  }

  /** Every pane of every instance. */
  panes(): Pane[] {
    return instancesOf(this.mesh).flatMap((instance) => this.instance(instance).panes)
  }

  /** One instance, fitted if need be. */
  instance(instance: number): FittedInstance {
    this.follow()
    return this.#instances.get(instance) ?? this.#add(instance, this.#fitter.fit(instance))
  }

  /** Gives the mesh one pane, of a fit and perhaps a network of the caller's. */
  addPane(fit: Fit, lent?: CrackNetwork): Pane {
    return this.#add(0, { fit, firstVertex: () => 0 }, lent).panes[0]
  }

  /** The pane that a ray met. */
  paneAt({ face, point, instanceId, batchId }: Intersection): Pane {
    const { geometry } = this.mesh
    const instance = this.instance(batchId ?? instanceId ?? 0)
    const { panes, fit } = instance
    if (panes.length === 1) return panes[0]
    const sheet = face && geometry === this.mesh.geometry ? fit.sheetOf(face.a - instance.firstVertex()) : -1
    return panes[sheet] ?? panes.reduce((a, b) => (b.frame.distanceTo(point) < a.frame.distanceTo(point) ? b : a))
  }

  /** Gives every pane this lead, or none. Stained glass needs it before any hit. */
  glaze(layout: MosaicLayout | null): void {
    const { mesh } = this
    const count = isBatched(mesh) ? mesh.instanceCount : isInstanced(mesh) ? mesh.count : 1
    if (layout && count !== this.#glazedCount) {
      for (const instance of instancesOf(mesh))
        attempt(() => this.instance(instance).panes.forEach((pane) => pane.network))
      this.#glazedCount = count
    }
    for (const pane of this.awake) pane.glaze(layout)
  }

  /** Catches up with what the game has given the mesh since. With a new geometry, it is new glass. */
  follow(): void {
    const { mesh } = this
    if (!this.#geometry) return
    // A BatchedMesh replaces its geometry only to resize it.
    if (this.#geometry !== mesh.geometry && !isBatched(mesh)) this.#forgetAll()
    const material = glassOf(mesh)
    if (material === this.#shadow?.material) return
    this.#shadow?.undo()
    this.#shadow = material ? { material, undo: material.castHoles(mesh) } : null
  }

  /** Leaves the mesh as it was before it was fitted. */
  dissolve(): void {
    this.#forgetAll()
    this.#unhook?.()
    this.#shadow?.undo()
    this.#fitter.restore()
    sets.delete(this.mesh)
  }

  defaults(): PaneDefaults {
    const defaults = { ...glassOf(this.mesh)?.paneOptions(), ...this.#options }
    return defaults.mosaic ? { ...defaults, glass: 'annealed' } : defaults
  }

  wake(pane: Pane): void {
    this.awake.push(pane)
  }

  shed(pane: Pane, result: HitResult, direction: Vector3): boolean {
    const world = this.worldOf(this.mesh)
    const material = glassOf(this.mesh)
    world?.admit(this)
    if (!world || !material || result.faces.length === 0) return false
    world.shed(pane, result, direction, material)
    return true
  }

  announce(news: PaneNews): void {
    // Found first, as a listener may take the mesh out of its scene.
    const listeners = [news.pane, ...this.audience, glassOf(this.mesh)?.events, this.worldOf(this.mesh)]
    for (const listener of listeners) listener?.dispatchEvent(news)
  }

  stops(intersection: Intersection): boolean {
    this.follow()
    const isFitted = this.#instances.has(intersection.batchId ?? intersection.instanceId ?? 0)
    return !isFitted || !isGlass(materialAt(intersection)) || this.paneAt(intersection).hasGlassAt(intersection.point)
  }

  forgetInstance(instance: number): void {
    this.#glazedCount = NaN
    for (const pane of this.#instances.get(instance)?.panes ?? []) pane.isRetired = true
    if (this.#instances.delete(instance)) this.awake = this.awake.filter(({ isRetired }) => !isRetired)
  }

  forgetGeometry(geometryId: number): void {
    const { mesh } = this
    this.#fitter.forget(geometryId)
    for (const instance of this.#instances.keys())
      if (isBatched(mesh) && mesh.getGeometryIdAt(instance) === geometryId) this.forgetInstance(instance)
  }

  #forgetAll(): void {
    this.awake = []
    this.#geometry = null
    for (const instance of this.#instances.keys()) this.forgetInstance(instance)
  }

  #add(instance: number, fitting: Fitting, lent?: CrackNetwork): FittedInstance {
    const { mesh } = this
    const panes = fitting.fit.sheets.map(
      (sheet, index) => new Pane(this, new PaneFrame(mesh, instance, sheet), index, lent),
    )
    const fitted = { ...fitting, panes }
    this.#instances.set(instance, fitted)
    this.#geometry = mesh.geometry
    this.#unhook ??= hookMesh(mesh, this)
    this.follow()
    return fitted
  }
}
