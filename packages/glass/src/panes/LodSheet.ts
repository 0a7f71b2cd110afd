// The levels of an LOD are one window: the finest has the panes, and the others show their damage.
import { type Matrix3, type Mesh, type Object3D, Vector2 } from 'three'
import { mapBetween } from '../fit/Sheet.js'
import type { CrackNetwork } from '../network/CrackNetwork.js'
import type { Pane } from './Pane.js'
import type { PaneFrame } from '../frames/PaneFrame.js'
import { glassMaterialOf } from '../scene/glassMaterials.js'
import { isLOD } from '../scene/placement.js'

/** A coarse sheet stands for a pane that is within this share of its own size from its middle. */
const NEAR = 0.25
/** Three points of a sheet's bounds, as shares of them, that are well inside and well apart. */
const SAMPLES = [0.25, 0.25, 0.75, 0.25, 0.5, 0.75]

function glassIn(level: Object3D): Mesh[] {
  const meshes: Mesh[] = []
  level.traverse((object) => glassMaterialOf(object as Mesh) && meshes.push(object as Mesh))
  return meshes
}

/** If a mesh is in an LOD: the glass of its finest level, and that of the others. */
export function levelsRound(mesh: Mesh): { finest: Mesh[]; coarser: Mesh[] } | null {
  let lod = mesh.parent
  while (lod && !isLOD(lod)) lod = lod.parent
  if (!lod) return null
  const [finest = [], ...coarser] = lod.levels.map(({ object }) => glassIn(object))
  return { finest, coarser: coarser.flat() }
}

/** A sheet of a coarser level, which shows the glass of a pane. */
export class LodSheet {
  /** The pane's map when its own was worked out. */
  #followed: Matrix3 | null = null

  private constructor(
    readonly pane: Pane,
    private readonly own: PaneFrame,
    readonly index: number,
  ) {}

  /** Null if no pane lies where the sheet does. */
  static of({ frame, index }: Pane, panes: readonly Pane[]): LodSheet | null {
    const { min, max } = frame.sheet.bounds
    const [least, most] = [min, max].map(({ x, y }) => frame.sheetToWorld(x, y))
    const middle = frame.sheetToWorld(0, 0)
    const distances = panes.map((pane) => pane.frame.distanceTo(middle))
    const nearest = Math.min(...distances)
    return nearest < NEAR * least.distanceTo(most)
      ? new LodSheet(panes[distances.indexOf(nearest)], frame, index)
      : null
  }

  /** Hollow glass finds its cracks by position, on any mesh. */
  get frame(): PaneFrame {
    return this.pane.isHollow ? this.pane.frame : this.own
  }

  get instance(): number {
    return this.own.instance
  }

  get networkShown(): CrackNetwork | null {
    const { frame, networkShown: network } = this.pane
    if (network && !this.pane.isHollow && frame.fromSheet !== this.#followed) this.#follow(frame)
    return network
  }

  #follow(leader: PaneFrame): void {
    const { min, max } = this.frame.sheet.bounds
    const size = max.clone().sub(min)
    const points = [0, 2, 4].map((i) => new Vector2().fromArray(SAMPLES, i).multiply(size).add(min))
    const onPane = points.map(({ x, y }) => leader.toPane(this.frame.sheetToWorld(x, y)).setZ(1))
    this.frame.fromSheet = mapBetween(points, onPane)
    this.#followed = leader.fromSheet
  }
}
