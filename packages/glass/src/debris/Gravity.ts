import { Object3D, Quaternion, Vector3 } from 'three'

/** In m/s². */
export const EARTH_GRAVITY = 9.81

/** An acceleration, and the heights that it gives meaning to. */
export class Gravity {
  /** In m/s². */
  readonly strength: number
  /** A unit vector. With no gravity, it is three's own. */
  readonly up: Vector3
  /** Turns the y axis to `up`. */
  readonly tilt: Quaternion
  readonly untilt: Quaternion

  constructor(acceleration: Vector3) {
    this.strength = acceleration.length()
    this.up = (this.strength > 0 ? acceleration.clone().negate() : Object3D.DEFAULT_UP.clone()).normalize()
    this.tilt = new Quaternion().setFromUnitVectors(new Vector3(0, 1, 0), this.up)
    this.untilt = this.tilt.clone().invert()
  }

  heightOf(point: Vector3): number {
    return point.dot(this.up)
  }

  /** A direction as it would be if up were the y axis. */
  untilted(direction: Vector3): Vector3 {
    return direction.clone().applyQuaternion(this.untilt)
  }

  /** Moves a point straight up or down to a height, in place. */
  lift(point: Vector3, height: number): Vector3 {
    return point.addScaledVector(this.up, -this.heightOf(point)).addScaledVector(this.up, height)
  }

  /** The seconds that something thrown takes to come down to a height. */
  secondsToFall(position: Vector3, velocity: Vector3, height: number): number {
    const drop = Math.max(this.heightOf(position) - height, 0)
    const rise = this.heightOf(velocity)
    if (this.strength === 0) return rise < 0 ? drop / -rise : Infinity
    return (rise + Math.sqrt(rise * rise + 2 * this.strength * drop)) / this.strength
  }
}
