import { type Material, type Mesh, MeshDepthMaterial, MeshDistanceMaterial, RGBADepthPacking } from 'three'
import { wrapMethod } from '../wrapMethod.js'
import type { PaneBinding } from './PaneBinding.js'
import { paneFragmentChunk, withPaneVertex } from './paneSplices.js'
import { splice } from './splice.js'

/** The shadow materials of one glass material, which leave out fallen shards. */
export class Shadows {
  readonly #materials

  constructor(private readonly binding: PaneBinding) {
    this.#materials = {
      customDepthMaterial: this.#withHoles(new MeshDepthMaterial({ depthPacking: RGBADepthPacking })),
      customDistanceMaterial: this.#withHoles(new MeshDistanceMaterial()),
    }
  }

  /** Gives them to a mesh, unless it has its own. Returns a function that takes them off. */
  lendTo(mesh: Mesh): () => void {
    const names = ['customDepthMaterial', 'customDistanceMaterial'] as const
    for (const name of names) mesh[name] ??= this.#materials[name]
    const unwrap = wrapMethod(mesh, 'onBeforeShadow', (onBeforeShadow, renderer, ...rest) => {
      onBeforeShadow(renderer, ...rest)
      this.binding.bind(renderer, mesh)
    })
    return () => {
      unwrap()
      for (const name of names) if (mesh[name] === this.#materials[name]) mesh[name] = undefined
    }
  }

  dispose(): void {
    for (const material of Object.values(this.#materials)) material.dispose()
  }

  #withHoles(material: Material): Material {
    material.precision = 'highp'
    material.onBeforeCompile = (shader) => {
      Object.assign(shader.uniforms, this.binding.uniforms)
      shader.vertexShader = withPaneVertex(shader.vertexShader)
      shader.fragmentShader = splice(shader.fragmentShader, {
        after: { common: paneFragmentChunk(), clipping_planes_fragment: 'if (glassIsHole()) discard;' },
      })
    }
    return material
  }
}
