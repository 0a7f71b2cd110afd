// Lights our own thin glass, and blends it with its marks over what is already drawn. All in view space.

// The share of the backdrop that shows through.
float glassClear = 1.0;

// The colour that it filters that by.
vec3 glassPassed = vec3(1.0);

// The part of `glassClear` that comes from the captured backdrop (a), and its colour as the buffer has it (rgb).
vec4 glassSeen = vec4(0.0);

#ifdef USE_ENVMAP
// Clean, clear glass has no use for the environment's diffuse light, which is a texture read.
vec3 glassDiffuseLight(vec3 normal, float need) {
#ifdef GLASS_DIRT_LIGHT
  if (need + glassMark.rim.g + glassBody + glassBodyHere < 1e-3) return vGlassDirtLight;
#endif
#ifndef GLASS_DIRT
  if (need + glassMark.rim.g + glassScattering.g + glassBody + glassBodyHere < 1e-3) return vec3(0.0);
#endif
  return getIBLIrradiance(normal);
}
#define getIBLIrradiance(normal) glassDiffuseLight(normal, 3.0 - dot(diffuseColor.rgb, vec3(1.0)) + metalnessFactor + max(material.roughness - 0.1, 0.0))
#endif

// How much of the view the roughest glass hides. With the real backdrop to blur, it need hide little.
const float GLASS_FROST = 0.9;
const float GLASS_FROST_OVER_BACKDROP = 0.2;

// The way through tinted glass, over that square on: more at a slant, as the wall of a bottle is looked along at its edge.
const float GLASS_EDGE_DEPTH = 12.0;
// The share of the light on it that tinted glass sends back in its own colour: if it filters, and if it only hides.
const float GLASS_GLOW = 0.03;
const float GLASS_PAINT = 0.4;

void glassCompose(inout vec3 diffuse, inout vec3 specular, vec3 irradiance, vec3 normal, vec3 view, const in PhysicalMaterial material, vec3 color, float metalness) {
  float frost = GLASS_FROST;
#ifdef GLASS_BACKDROP
  frost = GLASS_FROST_OVER_BACKDROP;
#endif
  float clear;
#ifdef USE_TRANSMISSION
  // three has already drawn the backdrop into `diffuse`.
  clear = 1.0 - glassMark.presence;
#else
  // A plain blend has one alpha, so there a tint hides what it absorbs and shows its own colour instead. Frost hides too.
  float absorbed = 1.0 - dot(color, vec3(1.0 / 3.0));
  float milk = 1.0 - (1.0 - glassBody) * (1.0 - glassBodyHere) * (1.0 - metalness) * (1.0 - frost * smoothstep(0.1, 0.7, material.roughness));
  bool filters = glassTinting > 0.0;
  float body = mix(filters ? 0.0 : absorbed, 1.0, milk);
  float slant = 1.0 - abs(dot(normal, view));
  if (filters) glassPassed = pow(max(color, 1e-4), vec3(glassTinting * glassMark.presence * (1.0 + GLASS_EDGE_DEPTH * slant * slant)));
  float fresnel = F_Schlick(material.specularColor, material.specularF90, saturate(dot(normal, view))).g;
  // Both surfaces reflect: 2F / (1 + F) in all.
  float surfaces = mix(2.0 / (1.0 + fresnel), 1.0, body);
  diffuse *= mix((filters ? GLASS_GLOW : GLASS_PAINT) * absorbed, 1.0, milk);
  specular *= surfaces;
  clear = mix(1.0, (1.0 - fresnel * surfaces) * (1.0 - body), glassMark.presence);
#endif
#ifdef GLASS_MOSAIC
  diffuse += glassStain.color * (1.0 - glassStain.lead) * (0.9 * glassSurroundings(glassStain.direction, 0.3, irradiance) + glassBacklight * RECIPROCAL_PI);
#endif
  vec3 gathered = glassGathered(irradiance);
  diffuse = (diffuse + glassMark.rim * gathered) * glassMark.presence * glassUncovered + glassMarkLight(gathered);
  specular *= glassMark.presence * glassGloss;
  glassClear = clear * glassUncovered;
  // Last, as reading the environment takes many registers.
  vec4 mirror = glassMirror;
  if (mirror.rgb != vec3(0.0)) {
#ifdef GLASS_BACKDROP
    vec4 behind = glassBehind(glassOffsetAlong(glassMark.direction));
    glassSeen = behind * mirror;
    mirror *= 1.0 - behind.a;
#endif
    diffuse += mirror.rgb * glassSurroundings(glassMark.direction, glassMark.blur, irradiance);
  }
#ifdef GLASS_BACKDROP
  // Clean, flat glass still blends, so that smoke and other panes behind it stay in view.
  float replaced = min(smoothstep(0.08, 0.14, material.roughness) + 30.0 * length(glassMark.bend), 1.0) * glassMark.presence;
  vec4 refracted = vec4(0.0);
  if (replaced > 0.0) refracted = glassRefracted(-view, material.roughness) * replaced;
  glassClear += glassSeen.a;
  glassSeen += refracted * (clear * glassUncovered);
#endif
}

// On a canvas the blend happens after tone mapping and encoding, where adding light is not a plain sum. So the colour
// and alpha are chosen to be right over two backdrops, a dark and a bright one. On a linear buffer they are exact.
const float GLASS_DARK = 0.04;
const float GLASS_BRIGHT = 0.8;
vec4 glassLinear;

float glassDisplay(float light) {
  vec3 color = vec3(light);
#ifdef TONE_MAPPING
  color = toneMapping(color);
#endif
  return linearToOutputTexel(vec4(color, 1.0)).g;
}

void glassBeginOutput(inout vec4 color, float opacity) {
  // A compressed environment can ring below zero round its sun.
  glassLinear = vec4(clamp(color.rgb, 0.0, GLASS_BRIGHTEST), opacity);
  color.rgb = glassLinear.rgb + GLASS_DARK * glassClear;
}

// Leaves the colour straight, for three's fog and premultiplication.
void glassEndOutput(inout vec4 color) {
  float light = min(dot(glassLinear.rgb, vec3(0.25, 0.6, 0.15)), 16.0);
  float dark = glassDisplay(GLASS_DARK);
  float through = glassDisplay(light + GLASS_BRIGHT * glassClear) - glassDisplay(light + GLASS_DARK * glassClear);
  float alpha = clamp(1.0 - through / max(glassDisplay(GLASS_BRIGHT) - dark, 1e-6), 1e-3, 1.0);
  // The upper bound keeps unlit glass black.
  color = vec4(clamp(color.rgb - (1.0 - alpha) * dark, vec3(0.0), 50.0 * glassLinear.rgb), alpha);
#ifdef GLASS_BACKDROP
  color += glassSeen * ((1.0 - alpha) / max(glassClear, 1e-6));
#endif
  color = vec4(min(color.rgb / color.a, GLASS_BRIGHTEST), color.a * glassLinear.a);
}

// The backdrop for which `glassFilter` is exact in every channel. It is exact in brightness over all.
const float GLASS_USUAL = 0.3;

// Takes a premultiplied colour. The blend for tinted glass gives `rgb * (a + backdrop)`, which is to be the gloss plus the
// filtered backdrop. A faint gloss takes on some of the tint, and a bright one stays white.
void glassFilter(inout vec4 color) {
  if (glassTinting == 0.0) return;
  vec3 passed = (1.0 - color.a) * mix(vec3(1.0), linearToOutputTexel(vec4(glassPassed, 1.0)).rgb, glassLinear.a * glassUnfogged);
  float ratio = min(dot(color.rgb, vec3(1.0)) / max(dot(passed, vec3(1.0)), 1e-4), 1.0);
  color = vec4((passed * GLASS_USUAL + color.rgb) / (GLASS_USUAL + ratio), ratio);
}
