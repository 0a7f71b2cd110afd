// The names that our chunks take from WebGLRenderer's mesh shaders.

uniform bool isOrthographic;
uniform mat4 viewMatrix;
uniform mat4 projectionMatrix;
uniform float glassIor;
vec3 vViewPosition;

const float PI = 3.14159265;
const float RECIPROCAL_PI = 1.0 / PI;

struct IncidentLight {
  vec3 color;
  vec3 direction;
};

struct PhysicalMaterial {
  float roughness;
  vec3 specularColor;
  float specularF90;
};

struct ReflectedLight {
  float unused;
};

#define GlassSurface PhysicalMaterial
#define GLASS_IOR glassIor
#define saturate(value) clamp(value, 0.0, 1.0)
// Nodes have lit the surface already.
#define RE_Direct(a, b, c, d, e, f, g)

float pow2(float value) {
  return value * value;
}

float pow4(float value) {
  return pow2(value * value);
}

// With Epic's exponential in place of the fifth power, as three has it.
vec3 F_Schlick(vec3 f0, float f90, float cosine) {
  return mix(f0, vec3(f90), exp2((-5.55473 * cosine - 6.98316) * cosine));
}

// WebGPURenderer always blends linear light.
vec4 linearToOutputTexel(vec4 color) {
  return color;
}

// GLSL cannot call a node, so the environment is read beforehand: where the marks mirror, and behind stained glass.
vec3 nodeMirrorDirection;
vec3 nodeMirrored;
vec3 nodeBehind;

vec3 getIBLRadiance(vec3 view, vec3 normal, float blur) {
  return view == nodeMirrorDirection ? nodeMirrored : nodeBehind;
}
