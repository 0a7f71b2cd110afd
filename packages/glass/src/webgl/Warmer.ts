import type { BufferGeometry, Camera, Material, Mesh, Object3D, Scene, WebGLRenderer } from 'three'
import { wrapMethod } from '../base/wrapMethod.js'
import { type Program, programOf } from '../gpu/WebGLDevice.js'

/** A mesh with a material that glass will need once it is hit. It draws triangles of no area. */
export type Spare = Mesh<BufferGeometry, Material>

/**
 * Readies the shaders of cracks and shards while glass is whole, so that neither the first frame nor the first hit waits
 * for them. They start to compile after the first render, in parallel where the browser can, and once they have, each
 * render draws with one.
 */
export class Warmer {
  /** By the program that whole glass is drawn with: how many of its spares have been drawn. */
  readonly #drawn = new WeakMap<Program, number>()
  #render = NaN

  constructor(
    private readonly renderer: WebGLRenderer,
    private readonly draw: WebGLRenderer['renderBufferDirect'],
  ) {}

  /** Whether a material of glass, or a variant of one, has just been drawn with a program that has no spares yet. */
  isNewTo(drawn: Material): boolean {
    return !this.#drawn.has(programOf(this.renderer, drawn)!)
  }

  begin(glass: Material, drawn: Material, scene: Scene, camera: Camera, spares: Spare[]): void {
    const { renderer } = this
    const program = programOf(renderer, drawn)!
    this.#render = renderer.info.render.frame
    this.#drawn.set(program, 0)
    // The spares' programs go with the material that compiled them, and another must then take over.
    glass.addEventListener('dispose', forgetterOf(this.#drawn, program))
    compileAfterRender(renderer, scene, camera, spares)
  }

  hasSpareToDraw(material: Material): boolean {
    const count = this.#drawn.get(programOf(this.renderer, material)!) ?? Infinity
    return count < Infinity && this.#render !== this.renderer.info.render.frame
  }

  /**
   * A driver finishes a shader only at its first draw, and may build it for the state that the draw before left. So this
   * comes ahead of the glass, as its shards do. It reaches no pixel, and is left out of the counts.
   */
  drawSpare(material: Material, scene: Scene, camera: Camera, spares: Spare[]): void {
    const { renderer } = this
    const program = programOf(renderer, material)!
    const count = this.#drawn.get(program)!
    const next = spares[Math.min(count, spares.length - 1)]
    this.#render = renderer.info.render.frame
    if (programOf(renderer, next.material)?.isReady() === false) return
    this.#drawn.set(program, count + 1 < spares.length ? count + 1 : Infinity)
    const counts = { ...renderer.info.render }
    this.draw(camera, scene, next.geometry, next.material, next, null as never)
    Object.assign(renderer.info.render, counts)
  }
}

/** Apart, so that the listener holds no scene. */
const forgetterOf = (counts: WeakMap<Program, number>, program: Program) => () => void counts.delete(program)

/** `compile` cannot be called within a render. Just after one, its target is still bound. */
function compileAfterRender(renderer: WebGLRenderer, scene: Scene, camera: Camera, spares: Spare[]): void {
  if (!scene.isScene) return
  const meshes = {
    traverse: (visit: (mesh: Mesh) => void) => spares.forEach(visit),
    traverseVisible() {},
  }
  afterRender(scene).push(() =>
    // An heir of the scene has its own record of the lights, so a render that this one is within keeps its own.
    renderer.compile(meshes as unknown as Object3D, camera, Object.create(scene) as Scene),
  )
}

const jobsOf = new WeakMap<Scene, (() => void)[]>()

function afterRender(scene: Scene): (() => void)[] {
  if (jobsOf.has(scene)) return jobsOf.get(scene)!
  const jobs: (() => void)[] = []
  wrapMethod(scene, 'onAfterRender', (onAfterRender, ...parameters) => {
    for (let job = jobs.pop(); job; job = jobs.pop()) job()
    onAfterRender(...parameters)
  })
  return jobsOf.set(scene, jobs).get(scene)!
}
