import { type Intersection, type Mesh, type Object3D, type Raycaster, type Vector3, type Vector3Like } from 'three'
import {
  blowOptions,
  checkNames,
  checkOption,
  clamp,
  crackStyleOptions,
  type HitResult,
  optionError,
  resolveOptions,
  withResult,
} from '#fracture'
import { attempt } from '../fit/fitGeometry.js'
import { FitError } from '../fit/Surface.js'
import type { PaneHitOptions } from '../panes/options.js'
import { checkedVector, type Pane } from '../panes/Pane.js'
import { glassOf, isGlass, materialAt } from '../panes/PaneMaterial.js'
import type { PaneSet } from '../panes/PaneSet.js'
import { panesOf } from './GlassWorld.js'

/** A hit that landed, and the pane it landed on. */
export interface PaneHit extends HitResult {
  /** The pane that it landed on. */
  readonly pane: Pane
}

/** The share of its strength that a shot keeps after each pane. */
const BULLET_KEEPS = 0.85
const OTHERS_KEEP = 0.6
/** A blast's strength at its very centre, over that at half its radius. */
const PEAK = 2
/** If the middle of a pane is gone, a blast tries this many of its largest shards. */
const SHARDS_TRIED = 8

/** Sends a shot along a ray, through each pane in turn, until it meets something that is not glass or is stopped. */
export function shoot(
  raycaster: Raycaster,
  objects: Object3D | Object3D[],
  options: PaneHitOptions = {},
): { hits: PaneHit[]; stoppedBy: Intersection | null } {
  if (!(raycaster as Partial<Raycaster> | undefined)?.ray) throw optionError('raycaster', 'a Raycaster', raycaster)
  const blow = checkedBlow(options, 'bullet')
  const hits: PaneHit[] = []
  for (const intersection of raycaster.intersectObjects(listOf(objects))) {
    const pane =
      isGlass(materialAt(intersection)) && ifItFits(intersection.object, (glass) => glass.paneAt(intersection))
    if (!pane) return { hits, stoppedBy: intersection }
    // A ray meets both faces of a solid pane.
    if (hits.at(-1)?.pane === pane) continue
    const result = pane.hit(intersection.point, { ...options, ...blow, direction: raycaster.ray.direction })
    if (!result) continue
    hits.push(withResult({ pane }, result))
    if (pane.hasGlassAt(intersection.point) && result.lostArea === 0) return { hits, stoppedBy: intersection }
    blow.strength *= blow.kind === 'bullet' ? BULLET_KEEPS : OTHERS_KEEP
  }
  return { hits, stoppedBy: null }
}

/** Loads every pane within `radius` metres of a world point, less with distance. Nothing shields a pane from it. */
export function blast(
  centre: Vector3Like,
  radius: number,
  objects: Object3D | Object3D[],
  options: PaneHitOptions = {},
): PaneHit[] {
  const origin = checkedVector('centre', centre)
  checkOption('radius', { default: 0, range: [0, 0] }, radius)
  const blow = checkedBlow(options, 'blast')
  const panes = new Set<Pane>()
  for (const root of listOf(objects)) {
    root.traverse((object) => {
      if (glassOf(object as Mesh)) for (const pane of ifItFits(object, (glass) => glass.panes()) ?? []) panes.add(pane)
    })
  }
  return [...panes].flatMap((pane) => {
    const distance = pane.frame.distanceTo(origin)
    if (distance >= radius) return []
    const { x, y, z } = pane.toPane(origin)
    const target = standingPointNear(pane, x, y)
    const direction = z === 0 ? undefined : target?.clone().sub(origin)
    const result =
      target &&
      pane.hit(target, { ...options, ...blow, strength: blow.strength * PEAK * (1 - distance / radius), direction })
    return result ? withResult({ pane }, result) : []
  })
}

function listOf(objects: Object3D | Object3D[]): Object3D[] {
  const list = [objects].flat()
  for (const object of list) {
    if (!(object as Partial<Object3D> | undefined)?.isObject3D)
      throw optionError('objects', 'an Object3D or a list of them', object)
  }
  return list
}

function checkedBlow(options: PaneHitOptions, kind: 'bullet' | 'blast') {
  checkNames(options, blowOptions, crackStyleOptions, ['direction'])
  resolveOptions(crackStyleOptions, options)
  return resolveOptions(blowOptions, options, { kind })
}

/** A shot or a blast meets whatever is in the scene. Glass that cannot be a pane, such as a marble, just does not break. */
function ifItFits<Found>(object: Object3D, find: (set: PaneSet) => Found): Found | null {
  const found = attempt(() => find(panesOf(object as Mesh)))
  return found instanceof FitError ? null : found
}

/** An area load breaks a pane near its middle, drawn a little towards the blast; or, if that is gone, its largest shard. */
function standingPointNear(pane: Pane, x: number, y: number): Vector3 | null {
  const { fracture } = pane.network
  const { minX, minY, maxX, maxY } = fracture.bounds
  const towards = (value: number, low: number, high: number) => (low + high + clamp(value, low, high)) / 3
  const standing = fracture.damage.shards.records.filter(({ fall }) => !fall).sort((a, b) => b.area - a.area)
  const [cornerX, cornerY] = Array.from(fracture.options.outline!)
  const candidates = [
    { x: towards(x, minX, maxX), y: towards(y, minY, maxY) },
    ...standing.slice(0, SHARDS_TRIED),
    { x: cornerX, y: cornerY },
  ]
  const found = candidates.find((point) => fracture.hasGlassAt(point.x, point.y))
  return found ? pane.toWorld(found.x, found.y) : null
}
