// The hooks on a WebGPURenderer. Draws that are not of glass pass through untouched.
import type { Material, Mesh, WebGLRenderer } from 'three'
import { bool } from 'three/tsl'
import { type NodeBuilder, NodeMaterial, type WebGPURenderer } from 'three/webgpu'
import {
  breakableMaterialOf,
  type DrawHooks,
  type DrawnGlass,
  isLeftOutOf,
  kindOf,
  type NodeBackend,
  realMeshOf,
  replaceMethod,
} from '#glass'
import { refreshBundles } from './bundles.js'
import { holeMask, shadowMaskOf } from './holeMask.js'
import { build, WholeNodeMaterial } from './materials.js'
import { NodeDevice } from './NodeDevice.js'

/** Levels come and go, so past this many kinds of draw, all are forgotten. One that comes again is only warmed again. */
const MOST_NAMES = 1024

export const webgpu: NodeBackend = {
  install,
  build,
  shadowMaskOf,
  beforeFrame: refreshBundles,
  createWhole: (glass) => new WholeNodeMaterial(glass),
  isCompiling: (renderer) => Array.isArray(Reflect.get(renderer, '_compilationPromises')),
  idle: (renderer) => NodeDevice.of(renderer).idle(),
}

/** Every node material takes this step, which is not so of `maskNode`. */
function setupClipping(this: NodeMaterial, builder: NodeBuilder): unknown {
  bool(holeMask() as never)
    .not()
    .discard()
  return NodeMaterial.prototype.setupClipping.call(this, builder)
}

/** Has an `overrideMaterial` leave out the holes of glass during a draw, as three does for its own shadows. */
function withHoles(override: Material, draw: () => void): void {
  // The node tells this build from the material's others, and has its uniforms read at each draw.
  const additions = { holeNode: holeMask(), setupClipping }
  Object.assign(override, additions)
  draw()
  for (const name in additions) Reflect.deleteProperty(override, name)
}

function install(known: WebGLRenderer, installation: DrawHooks): () => void {
  const shaderOf = shaderNames()
  NodeDevice.of(known)
  return replaceMethod(
    known as unknown as WebGPURenderer,
    'renderObject',
    (draw) => (object, scene, camera, geometry, material, group, lights, clipping, pass) => {
      const mesh = object as Mesh
      const override = scene.overrideMaterial
      if (isLeftOutOf(override, material)) return
      if (override && !('isShadowPassMaterial' in override) && breakableMaterialOf(mesh)) {
        const holed = `${pass} with holes`
        return withHoles(override, () =>
          draw(object, scene, camera, geometry, material, group, lights, clipping, holed),
        )
      }
      if (override || !('isGlassMaterial' in material))
        return draw(object, scene, camera, geometry, material, group, lights, clipping, pass)
      const glass = material as unknown as DrawnGlass
      glass.prepare(realMeshOf(mesh), known)
      glass.suit(realMeshOf(mesh), known)
      draw(object, scene, camera, geometry, installation.materialFor(mesh, glass), group, lights, clipping, pass)
      installation.noteDraw(shaderOf(mesh, glass), mesh, glass, scene, camera)
    },
  )
}

/** Returns a function that gives the same object for draws of glass that share their builds. */
function shaderNames(): (mesh: Mesh, glass: DrawnGlass) => object {
  const byKey = new Map<string, object>()
  const byMesh = new WeakMap<Mesh, Map<DrawnGlass, { readonly version: number; readonly shader: object }>>()
  return (mesh, glass) => {
    const known = byMesh.get(mesh)?.get(glass)
    if (known?.version === glass.version) return known.shader
    const key = `${kindOf(mesh)} ${glass.customProgramCacheKey()} ${glass.debrisLook(mesh).key}`
    const shader = byKey.get(key) ?? {}
    if (byKey.size >= MOST_NAMES) byKey.clear()
    byKey.set(key, shader)
    byMesh.set(mesh, new Map(byMesh.get(mesh)).set(glass, { version: glass.version, shader }))
    return shader
  }
}
