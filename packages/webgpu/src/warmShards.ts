import type { Mesh, WebGLRenderer } from 'three'
import type { WebGPURenderer } from 'three/webgpu'
import type { GlassMaterial } from '#glass'

/** The first two frames of some glass build its own shaders. */
const BUSY_FRAMES = 2

/** Has each glass material draw its shards' shader once, unseen, so that no break waits for it to be built. */
export function warmShards(renderer: WebGPURenderer): void {
  const draw = renderer.renderObject.bind(renderer)
  /** The frame from which each may do so; Infinity once it has. */
  const dueAt = new WeakMap<object, number>()
  renderer.renderObject = (object, scene, camera, geometry, material, group, lights, clipping, pass) => {
    draw(object, scene, camera, geometry, material, group, lights, clipping, pass)
    // A pane that is drawn alone, for StainedGlassLight, comes with an empty scene and none of the level's lights.
    if (!('isGlassMaterial' in material) || scene.overrideMaterial || scene.children.length === 0) return
    const { frame, render } = renderer.info
    if (!dueAt.has(material)) dueAt.set(material, frame + BUSY_FRAMES)
    if (frame < dueAt.get(material)!) return
    dueAt.set(material, Infinity)
    const { drawCalls, triangles } = render
    const [, shards] = (material as GlassMaterial).spares(renderer as unknown as WebGLRenderer, object as Mesh)
    draw(shards, scene, camera, shards.geometry, shards.material, null, lights, clipping)
    Object.assign(render, { drawCalls, triangles })
  }
}
