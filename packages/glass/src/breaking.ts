import {
  type Intersection,
  type Material,
  type Mesh,
  type Object3D,
  type Raycaster,
  Vector3,
  type Vector3Like,
} from 'three'
import {
  blowOptions,
  checkFinite,
  checkOption,
  clamp,
  glassOptions,
  type HitResult,
  resolveOptions,
  withResult,
} from '#fracture'
import { Breakable, distanceTo, isGlass, materialAt } from './Breakable.js'
import { networkOptions } from './CrackNetwork.js'
import { FitError } from './fit/Surface.js'
import { GlassMaterial } from './material/GlassMaterial.js'
import { debrisOptions, type Pane, type PaneHitOptions, type PaneOptions } from './Pane.js'

export interface BreakableOptions extends PaneOptions {
  /** In a mesh of several materials, none yet a GlassMaterial: the one that is the glass. */
  materialIndex?: number
}

/** A hit that landed, and the pane it landed on. */
export interface PaneHit extends HitResult {
  readonly pane: Pane
}

/** Meshes that shared a material share its stand-in. */
const standIns = new WeakMap<Material, GlassMaterial>()

/**
 * Fits a mesh and returns its panes: one for each sheet of glass in each instance. If the mesh has no GlassMaterial,
 * it gets one that keeps the look of the material it had. Throws, saying why, if the mesh cannot be a pane.
 */
export function makeBreakable(mesh: Mesh, { materialIndex, ...options }: BreakableOptions = {}): Pane[] {
  const breakable = Breakable.of(mesh)
  resolveOptions({ ...glassOptions, ...networkOptions, ...debrisOptions }, options)
  const original = mesh.material
  if (!breakable.material) {
    const materials = [original].flat()
    if (materials.length > 1) {
      checkOption(
        'materialIndex',
        { default: 0, range: [0, 0], limits: [0, materials.length - 1], integer: true },
        materialIndex,
      )
    }
    const old = materials[materials.length > 1 ? materialIndex! : 0]
    if (!standIns.has(old)) standIns.set(old, GlassMaterial.from(old))
    mesh.material = Array.isArray(original)
      ? original.map((material) => (material === old ? standIns.get(old)! : material))
      : standIns.get(old)!
  }
  try {
    const panes = breakable.panes()
    breakable.options = { ...breakable.options, ...options }
    return panes
  } catch (error) {
    mesh.material = original
    throw error
  }
}

/** Sends a shot along a ray, through each pane in turn, until it meets something that is not glass or is stopped. */
export function shoot(
  raycaster: Raycaster,
  objects: Object3D | Object3D[],
  options: PaneHitOptions = {},
): { hits: PaneHit[]; stoppedBy: Intersection | null } {
  const blow = resolveOptions(blowOptions, options, { kind: 'bullet' })
  const hits: PaneHit[] = []
  for (const intersection of raycaster.intersectObjects([objects].flat())) {
    const pane =
      isGlass(materialAt(intersection)) && ifItFits(intersection.object, (glass) => glass.paneAt(intersection))
    if (!pane) return { hits, stoppedBy: intersection }
    // A ray meets both faces of a solid pane.
    if (hits.at(-1)?.pane === pane) continue
    const result = pane.hit(intersection.point, { ...options, ...blow, direction: raycaster.ray.direction })
    if (!result) continue
    hits.push(withResult({ pane }, result))
    if (pane.hasGlassAt(intersection.point) && result.lostArea === 0) return { hits, stoppedBy: intersection }
    blow.strength *= blow.kind === 'bullet' ? 0.85 : 0.6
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
  const origin = new Vector3().copy(centre)
  checkFinite('centre', origin.lengthSq())
  checkOption('radius', { default: 0, range: [0, 0] }, radius)
  const blow = resolveOptions(blowOptions, options, { kind: 'blast' })
  const panes = new Set<Pane>()
  for (const root of [objects].flat()) {
    root.traverse((object) => {
      if ([(object as Mesh).material].flat().some(isGlass))
        for (const pane of ifItFits(object, (glass) => glass.panes()) ?? []) panes.add(pane)
    })
  }
  return [...panes].flatMap((pane) => {
    const distance = distanceTo(pane, origin)
    if (distance >= radius) return []
    const { x, y, z } = pane.toPane(origin)
    const target = standingPointNear(pane, x, y)
    const direction = z === 0 ? undefined : target?.clone().sub(origin)
    const result =
      target &&
      pane.hit(target, { ...options, ...blow, strength: blow.strength * 2 * (1 - distance / radius), direction })
    return result ? withResult({ pane }, result) : []
  })
}

/** A shot or a blast meets whatever is in the scene. Glass that cannot be a pane, such as a marble, just does not break. */
function ifItFits<Found>(object: Object3D, find: (breakable: Breakable) => Found): Found | null {
  try {
    return find(Breakable.of(object as Mesh))
  } catch (error) {
    if (error instanceof FitError) return null
    throw error
  }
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
    ...standing.slice(0, 8),
    { x: cornerX, y: cornerY },
  ]
  const found = candidates.find((point) => fracture.hasGlassAt(point.x, point.y))
  return found ? pane.toWorld(found.x, found.y) : null
}
