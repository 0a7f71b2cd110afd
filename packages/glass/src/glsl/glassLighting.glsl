// Lights thin glass and the marks on it, and blends it over what is already drawn. All in view space.

// How much of the backdrop clean glass hides behind its own colour.
uniform float glassBody;
// The same, for shaders that vary it by fragment.
float glassBodyHere = 0.0;

struct GlassMark {
  // The share of the pixel that is a mirror, the way it looks, its roughness and its colour.
  float mirror;
  vec3 direction;
  float blur;
  vec3 tint;
  // The share that scatters, and its colour.
  float scatter;
  vec3 albedo;
  // The share under a dark line.
  float line;
  // 0 in a hole, where only the rim shows.
  float presence;
};

GlassMark glassMark = GlassMark(0.0, vec3(0.0, 0.0, -1.0), 0.0, vec3(1.0), 0.0, vec3(1.0), 0.0, 1.0);
vec3 glassGlint = vec3(0.0);
vec3 glassIrradiance = vec3(0.0);
// The share of the backdrop that shows through.
float glassClear = 1.0;

// Stands in for three's per-light function, so that marks see every light, with its shadow.
void glassDirect(const in IncidentLight light, const in vec3 position, const in vec3 normal, const in vec3 view, const in vec3 clearcoatNormal, const in PhysicalMaterial material, inout ReflectedLight reflected) {
  RE_Direct(light, position, normal, view, clearcoatNormal, material, reflected);
  // Rough glass scatters from either side, and the pane pipes in some light from any angle.
  float facing = dot(normal, light.direction);
  glassIrradiance += light.color * (0.3 + 0.7 * abs(facing));
  // A light on the viewer's side reaches the mirror by way of the pane's far surface, and is dimmer for it.
  vec3 behind = light.direction - normal * (facing + abs(facing));
  float sharpness = 1.0 / (0.002 + 0.25 * glassMark.blur * glassMark.blur);
  glassGlint += light.color * (exp2(sharpness * (dot(glassMark.direction, behind) - 1.0)) * sharpness * (facing > 0.0 ? 0.012 : 0.04));
}
#undef RE_Direct
#define RE_Direct glassDirect

// What a mirror sheet shows: the environment, or failing that, the ambient light as a plain sky over darker ground.
vec3 glassSurroundings(vec3 irradiance) {
#ifdef USE_ENVMAP
  return getIBLRadiance(glassMark.direction, glassMark.direction, glassMark.blur);
#else
  return irradiance * RECIPROCAL_PI * (0.9 + clamp(3.0 * dot(glassMark.direction, viewMatrix[1].xyz), -0.75, 1.0));
#endif
}

void glassCompose(inout vec3 diffuse, inout vec3 specular, vec3 irradiance, vec3 normal, vec3 view, const in PhysicalMaterial material, vec3 color, float metalness) {
#ifdef USE_TRANSMISSION
  // three has already drawn the backdrop into `diffuse`.
  float clear = 1.0 - glassMark.presence;
#else
  // A blend has one alpha, so a tint hides what it absorbs and shows its own colour instead. Frost hides too.
  float absorbed = 1.0 - dot(color, vec3(1.0 / 3.0));
  float body = 1.0 - (1.0 - absorbed) * (1.0 - glassBody) * (1.0 - glassBodyHere) * (1.0 - metalness) * (1.0 - 0.9 * smoothstep(0.1, 0.7, material.roughness));
  float fresnel = F_Schlick(material.specularColor, material.specularF90, saturate(dot(normal, view))).g;
  // Both surfaces reflect: 2F / (1 + F) in all.
  float surfaces = mix(2.0 / (1.0 + fresnel), 1.0, body);
  diffuse *= body;
  specular *= surfaces;
  float clear = mix(1.0, (1.0 - fresnel * surfaces) * (1.0 - body), glassMark.presence);
#endif
  vec3 marks = vec3(0.0);
  if (glassMark.mirror > 0.0) marks = glassSurroundings(irradiance);
  marks = (marks * (1.0 - glassMark.scatter) + glassGlint) * glassMark.tint * glassMark.mirror;
  // A fudge: rough glass gathers light from every side, which evens out its colour.
  vec3 gathered = (1.4 * irradiance + 0.85 * glassIrradiance) * RECIPROCAL_PI;
  marks += mix(gathered, vec3(dot(gathered, vec3(0.3, 0.45, 0.25))), 0.6) * glassMark.albedo * glassMark.scatter;
  float uncovered = (1.0 - max(glassMark.mirror, glassMark.scatter)) * (1.0 - glassMark.line);
  diffuse = diffuse * glassMark.presence * uncovered + marks * (1.0 - glassMark.line);
  specular *= glassMark.presence;
  glassClear = clear * uncovered;
}

// On a canvas the blend happens after tone mapping and encoding, where adding light is not a plain sum. So the glass is
// shaded over a stand-in backdrop, whose part is then taken out again. On a linear buffer this changes nothing.
const float GLASS_BACKDROP = 0.08;
float glassOpacity;

vec3 glassDisplay(vec3 color) {
#ifdef TONE_MAPPING
  color = toneMapping(color);
#endif
  return linearToOutputTexel(vec4(color, 1.0)).rgb;
}

void glassBeginOutput(inout vec4 color, float opacity) {
  glassOpacity = opacity;
  // Half-float buffers overflow just above this.
  color.rgb = min(color.rgb, 6e4) + GLASS_BACKDROP * glassClear;
}

// Leaves the colour straight, for three's fog and premultiplication.
void glassEndOutput(inout vec4 color) {
  vec3 through = glassDisplay(vec3(GLASS_BACKDROP * glassClear));
  float alpha = clamp(1.0 - through.g / max(glassDisplay(vec3(GLASS_BACKDROP)).g, 1e-6), 1e-3, 1.0);
  color = vec4(max(color.rgb - through, 0.0) / alpha, alpha * glassOpacity);
}
