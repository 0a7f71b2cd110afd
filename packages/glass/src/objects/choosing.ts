// Which parts of a model a call of `makeBreakable` means.
import type { Material, Mesh, Object3D } from 'three'
import { checkOption, optionError } from '#fracture'
import { findGlass, type Findings } from '../finding/findGlass.js'
import { MeshGlass } from '../panes/MeshGlass.js'
import { rangesPassing, type TriangleInfo, type TriangleTest } from '../panes/triangles.js'
import { glassMaterialOf, isOwnGlass, rangesOf } from '../scene/glassMaterials.js'
import { drawerOf, isBatched } from '../scene/placement.js'

export interface ChoiceOptions {
  /** A function `(mesh, material) => boolean` that says what is glass. Without it, looks and names decide. */
  filter?: (mesh: Mesh, material: Material) => boolean
  /** For one mesh with several materials: the index of the one that is glass. */
  materialIndex?: number
  /**
   * A function of a `TriangleInfo` that says which triangles are glass, in all the meshes that pass `filter`. For one mesh, it
   * may be a list of them, numbered as a raycast's `faceIndex` is.
   */
  triangles?: readonly number[] | ((triangle: TriangleInfo) => boolean)
}

export interface Choice extends Findings {
  readonly meshes: readonly Mesh[]
  /** Whether the game has named one mesh, which must then be glass. */
  readonly isLone: boolean
  readonly triangles: TriangleTest | null
}

export const isMesh = (object: Object3D): object is Mesh => 'isMesh' in object

export function meshesUnder(root: Object3D): Mesh[] {
  const meshes = new Set<Object3D>()
  root.traverse((object) => meshes.add(drawerOf(object)))
  return [...meshes].filter(isMesh)
}

export function choose(root: Object3D, { filter, materialIndex, triangles }: ChoiceOptions): Choice {
  if (filter && typeof filter !== 'function') throw optionError('filter', 'a function', filter)
  const isTest = typeof triangles === 'function'
  const isLone = isMesh(root) && !filter && !isTest
  if (!isLone && (materialIndex ?? (isTest ? undefined : triangles)) !== undefined)
    throw new RangeError('three-shatter: materialIndex and a list of triangles are for one mesh, with no filter')
  const meshes = meshesUnder(root)
  for (const mesh of meshes) MeshGlass.find(mesh)?.follow()
  if (isLone) {
    const listed = triangles === undefined ? null : testOf(triangles, root)
    return { meshes, isLone, triangles: listed, glass: new Map([[root, namedIn(root, materialIndex)]]), misses: [] }
  }
  if (!filter && !isTest) return { meshes, isLone, triangles: null, ...findGlass(meshes) }
  const isChosen = (mesh: Mesh, material: Material) =>
    (filter?.(mesh, material) ?? true) &&
    (!isTest || rangesPassing(triangles, mesh, rangesOf(mesh, material)).length > 0)
  const parts = meshes.map((mesh) => [mesh, [mesh.material].flat().filter((each) => isChosen(mesh, each))] as const)
  const glass = new Map(parts.filter(([, materials]) => materials.length > 0))
  return { meshes, isLone, triangles: isTest ? triangles : null, glass, misses: [] }
}

function namedIn(mesh: Mesh, materialIndex: number | undefined): Material[] {
  const materials = [mesh.material].flat()
  if (materials.length === 1) return glassMaterialOf(mesh) ? materials.filter(isOwnGlass) : materials
  const likely = materialIndex === undefined ? findGlass([mesh]).glass.get(mesh) : undefined
  if (likely) return likely
  const indices = { default: 0, range: [0, 0], limits: [0, materials.length - 1], integer: true } as const
  checkOption('materialIndex', indices, materialIndex)
  return [materials[materialIndex!]]
}

function testOf(triangles: readonly number[], mesh: Mesh): TriangleTest {
  const { index, attributes } = mesh.geometry
  if (!Array.isArray(triangles) || triangles.length === 0)
    throw optionError('triangles', 'a function or a list of numbers', triangles)
  if (Array.isArray(mesh.material) || isBatched(mesh) || MeshGlass.find(mesh)?.fitted.length)
    throw new RangeError(
      'three-shatter: a list of triangles is for a mesh of one material and geometry that has no panes yet',
    )
  const limits = [0, (index ?? attributes.position).count / 3 - 1] as const
  const listed = new Set<number>(triangles)
  for (const triangle of listed)
    checkOption('each of triangles', { default: 0, range: [0, 0], limits, integer: true }, triangle)
  return (triangle) => listed.has(triangle.index)
}
