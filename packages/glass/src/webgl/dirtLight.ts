// Dirt is all that scatters light on whole, clear glass. It is faint, so the environment's light on it is read once for
// each vertex, which saves a quarter of the whole shader's work.
import type { WebGLProgramParametersWithUniforms } from 'three'
import { splice } from './splice.js'

/** Set where the environment is a cube map with mip levels, from r187. */
type Shader = WebGLProgramParametersWithUniforms & { envMapMaxLod?: number | null }

const VARYING = 'varying vec3 vGlassDirtLight;'

const STEP = `
vec3 dirtNormal = normalize(transformedNormal);
#ifdef DOUBLE_SIDED
dirtNormal = faceforward(dirtNormal, mvPosition.xyz, dirtNormal);
#endif
vGlassDirtLight = glassDirtLight(dirtNormal);`

/** For the shader of our own glass, when it is whole and dirty. */
export function lightDirtByVertex(shader: Shader): void {
  if (!shader.envMapMaxLod || shader.flatShading) return
  const reader = `${VARYING}
#include <envmap_common_pars_fragment>
vec3 glassDirtLight(vec3 normal) {
  vec3 direction = envMapRotation * (normal * mat3(viewMatrix));
  return PI * envMapIntensity * textureLod(envMap, direction, ${shader.envMapMaxLod}.0).rgb;
}`
  shader.vertexShader = splice(shader.vertexShader, { after: { common: reader, project_vertex: STEP } })
  shader.fragmentShader = splice(shader.fragmentShader, { after: { common: `#define GLASS_DIRT_LIGHT\n${VARYING}` } })
}
