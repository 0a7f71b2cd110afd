import { Quaternion, Vector3 } from 'three'
import type { Anchor } from '../level/Anchor.js'

/** A stretch of a piece's path: a throw, or a skid to rest. Times count from its burst's hit. */
export interface Leg {
  start: number
  readonly position: Vector3
  readonly velocity: Vector3
  /** From how it lay in the pane. */
  readonly rotation: Quaternion
  /** In a throw, an axis as long as its radians a second. At rest, the turn that lays it flat. */
  readonly spin: Vector3
  rest: Rest | null
}

/** What a piece lies on. */
export interface Rest {
  readonly normal: Vector3
  readonly anchor: Anchor | null
  /** Of the piece's middle above it, in metres. */
  readonly height: number
  /** How many metres from there it goes on, each way. Crumbs that scatter further go over its edge. */
  readonly room: number
}

// Where each part of a leg lies among its numbers.
const POSITION = 1
const VELOCITY = 4
const SPIN = 7
const ROTATION = 10
const NUMBERS = 14

export const newLeg = (): Leg => ({
  start: 0,
  position: new Vector3(),
  velocity: new Vector3(),
  rotation: new Quaternion(),
  spin: new Vector3(),
  rest: null,
})

/** The legs of one path, as plain numbers. As vectors, those of a rain of dice would stall the garbage collector. */
export class Legs {
  readonly #numbers: number[] = []
  readonly #rests: (Rest | null)[] = []

  get length(): number {
    return this.#numbers.length / NUMBERS
  }

  get endsAtRest(): boolean {
    return this.#rests.at(-1) !== null
  }

  /** Infinity for a leg that there is not. */
  startOf(leg: number): number {
    return leg < this.length ? this.#numbers[NUMBERS * leg] : Infinity
  }

  add({ start, position: p, velocity: v, spin: s, rotation: r, rest }: Leg): void {
    this.#numbers.push(start, p.x, p.y, p.z, v.x, v.y, v.z, s.x, s.y, s.z, r.x, r.y, r.z, r.w)
    this.#rests.push(rest)
  }

  read(leg: number, target: Leg): Leg {
    const numbers = this.#numbers
    const first = NUMBERS * leg
    target.start = numbers[first]
    target.position.fromArray(numbers, first + POSITION)
    target.velocity.fromArray(numbers, first + VELOCITY)
    target.spin.fromArray(numbers, first + SPIN)
    target.rotation.fromArray(numbers, first + ROTATION)
    target.rest = this.#rests[leg]
    return target
  }
}
