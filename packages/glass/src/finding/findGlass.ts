import type { Material, Mesh, Texture } from 'three'
import { isGlass, isOwnGlass } from '../scene/glassMaterials.js'
import { Candidate } from './Candidate.js'
import { AGAINST, type Clue, ENOUGH, FOR, WORTH_LISTING } from './clues.js'
import { Surroundings } from './measures.js'
import { Name } from './words.js'

/** A material of a mesh that was passed over. */
export interface Miss {
  readonly mesh: Mesh
  readonly material: Material
  readonly cause: string
  readonly remedy: string
}

export interface Findings {
  /** The meshes with glass, and which materials that is. */
  readonly glass: Map<Mesh, Material[]>
  readonly misses: Miss[]
}

/** Weighs each material of some meshes, whose matrices must be up to date. */
export function findGlass(meshes: readonly Mesh[]): Findings {
  const surroundings = new Surroundings(meshes, isCalledGlass)
  const findings: Findings = { glass: new Map(), misses: [] }
  for (const mesh of meshes) {
    for (const material of new Set([mesh.material].flat())) {
      if (isGlass(material) && !isOwnGlass(material)) continue
      const isKnown = isOwnGlass(material) || isMarkedAsGlass(mesh, material)
      const verdict = isKnown || weigh(new Candidate(mesh, material, surroundings))
      if (verdict === true) findings.glass.set(mesh, [...(findings.glass.get(mesh) ?? []), material])
      else if (verdict) findings.misses.push({ mesh, material, cause: verdict, remedy: remedyFor(mesh, material) })
    }
  }
  return findings
}

/** What to tell a game whose model has no glass, and no near miss. */
export function missOfModel(meshes: readonly Mesh[], hasTest: boolean): Miss | null {
  const parts = meshes.flatMap((mesh) => [mesh.material].flat().map((material) => ({ mesh, material })))
  if (hasTest && parts.length > 0)
    return {
      ...parts[0],
      cause: 'no glass was found: no triangle passes the triangles function',
      remedy: "Click the glass, and compare the uv of your raycast's hit with what the function asks for",
    }
  const painted = parts.find(({ material }) => material.vertexColors || (material as { map?: Texture }).map)
  if (!painted) {
    const cause = 'no glass was found: nothing is see-through, or named as glass is'
    return parts.length > 0 ? { ...parts[0], cause, remedy: remedyFor(parts[0].mesh, parts[0].material) } : null
  }
  const test = painted.material.vertexColors ? '({ color }) => color.b > 2 * color.r' : '({ uv }) => uv.x > 0.75'
  return {
    ...painted,
    cause: `no glass was found: any that it has is painted in ${painted.material.vertexColors ? 'vertex colours' : 'a texture'}`,
    remedy: `Choose its triangles, with a test such as makeBreakable(model, { triangles: ${test} })`,
  }
}

/** True for glass; for a near miss, its cause. */
function weigh(part: Candidate): boolean | string {
  const told = (clue: Clue) => (typeof clue.says === 'string' ? clue.says : clue.says(part))
  const found = FOR.filter(({ holds }) => holds(part))
  let weight = found.reduce((sum, clue) => sum + clue.weight, 0)
  if (weight < WORTH_LISTING) return false
  const hints = found.map(told).join(' and ')
  for (const clue of AGAINST) {
    if (!clue.holds(part)) continue
    weight += clue.weight
    if (weight < ENOUGH) return `${hints}, but ${told(clue)}`
  }
  return weight >= ENOUGH || `${hints}, but nothing else says that it is glass`
}

function remedyFor(mesh: Mesh, material: Material): string {
  const tests = Object.entries({ mesh, material }).flatMap(([noun, { name }]) =>
    name ? `${noun}.name === ${JSON.stringify(name)}` : [],
  )
  const call = tests.length > 0 ? `model, { filter: (mesh, material) => ${tests.join(' && ')} }` : 'mesh'
  return `If it is glass, call makeBreakable(${call})`
}

/** Whether its author has said so: on the material, or on a mesh that has no other. */
const isMarkedAsGlass = (mesh: Mesh, material: Material) =>
  [material, ...(Array.isArray(mesh.material) ? [] : [mesh])].some(
    ({ userData }) => Boolean(userData.breakable) || typeof userData.glass === 'string',
  )

const isCalledGlass = (mesh: Mesh) =>
  [mesh.material].flat().some(isOwnGlass) ||
  [mesh, mesh.material].flat().some(({ name }) => new Name(name).hintsAtGlass)
