// How well one can see through a pane. The figures are judged by eye against the picture.
import type { Material, MeshPhysicalMaterial } from 'three'
import { type Fracture, length } from '#fracture'
import { isOpaque } from '../scene/opacity.js'
import type { PaneMaterial } from './PaneMaterial.js'

/** The shares that are left by dice, by stained glass and by the worst dirt. */
const DICED = 0.2
const STAINED = 0.35
const FILTHY = 0.6
/** Frost hides half at this roughness. */
const HALF_FROSTED = 0.25
/** The middle of a bruise hides this much: more where an interlayer holds the crushed glass. */
const BRUISED = 0.5
const LAMINATED_BRUISE = 0.85
/** A bruise hides half as much at this many times its radius. */
const BRUISE_REACH = 1.2

type Look = Material &
  Partial<Pick<MeshPhysicalMaterial, 'roughness' | 'metalness' | 'transmission'>> & { body?: number; dirt?: number }

/** Of whole glass. */
export function clarityOf(material: PaneMaterial | undefined): number {
  if (!material) return 1
  const { roughness = 0, metalness = 0, transmission = 0, body = 0, dirt = 0, opacity } = material as Look
  const { original } = material
  const clean = (1 - body) * (1 - dirt * (1 - FILTHY)) * (material.lead ? STAINED : 1)
  // A model's plain transparent material is drawn sharp, however rough it is.
  if (original && body === 0 && transmission === 0) return isOpaque(original) ? 0 : clean * (1 - opacity)
  return (clean * (transmission || 1) * (1 - metalness)) / (1 + (roughness / HALF_FROSTED) ** 4)
}

/** The share of that which its cracks leave, at a point where it stands. */
export function clarityThrough({ damage, settings, impacts }: Fracture, x: number, y: number): number {
  const most = settings.glass === 'laminated' ? LAMINATED_BRUISE : BRUISED
  let clarity = damage.isDiced ? DICED : 1
  for (const { x: hitX, y: hitY, bruise } of impacts)
    if (bruise > 0) clarity *= 1 - most / (1 + (length(x - hitX, y - hitY) / (BRUISE_REACH * bruise)) ** 4)
  return clarity
}
