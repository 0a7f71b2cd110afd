import { Box2, Matrix4, Vector2, Vector3 } from 'three'
import { angleOf, cos, length, sin, TURN } from '#fracture'
import type { Form, Pose } from '../Form.js'
import type { Profile } from './Profile.js'

/** On its axis, the way round is taken to be this share of its widest radius long, so that no frame is flat. */
const LEAST_RADIUS = 1e-3

/**
 * The shape of hollow glass in a geometry. Its own space has its axis along y. On its sheet, x is the angle round that
 * axis from z, and y is the distance along its profile. Any point has a place there, so both of its walls, a handle and a
 * label all share one set of cracks.
 */
export class Vessel implements Form {
  readonly bounds: Box2
  readonly rings: readonly (readonly number[])[]
  readonly axes = null
  readonly isPlanar = false
  readonly #toGeometry: Matrix4

  /**
   * @param fromGeometry From the geometry's space to its own.
   * @param anchor One of its triangles, by which it follows bones and morphs: the vertices, and where they are at rest.
   */
  constructor(
    readonly profile: Profile,
    readonly fromGeometry: Matrix4,
    readonly leastVertex: number,
    private readonly anchor: { readonly vertices: readonly number[]; readonly corners: readonly Vector3[] },
  ) {
    this.#toGeometry = fromGeometry.clone().invert()
    this.bounds = new Box2(new Vector2(-TURN / 2, 0), new Vector2(TURN / 2, profile.length))
    this.rings = [[-TURN / 2, 0, TURN / 2, 0, TURN / 2, profile.length, -TURN / 2, profile.length]]
  }

  /** From its own space to the world. */
  toWorld(meshToWorld: Matrix4, pose?: Pose): Matrix4 {
    const toWorld = meshToWorld.clone()
    if (pose) toWorld.multiply(frameOf(this.anchor.vertices.map(pose))).multiply(frameOf(this.anchor.corners).invert())
    return toWorld.multiply(this.#toGeometry)
  }

  /** The place on its sheet of a point in its own space. */
  placeOf({ x, y, z }: Vector3): [angle: number, along: number] {
    return [angleOf(z, x), this.profile.alongAt(length(x, z), y)]
  }

  /** Whether a triangle in its own space faces away from the inside. */
  isOutside(a: Vector3, b: Vector3, c: Vector3): boolean {
    const { x, y, z } = a.clone().add(b).add(c).divideScalar(3)
    const radius = length(x, z)
    const { outward, upward } = this.profile.at(this.profile.alongAt(radius, y))
    return (
      b
        .clone()
        .sub(a)
        .cross(c.clone().sub(a))
        .dot(new Vector3(upward * x, -outward * radius, upward * z)) > 0
    )
  }

  frameAt(angle: number, along: number, meshToWorld: Matrix4, pose?: Pose): Matrix4 {
    const { radius, height, outward, upward } = this.profile.at(along)
    const [east, north] = [sin(angle), cos(angle)]
    const round = new Vector3(north, 0, -east).multiplyScalar(Math.max(radius, LEAST_RADIUS * this.profile.widest))
    const onward = new Vector3(outward * east, upward, outward * north)
    const origin = new Vector3(radius * east, height, radius * north)
      .addScaledVector(round, -angle)
      .addScaledVector(onward, -along)
    const normal = new Vector3(upward * east, -outward, upward * north)
    const frame = new Matrix4()
      .makeBasis(round, onward, normal)
      .setPosition(origin)
      .premultiply(this.toWorld(meshToWorld, pose))
    normal.setFromMatrixColumn(frame, 2).normalize().toArray(frame.elements, 8)
    return frame
  }

  project(world: Vector3, meshToWorld: Matrix4, pose?: Pose): Vector3 {
    const [angle, along] = this.placeOf(world.clone().applyMatrix4(this.toWorld(meshToWorld, pose).invert()))
    return world
      .clone()
      .applyMatrix4(this.frameAt(angle, along, meshToWorld, pose).invert())
      .setX(angle)
      .setY(along)
  }
}

function frameOf([a, b, c]: readonly Vector3[]): Matrix4 {
  const [x, y] = [b.clone().sub(a), c.clone().sub(a)]
  const normal = x.clone().cross(y)
  return new Matrix4().makeBasis(x, y, normal.divideScalar(Math.sqrt(normal.length()))).setPosition(a)
}
