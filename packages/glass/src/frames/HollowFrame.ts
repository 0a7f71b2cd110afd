import { Matrix3, Matrix4, type Mesh, Vector3 } from 'three'
import {
  clamp,
  cos,
  type HollowLayout,
  laidFlat,
  length,
  outlineOf,
  type PaneShape,
  rolledUp,
  type Side,
  sin,
  TURN,
} from '#fracture'
import { PaneFrame } from './PaneFrame.js'
import { instanceToWorld } from '../scene/placement.js'
import { SEAM } from '../records/meshLayouts.js'
import type { End } from '../fit/hollow/Profile.js'
import type { Vessel } from '../fit/hollow/Vessel.js'

/** The cone touches the glass no nearer to an end than this share of the profile. */
const END_ROOM = 0.03
/** A cone is open by at least the rest of a turn, and one that is nearly a tube is one. */
const FLATTEST = 0.96
const LEAST_TAPER = 0.06
/** The outline lies this far beyond the glass, so that no triangle cuts its corner: in radians round, and in radii along. */
const SIDE_ROOM = 1e-3
const END_MARGIN = 0.06
/** It stands on an end if its axis rises this steeply. */
const UPRIGHT = 0.9
/** Sizes that differ by less than this share are the same. */
const SAME_SCALE = 0.01
/** Digits that a map keeps, so that a mesh that is only moved keeps its map. */
const DIGITS = 6
/** The steps in which a shot is followed across the inside. */
const CROSSING_STEPS = 48
/** The steps in each round of a search along the profile, and the share of it at which the search ends. */
const SEARCH_STEPS = 64
const FINEST_SEARCH = 1e-6

const seamOf = ({ elements: e }: Matrix3) => SEAM - e[6] / e[0]

/** The same angle, within a turn past a seam. */
const past = (seam: number, angle: number) => angle - TURN * Math.floor((angle - seam) / TURN)

/**
 * Where hollow glass lies. Its map from the sheet gives metres round and along from the place where it is laid flat
 * from, which is its first hit. The cone that touches it there then unrolls them, with no stretch near that place.
 */
export class HollowFrame extends PaneFrame {
  /** The place on the sheet that it is to be laid flat from, and its radius there. */
  #aim: readonly [angle: number, along: number, radius: number]
  #layout: { map: Matrix3; layout: HollowLayout } | null = null
  readonly #fromMeshes = new WeakMap<Mesh, Matrix4>()

  constructor(
    mesh: Mesh,
    instance: number,
    readonly vessel: Vessel,
  ) {
    super(mesh, instance, vessel)
    const { length, widest } = vessel.profile
    this.#aim = [0, length / 2, widest]
    this.fromSheet = this.upright
  }

  override get upright(): Matrix3 {
    return this.#mapAt(1)
  }

  /** The angle on the sheet at which it is cut open. */
  get seam(): number {
    return seamOf(this.fromSheet)
  }

  /** As its map makes it, whatever holds it. */
  get layout(): HollowLayout {
    if (this.#layout?.map !== this.fromSheet)
      this.#layout = { map: this.fromSheet, layout: this.#layoutBy(this.fromSheet) }
    return this.#layout.layout
  }

  /** From the vessel's own space to the world. */
  vesselToWorld(meshToWorld = this.meshToWorld()): Matrix4 {
    return this.vessel.toWorld(meshToWorld, this.pose)
  }

  /** To the vessel's space from the geometry of its own mesh, or of one that moves with it. */
  vesselFrom(mesh: Mesh): Matrix4 {
    if (mesh === this.mesh) return this.vessel.fromGeometry
    if (!this.#fromMeshes.has(mesh)) {
      const relative = this.meshToWorld().invert().multiply(instanceToWorld(mesh, this.instance))
      this.#fromMeshes.set(mesh, relative.premultiply(this.vessel.fromGeometry))
    }
    return this.#fromMeshes.get(mesh)!
  }

  override aimAt(world: Vector3): void {
    const { profile } = this.vessel
    const point = world.clone().applyMatrix4(this.vesselToWorld().invert())
    const [angle, found] = this.vessel.placeOf(point)
    const along = clamp(found, END_ROOM * profile.length, (1 - END_ROOM) * profile.length)
    const { radius } = profile.at(along)
    // A flat side is nearer to the axis than the profile is.
    this.#aim = [angle, along, clamp(length(point.x, point.z), radius / 2, radius)]
  }

  override measure(): Matrix3 | null {
    const toWorld = this.vesselToWorld()
    return toWorld.determinant() === 0 ? null : this.#mapAt(toWorld.getMaxScaleOnAxis())
  }

  override ringsBy(map: Matrix3): number[][] {
    return [outlineOf(this.#layoutBy(map))]
  }

  override shapeBy(map: Matrix3, framed?: readonly Side[]): PaneShape {
    const hollow = { ...this.#layoutBy(map), ...(framed?.length !== 0 && this.#mounting()) }
    return { outline: outlineOf(hollow), holes: [], hollow }
  }

  override carry(x: number, y: number, from: Matrix3, to: Matrix3): [x: number, y: number] {
    const [a, b] = [from.elements, to.elements]
    const [around, along] = rolledUp(this.#layoutBy(from), x, y)
    const angle = past(seamOf(to), (around - a[6]) / a[0])
    return laidFlat(this.#layoutBy(to), b[0] * angle + b[6], (b[4] * (along - a[7])) / a[4] + b[7])
  }

  /** The glass tells where it was laid flat from, but for its height, which is found from how far it reaches down. */
  override mapsFor(glass: PaneShape): Matrix3[] {
    const { hollow } = glass
    if (!hollow) return []
    const scale = this.vesselToWorld().getMaxScaleOnAxis()
    const radius = (hollow.right - hollow.left) / (TURN + 2 * SIDE_ROOM) / scale
    const mapAt = (along: number) => this.#mapAt(scale, [hollow.angle, along, radius])
    const missAt = (along: number) => {
      const { bottom, top, foot, neck } = this.#layoutBy(mapAt(along))
      return (
        Math.abs(bottom - hollow.bottom) +
        Math.abs(top - hollow.top) +
        Math.abs(foot - hollow.foot + neck - hollow.neck)
      )
    }
    const { length } = this.vessel.profile
    let best = length / 2
    for (let span = length; span > length * FINEST_SEARCH; span /= SEARCH_STEPS / 2) {
      const tries = Array.from({ length: SEARCH_STEPS + 1 }, (_, i) => best + span * (i / SEARCH_STEPS - 1 / 2))
      const inside = tries.filter((along) => along > 0 && along < length)
      best = inside.reduce((a, b) => (missAt(b) < missAt(a) ? b : a))
    }
    return [mapAt(best)]
  }

  override admits({ elements }: Matrix3): boolean {
    return Math.abs(elements[4] / this.vesselToWorld().getMaxScaleOnAxis() - 1) < SAME_SCALE
  }

  /** The angle must be within a turn past the seam. */
  override flatten(angle: number, along: number): [x: number, y: number] {
    const { elements: e } = this.fromSheet
    return laidFlat(this.layout, e[0] * angle + e[6], e[4] * along + e[7])
  }

  override toPane(world: Vector3): Vector3 {
    const found = this.vessel.project(world, this.meshToWorld(), this.pose)
    return found.set(...this.flatten(past(this.seam, found.x), found.y), found.z)
  }

  override at(x: number, y: number, meshToWorld = this.meshToWorld()): Matrix4 {
    const { elements: e } = this.fromSheet
    const { bend } = this.layout
    const [around, along] = rolledUp(this.layout, x, y)
    const [angle, onSheet] = [(around - e[6]) / e[0], (along - e[7]) / e[4]]
    const [east, north, narrowing] = [sin(around * bend), cos(around * bend), e[0] * (1 - along * bend)]
    const [a, b, c, d] = [north / narrowing, east / narrowing, -east / e[4], north / e[4]]
    const toSheet = new Matrix4(
      a,
      b,
      0,
      angle - a * x - b * y,
      c,
      d,
      0,
      onSheet - c * x - d * y,
      0,
      0,
      1,
      0,
      0,
      0,
      0,
      1,
    )
    return this.vessel.frameAt(angle, onSheet, meshToWorld, this.pose).multiply(toSheet)
  }

  /** The world point that faces another, halfway between its stout ends. A blast breaks it there. */
  bellyTowards(world: Vector3): Vector3 {
    const { bottom, top, length } = this.vessel.profile
    const { x: angle } = this.vessel.project(world, this.meshToWorld(), this.pose)
    return this.sheetToWorld(angle, ((bottom.stout ?? 0) + (top.stout ?? length)) / 2)
  }

  /** Where a shot that has come in at a world point meets the far wall; null if it leaves by an opening. */
  exitOf(entry: Vector3, direction: Vector3): Vector3 | null {
    const { profile } = this.vessel
    const toWorld = this.vesselToWorld()
    const toVessel = toWorld.clone().invert()
    const point = entry.clone().applyMatrix4(toVessel)
    const stride = length(2 * profile.widest, profile.high - profile.low) / CROSSING_STEPS
    const step = direction.clone().transformDirection(toVessel).multiplyScalar(stride)
    let isClear = false
    for (let i = 0; i < CROSSING_STEPS; i++) {
      const gap = profile.distanceTo(length(point.add(step).x, point.z), point.y)
      if (isClear && gap < stride) return point.addScaledVector(step, gap / stride).applyMatrix4(toWorld)
      isClear ||= gap > stride
    }
    return null
  }

  #mapAt(scale: number, [angle, along, radius] = this.#aim): Matrix3 {
    const round = (value: number) => Number(value.toPrecision(DIGITS))
    const [girth, size] = [round(radius * scale), round(scale)]
    return new Matrix3(girth, 0, -girth * round(angle), 0, size, -size * round(along), 0, 0, 1)
  }

  #layoutBy({ elements: e }: Matrix3): HollowLayout {
    const { profile } = this.vessel
    const [radius, scale, start] = [e[0], e[4], e[7]]
    const end = start + scale * profile.length
    const { outward } = profile.at(-start / scale)
    // The cone's tip lies beyond the glass.
    const toEnd = outward < 0 ? end : -start
    const taper = FLATTEST * Math.min(Math.abs(outward), radius / toEnd)
    const bend = taper < LEAST_TAPER ? 0 : (-Math.sign(outward) * taper) / radius
    const marginOf = (along: number) =>
      END_MARGIN * Math.min(radius, 1 / Math.abs(bend) - along * Math.sign(bend)) +
      (bend * along < 0 ? END_MARGIN * Math.abs(along) * taper : 0)
    const [bottom, top] = [start - marginOf(start), end + marginOf(end)]
    const stoutOf = ({ stout }: End, otherwise: number) => (stout === null ? otherwise : start + scale * stout)
    return {
      angle: 0 - e[6] / e[0],
      bend,
      left: radius * (SEAM - SIDE_ROOM),
      right: radius * (SEAM + TURN + SIDE_ROOM),
      bottom,
      top,
      foot: stoutOf(profile.bottom, bottom),
      neck: stoutOf(profile.top, top),
      held: 'neither',
      isFixed: false,
    }
  }

  /** A bulb is fixed by its neck, however it is turned. Anything else may stand on a flat end. */
  #mounting(): Pick<HollowLayout, 'held' | 'isFixed'> {
    const { bottom, top } = this.vessel.profile
    const isBulb = (neck: End, globe: End) => neck.isNarrow && globe.stout === null
    if (isBulb(bottom, top) || isBulb(top, bottom)) return { held: bottom.isNarrow ? 'bottom' : 'top', isFixed: true }
    const { y: rise } = new Vector3(0, 1, 0).transformDirection(this.vesselToWorld())
    const stands = Math.abs(rise) > UPRIGHT && (rise > 0 ? bottom : top).isFlat
    return { held: !stands ? 'neither' : rise > 0 ? 'bottom' : 'top', isFixed: false }
  }
}

/** The world point halfway up the axis of a pane that is hollow. */
export function middleOf({ frame }: { frame: PaneFrame }, meshToWorld?: Matrix4): Vector3 {
  const { low, high } = (frame as HollowFrame).vessel.profile
  return new Vector3(0, (low + high) / 2, 0).applyMatrix4((frame as HollowFrame).vesselToWorld(meshToWorld))
}
