import {
  type Camera,
  type ColorSpace,
  DepthFormat,
  DepthStencilFormat,
  DepthTexture,
  Matrix4,
  NoColorSpace,
  type Texture,
  Uniform,
  UnsignedByteType,
  UnsignedInt248Type,
  UnsignedIntType,
  Vector2,
  Vector3,
  Vector4,
  type WebGLRenderer,
  WebGLRenderTarget,
} from 'three'

interface Capture {
  target: WebGLRenderTarget | null
  /** The formats that `target` was made for, and the render and the eye that it was last filled in. */
  formats: string
  frame: number
  camera: Camera | null
  /** Whether the canvas's depth can be copied, once that has been tried. */
  hasCanvasDepth?: boolean
  readonly users: Set<Backdrop>
}

const captures = new WeakMap<WebGLRenderer, Capture>()

/** A material's view of what is already drawn. The colour and depth are copied once a render, for all materials. */
export class Backdrop {
  readonly uniforms = {
    glassBackdrop: new Uniform<Texture | null>(null),
    glassBackdropDepth: new Uniform<Texture | null>(null),
    glassProjection: new Uniform(new Matrix4()),
    glassViewport: new Uniform(new Vector3()),
  }
  readonly #held = new Set<Capture>()
  readonly #size = new Vector2()
  readonly #viewport = new Vector4()

  bind(renderer: WebGLRenderer, camera: Camera): void {
    const capture = captures.get(renderer) ?? {
      target: null,
      formats: '',
      frame: NaN,
      camera: null,
      users: new Set<Backdrop>(),
    }
    captures.set(renderer, capture)
    capture.users.add(this)
    this.#held.add(capture)
    const source = renderer.getRenderTarget()
    const size = source ? this.#size.set(source.width, source.height) : renderer.getDrawingBufferSize(this.#size)
    const target = targetFor(capture, source)
    target.setSize(size.x, size.y)
    const hasDepth = source ? source.depthBuffer : (capture.hasCanvasDepth ??= canCopyDepth(renderer, target))
    if (capture.frame !== renderer.info.render.frame || capture.camera !== camera) {
      copy(renderer, target, hasDepth)
      capture.frame = renderer.info.render.frame
      capture.camera = camera
    }
    const { z: width, w: height } =
      'viewport' in camera && camera.viewport ? camera.viewport : renderer.getCurrentViewport(this.#viewport)
    const { glassBackdrop, glassBackdropDepth, glassProjection, glassViewport } = this.uniforms
    glassBackdrop.value = target.texture
    glassBackdropDepth.value = target.depthTexture
    glassProjection.value = camera.projectionMatrix
    glassViewport.value.set(width / size.x, height / size.y, !hasDepth ? 0 : isDepthReversed(camera) ? -1 : 1)
  }

  dispose(): void {
    for (const { users, target } of this.#held) if (users.delete(this) && users.size === 0) target?.dispose()
    this.#held.clear()
  }
}

/** Whether the depth buffer holds 1 for near and 0 for far: the projection says so, on every release of three. */
export const isDepthReversed = (camera: Camera): boolean => camera.projectionMatrix.elements[10] > 0

/** WebGL does not tell a canvas's depth format, and Firefox copies it only if the canvas has a stencil. So, try once. */
function canCopyDepth(renderer: WebGLRenderer, target: WebGLRenderTarget): boolean {
  const gl = renderer.getContext()
  gl.getError()
  copy(renderer, target, true)
  return gl.getError() === gl.NO_ERROR
}

/** A blit needs the same formats on both sides. A canvas's depth buffer has a stencil in it, asked for or not. */
function targetFor(capture: Capture, source: WebGLRenderTarget | null): WebGLRenderTarget {
  const { type, colorSpace } = source?.texture ?? { type: UnsignedByteType, colorSpace: NoColorSpace }
  const stencilBuffer = source?.stencilBuffer ?? true
  const depthType = source?.depthTexture?.type ?? (stencilBuffer ? UnsignedInt248Type : UnsignedIntType)
  const formats = `${type} ${colorSpace} ${depthType} ${stencilBuffer}`
  if (!capture.target || capture.formats !== formats) {
    const depthTexture = Object.assign(new DepthTexture(1, 1, depthType), {
      format: stencilBuffer ? DepthStencilFormat : DepthFormat,
    })
    capture.target?.dispose()
    capture.target = new WebGLRenderTarget(1, 1, {
      type,
      colorSpace: colorSpace as ColorSpace,
      stencilBuffer,
      depthTexture,
    })
    capture.formats = formats
  }
  return capture.target
}

/** three has no call that copies depth, or that resolves a multisampled buffer in the middle of a render. */
function copy(renderer: WebGLRenderer, target: WebGLRenderTarget, hasDepth: boolean): void {
  const gl = renderer.getContext() as WebGL2RenderingContext
  const source = gl.getParameter(gl.DRAW_FRAMEBUFFER_BINDING) as WebGLFramebuffer | null
  renderer.initRenderTarget(target)
  const { __webglFramebuffer: destination } = renderer.properties.get(target) as {
    __webglFramebuffer: WebGLFramebuffer
  }
  const { width, height } = target
  renderer.state.bindFramebuffer(gl.FRAMEBUFFER, source)
  gl.bindFramebuffer(gl.READ_FRAMEBUFFER, source)
  gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, destination)
  gl.blitFramebuffer(
    0,
    0,
    width,
    height,
    0,
    0,
    width,
    height,
    gl.COLOR_BUFFER_BIT | (hasDepth ? gl.DEPTH_BUFFER_BIT : 0),
    gl.NEAREST,
  )
  gl.bindFramebuffer(gl.FRAMEBUFFER, source)
}
