import type { BufferGeometry, Face, Intersection, Matrix4, Mesh, Object3D } from 'three'
import type { Fit } from '../fit/Fit.js'
import { attempt, FitError } from '../fit/FitError.js'
import { Vessel } from '../fit/hollow/Vessel.js'
import { HollowFrame } from '../frames/HollowFrame.js'
import { PaneFrame } from '../frames/PaneFrame.js'
import { type Listing, Listings } from '../level/Listings.js'
import type { Clock } from '../network/Clock.js'
import type { CrackNetwork } from '../network/CrackNetwork.js'
import { glassMaterialOf, isGlass, materialAt, partlyGlass } from '../scene/glassMaterials.js'
import { surfacesUnder } from '../scene/opacity.js'
import { instancesOf, isBatched, isInstanced } from '../scene/placement.js'
import { attach, canAttach, detach } from './attach.js'
import { type IsRelated, isMarkedToStay, objectOf, stuckTo } from './attachments.js'
import { Bonds } from './Bonds.js'
import { Description } from './Description.js'
import { hookMesh, type MeshWatcher } from './hookMesh.js'
import { levelsRound, LodSheet } from './LodSheet.js'
import { type Fitting, MeshFitter } from './MeshFitter.js'
import { MeshMaterials } from './MeshMaterials.js'
import { MeshMotion } from './MeshMotion.js'
import type { PaneOptions } from './options.js'
import { Pane, type PaneContext, type Post } from './Pane.js'
import { paneMaterialOf } from './PaneMaterial.js'
import { authoredOptions } from './resolve.js'
import { StainedSheets } from './StainedSheet.js'
import type { TriangleTest } from './triangles.js'

/** The panes of one instance of a mesh. */
export interface FittedInstance extends Fitting {
  readonly panes: readonly Pane[]
}

/** A sheet of a mesh, and the network that it shows. */
export interface Shown {
  readonly instance: number
  readonly index: number
  readonly frame: PaneFrame
  readonly networkShown: CrackNetwork | null
  /** Of what is stuck to hollow glass: from its geometry to the vessel's space. */
  readonly toSpace?: Matrix4
}

/** The ways into the world of whatever scene a mesh is in. */
export interface Gateway {
  readonly post: Post
  readonly catchUp: (pane: Pane) => void
  /** Has the world of a scene look at the mesh's panes afresh, as soon as it is in one. */
  expect(mesh: Mesh): void
}

const hasDice = ({ networkShown }: Shown) => networkShown?.fracture.settings.glass === 'tempered'

const byMesh = new WeakMap<Mesh, MeshGlass>()

/** The glass of one mesh: how it is described, and its panes. Nothing but the mesh, and the world of its scene, holds on to it. */
export class MeshGlass implements PaneContext, MeshWatcher {
  readonly description = new Description()
  readonly materials: MeshMaterials
  readonly motion: MeshMotion
  readonly post: Post
  readonly catchUp: (pane: Pane) => void
  /** The panes that have a network. It is a new list whenever one leaves. */
  awake: Pane[] = []
  /** Whether it has been drawn since it was last taken out of a scene. */
  isDrawn = false
  /** What is stuck to its panes; or if it is a label or a knob itself, what it is stuck to. */
  readonly bonds: Bonds
  #hasSoughtAttachments = false
  #clock: Clock | null = null
  #isDescribedAsTempered: boolean | undefined
  /** In a coarser level of an LOD, by its own sheets. */
  #lodSheets: Map<Pane, LodSheet> | null = null
  #shown: readonly Shown[] | null = null
  readonly #stained = new StainedSheets(this)
  readonly #fitter: MeshFitter
  readonly #instances = new Map<number, FittedInstance>()
  /** What the panes were fitted to. */
  #geometry: BufferGeometry | null = null
  /** Of an InstancedMesh, when it was last looked at. */
  #count = 0
  #wantsHooks = false
  #unhook: (() => void) | null = null

  private constructor(
    readonly mesh: Mesh,
    private readonly gateway: Gateway,
  ) {
    this.post = gateway.post
    this.catchUp = gateway.catchUp
    this.materials = new MeshMaterials(mesh)
    this.bonds = new Bonds(() => this.dissolve())
    this.motion = new MeshMotion(mesh)
    this.#fitter = new MeshFitter(mesh, this.description)
  }

  static of(mesh: Mesh, gateway: Gateway): MeshGlass {
    if (!(mesh as Partial<Mesh> | undefined)?.isMesh) throw new FitError('it is not a Mesh')
    if (!byMesh.has(mesh)) byMesh.set(mesh, new MeshGlass(mesh, gateway))
    return byMesh.get(mesh)!
  }

  /** A mesh's glass, if it has been drawn, hit or fitted. */
  static find(mesh: Mesh): MeshGlass | undefined {
    return byMesh.get(mesh)
  }

  /** Whether a mesh has glass of its own, once it has caught up with any material that the game has given it. */
  static isOn(mesh: Mesh): boolean {
    const glass = byMesh.get(mesh)
    glass?.follow()
    return glassMaterialOf(mesh) !== undefined || (glass !== undefined && glass.#instances.size > 0)
  }

  /** Whether a mesh's glass is to start broken. */
  static startsBroken(mesh: Mesh): boolean {
    return (authoredOptions(mesh, paneMaterialOf(mesh)).damage ?? byMesh.get(mesh)?.description.model.damage ?? 0) > 0
  }

  /** The meshes under an object that have glass. */
  static meshesIn(root: Object3D): Mesh[] {
    const meshes: Mesh[] = []
    root.traverse((object) => 'isMesh' in object && MeshGlass.isOn(object as Mesh) && meshes.push(object as Mesh))
    return meshes
  }

  /** The clock that its panes follow. */
  get clock(): Clock | null {
    return this.#clock
  }

  set clock(clock: Clock | null) {
    if (clock !== this.#clock) for (const pane of this.awake) pane.networkIfMade!.clock.follow(clock)
    this.#clock = clock
  }

  /** The panes that have been fitted so far. */
  get fitted(): Pane[] {
    this.follow()
    return [...this.#instances.values()].flatMap(({ panes }) => panes)
  }

  /** The sheets that may have cracks to draw. It is a new list whenever one leaves. */
  get shown(): readonly Shown[] {
    return this.isAttachment ? this.bonds.shown : (this.#shown ?? this.#stained.list ?? this.awake)
  }

  /** Whether some of it is stuck to the glass of another mesh. */
  get isAttachment(): boolean {
    return this.bonds.isStuck
  }

  /** Whether neither the game nor its model has said that it cannot break. */
  get isBreakable(): boolean {
    return this.description.isBreakable && authoredOptions(this.mesh, paneMaterialOf(this.mesh)).breakable !== false
  }

  /** Whether any of its panes may come to have dice, whatever its material says. */
  get isTempered(): boolean {
    const { mesh, description } = this
    this.#isDescribedAsTempered ??=
      (authoredOptions(mesh, paneMaterialOf(mesh)).glass ?? description.model.glass) === 'tempered'
    return this.#isDescribedAsTempered || this.shown.some(hasDice)
  }

  /** Gives all its panes some options. */
  configure(options: PaneOptions): void {
    this.description.setForModel(options)
    this.#isDescribedAsTempered = undefined
    for (const pane of this.awake) pane.refresh()
    if ('damage' in options) this.expect()
  }

  /** Takes only some triangles as glass, or with null, all that its materials say. It is then new glass. */
  confine(triangles: TriangleTest | null): void {
    this.#forgetAll()
    this.description.triangles = triangles
    if (triangles) this.#noteAsPartlyGlass()
    else partlyGlass.delete(this.mesh)
  }

  /**
   * Has whatever is stuck to one of its panes break with it.
   * @param isFitting Whether the meshes round it may yet be fitted. Only its own parts are taken, be they glass or not.
   */
  stickOn(pane: Pane, listings: Listings, isRelated: IsRelated, isFitting = false): void {
    const material = paneMaterialOf(this.mesh)
    if (!material) return
    for (const bond of this.bonds.of(pane)) if (!bond.holds() || isMarkedToStay(bond.mesh)) Bonds.release(bond)
    const isFree = ({ mesh }: Listing) => {
      const glass = byMesh.get(mesh)
      return glass?.isAttachment || ((isFitting || !glassMaterialOf(mesh)) && !(glass && glass.#instances.size > 0))
    }
    const isTaken = ({ mesh, instance }: Listing, vertex: number) =>
      byMesh.get(mesh)?.bonds.at(instance, vertex) !== undefined
    for (const found of stuckTo(pane, listings, { isFree, isTaken, isRelated })) {
      if ((isFitting && !found.isLabel) || !canAttach(found.mesh, found.fit, material)) continue
      const glass = MeshGlass.of(found.mesh, this.gateway)
      glass.follow()
      this.bonds.add(pane, glass.bonds, found)
      glass.#hasSoughtAttachments = true
      glass.#geometry = glass.mesh.geometry
      attach(glass.mesh, found.fit, material, found.isLabel)
      glass.#noteAsPartlyGlass()
      glass.materials.note()
      glass.keepHooked()
    }
  }

  wake(pane: Pane): void {
    this.awake.push(pane)
    this.bonds.show(pane)
  }

  lendTo(clone: Mesh): void {
    const glass = MeshGlass.of(clone, this.gateway)
    glass.description.copy(this.description)
    glass.keepHooked()
    if (!this.description.triangles) return
    // Only its panes tell its glass from its walls.
    glass.confine(this.description.triangles)
    glass.allPanes()
  }

  /** The panes that an instance shows: its own, or in an LOD, those of the finest level. */
  panesOf(instance: number): Pane[] {
    if (!this.isBreakable) return []
    const { panes } = this.instance(instance)
    this.joinLevels()
    return panes.map((pane) => this.#lodSheets?.get(pane)?.pane ?? pane)
  }

  /** Those of every instance that can be fitted. */
  allPanes(): Pane[] {
    return instancesOf(this.mesh).flatMap((instance) => {
      const panes = attempt(() => this.panesOf(instance))
      return panes instanceof FitError ? [] : panes
    })
  }

  /** One instance, fitted if need be. */
  instance(instance: number): FittedInstance {
    this.follow()
    if (this.isAttachment) return this.bonds.fitOf(instance)
    return this.#instances.get(instance) ?? this.#add(instance, this.#fitter.fit(instance))
  }

  /** Gives the mesh one pane, of a fit of the caller's. */
  addPane(fit: Fit): Pane {
    return this.#add(0, { fit, firstVertex: () => 0 }).panes[0]
  }

  /** The pane that a ray met; null if that part of the mesh is not one. */
  paneAt({ face, faceIndex, point, instanceId, batchId }: Intersection): Pane | null {
    const instance = batchId ?? instanceId ?? 0
    // Fitting may take the index away after the raycast.
    const vertexOf = ({ a }: Face) => (this.mesh.geometry.index || typeof faceIndex !== 'number' ? a : 3 * faceIndex)
    if (this.isAttachment) return (face && this.bonds.holding(instance, vertexOf(face))?.pane) ?? null
    const panes = glassMaterialOf(this.mesh) || this.#instances.size > 0 ? this.panesOf(instance) : []
    if (panes.length === 0) return null
    if (!face) return panes.reduce((a, b) => (b.frame.distanceTo(point) < a.frame.distanceTo(point) ? b : a))
    return panes[this.#sheetOf(instance, vertexOf(face))] ?? null
  }

  /** The pane that a triangle is on, if its instance has been fitted. */
  fittedPaneOf(instance: number, triangle: number): Pane | undefined {
    const vertex = this.mesh.geometry.index?.getX(3 * triangle) ?? 3 * triangle
    return this.#instances.get(instance)?.panes[this.#sheetOf(instance, vertex)]
  }

  /** Notes where its panes are, by the world's time. A clock that its user steps counts instead. */
  track(time: number): void {
    const network = this.awake[0]?.networkIfMade
    this.motion.note(this.#instances, network && !network.autoUpdate ? network.time : time)
    this.bonds.check()
  }

  expect(): void {
    this.gateway.expect(this.mesh)
  }

  stir(): void {
    this.motion.isStirred = true
    this.motion.stirs++
  }

  /** Lays its materials' lead in its unbroken panes. Stained glass needs that before any hit. */
  layLead(): void {
    if (this.isAttachment || !this.#stained.follow()) return
    for (const pane of this.awake) pane.refresh()
    // A coarser level shows the lead of panes that may never be drawn themselves.
    for (const { pane } of this.#lodSheets?.values() ?? []) if (this.#stained.list) void pane.network
  }

  /** Catches up with what the game has given the mesh since. With a new geometry, it is new glass. */
  follow(): void {
    const { mesh, description } = this
    // A BatchedMesh replaces its geometry only to resize it.
    if (this.#geometry && this.#geometry !== mesh.geometry && !isBatched(mesh)) this.#forgetAll()
    if (isInstanced(mesh) && mesh.count > this.#count) this.expect()
    if (isInstanced(mesh)) this.#count = mesh.count
    if (!this.#unhook || !this.materials.follow()) return
    if (description.ownMaterial && description.ownMaterial !== mesh.material) description.releaseMaterial()
  }

  /** Hooks the mesh, from now on. */
  keepHooked(): void {
    this.#wantsHooks = true
    if (this.#unhook) return
    this.#unhook = hookMesh(this.mesh, this)
    this.materials.note()
    this.expect()
  }

  /** Puts back the hooks that `unhook` took off. */
  rehook(): void {
    if (this.#wantsHooks) this.keepHooked()
  }

  unhook(): void {
    this.#unhook?.()
    this.#unhook = null
  }

  /** Leaves the mesh as it was before it was fitted. */
  dissolve(): void {
    this.confine(null)
    this.unhook()
    this.#fitter.restore()
    byMesh.delete(this.mesh)
  }

  stops(intersection: Intersection): boolean {
    this.follow()
    const { face, point, batchId, instanceId } = intersection
    const instance = batchId ?? instanceId ?? 0
    if (this.isAttachment) return !face || (this.bonds.holding(instance, face.a)?.isThereAt(point, face.a) ?? true)
    return (
      !this.#instances.has(instance) ||
      !isGlass(materialAt(intersection)) ||
      (this.paneAt(intersection)?.hasGlassAt(point) ?? true)
    )
  }

  forgetInstance(instance: number): void {
    this.#stained.forget()
    this.description.byPane.delete(instance)
    this.bonds.forget(instance)
    for (const pane of this.#instances.get(instance)?.panes ?? []) {
      pane.isRetired = true
      this.motion.forget(pane.frame)
      this.bonds.forget(pane)
    }
    if (!this.#instances.delete(instance)) return
    this.awake = this.awake.filter(({ isRetired }) => !isRetired)
    this.expect()
  }

  forgetGeometry(geometryId: number): void {
    const { mesh } = this
    this.#fitter.forget(geometryId)
    for (const instance of instancesOf(mesh))
      if (isBatched(mesh) && mesh.getGeometryIdAt(instance) === geometryId) this.forgetInstance(instance)
  }

  /** In an LOD, has each coarser level show the panes of the finest. */
  joinLevels(): void {
    const { finest = [], coarser = [] } = levelsRound(this.mesh) ?? {}
    const ownPanes = (mesh: Mesh) => {
      const panes = attempt(() => MeshGlass.of(mesh, this.gateway).instance(0).panes)
      return panes instanceof FitError ? [] : panes
    }
    for (const level of coarser.map((mesh) => MeshGlass.of(mesh, this.gateway))) {
      // The finest level may not have been made breakable yet.
      if (level.#lodSheets || finest.length === 0) continue
      const leaders = finest.flatMap(ownPanes)
      const pairs = ownPanes(level.mesh).map((pane) => [pane, LodSheet.of(pane, leaders)] as const)
      level.#lodSheets = new Map(pairs.filter((pair): pair is [Pane, LodSheet] => pair[1] !== null))
      level.#shown = pairs.map(([pane, sheet]) => sheet ?? pane)
    }
  }

  /** The sheet that a vertex of the geometry is on, or -1. */
  #sheetOf(instance: number, vertex: number): number {
    if (this.isAttachment) return this.bonds.at(instance, vertex)?.index ?? -1
    const fitted = this.#instances.get(instance)
    return fitted ? fitted.fit.sheetOf(vertex - fitted.firstVertex()) : -1
  }

  #forgetAll(): void {
    if (this.#hasSoughtAttachments) detach(this.mesh)
    this.materials.note()
    this.#fitter.forgetTriangles()
    this.#hasSoughtAttachments = false
    this.#lodSheets = this.#shown = this.#geometry = null
    this.awake = []
    for (const instance of [...this.#instances.keys(), ...this.bonds.instances]) this.forgetInstance(instance)
  }

  #add(instance: number, fitting: Fitting): FittedInstance {
    const { mesh } = this
    const { fit } = fitting
    const slots = this.#fitter.slotsOf(fit)
    const panes = fit.sheets.map((sheet, index) => {
      const frame =
        sheet instanceof Vessel ? new HollowFrame(mesh, instance, sheet) : new PaneFrame(mesh, instance, sheet)
      return new Pane(this, frame, index, slots[index] ?? 0)
    })
    const fitted = { ...fitting, panes }
    this.#instances.set(instance, fitted)
    this.#geometry = mesh.geometry
    this.keepHooked()
    if (fit.shells.size > 0 && !this.#hasSoughtAttachments) this.#gatherAttachments(fitted)
    return fitted
  }

  #gatherAttachments({ fit, panes }: FittedInstance): void {
    const material = paneMaterialOf(this.mesh)
    if (!material) return
    const hollow = panes.filter(({ isHollow }) => isHollow)
    this.#hasSoughtAttachments = true
    if (attach(this.mesh, fit, material, hollow.length > 0)) this.#noteAsPartlyGlass()
    const parts = new Listings(hollow.length > 0 ? surfacesUnder(objectOf(this.mesh)) : [])
    for (const pane of hollow) this.stickOn(pane, parts, () => true, true)
  }

  #noteAsPartlyGlass(): void {
    partlyGlass.set(this.mesh, (instance, vertex) => this.#sheetOf(instance, vertex) >= 0)
  }
}
