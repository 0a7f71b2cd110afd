// Where the steps of glassSurface.glsl go in each of three's mesh shaders.
import { type Material, ShaderChunk, type WebGLProgramParametersWithUniforms } from 'three'
import type { Program } from '../gpu/programs.js'
import { lightDirtByVertex } from './dirtLight.js'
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

const DISCARD = 'if (glassIsGone) discard;'
/** These maps are read after the lights, and a discard before that would leave their mip level undefined. */
const EARLY_DISCARD = `
#if !defined(USE_AOMAP) && !defined(USE_LIGHTMAP) && !defined(USE_TRANSMISSIONMAP) && !defined(USE_THICKNESSMAP)
${DISCARD}
#endif`

export const isKnownSurface = ({ type }: Material): boolean => type in SURFACES

/** From r188, `irradiance` has the environment's in it. */
const allIrradiance = () =>
  ShaderChunk.lights_fragment_begin.includes('iblIrradiance') ? 'irradiance + iblIrradiance' : 'irradiance'

/** Adds a program to a shader: that of our own glass, or else of a model's material, whose other pixels stay as they were. */
export function spliceGlass(shader: Shader, program: Program, source: Material | null): void {
  const has = (name: string) => name === (source ? 'GLASS_BORROWED' : 'GLASS_OWN') || name in shader.defines!
  const hasView = source?.type !== 'MeshBasicMaterial'
  const view = hasView ? '' : 'varying vec3 vViewPosition;'
  const header = `${view}
#define GlassSurface ${source ? SURFACES[source.type] : 'PhysicalMaterial'}
#define GLASS_IOR ${source ? GLASS_IOR : 'ior'}
#if defined(USE_ENVMAP) && defined(STANDARD)
#define GLASS_ENVIRONMENT
#endif
`
  shader.vertexShader = splice(shader.vertexShader, {
    after: {
      common: view + program.vertex(has),
      ...(!hasView && { project_vertex: 'vViewPosition = -mvPosition.xyz;' }),
    },
  })
  if (!source && has('GLASS_WHOLE') && has('GLASS_DIRT')) lightDirtByVertex(shader)
  shader.fragmentShader = splice(shader.fragmentShader, {
    after: {
      clipping_planes_pars_fragment: header + program.fragment(has),
      color_fragment: 'glassTint(diffuseColor);',
      dithering_fragment: `${source ? '' : 'glassFilter(gl_FragColor);'} glassLeave(gl_FragColor, diffuseColor.rgb);`,
      ...(source ? stepsOver(source) : ownSteps()),
    },
    before: source
      ? {}
      : {
          lights_physical_fragment:
            'glassFind(normal); glassFinish(diffuseColor.rgb, roughnessFactor, metalnessFactor);',
        },
  })
}

const ownSteps = () => ({
  lights_physical_fragment: EARLY_DISCARD,
  transmission_fragment: `glassCompose(totalDiffuse, totalSpecular, ${allIrradiance()}, geometryNormal, geometryViewDir, material, diffuseColor.rgb, metalnessFactor);`,
  opaque_fragment: `${DISCARD} glassBeginOutput(gl_FragColor, diffuseColor.a * glassFade());`,
  colorspace_fragment: 'glassEndOutput(gl_FragColor);',
  fog_fragment: '#ifdef USE_FOG\nglassUnfogged = 1.0 - fogFactor;\n#endif',
})

function stepsOver({ type }: Material): Record<string, string> {
  const light = SURFACES[type]
    ? `${allIrradiance()} + glassLightFrom(totalEmissiveRadiance, true)`
    : 'glassLightFrom(outgoingLight, false)'
  const flatNormal = 'vec3 normal = normalize(cross(dFdx(vViewPosition), dFdy(vViewPosition)));'
  return {
    ...(type === 'MeshBasicMaterial'
      ? { specularmap_fragment: `${flatNormal} glassFind(normal);` }
      : { normal_fragment_maps: 'glassFind(normal);' }),
    opaque_fragment: `glassOverlay(gl_FragColor, ${light}); gl_FragColor.a *= glassFade(); ${DISCARD}`,
  }
}
