import type { Material, Mesh, WebGLRenderer } from 'three'
import { deviceOf } from '../gpu/devices.js'
import { type PaneBinding, paneUniforms } from '../gpu/PaneBinding.js'
import { holeProgram } from '../gpu/programs.js'
import { breakableMaterialOf } from '../scene/glassMaterials.js'
import { variantOf } from './variants.js'
import { type Spare, Warmer } from './Warmer.js'
import type { WebGLDevice } from '../gpu/WebGLDevice.js'

/** Glass, as the hook needs it. */
interface Glass extends Material {
  /** The material to draw a mesh with, once its inputs are set. */
  variant(): Material
  /** The shaders that it will need once it is hit. */
  spares(renderer: WebGLRenderer, mesh: Mesh): Spare[]
}

const MAIN = /void\s+main\s*\(\s*(void)?\s*\)\s*{/

const hooked = new WeakSet<WebGLRenderer>()
const holedVariants = new WeakMap<Material, { material: Material; uniforms: PaneBinding['uniforms'] }>()

/**
 * Has every draw of glass on a renderer pass through here. Its own material may then give way to a cheaper form, and any
 * other that draws it, for a shadow, depth, normals or an outline, leaves its holes out. Other draws are not touched.
 */
export function hookRenderer(renderer: WebGLRenderer): void {
  if (!hooked.has(renderer)) hook(renderer)
}

function hook(renderer: WebGLRenderer): void {
  const device = deviceOf(renderer) as WebGLDevice
  hooked.add(renderer)
  const draw = renderer.renderBufferDirect.bind(renderer)
  const warmer = new Warmer(renderer, draw)
  renderer.renderBufferDirect = (camera, scene, geometry, material, object, group) => {
    const glass = 'isGlassMaterial' in material && (material as unknown as Glass)
    const ours = glass
      ? glass.variant()
      : 'isBlendedGlass' in material
        ? material
        : holedFor(object as Mesh, material, renderer)
    if (!ours) return draw(camera, scene, geometry, material, object, group)
    device.provoke(true)
    if (glass && warmer.hasSpareToDraw(ours))
      warmer.drawSpare(ours, scene, camera, glass.spares(renderer, object as Mesh))
    draw(camera, scene, geometry, ours, object, group)
    if (glass && warmer.isNewTo(ours)) warmer.begin(glass, ours, scene, camera, glass.spares(renderer, object as Mesh))
    device.provoke(false)
  }
}

const notesOn = ({ properties }: WebGLRenderer, material: Material) => properties.get(material) as { light?: object }

function holedFor(mesh: Mesh, material: Material, renderer: WebGLRenderer): Material | null {
  const own = mesh.material
  if (material === own || !mesh.isMesh || 'isRawShaderMaterial' in material) return null
  const glass = breakableMaterialOf(mesh) as { binding: PaneBinding } | undefined
  if (!glass || (Array.isArray(own) && own.includes(material))) return null
  if (!holedVariants.has(material)) holedVariants.set(material, withHoles(material))
  const holed = holedVariants.get(material)!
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
