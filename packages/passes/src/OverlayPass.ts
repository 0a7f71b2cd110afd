import { NoBlending, ShaderMaterial, Uniform, type WebGLRenderer, type WebGLRenderTarget } from 'three'
import { FullScreenQuad, Pass } from 'three/addons/postprocessing/Pass.js'
import { CopyShader } from 'three/addons/shaders/CopyShader.js'
import { forwardMembers, type Overlay } from '#overlays'

/**
 * An overlay as a pass of three's own EffectComposer. It draws into the buffer that holds the picture, so it costs nothing
 * while idle unless it is the last pass. It has its overlay's options, methods and events.
 */
export abstract class OverlayPass extends Pass {
  readonly #overlay: Overlay<object>
  readonly #copy = new ShaderMaterial({
    ...CopyShader,
    uniforms: { tDiffuse: new Uniform(null), opacity: new Uniform(1) },
    // The last pass gives the canvas its colour space.
    fragmentShader: CopyShader.fragmentShader.replace(/}\s*$/, '\n#include <colorspace_fragment>\n}'),
    blending: NoBlending,
    depthTest: false,
  })
  readonly #quad = new FullScreenQuad(this.#copy)
  #renderer: WebGLRenderer | null = null

  /** @param prototype That of the class which is to have the overlay's members. */
  constructor(overlay: Overlay<object>, prototype: OverlayPass) {
    super()
    this.needsSwap = false
    this.#overlay = overlay
    forwardMembers<OverlayPass>(prototype, overlay, OverlayPass.#overlayOf)
  }

  static #overlayOf(this: void, pass: OverlayPass): object {
    return pass.#overlay
  }

  override setSize(width: number, height: number): void {
    this.#overlay.resize(width, height)
  }

  override render(renderer: WebGLRenderer, _spare: WebGLRenderTarget, picture: WebGLRenderTarget, delta = 0): void {
    if (renderer !== this.#renderer) this.#overlay.attach(renderer, picture.texture.type)
    this.#renderer = renderer
    this.#overlay.drawOver(renderer, picture, delta)
    if (!this.renderToScreen) return
    this.#copy.uniforms.tDiffuse.value = picture.texture
    renderer.setRenderTarget(null)
    this.#quad.render(renderer)
  }

  /** Frees what the pass made on the GPU, and nothing that you gave it. It stays usable. */
  override dispose(): void {
    this.#overlay.dispose()
    this.#copy.dispose()
  }
}
