import { type Matrix4, type QuaternionLike, Vector3, type Vector3Like } from 'three'
import { DENSITY, type Fracture, type Impact, type ImpactKind, mix, Random, type Shard } from '#fracture'
import type { PaneFrame } from '../frames/PaneFrame.js'
import type { Gravity } from './Gravity.js'
import { type Part, siteOf } from './parts.js'

/** With no floor, a shard falls for this many seconds. */
export const LONGEST_FLIGHT = 8

/** Dice within this many metres of one another share a push. */
const CLUMP = 0.06
/** Small pieces bounce, and large ones slap down: the share of speed that all keep, and what those under SMALL metres add. */
const LEAST_BOUNCE = 0.04
const SMALL_BOUNCE = 0.375
const SMALL = 0.008
/** A piece wider than this many metres follows the curve of its pane. */
const FLAT = 0.03
/** It rests this many metres clear of what it lies on, or the two would fight for depth. */
const CLEARANCE = 0.002

/** The speed, in m/s, that a typical hit gives the glass right under it. */
const THROW: Record<ImpactKind, number> = {
  bullet: 5,
  stone: 2.6,
  blunt: 2.2,
  blast: 5.5,
  body: 5.5,
  cut: 0.5,
  load: 0.2,
}

/** The metres from a hit at which that speed has halved. */
const REACH: Record<ImpactKind, number> = { bullet: 0.05, stone: 0.05, blunt: 0.2, blast: 1, body: 1, cut: 1, load: 1 }
/** A stronger hit throws glass no further. */
const MOST_STRENGTH = 9
/** A piece that drops this many seconds late has half the push. */
const LATE = 1 / 30
/** As shares of the push: the speed away from the hit, and at random. Then the least random speed, in m/s. */
const SPREAD = 0.2
const SCATTER = 0.13
const LEAST_SCATTER = 0.03
/** The speed of a piece's far end about its middle: the least, in m/s, and as a share of the push. */
const LEAST_SWING = 0.25
const SWING = 0.7
/** Hollow glass bursts outwards with this share of the push, which halves for a piece this many metres across. */
const BURST = 0.45
const BURST_SIZE = 0.04
/** In radians a second, and how far the axis strays. */
const FASTEST_SPIN = 25
const WOBBLE = 0.45

/** What the pieces from one hit share. */
export interface Launch {
  readonly frame: PaneFrame
  readonly fracture: Fracture
  readonly impact: Impact
  /** Of the shot, in world space. */
  readonly direction: Vector3
  /** The velocity of the pane at a world point. */
  readonly carriedAt: (point: Vector3) => Vector3
  readonly gravity: Gravity
  readonly floor: number
}

/** A shard as it leaves its pane, in world space: all that a physics engine needs to carry it on. */
export class LoosePiece {
  /** Where its centre of mass is. */
  readonly position: Vector3
  /** The way that it faces, as a unit vector. */
  readonly normal: Vector3
  /** Its velocity, in m/s. */
  readonly velocity: Vector3
  /** Its angular velocity, in radians a second. */
  readonly spin: Vector3
  /** About how wide it is, in metres: the square root of its area. */
  readonly size: number
  /** Its thickness, in metres. */
  readonly thickness: number
  /** The seconds that it would take to reach the floor, with nothing in its way. */
  readonly flight: number
  /** @internal How far its middle rests above a surface, in metres. */
  readonly lift: number
  /** @internal The share of its speed that a bounce keeps. */
  readonly bounce: number
  /** @internal In stained glass, the packed place of its piece's site. */
  readonly site: number
  /** @internal Set once it is drawn: moves it for an engine. */
  onMove: ((position: Vector3Like, rotation: QuaternionLike) => void) | null = null
  /** @internal Set by an engine that moves it: throws it, as a blast or a foot does. */
  onKick: ((velocity: Vector3) => void) | null = null
  /** @internal The most metres that anything stuck to it stands out along its normal: negative on its back. */
  relief = 0
  /** @internal Whether it starts as part of a flap. */
  isHanging = false
  /** Whether `moveTo` has been called. */
  isDriven = false
  readonly #frame: Matrix4
  /** Its centroid, where the pane was when the piece was made. */
  readonly #inPane: Vector3

  /** @internal */
  constructor(
    private readonly launch: Launch,
    /** @internal */
    readonly part: Part,
    /** @internal */
    readonly meshToWorld: Matrix4,
    /** Seconds until it leaves. */
    lead: number,
  ) {
    const { frame, fracture, impact, direction, gravity, floor } = launch
    const { damage, settings } = fracture
    const { face, x, y, area } = part
    const { fall } = damage.shards.records[face]
    const random = new Random(mix(mix(face, impact.index), Math.round((x + 7 * y) * 1e6)))
    const scatter = () => new Vector3(random.bell(), random.bell(), random.bell())
    this.#frame = frame.at(x, y, meshToWorld)
    this.position = part.curved?.position.clone() ?? new Vector3(x, y, 0).applyMatrix4(this.#frame)
    this.normal = part.curved?.normal ?? new Vector3().setFromMatrixColumn(this.#frame, 2)
    this.size = Math.sqrt(area)
    this.thickness = settings.thickness
    this.lift = (part.curved ? 0 : this.thickness / 2) + CLEARANCE
    this.bounce = LEAST_BOUNCE + SMALL_BOUNCE / (1 + Math.sqrt((part.dice?.[0] ?? part).area) / SMALL)
    this.site = siteOf(damage, part)

    // Glass under the hit is thrown; glass that drops later only slips out. Dice side by side share a push.
    const outward = new Vector3(x - impact.x, y - impact.y, 0)
    const distance = outward.length()
    if (distance > 0) outward.transformDirection(this.#frame)
    const fullPush = THROW[impact.kind] * Math.sqrt(Math.min(impact.strength, MOST_STRENGTH))
    const push = fullPush / (1 + (distance + this.size) / REACH[impact.kind]) / (1 + fall!.delay / LATE)
    const clump = new Random(mix(mix(face, Math.round(x / CLUMP)), Math.round(y / CLUMP)))
    const side = Math.sign(direction.dot(this.normal)) || -1
    this.velocity = direction.clone().multiplyScalar(push * random.between(0.6, 1.3))
    this.velocity.addScaledVector(outward, push * SPREAD).addScaledVector(scatter(), push * SCATTER + LEAST_SCATTER)
    this.velocity.addScaledVector(this.normal, side * clump.between(-0.15, 0.45))
    if (part.curved)
      this.velocity.addScaledVector(
        this.normal,
        (-BURST * fullPush * random.between(0.3, 1)) / (1 + this.size / BURST_SIZE),
      )
    const carried = launch.carriedAt(this.position)
    this.velocity.add(carried)
    this.#inPane = this.position.clone()
    this.position.addScaledVector(carried, lead)
    // The push lands on the end nearest the hit, so the shard swings about the other.
    const rate = Math.min((LEAST_SWING + push * SWING) / this.size, FASTEST_SPIN)
    this.spin = direction.clone().cross(outward).addScaledVector(scatter(), WOBBLE).multiplyScalar(rate)

    this.flight = Math.min(gravity.secondsToFall(this.position, this.velocity, floor + this.lift), LONGEST_FLIGHT)
  }

  /** Its id in `Fracture.shards`. For a clump of dice, that of the middle one. */
  get id(): number {
    const { fracture } = this.launch
    return fracture.damage.dice ? fracture.shardAt(this.part.x, this.part.y)!.id : this.part.face
  }

  /** Its outline, area and mass, in pane coordinates. Dice that fall together are given as one square. */
  get shard(): Shard {
    const { dice, curved, x, y, area, outline: own } = this.part
    if (curved) return { ...this.launch.fracture.shard(this.id), area, mass: area * this.thickness * DENSITY }
    if (!dice && !own) return this.launch.fracture.shard(this.id)
    const outline = own ?? [-1, -1, 1, -1, 1, 1, -1, 1].map((sign, i) => (i % 2 ? y : x) + (sign * this.size) / 2)
    const idOf = () => this.id
    return {
      // Finding it works out every die of the pane.
      get id() {
        return idOf()
      },
      outline,
      holes: [],
      area,
      centroid: { x, y },
      mass: area * this.thickness * DENSITY,
      attached: false,
    }
  }

  /** @internal A part of it, as that lay in the pane. */
  fragment(part: Part): LoosePiece {
    return new LoosePiece(this.launch, part, this.meshToWorld, 0)
  }

  /** A point of the pane as an offset from `position`, following the pane's curve. */
  offsetOf(x: number, y: number): Vector3 {
    const frame = this.size > FLAT ? this.launch.frame.at(x, y, this.meshToWorld) : this.#frame
    return new Vector3(x, y, 0).applyMatrix4(frame).sub(this.#inPane)
  }

  /** The corners of both its faces as x, y, z offsets from `position`, for a convex hull. */
  hullPoints(): Float32Array {
    if (this.part.curved) return this.part.curved.hull.slice()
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
