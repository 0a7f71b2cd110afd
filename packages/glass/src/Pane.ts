import {
  type BatchedMesh,
  EventDispatcher,
  type InstancedMesh,
  Matrix4,
  type Mesh,
  Vector3,
  type Vector3Like,
} from 'three'
import {
  checkFinite,
  glassOptions,
  type HitOptions,
  type HitResult,
  type Impact,
  type OptionTable,
  resolveOptions,
  withResult,
} from '#fracture'
import { CrackNetwork, type CrackNetworkOptions } from './CrackNetwork.js'
import { LONGEST_FLIGHT, type LoosePiece } from './debris/LoosePiece.js'
import type { Sheet } from './fit/Sheet.js'

export interface DebrisSettings {
  /** The world height that shards land on. A pane that reaches below it drops them at its own foot. */
  floor: number
  /** Seconds that a shard lies on the floor before it fades. */
  shardLifetime: number
}

export const debrisOptions: OptionTable<DebrisSettings> = {
  floor: { default: 0, range: [-5, 5], limits: [-Infinity, Number.MAX_VALUE], unit: 'm' },
  shardLifetime: { default: 6, range: [0, 30], unit: 's' },
}

/** How a pane breaks. Its shape comes from its mesh. */
export interface PaneOptions
  extends Omit<CrackNetworkOptions, 'width' | 'height' | 'outline' | 'holes' | 'mosaic'>, Partial<DebrisSettings> {}

export interface PaneHitOptions extends Omit<HitOptions, 'direction'> {
  /** The way the shot travels, in world space. */
  direction?: Vector3Like
}

export interface PaneEvent {
  readonly pane: Pane
  /** In world space. */
  readonly position: Vector3
  /** In metres: the width of the bruised zone, or of the shard. */
  readonly size: number
}

export interface PaneEvents {
  crack: PaneEvent & HitResult
  /** A shard is leaving the pane. */
  detach: PaneEvent & { readonly piece: LoosePiece }
  /** A shard has reached the floor. */
  land: PaneEvent & { readonly speed: number }
  reset: { readonly pane: Pane }
}

/** What a pane needs from the mesh that it is part of. */
export interface PaneHost {
  readonly mesh: Mesh
  paneOptions(): PaneOptions & Pick<CrackNetworkOptions, 'mosaic'>
  /** The pane has a network now, which must be drawn. */
  adopt(pane: Pane): void
  shed(pane: Pane, result: HitResult, direction: Vector3): void
  relay<Type extends keyof PaneEvents>(event: PaneEvents[Type] & { type: Type }): void
}

/** One breakable sheet in the world: a mesh, or one part or instance of one. Its coordinates are metres on the glass. */
export class Pane extends EventDispatcher<PaneEvents> {
  /** From the sheet, which meshes of any scale share, to this pane: x' = a·x, y' = b·x + c·y. */
  stretch: readonly [a: number, b: number, c: number] = [1, 0, 1]
  readonly #host: PaneHost
  #network: CrackNetwork | null = null
  /** The side that the hit under way came from: 1 for the front, -1 for the back. */
  #side = 1
  /** The host's options as the network last took them. */
  #inherited: Record<string, unknown> = {}

  constructor(
    host: PaneHost,
    readonly sheet: Sheet,
    /** Its place among the panes of its geometry. */
    readonly index: number,
    /** Its instance in an InstancedMesh or BatchedMesh; else 0. */
    readonly instance: number,
    network?: CrackNetwork,
  ) {
    super()
    this.#host = host
    if (network) this.#connect(network)
  }

  get mesh(): Mesh {
    return this.#host.mesh
  }

  /** Made when first needed, at the size the pane has then. */
  get network(): CrackNetwork {
    return this.#network ?? this.#createNetwork()
  }

  get isCracked(): boolean {
    return (this.#network?.fracture.impacts.length ?? 0) > 0
  }

  /** Whether its cracks or its shards may still be moving. A loop that draws on demand should go on while it is. */
  get isAnimating(): boolean {
    if (!this.#network || !this.isCracked) return false
    const { fracture, time, growthSpeed } = this.#network
    const growing = (2 * Math.sqrt(fracture.area)) / growthSpeed + 1
    const shedding = fracture.integrity < 1 ? LONGEST_FLIGHT + this.debrisSettings.shardLifetime : 0
    return time < this.#network.timeOf(fracture.impacts.length - 1) + growing + shedding
  }

  get debrisSettings(): DebrisSettings {
    return resolveOptions(debrisOptions, this.#host.paneOptions())
  }

  /** Strikes the glass nearest to a world point. Returns null if there is none there. */
  hit(point: Vector3Like, options: PaneHitOptions = {}): HitResult | null {
    const { network } = this
    const { x, y, z } = this.toPane(point)
    this.#inherit()
    const { minX, minY, maxX, maxY } = network.fracture.bounds
    if (Math.abs(z) > Math.min(maxX - minX, maxY - minY) / 2) return null
    const direction = options.direction && new Vector3().copy(options.direction)
    if (direction) {
      checkFinite('direction', direction.lengthSq())
      direction.transformDirection(new Matrix4().extractRotation(this.frameAt(x, y)).invert())
    }
    this.#side = (direction ? -direction.z : z + 1e-4) < 0 ? -1 : 1
    try {
      return network.hit({ ...options, x, y, direction })
    } finally {
      this.#side = 1
    }
  }

  /** Whether glass still stands at a world point on the pane. */
  hasGlassAt(point: Vector3Like): boolean {
    if (!this.#network || !this.isCracked) return true
    const { x, y } = this.toPane(point)
    const face = this.#network.fracture.damage.plies[0].faceAt(x, y)
    return face < 0 || !this.#network.fracture.damage.shards.records[face].fall
  }

  /** Mends the pane, and clears its shards away. Any options given replace the old ones. */
  reset(options?: PaneOptions): void {
    ;(options ? this.network : this.#network)?.reset(options)
  }

  /** A world point as metres on the pane (x, y) and in front of it (z). */
  toPane(point: Vector3Like): Vector3 {
    const world = new Vector3().copy(point)
    checkFinite('point', world.lengthSq())
    void this.network
    const [a, b, c] = this.stretch
    const { x, y, z } = this.sheet.project(world, this.#meshToWorld())
    return world.set(a * x, b * x + c * y, z)
  }

  toWorld(x: number, y: number): Vector3 {
    return new Vector3(x, y, 0).applyMatrix4(this.frameAt(x, y))
  }

  /** The matrix from pane coordinates to the world, as it is around one point. Its z axis is the unit normal. */
  frameAt(x: number, y: number, meshToWorld = this.#meshToWorld()): Matrix4 {
    void this.network
    const [a, b, c] = this.stretch
    const toSheet = new Matrix4().set(1 / a, 0, 0, 0, -b / (a * c), 1 / c, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1)
    return this.sheet.frameAt(x / a, (y - (b * x) / a) / c, meshToWorld).multiply(toSheet)
  }

  /** Sends an event to this pane's listeners, and to those of its material. */
  announce<Type extends keyof PaneEvents>(event: PaneEvents[Type] & { type: Type }): void {
    this.dispatchEvent(event)
    this.#host.relay(event)
  }

  #createNetwork(): CrackNetwork {
    const [x, y] = [new Vector3(), new Vector3()]
    this.sheet.frameAt(0, 0, this.#meshToWorld()).extractBasis(x, y, new Vector3())
    const height = y.length()
    // Rounded, so that a mesh that is only turned keeps its exact size.
    const [a, b, c] = [x.clone().cross(y).length() / height, x.dot(y) / height, height].map(
      (value) => Math.round(value * 1e6) / 1e6,
    )
    const [outline, ...holes] = this.sheet.rings.map((ring) =>
      ring.map((value, i) => (i % 2 === 0 ? a * value : b * ring[i - 1] + c * value)),
    )
    const network = new CrackNetwork({ ...this.#host.paneOptions(), outline, holes })
    this.stretch = [a, b, c]
    return this.#connect(network)
  }

  #connect(network: CrackNetwork): CrackNetwork {
    this.#network = network
    this.#inherited = { ...this.#host.paneOptions() }
    this.#host.adopt(this)
    network.addEventListener('reset', () => this.announce({ type: 'reset', pane: this }))
    network.addEventListener('crack', (result) => {
      const { impact } = result
      this.#host.shed(this, result, this.#shotOf(impact))
      const position = this.toWorld(impact.x, impact.y)
      this.announce(withResult({ type: 'crack', pane: this, position, size: 2 * impact.bruise }, result))
    })
    return network
  }

  /** Takes on the options that have changed since: its growth speed at any hit, and the rest while it is unbroken. */
  #inherit(): void {
    const { network } = this
    const changed = Object.entries(this.#host.paneOptions()).filter(([name, value]) => value !== this.#inherited[name])
    for (const [name, value] of changed)
      if (name === 'growthSpeed') this.#inherited[name] = network.growthSpeed = value as number
    const breakage = Object.fromEntries(changed.filter(([name]) => name in glassOptions || name === 'framed'))
    if (this.isCracked || Object.keys(breakage).length === 0) return
    network.reset(breakage)
    Object.assign(this.#inherited, breakage)
  }

  #shotOf({ x, y, slantX, slantY }: Impact): Vector3 {
    const through = Math.sqrt(Math.max(1 - slantX * slantX - slantY * slantY, 0))
    return new Vector3(slantX, slantY, -this.#side * through).transformDirection(this.frameAt(x, y))
  }

  #meshToWorld(): Matrix4 {
    return instanceToWorld(this.mesh, this.instance)
  }
}

/** The current world matrix of a mesh, or of one of its instances. */
export function instanceToWorld(mesh: Mesh, instance: number): Matrix4 {
  const matrix = new Matrix4()
  mesh.updateWorldMatrix(true, false)
  if ('isInstancedMesh' in mesh || 'isBatchedMesh' in mesh)
    (mesh as InstancedMesh | BatchedMesh).getMatrixAt(instance, matrix)
  return matrix.premultiply(mesh.matrixWorld)
}
