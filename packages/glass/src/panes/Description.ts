import type { BufferGeometry } from 'three'
import { givenIn, resolveOptions } from '#fracture'
import { type CutOptions, type PaneOptions, paneOptions } from './options.js'
import type { PaneMaterial } from './PaneMaterial.js'
import type { TriangleTest } from './triangles.js'

/** All that a game has said of one mesh's glass, apart from its materials and its `userData`. A clone starts with the same. */
export class Description {
  isBreakable = true
  /** From `makeBreakable`, or the constructor of a `GlassPane`. */
  model: PaneOptions = {}
  /** From each pane's `reset`: by its instance, and then its index. */
  byPane = new Map<number, CutOptions[]>()
  /** Whether its `seed` is a pane's own, and not one that each pane makes its own from. */
  isSeedExact = false
  /** Tells the triangles that are glass, where its materials do not. */
  triangles: TriangleTest | null = null
  /** The mesh's own geometry, and the unindexed copy that has taken its place. */
  unindexed: { readonly original: BufferGeometry; readonly copy: BufferGeometry } | null = null
  /** A material that only this mesh has. It holds the options that it can, so that they read back there. */
  ownMaterial: PaneMaterial | null = null

  /** Takes on another's, whose material it now shares. */
  copy(source: Description): void {
    source.ownMaterial = null
    const byPane = new Map([...source.byPane].map(([instance, options]) => [instance, [...options]]))
    Object.assign(this, source, { byPane })
  }

  /** An option that is given as undefined is taken away. */
  setForModel(options: PaneOptions): void {
    this.model = givenIn({ ...this.model, ...this.#passToMaterial(options) })
  }

  /** @param authored The options in its `userData`, which would outrank the material's. */
  setForPane(instance: number, index: number, options: CutOptions, authored: PaneOptions): void {
    const panes = this.byPane.get(instance) ?? []
    const outranking = Object.fromEntries(Object.entries(options).filter(([name]) => name in authored))
    panes[index] = givenIn({ ...panes[index], ...this.#passToMaterial(options), ...outranking })
    this.byPane.set(instance, panes)
  }

  /** Keeps the options of its own material, as the mesh has been given another. */
  releaseMaterial(): void {
    const defaults = resolveOptions(paneOptions(), {})
    const { mosaic, ...options } = this.ownMaterial!.paneOptions()
    const chosen = Object.entries(options).filter(([name, value]) => value !== Reflect.get(defaults, name))
    this.model = givenIn({ ...Object.fromEntries(chosen), ...this.model })
    this.ownMaterial = null
  }

  /** Returns the options, with those that its own material now holds as undefined. */
  #passToMaterial(options: CutOptions): CutOptions {
    if (!this.ownMaterial) return options
    this.ownMaterial.takePaneOptions(options)
    const inForce = this.ownMaterial.paneOptions()
    const held = Object.entries(options).filter(([name, value]) => value === Reflect.get(inForce, name))
    const cleared = Object.fromEntries(held.map(([name]) => [name, undefined]))
    this.model = givenIn({ ...this.model, ...cleared })
    this.isSeedExact ||= options.seed !== undefined
    return { ...options, ...cleared }
  }
}
