// The hooks on a WebGLRenderer. Draws that are not of glass pass through untouched.
import { Camera, type Material, type Mesh, type Scene, type WebGLRenderer } from 'three'
import { replaceMethod } from '../base/wrapMethod.js'
import { deviceOf } from '../gpu/devices.js'
import { fenceOn } from '../gpu/fence.js'
import { offStage } from '../gpu/offStage.js'
import { programOf, type WebGLDevice } from '../gpu/WebGLDevice.js'
import { Installation } from '../render/Installation.js'
import { isLeftOutOf } from '../render/passes.js'
import { type Backend, type DrawHooks, type DrawnGlass, groupOf } from '../render/spares.js'
import { isGlass, materialOfGroup } from '../scene/glassMaterials.js'
import { GlassWorld } from '../world/GlassWorld.js'
import { holedFor } from './holes.js'
import { wholeVariantOf } from './variants.js'

export const webgl: Backend = {
  install,
  createWhole: wholeVariantOf,
  // Its compiler calls no hook of a scene.
  isCompiling: () => false,
  idle: (renderer) => fenceOn(renderer.getContext() as WebGL2RenderingContext),
}

function install(renderer: WebGLRenderer, installation: DrawHooks): () => void {
  const device = deviceOf(renderer) as WebGLDevice
  const undos = [
    replaceMethod(renderer, 'renderBufferDirect', (draw) => (camera, scene, geometry, material, object, group) => {
      const mesh = object as Mesh
      // A shadow is drawn with no scene.
      if (isLeftOutOf((scene as Scene | null)?.overrideMaterial, materialOfGroup(mesh, group))) return
      if ('isBlendedGlass' in material && 'isNodeMaterial' in material) {
        const plain = withoutCracks(material)
        return plain ? draw(camera, scene, geometry, plain, object, group) : undefined
      }
      const glass = isGlass(material) && (material as DrawnGlass)
      const other = 'isBlendedGlass' in material ? material : holedFor(mesh, material, renderer)
      const ours = glass ? installation.materialFor(mesh, glass) : other
      if (!ours) return draw(camera, scene, geometry, material, object, group)
      device.provoke(true)
      draw(camera, scene, geometry, ours, object, group)
      device.provoke(false)
      if (glass) installation.noteDraw(programOf(renderer, ours)!, mesh, glass, scene, camera)
    }),
    replaceMethod(renderer, 'compile', (compile) => (root, camera, scene) => {
      const materials = compile(root, camera, scene)
      const spares = installation.finishFor(root, scene ?? (root as Scene))
      if (spares.length === 0) return materials
      const group = groupOf(spares, scene && scene !== root ? root : undefined)
      return new Set([...materials, ...compile(group, camera, scene ?? (root as Scene))])
    }),
  ]
  return () => undos.forEach((undo) => undo())
}

const refused = new WeakSet<Material>()

/** This renderer can be taught to draw node materials, but not our nodes. Returns the game's own; or for shards, none. */
function withoutCracks(material: Material): Material | null {
  if (!isGlass(material)) return null
  if (!refused.has(material))
    console.warn(
      'three-shatter: cracks in a node material need a WebGPURenderer. Use one, or a material that has no nodes.',
    )
  refused.add(material)
  return (material as DrawnGlass).original
}

/**
 * Is called as a shader of glass is compiled. Every render puts the hooks on before that, so if they are not on, this is
 * a game's first call of `compile`. That tells a material nothing of its scene, so each scene with a world is tried.
 */
export function noteCompile(renderer: WebGLRenderer, glass: DrawnGlass): void {
  if (Installation.isOn(renderer)) return
  Installation.of(renderer, webgl)
  const target = renderer.getRenderTarget()
  const hasGlass = (scene: Scene) => {
    let isFound = false
    scene.traverse((object) => (isFound ||= [(object as Mesh).material].flat().includes(glass)))
    return isFound
  }
  // One call of `compile` cannot be made within another.
  queueMicrotask(() => {
    for (const scene of GlassWorld.scenes.filter(hasGlass))
      offStage(renderer, target, () => renderer.compile(scene, new Camera()))
  })
}
