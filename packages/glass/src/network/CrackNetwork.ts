import {
  checkNames,
  type Damage,
  type Fall,
  Fracture,
  type FractureJSON,
  givenIn,
  glassOptions,
  type Hit,
  type HitResult,
  pick,
  resolveOptions,
  SHAPE_OPTIONS,
  withResult,
} from '#fracture'
import { defineLiveOptions } from '../base/liveOptions.js'
import { send } from '../base/send.js'
import { type Action, FRONT } from './actions.js'
import { NetworkBlock } from './NetworkBlock.js'
import {
  AUTO_UPDATE,
  CLOCK_OPTIONS,
  type CrackNetworkOptions,
  networkOptions,
  type NetworkSettings,
} from './options.js'
import { Timeline } from './Timeline.js'

/** When an impact struck, by the network's clock, and how fast its cracks grow. */
export interface Timing {
  time: number
  readonly speed: number
}

/** Loaded damage is older than anything the clock can be set to. */
const LONG_AGO: Timing = { time: -1e30, speed: Infinity }

/** With no shape given, a network is a visor wide enough for a 21:9 screen. */
const VISOR = { width: 1.92, height: 0.8 }

/** The GPU's times are single precision, which past this many seconds from their epoch is coarser than half a millisecond. */
const LONGEST_ERA = 4096

export interface CrackNetwork extends NetworkSettings {}

/** The damage of one piece of glass, and the clock by which its cracks grow. Each pane and each effect has one. */
export class CrackNetwork extends Timeline {
  /** @internal Where its hits, mends and loads go while a pane shows it. Returns undefined if none does any longer. */
  route?: (action: Action) => HitResult | null | undefined
  /** @internal One for each impact. It is a new list once the glass is mended or loaded. */
  timings: Timing[] = []
  #fracture: Fracture
  #revision = 0
  #seenDamage: Damage | null = null
  #seenHits = 0
  #epoch = 0

  constructor(options: CrackNetworkOptions = {}) {
    super()
    const { growthSpeed, autoUpdate, ...glass } = checked(options)
    this.#fracture = new Fracture({ ...VISOR, ...glass })
    this.autoUpdate = autoUpdate
    defineLiveOptions(this, networkOptions, { growthSpeed })
  }

  /** A network with the glass of a save, given as an object or as its JSON text. */
  static fromJSON(json: FractureJSON | string): CrackNetwork {
    const network = new CrackNetwork()
    network.load(json)
    return network
  }

  /** The `Fracture` with its cracks and shards. Mending or loading replaces it. */
  get fracture(): Fracture {
    return this.#fracture
  }

  /** @internal The time that the GPU's times are counted from. It moves only if hits come over an hour apart. */
  get epoch(): number {
    this.#sync()
    return this.#epoch
  }

  /** @internal Whether it has been hit since it was mended or loaded. */
  get hasLiveDamage(): boolean {
    this.#sync()
    return (this.timings.at(-1) ?? LONG_AGO) !== LONG_AGO
  }

  /** @internal Whether some of its damage came from a save. */
  get hasLoadedDamage(): boolean {
    return this.timings[0] === LONG_AGO
  }

  /** Changes whenever the cracks do. */
  get revision(): number {
    this.#sync()
    return this.#revision
  }

  /** Strikes the glass at `x` and `y`, in metres on the pane. Returns null if there is no glass there. */
  hit(hit: Hit): HitResult | null {
    const routed = this.route?.({ type: 'hit', hit, side: FRONT })
    if (routed !== undefined) return routed
    const result = this.note(this.#fracture.hit(hit))
    if (result) send(this, withResult({ type: 'crack' }, result))
    return result
  }

  /** @internal Starts a hit that its fracture has just had, with no event. */
  note(result: HitResult | null): HitResult | null {
    if (!result) return null
    this.#sync()
    this.clock.markEvent()
    return result
  }

  /** The time at which the cracks of the impact with an `index` have run `travel` metres. */
  timeOf(index: number, travel = 0): number {
    if (index >= this.timings.length) this.#sync()
    const { time, speed } = this.timings[index]
    return time + travel / speed
  }

  /** The time at which a shard leaves the pane: `Infinity` if it stays. */
  fallTimeOf(shard: number): number {
    return this.timeOfFall(this.#fracture.damage.inFull().shards.records[shard].fall)
  }

  /** @internal */
  timeOfFall(fall: Fall | null): number {
    return fall ? this.timeOf(fall.impact, fall.travel) + fall.delay : Infinity
  }

  /** Mends the glass. Each option given replaces the old one of its name. */
  reset(options: CrackNetworkOptions = {}): void {
    const given = checked(options)
    if (this.route?.({ type: 'mend', options: given }) !== undefined) return
    this.replace(this.mended(given))
    Object.assign(this, pick(given, CLOCK_OPTIONS))
    send(this, { type: 'reset' })
  }

  /** @internal Unbroken glass like its own, but for some options. */
  mended(options: CrackNetworkOptions): Fracture {
    const { outline, holes, ...kept } = this.#fracture.options
    const { minX, minY, maxX, maxY } = this.#fracture.bounds
    const isResized = (options.width ?? options.height ?? options.outline) !== undefined
    const shape = isResized ? { width: maxX - minX, height: maxY - minY } : { outline, holes }
    return new Fracture({ ...kept, ...shape, ...pick(options, glassOptions, SHAPE_OPTIONS) })
  }

  /** Mends the marks of the oldest impacts, as `Fracture.forget` does. */
  forget(count: number): void {
    this.#sync()
    this.#fracture.forget(count)
    this.timings = this.timings.slice(count)
  }

  /** Replaces the glass with a save. Its damage shows at once, with no growth, fall or sound. */
  load(json: FractureJSON | string): void {
    const fracture = Fracture.fromJSON(json)
    if (this.route?.({ type: 'load', fracture }) !== undefined) return
    this.replace(fracture)
    send(this, { type: 'reset' })
  }

  /** @internal Takes other glass, with no event. Any damage in it is old. */
  replace(fracture: Fracture): void {
    this.#fracture = fracture
    this.timings = fracture.impacts.map(() => LONG_AGO)
    this.clock.markEvent()
  }

  /** The glass as a save. */
  toJSON(): FractureJSON {
    return this.#fracture.toJSON()
  }

  /** @internal */
  protected override createBlock(): NetworkBlock {
    return new NetworkBlock(this)
  }

  /** Catches up with the fracture, which callers may also strike directly. */
  #sync(): void {
    const { damage } = this.#fracture
    if (damage === this.#seenDamage && damage.hitCount === this.#seenHits) return
    this.#seenDamage = damage
    this.#seenHits = damage.hitCount
    this.#revision++
    while (this.timings.length < damage.impacts.length) {
      const isFirst = (this.timings.at(-1) ?? LONG_AGO) === LONG_AGO
      if (isFirst || Math.abs(this.time - this.#epoch) > LONGEST_ERA) this.#epoch = this.time
      this.timings.push({ time: this.time, speed: this.growthSpeed })
    }
  }
}

/** The options that were given. Those that `Fracture` does not take are checked here. */
function checked(options: CrackNetworkOptions): CrackNetworkOptions {
  checkNames(options, SHAPE_OPTIONS, glassOptions, networkOptions, ['autoUpdate'])
  resolveOptions<Pick<CrackNetworkOptions, 'growthSpeed' | 'autoUpdate'>>(
    { ...networkOptions, autoUpdate: AUTO_UPDATE },
    options,
  )
  return givenIn(options)
}
