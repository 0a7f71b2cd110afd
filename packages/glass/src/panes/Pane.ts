import { EventDispatcher, type Matrix3, Matrix4, type Mesh, Vector3, type Vector3Like } from 'three'
import { checkObject, Fracture, type FractureOptions, hasHoleAt, type HitResult, pick } from '#fracture'
import { checkedVector } from '../base/checkedVector.js'
import type { BurstPlan } from '../debris/BurstPlan.js'
import type { LoosePiece } from '../debris/LoosePiece.js'
import type { DebrisSettings } from '../debris/options.js'
import { scaledToNothing } from '../fit/FitError.js'
import { HollowFrame } from '../frames/HollowFrame.js'
import type { PaneFrame } from '../frames/PaneFrame.js'
import { type Action, BACK, FRONT } from '../network/actions.js'
import type { Clock } from '../network/Clock.js'
import { CrackNetwork } from '../network/CrackNetwork.js'
import { CLOCK_OPTIONS } from '../network/options.js'
import { PaneRecords } from '../records/PaneRecords.js'
import { isBatched, sceneOf } from '../scene/placement.js'
import { cutBy, isCutTo, isSameMap } from './cutting.js'
import type { Description } from './Description.js'
import { hasPlaces, Identity, joinId } from './ids.js'
import type { MeshMaterials } from './MeshMaterials.js'
import { checkedPaneOptions, checkUserData, type PaneHitOptions, type PaneOptions } from './options.js'
import { addOwner } from './owners.js'
import type { PaneMaterial } from './PaneMaterial.js'
import { pathOf } from './paths.js'
import { type ResolvedOptions, resolvePaneOptions } from './resolve.js'

/** What `crack`, `detach`, `land` and `destroy` events have in common. */
export interface PaneEvent {
  /** The pane that it happened to. */
  readonly pane: Pane
  /** Where it happened, in world space. */
  readonly position: Vector3
  /** How wide the mark, the shard or the destroyed object is, in metres. */
  readonly size: number
}

/** The events of a pane. Its mesh, its `GlassWindow`, its material and its world send them too. */
export interface PaneEvents {
  /** A hit has landed. It comes during the call that made the hit. */
  crack: PaneEvent & HitResult
  /** A shard is leaving the pane. The event's `piece` is its `LoosePiece`. */
  detach: PaneEvent & { readonly piece: LoosePiece }
  /** A shard has come down on the level or the floor. The event has its `speed`, in m/s. */
  land: PaneEvent & { readonly speed: number }
  /** A bottle or other hollow glass has smashed. It comes just after that hit's `crack`. */
  destroy: PaneEvent
  /** The pane was mended, or given a save. */
  reset: { readonly pane: Pane }
}

/** Any one of them, as it is sent. */
export type PaneNews = { [Type in keyof PaneEvents]: PaneEvents[Type] & { readonly type: Type } }[keyof PaneEvents]

/** Carries out an action. It is a pane's only way to its world. */
export type Post = (pane: Pane, action: Action) => HitResult | null

/** What the panes of one mesh share. */
export interface PaneContext {
  /** Gives a pane any damage that its world has kept for it. */
  readonly catchUp: (pane: Pane) => void
  readonly description: Description
  readonly materials: MeshMaterials
  readonly post: Post
  /** Those that have a network. */
  readonly awake: Pane[]
  /** That of their world. */
  readonly clock: Clock | null
  readonly isDrawn: boolean
}

/** A point this near the glass, in metres, counts as in front of it. */
const SKIN = 1e-4
/** The last shards of a hit leave within this many seconds of its last crack. */
const LATEST_FALL = 1
/** The share of its strength that a bullet has at the far wall. */
const FAR_WALL = 0.85

/** One breakable piece of glass, flat or hollow: a mesh, or one part or instance of one. Its coordinates are metres on the glass. */
export class Pane extends EventDispatcher<PaneEvents> {
  /** @internal Whether its mesh no longer has it: the geometry was replaced, or the instance deleted. */
  isRetired = false
  /** @internal The debris of its hits. Its world keeps the list. */
  readonly bursts = new Set<BurstPlan>()
  /** @internal Its material's lead when its glass was last cut or loaded. */
  lead: PaneMaterial['lead'] = null
  readonly #context: PaneContext
  #identity: Identity | null = null
  #network: CrackNetwork | null = null
  /** Whether its glass keeps the size that it came with, whatever the mesh's scale. */
  #isLent = false
  /** As its network last took them. A game may set these on the network itself. */
  #clockOptions: Partial<ResolvedOptions> = {}

  /** @internal */
  constructor(
    context: PaneContext,
    /** @internal */
    readonly frame: PaneFrame,
    /** Its place among the panes of its geometry. */
    readonly index: number,
    /** Among its mesh's materials. */
    private readonly slot: number,
  ) {
    super()
    this.#context = context
  }

  /** Its name in saves and messages: its mesh's name and first place, or its `userData.glassId`. */
  get id(): string {
    const { mesh, instance } = this.frame
    this.#identity = this.isRetired && this.#identity ? this.#identity : Identity.of(mesh, instance)
    return joinId(this.#identity.id, hasPlaces(mesh) ? 0 : instance, this.sheetNumber)
  }

  /** @internal What tells it from the other panes of its geometry, however their triangles are ordered. */
  get sheetNumber(): number {
    return isBatched(this.mesh) ? this.index : this.frame.sheet.leastVertex
  }

  /** @internal */
  get path(): string {
    return joinId(pathOf(this.mesh), this.instance, this.sheetNumber)
  }

  /** The mesh that draws it. */
  get mesh(): Mesh {
    return this.frame.mesh
  }

  /** Its instance in an InstancedMesh or BatchedMesh; else 0. */
  get instance(): number {
    return this.frame.instance
  }

  /** @internal */
  get material(): PaneMaterial | undefined {
    return this.#context.materials.at(this.slot)
  }

  /** The `CrackNetwork` that holds its damage and its clock. */
  get network(): CrackNetwork {
    if (!this.#network) this.adopt(this.createNetwork(), false)
    else if (!this.isCracked) this.refresh()
    return this.#network!
  }

  /** @internal The network as it is, if it has been made. */
  get networkIfMade(): CrackNetwork | null {
    return this.#network
  }

  /** Whether it is a bottle, a glass, a bulb or the like. */
  get isHollow(): boolean {
    return this.frame instanceof HollowFrame
  }

  /** Whether it has been hit since it was made or mended. */
  get isCracked(): boolean {
    return (this.#network?.fracture.impacts.length ?? 0) > 0
  }

  /** Whether its cracks or its shards may still be moving. A loop that draws on demand should go on while it is. */
  get isAnimating(): boolean {
    const network = this.#network
    // Nothing moves the time of glass that is in no scene and is not drawn.
    if (!network || !this.isCracked || !(this.#context.isDrawn || sceneOf(this.mesh))) return false
    const { impacts, area } = network.fracture
    const isGrowing = network.time < network.timeOf(impacts.length - 1, 2 * Math.sqrt(area)) + LATEST_FALL
    const isLoading = PaneRecords.of(network).isAwaited
    return isGrowing || isLoading || [...this.bursts].some(({ age, lifetime }) => age < lifetime)
  }

  /** Every option as it is in force. Broken glass keeps the kind that it was broken as, until it is mended. */
  get options(): Readonly<Required<PaneOptions>> {
    const { mosaic, ...options } = this.refresh()
    const network = this.#network
    if (!network) return options
    const { settings, damage } = network.fracture
    return { ...options, ...settings, framed: [...damage.outline.framed], ...pick(network, CLOCK_OPTIONS) }
  }

  /** Its `floor` and `shardLifetime`. */
  get debrisSettings(): DebrisSettings {
    const { floor, shardLifetime } = this.resolvedOptions()
    return { floor, shardLifetime }
  }

  /** Strikes the glass nearest to a world point. Returns null if there is none there. */
  hit(point: Vector3Like, options: PaneHitOptions = {}): HitResult | null {
    checkObject('options', 'an object', options)
    const target = checkedVector('point', point)
    const { userData, ...blow } = options
    checkUserData(userData)
    if (this.isRetired) return null
    this.#context.catchUp(this)
    if (!this.isCracked) this.#aimAt(target)
    const { minX, minY, maxX, maxY } = this.network.fracture.bounds
    const { x, y, z } = this.frame.toPane(target)
    if (Math.abs(z) > Math.min(maxX - minX, maxY - minY) / 2) return null
    const direction = options.direction && checkedVector('direction', options.direction)
    direction?.transformDirection(new Matrix4().extractRotation(this.frame.at(x, y)).invert())
    const side = (direction ? direction.z > 0 : z < -SKIN) ? BACK : FRONT
    const result = this.post({ type: 'hit', hit: { ...blow, x, y, direction }, side, userData })
    if (result && options.kind === 'bullet' && (direction?.z ?? -1) < 0) this.#passThrough(result, options)
    return result
  }

  /** Mends the pane, and clears its shards away. Each option given replaces the old one of its name. */
  reset(options?: PaneOptions): void {
    this.post({ type: 'mend', options: checkedPaneOptions(options ?? {}) })
  }

  /** Whether glass still stands at a world point on the pane. */
  hasGlassAt(point: Vector3Like): boolean {
    if (!this.#network || !this.isCracked) return true
    const { x, y } = this.frame.toPane(checkedVector('point', point))
    return !hasHoleAt(this.#network.fracture, x, y)
  }

  /** A world point as metres on the pane (x, y) and in front of it (z). */
  toPane(point: Vector3Like): Vector3 {
    return this.#sizedFrame().toPane(checkedVector('point', point))
  }

  /** A point on the pane, in metres, as a world point. */
  toWorld(x: number, y: number): Vector3 {
    return this.#sizedFrame().toWorld(x, y)
  }

  /** The matrix from pane coordinates to the world, as it is around one point. Its z axis is the unit normal. */
  frameAt(x: number, y: number, meshToWorld?: Matrix4): Matrix4 {
    return this.#sizedFrame().at(x, y, meshToWorld)
  }

  /** @internal */
  post(action: Action): HitResult | null {
    return this.#context.post(this, action)
  }

  /** @internal The options that it would be cut to now. */
  resolvedOptions(): ResolvedOptions {
    return resolvePaneOptions(this, this.#context.description)
  }

  /** @internal Has its network take on its options: all of them, and its mesh's size, if it is unbroken. Returns them. */
  refresh(): ResolvedOptions {
    const options = this.resolvedOptions()
    const network = this.#network
    if (!network) return options
    for (const name of CLOCK_OPTIONS)
      if (options[name] !== this.#clockOptions[name]) Reflect.set(network, name, options[name])
    this.#clockOptions = options
    if (this.isCracked) return options
    const map = this.#measure()
    if (!isSameMap(map, this.frame.fromSheet) || !isCutTo(network.fracture, options)) this.recut(options, map)
    return options
  }

  /** @internal Gives it whole glass, with no event. */
  recut(options: FractureOptions = this.resolvedOptions(), map = this.#measure()): void {
    this.take(new Fracture(cutBy(this.frame, map, options)), map)
  }

  /** @internal Gives it glass that was cut under a map from its sheet, with no event. */
  take(fracture: Fracture, map: Matrix3): void {
    this.frame.fromSheet = map
    this.lead = this.material?.lead ?? null
    this.#network!.replace(fracture)
  }

  /** @internal A network like the one that it would have. */
  createNetwork(): CrackNetwork {
    const map = this.frame.measure()
    if (!map) throw scaledToNothing()
    const options = this.resolvedOptions()
    const network = new CrackNetwork({ ...cutBy(this.frame, map, options), ...pick(options, CLOCK_OPTIONS) })
    this.frame.fromSheet = map
    this.#clockOptions = options
    return network
  }

  /** @internal Takes on a network that has the outline of its sheet. */
  adopt(network: CrackNetwork, isLent: boolean): void {
    const { awake, clock } = this.#context
    this.#network = network
    this.#isLent = isLent
    this.lead = this.material?.lead ?? null
    addOwner(network, this)
    if (clock) network.clock.follow(clock)
    awake.push(this)
  }

  /** Hollow glass is laid flat from where it is first hit. */
  #aimAt(point: Vector3): void {
    if (!this.frame.aimAt) return
    this.frame.aimAt(point)
    if (this.#network) this.recut()
  }

  /** Sends a bullet that has come into hollow glass out by its far wall. */
  #passThrough(result: HitResult, options: PaneHitOptions): void {
    if (!(this.frame instanceof HollowFrame) || !this.isCracked || result.lostArea === 0) return
    const { x, y, strength } = result.impact
    const direction = options.direction
      ? new Vector3().copy(options.direction)
      : new Vector3(0, 0, -1).transformDirection(this.frame.at(x, y))
    const exit = this.frame.exitOf(this.frame.toWorld(x, y), direction)
    if (exit && this.hasGlassAt(exit)) this.hit(exit, { ...options, direction, strength: FAR_WALL * strength })
  }

  /** A mesh that is scaled to nothing keeps the size that it had. */
  #measure(): Matrix3 {
    return (this.#isLent ? null : this.frame.measure()) ?? this.frame.fromSheet
  }

  #sizedFrame(): PaneFrame {
    void this.network
    return this.frame
  }
}
