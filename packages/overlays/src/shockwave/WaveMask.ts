import { HalfFloatType, type Object3D, type Texture, WebGLRenderTarget } from 'three'
import { optionError } from '#fracture'
import type { Painter } from '../Painter.js'
import type { Screen } from '../Screen.js'

/** A height map that bends the picture: a texture as it is, or a scene drawn at half size. */
export class WaveMask {
  #source: Texture | Object3D | null = null
  readonly #target = new WebGLRenderTarget(1, 1, { type: HalfFloatType })

  get source(): Texture | Object3D | null {
    return this.#source
  }

  set source(mask: Texture | Object3D | null | undefined) {
    if (mask && !(typeof mask === 'object' && ('isTexture' in mask || 'isObject3D' in mask)))
      throw optionError('mask', 'a Texture or an Object3D', mask)
    this.#source = mask ?? null
  }

  /** The heights for this frame. */
  textureFor(screen: Screen, painter: Painter): Texture | null {
    const source = this.#source
    if (!source || 'isTexture' in source) return source
    this.#target.setSize(Math.ceil(screen.size.x / 2), Math.ceil(screen.size.y / 2))
    painter.clear(this.#target)
    screen.renderer!.render(source, screen.needCamera())
    return this.#target.texture
  }

  dispose(): void {
    this.#target.dispose()
  }
}
