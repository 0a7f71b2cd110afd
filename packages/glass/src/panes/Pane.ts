import { EventDispatcher, type Matrix3, type Matrix4, type Mesh, type Vector3, type Vector3Like } from 'three'
import {
  checkOption,
  type Command,
  damageOf,
  Fracture,
  type FractureOptions,
  hasHoleAt,
  type HitResult,
  pick,
} from '#fracture'
import { checkedVector } from '../base/checkedVector.js'
import type { BurstPlan } from '../debris/BurstPlan.js'
import type { LoosePiece } from '../debris/LoosePiece.js'
import type { DebrisSettings } from '../debris/options.js'
import { scaledToNothing } from '../fit/FitError.js'
import { HollowFrame } from '../frames/HollowFrame.js'
import type { PaneFrame } from '../frames/PaneFrame.js'
import type { Action } from '../network/actions.js'
import type { Clock } from '../network/Clock.js'
import { CrackNetwork } from '../network/CrackNetwork.js'
import { CLOCK_OPTIONS } from '../network/options.js'
import { PaneRecords } from '../records/PaneRecords.js'
import { isBatched, sceneOf } from '../scene/placement.js'
import type { Volume } from '../shapes/Convex.js'
import { clarityOf, clarityThrough } from './clarity.js'
import { cut, hit, knockOut, shatter } from './commands.js'
import { cutBy, isCutTo, isSameMap } from './cutting.js'
import type { Description } from './Description.js'
import type { Healing } from './Healing.js'
import { hasPlaces, Identity, joinId } from './ids.js'
import type { MeshMaterials } from './MeshMaterials.js'
import { checkedPaneOptions, type CommandOptions, type PaneHitOptions, type PaneOptions } from './options.js'
import { addOwner } from './owners.js'
import type { PaneMaterial } from './PaneMaterial.js'
import { pathOf } from './paths.js'
import { type ResolvedOptions, resolvePaneOptions } from './resolve.js'
import { press } from './strength.js'

/** What `crack`, `detach`, `land`, `creak` and `destroy` events have in common. */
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
  /** A weight is nearly too much for it, or more. */
  creak: PaneEvent
  /** It has given way, and its `damage` is 1. It comes once, after that hit's `crack`. */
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
  /** Is told of each that gets a network. */
  wake(pane: Pane): void
  /** That of their world. */
  readonly clock: Clock | null
  readonly isDrawn: boolean
}

/** The last shards of a hit leave within this many seconds of its last crack. */
const LATEST_FALL = 1
const SECONDS = { default: 0, range: [0, 0] } as const

/** One breakable piece of glass, flat or hollow: a mesh, or one part or instance of one. Its coordinates are metres on the glass. */
export class Pane extends EventDispatcher<PaneEvents> {
  /** @internal Whether its mesh no longer has it: the geometry was replaced, or the instance deleted. */
  isRetired = false
  /** @internal Whether its model has been searched for knobs, so that what touches it later is there by chance. */
  hasAllKnobs = false
  /** @internal The debris of its hits. Its world keeps the list. */
  readonly bursts = new Set<BurstPlan>()
  /** @internal Its material's lead when its glass was last cut or loaded. */
  lead: PaneMaterial['lead'] = null
  /** @internal The picture of its last `healOver`, until anything else happens to it. */
  healing: Healing | null = null
  /** @internal How the level had broken its glass: by what command, with how many hits, and for what options. */
  weathering: { readonly command: Command; readonly hitCount: number; readonly key: string } | null = null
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

  /** @internal The network that its mesh draws. */
  get networkShown(): CrackNetwork | null {
    return this.healing?.isShowing ? this.healing.past : this.#network
  }

  /** Whether it is a bottle, a glass, a bulb or the like. */
  get isHollow(): boolean {
    return this.frame instanceof HollowFrame
  }

  /** Whether it has any cracks. */
  get isCracked(): boolean {
    return (this.#network?.fracture.impacts.length ?? 0) > 0
  }

  /** @internal Whether it has any but those that the level gave it. */
  get isHit(): boolean {
    return this.isCracked && this.#network!.fracture.damage.hitCount !== this.weathering?.hitCount
  }

  /** From 0 to 1. It only rises until the pane is mended, and at 1 the pane has given way. */
  get damage(): number {
    if (!this.isRetired) this.#context.catchUp(this)
    return this.isCracked ? damageOf(this.#network!.fracture.damage) : 0
  }

  /** Whether its cracks or its shards may still be moving. A loop that draws on demand should go on while it is. */
  get isAnimating(): boolean {
    const network = this.#network
    if (this.healing?.isShowing) return sceneOf(this.mesh) !== null
    // Nothing moves the time of glass that is in no scene and is not drawn.
    if (!network || !this.isCracked || !(this.#context.isDrawn || sceneOf(this.mesh))) return false
    const { impacts, area } = network.fracture
    const isGrowing = network.time < network.timeOf(impacts.length - 1, 2 * Math.sqrt(area)) + LATEST_FALL
    const isLoading = PaneRecords.of(network).isAwaited
    return isGrowing || isLoading || [...this.bursts].some(({ isAnimating }) => isAnimating)
  }

  /** Every option as it is in force. Broken glass keeps the kind that it was broken as, until it is mended. */
  get options(): Readonly<Required<PaneOptions>> {
    const { mosaic, sharedSeed, isFramedByGame, ...options } = this.refresh()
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
    return hit(this, point, options)
  }

  /** Brings all of it down now, whatever its kind. Returns null if none of it stands. */
  shatter(options: CommandOptions = {}): HitResult | null {
    return shatter(this, options)
  }

  /** Clears at least a `Sphere`, a `Box3` or a `Capsule` in world space, and leaves teeth. Returns null if no glass is in it. */
  knockOut(shape: Volume, options: CommandOptions = {}): HitResult | null {
    return knockOut(this, shape, options)
  }

  /** Cuts a clean line through world points. Whatever that frees falls. Returns null if it meets no glass. */
  cut(points: readonly Vector3Like[], options: CommandOptions = {}): HitResult | null {
    return cut(this, points, options)
  }

  /** A weight has stood at a world point for some seconds. Call it in each frame. Returns null unless the glass cracks. */
  press(point: Vector3Like, kilograms: number, seconds: number): HitResult | null {
    return press(this, point, kilograms, seconds)
  }

  /** Mends it at once, as `reset` does. For some seconds, its shards are seen to fly home and its cracks to close. */
  healOver(seconds: number): void {
    checkOption('seconds', SECONDS, seconds)
    this.post({ type: 'mend', options: {}, seconds })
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

  /** From 0 to 1, how well one can see through it at a world point: 1 in a hole, and low through dice or frost. */
  clarityAt(point: Vector3Like): number {
    const target = checkedVector('point', point)
    if (!this.#network || !this.isCracked) return clarityOf(this.material)
    const { fracture } = this.#network
    const { x, y } = this.frame.toPane(target)
    return hasHoleAt(fracture, x, y) ? 1 : clarityOf(this.material) * clarityThrough(fracture, x, y)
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
    this.stopHealing()
    this.weathering = null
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
    const { clock } = this.#context
    this.#network = network
    this.#isLent = isLent
    this.lead = this.material?.lead ?? null
    addOwner(network, this)
    if (clock) network.clock.follow(clock)
    this.#context.wake(this)
  }

  /** @internal Brings it up to date before it is struck. Hollow glass is laid flat from where it is first hit. */
  ready(point?: Vector3): boolean {
    if (this.isRetired) return false
    this.#context.catchUp(this)
    if (!point || this.isCracked || !this.frame.aimAt) return true
    this.stopHealing()
    this.frame.aimAt(point)
    if (this.#network) this.recut()
    return true
  }

  /** @internal */
  stopHealing(): void {
    this.healing?.stop()
    this.healing = null
  }

  /** A mesh that is scaled to nothing keeps the size that it had, and so does one that is mending. */
  #measure(): Matrix3 {
    return (this.#isLent || this.healing?.isShowing ? null : this.frame.measure()) ?? this.frame.fromSheet
  }

  #sizedFrame(): PaneFrame {
    void this.network
    return this.frame
  }
}
