import type { BufferGeometry, Intersection, Mesh, Vector3 } from 'three'
import { givenIn, type Hit, type HitResult, type MosaicLayout } from '#fracture'
import type { Fit } from '../fit/Fit.js'
import { attempt, FitError } from '../fit/FitError.js'
import type { Range } from '../fit/weld.js'
import { HollowFrame } from '../frames/HollowFrame.js'
import { attachmentsOf } from './attachments.js'
import { Vessel } from '../fit/hollow/Vessel.js'
import type { CrackNetwork } from '../network/CrackNetwork.js'
import { hookMesh, type MeshWatcher } from './hookMesh.js'
import { seedOf } from './ids.js'
import { StainedSheet } from './StainedSheet.js'
import { type Fitting, MeshFitter } from './MeshFitter.js'
import { MeshMotion } from './MeshMotion.js'
import type { PaneDefaults, PaneOptions } from './options.js'
import { Pane, type PaneNews, type PaneOwner } from './Pane.js'
import { PaneFrame } from '../frames/PaneFrame.js'
import { isGlass, materialAt, partlyGlass } from '../scene/glassMaterials.js'
import { type PaneMaterial, paneMaterialOf } from './PaneMaterial.js'
import { instancesOf, isBatched, isInstanced } from '../scene/placement.js'
import { attach } from './attach.js'
import { levelsRound, LodSheet } from './LodSheet.js'

interface Audience {
  dispatchEvent(news: PaneNews): void
}

/** What a set needs of the world of its scene. */
export interface PaneWorld extends Audience {
  report(pane: Pane, hit: Hit, side: number): void
  admit(set: MeshGlass): void
  shed(pane: Pane, result: HitResult, direction: Vector3, material: PaneMaterial): void
}

/** The panes of one instance of a mesh. */
export interface FittedInstance extends Fitting {
  readonly panes: readonly Pane[]
}

/** A sheet of a mesh, and the glass that it shows. */
export type Shown = Pick<Pane, 'instance' | 'index' | 'frame' | 'glass'>

const isTempered = ({ glass }: Shown) => glass?.fracture.settings.glass === 'tempered'

const sets = new WeakMap<Mesh, MeshGlass>()

/** The panes of one mesh. Nothing but the mesh, and the world of its scene, holds on to it. */
export class MeshGlass implements PaneOwner, MeshWatcher {
  /** The panes that have a network. It is a new list whenever one leaves. */
  awake: Pane[] = []
  /** Who hears its panes' events, besides each pane, its material and its world. */
  readonly audience: Audience[] = []
  readonly motion: MeshMotion
  /** Whether its `seed` is a pane's own, and not one that each pane makes its own from. */
  isSeedExact = false
  /** The other meshes that break with its hollow glass, each with its own fit. */
  readonly attachments = new Map<Mesh, Fit>()
  /** If it is such a mesh: the set whose panes it shows. */
  #leader: MeshGlass | null = null
  /** What undoes the stand-ins of attachments. Null until they have been looked for. */
  #detach: (() => void)[] | null = null
  #options: PaneOptions = {}
  /** In a coarser level of an LOD, by its own sheets. */
  #lodSheets: Map<Pane, LodSheet> | null = null
  #shown: readonly Shown[] | null = null
  readonly #fitter: MeshFitter
  readonly #instances = new Map<number, FittedInstance>()
  /** What the panes were fitted to. */
  #geometry: BufferGeometry | null = null
  #unhook: (() => void) | null = null
  /** How many instances the mesh had when all were last given lead. */
  #glazedCount = NaN
  #layout: MosaicLayout | null = null
  #stained: readonly Shown[] | null = null

  private constructor(
    readonly mesh: Mesh,
    private readonly worldOf: (mesh: Mesh) => PaneWorld | null,
  ) {
    this.#fitter = new MeshFitter(mesh)
    this.motion = new MeshMotion(mesh)
  }

  static of(mesh: Mesh, worldOf: (mesh: Mesh) => PaneWorld | null): MeshGlass {
    if (!(mesh as Partial<Mesh> | undefined)?.isMesh) throw new FitError('it is not a Mesh')
    if (!sets.has(mesh)) sets.set(mesh, new MeshGlass(mesh, worldOf))
    return sets.get(mesh)!
  }

  /** A mesh's set, if it has been hit or fitted. */
  static find(mesh: Mesh): MeshGlass | undefined {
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

  /** The sheets that may have cracks to draw. It is a new list whenever one leaves. */
  get shown(): readonly Shown[] {
    return this.#leader?.shown ?? this.#shown ?? this.#stained ?? this.awake
  }

  /** Whether it is a label or a cork of another mesh. */
  get isAttachment(): boolean {
    return this.#leader !== null
  }

  /** Whether any of its panes may come to have dice. */
  get isTempered(): boolean {
    return this.#options.glass === 'tempered' || this.shown.some(isTempered)
  }

  /** Takes only some runs of triangles as glass, or with null, all that its materials say. It is then new glass. */
  confine(ranges: readonly Range[] | null): void {
    this.#forgetAll()
    this.#fitter.ranges = ranges
    if (ranges) partlyGlass.set(this.mesh, (instance, vertex) => this.#sheetOf(instance, vertex) >= 0)
    else partlyGlass.delete(this.mesh)
  }

  /** The panes that an instance shows: its own, or in an LOD, those of the finest level. */
  panesOf(instance: number): Pane[] {
    const { panes } = this.instance(instance)
    this.#joinLevels()
    return panes.map((pane) => this.#lodSheets?.get(pane)?.pane ?? pane)
  }

  /** One instance, fitted if need be. */
  instance(instance: number): FittedInstance {
    this.follow()
    const leader = this.#leader
    const fit = leader?.attachments.get(this.mesh)
    if (leader && fit) return { fit, firstVertex: () => fit.firstVertex, panes: leader.instance(instance).panes }
    return this.#instances.get(instance) ?? this.#add(instance, this.#fitter.fit(instance))
  }

  /** Gives the mesh one pane, of a fit and perhaps a network of the caller's. */
  addPane(fit: Fit, lent?: CrackNetwork): Pane {
    return this.#add(0, { fit, firstVertex: () => 0 }, lent).panes[0]
  }

  /** The pane that a ray met; null if that part of the mesh is not one. */
  paneAt({ face, faceIndex, point, instanceId, batchId }: Intersection): Pane | null {
    const instance = batchId ?? instanceId ?? 0
    const panes = this.panesOf(instance)
    if (!face) return panes.reduce((a, b) => (b.frame.distanceTo(point) < a.frame.distanceTo(point) ? b : a))
    // Fitting may have taken the index away since the raycast.
    const vertex = this.mesh.geometry.index || typeof faceIndex !== 'number' ? face.a : 3 * faceIndex
    return panes[this.#sheetOf(instance, vertex)] ?? null
  }

  /** The sheet that a vertex of the geometry is on, or -1. */
  #sheetOf(instance: number, vertex: number): number {
    const fitted = this.#leader ? this.instance(instance) : this.#instances.get(instance)
    return fitted ? fitted.fit.sheetOf(vertex - fitted.firstVertex()) : -1
  }

  /** Notes where its panes are, by the world's time. A clock that its user steps counts instead. */
  track(time: number): void {
    const network = this.awake[0]?.glass
    this.motion.note(this.#instances, network && !network.autoUpdate ? network.time : time)
  }

  stir(): void {
    this.motion.isStirred = true
  }

  /** Gives every pane this lead, or none. Stained glass needs it before any hit. */
  glaze(layout: MosaicLayout | null): void {
    const { mesh } = this
    const count = isBatched(mesh) ? mesh.instanceCount : isInstanced(mesh) ? mesh.count : 1
    if (layout !== this.#layout || (layout && count !== this.#glazedCount)) this.#lead(layout)
    this.#glazedCount = count
    this.awake.forEach(this.#glaze)
  }

  readonly #glaze = (pane: Pane) => pane.glaze(this.#layout)

  /** Catches up with what the game has given the mesh since. With a new geometry, it is new glass. */
  follow(): void {
    const { mesh } = this
    if (!this.#geometry) return
    // A BatchedMesh replaces its geometry only to resize it.
    if (this.#geometry !== mesh.geometry && !isBatched(mesh)) this.#forgetAll()
  }

  /** Leaves the mesh as it was before it was fitted. */
  dissolve(): void {
    this.confine(null)
    this.#unhook?.()
    this.#fitter.restore()
    sets.delete(this.mesh)
  }

  defaults(): PaneDefaults {
    const defaults = { ...paneMaterialOf(this.mesh)?.paneOptions(), ...this.#options }
    return defaults.mosaic ? { ...defaults, glass: 'annealed' } : defaults
  }

  seedOf(pane: Pane): number | undefined {
    const seed = this.#options.seed ?? paneMaterialOf(this.mesh)?.seed
    return this.isSeedExact || seed === undefined ? seed : seedOf(pane.id, seed)
  }

  wake(pane: Pane): void {
    this.awake.push(pane)
  }

  report(pane: Pane, hit: Hit, side: number): void {
    this.worldOf(this.mesh)?.report(pane, hit, side)
  }

  shed(pane: Pane, result: HitResult, direction: Vector3): boolean {
    const world = this.worldOf(this.mesh)
    const material = paneMaterialOf(this.mesh)
    world?.admit(this)
    if (!world || !material) return false
    world.shed(pane, result, direction, material)
    return true
  }

  announce(news: PaneNews): void {
    if (news.type === 'crack' || news.type === 'reset') this.#joinLevels()
    // Found first, as a listener may take the mesh out of its scene.
    const listeners = [news.pane, ...this.audience, paneMaterialOf(this.mesh)?.events, this.worldOf(this.mesh)]
    for (const listener of listeners) listener?.dispatchEvent(news)
  }

  stops(intersection: Intersection): boolean {
    this.follow()
    const isFitted = (this.#leader ?? this).#instances.has(intersection.batchId ?? intersection.instanceId ?? 0)
    return (
      !isFitted ||
      !isGlass(materialAt(intersection)) ||
      (this.paneAt(intersection)?.hasGlassAt(intersection.point) ?? true)
    )
  }

  forgetInstance(instance: number): void {
    this.#glazedCount = NaN
    this.#stained = null
    for (const pane of this.#instances.get(instance)?.panes ?? []) {
      pane.isRetired = true
      this.motion.forget(pane.frame)
    }
    if (this.#instances.delete(instance)) this.awake = this.awake.filter(({ isRetired }) => !isRetired)
  }

  forgetGeometry(geometryId: number): void {
    const { mesh } = this
    this.#fitter.forget(geometryId)
    for (const instance of this.#instances.keys())
      if (isBatched(mesh) && mesh.getGeometryIdAt(instance) === geometryId) this.forgetInstance(instance)
  }

  #lead(layout: MosaicLayout | null): void {
    this.#layout = layout
    this.#stained = layout && instancesOf(this.mesh).flatMap((instance) => this.#stainedIn(instance, layout))
    // A coarser level shows the lead of panes that may never be drawn themselves.
    for (const { pane } of this.#lodSheets?.values() ?? []) if (layout) void pane.network
  }

  #stainedIn(instance: number, layout: MosaicLayout): StainedSheet[] {
    const stained = attempt(() => this.instance(instance).panes.map((pane) => new StainedSheet(pane, layout)))
    return stained instanceof FitError ? [] : stained
  }

  #forgetAll(): void {
    for (const undo of this.#detach ?? []) undo()
    this.attachments.clear()
    this.#detach = this.#leader = null
    this.awake = []
    this.#lodSheets = this.#shown = null
    this.#geometry = null
    for (const instance of this.#instances.keys()) this.forgetInstance(instance)
  }

  /** In an LOD, has each coarser level show the panes of the finest. */
  #joinLevels(): void {
    const { finest = [], coarser = [] } = levelsRound(this.mesh) ?? {}
    const ownPanes = (mesh: Mesh) => {
      const panes = attempt(() => MeshGlass.of(mesh, this.worldOf).instance(0).panes)
      return panes instanceof FitError ? [] : panes
    }
    for (const set of coarser.map((mesh) => MeshGlass.of(mesh, this.worldOf))) {
      // The finest level may not have been made breakable yet.
      if (set.#lodSheets || finest.length === 0) continue
      const leaders = finest.flatMap(ownPanes)
      const pairs = ownPanes(set.mesh).map((pane) => [pane, LodSheet.of(pane, leaders)] as const)
      set.#lodSheets = new Map(pairs.filter((pair): pair is [Pane, LodSheet] => pair[1] !== null))
      set.#shown = pairs.map(([pane, lodSheet]) => lodSheet ?? pane)
    }
  }

  #add(instance: number, fitting: Fitting, lent?: CrackNetwork): FittedInstance {
    const { mesh } = this
    const panes = fitting.fit.sheets.map(
      (sheet, index) =>
        new Pane(
          this,
          sheet instanceof Vessel ? new HollowFrame(mesh, instance, sheet) : new PaneFrame(mesh, instance, sheet),
          index,
          lent,
        ),
    )
    const fitted = { ...fitting, panes }
    this.#instances.set(instance, fitted)
    this.#hook()
    if (fitting.fit.shells.size > 0 && !this.#detach) this.#gatherAttachments(fitting.fit)
    return fitted
  }

  #hook(): void {
    this.#geometry = this.mesh.geometry
    this.#unhook ??= hookMesh(this.mesh, this)
    this.follow()
  }

  #gatherAttachments(fit: Fit): void {
    const glass = paneMaterialOf(this.mesh)
    if (!glass) return
    this.#detach = [attach(this.mesh, fit, glass)]
    for (const [mesh, own] of attachmentsOf(this.mesh, fit)) {
      const set = MeshGlass.of(mesh, this.worldOf)
      if (set.#leader || set.#instances.size > 0) continue
      const detach = attach(mesh, own, glass)
      this.#detach.push(() => (set.dissolve(), detach()))
      this.attachments.set(mesh, own)
      set.#leader = this
      set.#hook()
    }
  }
}
