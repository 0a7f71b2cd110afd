import type { Material, Mesh } from 'three'
import type { MosaicLayout } from '#fracture'
import { attempt, FitError } from '../fit/FitError.js'
import type { Form } from '../fit/Form.js'
import type { CrackNetwork } from '../network/CrackNetwork.js'
import { instancesOf, isBatched, isInstanced } from '../scene/placement.js'
import type { Pane } from './Pane.js'
import type { PaneMaterial } from './PaneMaterial.js'
import type { PaneFrame } from '../frames/PaneFrame.js'

/** Sizes that agree to this many decimals have the same lead. */
const DIGITS = 5

/** Glass that is never hit, by its lead, its sheet and its size. */
const patterns = new WeakMap<MosaicLayout, WeakMap<Form, Map<string, CrackNetwork>>>()

/** A pane of a mesh with stained glass, as it is drawn. Until it has a network of its own, it shows one that all its like share. */
class StainedSheet {
  readonly instance: number
  readonly index: number
  readonly frame: PaneFrame
  readonly #pattern: CrackNetwork | null = null

  constructor(private readonly pane: Pane) {
    const layout = pane.material?.lead
    const { frame, instance, index } = pane
    this.instance = instance
    this.index = index
    this.frame = frame
    const map = !layout || pane.networkIfMade || pane.isHollow ? null : frame.measure()
    if (!layout || !map) return
    if (!patterns.has(layout)) patterns.set(layout, new WeakMap())
    const bySheet = patterns.get(layout)!
    if (!bySheet.has(frame.sheet)) bySheet.set(frame.sheet, new Map())
    const bySize = bySheet.get(frame.sheet)!
    const key = map.elements.map((value) => Number(value.toFixed(DIGITS))).join()
    if (!bySize.has(key)) bySize.set(key, pane.createNetwork())
    this.#pattern = bySize.get(key)!
    frame.fromSheet = map
  }

  get networkShown(): CrackNetwork | null {
    return this.pane.networkShown ?? this.#pattern
  }
}

const leadOf = (material: Material) => (material as Partial<PaneMaterial>).lead ?? null
const instanceCountOf = (mesh: Mesh) => (isBatched(mesh) ? mesh.instanceCount : isInstanced(mesh) ? mesh.count : 1)

/** The sheets of a mesh that has stained glass. Unlike clear glass, all of them have something to draw. */
export class StainedSheets {
  /** Null while it has none. */
  list: readonly StainedSheet[] | null = null
  /** What they were listed for: the lead of each material, and how many instances there were. */
  #leads: (MosaicLayout | null)[] = []
  #count = NaN

  constructor(
    private readonly glass: { readonly mesh: Mesh; instance(instance: number): { panes: readonly Pane[] } },
  ) {}

  /** Lists them again if the lead or the instances have changed. Returns whether it did. */
  follow(): boolean {
    const { mesh } = this.glass
    const { material } = mesh
    const isSameLead = Array.isArray(material) ? material.every(this.#isKnown) : this.#isKnown(material, 0)
    if (isSameLead && (!this.list || this.#count === instanceCountOf(mesh))) return false
    this.#leads = [material].flat().map(leadOf)
    this.#count = instanceCountOf(mesh)
    this.list = this.#leads.some(Boolean) ? instancesOf(mesh).flatMap(this.#sheetsOf) : null
    return true
  }

  forget(): void {
    this.list = null
    this.#leads = []
  }

  readonly #isKnown = (material: Material, slot: number) => leadOf(material) === (this.#leads[slot] ?? null)

  readonly #sheetsOf = (instance: number): StainedSheet[] => {
    const sheets = attempt(() => this.glass.instance(instance).panes.map((pane) => new StainedSheet(pane)))
    return sheets instanceof FitError ? [] : sheets
  }
}
