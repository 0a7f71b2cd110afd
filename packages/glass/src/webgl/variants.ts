// Other forms of a material, which follow it in all but their shaders.
import type { Material, WebGLProgramParametersWithUniforms, WebGLRenderer } from 'three'

type Patch = (shader: WebGLProgramParametersWithUniforms, renderer: WebGLRenderer) => void

let count = 0

/** three keeps a program and uniforms for each material object, so an heir of one is all that it takes. */
export function variantOf(material: Material, key: string, patch: Patch): Material {
  const own = (value: unknown) => ({ value, writable: true })
  // three writes these as it draws each side in turn.
  const shared = (name: 'side' | 'version') => ({
    get: () => material[name],
    set: (value: number) => Reflect.set(material, name, value),
  })
  const variant = Object.create(material, {
    side: shared('side'),
    version: shared('version'),
    isGlassMaterial: own(false),
    onBeforeRender: own((...parameters: Parameters<Material['onBeforeRender']>) =>
      material.onBeforeRender(...parameters),
    ),
    id: own(-++count),
    _listeners: own(undefined),
    onBeforeCompile: own(patch),
    customProgramCacheKey: own(() => key + material.customProgramCacheKey()),
  }) as Material
  material.addEventListener('dispose', () => variant.dispatchEvent({ type: 'dispose' }))
  return variant
}

/** Glass with no cracks to look up, which most glass in a level is. */
export const wholeVariantOf = (glass: Material): Material =>
  variantOf(glass, 'whole', (shader, renderer) => {
    const { GLASS_CRACKS, GLASS_DICE, ...others } = shader.defines!
    shader.defines = { ...others, GLASS_WHOLE: '' }
    glass.onBeforeCompile(shader, renderer)
  })
