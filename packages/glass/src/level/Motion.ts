import { Matrix4, type Vector3 } from 'three'

/** The speed is that over this many steps, as a game's physics may not move things in every frame. */
const MOST_SAMPLES = 6
/** A move that is more than this share of all the latest is a jump, and gives no speed. */
const JUMP = 0.75

interface Sample {
  time: number
  readonly pose: Matrix4
}

/** How something has been moving, from its matrix at each step. */
export class Motion {
  readonly pose = new Matrix4()
  isMoving = false
  #time = NaN
  /** Its pose when that time began. A game that steps time by hand may move it later in the same step. */
  readonly #stepped = new Matrix4()
  /** Its earlier poses, the oldest first. None while it stands still. */
  readonly #trail: Sample[] = []
  /** From where a point of it is, to where that was `#span` seconds ago. */
  #back: Matrix4 | null = null
  #span = 0

  get isStill(): boolean {
    return this.#trail.length === 0
  }

  /** Returns whether the pose is new. */
  note(pose: Matrix4, time: number): boolean {
    const trail = this.#trail
    const hasMoved = !pose.equals(this.pose)
    if (time < this.#time) trail.length = 0
    if (time > this.#time && (trail.length > 0 || !pose.equals(this.#stepped))) {
      const sample = trail.length === MOST_SAMPLES ? trail.shift()! : { time, pose: new Matrix4() }
      sample.time = this.#time
      sample.pose.copy(this.#stepped)
      trail.push(sample)
    }
    if (time !== this.#time) this.#stepped.copy(pose)
    this.#time = time
    if (hasMoved) this.pose.copy(pose)
    if (trail.length > 0 || this.isMoving) this.#measure()
    return hasMoved
  }

  /** Takes it to be moving at a velocity, until its next step. */
  assume({ x, y, z }: Vector3): void {
    this.#back = (this.#back ?? new Matrix4()).makeTranslation(-x, -y, -z)
    this.#span = 1
    this.isMoving = true
  }

  /** A motion that keeps the speed that this one has now. */
  frozen(): Motion {
    const frozen = new Motion()
    frozen.isMoving = this.isMoving
    frozen.#back = this.#back?.clone() ?? null
    frozen.#span = this.#span
    return frozen
  }

  /** The velocity of the point of it that is at a world point. */
  velocityAt(point: Vector3, target: Vector3): Vector3 {
    if (!this.isMoving) return target.set(0, 0, 0)
    return target.copy(point).applyMatrix4(this.#back!).sub(point).divideScalar(-this.#span)
  }

  #measure(): void {
    const trail = this.#trail
    let travel = 0
    let longest = 0
    for (let i = 0; i < trail.length; i++) {
      const move = distanceBetween(trail[i].pose, trail[i + 1]?.pose ?? this.#stepped)
      travel += move
      longest = Math.max(longest, move)
    }
    if (travel === 0) trail.length = 0
    this.isMoving = longest < JUMP * travel && this.#stepped.determinant() !== 0
    if (!this.isMoving) return
    this.#back = (this.#back ?? new Matrix4()).copy(this.#stepped).invert().premultiply(trail[0].pose)
    this.#span = this.#time - trail[0].time
  }
}

function distanceBetween({ elements: a }: Matrix4, { elements: b }: Matrix4): number {
  let sum = 0
  for (let i = 0; i < a.length; i++) sum += Math.abs(a[i] - b[i])
  return sum
}
