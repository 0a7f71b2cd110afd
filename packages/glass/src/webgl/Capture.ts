import {
  type Camera,
  DepthFormat,
  DepthStencilFormat,
  DepthTexture,
  MeshBasicMaterial,
  RGBFormat,
  type Scene,
  Texture,
  UnsignedInt248Type,
  UnsignedIntType,
  Vector2,
  type WebGLRenderer,
  WebGLRenderTarget,
} from 'three'
import { framebufferOf } from '../gpu/WebGLDevice.js'

/** A copy of the colour and depth that one renderer has drawn so far, taken once a render for each eye. */
export class Capture {
  #target: WebGLRenderTarget | null = null
  /** The render and the eye that the target was last filled in. */
  #frame = NaN
  #cameraId = NaN
  /** By the target of a headset, or by the renderer for its canvas: whether its depth can be copied. */
  readonly #hasDepth = new WeakMap<object, boolean>()
  /** Describes the canvas's colour buffer, and holds no pixels. */
  readonly #canvasColor = new Texture()
  readonly #depthOnly = new MeshBasicMaterial({ colorWrite: false })
  readonly #size = new Vector2()

  constructor(private readonly renderer: WebGLRenderer) {
    // three's own contexts always have alpha. One that a game made may not.
    if (renderer.getContext().getContextAttributes()?.alpha === false)
      Object.assign(this.#canvasColor, { format: RGBFormat, internalFormat: 'RGB8' })
  }

  take(scene: Scene, camera: Camera): WebGLRenderTarget {
    const { renderer } = this
    if (this.#target && this.#frame === renderer.info.render.frame && this.#cameraId === camera.id) return this.#target
    this.#frame = renderer.info.render.frame
    this.#cameraId = camera.id
    const gl = renderer.getContext() as WebGL2RenderingContext
    const drawn = gl.getParameter(gl.DRAW_FRAMEBUFFER_BINDING) as WebGLFramebuffer | null
    const bound = renderer.getRenderTarget()
    // A headset's buffer is not as its target describes it, but is like a canvas.
    const source = bound && 'isXRRenderTarget' in bound && bound.isXRRenderTarget ? null : bound
    const target = (this.#target = targetLike(this.#target, source?.texture ?? this.#canvasColor, source))
    const { x, y } = bound ? this.#size.set(bound.width, bound.height) : renderer.getDrawingBufferSize(this.#size)
    target.setSize(x, y)
    renderer.initRenderTarget(target)

    // three has no call that copies depth, or that resolves a multisampled buffer in the middle of a render.
    const blit = (buffers: number) => gl.blitFramebuffer(0, 0, x, y, 0, 0, x, y, buffers, gl.NEAREST)
    renderer.state.bindFramebuffer(gl.FRAMEBUFFER, drawn)
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, drawn)
    gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, framebufferOf(renderer, target))
    // WebGL does not tell a canvas's depth format, and Firefox copies it only if the canvas has a stencil. So, try once.
    if (!source && !this.#hasDepth.has(bound ?? renderer)) {
      gl.getError()
      blit(gl.DEPTH_BUFFER_BIT)
      this.#hasDepth.set(bound ?? renderer, gl.getError() === gl.NO_ERROR)
    }
    const hasDepth = source ? source.depthBuffer : this.#hasDepth.get(bound ?? renderer)
    blit(gl.COLOR_BUFFER_BIT | (hasDepth ? gl.DEPTH_BUFFER_BIT : 0))
    if (!hasDepth) this.#drawDepth(scene, camera, source === null)
    gl.bindFramebuffer(gl.FRAMEBUFFER, drawn)
    return target
  }

  dispose(): void {
    this.#target?.dispose()
    this.#depthOnly.dispose()
    this.#frame = NaN
  }

  /** Draws the depth of the opaque things again, into the bound framebuffer. A buffer that has no depth hides nothing. */
  #drawDepth(scene: Scene, camera: Camera, isCanvas: boolean): void {
    const { renderer } = this
    renderer.state.buffers.depth.setMask(true)
    renderer.clearDepth()
    for (const { object, geometry, material, group } of isCanvas ? renderer.renderLists.get(scene, 0).opaque : []) {
      if (!material.depthWrite || !object.layers.test(camera.layers)) continue
      this.#depthOnly.side = material.side
      renderer.renderBufferDirect(camera, scene, geometry!, this.#depthOnly, object, group as never)
    }
  }
}

/**
 * A target that a buffer, or with null the canvas, can be blitted to: the old one if that will do. A blit needs the same
 * formats on both sides. A canvas's depth buffer has a stencil in it, asked for or not.
 */
export function targetLike(
  old: WebGLRenderTarget | null,
  color: Texture,
  source: WebGLRenderTarget | null,
): WebGLRenderTarget {
  const { type, format, internalFormat, colorSpace } = color
  const stencilBuffer = source?.stencilBuffer ?? true
  const depthType = source?.depthTexture?.type ?? (stencilBuffer ? UnsignedInt248Type : UnsignedIntType)
  if (
    old?.texture.type === type &&
    old.texture.format === format &&
    old.texture.internalFormat === internalFormat &&
    old.texture.colorSpace === colorSpace &&
    old.stencilBuffer === stencilBuffer &&
    old.depthTexture!.type === depthType
  )
    return old
  old?.dispose()
  const depthTexture = new DepthTexture(1, 1, depthType)
  depthTexture.format = stencilBuffer ? DepthStencilFormat : DepthFormat
  const target = new WebGLRenderTarget(1, 1, { stencilBuffer, depthTexture })
  Object.assign(target.texture, { type, format, internalFormat, colorSpace })
  return target
}
