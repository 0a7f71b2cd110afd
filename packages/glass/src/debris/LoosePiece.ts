import { type Matrix4, type QuaternionLike, Vector3, type Vector3Like } from 'three'
import { type HitKind, type Impact, mix, Random, type Shard } from '#fracture'
import type { Pane } from '../Pane.js'
import { type Part, siteOf } from './parts.js'

export const GRAVITY = 9.81
/** With no floor, a shard falls for this many seconds. */
export const LONGEST_FLIGHT = 8

/** In metres. */
const CLUMP = 0.06

/** The speed, in m/s, that a typical hit gives the glass right under it. */
const THROW: Record<HitKind, number> = { bullet: 5, stone: 2.6, blunt: 2.2, blast: 5.5 }

/** What the pieces from one hit share. */
export interface Launch {
  readonly pane: Pane
  readonly impact: Impact
  /** Of the shot, in world space. */
  readonly direction: Vector3
  readonly floor: number
}

/** A shard as it leaves its pane, in world space: all that a physics engine needs to carry it on. */
export class LoosePiece {
  /** Of its centroid. */
  readonly position: Vector3
  readonly normal: Vector3
  /** In m/s. */
  readonly velocity: Vector3
  /** An axis as long as its radians a second. */
  readonly spin: Vector3
  /** The side of a square of its area, in metres. */
  readonly size: number
  readonly thickness: number
  /** Seconds from leaving to landing, unless an engine takes it over. */
  readonly flight: number
  /** In stained glass, the packed place of its piece's site. */
  readonly site: number
  /** Set once it is drawn: moves it for an engine. */
  onMove: ((position: Vector3Like, rotation: QuaternionLike) => void) | null = null
  /** Whether `moveTo` has been called. */
  isDriven = false
  readonly #frame: Matrix4

  constructor(
    private readonly launch: Launch,
    private readonly part: Part,
    private readonly meshToWorld: Matrix4,
  ) {
    const { pane, impact, direction, floor } = launch
    const { damage, settings } = pane.network.fracture
    const { face, x, y, area } = part
    const { fall } = damage.shards.records[face]
    const random = new Random(mix(mix(face, impact.index), Math.round((x + 7 * y) * 1e6)))
    const scatter = () => new Vector3(random.bell(), random.bell(), random.bell())
    this.#frame = pane.frameAt(x, y, meshToWorld)
    this.position = new Vector3(x, y, 0).applyMatrix4(this.#frame)
    this.normal = new Vector3().setFromMatrixColumn(this.#frame, 2)
    this.size = Math.sqrt(area)
    this.thickness = settings.thickness
    this.site = siteOf(damage, part)

    // Glass under the hit is thrown; glass that drops later only slips out. Dice side by side share a push.
    const outward = new Vector3(x - impact.x, y - impact.y, 0)
    const distance = outward.length()
    if (distance > 0) outward.transformDirection(this.#frame)
    const reach = impact.kind === 'blast' ? 1 : impact.kind === 'blunt' ? 0.2 : 0.05
    const push =
      (THROW[impact.kind] * Math.sqrt(Math.min(impact.strength, 9))) /
      (1 + (distance + this.size) / reach) /
      (1 + 30 * fall!.delay)
    const clump = new Random(mix(mix(face, Math.round(x / CLUMP)), Math.round(y / CLUMP)))
    const side = Math.sign(direction.dot(this.normal)) || -1
    this.velocity = direction.clone().multiplyScalar(push * random.between(0.6, 1.3))
    this.velocity.addScaledVector(outward, push * 0.2).addScaledVector(scatter(), push * 0.13 + 0.03)
    this.velocity.addScaledVector(this.normal, side * clump.between(-0.15, 0.45))
    // The push lands on the end nearest the hit, so the shard swings about the other.
    const rate = Math.min((0.25 + push * 0.7) / this.size, 25)
    this.spin = direction.clone().cross(outward).addScaledVector(scatter(), 0.45).multiplyScalar(rate)

    const drop = Math.max(this.position.y - floor - this.thickness / 2 - 0.002, 0)
    const { y: rise } = this.velocity
    this.flight = Math.min((rise + Math.sqrt(rise * rise + 2 * GRAVITY * drop)) / GRAVITY, LONGEST_FLIGHT)
  }

  /** As in `Fracture.shards`. */
  get id(): number {
    const { fracture } = this.launch.pane.network
    return fracture.damage.dice ? fracture.shardAt(this.part.x, this.part.y)!.id : this.part.face
  }

  /** Its outline, area and mass, in pane coordinates. Read it before the pane is reset. */
  get shard(): Shard {
    return this.launch.pane.network.fracture.shard(this.id)
  }

  /** A point of the pane as an offset from `position`, following the pane's curve. */
  offsetOf(x: number, y: number): Vector3 {
    const frame = this.size > 0.03 ? this.launch.pane.frameAt(x, y, this.meshToWorld) : this.#frame
    return new Vector3(x, y, 0).applyMatrix4(frame).sub(this.position)
  }

  /** The corners of both its faces as x, y, z offsets from `position`, for a convex hull. */
  hullPoints(): Float32Array {
    const { outline } = this.shard
    const points = new Float32Array(3 * outline.length)
    for (let i = 0; i < outline.length; i++) {
      const corner = this.offsetOf(outline[i & ~1], outline[i | 1])
      corner.addScaledVector(this.normal, (i & 1 ? 0.5 : -0.5) * this.thickness).toArray(points, 3 * i)
    }
    return points
  }

  /** Takes the piece off its built-in path and puts it here. The rotation is from how it lay in the pane. */
  moveTo(position: Vector3Like, rotation: QuaternionLike): void {
    this.isDriven = true
    this.onMove?.(position, rotation)
  }
}
