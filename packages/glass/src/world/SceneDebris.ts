import type { Scene, Vector3 } from 'three'
import type { HitResult } from '#fracture'
import { Burst } from '../debris/Burst.js'
import { BurstPlan } from '../debris/BurstPlan.js'
import { Debris } from '../debris/Debris.js'
import { Gravity } from '../debris/Gravity.js'
import type { LoosePiece } from '../debris/LoosePiece.js'
import { type FrameBudget, LONGEST_FRAME } from '../level/Budget.js'
import { Level } from '../level/Level.js'
import { FRONT } from '../network/actions.js'
import type { CrackNetwork } from '../network/CrackNetwork.js'
import type { Healing } from '../panes/Healing.js'
import { MeshGlass } from '../panes/MeshGlass.js'
import type { Pane, PaneNews } from '../panes/Pane.js'
import type { MeshFilter } from '../scene/opacity.js'
import { sceneOf } from '../scene/placement.js'
import { directionOf } from './directionOf.js'
import { type PieceLook, pieceLooksOf } from './pieceLooks.js'
import type { WaitingHit } from './Schedule.js'

/** Hits whose shards can be about, or be played again. Past this many, the oldest give way. */
const MOST_BURSTS = 1024

/** The debris of one hit. */
interface Entry {
  readonly pane: Pane
  readonly plan: BurstPlan
  /** That of the glass comes first. */
  readonly looks: readonly PieceLook[]
  /** Null before it starts, and once its pieces have faded. */
  burst: Burst | null
}

const isActive = ({ plan }: Entry) => plan.age < plan.lifetime
const isRewound = ({ burst }: Entry) => burst !== null && burst.ageing < -LONGEST_FRAME
const update = (debris: Debris) => debris.update()

/** All the loose glass of a scene, and the level that it falls through. */
export class SceneDebris {
  /** By the key of their look. */
  readonly draws = new Map<string, Debris>()
  /** The oldest first. */
  readonly #entries: Entry[] = []
  readonly #level: Level
  /** What has happened to pieces since it was last asked. */
  #news: { readonly entry: Entry; readonly piece: LoosePiece; readonly news: PaneNews }[] = []

  constructor(private readonly scene: Scene) {
    this.#level = new Level(scene)
  }

  /** Whether any shard shows, or is about to. */
  get isActive(): boolean {
    return this.#entries.some(isActive)
  }

  get hasNews(): boolean {
    return this.#news.length > 0
  }

  /** @param direction Of the shot, in world space. */
  add(pane: Pane, result: HitResult, direction: Vector3, fall: Vector3): WaitingHit {
    const entry = this.#enter(pane, pane.networkIfMade!, result, direction, fall)
    const { plan } = entry
    return {
      isOver: () => plan.isUndone || pane.isRetired,
      // One that has given way to newer ones still starts its cracks.
      build: (budget) => !pane.bursts.has(plan) || (entry.burst ??= this.#open(entry)).buildAhead(budget),
      start: (earliest) => plan.start(earliest),
    }
  }

  /** Gives a pane that is mending the shards of all its old hits, which its clock plays backwards. */
  addHealing(pane: Pane, healing: Healing, fall: Vector3): void {
    const { past, launches } = healing
    healing.hasDebris = true
    for (const [impact, faces] of pane.material ? healing.fallen() : []) {
      const lostArea = faces.reduce((sum, face) => sum + past.fracture.damage.shards.records[face].area, 0)
      const { direction = directionOf(pane.frame, impact, FRONT), pose } = launches.get(impact) ?? {}
      const { plan } = this.#enter(
        pane,
        past,
        { impact, faces, fallen: faces, lostArea, isSmash: false },
        direction,
        fall,
      )
      plan.replay(past.timeOf(impact.index), pose ?? pane.frame.meshToWorld())
    }
  }

  /** Builds every piece that has yet to leave a pane. */
  buildAll(pane: Pane): void {
    for (const entry of this.#entries) if (entry.pane === pane) entry.burst?.buildAll()
  }

  /** Brings every piece to its pane's time. */
  advance(filter: MeshFilter | null, budget: FrameBudget): void {
    const entries = this.#entries
    this.removeOver()
    if (entries.some(isRewound)) this.#makeRoomForThePast()
    let seconds = -1
    for (let i = 0; i < entries.length; i++) {
      const entry = entries[i]
      const { plan } = entry
      if (plan.isWaiting) continue
      if (!entry.burst && plan.age >= 0 && isActive(entry)) entry.burst = this.#open(entry)
      if (!entry.burst?.needsLevel) continue
      entry.burst.claimGround(this.#level)
      seconds = Math.max(seconds, entry.burst.ageing, 0)
    }
    if (seconds < 0) this.#level.clear()
    else this.#level.step(seconds, filter)
    for (let i = 0; i < entries.length; i++) this.#advance(entries[i], budget)
    this.draws.forEach(update)
  }

  /** The events of its pieces. A listener may mend or remove a pane, so each is checked as its turn comes. */
  *takeNews(): Generator<PaneNews> {
    for (const { entry, piece, news } of this.#news.splice(0)) {
      const isTakenOver = news.type === 'land' && piece.isDriven
      if (!isTakenOver && !this.#isOver(entry)) yield news
    }
  }

  clear(): void {
    while (this.#entries.length > 0) this.#remove(this.#entries.length - 1)
    this.#level.clear()
    this.#news = []
  }

  #enter(pane: Pane, network: CrackNetwork, result: HitResult, direction: Vector3, fall: Vector3): Entry {
    const { frame, debrisSettings: settings } = pane
    const { looks, createMould } = pieceLooksOf(pane, network.fracture, result, pane.material!)
    const gravity = new Gravity(fall)
    const motion = MeshGlass.find(pane.mesh)!.motion.of(frame)
    const plan = new BurstPlan({ frame, network, result, direction, gravity, settings, motion, createMould })
    if (this.#entries.length >= MOST_BURSTS) this.removeOver()
    if (this.#entries.length >= MOST_BURSTS) this.#remove(0)
    const entry: Entry = { pane, plan, looks, burst: null }
    this.#entries.push(entry)
    pane.bursts.add(plan)
    return entry
  }

  #advance(entry: Entry, budget: FrameBudget): void {
    const { plan, burst } = entry
    if (!burst || plan.isWaiting) return
    burst.advance(this.#level, budget)
    if (burst.news.length > 0) this.#collect(entry, burst)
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
    const burst = new Burst(plan, groups)
    draws.forEach((debris, i) => {
      debris.bursts.set(groups[i], burst)
      debris.centre.addVectors(frame.toWorld(result.impact.x, result.impact.y, plan.pose!), direction)
    })
    return burst
  }

  /** Frees its pieces. */
  #close(entry: Entry): void {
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

  /** Frees the debris of panes that have been mended, or have gone. */
  removeOver(): void {
    for (let i = this.#entries.length - 1; i >= 0; i--) if (this.#isOver(this.#entries[i])) this.#remove(i)
  }

  #remove(index: number): void {
    const [entry] = this.#entries.splice(index, 1)
    entry.pane.bursts.delete(entry.plan)
    this.#close(entry)
  }
}
