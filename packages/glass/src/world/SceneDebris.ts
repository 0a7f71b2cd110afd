import type { Scene, Vector3 } from 'three'
import type { HitResult, Impact } from '#fracture'
import { Burst } from '../debris/Burst.js'
import { BurstPlan } from '../debris/BurstPlan.js'
import { Debris } from '../debris/Debris.js'
import { oldResultsOf } from '../debris/fallen.js'
import { type Hinge, hingesFor, isLaminated } from '../debris/flaps.js'
import { Gravity } from '../debris/Gravity.js'
import { Litter } from '../debris/Litter.js'
import type { LoosePiece } from '../debris/LoosePiece.js'
import { isLasting } from '../debris/options.js'
import { worthOf } from '../debris/PiecePool.js'
import { type FrameBudget, LONGEST_FRAME } from '../base/Budget.js'
import { Level } from '../level/Level.js'
import type { CrackNetwork } from '../network/CrackNetwork.js'
import type { Healing } from '../panes/Healing.js'
import { MeshGlass } from '../panes/MeshGlass.js'
import type { Pane, PaneNews } from '../panes/Pane.js'
import type { MeshFilter } from '../scene/opacity.js'
import { sceneOf } from '../scene/placement.js'
import { directionOf } from './directionOf.js'
import { glassFloors } from './glassFloors.js'
import { type PieceLook, pieceLooksOf } from './pieceLooks.js'
import type { WaitingHit } from './Schedule.js'
import { dropThrough } from './stirring.js'

/** Hits whose shards can be about, or be played again. Past this many, the smallest and oldest give way. */
const MOST_BURSTS = 1024
/** The shards of old damage are taken to have left this many seconds ago. */
const LONG_SINCE = 20

/** The debris of one hit. */
interface Entry {
  readonly pane: Pane
  readonly plan: BurstPlan
  /** That of the glass comes first. */
  readonly looks: readonly PieceLook[]
  /** Null before it starts, and once its pieces have faded. */
  burst: Burst | null
}

const hasFlaps = ({ networkIfMade }: Pane) => isLaminated(networkIfMade!.fracture)
const isActive = ({ plan }: Entry) => plan.age < plan.lifetime
const isRewound = ({ burst }: Entry) => burst !== null && burst.ageing < -LONGEST_FRAME
/** The width of the glass that it has lost, or may have, in metres. Shards that have faded count for none. */
const sizeOf = (entry: Entry) => {
  const { damage, source } = entry.plan
  return !isActive(entry) ? 0 : Math.sqrt(damage.pending ? damage.outline.area : source.result.lostArea)
}

/** The seconds for which it needs no attention. A clock that its user steps is always watched. */
function idleSecondsOf(entry: Entry): number {
  if (!entry.plan.source.network.autoUpdate) return 0
  return entry.burst?.idleSeconds ?? (isActive(entry) ? 0 : Infinity)
}

/** All the loose glass of a scene, and the level that it falls through. */
export class SceneDebris {
  /** By the key of their look. */
  readonly draws = new Map<string, Debris>()
  readonly litter = new Litter()
  /** The oldest first. */
  readonly #entries: Entry[] = []
  /** Those that need attention in each frame. The rest lie still, or have faded. */
  #awake: Entry[] = []
  /** The seconds until one of the rest starts to fade. */
  #idleSeconds = Infinity
  /** Panes whose old shards are to be laid out, each with how many impacts it had. */
  readonly #unlittered = new Map<Pane, number>()
  readonly #level: Level
  /** What has happened to pieces since it was last asked. */
  #news: { readonly entry: Entry; readonly piece: LoosePiece; readonly news: PaneNews }[] = []

  /** @param sideOf Tells the side from which an old impact came. */
  constructor(
    private readonly scene: Scene,
    private readonly fall: Vector3,
    private readonly sideOf: (pane: Pane, impact: Impact) => number,
  ) {
    this.#level = new Level(scene, glassFloors)
  }

  /** Has the next frame look at every burst, as a clock has been set or glass has come or gone. */
  wake(): void {
    this.#idleSeconds = 0
  }

  /** Whether there are old shards still to lay out. */
  get isBusy(): boolean {
    return this.#unlittered.size > 0
  }

  /** Whether any shard is moving, or is about to. */
  get isActive(): boolean {
    return this.#awake.some(isActive) || this.isBusy
  }

  get hasNews(): boolean {
    return this.#news.length > 0
  }

  /** @param direction Of the shot, in world space. */
  add(pane: Pane, result: HitResult, direction: Vector3): WaitingHit {
    const entry = this.#enter(pane, pane.networkIfMade!, result, direction)
    const { plan } = entry
    return {
      isOver: () => plan.isUndone || pane.isRetired,
      // One that has given way to newer ones still starts its cracks.
      build: (budget) => !pane.bursts.has(plan) || (entry.burst ??= this.#open(entry)).buildAhead(budget),
      start: (earliest) => {
        plan.start(earliest)
        if (!pane.isHollow) dropThrough(this.litter, pane)
        if (pane.bursts.has(plan)) this.#hangFlaps(pane, plan.source.result, direction)?.start(earliest)
      },
    }
  }

  /** Gives a pane that is mending the shards of all its old hits, which its clock plays backwards. */
  addHealing(pane: Pane, healing: Healing): void {
    const { past, launches } = healing
    healing.hasDebris = true
    for (const result of pane.material ? healing.results() : []) {
      const { impact } = result
      const { direction = this.#directionOf(pane, impact), pose } = launches.get(impact) ?? {}
      this.#enter(pane, past, result, direction).plan.replay(
        past.timeOf(impact.index),
        pose ?? pane.frame.meshToWorld(),
      )
    }
  }

  /** Notes that a pane has come with damage. If its shards last, they are laid out in the next frames. */
  expectOld(pane: Pane): void {
    const hasOwn = [...pane.bursts].some(({ isUndone }) => !isUndone)
    if (!pane.isCracked || hasOwn || !(isLasting(pane.debrisSettings) || hasFlaps(pane)))
      return void this.#unlittered.delete(pane)
    this.#unlittered.set(pane, pane.networkIfMade!.fracture.impacts.length)
  }

  /** Builds every piece that has yet to leave a pane. */
  buildAll(pane: Pane): void {
    for (const entry of this.#entries) if (entry.pane === pane) entry.burst?.buildAll()
  }

  /** Lays out the old shards of one pane, or of all. */
  layOutOld(doesAll: boolean): void {
    if (!this.isBusy) return
    for (const [pane, count] of this.#unlittered) {
      this.#unlittered.delete(pane)
      if (pane.isRetired || !pane.material || sceneOf(pane.mesh) !== this.scene) continue
      const network = pane.networkIfMade!
      const { damage } = network.fracture
      const wasPending = Boolean(damage.pending)
      const results = oldResultsOf(damage, count)
      for (const result of results) {
        const direction = this.#directionOf(pane, result.impact)
        const fallen = isLasting(pane.debrisSettings) ? this.#enter(pane, network, result, direction).plan : null
        const startsAt = Math.max(network.time - LONG_SINCE, network.timeOf(result.impact.index))
        for (const plan of [fallen, this.#hangFlaps(pane, result, direction)])
          plan?.replay(startsAt, pane.frame.meshToWorld())
      }
      if (!doesAll && (wasPending || results.length > 0)) return
    }
  }

  /** Notes that the world's time has moved on, and frees the debris of panes that have been mended, or have gone. */
  pass(seconds: number): void {
    if (seconds >= 0 && (this.#idleSeconds -= seconds) > 0) return
    this.#idleSeconds = Infinity
    this.#removeOver(this.#entries)
    this.#awake = [...this.#entries]
  }

  /** Brings every piece to its pane's time. */
  advance(filter: MeshFilter | null, budget: FrameBudget): void {
    this.pass(0)
    if (this.#awake.length > 0) this.#advanceAwake(filter, budget)
    else this.#level.clear()
    this.draws.forEach(this.#update)
  }

  readonly #update = (debris: Debris) => debris.update(this.scene)

  #advanceAwake(filter: MeshFilter | null, budget: FrameBudget): void {
    this.#removeOver(this.#awake)
    const entries = this.#awake
    if (entries.some(isRewound)) this.#makeRoomForThePast()
    let seconds = -1
    for (let i = 0; i < entries.length; i++) {
      const entry = entries[i]
      const { plan } = entry
      if (plan.isWaiting) continue
      if (!entry.burst && plan.age >= 0 && isActive(entry)) entry.burst = this.#open(entry)
      if (!entry.burst?.needsLevel && !(entry.burst && entry.burst.ageing < 0)) continue
      entry.burst.claimGround(this.#level)
      seconds = Math.max(seconds, entry.burst.ageing, 0)
    }
    if (seconds < 0) this.#level.clear()
    else this.#level.step(seconds, filter)
    let kept = 0
    for (let i = 0; i < entries.length; i++) {
      this.#advance(entries[i], budget)
      const idleSeconds = idleSecondsOf(entries[i])
      if (idleSeconds > 0) this.#idleSeconds = Math.min(this.#idleSeconds, idleSeconds)
      else entries[kept++] = entries[i]
    }
    entries.length = kept
  }

  /** The events of its pieces. A listener may mend or remove a pane, so each is checked as its turn comes. */
  *takeNews(): Generator<PaneNews> {
    for (const { entry, piece, news } of this.#news.splice(0)) {
      const isTakenOver = news.type === 'land' && piece.isDriven
      if (!isTakenOver && !this.#isOver(entry)) yield news
    }
  }

  clear(): void {
    while (this.#entries.length > 0) this.#remove(this.#entries.at(-1)!)
    this.#level.clear()
    this.#news = []
    this.#unlittered.clear()
  }

  #directionOf(pane: Pane, impact: Impact): Vector3 {
    return directionOf(pane.frame, impact, this.sideOf(pane, impact))
  }

  /** Flaps last as long as the glass that they hang from. */
  #hangFlaps(pane: Pane, result: HitResult, direction: Vector3): BurstPlan | null {
    const network = pane.networkIfMade!
    const hinges = hingesFor(network.fracture, result)
    return hinges.size > 0 ? this.#enter(pane, network, result, direction, hinges).plan : null
  }

  #enter(pane: Pane, network: CrackNetwork, result: HitResult, direction: Vector3, hinges?: Map<number, Hinge>): Entry {
    const { frame } = pane
    const settings = hinges ? { ...pane.debrisSettings, shardLifetime: Infinity } : pane.debrisSettings
    const { looks, createMould } = pieceLooksOf(pane, network.fracture, result, pane.material!)
    const gravity = new Gravity(this.fall)
    const motion = MeshGlass.find(pane.mesh)!.motion.of(frame)
    const plan = new BurstPlan({ frame, network, result, direction, gravity, settings, motion, hinges, createMould })
    if (this.#entries.length >= MOST_BURSTS) this.#makeRoom()
    const entry: Entry = { pane, plan, looks, burst: null }
    this.#entries.push(entry)
    this.#awake.push(entry)
    pane.bursts.add(plan)
    return entry
  }

  /** Clears away a tenth of the bursts. */
  #makeRoom(): void {
    this.#removeOver(this.#entries)
    const { length } = this.#entries
    const worths = this.#entries.map((entry, place) => ({ entry, worth: worthOf(sizeOf(entry), place, length) }))
    for (const { entry } of worths.sort((a, b) => a.worth - b.worth).slice(0, Math.max(length - 0.9 * MOST_BURSTS, 0)))
      this.#remove(entry)
  }

  #advance(entry: Entry, budget: FrameBudget): void {
    const { plan, burst } = entry
    if (!burst || plan.isWaiting) return
    burst.advance(this.#level, budget)
    if (burst.news.length > 0) this.#collect(entry, burst)
    for (let i = 0; i < burst.groups.length; i++) this.draws.get(entry.looks[i].look.key)!.follow(burst.groups[i])
    if (plan.age < burst.lifetime) return
    plan.lifetime = burst.lifetime
    plan.hasPlayed = true
    this.#close(entry)
  }

  /** Pieces that gave way to later ones are built again, once time is set back to before those. */
  #makeRoomForThePast(): void {
    const lacksPieces = ({ plan, burst }: Entry) => plan.age >= 0 && burst?.groups.some((group) => group.hasLostPieces)
    if (!this.#entries.some(lacksPieces)) return
    for (const entry of this.#entries.filter(isRewound)) {
      entry.plan.lifetime = entry.burst!.lifetime
      entry.plan.hasPlayed = true
      this.#close(entry)
    }
  }

  /** Pieces that are played again are not heard again. */
  #collect(entry: Entry, burst: Burst): void {
    const { pane, plan } = entry
    const happenings = burst.news.splice(0)
    for (const happening of plan.hasPlayed ? [] : happenings) {
      const { piece } = happening
      const common = { pane, size: piece.size }
      const news: PaneNews =
        happening.type === 'detach'
          ? { type: 'detach', ...common, position: piece.position.clone(), piece }
          : { type: 'land', ...common, position: happening.position, speed: happening.speed }
      this.#news.push({ entry, news, piece })
    }
  }

  #open({ plan, looks }: Entry): Burst {
    const { frame, result, direction, gravity } = plan.source
    const draws = looks.map(({ look }) => {
      if (!this.draws.has(look.key)) this.draws.set(look.key, new Debris(look))
      return this.draws.get(look.key)!
    })
    const groups = looks.map(({ look, createSkinner }, i) => draws[i].open(look, createSkinner(), gravity))
    const burst = new Burst(plan, groups, this.litter, () => this.wake())
    draws.forEach((debris, i) => {
      debris.bursts.set(groups[i], burst)
      debris.centre.addVectors(frame.toWorld(result.impact.x, result.impact.y, plan.pose!), direction)
    })
    return burst
  }

  /** Frees its pieces. */
  #close(entry: Entry): void {
    entry.burst?.leave()
    entry.burst?.groups.forEach((group, i) => {
      const { key } = entry.looks[i].look
      const debris = this.draws.get(key)!
      debris.close(group)
      if (debris.bursts.size === 0) this.draws.delete(key)
    })
    entry.burst = null
  }

  /** Whether its pane has been mended, or has gone. */
  #isOver({ pane, plan, burst }: Entry): boolean {
    return plan.isUndone || (plan.isStale && !burst) || pane.isRetired || sceneOf(pane.mesh) !== this.scene
  }

  #removeOver(entries: readonly Entry[]): void {
    for (let i = entries.length - 1; i >= 0; i--) if (this.#isOver(entries[i])) this.#remove(entries[i])
  }

  #remove(entry: Entry): void {
    for (const list of [this.#entries, this.#awake]) if (list.includes(entry)) list.splice(list.indexOf(entry), 1)
    entry.pane.bursts.delete(entry.plan)
    this.#close(entry)
  }
}

/** For a clock, which a shared network may hold after its scene has been dropped. */
export const wakerOf = (debris: WeakRef<SceneDebris>) => (): void => debris.deref()?.wake()
