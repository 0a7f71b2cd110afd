// How a crack looks: a mirror sheet through the thickness of the glass, and a fine line where it meets the surface.
// Vectors are in the pane's space, with z towards the viewer.

// Light that has come a long way through soda-lime glass, which absorbs red most.
const vec3 CRACK_GREEN = vec3(0.36, 0.72, 0.6);
// Light scattered by rough faces, after a short way.
const vec3 CRACK_WHITE = vec3(0.84, 0.95, 0.92);
// Light mirrored straight out again.
const vec3 CRACK_CLEAR = vec3(0.94, 1.0, 0.98);

// A crack that is dying out runs only part of the way through: this share at its tip, and more for each unit of gape.
const float TIP_DEPTH = 0.15;
const float DEPTH_PER_GAPE = 5.0;
// A mirrored ray starts to be trapped, and is wholly trapped, at these squared sines of its way out.
const float TRAPPING_START = 0.8;
const float TRAPPING_END = 1.5;
// The brightness of what a trapped ray shows.
const float TRAPPED_LIGHT = 0.45;
// The blur of a smooth face's mirror, and what full roughness and full haze add.
const float SMOOTH_BLUR = 0.06;
const float ROUGH_BLUR = 0.22;
const float HAZE_BLUR = 0.5;
// The share of light that a smooth face scatters, and what full roughness adds.
const float SMOOTH_SCATTER = 0.14;
const float ROUGH_SCATTER = 0.5;
// How green the rim of a hole is, mirrored and scattered; and how green trapped light makes what is scattered.
const float RIM_MIRROR_GREEN = 0.8;
const float RIM_SCATTER_GREEN = 0.85;
const float TRAPPED_SCATTER_GREEN = 0.5;
// A fudge: most light comes from above. The brightness of an upright rough face, and the least and most of any.
const float UPRIGHT_LIGHT = 1.3;
const float DOWNWARD_LIGHT = 0.15;
const float UPWARD_LIGHT = 2.4;
// How far hackle tips a face up or down.
const float HACKLE_TIP = 0.25;
// Ripples per metre of the coarse hackle, in two directions; how much finer and fainter the fine is; and the pixels per
// metre below which each has faded.
const mat2 HACKLE_WAVES = mat2(61.0, 47.0, -53.0, 67.0);
const float HACKLE_FINER = 7.3;
const float HACKLE_FAINTER = 0.6;
const vec2 HACKLE_FADES = vec2(110.0, 900.0);

// How far a ray drifts sideways inside the glass for each unit of depth. `view` points away from the eye.
vec2 crackDrift(vec3 view, float ior) {
  return view.xy * inversesqrt(max(ior * ior - dot(view.xy, view.xy), 0.1));
}

// The share of its ply's depth that a crack runs through.
float crackDepth(float gape) {
  return min(TIP_DEPTH + DEPTH_PER_GAPE * gape, 1.0);
}

// The signed width of the ribbon that a crack with the in-plane normal `across` shows, for each unit of its depth.
float crackRibbon(vec2 drift, vec2 across, float lean) {
  return dot(drift, across) + lean;
}

// The share of a pixel that a band covers, from its width and the distance to its middle, in pixels.
// The total is the band's width wherever it falls between pixels, so thin cracks do not shimmer.
float crackCoverage(float distance, float width) {
  return min(width, 1.0) * clamp(0.5 * max(width, 1.0) + 0.5 - abs(distance), 0.0, 1.0);
}

// The ripples that a running crack leaves on its face, from -1 to 1. They fade as a pixel outgrows them.
float crackHackle(vec2 position, float pixel) {
  // Triangle waves, each bent by another so that no grid shows.
  vec2 phase = position * HACKLE_WAVES;
  vec2 coarse = abs(fract(phase + 0.35 * abs(fract(phase.yx * 0.37) - 0.5)) - 0.5);
  vec2 fine = abs(fract(phase * HACKLE_FINER + 5.0 * coarse.yx) - 0.5);
  vec2 visible = clamp(1.0 - pixel * HACKLE_FADES, 0.0, 1.0);
  return dot(vec2(coarse.x + coarse.y - 0.5, HACKLE_FAINTER * (fine.x + fine.y - 0.5)), visible) * 1.4;
}

// A crack's face, as one pixel sees it.
struct CrackFace {
  // Unit vectors: its normal, either way round; the view ray, from the eye; and the world's up.
  vec3 normal;
  vec3 view;
  vec3 up;
  float ior;
  float roughness;
  float hackle;
  // The shares of it that are the rim of a hole, cracks too fine to tell apart, and crushed glass.
  float rim;
  float haze;
  float frost;
};

// What the face shows. Its host supplies the light.
struct CrackShade {
  // Where its mirror looks, how blurred that is, and the colour that multiplies it.
  vec3 direction;
  float blur;
  vec3 tint;
  // The share of the face that scatters instead, and its colour.
  float scatter;
  vec3 albedo;
};

// The one shading of cracks, for panes and for the screen.
CrackShade crackShade(CrackFace face) {
  vec3 inside = reflect(normalize(vec3(crackDrift(face.view, face.ior), -1.0)), face.normal);
  vec2 sideways = inside.xy * face.ior;
  float squared = dot(sideways, sideways);
  vec3 mirrored = normalize(vec3(sideways, -sqrt(max(1.0 - squared, 0.02))));
  // Between the surfaces of the pane, where it shows only the green of the glass.
  float trapped = smoothstep(TRAPPING_START, TRAPPING_END, squared);
  float sharp = 1.0 - face.haze;
  // Light gathers in the pane and leaves by its broken edges, green.
  float rim = face.rim * sharp;
  float upness = dot(face.normal, face.up) * (dot(face.normal, face.view) > 0.0 ? -1.0 : 1.0) + HACKLE_TIP * face.hackle;
  float light = clamp(UPRIGHT_LIGHT * (1.0 + upness), DOWNWARD_LIGHT, UPWARD_LIGHT);

  CrackShade shade;
  // A haze is cracks of every direction, so it shows what is behind it, blurred.
  shade.direction = normalize(mix(mirrored, face.view, face.haze));
  shade.blur = SMOOTH_BLUR + ROUGH_BLUR * face.roughness + HAZE_BLUR * face.haze;
  shade.tint = mix(CRACK_CLEAR, CRACK_GREEN * TRAPPED_LIGHT, trapped * sharp) * mix(vec3(1.0), CRACK_GREEN, RIM_MIRROR_GREEN * rim);
  shade.scatter = SMOOTH_SCATTER + ROUGH_SCATTER * face.roughness * face.roughness;
  shade.albedo = mix(CRACK_WHITE, CRACK_GREEN, max(RIM_SCATTER_GREEN * rim, TRAPPED_SCATTER_GREEN * trapped) * (1.0 - face.frost));
  shade.albedo *= mix(light, 1.0, max(face.haze, min(2.0 * face.frost, 1.0)));
  return shade;
}
