import { EventDispatcher, type Matrix3, Matrix4, type Mesh, Vector3, type Vector3Like } from 'three'
import {
  checkFinite,
  checkObject,
  type Fracture,
  type Hit,
  type HitResult,
  resolveOptions,
  withResult,
} from '#fracture'
import { LONGEST_FLIGHT, type LoosePiece } from '../debris/LoosePiece.js'
import { debrisOptions, type DebrisSettings } from '../debris/options.js'
import { HollowFrame } from '../frames/HollowFrame.js'
import type { CrackNetwork, CrackNetworkEvents, CrackNetworkOptions } from '../network/CrackNetwork.js'
import { Lag } from '../network/Lag.js'
import { listenWeakly } from '../network/listenWeakly.js'
import { Cutter } from './Cutter.js'
import { idOf } from './ids.js'
import { checkedPaneOptions, type PaneDefaults, type PaneHitOptions, type PaneOptions } from './options.js'
import type { PaneFrame } from '../frames/PaneFrame.js'
import { isBatched, sceneOf } from '../scene/placement.js'

/** What `crack`, `detach`, `land` and `destroy` events have in common. */
export interface PaneEvent {
  /** The pane that it happened to. */
  readonly pane: Pane
  /** Where it happened, in world space. */
  readonly position: Vector3
  /** How wide the mark, the shard or the destroyed object is, in metres. */
  readonly size: number
}

/** The events of a pane. Its world, its `GlassPane` or `GlassWindow`, and its material's `events` send them too. */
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

/** What a pane needs of the set that it is in. */
export interface PaneOwner {
  defaults(): PaneDefaults
  seedOf(pane: Pane): number | undefined
  /** The pane has a network now. */
  wake(pane: Pane): void
  /** Tells of a hit that is no replay. @param side 1 if it came from the front, -1 from the back. */
  report(pane: Pane, hit: Hit, side: number): void
  /** Lets the shards of a hit fall. Returns whether there is anywhere for them to. */
  shed(pane: Pane, result: HitResult, direction: Vector3): boolean
  announce(news: PaneNews): void
}

/** A point this near the glass, in metres, counts as in front of it. */
const SKIN = 1e-4
/** The last shards of a hit leave within this many seconds of its last crack. */
const LATEST_FALL = 1
/** Hollow glass with less integrity than this is destroyed. */
const SOUND = 0.85
/** The share of its strength that a bullet has at the far wall. */
const FAR_WALL = 0.85

const replayed = new WeakSet<Hit>()

/** One breakable piece of glass, flat or hollow: a mesh, or one part or instance of one. Its coordinates are metres on the glass. */
export class Pane extends EventDispatcher<PaneEvents> {
  /** @internal Whether its mesh no longer has it: the geometry was replaced, or the instance deleted. */
  isRetired = false
  readonly #owner: PaneOwner
  readonly #cutter: Cutter
  readonly #isLent: boolean
  #network: CrackNetwork | null = null
  /** From `reset`. They come before the owner's. */
  #own: PaneOptions = {}
  /** The side that the hit under way came from: 1 for the front, -1 for the back. */
  #side = 1
  #isSteppedSinceHit = false
  /** By its clock. */
  #restsAt = -Infinity
  /** The latest hit, and when its shards are gone if it turns out to have any. */
  #shedding: { readonly result: HitResult; readonly until: number } | null = null

  /** @internal */
  constructor(
    owner: PaneOwner,
    /** @internal */
    readonly frame: PaneFrame,
    /** Its place among the panes of its geometry. */
    readonly index: number,
    network?: CrackNetwork,
  ) {
    super()
    this.#owner = owner
    this.#cutter = new Cutter(frame)
    this.#isLent = network !== undefined
    if (network) this.#connect(network)
  }

  /** Its name in saves and messages: the same on every machine that has loaded the same level. */
  get id(): string {
    const { mesh, instance, sheet } = this.frame
    return idOf(mesh, instance, isBatched(mesh) ? this.index : sheet.leastVertex)
  }

  /** The mesh that draws it. */
  get mesh(): Mesh {
    return this.frame.mesh
  }

  /** Its instance in an InstancedMesh or BatchedMesh; else 0. */
  get instance(): number {
    return this.frame.instance
  }

  /** The `CrackNetwork` that holds its damage and its clock. */
  get network(): CrackNetwork {
    if (!this.#network) return this.#connect(this.#cutter.cut(this.#options()))
    if (!this.#isLent && !this.#cutter.isCutting && !this.isCracked) this.#cutter.followMesh(this.#network, this.#seed)
    return this.#network
  }

  /** @internal The network as it is, if it has been made. */
  get glass(): CrackNetwork | null {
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
    if (!this.#network || !this.isCracked) return false
    // Glass that nothing draws still comes to rest.
    if (!this.#isSteppedSinceHit || !sceneOf(this.mesh)) this.#network.clock.tick()
    const { time } = this.#network
    if (time >= this.#restsAt) this.#countShards()
    return time < this.#restsAt || Lag.of(this.#network).isAwaited
  }

  /** Its `floor` and `shardLifetime`. */
  get debrisSettings(): DebrisSettings {
    return resolveOptions(debrisOptions, { ...this.#owner.defaults(), ...this.#own })
  }

  /** Strikes the glass nearest to a world point. Returns null if there is none there. */
  hit(point: Vector3Like, options: PaneHitOptions = {}): HitResult | null {
    checkObject('options', 'an object', options)
    if (!this.isCracked) this.#cutter.aimAt(this.#network, checkedVector('point', point))
    const { x, y, z } = this.toPane(point)
    const network = this.#network!
    const { minX, minY, maxX, maxY } = network.fracture.bounds
    if (Math.abs(z) > Math.min(maxX - minX, maxY - minY) / 2) return null
    const direction = options.direction && checkedVector('direction', options.direction)
    direction?.transformDirection(new Matrix4().extractRotation(this.frame.at(x, y)).invert())
    this.#cutter.followOptions(network, this.#options())
    const result = this.#strike({ ...options, x, y, direction }, (direction ? -direction.z : z + SKIN) < 0 ? -1 : 1)
    if (result && options.kind === 'bullet' && (direction?.z ?? -1) < 0) this.#passThrough(result, options)
    return result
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

  /** @internal Lands another machine's hit. If that was the first, the glass is cut as it was there. */
  replay(hit: Hit, side: number, cut?: { map: Matrix3; options: CrackNetworkOptions }): HitResult | null {
    const { network } = this
    this.#cutter.followOptions(network, this.#options())
    if (cut && !this.isCracked) this.#cutter.recut(network, cut.map, cut.options)
    replayed.add(hit)
    return this.#strike(hit, side)
  }

  /** @internal Takes the glass of a save, which was cut under a map from its sheet. */
  restore(fracture: Fracture, map: Matrix3): void {
    const { network } = this
    this.#cutter.change(map, () => network.install(fracture))
    Lag.of(network).noteLoad()
    this.#owner.announce({ type: 'reset', pane: this })
  }

  /** Whether glass still stands at a world point on the pane. */
  hasGlassAt(point: Vector3Like): boolean {
    if (!this.#network || !this.isCracked) return true
    const { x, y } = this.frame.toPane(checkedVector('point', point))
    return !this.#network.fracture.hasHoleAt(x, y)
  }

  /** Mends the pane, and clears its shards away. Any options given replace the old ones. */
  reset(options?: PaneOptions): void {
    if (!options) return this.#network?.reset()
    const { floor, shardLifetime, ...forNetwork } = checkedPaneOptions(options)
    this.network.reset(forNetwork)
    this.#own = { ...this.#own, ...checkedPaneOptions(options) }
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

  /** @internal Lets its clock catch up with the wall's, which runs at some rate. */
  tick(rate: number): void {
    this.#isSteppedSinceHit = true
    this.#network!.clock.rate = rate
    this.#network!.clock.tick()
  }

  /** @internal A network like the one that it would have. */
  cutSpare(): CrackNetwork {
    return this.#cutter.cut(this.#options())
  }

  /** @internal Gives it its material's lead, or none. */
  glaze(layout: PaneDefaults['mosaic'] = null): void {
    this.#cutter.glaze(this.#network ?? this.network, layout)
  }

  #strike(hit: Hit, side: number): HitResult | null {
    this.#side = side
    try {
      return this.#network!.hit(hit)
    } finally {
      this.#side = 1
    }
  }

  #sizedFrame(): PaneFrame {
    void this.network
    return this.frame
  }

  get #seed(): number | undefined {
    return this.#own.seed ?? this.#owner.seedOf(this)
  }

  #options(): PaneDefaults {
    return { ...this.#owner.defaults(), ...this.#own, ...(!this.#isLent && { seed: this.#seed }) }
  }

  /** @internal Takes on a network that was made to the outline of its sheet, and is its own to cut again. */
  adopt(network: CrackNetwork): void {
    this.#connect(network)
  }

  #connect(network: CrackNetwork): CrackNetwork {
    this.#network = network
    this.#cutter.take(network, this.#options())
    // A network that was lent may outlive the pane's level.
    listenWeakly(network, 'replace', this, Pane.#onReplace)
    listenWeakly(network, 'reset', this, Pane.#onReset)
    listenWeakly(network, 'crack', this, Pane.#onCrack)
    this.#owner.wake(this)
    return network
  }

  static #onReplace(this: void, pane: Pane, { fracture }: { fracture: Fracture }): void {
    if (!pane.isRetired) pane.#cutter.admit(pane.#network!, fracture)
  }

  static #onReset(this: void, pane: Pane): void {
    pane.#restsAt = -Infinity
    pane.#shedding = null
    if (!pane.#cutter.isCutting && !pane.isRetired) pane.#owner.announce({ type: 'reset', pane })
  }

  static #onCrack(this: void, pane: Pane, result: CrackNetworkEvents['crack']): void {
    if (pane.isRetired) return
    const { x, y, slantX, slantY, bruise } = result.impact
    const network = pane.#network!
    const through = Math.sqrt(Math.max(1 - slantX * slantX - slantY * slantY, 0))
    const shot = new Vector3(slantX, slantY, -pane.#side * through).transformDirection(pane.frame.at(x, y))
    // An earlier listener may have mended the glass already.
    const holds = network.fracture.bears(result.impact)
    const isShedding = holds && pane.#owner.shed(pane, result, shot)
    const growing = (2 * Math.sqrt(network.fracture.area)) / network.growthSpeed + LATEST_FALL
    const falling = LONGEST_FLIGHT + pane.debrisSettings.shardLifetime
    pane.#countShards()
    pane.#restsAt = Math.max(pane.#restsAt, network.time + growing)
    if (isShedding) pane.#shedding = { result, until: network.time + growing + falling }
    pane.#isSteppedSinceHit = false
    // Ahead of `crack`, whose listeners may strike again.
    if (holds && !replayed.has(result.hit)) pane.#owner.report(pane, result.hit, pane.#side)
    pane.#owner.announce(
      withResult({ type: 'crack', pane, position: pane.frame.toWorld(x, y), size: 2 * bruise }, result),
    )
    if (holds && pane.isHollow) pane.#noteLoss(result)
  }

  /** It is put off, as it needs the latest hit's cracks. */
  #countShards(): void {
    if (this.#shedding?.result.faces.length) this.#restsAt = Math.max(this.#restsAt, this.#shedding.until)
    this.#shedding = null
  }

  #noteLoss(result: HitResult): void {
    const { fracture } = this.#network!
    const { area } = fracture
    const { impact, isSmash } = result
    const isRuinous = () =>
      result.lostArea > 0 && fracture.integrity < SOUND && fracture.integrity + result.lostArea / area >= SOUND
    if (!(isSmash && impact.index === 0) && !isRuinous()) return
    this.#owner.announce({
      type: 'destroy',
      pane: this,
      position: this.frame.toWorld(impact.x, impact.y),
      size: Math.sqrt(area),
    })
  }
}

export function checkedVector(name: string, vector: Vector3Like): Vector3 {
  checkObject(name, 'a point with x, y and z', vector)
  const copy = new Vector3().copy(vector)
  checkFinite(name, copy.lengthSq())
  return copy
}
