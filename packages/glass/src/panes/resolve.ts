// The one place where a pane's options are worked out. Later ones win: defaults, material, model, `userData`, pane.
import type { Material, Mesh, Object3D } from 'three'
import { checkOption, type MosaicLayout, mosaicLayoutOptions, readSides, resolveOptions, SIDES } from '#fracture'
import type { PaneFrame } from '../frames/PaneFrame.js'
import type { Description } from './Description.js'
import { checkedPaneOptions, type PaneOptions, paneOptions } from './options.js'
import type { PaneMaterial } from './PaneMaterial.js'
import { seedOf } from './paths.js'

export interface ResolvedOptions extends Required<PaneOptions> {
  mosaic: MosaicLayout | null
  /** The seed that it made its own from. */
  sharedSeed: number
  /** Whether the game has said which of its edges are framed. If not, what touches it decides. */
  isFramedByGame: boolean
}

/** A pane, as its options need it. */
interface Subject {
  readonly path: string
  readonly mesh: Mesh
  readonly frame: PaneFrame
  readonly instance: number
  readonly index: number
  readonly isHollow: boolean
  readonly material: PaneMaterial | undefined
}

/** The thicknesses that glass is made in, in metres. A slab of any other stands for ordinary glass. */
const THINNEST = 0.002
const THICKEST = 0.019
/** They are rounded to this many parts of a metre. */
const PARTS = 1e4

/** By each `userData`: the errors in it that have been logged. */
const reported = new WeakMap<object, Set<string>>()

export function resolvePaneOptions(pane: Subject, description: Description): ResolvedOptions {
  const { mesh, material } = pane
  const own = description.byPane.get(pane.instance)?.[pane.index] ?? {}
  const given = { ...material?.paneOptions(), ...description.model, ...authoredOptions(mesh, material), ...own }
  const depth = Math.round(pane.frame.depth * PARTS) / PARTS
  const modelled = { thickness: depth >= THINNEST && depth <= THICKEST ? depth : undefined }
  const options = resolveOptions<Required<Omit<PaneOptions, 'framed'>>>(paneOptions(), given, modelled)
  const mosaic = given.mosaic && !pane.isHollow ? resolveOptions(mosaicLayoutOptions, given.mosaic) : null
  const isSeedExact = description.isSeedExact || own.seed !== undefined
  return {
    ...options,
    glass: mosaic ? 'annealed' : options.glass,
    seed: isSeedExact ? options.seed : seedOf(pane.path, options.seed),
    framed: readSides(given.framed ?? SIDES),
    mosaic,
    sharedSeed: options.seed,
    isFramedByGame: (given.framed ?? SIDES) !== SIDES,
  }
}

type Authored = PaneOptions & { breakable?: boolean }

/** The options in the `userData` of a material, a mesh's parents and the mesh. The nearest to the mesh win. */
export function authoredOptions(mesh: Mesh, material: Material | undefined): Authored {
  const options: Record<string, unknown> = {}
  const read = ({ userData }: Object3D | Material) => {
    for (const name in userData) {
      if (name in options || !(name === 'framed' || name === 'breakable' || name in paneOptions())) continue
      const value = asMeant(name, userData[name])
      if (isSound(name, value, userData, mesh)) options[name] = value
    }
  }
  read(mesh)
  mesh.traverseAncestors(read)
  if (material) read(material)
  return options
}

/** Blender has no list of words, and writes a switch as 0 or 1. */
function asMeant(name: string, value: unknown): unknown {
  if (name === 'framed' && typeof value === 'string') return value.match(/\w+/g) ?? []
  const isSwitch = ['breakable', 'collapse', 'autoUpdate'].includes(name)
  return isSwitch && (value === 0 || value === 1) ? value === 1 : value
}

/** A wrong value in a model is logged once, and spoils nothing else. */
function isSound(name: string, value: unknown, userData: object, mesh: Mesh): boolean {
  try {
    if (name === 'breakable') checkOption(name, { default: true }, value)
    else checkedPaneOptions({ [name]: value })
    return value !== undefined
  } catch (error) {
    const message = `${(error as Error).message}, in the userData of ${mesh.name ? `"${mesh.name}"` : 'unnamed glass'}. It is ignored.`
    const known = reported.get(userData) ?? new Set()
    if (!known.has(name)) console.warn(message)
    reported.set(userData, known.add(name))
    return false
  }
}
