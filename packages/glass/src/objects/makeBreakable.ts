import type { Material, Mesh, Object3D } from 'three'
import { checkObject, checkOption, optionError } from '#fracture'
import { type Miss, missOfModel } from '../finding/findGlass.js'
import { attempt, FitError, NoGlassError } from '../fit/FitError.js'
import { Listings } from '../level/Listings.js'
import { GlassMaterial } from '../material/GlassMaterial.js'
import { isNodeMaterial } from '../material/nodes.js'
import { type CrackLook, crackLookOptions } from '../material/options.js'
import { canBearMarks } from '../material/standIns.js'
import { objectOf } from '../panes/attachments.js'
import { MeshGlass } from '../panes/MeshGlass.js'
import { originalOf, swapMaterials } from '../panes/MeshMaterials.js'
import { checkedPaneOptions, type PaneOptions } from '../panes/options.js'
import type { Pane } from '../panes/Pane.js'
import { authoredOptions } from '../panes/resolve.js'
import { rangesPassing, type TriangleTest } from '../panes/triangles.js'
import { weatherForNow } from '../panes/weather.js'
import { glassMaterialOf, isGlass, isOwnGlass } from '../scene/glassMaterials.js'
import { surfacesUnder } from '../scene/opacity.js'
import { instancesOf, updateMatrices } from '../scene/placement.js'
import { meshGlassOf } from '../world/GlassWorld.js'
import { type Choice, type ChoiceOptions, choose, isMesh, meshesUnder } from './choosing.js'

export interface BreakableOptions extends PaneOptions, ChoiceOptions, Partial<Pick<CrackLook, 'quality'>> {}

/** What `makeBreakable` passed over, in whole or in part. */
export interface Skipped {
  /** The mesh. The part that was skipped is drawn as before. */
  readonly mesh: Mesh
  /** The mesh's name, or else its material's. */
  readonly name: string
  /** Why it is not a pane. */
  readonly cause: string
  /** What to do about it: for a near miss, the line that would include it. */
  readonly remedy: string
}

export type Breakables = Pane[] & {
  /** A `Skipped` for glass that cannot break, for each near miss, and for a model with no glass. It is a property of the list of panes. */
  readonly skipped: Skipped[]
}

interface Outcome {
  readonly panes: readonly Pane[]
  readonly refusals: readonly FitError[]
}

/**
 * Finds the glass in a model and returns a list with a `Pane` for each piece of it. The model looks the same until it is
 * hit. Given one mesh, it takes that for glass whatever it looks like, and throws if it cannot break.
 */
export function makeBreakable(object: Object3D, given: BreakableOptions = {}): Breakables {
  if (!(object as Partial<Object3D> | undefined)?.isObject3D) throw optionError('object', 'an Object3D', object)
  checkObject('options', 'an object', given)
  const { filter, materialIndex, triangles, quality, ...options } = given
  if (quality !== undefined) checkOption('quality', crackLookOptions.quality, quality)
  checkedPaneOptions(options)
  updateMatrices(object)
  const choice = choose(object, { filter, materialIndex, triangles })
  const outcomes = fitAll(choice, options)
  const panes = new Set<Pane>()
  const skipped: Skipped[] = []
  for (const [mesh, materials] of choice.glass) {
    const name = mesh.name || (materials.at(0)?.name ?? '')
    const { panes: own = [], refusals = [] } = outcomes.get(mesh) ?? {}
    if (choice.isLone && own.length === 0 && refusals[0])
      throw new FitError(refusals[0].reason, refusals[0].remedy, name)
    for (const pane of own) panes.add(pane)
    for (const [cause, remedy] of new Map(refusals.map(({ reason, remedy }) => [reason, remedy])))
      skipped.push({ mesh, name, cause, remedy })
  }
  stickOnAll(panes, isMesh(object) ? objectOf(object) : object)
  if (quality) for (const { material } of panes) if (material instanceof GlassMaterial) material.quality = quality
  for (const pane of panes) if (!pane.isCracked && MeshGlass.startsBroken(pane.mesh)) weatherForNow(pane)
  for (const { mesh, material, cause, remedy } of missesOf(choice))
    skipped.push({ mesh, name: mesh.name || material.name, cause, remedy })
  return Object.defineProperty([...panes], 'skipped', { value: skipped }) as Breakables
}

/**
 * Undoes `makeBreakable`: the mesh or model gets back its own materials and geometry, and loses its damage. Glass with a
 * `GlassMaterial` of its own keeps that, and stops shots until it is made breakable again.
 */
export function makeUnbreakable(object: Object3D): void {
  if (!(object as Partial<Object3D> | undefined)?.isObject3D) throw optionError('object', 'an Object3D', object)
  for (const mesh of meshesUnder(object)) {
    for (const pane of MeshGlass.find(mesh)?.fitted ?? []) if (pane.isCracked) pane.reset()
    // Its pane was made with it, and is not fitted again.
    if (!('isGlassPane' in mesh)) restore(mesh)
    if (!glassMaterialOf(mesh)) continue
    meshGlassOf(mesh).description.isBreakable = false
    meshGlassOf(mesh).keepHooked()
  }
}

/** What touches glass as a model is made breakable was put there by its author. */
function stickOnAll(panes: Iterable<Pane>, model: Object3D): void {
  const hasNoPanes = (mesh: Mesh) => !glassMaterialOf(mesh) || MeshGlass.find(mesh)?.isAttachment
  const others = surfacesUnder(model).filter(hasNoPanes)
  const listings = new Listings(others)
  for (const pane of panes) {
    pane.hasAllKnobs = true
    if (others.length > 0) meshGlassOf(pane.mesh).stickOn(pane, listings, () => true)
  }
}

function restore(mesh: Mesh): void {
  MeshGlass.find(mesh)?.dissolve()
  swapMaterials(mesh, originalOf)
}

/** A label that has gone with its bottle was not missed, and nor was what its author has said cannot break. */
function missesOf({ glass, misses, meshes, triangles }: Choice): Miss[] {
  const isLeft = ({ mesh, material }: Miss) =>
    [mesh.material].flat().includes(material) && authoredOptions(mesh, material).breakable !== false
  const hasNone = glass.size === 0 && !meshes.some(glassMaterialOf)
  return [...misses, (hasNone && missOfModel(meshes, triangles !== null)) || []].flat().filter(isLeft)
}

function sizeOf({ geometry }: Mesh): number {
  if (!geometry.boundingSphere && 'position' in geometry.attributes) geometry.computeBoundingSphere()
  return geometry.boundingSphere?.radius || 0
}

function fitAll({ glass, triangles }: Choice, options: PaneOptions): Map<Mesh, Outcome> {
  const breakableIn = (mesh: Mesh) =>
    glass.get(mesh)!.filter((material) => authoredOptions(mesh, material).breakable !== false)
  const meshes = [...glass.keys()].filter((mesh) => breakableIn(mesh).length > 0)
  // A bottle is fitted before its cork, which then goes with it.
  meshes.sort((a, b) => sizeOf(b) - sizeOf(a))
  return new Map(meshes.map((mesh) => [mesh, fit(mesh, breakableIn(mesh), options, triangles)]))
}

/** Gives a mesh stand-ins for some materials, and fits it. If no pane comes of that, the mesh is left as it was. */
function fit(mesh: Mesh, chosen: Material[], options: PaneOptions, test: TriangleTest | null): Outcome {
  const known = MeshGlass.find(mesh)
  if (known?.bonds.isLabel) return { panes: [], refusals: [] }
  // What was taken for a knob may now be named as glass.
  if (known?.isAttachment) known.dissolve()
  const materials = chosen.map((material) => (isOwnGlass(material) ? material : originalOf(material)))
  swapMaterials(mesh, (material) => materials[chosen.indexOf(material)] ?? material)
  const foreign = materials.find((material) => !canBearMarks(material))
  if (foreign) return { panes: [], refusals: [refusalOf(foreign)] }
  const original = mesh.material
  const isNew = !materials.every(isGlass)
  swapMaterials(mesh, (material) =>
    materials.includes(material) && !isGlass(material) ? GlassMaterial.standInFor(material) : material,
  )
  const glass = meshGlassOf(mesh)
  glass.description.isBreakable = true
  const hadPanes = glass.fitted.length > 0
  const triangles =
    test && joined(mesh, hadPanes && !isNew ? (glass.description.triangles ?? (() => true)) : null, test)
  const isConfined = triangles !== null && triangles !== glass.description.triangles
  const isRefitted = isConfined || (isNew && hadPanes)
  const damaged = isRefitted ? glass.fitted.filter(({ isCracked }) => isCracked).map(damageOf) : []
  if (isRefitted) glass.confine(triangles)

  const refusals: FitError[] = []
  const panes = instancesOf(mesh).flatMap((instance) => {
    const fitted = attempt(() => glass.instance(instance))
    if (!(fitted instanceof NoGlassError))
      refusals.push(...(fitted instanceof FitError ? [fitted] : fitted.fit.refusals))
    return fitted instanceof FitError ? [] : glass.panesOf(instance)
  })
  if (panes.length === 0 && refusals.length > 0) {
    if (isNew || isConfined) glass.dissolve()
    mesh.material = original
  } else {
    glass.configure(options)
    for (const damage of damaged) handOn(damage, glass.fitted)
  }
  return { panes, refusals }
}

const damageOf = ({ frame, network }: Pane) => ({ middle: frame.sheetToWorld(0, 0), save: network.toJSON() })

/** More glass means a new fit, in which the panes that there were have successors. */
function handOn({ middle, save }: ReturnType<typeof damageOf>, panes: readonly Pane[]): void {
  const distanceOf = ({ frame }: Pane) => frame.sheetToWorld(0, 0).distanceTo(middle)
  const nearest = panes.reduce((a, b) => (distanceOf(b) < distanceOf(a) ? b : a))
  nearest.network.load(save)
}

/** Each call adds to the glass that a mesh has. If this one adds none, the panes stay as they are. */
function joined(mesh: Mesh, before: TriangleTest | null, test: TriangleTest): TriangleTest | null {
  if (!before) return test
  const added = rangesPassing((triangle) => test(triangle) && !before(triangle), mesh, drawnRangesOf(mesh))
  return added.length > 0 ? (triangle) => before(triangle) || test(triangle) : null
}

const drawnRangesOf = ({ material, geometry }: Mesh) =>
  Array.isArray(material) ? geometry.groups : [geometry.drawRange]

function refusalOf(material: Material): FitError {
  const remedy = isNodeMaterial(material)
    ? "Import 'three-shatter/webgpu' and draw it with a WebGPURenderer, or give it a material that has no nodes"
    : "Give it one of three's mesh materials. A mirror can be a MeshStandardMaterial with metalness 1"
  return new FitError(`cracks cannot be drawn in its ${material.type}`, remedy)
}
