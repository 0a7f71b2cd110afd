import { Matrix4 } from 'three'
import { HollowFrame } from '../frames/HollowFrame.js'
import type { MeshGlass, Shown } from '../panes/MeshGlass.js'
import { ENTRY, INSTANCE, SEAM } from '../records/meshLayouts.js'
import { PaneRecords } from '../records/PaneRecords.js'
import type { Field } from '../records/schema.js'
import { Texels } from '../records/Texels.js'
import type { Resources } from './Resources.js'

/** Seconds past its last change at which a pane's time stands still, so that nothing more is sent. */
const AT_REST = 1e-3
/** A flat map's third column is its shift. */
const Z_AS_ONE = /* @__PURE__ */ new Matrix4(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 1, 0, 0, 0, 1)
const ROWS = [ENTRY.toX, ENTRY.toY, ENTRY.toZ]

const rows = /* @__PURE__ */ new Matrix4()

/** The table through which one mesh's vertices find their panes' cracks in one renderer's atlas. */
export class Directory {
  /** How many instances it covers. */
  instances = 0
  #table = new Texels()
  /** The list of panes that it was laid out for. */
  #shown: readonly Shown[] | null = null
  #hasCracks = false

  /** Uploads what has changed in the records of a mesh's cracks. Returns the directory's address, or 0 if there are none. */
  update(set: MeshGlass, resources: Resources): number {
    const { now, density, panes: atlas } = resources
    const shown = set.shown
    if (shown !== this.#shown || !shown.every(this.#covers)) this.#layOut(shown)
    this.#hasCracks = false
    // Making room for one density map may lose the others.
    for (let generation = NaN; generation !== density.generation;) {
      generation = density.generation
      for (let i = 0; i < shown.length; i++) this.#list(set, shown[i], resources, now)
    }
    return this.#hasCracks ? atlas.place(this, this.#table, now) : 0
  }

  readonly #covers = ({ instance }: Shown) => instance < this.instances

  #layOut(shown: readonly Shown[]): void {
    this.#shown = shown
    this.instances = 2 * shown.reduce((most, { instance }) => Math.max(most, instance), 0) + 1
    this.#table = new Texels()
    this.#table.reserve(this.instances * INSTANCE.size)
  }

  #list(set: MeshGlass, pane: Shown, resources: Resources, now: number): void {
    const table = this.#table
    const network = pane.networkShown
    if (!network) return
    const records = PaneRecords.of(network)
    const { cracks, density } = records
    const instance = pane.instance * INSTANCE.size
    if (!cracks) resources.panes.release(records)
    if (!density) resources.density.release(records)
    if (!cracks && table.uint(instance, INSTANCE.entries) === 0) return

    const fitted = set.instance(pane.instance)
    if (table.uint(instance, INSTANCE.entries) === 0)
      this.#setUint(instance, INSTANCE.entries, table.reserve(fitted.fit.sheets.length * ENTRY.size))
    const entry = table.uint(instance, INSTANCE.entries) + pane.index * ENTRY.size
    if (!cracks) return this.#setUint(entry, ENTRY.block, 0)

    const vertices = resources.panes.place(fitted.fit, fitted.fit.vertices, now)
    this.#setUint(instance, INSTANCE.vertices, vertices)
    this.#setUint(instance, INSTANCE.firstVertex, fitted.firstVertex())
    this.#setUint(instance, INSTANCE.vertexCount, vertices > 0 ? fitted.fit.vertices.length : 0)
    this.#setUint(entry, ENTRY.block, resources.panes.place(records, cracks.texels, now))
    this.#setFloat(entry, ENTRY.time, 0, Math.min(network.time - network.epoch, cracks.settled + AT_REST))
    this.#setFloat(entry, ENTRY.layer, 0, density ? resources.density.place(records, density, now) : -1)
    const { frame } = pane
    if (frame instanceof HollowFrame)
      this.#listHollow(
        entry,
        frame,
        pane.toSpace ?? frame.vesselFrom(set.mesh),
        resources.panes.place(frame.vessel, frame.vessel.profile.texels, now),
      )
    else this.#setRows(entry, rows.setFromMatrix3(frame.fromSheet).multiply(Z_AS_ONE))
    this.#hasCracks = true
  }

  #listHollow(entry: number, frame: HollowFrame, toVessel: Matrix4, profile: number): void {
    const { elements: e } = frame.fromSheet
    this.#setUint(entry, ENTRY.profile, profile)
    this.#setRows(entry, rows.makeRotationY(SEAM - frame.seam).multiply(toVessel))
    this.#setFloat(entry, ENTRY.girth, 0, e[0])
    this.#setFloat(entry, ENTRY.scale, 0, e[4])
    this.#setFloat(entry, ENTRY.start, 0, e[7])
    this.#setFloat(entry, ENTRY.bend, 0, frame.layout.bend)
  }

  #setRows(entry: number, { elements }: Matrix4): void {
    for (let i = 0; i < 16; i++) if (i % 4 < ROWS.length) this.#setFloat(entry, ROWS[i % 4], i >> 2, elements[i])
  }

  #setUint(address: number, field: Field<'uint'>, value: number): void {
    if (this.#table.uint(address, field) === value) return
    this.#table.setUint(address, field, value)
    this.#table.touch(address)
  }

  #setFloat(entry: number, field: Field<'float' | 'vec4'>, axis: number, value: number): void {
    if (this.#table.float(entry, field, axis) === Math.fround(value)) return
    this.#table.setFloat(entry, field, value, axis)
    this.#table.touch(entry, ENTRY.size)
  }
}
