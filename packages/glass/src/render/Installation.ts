import { Camera, type Material, type Mesh, type Object3D, type Scene, type WebGLRenderer } from 'three'
import { deviceOf } from '../gpu/devices.js'
import { offStage } from '../gpu/offStage.js'
import { type Exercise, WarmUp } from '../gpu/WarmUp.js'
import { MeshGlass } from '../panes/MeshGlass.js'
import type { RendererHooks } from '../panes/PaneMaterial.js'
import { PaneRecords } from '../records/PaneRecords.js'
import { isGlass } from '../scene/glassMaterials.js'
import { sceneOf } from '../scene/placement.js'
import { breakUnseenPane } from './breakUnseenPane.js'
import { allSparesOf, type Backend, type DrawHooks, type DrawnGlass, groupOf, realMeshOf, sparesOf } from './spares.js'

/** Spares for the next render of a scene. A shader for the canvas is not the one for a target. */
interface Offer {
  readonly spares: Object3D[]
  readonly isForCanvas: boolean | null
}

const byRenderer = new WeakMap<WebGLRenderer, Installation>()

const hasRecords = ({ networkShown: network }: MeshGlass['shown'][number]) =>
  network !== null && PaneRecords.of(network).cracks !== null

/** What the hooks on a renderer do, whichever renderer it is: choose each draw's shader, and warm up the others. */
export class Installation implements RendererHooks, DrawHooks {
  readonly #undo: () => void
  readonly #warmUp: WarmUp
  readonly #offers = new WeakMap<Scene, Offer>()
  #worlds = 0

  private constructor(
    private readonly renderer: WebGLRenderer,
    private readonly backend: Backend,
  ) {
    this.#warmUp = WarmUp.of(renderer)
    this.#undo = backend.install(renderer, this)
  }

  static of(renderer: WebGLRenderer, backend: Backend): Installation {
    if (!byRenderer.has(renderer)) byRenderer.set(renderer, new Installation(renderer, backend))
    return byRenderer.get(renderer)!
  }

  static isOn(renderer: WebGLRenderer): boolean {
    return byRenderer.has(renderer)
  }

  get isCompiling(): boolean {
    return this.backend.isCompiling(this.renderer)
  }

  join(): void {
    this.#worlds++
  }

  leave(): void {
    if (--this.#worlds > 0) return
    this.#undo()
    byRenderer.delete(this.renderer)
  }

  idle(): Promise<void> {
    return this.backend.idle(this.renderer)
  }

  /** The material to draw some glass with. Most glass in a level is whole, and has no cracks to look up. */
  materialFor(mesh: Mesh, glass: DrawnGlass): Material {
    const isWhole = realMeshOf(mesh) === mesh && !MeshGlass.find(mesh)?.shown.some(hasRecords)
    return (isWhole && glass.wholeOn(this.backend)) || glass
  }

  /** Notes a draw of glass. If its shader is a new one, those that it will need once it is hit warm up in the frames to come. */
  noteDraw(shader: object, mesh: Mesh, glass: DrawnGlass, scene: Scene, camera: Camera): void {
    // StainedGlassLight draws a pane alone, with none of the level's lights.
    if (this.#warmUp.kinds.has(shader) || realMeshOf(mesh) !== mesh || sceneOf(mesh) !== scene) return
    // The spares' shaders go with the material that compiled them, and another must then take over.
    glass.addEventListener('dispose', forgetterOf(this.#warmUp.kinds, shader))
    const eye = new Camera()
    eye.layers.mask = camera.layers.mask
    const exercise = this.#warmShaders(shader, new WeakRef(mesh), glass, eye, this.renderer.getRenderTarget())
    this.#warmUp.add(shader, exercise)
    this.#warmScripts(glass)
  }

  beforeFrame(members: ReadonlySet<MeshGlass>): void {
    this.backend.beforeFrame?.(this.renderer, members)
  }

  takeSpares(scene: Scene): Object3D[] {
    if (this.isCompiling) return this.finishFor(scene, scene)
    this.#warmUp.step()
    const offer = this.#offers.get(scene)
    const isCanvas = this.renderer.getRenderTarget() === null
    if (!offer || (offer.isForCanvas ?? isCanvas) !== isCanvas) return []
    this.#offers.delete(scene)
    return offer.spares
  }

  offerAllSpares(scene: Scene): void {
    this.finishFor(scene, scene)
  }

  /**
   * Finishes the warm-up for the glass under an object, which is to be drawn in a scene. Returns the spares, for the
   * caller to compile. The next render of the scene draws them.
   */
  finishFor(root: Object3D, scene: Scene): Mesh[] {
    const spares = allSparesOf(this.renderer, this.backend, root)
    const glass = spares.map(({ material }) => material as Material).find(isGlass)
    if (!glass) return []
    this.#warmScripts(glass)
    this.#warmUp.finish()
    this.#offer(scene, spares, null)
    return spares
  }

  #offer(scene: Scene, spares: readonly Object3D[], isForCanvas: boolean | null): void {
    this.#offers.set(scene, { spares: [...(this.#offers.get(scene)?.spares ?? []), ...spares], isForCanvas })
  }

  #warmScripts(glass: Material): void {
    if (this.#warmUp.kinds.has(breakUnseenPane)) return
    this.#warmUp.add(breakUnseenPane, breakUnseenPane(glass.constructor as new () => Material))
  }

  /** It holds the mesh weakly, as its level may be dropped meanwhile. Each step makes its spares afresh. */
  *#warmShaders(
    shader: object,
    mesh: WeakRef<Mesh>,
    glass: DrawnGlass,
    eye: Camera,
    target: ReturnType<WebGLRenderer['getRenderTarget']>,
  ): Exercise {
    const { renderer } = this
    const device = deviceOf(renderer)
    const withSpares = (use: (spares: Mesh[], scene: Scene) => void) => {
      const alive = mesh.deref()
      const scene = alive && sceneOf(alive)
      if (alive && scene && this.#warmUp.kinds.has(shader)) use(sparesOf(renderer, alive, glass), scene)
      else this.#warmUp.kinds.delete(shader)
    }
    let materials: Material[] = []
    withSpares((spares, scene) => {
      materials = spares.map(({ material }) => material as Material)
      // An heir of the scene has its own record of the lights, so a render that this is within keeps its own.
      offStage(renderer, target, () => device.prepare(groupOf(spares), eye, Object.create(scene) as Scene))
    })
    for (const [i, material] of materials.entries()) {
      yield () => device.isCompiled(material)
      withSpares((spares, scene) => this.#offer(scene, [spares[i]], target === null))
    }
  }
}

/** Apart, so that the listener holds no scene. */
const forgetterOf = (warmed: WeakSet<object>, shader: object) => () => void warmed.delete(shader)
