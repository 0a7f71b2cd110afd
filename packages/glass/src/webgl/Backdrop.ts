import { type Camera, Matrix4, type Scene, type Texture, Uniform, Vector3, Vector4 } from 'three'
import { isDepthReversed } from './depth.js'
import type { Resources } from './Resources.js'

/** The uniforms of glassBackdrop.glsl: a material's view of what is already drawn. */
export class Backdrop {
  readonly uniforms = {
    glassBackdrop: new Uniform<Texture | null>(null),
    glassBackdropDepth: new Uniform<Texture | null>(null),
    glassProjection: new Uniform(new Matrix4()),
    glassViewport: new Uniform(new Vector3()),
  }
  readonly #viewport = new Vector4()

  bind({ renderer, capture }: Resources, scene: Scene, camera: Camera): void {
    const target = capture.take(scene, camera)
    const { z: width, w: height } =
      'viewport' in camera && camera.viewport ? camera.viewport : renderer.getCurrentViewport(this.#viewport)
    const { glassBackdrop, glassBackdropDepth, glassProjection, glassViewport } = this.uniforms
    glassBackdrop.value = target.texture
    glassBackdropDepth.value = target.depthTexture
    glassProjection.value = camera.projectionMatrix
    glassViewport.value.set(width / target.width, height / target.height, isDepthReversed(camera) ? -1 : 1)
  }
}
