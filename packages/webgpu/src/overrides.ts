import type { Mesh } from 'three'
import { bool } from 'three/tsl'
import { type NodeBuilder, NodeMaterial, type WebGPURenderer } from 'three/webgpu'
import { breakableMaterialOf } from '#glass'
import { holeMask } from './holeMask.js'

/** Every node material takes this step, which is not so of `maskNode`. */
function setupClipping(this: NodeMaterial, builder: NodeBuilder): unknown {
  bool(holeMask() as never)
    .not()
    .discard()
  return NodeMaterial.prototype.setupClipping.call(this, builder)
}

/** Has any `overrideMaterial` leave out the holes of glass, as three does for its own shadows. */
export function leaveHolesOut(renderer: WebGPURenderer): void {
  const draw = renderer.renderObject.bind(renderer)
  renderer.renderObject = (object, scene, camera, geometry, material, group, lights, clipping, pass) => {
    const override = scene.overrideMaterial
    if (!override || 'isShadowPassMaterial' in override || !breakableMaterialOf(object as Mesh))
      return draw(object, scene, camera, geometry, material, group, lights, clipping, pass)
    // The node tells this build from the material's others, and has its uniforms read at each draw.
    const additions = { holeNode: holeMask(), setupClipping }
    Object.assign(override, additions)
    draw(object, scene, camera, geometry, material, group, lights, clipping, `${pass} with holes`)
    for (const name in additions) Reflect.deleteProperty(override, name)
  }
}
