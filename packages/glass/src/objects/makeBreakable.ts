import type { Material, Mesh, Object3D } from 'three'
import { checkObject, checkOption, optionError } from '#fracture'
import { attempt, FitError } from '../fit/FitError.js'
import type { Range } from '../fit/weld.js'
import { lesserPartsOf } from './lesserParts.js'
import { looksLikeGlass } from './looksLikeGlass.js'
import { checkedPaneOptions, type PaneOptions } from '../panes/options.js'
import type { Pane } from '../panes/Pane.js'
import { glassMaterialOf, isGlass, isOwnGlass } from '../scene/glassMaterials.js'
import { MeshGlass } from '../panes/MeshGlass.js'
import { originalOf, swapMaterials } from '../panes/MeshMaterials.js'
import { authoredOptions } from '../panes/resolve.js'
import { weatherForNow } from '../panes/weather.js'
import { instancesOf } from '../scene/placement.js'
import { GlassMaterial } from '../material/GlassMaterial.js'
import { isNodeMaterial } from '../material/nodes.js'
import { canBearMarks } from '../material/standIns.js'
import { meshGlassOf } from '../world/GlassWorld.js'

export interface BreakableOptions extends PaneOptions {
  /** A function `(mesh, material) => boolean` that says what is glass. Without it, looks and names decide. */
  filter?: (mesh: Mesh, material: Material) => boolean
  /** For one mesh with several materials: the index of the one that is glass. */
  materialIndex?: number
  /** For one mesh of one material: the triangles that are the glass, numbered as a raycast's `faceIndex` is. */
  triangles?: readonly number[]
}

/** Glass that `makeBreakable` passed over, in whole or in part. */
export interface Skipped {
  /** The mesh. The part that was skipped is drawn as before. */
  readonly mesh: Mesh
  /** The mesh's name, or else its material's. */
  readonly name: string
  /** Why it cannot be a pane. */
  readonly cause: string
  /** What to do about it. */
  readonly remedy: string
}

export type Breakables = Pane[] & {
  /** A `Skipped` for each mesh that looked like glass but cannot break. It is a property of the list of panes. */
  readonly skipped: Skipped[]
}

/**
 * Finds the glass in a model and returns a list with a `Pane` for each piece of it. The model looks the same until it is
 * hit. Given one mesh, it takes that for glass whatever it looks like, and throws if it cannot break.
 */
export function makeBreakable(object: Object3D, given: BreakableOptions = {}): Breakables {
  if (!(object as Partial<Object3D> | undefined)?.isObject3D) throw optionError('object', 'an Object3D', object)
  checkObject('options', 'an object', given)
  const { filter, materialIndex, triangles, ...options } = given
  checkedPaneOptions(options)
  if (filter && typeof filter !== 'function') throw optionError('filter', 'a function', filter)
  const isLone = isMesh(object) && !filter
  if (!isLone && (materialIndex ?? triangles) !== undefined)
    throw new RangeError('three-shatter: materialIndex and triangles are for one mesh, with no filter')

  object.traverse((mesh) => MeshGlass.find(mesh as Mesh)?.follow())
  const ranges = isLone && triangles ? rangesOf(triangles, object) : undefined
  const chosen = isLone ? new Map([[object, namedIn(object, materialIndex)]]) : glassUnder(object, filter)
  for (const [mesh, materials] of chosen) {
    const breakable = materials.filter((material) => authoredOptions(mesh, material).breakable !== false)
    if (breakable.length > 0) chosen.set(mesh, breakable)
    else chosen.delete(mesh)
  }
  const panes = new Set<Pane>()
  const skipped: Skipped[] = []
  // A bottle is fitted before its cork, which then goes with it.
  const largestFirst = [...chosen].sort(([a], [b]) => sizeOf(b) - sizeOf(a))
  const outcomes = new Map<Mesh, ReturnType<typeof fit>>()
  const fitChosen = (mesh: Mesh) => outcomes.set(mesh, fit(mesh, chosen.get(mesh)!, options, ranges))
  const fresh = new Set([...chosen.keys()].filter((mesh) => !glassMaterialOf(mesh)))
  for (const [mesh] of largestFirst) {
    fitChosen(mesh)
    const freshPanesOf = (other: Mesh) => (fresh.has(other) ? outcomes.get(other)?.panes : undefined)
    const lesser = lesserPartsOf(mesh, freshPanesOf(mesh) ?? [], freshPanesOf)
    if (lesser.length === 0) continue
    for (const part of [mesh, ...lesser]) restore(part)
    for (const part of [mesh, ...lesser]) fitChosen(part)
  }
  for (const [mesh, materials] of chosen) {
    const name = mesh.name || (materials.at(0)?.name ?? '')
    const outcome = outcomes.get(mesh)!
    const [refusal] = outcome.refusals
    if (isLone && outcome.panes.length === 0 && refusal) throw new FitError(refusal.reason, refusal.remedy, name)
    for (const pane of outcome.panes) panes.add(pane)
    for (const [cause, remedy] of new Map(outcome.refusals.map(({ reason, remedy }) => [reason, remedy])))
      skipped.push({ mesh, name, cause, remedy })
  }
  for (const pane of panes) if (!pane.isCracked && MeshGlass.startsBroken(pane.mesh)) weatherForNow(pane)
  return Object.defineProperty([...panes], 'skipped', { value: skipped }) as Breakables
}

/**
 * Undoes `makeBreakable`: the mesh or model gets back its own materials and geometry, and loses its damage. Glass with a
 * `GlassMaterial` of its own keeps that, and stops shots until it is made breakable again.
 */
export function makeUnbreakable(object: Object3D): void {
  if (!(object as Partial<Object3D> | undefined)?.isObject3D) throw optionError('object', 'an Object3D', object)
  const meshes: Mesh[] = []
  object.traverse((mesh) => isMesh(mesh) && meshes.push(mesh))
  for (const mesh of meshes) {
    for (const pane of MeshGlass.find(mesh)?.fitted ?? []) if (pane.isCracked) pane.reset()
    // Its pane was made with it, and is not fitted again.
    if (!('isGlassPane' in mesh)) restore(mesh)
    if (!glassMaterialOf(mesh)) continue
    meshGlassOf(mesh).description.isBreakable = false
    meshGlassOf(mesh).keepHooked()
  }
}

function restore(mesh: Mesh): void {
  MeshGlass.find(mesh)?.dissolve()
  swapMaterials(mesh, originalOf)
}

const isMesh = (object: Object3D): object is Mesh => 'isMesh' in object

function sizeOf({ geometry }: Mesh): number {
  if (!geometry.boundingSphere && 'position' in geometry.attributes) geometry.computeBoundingSphere()
  return geometry.boundingSphere?.radius || 0
}

/** The meshes with glass, and which materials that is. */
function glassUnder(root: Object3D, filter: BreakableOptions['filter']): Map<Mesh, Material[]> {
  const chosen = new Map<Mesh, Material[]>()
  root.traverse((mesh) => {
    if (!isMesh(mesh)) return
    const isChosen = (material: Material) =>
      filter
        ? filter(mesh, material)
        : isOwnGlass(material) || isMarkedAsGlass(mesh, material) || looksLikeGlass(mesh, material)
    const materials = [mesh.material].flat().filter(isChosen)
    if (materials.length > 0) chosen.set(mesh, materials)
  })
  return chosen
}

/** Whether its author has said so: on the material, or on a mesh that has no other. */
const isMarkedAsGlass = (mesh: Mesh, material: Material) =>
  [material, ...(Array.isArray(mesh.material) ? [] : [mesh])].some(
    ({ userData }) => Boolean(userData.breakable) || typeof userData.glass === 'string',
  )

function namedIn(mesh: Mesh, materialIndex: number | undefined): Material[] {
  const materials = [mesh.material].flat()
  if (glassMaterialOf(mesh)) return materials.filter(isOwnGlass)
  if (materials.length === 1) return materials
  const likely = materialIndex === undefined ? materials.filter((material) => looksLikeGlass(mesh, material)) : []
  if (likely.length > 0) return likely
  const indices = { default: 0, range: [0, 0], limits: [0, materials.length - 1], integer: true } as const
  checkOption('materialIndex', indices, materialIndex)
  return [materials[materialIndex!]]
}

function rangesOf(triangles: readonly number[], mesh: Mesh): Range[] {
  const { index, attributes } = mesh.geometry
  if (!Array.isArray(triangles) || triangles.length === 0)
    throw optionError('triangles', 'a list of numbers', triangles)
  if (Array.isArray(mesh.material) || 'isBatchedMesh' in mesh || MeshGlass.find(mesh)?.fitted.length)
    throw new RangeError('three-shatter: triangles is for a mesh of one material and geometry that has no panes yet')
  const last = (index ?? attributes.position).count / 3 - 1
  const ranges: { start: number; count: number }[] = []
  for (const triangle of [...new Set<number>(triangles)].sort((a, b) => a - b)) {
    checkOption('each of triangles', { default: 0, range: [0, 0], limits: [0, last], integer: true }, triangle)
    const range = ranges.at(-1)
    if (range && range.start + range.count === 3 * triangle) range.count += 3
    else ranges.push({ start: 3 * triangle, count: 3 })
  }
  return ranges
}

/** Gives a mesh stand-ins for some materials, and fits it. If no pane comes of that, the mesh is left as it was. */
function fit(mesh: Mesh, materials: Material[], options: PaneOptions, ranges?: Range[]) {
  if (MeshGlass.find(mesh)?.isAttachment) return { panes: [], refusals: [] }
  const foreign = materials.find((material) => !canBearMarks(material))
  if (foreign) {
    const remedy = isNodeMaterial(foreign)
      ? "Import 'three-shatter/webgpu' and draw it with a WebGPURenderer, or give it a material that has no nodes"
      : "Give it one of three's mesh materials. A mirror can be a MeshStandardMaterial with metalness 1"
    return { panes: [], refusals: [new FitError(`cracks cannot be drawn in its ${foreign.type}`, remedy)] }
  }
  const original = mesh.material
  const isNew = !materials.every(isGlass)
  swapMaterials(mesh, (material) =>
    materials.includes(material) && !isGlass(material) ? GlassMaterial.standInFor(material) : material,
  )
  const set = meshGlassOf(mesh)
  set.description.isBreakable = true
  const hadPanes = set.fitted.length > 0
  if (ranges || (isNew && hadPanes)) set.confine(ranges ?? null)

  const refusals: FitError[] = []
  const panes = instancesOf(mesh).flatMap((instance) => {
    const fitted = attempt(() => set.instance(instance))
    refusals.push(...(fitted instanceof FitError ? [fitted] : fitted.fit.refusals))
    return fitted instanceof FitError ? [] : set.panesOf(instance)
  })
  if (panes.length === 0 && refusals.length > 0) {
    if (isNew || ranges) set.dissolve()
    mesh.material = original
  } else {
    set.configure(options)
  }
  return { panes, refusals }
}
