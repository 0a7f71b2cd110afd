import type { Material, Mesh, WebGLRenderer } from 'three'
import { paneUniforms } from '../gpu/PaneBinding.js'
import { holeProgram } from '../gpu/programs.js'
import type { DrawnGlass } from '../render/spares.js'
import { breakableMaterialOf } from '../scene/glassMaterials.js'
import { variantOf } from './variants.js'

const MAIN = /void\s+main\s*\(\s*(void)?\s*\)\s*{/

const holedVariants = new WeakMap<Material, ReturnType<typeof withHoles>>()

const notesOn = ({ properties }: WebGLRenderer, material: Material) => properties.get(material) as { light?: object }

/** If glass is being drawn with another material, for a shadow, depth, normals or an outline: one that leaves its holes out. */
export function holedFor(mesh: Mesh, material: Material, renderer: WebGLRenderer): Material | null {
  const own = mesh.material
  if (material === own || !mesh.isMesh || 'isRawShaderMaterial' in material) return null
  const glass = breakableMaterialOf(mesh) as DrawnGlass | undefined
  if (!glass || (Array.isArray(own) && own.includes(material))) return null
  if (!holedVariants.has(material)) holedVariants.set(material, withHoles(material))
  const holed = holedVariants.get(material)!
  glass.prepare(mesh, renderer)
  glass.binding.bind(renderer, mesh, holed.uniforms)
  // This is where three notes the point light that a shadow is drawn for.
  notesOn(renderer, holed.material).light = notesOn(renderer, material).light
  return holed.material
}

function withHoles(original: Material) {
  const uniforms = paneUniforms()
  const material = variantOf(original, 'holes', (shader, renderer) => {
    original.onBeforeCompile(shader, renderer)
    const none = () => false
    // A ShaderMaterial's uniforms are its own object.
    shader.uniforms = { ...shader.uniforms, ...uniforms }
    shader.vertexShader = shader.vertexShader.replace(
      MAIN,
      (main) => `${holeProgram.vertex(none)}\n${main} glassFindPane();`,
    )
    shader.fragmentShader = shader.fragmentShader.replace(
      MAIN,
      (main) => `${holeProgram.fragment(none)}\n${main} if (glassIsHole()) discard;`,
    )
  })
  return { material: Object.defineProperty(material, 'precision', { value: 'highp' }), uniforms }
}
