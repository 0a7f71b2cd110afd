import type { Camera, Object3D, Scene, WebGLRenderer } from 'three'
import { wrapMethod } from '../base/wrapMethod.js'
import { currentFrame, type Frame } from '../network/wallTime.js'

/** Is called before each render of a scene, and returns what to add to that render. */
type BeforeRender = (renderer: WebGLRenderer, camera: Camera, isNested: boolean) => readonly Object3D[]

/**
 * A scene's `onBeforeRender` and `onAfterRender`. What glass adds to a render is a child of the scene only meanwhile, so
 * exporters, octrees, bounds and copies never meet it.
 */
export class SceneHooks {
  readonly #guests: Object3D[] = []
  readonly #undos: (() => void)[]
  /** The renders under way, as a mirror starts one within another. One that threw is forgotten in the next frame. */
  #depth = 0
  #frame: Frame | null = null

  constructor(
    private readonly scene: Scene,
    beforeRender: BeforeRender,
    afterOutermostRender: (renderer: WebGLRenderer) => void,
  ) {
    this.#undos = [
      wrapMethod(scene, 'onBeforeRender', (onBeforeRender, renderer, ...rest) => {
        this.#dismissGuests()
        onBeforeRender(renderer, ...rest)
        if (this.#frame !== currentFrame()) this.#depth = 0
        this.#frame = currentFrame()
        const guests = beforeRender(renderer, rest[1], this.#depth++ > 0)
        this.#guests.push(...guests)
        scene.children.push(...guests)
      }),
      wrapMethod(scene, 'onAfterRender', (onAfterRender, renderer, ...rest) => {
        this.endRender()
        if (!this.isRendering) afterOutermostRender(renderer)
        onAfterRender(renderer, ...rest)
      }),
    ]
  }

  /** Whether the scene is being drawn. */
  get isRendering(): boolean {
    return this.#depth > 0
  }

  readonly endRender = (): void => {
    this.#dismissGuests()
    this.#depth = Math.max(this.#depth - 1, 0)
  }

  dispose(): void {
    this.#dismissGuests()
    for (const undo of this.#undos) undo()
  }

  #dismissGuests(): void {
    const { children } = this.scene
    for (let guest = this.#guests.pop(); guest; guest = this.#guests.pop()) {
      const place = children.lastIndexOf(guest)
      if (place >= 0) children.splice(place, 1)
    }
  }
}
