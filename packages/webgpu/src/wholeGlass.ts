import { DoubleSide, type Mesh, type WebGLRenderer } from 'three'
import type { WebGPURenderer } from 'three/webgpu'
import type { GlassMaterial } from '#glass'

type Glass = GlassMaterial & { skipsCracks: boolean }

/** three names the pass of such a material's back faces itself, so it cannot have two builds. */
const isDrawnTwice = ({ transparent, side, forceSinglePass }: GlassMaterial) =>
  transparent && side === DoubleSide && !forceSinglePass

/** Has glass that has not been hit drawn by a cheaper build. A material's first draw readies the full one. */
export function lightenWholeGlass(renderer: WebGPURenderer): void {
  const draw = renderer.renderObject.bind(renderer)
  const readied = new WeakSet<GlassMaterial>()
  renderer.renderObject = (object, scene, camera, geometry, material, group, lights, clipping, pass) => {
    const glass = 'isGlassMaterial' in material && !scene.overrideMaterial && (material as Glass)
    if (!glass || isDrawnTwice(glass))
      return draw(object, scene, camera, geometry, material, group, lights, clipping, pass)
    glass.bind(renderer as unknown as WebGLRenderer, scene, object as Mesh)
    glass.skipsCracks = glass.isWhole && readied.has(glass)
    readied.add(glass)
    draw(object, scene, camera, geometry, material, group, lights, clipping, glass.skipsCracks ? `${pass} whole` : pass)
    glass.skipsCracks = false
  }
}
