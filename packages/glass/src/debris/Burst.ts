import { Color, Vector3 } from 'three'
import type { Damage, HitResult } from '#fracture'
import { CLEAN_ROUGHNESS } from '../material/BlendedGlass.js'
import type { GlassMaterial } from '../material/GlassMaterial.js'
import { instanceToWorld, type Pane } from '../Pane.js'
import { GRAVITY, type Launch, LoosePiece } from './LoosePiece.js'
import { partsOf, scaleOfDice, siteOf } from './parts.js'
import { POOL_SLOTS, type QuadPool } from './QuadPool.js'
import { CHIP_SIZE, chipQuad, shardQuads } from './quads.js'
import type { Stain, Stains } from './Stains.js'

/** Pieces are built this many seconds early, so that none is missing on the frame it leaves. */
const LOOK_AHEAD = 0.05
/** Seconds that shardVertex.glsl takes to fade a piece. */
const FADE = 0.8

interface Landing {
  readonly time: number
  readonly piece: LoosePiece
}

/** The pieces that one hit brought down, each built when its time comes, from where the pane is then. */
export class Burst {
  readonly color = new Color(1, 1, 1)
  readonly body: number
  readonly roughness: number
  readonly stain: Stain | null = null
  readonly lifetime: number
  /** The runs of the pool that hold its pieces, as pairs of cursors. */
  readonly runs: number[] = []
  readonly #launch: Launch
  readonly #damage: Damage
  readonly #start: number
  /** Shards still to leave, the last to leave first. */
  readonly #waiting: { readonly face: number; readonly time: number }[]
  readonly #scale: number
  readonly #landings: Landing[] = []
  #end = 0

  constructor(
    readonly slot: number,
    readonly pane: Pane,
    { impact, faces, lostArea }: HitResult,
    direction: Vector3,
    material: GlassMaterial | undefined,
    stains: Stains,
  ) {
    const { network, debrisSettings } = pane
    const { minX, minY, maxX, maxY } = network.fracture.bounds
    const foot = Math.min(...[minX, maxX].flatMap((x) => [minY, maxY].map((y) => pane.toWorld(x, y).y)))
    // A level pane has no foot to speak of, so its shards fall a storey.
    const isLevel = pane.toWorld(impact.x, impact.y).y - foot < 0.01 && foot <= debrisSettings.floor
    this.#launch = { pane, impact, direction, floor: isLevel ? foot - 3 : Math.min(debrisSettings.floor, foot) }
    this.#damage = network.fracture.damage
    this.#start = network.time
    const { records } = this.#damage.shards
    this.#waiting = faces
      .map((face) => ({ face, time: Math.max(network.timeOfFall(records[face].fall) - this.#start, 0) }))
      .sort((a, b) => b.time - a.time)
    this.#scale = scaleOfDice(this.#damage, lostArea)
    this.lifetime = debrisSettings.shardLifetime
    this.body = material?.body ?? 0
    this.roughness = material?.roughness ?? CLEAN_ROUGHNESS
    if (material) this.color.copy(material.color)
    if (material?.mosaic)
      this.stain = stains.add(
        material.mosaic,
        faces.map((face) => siteOf(this.#damage, records[face])),
      )
  }

  /** Seconds since the hit, by its pane's clock. */
  get age(): number {
    return this.pane.network.time - this.#start
  }

  get isMended(): boolean {
    return this.pane.network.fracture.damage !== this.#damage
  }

  get isShowing(): boolean {
    return this.age >= 0 && (this.#waiting.length > 0 || this.age < this.#end)
  }

  /** Builds the pieces that are due, and reports those that have left or landed. */
  advance(pool: QuadPool): void {
    const { age } = this
    if (this.#waiting.length > 0 && this.#waiting[this.#waiting.length - 1].time <= age + LOOK_AHEAD)
      this.#release(pool, age + LOOK_AHEAD)
    while (this.#landings.length > 0 && this.#landings[this.#landings.length - 1].time <= age) {
      const { position, velocity, flight, size, isDriven } = this.#landings.pop()!.piece
      if (isDriven) continue
      const landed = position.clone().addScaledVector(velocity, flight).setY(this.#launch.floor)
      if (landed.y > -Infinity)
        this.pane.announce({
          type: 'land',
          pane: this.pane,
          position: landed,
          size,
          speed: GRAVITY * flight - velocity.y,
        })
    }
  }

  /** Takes its pieces out of the pool. */
  clear(pool: QuadPool): void {
    for (let i = 0; i < this.runs.length; i += 2)
      pool.clear(Math.max(this.runs[i], pool.cursor - POOL_SLOTS), this.runs[i + 1])
  }

  #release(pool: QuadPool, until: number): void {
    const { pane } = this
    const meshToWorld = instanceToWorld(pane.mesh, pane.instance)
    const from = pool.cursor
    const released: LoosePiece[] = []
    while (this.#waiting.length > 0 && this.#waiting[this.#waiting.length - 1].time <= until) {
      const { face, time } = this.#waiting.pop()!
      for (const part of partsOf(this.#damage, face, this.#scale)) {
        const piece = new LoosePiece(this.#launch, part, meshToWorld)
        const isChip = this.#damage.dice !== null || piece.size < CHIP_SIZE
        pool.add(
          piece,
          isChip ? [chipQuad(piece, this.#scale)] : shardQuads(piece),
          this.slot,
          time,
          this.stain?.places.get(piece.site) ?? 0,
        )
        this.#landings.push({ time: time + piece.flight, piece })
        this.#end = Math.max(this.#end, time + piece.flight + this.lifetime + FADE)
        released.push(piece)
      }
    }
    this.runs.push(from, pool.cursor)
    this.#landings.sort((a, b) => b.time - a.time)
    for (const piece of released) {
      if (!this.isMended)
        pane.announce({ type: 'detach', pane, position: new Vector3().copy(piece.position), size: piece.size, piece })
    }
  }
}
