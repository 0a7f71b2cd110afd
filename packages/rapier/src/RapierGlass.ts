import type { Collider, ColliderShapeCastHit, RigidBody, World } from '@dimforge/rapier3d-compat'
import { type Mesh, Vector3 } from 'three'
import { defineLiveOptions, type LoosePiece, makeBreakable, type Pane, type PaneEvents } from '#glass'
import { checkNames, checkObject, optionError, type OptionTable } from '#fracture'
import { SHARD_GROUPS } from './groups.js'
import { PaneCollider } from './PaneCollider.js'
import { type Rapier, rapierOf } from './Rapier.js'
import { Vessel } from './Vessel.js'

export interface RapierSettings {
  /** Shards at least this many metres across become bodies. Smaller ones keep their built-in motion. */
  smallestBody: number
  /** The most shard bodies at once. Past it, the oldest lies where it is. */
  mostBodies: number
  /** The energy, in joules, with which a body must strike 4 mm glass square on to break it. */
  breakingEnergy: number
}

export const rapierOptions: OptionTable<RapierSettings> = {
  smallestBody: { default: 0.05, range: [0.02, 0.3], unit: 'm' },
  mostBodies: { default: 200, range: [0, 1000], integer: true },
  breakingEnergy: { default: 4, range: [0.5, 50], limits: [1e-6, Infinity], unit: 'J' },
}

export interface RapierGlassOptions extends Partial<RapierSettings> {
  /** A Rapier `World`. */
  world: { readonly timestep: number; step(): void }
  /** The Rapier module that made `world`, if the game has a copy of its own, as `@react-three/rapier` does. */
  rapier?: object
}

/** A body is seen this many steps before it would strike. */
const LOOK_AHEAD = 1.5
/** After a pane has withstood a body, the same approach is not counted again for this many steps. */
const RESPITE = 4
/** Hollow glass breaks with this share of the energy that a window takes. */
const HOLLOW_ENERGY = 0.3
/** In metres. Rapier throws if it finds no hull, as it may for a speck. */
const LEAST_HULL = 0.001

interface Falling {
  readonly piece: LoosePiece
  readonly pane: Pane
  readonly body: RigidBody
  readonly expires: number
}

export interface RapierGlass extends RapierSettings {}

/** Makes panes solid in a Rapier world, breaks them when bodies strike them, and hands their large shards to it. */
export class RapierGlass {
  readonly #world: World
  readonly #rapier: Rapier
  readonly #panes = new Map<Pane, PaneCollider | Vessel>()
  readonly #paneOf = new Map<number, Pane>()
  #falling: Falling[] = []
  readonly #withstood = new WeakMap<RigidBody, { pane: Pane; step: number }>()
  #step = 0

  constructor(options: RapierGlassOptions) {
    const world = options?.world as World | undefined
    if (typeof world?.castShape !== 'function') throw optionError('world', 'a Rapier World', world)
    checkNames(options, rapierOptions, ['world', 'rapier'])
    this.#world = world
    this.#rapier = rapierOf(world, options.rapier)
    defineLiveOptions<RapierSettings>(this, rapierOptions, options)
  }

  /** The bodies of the shards now in the world. */
  get bodies(): RigidBody[] {
    return this.#falling.map(({ body }) => body)
  }

  /** Adds a pane, or every pane of a mesh. Hollow glass that lies in a dynamic body of the game's is taken for that body. */
  add(glass: Pane | Mesh): void {
    checkObject('glass', 'a pane or a mesh', glass)
    for (const pane of 'isMesh' in glass ? makeBreakable(glass) : [glass]) {
      if (this.#panes.has(pane)) continue
      const collider = Vessel.of(this.#world, pane) ?? new PaneCollider(this.#rapier, this.#world, pane, this.#paneOf)
      this.#panes.set(pane, collider)
      pane.addEventListener('detach', this.#onDetach)
      pane.addEventListener('reset', this.#onReset)
      collider.follow()
    }
  }

  /** Takes out a pane, or every pane of a mesh, with its shards. It does nothing to one that was never added. */
  remove(glass: Pane | Mesh): void {
    checkObject('glass', 'a pane or a mesh', glass)
    for (const pane of 'isMesh' in glass ? [...this.#panes.keys()].filter(({ mesh }) => mesh === glass) : [glass]) {
      this.#panes.get(pane)?.remove()
      this.#panes.delete(pane)
      pane.removeEventListener('detach', this.#onDetach)
      pane.removeEventListener('reset', this.#onReset)
      this.#onReset({ pane })
    }
  }

  /** Call after each `world.step()`. It moves the drawn shards, and breaks what the next step would strike. */
  update(): void {
    this.#step++
    this.#release(({ body }) => !body.isValid())
    for (const { piece, body } of this.#falling)
      if (!body.isSleeping()) piece.moveTo(body.translation(), body.rotation())
    this.#release(({ pane, expires }, i) => pane.network.time > expires || i < this.#falling.length - this.mostBodies)
    const moving: RigidBody[] = []
    this.#world.forEachActiveRigidBody((body) => body.isDynamic() && moving.push(body))
    for (const body of moving) if (body.isValid()) this.#strikeAhead(body)
    for (const [pane, collider] of this.#panes) {
      if (pane.isRetired) this.remove(pane)
      else collider.follow()
    }
  }

  /** Takes its colliders and bodies out of the world. */
  dispose(): void {
    for (const pane of this.#panes.keys()) this.remove(pane)
  }

  /** The glass must break before the step, or the body would bounce off it first. */
  #strikeAhead(body: RigidBody): void {
    const velocity = new Vector3().copy(body.linvel())
    for (let i = 0; i < body.numColliders() && velocity.lengthSq() > 0; i++) {
      const collider = body.collider(i)
      const met = this.#paneAhead(collider, velocity)
      if (!met) continue
      const pane = this.#paneOf.get(met.collider.handle)!
      const last = this.#withstood.get(body)
      if (last?.pane === pane && this.#step < last.step + RESPITE) continue
      const point = new Vector3().copy(met.witness1)
      const { x, y } = pane.toPane(point)
      const inward = new Vector3().setFromMatrixColumn(pane.frameAt(x, y), 2).dot(velocity)
      const energy = (body.mass() * inward * inward) / 2
      const needed =
        this.breakingEnergy *
        (pane.network.fracture.settings.thickness / 0.004) ** 2 *
        (pane.isHollow ? HOLLOW_ENERGY : 1)
      if (energy < needed) continue
      // A broad body leaves a hole about its own size.
      const kind = collider.volume() > 2e-4 ? 'blunt' : 'stone'
      const result = pane.hit(point, {
        kind,
        strength: Math.min(0.8 * (energy / needed) ** 0.25, 4),
        direction: velocity,
      })
      if (!result) continue
      // A listener to the crack may have removed the body.
      if (body.isValid()) body.setLinvel(velocity.multiplyScalar(Math.sqrt(1 - needed / energy / 2)), true)
      if (result.lostArea === 0) this.#withstood.set(body, { pane, step: this.#step })
      return
    }
  }

  #paneAhead(collider: Collider, velocity: Vector3): ColliderShapeCastHit | null {
    const groups = collider.collisionGroups()
    if (groups >>> 0 === SHARD_GROUPS || collider.isSensor() || !collider.isEnabled()) return null
    return this.#world.castShape(
      collider.translation(),
      collider.rotation(),
      velocity,
      collider.shape,
      0.005,
      LOOK_AHEAD * this.#world.timestep,
      false,
      undefined,
      groups,
      undefined,
      undefined,
      ({ handle }) => this.#paneOf.has(handle),
    )
  }

  #release(isDone: (falling: Falling, index: number) => boolean): void {
    if (!this.#falling.some(isDone)) return
    const done = this.#falling.filter(isDone)
    this.#falling = this.#falling.filter((falling, i) => !isDone(falling, i))
    for (const { body } of done) if (body.isValid()) this.#world.removeRigidBody(body)
  }

  readonly #onDetach = ({ pane, piece }: PaneEvents['detach']): void => {
    if (piece.size < Math.max(this.smallestBody, LEAST_HULL) || this.mostBodies === 0) return
    const { ColliderDesc, RigidBodyDesc } = this.#rapier
    const hull = ColliderDesc.convexHull(piece.hullPoints())!
    const { position, velocity, spin } = piece
    const description = RigidBodyDesc.dynamic()
      .setTranslation(position.x, position.y, position.z)
      .setLinvel(velocity.x, velocity.y, velocity.z)
      .setAngvel(spin)
    const body = this.#world.createRigidBody(description.setCcdEnabled(true).setAngularDamping(0.3))
    this.#world.createCollider(
      hull.setMass(piece.shard.mass).setFriction(0.6).setRestitution(0.1).setCollisionGroups(SHARD_GROUPS),
      body,
    )
    piece.moveTo(position, body.rotation())
    this.#falling.push({
      piece,
      pane,
      body,
      expires: pane.network.time + piece.flight + pane.debrisSettings.shardLifetime + 1,
    })
  }

  readonly #onReset = ({ pane }: PaneEvents['reset']): void => this.#release((falling) => falling.pane === pane)
}
