import type { MosaicLayout } from '#fracture'
import type { Form } from '../fit/Form.js'
import type { CrackNetwork } from '../network/CrackNetwork.js'
import type { Pane } from './Pane.js'
import type { PaneFrame } from '../frames/PaneFrame.js'

/** Sizes that agree to this many decimals have the same lead. */
const DIGITS = 5

/** Glass that is never hit, by its lead, its sheet and its size. */
const patterns = new WeakMap<MosaicLayout, WeakMap<Form, Map<string, CrackNetwork>>>()

/** A pane of stained glass as it is drawn. Until it has a network of its own, it shows one that all its like share. */
export class StainedSheet {
  readonly instance: number
  readonly index: number
  readonly frame: PaneFrame
  readonly #pattern: CrackNetwork | null = null

  constructor(
    private readonly pane: Pane,
    layout: MosaicLayout,
  ) {
    const { frame, instance, index } = pane
    this.instance = instance
    this.index = index
    this.frame = frame
    const map = pane.glass || pane.isHollow ? null : frame.measure()
    if (!map) return
    if (!patterns.has(layout)) patterns.set(layout, new WeakMap())
    const bySheet = patterns.get(layout)!
    if (!bySheet.has(frame.sheet)) bySheet.set(frame.sheet, new Map())
    const bySize = bySheet.get(frame.sheet)!
    const key = map.elements.map((value) => Number(value.toFixed(DIGITS))).join()
    if (!bySize.has(key)) bySize.set(key, pane.cutSpare())
    this.#pattern = bySize.get(key)!
    frame.fromSheet = map
  }

  get glass(): CrackNetwork | null {
    return this.pane.glass ?? this.#pattern
  }
}
