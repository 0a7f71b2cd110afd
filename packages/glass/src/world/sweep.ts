import { Object3D, Vector3, type Vector3Like } from 'three'
import { checkNames, clamp, optionError, type OptionTable, resolveOptions, withResult } from '#fracture'
import { checkedVector } from '../base/checkedVector.js'
import { checkUserData } from '../panes/options.js'
import type { Pane } from '../panes/Pane.js'
import { ram } from '../panes/strength.js'
import type { MeshFilter } from '../scene/opacity.js'
import { isUnder, sceneOf } from '../scene/placement.js'
import { boxOf, type Convex, convexOf, sweptBy, type Volume } from '../shapes/Convex.js'
import type { PaneHit } from './breaking.js'
import { type Contact, firstContact, SKIN } from './contact.js'
import { GlassWorld, meshGlassOf } from './GlassWorld.js'
import { PaneIndex } from './PaneIndex.js'
import { kickAlong } from './stirring.js'

export interface SweepSettings {
  /** For how long it moves. With 1, the velocity is just an offset. */
  seconds: number
  /** How heavy it is. With none it breaks nothing, and the sweep is a query. */
  mass: number
}

export const sweepOptions: OptionTable<SweepSettings> = {
  seconds: { default: 1, range: [0, 1], unit: 's' },
  mass: { default: 0, range: [0, 200], limits: [0, Infinity], unit: 'kg' },
}

export interface SweepOptions extends Partial<SweepSettings> {
  /** A function `(mesh) => boolean`. Glass for which it is false is ignored, such as what the body carries. */
  filter?: MeshFilter
  /** As a hit's. */
  userData?: unknown
}

/** What a sweep did. */
export interface Sweep {
  /** How far the shape may move. The sweep does not move it. */
  readonly offset: Vector3
  /** Its velocity afterwards: less for the glass that it broke, and with none into the glass that stopped it. */
  readonly velocity: Vector3
  /** A `PaneHit` for each blow that it struck. */
  readonly hits: PaneHit[]
  /** The `pane`, the world `point` and the `normal` of the first glass that it could not pass, or null. */
  readonly stoppedBy: { readonly pane: Pane; readonly point: Vector3; readonly normal: Vector3 } | null
}

/** It stops where it is after sliding so often, or striking so many blows; and strikes one pane only so often. */
const MOST_SLIDES = 6
const MOST_BLOWS = 64
const BLOWS_PER_PANE = 3
/** A heavier body than this many kilograms does no more. */
const HEAVIEST = 1e9
/** In m/s. */
const STILL = 1e-9

/**
 * Moves a `Sphere`, a `Box3` or a `Capsule` against the glass in a scene, and nothing else. Glass stops it, and it slides
 * along that, unless it has the mass and speed to burst through.
 */
export function sweep(shape: Volume, velocity: Vector3Like, scene: Object3D, options: SweepOptions = {}): Sweep {
  const body = convexOf(shape)
  const speed = checkedVector('velocity', velocity)
  checkNames(options, sweepOptions, ['filter', 'userData'])
  const { seconds, mass } = resolveOptions(sweepOptions, options)
  const { filter, userData } = options
  checkUserData(userData)
  const firstMet = finderIn(scene, filter)
  const root = sceneOf(scene)
  const world = root && GlassWorld.of(root)
  const up = world?.up ?? Object3D.DEFAULT_UP
  const offset = new Vector3()
  const hits: PaneHit[] = []
  const walls: Contact[] = []
  const moveBy = (step: Vector3) => [offset, ...body.points].forEach((point) => point.add(step))
  for (let left = seconds; walls.length < MOST_SLIDES && hits.length < MOST_BLOWS && left * speed.length() > 0;) {
    const move = speed.clone().multiplyScalar(left)
    const contact = firstMet(body, move)
    moveBy(move.multiplyScalar(contact?.share ?? 1))
    if (!contact) break
    const { pane, point, normal } = contact
    left *= 1 - contact.share
    const isLeaning = contact.firstGap < 2 * SKIN
    const mayStrike = hits.filter((hit) => hit.pane === pane).length < BLOWS_PER_PANE
    const blow = {
      shape: body,
      velocity: speed,
      mass: Math.min(mass, HEAVIEST),
      point,
      normal,
      isLeaning,
      up,
      userData,
    }
    const result = mayStrike ? ram(pane, blow) : null
    if (result) hits.push(withResult({ pane }, result))
    if (result && result.lostArea > 0) continue
    walls.push(contact)
    moveBy(normal.clone().multiplyScalar(clamp(SKIN - contact.gap, 0, SKIN / 2)))
    slide(speed, walls)
  }
  if (world && mass > 0 && seconds > 0)
    kickAlong(world.litter, sweptBy(body, offset.clone().negate()), offset.clone().divideScalar(seconds), up)
  const { pane, point, normal } = walls.at(0) ?? {}
  return { offset, velocity: speed, hits, stoppedBy: pane ? { pane, point: point!, normal: normal! } : null }
}

/** Takes from a velocity what goes into the last wall. If that sends it into an earlier one, it follows their crease. */
function slide(velocity: Vector3, walls: readonly Contact[]): void {
  const { normal } = walls.at(-1)!
  const wallAhead = () => walls.find((wall) => wall.normal.dot(velocity) < -STILL)
  velocity.projectOnPlane(normal)
  const other = wallAhead()
  if (other) velocity.projectOnVector(normal.clone().cross(other.normal))
  if (wallAhead()) velocity.set(0, 0, 0)
}

function finderIn(root: Object3D, filter: MeshFilter | undefined) {
  if (!(root as Partial<Object3D> | undefined)?.isObject3D) throw optionError('scene', 'an Object3D', root)
  if (filter && typeof filter !== 'function') throw optionError('filter', 'a function', filter)
  const scene = sceneOf(root)
  const world = scene && GlassWorld.of(scene)
  const index = world?.index ?? new PaneIndex(root, meshGlassOf)
  world?.ledger.settle()
  return (body: Convex, move: Vector3): Contact | null => {
    const reach = boxOf(sweptBy(body, move)).expandByScalar(SKIN)
    let first: Contact | null = null
    for (const pane of index.within(reach)) {
      const contact = isUnder(pane.mesh, root) && (filter?.(pane.mesh) ?? true) && firstContact(pane, body, move, reach)
      if (contact && contact.share < (first?.share ?? Infinity)) first = contact
    }
    return first
  }
}
