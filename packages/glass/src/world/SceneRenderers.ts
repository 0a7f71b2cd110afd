import type { Camera, Mesh, Scene, WebGLRenderer } from 'three'
import { optionError } from '#fracture'
import { WarmUp } from '../gpu/WarmUp.js'
import { MeshGlass } from '../panes/MeshGlass.js'
import { paneMaterialOf, type RendererHooks } from '../panes/PaneMaterial.js'

/** Either of three's renderers. */
export interface Renderer {
  render(scene: Scene, camera: Camera): unknown
  compileAsync(scene: Scene, camera: Camera): Promise<unknown>
}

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

  /** Finishes every shader, and draws one frame. @param admitAll Makes members of all the scene's glass. */
  async prepare(
    renderer: Renderer,
    camera: Camera,
    draw: (() => unknown) | undefined,
    admitAll: () => void,
  ): Promise<void> {
    if (typeof renderer?.compileAsync !== 'function') throw optionError('renderer', 'a renderer of three', renderer)
    if (!(camera as Partial<Camera> | undefined)?.isCamera) throw optionError('camera', 'a Camera', camera)
    if (draw !== undefined && typeof draw !== 'function') throw optionError('draw', 'a function', draw)
    const { scene } = this
    const known = renderer as WebGLRenderer
    await (renderer as { init?(): Promise<unknown> }).init?.()
    admitAll()
    const hooks = this.hooksOf(known)
    if (!draw) await renderer.compileAsync(scene, camera)
    hooks?.offerAllSpares(scene)
    await (draw ? draw() : renderer.render(scene, camera))
    WarmUp.of(known).finish()
    await hooks?.idle()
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
