import { type Camera, Matrix4, type Scene, type Texture, Uniform, Vector3, Vector4, type WebGLRenderer } from 'three'
import { isDepthReversed } from '../gpu/depth.js'
import { PerRenderer } from '../gpu/PerRenderer.js'
import { Capture } from './Capture.js'

const captures = /* @__PURE__ */ new PerRenderer(Capture)

/** The uniforms of glassBackdrop.glsl: a material's view of what is already drawn. */
export class Backdrop {
  readonly uniforms = {
    glassBackdrop: new Uniform<Texture | null>(null),
    glassBackdropDepth: new Uniform<Texture | null>(null),
    glassProjection: new Uniform(new Matrix4()),
    glassViewport: new Uniform(new Vector3()),
  }
  readonly #viewport = new Vector4()

  bind(renderer: WebGLRenderer, scene: Scene, camera: Camera): void {
    const target = captures.use(this, renderer).take(scene, camera)
    const { z: width, w: height } =
      'viewport' in camera && camera.viewport ? camera.viewport : renderer.getCurrentViewport(this.#viewport)
    const { glassBackdrop, glassBackdropDepth, glassProjection, glassViewport } = this.uniforms
    glassBackdrop.value = target.texture
    glassBackdropDepth.value = target.depthTexture
    glassProjection.value = camera.projectionMatrix
    glassViewport.value.set(width / target.width, height / target.height, isDepthReversed(camera) ? -1 : 1)
  }

  dispose(): void {
    captures.leave(this)
  }
}
