import { Matrix4, type Mesh } from 'three'
import { Motion } from '../level/Motion.js'
import type { PaneFrame } from '../frames/PaneFrame.js'
import { isBatched, isInstanced, isSkinned, lastMatrixOf } from '../scene/placement.js'

type Fitted = ReadonlyMap<number, { readonly panes: readonly { readonly frame: PaneFrame }[] }>

const matrix = /* @__PURE__ */ new Matrix4()

/** How a mesh's panes are moving: with the mesh, unless their bones or instances move by themselves. */
export class MeshMotion {
  /** Whether instances have been moved, and have not yet come to rest. */
  isStirred = false
  /** How often a BatchedMesh's instances have been moved. */
  stirs = 0
  readonly #whole = new Motion()
  #parts: Map<PaneFrame, Motion> | null = null
  #version = NaN

  constructor(private readonly mesh: Mesh) {}

  of(frame: PaneFrame): Motion {
    const part = this.#parts?.get(frame)
    return part && !part.isStill ? part : this.#whole
  }

  note(fitted: Fitted, time: number): void {
    const { mesh } = this
    this.#whole.note(mesh.matrixWorld, time)
    if (isInstanced(mesh)) {
      this.isStirred ||= mesh.instanceMatrix.version > this.#version
      this.#version = mesh.instanceMatrix.version
    }
    if (isSkinned(mesh) || (this.isStirred && (isInstanced(mesh) || isBatched(mesh)))) this.#noteParts(fitted, time)
  }

  forget(frame: PaneFrame): void {
    this.#parts?.delete(frame)
  }

  #noteParts(fitted: Fitted, time: number): void {
    const { mesh } = this
    const parts = (this.#parts ??= new Map<PaneFrame, Motion>())
    this.isStirred = false
    for (const [instance, { panes }] of fitted) {
      for (const { frame } of panes) {
        if (!parts.has(frame)) parts.set(frame, new Motion())
        const part = parts.get(frame)!
        const hasMoved = part.note(isSkinned(mesh) ? frame.at(0, 0) : lastMatrixOf(mesh, instance, matrix), time)
        this.isStirred ||= hasMoved || !part.isStill
      }
    }
  }
}
