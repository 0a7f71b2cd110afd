import { Mesh, type Object3D, type Scene, type Vector3 } from 'three'
import { hasGivenWay, type Holds, type HollowLayout, SIDES, unheldBy } from '#fracture'
import { Gravity } from '../../debris/Gravity.js'
import type { HollowFrame } from '../../frames/HollowFrame.js'
import { Solid } from '../../level/Solid.js'
import { centreOf, give } from '../../panes/commands.js'
import type { Pane } from '../../panes/Pane.js'
import { isBatched, isInstanced, isUnder, modelOf, sceneOf } from '../../scene/placement.js'
import type { PaneIndex } from '../PaneIndex.js'
import { boundsRound, Neighbours } from './Neighbours.js'
import { EDGE_GAP, type Grip, gripOf, isFreeStanding, isLying } from './touch.js'

/** A frame starts on no more suspects once it has found what holds so many panes. */
const GRIPS_PER_FRAME = 6
/** Glass that is joined to more panes than this is taken to reach the ground. */
const MOST_JOINED = 24
/** Of more meshes than this that leave in one frame, the rest are a level that is being taken down. */
const MOST_REMOVED = 64

interface Held extends Grip {
  /** The panes near it, by their solids. */
  readonly glass: ReadonlyMap<Solid, Pane>
}

/** What holds each pane of a scene. It lets a pane fall once that has gone. */
export class Supports {
  readonly neighbours: Neighbours
  /** The panes that may have lost their hold, each with the meshes that have left it. */
  readonly #suspects = new Map<Pane, Solid[]>()
  /** The meshes that have been removed since the last frame, and a copy of each where it stood. */
  #removed: { readonly mesh: WeakRef<Object3D>; readonly copy: Mesh }[] = []
  #givenWay: Pane[] = []
  /** The suspects that have had a part taken out, which may have been their foot. */
  readonly #opened = new WeakSet<Pane>()
  /** While there are suspects: what would hold some panes if no glass had broken. */
  readonly #whenWhole = new Map<Pane, Held>()
  #gripsFound = 0

  constructor(
    private readonly scene: Scene,
    private readonly index: PaneIndex,
    private readonly gravity: Vector3,
  ) {
    this.neighbours = new Neighbours(scene, index)
  }

  get isBusy(): boolean {
    return this.#suspects.size + this.#givenWay.length > 0
  }

  /**
   * What holds whole glass, for its first hit to say. It says nothing if that is a frame all round, or as good as one.
   * @param model If given, only the meshes under this count.
   */
  holdsOf(pane: Pane, model?: Object3D): Holds {
    if (pane.isHollow || pane.resolvedOptions().isFramedByGame) return {}
    const lies = isLying(pane, this.#up)
    if (!lies && this.neighbours.solidsIn(boundsRound(pane)).length === 0) return {}
    const { framed, bars, holders, glass } = this.#gripOf(
      pane,
      (other) => isStanding(other) && this.#bears(other, pane),
      [],
      model,
    )
    const isAdrift = !lies && [...holders.keys()].every((holder) => glass.has(holder))
    if (holders.size === 0 || isAdrift || (framed.length === SIDES.length && bars.length === 0)) return {}
    return { framed, ...(bars.length > 0 && { bars }) }
  }

  /** The same for glass that starts damaged. Its own model has come with it on every machine, whatever else has. */
  holdsAtStart(pane: Pane): Holds {
    if (pane.resolvedOptions().damage === 1) this.noteGivenWay(pane)
    return this.holdsOf(pane, modelOf(pane.mesh))
  }

  noteGivenWay(pane: Pane): void {
    this.#givenWay.push(pane)
    if (collarOf(pane)) this.#suspects.set(pane, this.#suspects.get(pane) ?? [])
  }

  noteOpened(pane: Pane): void {
    if (pane.isHollow || this.index.within(boundsRound(pane)).every((other) => other === pane)) return
    this.#opened.add(pane)
    this.#suspects.set(pane, this.#suspects.get(pane) ?? [])
  }

  /** A mesh that is taken out by itself holds nothing any more. A group may only be a part of the level that streams out. */
  noteRemoved(mesh: Object3D, parent: Object3D): void {
    this.neighbours.forget()
    if (!(mesh instanceof Mesh) || isInstanced(mesh) || isBatched(mesh) || this.#removed.length >= MOST_REMOVED) return
    const { geometry, material, visible } = mesh as Mesh
    if (!visible || !Solid.mayBe(mesh as Mesh) || !('position' in geometry.attributes)) return
    const copy = new Mesh(geometry, material)
    parent.updateWorldMatrix(true, false)
    if (mesh.matrixAutoUpdate) mesh.updateMatrix()
    copy.matrixWorld.multiplyMatrices(parent.matrixWorld, mesh.matrix)
    this.#removed.push({ mesh: new WeakRef(mesh), copy })
  }

  /** Lets fall some of the glass that has lost its hold, or all of it. */
  step(doesAll: boolean): void {
    this.neighbours.forget()
    this.neighbours.readAhead.step()
    this.#gripsFound = 0
    if (this.#whenWhole.size > 0 && (!this.isBusy || this.#removed.length > 0)) this.#whenWhole.clear()
    while ((this.isBusy || this.#removed.length > 0) && (doesAll || this.#gripsFound < GRIPS_PER_FRAME)) {
      this.#findSuspects()
      const [suspect] = this.#suspects as Iterable<[Pane, Solid[]] | undefined>
      if (!suspect) return
      this.#suspects.delete(suspect[0])
      this.#check(...suspect)
    }
  }

  clear(): void {
    this.neighbours.forget()
    this.#suspects.clear()
    this.#whenWhole.clear()
    this.#removed = []
    this.#givenWay = []
  }

  get #up(): Vector3 {
    return new Gravity(this.gravity).up
  }

  #findSuspects(): void {
    const suspect = (pane: Pane, ...gone: Solid[]) =>
      this.#suspects.set(pane, [...(this.#suspects.get(pane) ?? []), ...gone])
    for (const pane of this.#givenWay.splice(0).filter((pane) => this.#has(pane)))
      for (const other of this.index.within(boundsRound(pane)))
        if (other !== pane && (pane.isHit || isStanding(other))) suspect(other)
    for (const { mesh, copy } of this.#removed.splice(0)) {
      const original = mesh.deref()
      // It was only given another parent.
      if (original && sceneOf(original) === this.scene) continue
      const gone = new Solid(copy, 0)
      for (const pane of this.index.within(gone.bounds.clone().expandByScalar(EDGE_GAP))) suspect(pane, gone)
    }
  }

  #has(pane: Pane): boolean {
    return !pane.isRetired && sceneOf(pane.mesh) === this.scene
  }

  #check(pane: Pane, gone: readonly Solid[]): void {
    // Its cracks may have to be drawn, and gone through.
    if (pane.isCracked) this.#gripsFound += GRIPS_PER_FRAME
    const isEmpty = pane.isCracked && !isStanding(pane) && pane.network.fracture.integrity === 0
    if (!this.#has(pane) || isEmpty || pane.resolvedOptions().isFramedByGame) return
    const holds = this.#holdsLeft(pane, gone)
    if (!holds || !pane.ready()) return
    give(pane, centreOf(pane), { type: 'release', direction: this.#up.negate(), ...holds })
  }

  /** What holds a pane now; null if it has lost nothing. */
  #holdsLeft(pane: Pane, gone: readonly Solid[]): Holds | null {
    const collar = collarOf(pane)
    if (
      collar &&
      isFreeStanding(pane.frame as HollowFrame, collar, this.neighbours.solidsIn(boundsRound(pane)), this.#up)
    )
      return { framed: [] }
    const hasLost = ({ holders, glass }: Held) =>
      [...holders.keys()].some(
        (holder) => gone.includes(holder) || (glass.has(holder) && !isStanding(glass.get(holder)!)),
      )
    const before = gone.length > 0 ? this.#gripOf(pane, () => true, gone) : this.#wholeGripOf(pane)
    const isOpened = this.#opened.delete(pane)
    const hasLeft = hasLost(before)
    if (!hasLeft && !isOpened) return null
    const bears = (other: Pane) => this.#bears(other, pane)
    const gripNow = () => this.#gripOf(pane, (other) => isStanding(other) && bears(other), [])
    const bed = pane.isHollow ? before : isLying(pane, this.#up) && this.#gripOf(pane, bears, gone)
    if (bed && bed.holders.size > 0) {
      if (!hasLost(bed)) return null
      const { framed, bars } = gripNow()
      const tips = bars.length === 0 && framed.length < Math.min(bed.framed.length, 2)
      return tips ? { framed: [] } : { framed, bars }
    }
    // Glass that was never joined to anything else counts as framed.
    if (!gone.some((solid) => before.holders.has(solid)) && !this.#reachesGround(pane, true)) return null
    if (!this.#reachesGround(pane, false)) return groundOf(this.#wholeGripOf(pane))
    if (!hasLeft || bed) return null
    const { framed, bars } = gripNow()
    return { framed, bars }
  }

  /** Of panes that lie side by side, neither is the bed of the other. */
  #bears(other: Pane, pane: Pane): boolean {
    return !(isLying(pane, this.#up) && isLying(other, this.#up))
  }

  /** Whether it is joined, through other glass, to anything that is not glass: when all was whole, or now. */
  #reachesGround(pane: Pane, whenWhole: boolean): boolean {
    const joined = new Set([pane])
    for (const each of joined) {
      const held = this.#wholeGripOf(each)
      const others = [...held.holders.keys()].map((holder) => held.glass.get(holder))
      if (each.resolvedOptions().isFramedByGame) return true
      if (others.includes(undefined) && (whenWhole || standsOn(each, groundOf(held)))) return true
      for (const other of others) if (other && (whenWhole || isStanding(other))) joined.add(other)
      if (joined.size > MOST_JOINED) return true
    }
    return false
  }

  #wholeGripOf(pane: Pane): Held {
    if (!this.#whenWhole.has(pane))
      this.#whenWhole.set(
        pane,
        this.#gripOf(pane, () => true, []),
      )
    return this.#whenWhole.get(pane)!
  }

  #gripOf(pane: Pane, counts: (pane: Pane) => boolean, gone: readonly Solid[], model?: Object3D): Held {
    this.#gripsFound++
    const up = this.#up
    const box = boundsRound(pane)
    const glass = this.neighbours.glassRound(pane, box)
    const near = [
      ...this.neighbours.solidsIn(box),
      ...gone,
      ...[...glass.keys()].filter((solid) => counts(glass.get(solid)!)),
    ]
    return {
      ...gripOf(
        pane,
        near.filter(({ mesh }) => !model || isUnder(mesh, model)),
        up,
      ),
      glass,
    }
  }
}

/** As far as is known without drawing any cracks. */
const isStanding = ({ isCracked, networkIfMade }: Pane) => !isCracked || !hasGivenWay(networkIfMade!.fracture.damage)

/** The layout of hollow glass that has burst, and been left hanging by its neck as a bulb is. */
function collarOf(pane: Pane): HollowLayout | null {
  const hollow = pane.networkIfMade?.fracture.damage.outline.hollow
  return hollow?.isFixed && !isStanding(pane) ? hollow : null
}

/** What holds a pane, besides other glass. */
function groundOf({ holders, glass, bars }: Held): Holds {
  const sides = [...holders].flatMap(([holder, sides]) => (glass.has(holder) ? [] : sides))
  const isGrounded = [...holders.keys()].some((holder) => !glass.has(holder))
  return { framed: SIDES.filter((side) => sides.includes(side)), bars: isGrounded ? bars : [] }
}

/** Whether most of a pane's glass would stay, were it held only so. */
function standsOn({ isCracked, isHollow, network }: Pane, holds: Holds): boolean {
  if (!isCracked || isHollow || holds.framed!.length === SIDES.length) return true
  const { damage, area, integrity } = network.fracture
  return 2 * unheldBy(damage, holds).reduce((sum, id) => sum + damage.shards.records[id].area, 0) < area * integrity
}
