import type { Mesh, Scene, WebGLRenderer } from 'three'
import { MeshGlass } from '../panes/MeshGlass.js'
import { paneMaterialOf, type RendererHooks } from '../panes/PaneMaterial.js'

/** The hooks of the renderers that draw a scene's glass. */
export class SceneRenderers {
  readonly #hooks = new Map<WebGLRenderer, RendererHooks>()
  /** Whether the scene may have glass that no render has come to yet. */
  #isExpectingGlass = true

  constructor(
    private readonly scene: Scene,
    private readonly members: ReadonlySet<MeshGlass>,
  ) {}

  get hasAny(): boolean {
    return this.#hooks.size > 0
  }

  expectGlass(): void {
    this.#isExpectingGlass = this.members.size === 0
  }

  /** The scene's glass knows how to hook a renderer, so this is null while it has none. */
  hooksOf(renderer: WebGLRenderer): RendererHooks | null {
    return this.#hooks.get(renderer) ?? this.#hook(renderer, this.#meshes())
  }

  leave(): void {
    for (const hooks of this.#hooks.values()) hooks.leave()
    this.#hooks.clear()
  }

  #meshes(): Mesh[] {
    const looksAround = this.#isExpectingGlass
    this.#isExpectingGlass = false
    return looksAround ? MeshGlass.meshesIn(this.scene) : Array.from(this.members, ({ mesh }) => mesh)
  }

  #hook(renderer: WebGLRenderer, meshes: readonly Mesh[]): RendererHooks | null {
    const hooks = meshes.map(paneMaterialOf).find(Boolean)?.install(renderer)
    hooks?.join()
    if (hooks) this.#hooks.set(renderer, hooks)
    return hooks ?? null
  }
}
