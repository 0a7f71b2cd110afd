import type { RigidBody, World } from '@dimforge/rapier3d-compat'
import { type Scene, Vector3 } from 'three'
import { GlassWorld, isPresent, type LoosePiece, type Pane, sceneOf } from '#glass'
import { SHARD_GROUPS } from './groups.js'
import type { Rapier } from './Rapier.js'

interface Falling {
  readonly piece: LoosePiece
  readonly pane: Pane
  readonly scene: Scene | null
  readonly body: RigidBody
  readonly expires: number
  /** How fast its time runs, against the engine's. */
  rate: number
}

/** How a scene's time has run lately beside the engine's. */
interface Pace {
  readonly timeScale: number
  time: number
  rate: number
}

const SPIN_DAMPING = 0.3
/** Every other body pushes a shard aside, and feels nothing of it. */
const DOMINANCE = -127
/** Each step makes this share of a pace. A body follows it once it is out by the second. */
const PACE_SHARE = 0.05
const PACE_SLACK = 0.1

/** The shards that are bodies of a Rapier world. */
export class ShardBodies {
  #falling: Falling[] = []
  readonly #paces = new WeakMap<Scene, Pace>()

  constructor(
    private readonly rapier: Rapier,
    private readonly world: World,
  ) {}

  get bodies(): RigidBody[] {
    return this.#falling.map(({ body }) => body)
  }

  add(pane: Pane, piece: LoosePiece): void {
    const { ColliderDesc, RigidBodyDesc } = this.rapier
    const hull = ColliderDesc.convexHull(piece.hullPoints())!
    const { position, velocity, spin } = piece
    const description = RigidBodyDesc.dynamic()
      .setTranslation(position.x, position.y, position.z)
      .setLinvel(velocity.x, velocity.y, velocity.z)
      .setAngvel(spin)
      .setDominanceGroup(DOMINANCE)
    const body = this.world.createRigidBody(description.setCcdEnabled(true).setAngularDamping(SPIN_DAMPING))
    this.world.createCollider(
      hull.setMass(piece.shard.mass).setFriction(0.6).setRestitution(0.1).setCollisionGroups(SHARD_GROUPS),
      body,
    )
    piece.moveTo(position, body.rotation())
    piece.onKick = (velocity) => body.isValid() && body.setLinvel(velocity, true)
    const expires = pane.network.time + piece.flight + pane.debrisSettings.shardLifetime + 1
    const falling = { piece, pane, scene: sceneOf(pane.mesh), body, expires, rate: 1 }
    this.#falling.push(falling)
    this.#keepPace(falling)
  }

  /** Moves the drawn shards, and takes away the bodies of those that are gone, or are too many. */
  follow(most: number): void {
    this.release(({ body, pane, scene }) => !body.isValid() || sceneOf(pane.mesh) !== scene)
    for (const scene of new Set(this.#falling.map(({ scene }) => scene))) if (scene) this.#measurePace(scene)
    for (const falling of this.#falling) {
      const { piece, body } = falling
      // The step that has just been made was taken after the pause began.
      if (!body.isSleeping() && this.#rateIn(falling.scene) > 0) piece.moveTo(body.translation(), body.rotation())
      this.#keepPace(falling)
    }
    this.release(({ pane, expires }, i) => pane.network.time > expires || i < this.#falling.length - most)
  }

  release(isDone: (falling: Falling, index: number) => boolean): void {
    if (!this.#falling.some(isDone)) return
    const done = new Set(this.#falling.filter(isDone))
    this.#falling = this.#falling.filter((falling) => !done.has(falling))
    for (const { body } of done) if (body.isValid()) this.world.removeRigidBody(body)
  }

  /** For a world that has been freed. */
  forget(): void {
    this.#falling = []
  }

  /** A game in slow motion may have slowed its engine too, or not. */
  #measurePace(scene: Scene): void {
    const { timeScale, time } = GlassWorld.of(scene)
    const pace = this.#paces.get(scene)
    if (pace?.timeScale !== timeScale) return void this.#paces.set(scene, { timeScale, time, rate: timeScale })
    const latest = Math.min(Math.max((time - pace.time) / this.world.timestep, 0), 1 / PACE_SHARE)
    pace.rate += PACE_SHARE * ((latest || 0) - pace.rate)
    pace.time = time
  }

  #rateIn(scene: Scene | null): number {
    const timeScale = scene ? GlassWorld.of(scene).timeScale : 1
    const pace = scene && this.#paces.get(scene)
    const isMeasured = timeScale !== 0 && timeScale !== 1 && pace?.timeScale === timeScale
    return isMeasured ? Math.min(Math.max(pace.rate, Math.min(timeScale, 1)), Math.max(timeScale, 1)) : timeScale
  }

  #keepPace(falling: Falling): void {
    const { body, scene, pane } = falling
    const rate = isPresent(pane.mesh, pane.instance, scene) ? this.#rateIn(scene) : 0
    if (body.isEnabled() !== rate > 0) body.setEnabled(rate > 0)
    const change = rate / falling.rate
    if (rate === 0 || change === 1 || (rate !== 1 && Math.abs(change - 1) < PACE_SLACK)) return
    body.setLinvel(new Vector3().copy(body.linvel()).multiplyScalar(change), false)
    body.setAngvel(new Vector3().copy(body.angvel()).multiplyScalar(change), false)
    body.setGravityScale(rate * rate, false)
    falling.rate = rate
  }
}
