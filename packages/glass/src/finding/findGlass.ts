import type { Material, Mesh, Texture } from 'three'
import { isGlass, isOwnGlass } from '../scene/glassMaterials.js'
import { Candidate } from './Candidate.js'
import { AGAINST, ENOUGH, FOR, type Sign, SUSPECT, WORTH_LISTING } from './clues.js'
import { Surroundings } from './measures.js'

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

const NOTHING_ELSE = 'nothing else says that it is glass'

/** Weighs each material of some meshes, whose matrices must be up to date. */
export function findGlass(meshes: readonly Mesh[]): Findings {
  const surroundings = new Surroundings(meshes)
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

/** What to tell a game whose model has no glass. */
export function missOfModel(meshes: readonly Mesh[], hasTest: boolean): Miss | null {
  const parts = meshes.flatMap((mesh) => [mesh.material].flat().map((material) => ({ mesh, material })))
  if (hasTest && parts.length > 0)
    return {
      ...parts[0],
      cause: 'no glass was found: no triangle passes the triangles function',
      remedy: "Click the glass, and compare the uv of your raycast's hit with what the function asks for",
    }
  const [painted] = parts
    .filter(({ material }) => material.vertexColors || (material as { map?: Texture }).map)
    .sort((a, b) => verticesOf(b.mesh) - verticesOf(a.mesh)) as ((typeof parts)[number] | undefined)[]
  if (!painted) {
    const cause = 'no glass was found: nothing is see-through, or named as glass is'
    const remedy =
      'If it has any, click that, and call makeBreakable(hit.object, { materialIndex: hit.face.materialIndex })'
    return parts.length > 0 ? { ...parts[0], cause, remedy } : null
  }
  const test = painted.material.vertexColors ? '({ color }) => color.b > 2 * color.r' : '({ uv }) => uv.x > 0.75'
  return {
    ...painted,
    cause: `no glass was found: any that it has is painted in ${painted.material.vertexColors ? 'vertex colours' : 'a texture'}`,
    remedy: `Choose its triangles, with a test such as makeBreakable(model, { triangles: ${test} })`,
  }
}

const verticesOf = ({ geometry: { attributes } }: Mesh) => ('position' in attributes ? attributes.position.count : 0)

/** True for glass; for a near miss, its cause. */
function weigh(part: Candidate): boolean | string {
  const told = ({ says }: Sign) => (typeof says === 'string' ? says : says(part))
  const found = FOR.filter(({ holds }) => holds(part))
  let weight = found.reduce((sum, clue) => sum + clue.weight, 0)
  if (weight < WORTH_LISTING) {
    // A kit names its materials by their colours, and so may paint a screen with "metal".
    const isOther = part.ofMesh.otherThing || (part.own.otherThing && !(part.fitting && part.isInset))
    const sign = !isOther && SUSPECT.find(({ holds }) => holds(part))
    return sign ? `${told(sign)}, but ${NOTHING_ELSE}` : false
  }
  const hints = found.map(told).join(' and ')
  for (const clue of AGAINST) {
    if (!clue.holds(part)) continue
    weight += clue.weight
    if (weight < ENOUGH) return `${hints}, but ${told(clue)}`
  }
  return weight >= ENOUGH || `${hints}, but ${NOTHING_ELSE}`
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
