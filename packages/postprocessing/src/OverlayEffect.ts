import { BlendFunction, Effect, type EffectAttribute } from 'postprocessing'
import type { Camera, TextureDataType, WebGLRenderer, WebGLRenderTarget } from 'three'
import { forwardMembers, type Overlay } from '#overlays'

/** An attribute bit that postprocessing does not use. Effects sort by attributes, so this puts ours before SMAA. */
const DRAWS_FIRST = 4
const PASS_ON =
  'void mainImage(const in vec4 inputColor, const in vec2 uv, out vec4 outputColor) { outputColor = inputColor; }'

/**
 * An overlay as an effect of postprocessing. It draws into the pass's input in `update`, before the merged shader reads
 * that, so it mixes with any other effect in any order. It has its overlay's options, methods and events.
 */
export abstract class OverlayEffect extends Effect {
  readonly #overlay: Overlay<object>

  /** @param prototype That of the class which is to have the overlay's members. */
  constructor(name: string, overlay: Overlay<object>, prototype: OverlayEffect, attributes = 0) {
    super(name, PASS_ON, {
      attributes: (DRAWS_FIRST | attributes) as EffectAttribute,
      blendFunction: BlendFunction.SRC,
    })
    this.#overlay = overlay
    overlay.host = this
    forwardMembers<OverlayEffect>(prototype, overlay, OverlayEffect.#overlayOf)
  }

  static #overlayOf(this: void, effect: OverlayEffect): object {
    return effect.#overlay
  }

  override set mainCamera(camera: Camera) {
    this.#overlay.camera = camera
  }

  override initialize(renderer: WebGLRenderer, _alpha?: boolean, type?: number): void {
    this.#overlay.attach(renderer, type as TextureDataType | undefined)
  }

  override setSize(width: number, height: number): void {
    this.#overlay.resize(width, height)
  }

  override update(renderer: WebGLRenderer, input: WebGLRenderTarget, delta = 0): void {
    // The merged shader cannot apply the blend mode to what was drawn before it.
    const { blendFunction, opacity } = this.blendMode
    this.#overlay.drawOver(renderer, input, delta, blendFunction === BlendFunction.DST ? 0 : (opacity.value as number))
  }

  /** Frees what the effect made on the GPU, and nothing that you gave it. It stays usable. */
  override dispose(): void {
    this.#overlay.dispose()
  }
}
