import {
  type Intersection,
  type Mesh,
  type Object3D,
  type Raycaster,
  type Scene,
  Sphere,
  type Vector3,
  type Vector3Like,
} from 'three'
import {
  blowOptions,
  checkNames,
  checkOption,
  crackStyleOptions,
  type HitResult,
  limits,
  optionError,
  type OptionTable,
  resolveOptions,
  standingPointNear,
  withResult,
} from '#fracture'
import { checkedVector } from '../base/checkedVector.js'
import { attempt, FitError } from '../fit/FitError.js'
import { HollowFrame } from '../frames/HollowFrame.js'
import { instancesNear } from '../level/bounds.js'
import { type MeshFilter, shownMeshes } from '../scene/opacity.js'
import { checkUserData, type PaneHitOptions } from '../panes/options.js'
import { MeshGlass } from '../panes/MeshGlass.js'
import type { Pane } from '../panes/Pane.js'
import { glassMaterialOf } from '../scene/glassMaterials.js'
import { instanceToWorld, isBatched, isSkinned, sceneOf, updateMatrices } from '../scene/placement.js'
import { posedSphereOf } from '../scene/presentBounds.js'
import { type Crossing, crossingsOf, stopsShot } from './crossings.js'
import { GlassWorld, meshGlassOf, paneAt, settleWorldOf, worldOf } from './GlassWorld.js'
import { scattered } from './pellets.js'
import { Shielding } from './shielding.js'
import { throwByBlast } from './stirring.js'

export interface PelletSettings {
  /** How many it fires at once. Several are each half as strong, unless you give a `strength`. */
  pellets: number
  /** The most by which each strays from the ray. Several pellets have 0.05 unless you give it. */
  spread: number
}

export const pelletOptions: OptionTable<PelletSettings> = {
  pellets: { default: 1, range: [1, 20], limits: [1, 256], integer: true },
  spread: { default: 0, range: [0, 0.2], limits: [0, 1.5], unit: 'rad' },
}

interface StrikeOptions extends PaneHitOptions {
  /** A function `(mesh) => boolean`. Meshes for which it is false are ignored. */
  filter?: MeshFilter
}

export interface ShotOptions extends StrikeOptions, Partial<PelletSettings> {}

export interface BlastOptions extends StrikeOptions {
  /** Whether opaque meshes shield the glass behind them. They do unless this is false. */
  shielding?: boolean
}

/** A hit that landed, and the pane it landed on. */
export interface PaneHit extends HitResult {
  /** The pane that it landed on. */
  readonly pane: Pane
}

/** What a shot did. */
export interface Shot {
  /** A `PaneHit` for each pane that it hit, the nearest first, pellet by pellet. */
  readonly hits: PaneHit[]
  /** The raycast result of what stopped it, or its first pellet, or null if nothing did. */
  readonly stoppedBy: Intersection | null
}

/** The share of its strength that a shot keeps after each pane. */
const BULLET_KEEPS = 0.85
const OTHERS_KEEP = 0.6
/** The way through a slab is at most this many times its thickness, and this many metres more. */
const LONGEST_SLANT = 8
const THICKEST_FILM = 0.02
/** What is stuck to glass is within this many metres of it, along a shot. */
const DEEPEST_STUCK = 0.3
/** The cosine, to the normal, under which a shot grazes. */
const GRAZING = 0.6
/** What several pellets have, unless they are told otherwise. */
const BUCKSHOT = { strength: 0.5, spread: 0.05 }
/** A blast's strength at its very centre, over that at half its radius. */
const PEAK = 2

/**
 * Sends a shot along a ray, through each pane in turn, until it meets something else or is stopped. It passes what the
 * eye does, and sprites, lines and points.
 */
export function shoot(raycaster: Raycaster, objects: Object3D | Object3D[], given: ShotOptions = {}): Shot {
  if (!(raycaster as Partial<Raycaster> | undefined)?.ray) throw optionError('raycaster', 'a Raycaster', raycaster)
  const blow = checkedBlow(given, 'bullet', ['filter', ...Object.keys(pelletOptions)])
  const { filter, pellets: _pellets, spread: _spread, ...options } = given
  const defaults = (given.pellets ?? 1) > 1 ? BUCKSHOT : { strength: blow.strength }
  const { pellets, spread } = resolveOptions(pelletOptions, given, defaults as Partial<PelletSettings>)
  const strength = given.strength ?? defaults.strength
  const meshes = new Map(Array.from(meshesAmong(objects, filter), (mesh) => [mesh, sceneOf(mesh)]))
  const shots = scattered(raycaster, pellets, spread).map((pellet) =>
    fire(pellet, meshes, { ...options, ...blow, strength }),
  )
  return { hits: shots.flatMap(({ hits }) => hits), stoppedBy: shots[0].stoppedBy }
}

/** @param meshes Each with the scene that it was in. */
function fire(
  raycaster: Raycaster,
  meshes: ReadonlyMap<Mesh, Scene | null>,
  blow: PaneHitOptions & { strength: number },
): Shot {
  const hits: PaneHit[] = []
  /** By pane: how far along the ray it was last crossed. */
  const crossed = new Map<Pane, number>()
  const crossings = crossingsOf(raycaster, meshes.keys())
  for (const [i, { met: intersection, isUnseen }] of crossings.entries()) {
    // A listener to an earlier hit has taken it away.
    if (sceneOf(intersection.object) !== meshes.get(intersection.object as Mesh)) continue
    const pane = paneAt(intersection) ?? (isUnseen ? null : paneUnder(intersection, crossings.slice(i + 1)))
    if (!pane && !isUnseen && stopsShot(intersection)) return { hits, stoppedBy: intersection }
    if (!pane || isSameCrossing(pane, intersection.distance - (crossed.get(pane) ?? -Infinity))) continue
    const { direction } = raycaster.ray
    const result = ifItFits(() => pane.hit(intersection.point, { ...blow, direction }))
    // It has had all the hits that it can take.
    if (!result && pane.networkIfMade?.fracture.impacts.length === limits.impacts)
      return { hits, stoppedBy: intersection }
    if (!result) continue
    hits.push(withResult({ pane }, result))
    crossed.set(pane, intersection.distance)
    if (pane.hasGlassAt(intersection.point) && result.lostArea === 0 && !isGraze(pane, intersection, raycaster))
      return { hits, stoppedBy: intersection }
    blow.strength *= blow.kind === 'bullet' ? BULLET_KEEPS : OTHERS_KEEP
  }
  return { hits, stoppedBy: null }
}

/** The pane that something turns out to be stuck to, among the crossings behind it. */
function paneUnder(met: Intersection, behind: readonly Crossing[]): Pane | null {
  const near = behind.filter((next) => next.met.distance < met.distance + DEEPEST_STUCK)
  const pane = near.reduce<Pane | null>((found, next) => found ?? paneAt(next.met), null)
  if (pane) worldOf(pane.mesh)?.supports.neighbours.findStuckTo(pane)
  return pane ? paneAt(met) : null
}

/** A ray meets both faces of a slab, and what is stuck to it. A hit on hollow glass sees to the far wall itself. */
const isSameCrossing = (pane: Pane, metres: number) =>
  metres < Infinity && (pane.isHollow || metres < LONGEST_SLANT * pane.frame.depth + THICKEST_FILM)

/** Whether a shot only clips the edge of hollow glass, and so glances off. */
function isGraze({ frame, isHollow }: Pane, { point }: Intersection, { ray }: Raycaster): boolean {
  const { x, y } = frame.toPane(point)
  return isHollow && Math.abs(frame.normalAt(x, y).dot(ray.direction)) < GRAZING
}

/** Breaks the glass within `radius` metres of a world point, less with distance. Returns a list of the hits, the nearest first. */
export function blast(
  centre: Vector3Like,
  radius: number,
  objects: Object3D | Object3D[],
  given: BlastOptions = {},
): PaneHit[] {
  const origin = checkedVector('centre', centre)
  checkOption('radius', { default: 0, range: [0, 0] }, radius)
  const blow = checkedBlow(given, 'blast', ['filter', 'shielding'])
  const { filter, shielding = true, ...options } = given
  checkOption('shielding', { default: true }, shielding)
  const reach = new Sphere(origin, radius)
  const meshes = meshesAmong(objects, filter)
  const panes = new Set([...meshes].flatMap((mesh) => panesWithin(reach, mesh)))
  const [world] = [objects].flat().flatMap((object) => (sceneOf(object) ? GlassWorld.of(sceneOf(object)!) : [])) as (
    GlassWorld | undefined
  )[]
  if (panes.size === 0 && !world?.debrisAt(origin, radius)) return []
  const walls = new Shielding(shielding ? meshes : [], reach)
  if (world) throwByBlast(world.litter, origin, radius, blow.strength, world.up, (point) => walls.hides(point))
  const loads = [...panes].map((pane) => {
    const nearness = 1 - pane.frame.distanceTo(origin) / radius
    const strength = nearness > 0 ? blow.strength * PEAK * nearness * walls.exposureOf(pane) : 0
    return { pane, nearness, strength, scene: sceneOf(pane.mesh) }
  })
  // If they must take turns to break, the wave spreads outwards.
  loads.sort((a, b) => b.nearness - a.nearness)
  return loads.flatMap(({ pane, strength, scene }) => {
    // A listener to an earlier hit may have taken it away, or replaced its geometry.
    MeshGlass.find(pane.mesh)?.follow()
    const isThere = !pane.isRetired && sceneOf(pane.mesh) === scene
    const result = strength > 0 && isThere && ifItFits(() => load(pane, origin, { ...options, ...blow, strength }))
    return result ? withResult({ pane }, result) : []
  })
}

function load(pane: Pane, origin: Vector3, options: PaneHitOptions): HitResult | null {
  const facing = pane.frame instanceof HollowFrame ? pane.frame.bellyTowards(origin) : null
  if (facing && pane.hasGlassAt(facing) && !facing.equals(origin))
    return pane.hit(facing, { ...options, direction: facing.clone().sub(origin) })
  const { network, frame } = pane
  const { x, y, z } = frame.toPane(origin)
  const standing = standingPointNear(network.fracture, x, y)
  if (!standing) return null
  const target = frame.toWorld(standing.x, standing.y)
  return pane.hit(target, { ...options, direction: z === 0 ? undefined : target.clone().sub(origin) })
}

/** Glass that is out of reach is not fitted. */
function panesWithin(reach: Sphere, mesh: Mesh): Pane[] {
  if (!glassMaterialOf(mesh)) return []
  // Fitting would cost far more than measuring.
  if (!mesh.geometry.boundingSphere && !isBatched(mesh)) mesh.geometry.computeBoundingSphere()
  const toWorld = isSkinned(mesh) && instanceToWorld(mesh, 0)
  const posed = toWorld && posedSphereOf(mesh).applyMatrix4(toWorld)
  const isNear = (sphere: Sphere) => (posed || sphere).intersectsSphere(reach)
  return instancesNear(mesh, isNear).flatMap((instance) => ifItFits(() => meshGlassOf(mesh).panesOf(instance)) ?? [])
}

/** The meshes that show under some objects, where they are now and with the materials that they have now. */
function meshesAmong(objects: Object3D | Object3D[], filter: MeshFilter | undefined): Set<Mesh> {
  const list = [objects].flat()
  for (const object of list) {
    if (!(object as Partial<Object3D> | undefined)?.isObject3D)
      throw optionError('objects', 'an Object3D or a list of them', object)
  }
  list.forEach(updateMatrices)
  list.forEach(settleWorldOf)
  const meshes = shownMeshes(list, filter)
  for (const mesh of meshes) MeshGlass.find(mesh)?.follow()
  return meshes
}

function checkedBlow(options: StrikeOptions, kind: 'bullet' | 'blast', others: readonly string[]) {
  checkNames(options, blowOptions, crackStyleOptions, ['direction', 'userData', ...others])
  checkUserData(options.userData)
  if (options.filter && typeof options.filter !== 'function') throw optionError('filter', 'a function', options.filter)
  resolveOptions(crackStyleOptions, options)
  return resolveOptions(blowOptions, options, { kind })
}

/** A shot or a blast meets whatever is in the scene. Glass that cannot be a pane just does not break. */
function ifItFits<Found>(find: () => Found): Found | null {
  const found = attempt(find)
  return found instanceof FitError ? null : found
}
