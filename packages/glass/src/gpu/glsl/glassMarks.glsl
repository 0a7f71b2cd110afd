// The marks on glass, and the light that they catch. All in view space.

// How much of the backdrop clean glass hides behind its own colour.
uniform float glassBody;
// The same, for shaders that vary it by fragment.
float glassBodyHere = 0.0;

// The share of its gloss that our own glass keeps at a fragment.
float glassGloss = 1.0;

// The power of its colour that one surface lets through; 0 if its blend cannot filter.
uniform float glassTinting;
// The share of a fragment's own colour that fog leaves.
float glassUnfogged = 1.0;

// In a hole, or beside a mote. The fragment is discarded only after three's last derivatives, which a discard beside it
// leaves undefined.
bool glassIsGone = false;

// Half-float buffers overflow just above this.
const float GLASS_BRIGHTEST = 6e4;
// A light's glint in a face: how sharp it is at most, what blur takes from that, and its strength.
const float GLINT_WIDTH = 0.003;
const float GLINT_BLUR = 0.5;
const float GLINT = 0.05;
// And its sheen, which has been more than once round inside the pane: its sharpness and its strength.
const float SHEEN_SHARPNESS = 5.0;
const float SHEEN = 0.5;
// Rough glass gathers the light on both sides of the pane, which evens out its colour by this much.
const float BOTH_SIDES = 1.6;
const float GREYING = 0.55;
// The share of the light from behind that it scatters onwards.
const float ONWARD = 0.35;
// And how much brighter it is for being looked at against a light.
const float AGAINST_LIGHT = 2.0;

struct GlassMark {
  // The share of the pixel that is a mirror, the way it looks, its roughness and its colour.
  float mirror;
  vec3 direction;
  float blur;
  vec3 tint;
  float sheen;
  // A further share that scatters, and its colour.
  float scatter;
  vec3 albedo;
  // The share under a dark line.
  float line;
  // 0 in a hole, where only the rim shows.
  float presence;
  // On a bevel: which way it bends the view, and the colour of its rim.
  vec3 bend;
  vec3 rim;
};

struct GlassStain {
  vec3 color;
  // The way that light comes through it.
  vec3 direction;
  // The share of the pixel under lead.
  float lead;
};

GlassMark glassMark = GlassMark(0.0, vec3(0.0, 0.0, -1.0), 0.0, vec3(1.0), 0.0, 0.0, vec3(1.0), 0.0, 1.0, vec3(0.0), vec3(0.0));
GlassStain glassStain = GlassStain(vec3(1.0), vec3(0.0, 0.0, -1.0), 0.0);
// What the lighting needs of the marks: the colour that multiplies what they mirror, with the share of the pixel that
// does so (a); the colour that multiplies what they scatter; and the share that is under no mark.
vec4 glassMirror = vec4(0.0);
vec3 glassScattering = vec3(0.0);
float glassUncovered = 1.0;
// What the lights add up to.
vec3 glassBacklight = vec3(0.0);
vec3 glassGlint = vec3(0.0);
vec3 glassIrradiance = vec3(0.0);

// Has a further share of the pixel scatter light.
void glassAddScatter(float share, vec3 albedo) {
  glassMark.scatter += share;
  glassMark.albedo = mix(glassMark.albedo, albedo, share / max(glassMark.scatter, 1e-6));
}

// Call it once the marks are all there.
void glassSettleMarks() {
  float unlined = 1.0 - glassMark.line;
  glassMirror = vec4(glassMark.tint, 1.0) * (glassMark.mirror * unlined);
  glassScattering = glassMark.albedo * (glassMark.scatter * unlined);
  glassUncovered = max(1.0 - glassMark.mirror - (1.0 - ONWARD) * glassMark.scatter, 0.0) * unlined;
}

#ifdef RE_Direct
// Stands in for three's per-light function, so that marks see every light, with its shadow.
void glassDirect(const in IncidentLight light, const in vec3 position, const in vec3 normal, const in vec3 view, const in vec3 clearcoatNormal, const in GlassSurface material, inout ReflectedLight reflected) {
  RE_Direct(light, position, normal, view, clearcoatNormal, material, reflected);
  // Rough glass scatters from either side, and the pane pipes in some light from any angle.
  float facing = dot(normal, light.direction);
  glassIrradiance += light.color * (0.3 + 0.7 * abs(facing) + AGAINST_LIGHT * pow4(max(-dot(view, light.direction), 0.0)));
#ifdef GLASS_MOSAIC
  float aligned = max(dot(glassStain.direction, light.direction), 0.0);
  glassBacklight += light.color * max(-facing, 0.0) * (0.7 + 1.6 * pow2(pow4(aligned)));
#endif
#ifndef GLASS_WHOLE
  if (glassMirror.a == 0.0) return;
  // Light reaches a mirror from either side of the pane: straight, or by way of its far surface.
  vec3 behind = light.direction - normal * (facing - abs(facing) * sign(dot(glassMark.direction, normal)));
  float sharpness = 1.0 / (GLINT_WIDTH + GLINT_BLUR * glassMark.blur * glassMark.blur);
  float astray = dot(glassMark.direction, behind) - 1.0;
  glassGlint += light.color * (GLINT * sharpness * exp2(sharpness * astray) * glassMirror.rgb + SHEEN * glassMark.sheen * glassMirror.a * exp2(SHEEN_SHARPNESS * astray) * CRACK_GREEN);
#endif
}
#undef RE_Direct
#define RE_Direct glassDirect
#endif

// What lies in a direction: the environment, or failing that, the ambient light as a plain sky over darker ground.
vec3 glassSurroundings(vec3 direction, float blur, vec3 irradiance) {
#ifdef GLASS_ENVIRONMENT
  return getIBLRadiance(direction, direction, blur);
#else
  return irradiance * RECIPROCAL_PI * (0.9 + clamp(3.0 * dot(direction, viewMatrix[1].xyz), -0.75, 1.0));
#endif
}

// The light that rough glass scatters.
vec3 glassGathered(vec3 irradiance) {
  vec3 light = (BOTH_SIDES * irradiance + glassIrradiance) * RECIPROCAL_PI;
  return mix(light, vec3(dot(light, vec3(0.3, 0.45, 0.25))), GREYING);
}

// The light that the marks send to the eye, besides what their mirrors show.
vec3 glassMarkLight(vec3 gathered) {
  return glassGlint + gathered * glassScattering;
}

// From the front, stained glass is dark and glossy, and its lead a dull metal.
void glassApplyStain(inout vec3 color, inout float roughness, inout float metalness, vec3 leadColor) {
#ifdef GLASS_MOSAIC
  color = mix(0.3 * glassStain.color, leadColor, glassStain.lead);
  roughness = mix(roughness + 0.12, 0.42, glassStain.lead);
  metalness = 0.75 * glassStain.lead;
  glassBodyHere = mix(0.93, 1.0, glassStain.lead);
#endif
}
