import type { Mesh, Scene } from 'three'
import { attempt, FitError } from '../fit/FitError.js'
import { pathOf } from '../panes/ids.js'
import type { Pane } from '../panes/Pane.js'
import { MeshGlass } from '../panes/MeshGlass.js'
import { isBatched, isInstanced, isLive, sceneOf } from '../scene/placement.js'

/** Finds the panes of a scene by their ids, whether or not they have been fitted. */
export class PaneFinder {
  #meshes = new Map<string, WeakRef<Mesh>>()

  constructor(
    private readonly scene: Scene,
    private readonly setOf: (mesh: Mesh) => MeshGlass,
  ) {}

  get damaged(): Pane[] {
    const panes = MeshGlass.meshesIn(this.scene).flatMap((mesh) => MeshGlass.find(mesh)?.fitted ?? [])
    return panes.filter(({ isCracked }) => isCracked)
  }

  /** A function that finds panes, and looks through the scene at most once. */
  finder(): (id: string) => Pane | null {
    let isFresh = false
    return (id) => {
      const [path, number = '0'] = id.split(':')
      if (!this.#meshAt(path) && !isFresh) {
        this.#meshes = new Map(MeshGlass.meshesIn(this.scene).map((mesh) => [pathOf(mesh), new WeakRef(mesh)]))
        isFresh = true
      }
      const mesh = this.#meshAt(path)
      const instance = Number(number)
      if (!mesh || !hasInstance(mesh, instance) || !this.setOf(mesh).description.isBreakable) return null
      const fitted = attempt(() => this.setOf(mesh).instance(instance))
      return fitted instanceof FitError ? null : (fitted.panes.find((pane) => pane.id === id) ?? null)
    }
  }

  #meshAt(path: string): Mesh | null {
    const mesh = this.#meshes.get(path)?.deref()
    return mesh && sceneOf(mesh) === this.scene && pathOf(mesh) === path ? mesh : null
  }
}

function hasInstance(mesh: Mesh, instance: number): boolean {
  if (!Number.isInteger(instance) || instance < 0) return false
  return isBatched(mesh) ? isLive(mesh, instance) : instance < (isInstanced(mesh) ? mesh.count : 1)
}
