// The one place where a pane's options are worked out. Later ones win: defaults, material, model, `userData`, pane.
import type { Material, Mesh, Object3D } from 'three'
import { type MosaicLayout, mosaicLayoutOptions, readSides, resolveOptions, SIDES } from '#fracture'
import type { Description } from './Description.js'
import { checkedPaneOptions, type PaneOptions, paneOptions } from './options.js'
import type { PaneMaterial } from './PaneMaterial.js'
import { seedOf } from './paths.js'

export interface ResolvedOptions extends Required<PaneOptions> {
  mosaic: MosaicLayout | null
}

/** A pane, as its options need it. */
interface Subject {
  readonly path: string
  readonly mesh: Mesh
  readonly instance: number
  readonly index: number
  readonly isHollow: boolean
  readonly material: PaneMaterial | undefined
}

/** By each `userData`: the errors in it that have been logged. */
const reported = new WeakMap<object, Set<string>>()

export function resolvePaneOptions(pane: Subject, description: Description): ResolvedOptions {
  const { mesh, material } = pane
  const own = description.byPane.get(pane.instance)?.[pane.index] ?? {}
  const given = { ...material?.paneOptions(), ...description.model, ...authoredOptions(mesh, material), ...own }
  const options = resolveOptions<Required<Omit<PaneOptions, 'framed'>>>(paneOptions(), given)
  const mosaic = given.mosaic && !pane.isHollow ? resolveOptions(mosaicLayoutOptions, given.mosaic) : null
  const isSeedExact = description.isSeedExact || own.seed !== undefined
  return {
    ...options,
    glass: mosaic ? 'annealed' : options.glass,
    seed: isSeedExact ? options.seed : seedOf(pane.path, options.seed),
    framed: readSides(given.framed ?? SIDES),
    mosaic,
  }
}

/** The options in the `userData` of a material, a mesh's parents and the mesh. The nearest to the mesh win. */
export function authoredOptions(mesh: Mesh, material: Material | undefined): PaneOptions {
  const options: Record<string, unknown> = {}
  const read = ({ userData }: Object3D | Material) => {
    for (const name in userData) {
      const value: unknown = userData[name]
      const isOption = name === 'framed' || name in paneOptions()
      if (isOption && !(name in options) && isSound(name, value, userData, mesh)) options[name] = value
    }
  }
  read(mesh)
  mesh.traverseAncestors(read)
  if (material) read(material)
  return options
}

/** A wrong value in a model is logged once, and spoils nothing else. */
function isSound(name: string, value: unknown, userData: object, mesh: Mesh): boolean {
  try {
    return name in checkedPaneOptions({ [name]: value })
  } catch (error) {
    const message = `${(error as Error).message}, in the userData of ${mesh.name ? `"${mesh.name}"` : 'unnamed glass'}. It is ignored.`
    const known = reported.get(userData) ?? new Set()
    if (!known.has(name)) console.warn(message)
    reported.set(userData, known.add(name))
    return false
  }
}
