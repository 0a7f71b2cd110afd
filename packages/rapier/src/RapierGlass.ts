import { type Collider, ColliderDesc, type RigidBody, RigidBodyDesc, type World } from '@dimforge/rapier3d-compat'
import { type Mesh, Vector3 } from 'three'
import {
  defineLiveOptions,
  type LoosePiece,
  makeBreakable,
  type Pane,
  type PaneEvents,
  triangulate,
} from 'three-shatter'
import { optionError, type OptionTable } from 'three-shatter/fracture'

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
  world: World
}

// Collision groups: what it is, then what it meets. Shards start out touching their pane and one another.
const PANE = 1 << 14
const SHARD = 1 << 15
const groups = (member: number, meets: number) => ((member << 16) | (meets & 0xffff)) >>> 0

/** The longest side of a triangle in a pane's collider, in metres, so that it follows a curve. */
const COLLIDER_STEP = 0.3

interface Standing {
  collider: Collider | null
  /** What the collider was built from: the network's revision, and where two points of the pane were. */
  revision: number
  readonly marks: [Vector3, Vector3]
}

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
  readonly #panes = new Map<Pane, Standing>()
  readonly #paneOf = new Map<number, Pane>()
  #falling: Falling[] = []

  constructor(options: RapierGlassOptions) {
    if (typeof options?.world?.castShape !== 'function') throw optionError('world', 'a Rapier World', options?.world)
    this.#world = options.world
    defineLiveOptions<RapierSettings>(this, rapierOptions, options)
  }

  /** The bodies of the shards now in the world. */
  get bodies(): RigidBody[] {
    return this.#falling.map(({ body }) => body)
  }

  /** Adds a pane, or every pane of a mesh. */
  add(glass: Pane | Mesh): void {
    for (const pane of panesOf(glass)) {
      if (this.#panes.has(pane)) continue
      this.#panes.set(pane, { collider: null, revision: NaN, marks: [new Vector3(), new Vector3()] })
      pane.addEventListener('detach', this.#onDetach)
      pane.addEventListener('reset', this.#onReset)
      this.#refresh(pane)
    }
  }

  remove(glass: Pane | Mesh): void {
    for (const pane of panesOf(glass)) {
      this.#setCollider(pane, null)
      this.#panes.delete(pane)
      pane.removeEventListener('detach', this.#onDetach)
      pane.removeEventListener('reset', this.#onReset)
      this.#onReset({ pane })
    }
  }

  /** Call after each `world.step()`. It moves the drawn shards, and breaks what the next step would strike. */
  update(): void {
    for (const { piece, body } of this.#falling)
      if (!body.isSleeping()) piece.moveTo(body.translation(), body.rotation())
    this.#release(({ pane, expires }, i) => pane.network.time > expires || i < this.#falling.length - this.mostBodies)
    for (const pane of this.#panes.keys()) this.#refresh(pane)
    const moving: RigidBody[] = []
    this.#world.forEachActiveRigidBody((body) => body.isDynamic() && moving.push(body))
    for (const body of moving) this.#strikeAhead(body)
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
      if (collider.collisionGroups() >>> 16 === SHARD || collider.isSensor()) return
      const isPane = ({ handle }: Collider) => this.#paneOf.has(handle)
      const met = this.#world.castShape(
        collider.translation(),
        collider.rotation(),
        velocity,
        collider.shape,
        0.005,
        1.5 * this.#world.timestep,
        false,
        undefined,
        undefined,
        undefined,
        undefined,
        isPane,
      )
      if (!met) continue
      const pane = this.#paneOf.get(met.collider.handle)!
      const point = new Vector3().copy(met.witness1)
      const { x, y } = pane.toPane(point)
      const inward = new Vector3().setFromMatrixColumn(pane.frameAt(x, y), 2).dot(velocity)
      const energy = (body.mass() * inward * inward) / 2
      const needed = this.breakingEnergy * (pane.network.fracture.settings.thickness / 0.004) ** 2
      if (energy < needed) continue
      // A broad body leaves a hole about its own size.
      const kind = collider.volume() > 2e-4 ? 'blunt' : 'stone'
      if (!pane.hit(point, { kind, strength: Math.min(0.8 * (energy / needed) ** 0.25, 4), direction: velocity }))
        continue
      body.setLinvel(velocity.multiplyScalar(Math.sqrt(1 - needed / energy / 2)), true)
      return this.#refresh(pane)
    }
  }

  /** Builds a pane's collider again if it has broken or moved. */
  #refresh(pane: Pane): void {
    const standing = this.#panes.get(pane)!
    const marks = [pane.toWorld(0, 0), pane.toWorld(1, 1)]
    if (standing.revision === pane.network.revision && marks.every((mark, i) => mark.equals(standing.marks[i]))) return
    standing.revision = pane.network.revision
    marks.forEach((mark, i) => standing.marks[i].copy(mark))
    const corners = standingTriangles(pane)
    const description =
      corners.length > 0
        ? ColliderDesc.trimesh(
            new Float32Array(corners),
            Uint32Array.from({ length: corners.length / 3 }, (_, i) => i),
          )
        : null
    this.#setCollider(
      pane,
      description && this.#world.createCollider(description.setCollisionGroups(groups(PANE, ~SHARD))),
    )
  }

  #setCollider(pane: Pane, collider: Collider | null): void {
    const standing = this.#panes.get(pane)
    if (standing?.collider) {
      this.#paneOf.delete(standing.collider.handle)
      this.#world.removeCollider(standing.collider, true)
    }
    if (standing) standing.collider = collider
    if (collider) this.#paneOf.set(collider.handle, pane)
  }

  #release(isDone: (falling: Falling, index: number) => boolean): void {
    if (!this.#falling.some(isDone)) return
    for (const { body } of this.#falling.filter(isDone)) this.#world.removeRigidBody(body)
    this.#falling = this.#falling.filter((falling, i) => !isDone(falling, i))
  }

  readonly #onDetach = ({ pane, piece }: PaneEvents['detach']): void => {
    const hull = piece.size >= this.smallestBody && this.mostBodies > 0 && ColliderDesc.convexHull(piece.hullPoints())
    if (!hull) return
    const { position, velocity, spin } = piece
    const description = RigidBodyDesc.dynamic()
      .setTranslation(position.x, position.y, position.z)
      .setLinvel(velocity.x, velocity.y, velocity.z)
      .setAngvel(spin)
    const body = this.#world.createRigidBody(description.setCcdEnabled(true).setAngularDamping(0.3))
    this.#world.createCollider(
      hull
        .setMass(piece.shard.mass)
        .setFriction(0.6)
        .setRestitution(0.1)
        .setCollisionGroups(groups(SHARD, ~(PANE | SHARD))),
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

const panesOf = (glass: Pane | Mesh) => ('isMesh' in glass ? makeBreakable(glass) : [glass])

/** The glass that still stands, as world x, y, z for three corners a triangle. */
function standingTriangles(pane: Pane): number[] {
  const corners: number[] = []
  const add = (a: number[], b: number[], c: number[]) => {
    const sides = [
      [a, b, c],
      [b, c, a],
      [c, a, b],
    ].map((turn) => ({ turn, span: Math.hypot(turn[0][0] - turn[1][0], turn[0][1] - turn[1][1]) }))
    const {
      turn: [from, to, apex],
      span,
    } = sides.reduce((longest, side) => (side.span > longest.span ? side : longest))
    const middle = [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2]
    if (pane.sheet.isPlanar || span < COLLIDER_STEP)
      return void corners.push(...[a, b, c].flatMap(([x, y]) => pane.toWorld(x, y).toArray()))
    add(from, middle, apex)
    add(middle, to, apex)
  }
  for (const rings of pane.network.fracture.standing) {
    const { points, triangles } = triangulate(rings)
    const at = (corner: number) => points.slice(2 * triangles[corner], 2 * triangles[corner] + 2)
    for (let i = 0; i < triangles.length; i += 3) add(at(i), at(i + 1), at(i + 2))
  }
  return corners
}
