import { Mesh, type Object3D, type Scene, type Vector3 } from 'three'
import { hasGivenWay, type Holds, SIDES } from '#fracture'
import { Gravity } from '../../debris/Gravity.js'
import { Solid } from '../../level/Solid.js'
import { give } from '../../panes/commands.js'
import type { Pane } from '../../panes/Pane.js'
import { isBatched, isInstanced, isUnder, sceneOf } from '../../scene/placement.js'
import type { PaneIndex } from '../PaneIndex.js'
import { boundsRound, Neighbours } from './Neighbours.js'
import { EDGE_GAP, type Grip, gripOf, isLying } from './touch.js'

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
    const { framed, bars, holders, glass } = this.#gripOf(pane, isStanding, [], model)
    const isAdrift = !lies && [...holders].every((holder) => glass.has(holder))
    if (holders.size === 0 || isAdrift || (framed.length === SIDES.length && bars.length === 0)) return {}
    return { framed, ...(bars.length > 0 && { bars }) }
  }

  noteGivenWay(pane: Pane): void {
    this.#givenWay.push(pane)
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
      for (const other of this.index.within(boundsRound(pane))) if (other !== pane) suspect(other)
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
    const isEmpty = pane.isCracked && !isStanding(pane) && pane.network.fracture.integrity === 0
    if (!this.#has(pane) || isEmpty || pane.resolvedOptions().isFramedByGame) return
    const before = gone.length > 0 ? this.#gripOf(pane, () => true, gone) : this.#wholeGripOf(pane)
    const hasLeft = (holder: Solid) =>
      gone.includes(holder) || (before.glass.has(holder) && !isStanding(before.glass.get(holder)!))
    if (![...before.holders].some(hasLeft)) return
    const rests = pane.isHollow || isLying(pane, this.#up)
    // Glass that was never joined to anything else counts as framed.
    if (!rests && !gone.some((solid) => before.holders.has(solid)) && !this.#reachesGround(pane, () => true)) return
    const now = this.#gripOf(pane, isStanding, [])
    const tips = rests && now.bars.length === 0 && now.framed.length < Math.min(before.framed.length, 2)
    const falls = tips || (!rests && !this.#reachesGround(pane, isStanding))
    const holds = falls ? { framed: [] } : { framed: now.framed, bars: now.bars }
    if (!pane.ready()) return
    const { minX, minY, maxX, maxY } = pane.network.fracture.bounds
    give(pane, pane.frame.toWorld((minX + maxX) / 2, (minY + maxY) / 2), {
      type: 'release',
      direction: this.#up.negate(),
      ...holds,
    })
  }

  /** Whether it is joined, through glass that counts, to anything that is not glass. */
  #reachesGround(pane: Pane, counts: (pane: Pane) => boolean): boolean {
    const joined = new Set([pane])
    for (const each of joined) {
      const { holders, glass } = this.#wholeGripOf(each)
      if (each.resolvedOptions().isFramedByGame || [...holders].some((holder) => !glass.has(holder))) return true
      for (const holder of holders) if (counts(glass.get(holder)!)) joined.add(glass.get(holder)!)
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
    // Panes that lie side by side bear none of each other's weight.
    const lies = isLying(pane, up)
    const bears = (other: Pane) => counts(other) && !(lies && isLying(other, up))
    const near = [
      ...this.neighbours.solidsIn(box),
      ...gone,
      ...[...glass.keys()].filter((solid) => bears(glass.get(solid)!)),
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
