import { Matrix4, type Mesh, type Object3D, Vector3 } from 'three'
import { Fit } from '../fit/Fit.js'
import { NoGlassError } from '../fit/FitError.js'
import { LEAST_GAP } from '../fit/sheetGrip.js'
import type { PaneFrame } from '../frames/PaneFrame.js'
import type { CrackNetwork } from '../network/CrackNetwork.js'
import { PART_RIM, VERTEX } from '../records/meshLayouts.js'
import { lastMatrixOf, rangeOf } from '../scene/placement.js'
import type { Attachment } from './attachments.js'
import type { Fitting } from './MeshFitter.js'
import type { Pane } from './Pane.js'

/** What has moved by this share of its radius has come off. */
const SLACK = 0.3

const matrix = /* @__PURE__ */ new Matrix4()
const here = /* @__PURE__ */ new Vector3()
const there = /* @__PURE__ */ new Vector3()

const rootOf = (object: Object3D): Object3D => (object.parent ? rootOf(object.parent) : object)

function matrixOf({ mesh, instance }: Pane | Bond): Matrix4 {
  mesh.updateWorldMatrix(true, false)
  return lastMatrixOf(mesh, instance, matrix)
}

/** Some triangles of one instance of a mesh, which show the holes of another's pane. */
export class Bond {
  readonly mesh: Mesh
  readonly instance: number
  readonly fit: Fit
  readonly toSpace: Matrix4
  readonly frame: PaneFrame
  /** Among those of its instance. */
  index = 0
  /** Where it was last seen on its pane, in the space of its parent. */
  readonly #place = new Vector3()

  /** @param ends Those of the glass, and those of its own mesh. */
  constructor(
    readonly pane: Pane,
    readonly attachment: Attachment,
    readonly ends: readonly [Bonds, Bonds],
  ) {
    this.mesh = attachment.mesh
    this.instance = attachment.instance
    this.fit = attachment.fit
    this.toSpace = attachment.toSpace
    this.frame = pane.frame
  }

  get networkShown(): CrackNetwork | null {
    return this.pane.networkShown
  }

  /** From its fit's vertices to those of its geometry. */
  get shift(): number {
    return rangeOf(this.mesh, this.instance).vertexStart ?? 0
  }

  /** Whether it is drawn at a world point by one of its vertices. A knob is there while the glass at its foot is. */
  isThereAt(point: Vector3, vertex: number): boolean {
    const { pane, frame, fit } = this
    const { vertices } = fit
    const address = vertex - this.shift - fit.firstVertex
    if (!pane.isHollow && vertices.uint(address, VERTEX.part) === PART_RIM)
      return pane.hasGlassAt(
        frame.sheetToWorld(vertices.float(address, VERTEX.point), vertices.float(address, VERTEX.point, 1)),
      )
    // The game may have taken the glass out of the scene.
    const onGlass = point.clone().applyMatrix4(matrixOf(this).invert()).applyMatrix4(this.attachment.toGlass)
    return pane.hasGlassAt(onGlass.applyMatrix4(matrixOf(pane)))
  }

  /** Whether it is still where it was stuck. What broke with its glass stays gone if the game then removes the glass. */
  holds(): boolean {
    const { mesh, pane, attachment } = this
    const { center, radius } = attachment.sphere
    here.copy(center).applyMatrix4(matrixOf(this))
    const slack = LEAST_GAP + SLACK * radius * matrix.getMaxScaleOnAxis()
    there.copy(here).applyMatrix4(matrix.copy(mesh.parent?.matrixWorld ?? matrix.identity()).invert())
    if (rootOf(mesh) !== rootOf(pane.mesh)) return pane.isCracked && there.distanceTo(this.#place) < LEAST_GAP
    this.#place.copy(there)
    there.copy(center).applyMatrix4(attachment.toGlass).applyMatrix4(matrixOf(pane))
    return matrix.determinant() === 0 || here.distanceTo(there) < slack
  }
}

/** The bonds of one mesh: to what is stuck to its panes, or to the panes that it is stuck to. */
export class Bonds {
  /** Those of its own triangles whose panes have a network. It is a new list whenever an instance gains or loses one. */
  shown: Bond[] = []
  /** Whether the whole mesh is a part of hollow glass. */
  isLabel = false
  readonly #byPane = new Map<Pane, Bond[]>()
  readonly #byInstance = new Map<number, Bond[]>()
  /** By instance: the one table of all its bonds, once that is drawn. */
  readonly #fits = new Map<number, Fitting & { readonly panes: Pane[] }>()

  /** @param onFree Is called when the mesh is stuck to nothing any more. */
  constructor(private readonly onFree: () => void) {}

  get isStuck(): boolean {
    return this.#byInstance.size > 0
  }

  /** Those that are stuck to something. */
  get instances(): Iterable<number> {
    return this.#byInstance.keys()
  }

  /** What is stuck to one of its panes. */
  of(pane: Pane): readonly Bond[] {
    return this.#byPane.get(pane) ?? []
  }

  /** The bond that a vertex of its geometry is in. */
  at(instance: number, vertex: number): Bond | undefined {
    const bonds = this.#byInstance.get(instance)
    const own = vertex - (bonds?.[0].shift ?? 0)
    return bonds?.find(({ fit }) => fit.sheetOf(own - fit.firstVertex) >= 0)
  }

  /** The same, if it still holds. */
  holding(instance: number, vertex: number): Bond | undefined {
    const bond = this.at(instance, vertex)
    return bond && keepIfItHolds(bond) ? bond : undefined
  }

  /** An instance, as if it had a sheet for each pane that it is stuck to. */
  fitOf(instance: number): Fitting & { readonly panes: Pane[] } {
    const bonds = this.#byInstance.get(instance)
    if (!bonds) throw new NoGlassError('it is stuck to no glass')
    if (!this.#fits.has(instance)) {
      const fit = bonds.length > 1 ? Fit.joined(bonds.map(({ fit }) => fit)) : bonds[0].fit
      const panes = bonds.map(({ pane }) => pane)
      this.#fits.set(instance, { fit, panes, firstVertex: () => bonds[0].shift + fit.firstVertex })
    }
    return this.#fits.get(instance)!
  }

  /** Ties some of another mesh to one of its panes. */
  add(pane: Pane, other: Bonds, attachment: Attachment): void {
    const bond = new Bond(pane, attachment, [this, other])
    bond.holds()
    this.#byPane.set(pane, [...this.of(pane), bond])
    other.isLabel ||= attachment.isLabel
    other.#set(bond.instance, [...(other.#byInstance.get(bond.instance) ?? []), bond])
    if (pane.networkIfMade) other.shown.push(bond)
  }

  /** Notes that one of its panes has got a network. */
  show(pane: Pane): void {
    for (const bond of this.of(pane)) if (!bond.ends[1].shown.includes(bond)) bond.ends[1].shown.push(bond)
  }

  /** Lets go of what it shows, and has been moved off its pane. */
  check(): void {
    this.shown.forEach(keepIfItHolds)
  }

  /** Lets go of all that one of its panes or instances has. */
  forget(part: Pane | number): void {
    for (const bond of typeof part === 'number' ? (this.#byInstance.get(part) ?? []) : this.of(part))
      Bonds.release(bond)
  }

  static release(bond: Bond): void {
    const { pane, instance } = bond
    const [glass, own] = bond.ends
    const isOther = (other: Bond) => other !== bond
    glass.#byPane.set(pane, glass.of(pane).filter(isOther))
    if (glass.of(pane).length === 0) glass.#byPane.delete(pane)
    own.shown = own.shown.filter(isOther)
    own.#set(instance, own.#byInstance.get(instance)?.filter(isOther) ?? [])
    if (!own.isStuck) own.onFree()
  }

  #set(instance: number, bonds: Bond[]): void {
    bonds.forEach((bond, i) => (bond.index = i))
    if (bonds.length > 0) this.#byInstance.set(instance, bonds)
    else this.#byInstance.delete(instance)
    if (this.#fits.delete(instance)) this.shown = [...this.shown]
  }
}

function keepIfItHolds(bond: Bond): boolean {
  const holds = bond.holds()
  if (!holds) Bonds.release(bond)
  return holds
}
