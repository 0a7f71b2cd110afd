// Where the marks go in each of three's mesh shaders.
import { type Material, ShaderChunk, type WebGLProgramParametersWithUniforms } from 'three'
import borrowed from './glsl/glassBorrowed.glsl'
import lighting from './glsl/glassLighting.glsl'
import marks from './glsl/glassMarks.glsl'
import { splice } from './splice.js'

type Shader = WebGLProgramParametersWithUniforms

/** By a material's type: the struct that its lights take, or null if it is unlit. */
const SURFACES: Partial<Record<string, string | null>> = {
  MeshPhysicalMaterial: 'PhysicalMaterial',
  MeshStandardMaterial: 'PhysicalMaterial',
  MeshPhongMaterial: 'BlinnPhongMaterial',
  MeshLambertMaterial: 'LambertMaterial',
  MeshToonMaterial: 'ToonMaterial',
  MeshMatcapMaterial: null,
  MeshBasicMaterial: null,
}

/** A model's `ior` is chosen for its look, and is often 1. Its cracks are those of real glass. */
export const GLASS_IOR = 1.52

export const canBearMarks = ({ type }: Material): boolean => type in SURFACES

/** From r188, `irradiance` has the environment's in it. */
const allIrradiance = () =>
  ShaderChunk.lights_fragment_begin.includes('iblIrradiance') ? 'irradiance + iblIrradiance' : 'irradiance'

const marksChunk = (surface: string | null | undefined, ior: string | number) =>
  `\n#define GlassSurface ${surface}\n#define GLASS_IOR ${ior}\n${marks}`

/** Makes a physical shader our own glass. @param findMarks GLSL that fills in `glassMark`, given `normal`. */
export function spliceOwnGlass(shader: Shader, findMarks: string): void {
  shader.fragmentShader = splice(shader.fragmentShader, {
    before: { lights_physical_fragment: findMarks },
    after: {
      lights_physical_pars_fragment: marksChunk('PhysicalMaterial', 'ior') + lighting,
      transmission_fragment: `glassCompose(totalDiffuse, totalSpecular, ${allIrradiance()}, geometryNormal, geometryViewDir, material, diffuseColor.rgb, metalnessFactor);`,
      opaque_fragment: 'glassBeginOutput(gl_FragColor, diffuseColor.a);',
      colorspace_fragment: 'glassEndOutput(gl_FragColor);',
    },
  })
}

/** Lays marks over the shader of a model's material, and leaves every other pixel as it was. */
export function spliceBorrowed(shader: Shader, { type }: Material, findMarks: string): void {
  const surface = SURFACES[type]
  const light = surface
    ? `${allIrradiance()} + glassLightFrom(totalEmissiveRadiance, true)`
    : 'glassLightFrom(outgoingLight, false)'
  const hasNormal = type !== 'MeshBasicMaterial'
  const viewPosition = hasNormal ? '' : 'varying vec3 vViewPosition;'
  const flatNormal = 'vec3 normal = normalize(cross(dFdx(vViewPosition), dFdy(vViewPosition)));'
  if (!hasNormal)
    shader.vertexShader = splice(shader.vertexShader, {
      after: { common: viewPosition, project_vertex: 'vViewPosition = -mvPosition.xyz;' },
    })
  shader.fragmentShader = splice(shader.fragmentShader, {
    before: { clipping_planes_pars_fragment: viewPosition + marksChunk(surface, GLASS_IOR) + borrowed },
    after: {
      ...(hasNormal ? { normal_fragment_maps: findMarks } : { specularmap_fragment: flatNormal + findMarks }),
      opaque_fragment: `glassOverlay(gl_FragColor, ${light});`,
    },
  })
}
