import { Color, HalfFloatType, type Object3D, type Texture, WebGLRenderTarget } from 'three'
import { optionError } from '#fracture'
import type { Screen } from '../Screen.js'

/** A height map that bends the picture: a texture as it is, or a scene drawn at half size. */
export class WaveMask {
  #source: Texture | Object3D | null = null
  readonly #target = new WebGLRenderTarget(1, 1, { type: HalfFloatType })
  readonly #clearColor = new Color()

  get source(): Texture | Object3D | null {
    return this.#source
  }

  set source(mask: Texture | Object3D | null | undefined) {
    if (mask && !(typeof mask === 'object' && ('isTexture' in mask || 'isObject3D' in mask)))
      throw optionError('mask', 'a Texture or an Object3D', mask)
    this.#source = mask ?? null
  }

  /** The heights for this frame. */
  textureFor(screen: Screen): Texture | null {
    const source = this.#source
    if (!source || 'isTexture' in source) return source
    const renderer = screen.renderer!
    const alpha = renderer.getClearAlpha()
    renderer.getClearColor(this.#clearColor)
    this.#target.setSize(Math.ceil(screen.size.x / 2), Math.ceil(screen.size.y / 2))
    renderer.setRenderTarget(this.#target)
    renderer.setClearColor(0, 0)
    renderer.clear()
    renderer.render(source, screen.needCamera())
    renderer.setClearColor(this.#clearColor, alpha)
    return this.#target.texture
  }

  dispose(): void {
    this.#target.dispose()
  }
}
