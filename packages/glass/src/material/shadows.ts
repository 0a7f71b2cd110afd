import { type Material, MeshDepthMaterial, MeshDistanceMaterial, RGBADepthPacking } from 'three'
import type { Breakable } from '../Breakable.js'
import lookup from '../glsl/crackLookup.glsl'
import paneFragment from '../glsl/glassPane.glsl'
import paneVertex from '../glsl/glassVertex.glsl'
import { craterChunk, opticsChunk, recordsChunk } from '../glsl/index.js'
import { PaneBinding } from './PaneBinding.js'
import { splice } from './splice.js'

/** What the main and the shadow shaders both add, so that a fragment can find its pane's cracks. */
export const paneSplices = {
  vertex: { after: { common: recordsChunk + paneVertex, begin_vertex: 'glassFindPane();' } },
  fragment: recordsChunk + opticsChunk + craterChunk + lookup + paneFragment,
}

/** Gives a mesh shadow materials that leave out its fallen shards, unless it has its own. */
export function castShadowsWithHoles(breakable: Breakable): void {
  const { mesh } = breakable
  const binding = new PaneBinding()
  const withHoles = <Shadow extends Material>(material: Shadow) => {
    material.precision = 'highp'
    material.onBeforeCompile = (shader) => {
      Object.assign(shader.uniforms, binding.uniforms)
      shader.vertexShader = splice(shader.vertexShader, paneSplices.vertex)
      shader.fragmentShader = splice(shader.fragmentShader, {
        after: { common: paneSplices.fragment, clipping_planes_fragment: 'if (glassIsHole()) discard;' },
      })
    }
    material.addEventListener('dispose', () => binding.dispose())
    return material
  }
  mesh.customDepthMaterial ??= withHoles(new MeshDepthMaterial({ depthPacking: RGBADepthPacking }))
  mesh.customDistanceMaterial ??= withHoles(new MeshDistanceMaterial())
  const onBeforeShadow = mesh.onBeforeShadow.bind(mesh)
  mesh.onBeforeShadow = (renderer, ...rest) => {
    onBeforeShadow(renderer, ...rest)
    binding.bind(renderer, breakable)
  }
}
