import { EventDispatcher, type Matrix3, Matrix4, type Mesh, Vector3, type Vector3Like } from 'three'
import {
  checkFinite,
  checkObject,
  type Fracture,
  glassOptions,
  type HitResult,
  pick,
  resolveOptions,
  withResult,
} from '#fracture'
import { LONGEST_FLIGHT, type LoosePiece } from '../debris/LoosePiece.js'
import { debrisOptions, type DebrisSettings } from '../debris/options.js'
import { FitError } from '../fit/Surface.js'
import { CrackNetwork } from '../network/CrackNetwork.js'
import { Glazing } from '../network/Glazing.js'
import { listenWeakly } from '../network/listenWeakly.js'
import { checkedPaneOptions, type PaneDefaults, type PaneHitOptions, type PaneOptions } from './options.js'
import { describeShape, haveOneShape } from './outlines.js'
import type { PaneFrame } from './PaneFrame.js'
import { sceneOf } from './placement.js'

export interface PaneEvent {
  /** The pane that it happened to. */
  readonly pane: Pane
  /** In world space. */
  readonly position: Vector3
  /** In metres: the width of the bruised zone, or of the shard. */
  readonly size: number
}

export interface PaneEvents {
  /** A hit has landed. It comes during the call that made the hit. */
  crack: PaneEvent & HitResult
  /** A shard is leaving the pane. */
  detach: PaneEvent & { readonly piece: LoosePiece }
  /** A shard has reached the floor. */
  land: PaneEvent & { readonly speed: number }
  /** The pane was mended, or given a save. */
  reset: { readonly pane: Pane }
}

/** Any one of them, as it is sent. */
export type PaneNews = { [Type in keyof PaneEvents]: PaneEvents[Type] & { readonly type: Type } }[keyof PaneEvents]

/** What a pane needs of the set that it is in. */
export interface PaneOwner {
  defaults(): PaneDefaults
  /** The pane has a network now. */
  wake(pane: Pane): void
  /** Lets the shards of a hit fall. Returns whether any will. */
  shed(pane: Pane, result: HitResult, direction: Vector3): boolean
  announce(news: PaneNews): void
}

/** A point this near the glass, in metres, counts as in front of it. */
const SKIN = 1e-4
/** The last shards of a hit leave within this many seconds of its last crack. */
const LATEST_FALL = 1
/** Scales that differ by less than this share are the same. */
const SAME_SCALE = 1e-4

/** One breakable sheet in the world: a mesh, or one part or instance of one. Its coordinates are metres on the glass. */
export class Pane extends EventDispatcher<PaneEvents> {
  /** @internal Whether its mesh no longer has it: the geometry was replaced, or the instance deleted. */
  isRetired = false
  readonly #owner: PaneOwner
  readonly #glazing = new Glazing()
  readonly #isLent: boolean
  #network: CrackNetwork | null = null
  /** From `reset`. They come before the owner's. */
  #own: PaneOptions = {}
  /** The options as the network last took them. */
  #taken: Record<string, unknown> = {}
  /** The side that the hit under way came from: 1 for the front, -1 for the back. */
  #side = 1
  /** Whether it is cutting its unbroken glass to a new size, which is no news to anyone. */
  #isResizing = false
  #isSteppedSinceHit = false
  /** By its clock. */
  #restsAt = -Infinity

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
    this.#isLent = network !== undefined
    if (network) this.#connect(network)
  }

  /** The mesh that draws it. */
  get mesh(): Mesh {
    return this.frame.mesh
  }

  /** Its instance in an InstancedMesh or BatchedMesh; else 0. */
  get instance(): number {
    return this.frame.instance
  }

  /** Its damage and its clock. Until the pane is cracked, the glass follows the size of the mesh. */
  get network(): CrackNetwork {
    if (!this.#network) return this.#createNetwork()
    if (!this.#isLent && !this.#isResizing && !this.isCracked) this.#followScale(this.#network)
    return this.#network
  }

  /** @internal The network as it is, if it has been made. */
  get glass(): CrackNetwork | null {
    return this.#network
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
    return this.#network.time < this.#restsAt
  }

  /** Its `floor` and `shardLifetime`. */
  get debrisSettings(): DebrisSettings {
    return resolveOptions(debrisOptions, this.#options())
  }

  /** Strikes the glass nearest to a world point. Returns null if there is none there. */
  hit(point: Vector3Like, options: PaneHitOptions = {}): HitResult | null {
    checkObject('options', 'an object', options)
    const { x, y, z } = this.toPane(point)
    const network = this.#network!
    const { minX, minY, maxX, maxY } = network.fracture.bounds
    if (Math.abs(z) > Math.min(maxX - minX, maxY - minY) / 2) return null
    const direction = options.direction && checkedVector('direction', options.direction)
    direction?.transformDirection(new Matrix4().extractRotation(this.frame.at(x, y)).invert())
    this.#followOptions(network)
    this.#side = (direction ? -direction.z : z + SKIN) < 0 ? -1 : 1
    try {
      return network.hit({ ...options, x, y, direction })
    } finally {
      this.#side = 1
    }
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

  /** @internal Gives it its material's lead, or none. */
  glaze(layout: PaneDefaults['mosaic'] = null): void {
    this.#glazing.follow(this.#network ?? this.network, layout)
  }

  #sizedFrame(): PaneFrame {
    void this.network
    return this.frame
  }

  #options(): PaneDefaults {
    return { ...this.#owner.defaults(), ...this.#own }
  }

  #createNetwork(): CrackNetwork {
    const map = this.frame.measure()
    if (!map) throw new FitError('it is scaled to nothing along one axis')
    const [outline, ...holes] = this.frame.ringsBy(map)
    const { floor, shardLifetime, ...options } = this.#options()
    const network = new CrackNetwork({ ...options, outline, holes })
    this.frame.fromSheet = map
    return this.#connect(network)
  }

  /** @internal Takes on a network that was made to the outline of its sheet, and is its own to cut again. */
  adopt(network: CrackNetwork): void {
    this.#connect(network)
  }

  #connect(network: CrackNetwork): CrackNetwork {
    this.#network = network
    this.#taken = { ...this.#options() }
    this.glaze(this.#options().mosaic)
    // A network that was lent may outlive the pane's level.
    listenWeakly(network, 'replace', this, Pane.#onReplace)
    listenWeakly(network, 'reset', this, Pane.#onReset)
    listenWeakly(network, 'crack', this, Pane.#onCrack)
    this.#owner.wake(this)
    return network
  }

  #followScale(network: CrackNetwork): void {
    const map = this.frame.measure()
    if (!map || isSameMap(map, this.frame.fromSheet)) return
    const [outline, ...holes] = this.frame.ringsBy(map)
    this.#isResizing = true
    try {
      network.reset({ outline, holes })
      this.frame.fromSheet = map
    } finally {
      this.#isResizing = false
    }
  }

  /** Takes on the options that have changed since: its clock's at any hit, and the rest while it is unbroken. */
  #followOptions(network: CrackNetwork): void {
    const options = this.#options()
    const changed = Object.fromEntries(Object.entries(options).filter(([name, value]) => value !== this.#taken[name]))
    const clock = pick(changed, ['growthSpeed', 'autoUpdate'])
    const breakage = this.isCracked ? {} : pick(changed, glassOptions, ['framed'])
    Object.assign(network, clock)
    this.glaze(options.mosaic)
    if (Object.keys(breakage).length > 0) network.reset(breakage)
    Object.assign(this.#taken, clock, breakage)
  }

  /** Refuses glass of another shape. A save may be of the mesh at its present size, or at the size it was made. */
  static #onReplace(this: void, pane: Pane, { fracture }: { fracture: Fracture }): void {
    const { frame } = pane
    const { rings } = fracture.damage.outline
    const present = pane.#network!.fracture.damage.outline.rings
    if (pane.#isResizing || pane.isRetired || haveOneShape(rings, present)) return
    const map = [frame.measure(), frame.upright].find((map) => map && haveOneShape(rings, frame.ringsBy(map)))
    if (!map)
      throw new RangeError(
        `three-shatter: glass of ${describeShape(rings)} does not fit a pane of ${describeShape(present)}`,
      )
    frame.fromSheet = map
  }

  static #onReset(this: void, pane: Pane): void {
    pane.#restsAt = -Infinity
    if (!pane.#isResizing && !pane.isRetired) pane.#owner.announce({ type: 'reset', pane })
  }

  static #onCrack(this: void, pane: Pane, result: HitResult): void {
    if (pane.isRetired) return
    const { x, y, slantX, slantY, bruise } = result.impact
    const network = pane.#network!
    const through = Math.sqrt(Math.max(1 - slantX * slantX - slantY * slantY, 0))
    const shot = new Vector3(slantX, slantY, -pane.#side * through).transformDirection(pane.frame.at(x, y))
    // An earlier listener may have mended the glass already.
    const isShedding = network.fracture.bears(result.impact) && pane.#owner.shed(pane, result, shot)
    const growing = (2 * Math.sqrt(network.fracture.area)) / network.growthSpeed + LATEST_FALL
    const falling = isShedding ? LONGEST_FLIGHT + pane.debrisSettings.shardLifetime : 0
    pane.#restsAt = Math.max(pane.#restsAt, network.time + growing + falling)
    pane.#isSteppedSinceHit = false
    pane.#owner.announce(
      withResult({ type: 'crack', pane, position: pane.frame.toWorld(x, y), size: 2 * bruise }, result),
    )
  }
}

export function checkedVector(name: string, vector: Vector3Like): Vector3 {
  checkObject(name, 'a point with x, y and z', vector)
  const copy = new Vector3().copy(vector)
  checkFinite(name, copy.lengthSq())
  return copy
}

function isSameMap({ elements: a }: Matrix3, { elements: b }: Matrix3): boolean {
  const size = Math.max(...[0, 1, 3, 4].map((i) => Math.abs(a[i])))
  return [0, 1, 3, 4].every((i) => Math.abs(a[i] - b[i]) <= SAME_SCALE * size)
}
