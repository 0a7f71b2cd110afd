import { type Camera, Matrix4, type Scene, type Texture, Uniform, Vector4 } from 'three'
import { Capture } from '../webgl/Capture.js'
import { isDepthReversed } from '../gpu/depth.js'
import type { Resources } from '../gpu/Resources.js'

/** The uniforms of glassBackdrop.glsl: a material's view of what is already drawn. */
export class Backdrop {
  readonly uniforms = {
    glassBackdrop: new Uniform<Texture | null>(null),
    glassBackdropDepth: new Uniform<Texture | null>(null),
    glassProjection: new Uniform(new Matrix4()),
    glassViewport: new Uniform(new Vector4()),
    glassDepthSign: new Uniform(1),
  }
  readonly #viewport = new Vector4()

  bind({ device, extras }: Resources, scene: Scene, camera: Camera): void {
    const { renderer } = device
    if (!extras.has(Capture)) extras.set(Capture, new Capture(renderer))
    const target = (extras.get(Capture) as Capture).take(scene, camera)
    const viewport =
      'viewport' in camera && camera.viewport ? camera.viewport : renderer.getCurrentViewport(this.#viewport)
    const { glassBackdrop, glassBackdropDepth, glassProjection, glassViewport, glassDepthSign } = this.uniforms
    glassBackdrop.value = target.texture
    glassBackdropDepth.value = target.depthTexture
    glassProjection.value = camera.projectionMatrix
    glassViewport.value.copy(viewport)
    glassDepthSign.value = isDepthReversed(camera) ? -1 : 1
  }
}
