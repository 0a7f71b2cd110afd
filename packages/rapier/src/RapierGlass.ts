import type { KinematicCharacterController, RigidBody, World } from '@dimforge/rapier3d-compat'
import { type Object3D, Vector3 } from 'three'
import { BREAKING_ENERGY, defineLiveOptions, GROUND, isUnder, makeBreakable, type Pane, type PaneEvents } from '#glass'
import { checkNames, checkObject, optionError, type OptionTable } from '#fracture'
import { Blows, massOf } from './Blows.js'
import { carrierOf } from './carriers.js'
import { hookCharacter } from './characters.js'
import { SHARD_GROUPS } from './groups.js'
import { PaneCollider } from './PaneCollider.js'
import { type Rapier, rapierOf } from './Rapier.js'
import { ShardBodies } from './ShardBodies.js'
import { Vessel } from './Vessel.js'
import { weigh } from './weights.js'

export interface RapierSettings {
  /** Shards at least this many metres across become bodies. Smaller ones keep their built-in motion. */
  smallestBody: number
  /** The most shard bodies at once. Past it, the oldest lies where it is. */
  mostBodies: number
  /** The energy, in joules, with which a body must strike 4 mm glass square on to break it. Only the first 0.65 kg of most bodies counts. */
  breakingEnergy: number
}

export const rapierOptions: OptionTable<RapierSettings> = {
  smallestBody: { default: 0.05, range: [0.02, 0.3], unit: 'm' },
  mostBodies: { default: 200, range: [0, 1000], integer: true },
  breakingEnergy: { default: BREAKING_ENERGY, range: [0.5, 50], limits: [1e-6, Infinity], unit: 'J' },
}

export interface RapierGlassOptions extends Partial<RapierSettings> {
  /** A Rapier `World`. */
  world: { readonly timestep: number; step(): void }
  /** The Rapier module that made `world`, if the game has a copy of its own, as `@react-three/rapier` does. */
  rapier?: object
}

/** A body is seen this many steps before it would strike. */
const LOOK_AHEAD = 1.5
/** In metres. Rapier throws if it finds no hull, as it may for a speck. */
const LEAST_HULL = 0.001

export interface RapierGlass extends RapierSettings {}

/** Makes panes solid in a Rapier world, breaks them when bodies strike them, and hands their large shards to it. */
export class RapierGlass {
  readonly #world: World
  readonly #rapier: Rapier
  readonly #panes = new Map<Pane, PaneCollider | Vessel>()
  readonly #byHandle = new Map<number, PaneCollider>()
  readonly #shards: ShardBodies
  readonly #blows: Blows
  /** Each with a function that takes its hook off. */
  readonly #controllers = new Map<KinematicCharacterController, () => void>()
  /** The bodies that a controller moves, which strike as it does. */
  readonly #characters = new WeakSet<RigidBody>()
  /** Of each kinematic body, in the step before. */
  readonly #lastSpeeds = new WeakMap<RigidBody, number>()

  constructor(options: RapierGlassOptions) {
    const world = options?.world as World | undefined
    if (typeof world?.castShape !== 'function') throw optionError('world', 'a Rapier World', world)
    checkNames(options, rapierOptions, ['world', 'rapier'])
    this.#world = world
    this.#rapier = rapierOf(world, options.rapier)
    this.#shards = new ShardBodies(this.#rapier, world)
    this.#blows = new Blows(world, this.#byHandle, this)
    defineLiveOptions<RapierSettings>(this, rapierOptions, options)
  }

  /** The bodies of the shards now in the world. */
  get bodies(): RigidBody[] {
    return this.#shards.bodies
  }

  /** Adds a pane, or all the glass of a mesh or a level. Glass in a body rides with it, and hollow glass in a dynamic one is that body. */
  add(glass: Pane | Object3D): void {
    checkGlass(glass)
    for (const pane of 'isObject3D' in glass ? makeBreakable(glass) : [glass]) {
      if (this.#panes.has(pane)) continue
      const body = carrierOf(this.#world, pane)
      const collider =
        pane.isHollow && body?.isDynamic()
          ? new Vessel(this.#world, pane, body)
          : new PaneCollider(this.#rapier, this.#world, pane, this.#byHandle, body)
      this.#panes.set(pane, collider)
      pane.addEventListener('detach', this.#onDetach)
      pane.addEventListener('reset', this.#onReset)
      collider.follow()
    }
    this.#hookControllers()
  }

  /** Takes out a pane, or all that are under an object, with their shards. It does nothing to one that was never added. */
  remove(glass: Pane | Object3D): void {
    checkGlass(glass)
    // `World.free` leaves a world with no parts.
    const isFreed = !(this.#world as Partial<World>).bodies
    if (isFreed) this.#shards.forget()
    for (const pane of 'isObject3D' in glass
      ? [...this.#panes.keys()].filter(({ mesh }) => isUnder(mesh, glass))
      : [glass]) {
      if (!isFreed) this.#panes.get(pane)?.remove()
      this.#panes.delete(pane)
      pane.removeEventListener('detach', this.#onDetach)
      pane.removeEventListener('reset', this.#onReset)
      this.#onReset({ pane })
    }
  }

  /** Call after each `world.step()`. It moves the drawn shards, and breaks what the next step would strike. */
  update(): void {
    const blows = this.#blows
    const { up } = blows
    blows.step++
    this.#hookControllers()
    this.#shards.follow(this.mostBodies)
    for (const [pane, collider] of this.#panes) {
      if (pane.isRetired) {
        this.remove(pane)
        continue
      }
      const isFloor = collider instanceof PaneCollider && Math.abs(collider.normal.dot(up)) > GROUND
      if (isFloor && collider.collider?.isValid()) weigh(this.#world, collider.collider, pane, up)
      if (this.#panes.has(pane)) collider.follow()
    }
    const moving: RigidBody[] = []
    this.#world.forEachRigidBody((body) => !body.isFixed() && !body.isSleeping() && moving.push(body))
    for (const body of moving)
      if (body.isValid() && body.isEnabled() && !this.#characters.has(body)) this.#strikeWith(body)
  }

  /** Takes its colliders and bodies out of the world, if that has not been freed. */
  dispose(): void {
    for (const pane of this.#panes.keys()) this.remove(pane)
    for (const undo of this.#controllers.values()) undo()
    this.#controllers.clear()
  }

  #strikeWith(body: RigidBody): void {
    const velocity = new Vector3().copy(body.linvel())
    if (body.isKinematic()) {
      // One that has been put somewhere else seems very fast, for a step.
      const last = this.#lastSpeeds.get(body) ?? 0
      this.#lastSpeeds.set(body, velocity.length())
      velocity.clampLength(0, last)
    }
    const before = velocity.clone()
    const seconds = LOOK_AHEAD * this.#world.timestep
    // A listener to a crack may remove the body.
    for (let i = 0; body.isValid() && i < body.numColliders(); i++) {
      const collider = body.collider(i)
      const isGlass = collider.collisionGroups() >>> 0 === SHARD_GROUPS || this.#byHandle.has(collider.handle)
      if (isGlass || collider.isSensor() || !collider.isEnabled()) continue
      this.#blows.strikeAhead({ collider, velocity, seconds, mass: massOf(body), isUnstoppable: body.isKinematic() })
    }
    if (!velocity.equals(before) && body.isValid() && body.isDynamic()) body.setLinvel(velocity, true)
  }

  #hookControllers(): void {
    const { characterControllers } = this.#world
    for (const controller of this.#controllers.keys())
      if (!characterControllers.has(controller)) this.#controllers.delete(controller)
    for (const controller of characterControllers) {
      if (this.#controllers.has(controller)) continue
      const undo = hookCharacter(controller, this.#world, this.#blows, (collider) => {
        const body = collider.parent()
        if (body) this.#characters.add(body)
      })
      this.#controllers.set(controller, undo)
    }
  }

  readonly #onDetach = ({ pane, piece }: PaneEvents['detach']): void => {
    if (piece.size >= Math.max(this.smallestBody, LEAST_HULL) && this.mostBodies > 0) this.#shards.add(pane, piece)
  }

  readonly #onReset = ({ pane }: PaneEvents['reset']): void => this.#shards.release((falling) => falling.pane === pane)
}

function checkGlass(glass: Pane | Object3D): void {
  checkObject('glass', 'a pane or an Object3D', glass)
  if (!('isObject3D' in glass || 'isCracked' in glass)) throw optionError('glass', 'a pane or an Object3D', glass)
}
