// How a crack looks: a mirror sheet through the thickness of the glass, and a fine line where it meets the surface.
// Vectors are in the pane's space, with z towards the viewer.

// Light that has come a long way through soda-lime glass, which absorbs red most.
const vec3 CRACK_GREEN = vec3(0.5, 0.72, 0.62);
// Light scattered by rough faces, after a short way.
const vec3 CRACK_WHITE = vec3(0.9, 0.96, 0.93);
// Light mirrored straight out again.
const vec3 CRACK_CLEAR = vec3(0.9, 0.94, 0.93);

// A crack that is dying out runs only part of the way through: this share at its tip, and more for each unit of gape.
const float TIP_DEPTH = 0.15;
const float DEPTH_PER_GAPE = 5.0;
// No face is flat, so even one that is looked along shows a ribbon of this share of its depth.
const float LEAST_RIBBON = 0.11;
// The pane's far surface starts to turn a mirrored ray back, and traps it wholly, at these squared sines of its way out.
const float TRAPPING_START = 0.72;
const float TRAPPING_END = 1.15;
// The share of the light round it that a trapped ray finds, at other cracks and at the pane's edge.
const float TRAPPED_LIGHT = 0.22;
// The blur of a smooth face's mirror, and what full feathering adds.
const float SMOOTH_BLUR = 0.1;
const float FEATHERED_BLUR = 0.16;
// The share of light that a smooth face scatters, and what full feathering adds.
const float SMOOTH_SCATTER = 0.02;
const float FEATHERED_SCATTER = 0.65;
// Light is taken to come from one way, and a face scatters these shares when it is edge on to that, and square on.
const vec2 USUAL_LIGHT = vec2(-0.5, 0.86);
const vec2 FACING_LIGHT = vec2(0.5, 2.0);
// A face starts to feather, and is wholly feathered, at these sums of its roughness and of `PATCHINESS` times a noise.
const vec2 FEATHERING = vec2(0.3, 1.2);
const float PATCHINESS = 0.9;
const float ROUGHEST = 0.75;
// How far ripples turn a face along its crack (x) and out of square (y): if it is smooth, and if it is feathered.
const vec2 SMOOTH_RIPPLE = vec2(0.004, 0.004);
const vec2 FEATHERED_RIPPLE = vec2(0.1, 0.05);
// A face is not flat through the thickness: it lies in strata, and curls over where it meets each surface.
const float STRATA = 0.2;
const float CURL = 0.36;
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

// How the edge of a face wavers, from -1 to 1. It fades as a pixel outgrows it.
float crackHackle(vec2 position, float pixel) {
  // Triangle waves, each bent by another so that no grid shows.
  vec2 phase = position * HACKLE_WAVES;
  vec2 coarse = abs(fract(phase + 0.35 * abs(fract(phase.yx * 0.37) - 0.5)) - 0.5);
  vec2 fine = abs(fract(phase * HACKLE_FINER + 5.0 * coarse.yx) - 0.5);
  vec2 visible = clamp(1.0 - pixel * HACKLE_FADES, 0.0, 1.0);
  return dot(vec2(coarse.x + coarse.y - 0.5, HACKLE_FAINTER * (fine.x + fine.y - 0.5)), visible) * 1.4;
}

// Four numbers from 0 to 1 for the whole part of `cell`.
vec4 crackLuck(uint seed, float cell) {
  return crackBytes(crackHash(seed + uint(int(cell))));
}

// Two bytes for a corner of `crackNoise`.
vec2 crackCorner(uint name) {
  name = (name ^ (name >> 15u)) * 0x846ca68bu;
  return vec2(ivec2(name >> 24u, name >> 16u & 255u));
}

// Value noise: two numbers from -1 to 1, with a bump to each unit.
vec2 crackNoise(vec2 place, uint seed) {
  vec2 cell = floor(place);
  vec2 within = place - cell;
  within *= within * (3.0 - 2.0 * within);
  uvec2 strides = uvec2(0x9e3779b1u, 0x85ebca6bu);
  uvec2 first = uvec2(ivec2(cell)) * strides;
  uint corner = first.x + first.y + seed * 0x27d4eb2fu;
  vec2 below = mix(crackCorner(corner), crackCorner(corner + strides.x), within.x);
  vec2 above = mix(crackCorner(corner + strides.y), crackCorner(corner + strides.y + strides.x), within.x);
  return mix(below, above, within.y) / 127.5 - 1.0;
}

// A crack's face, as one pixel sees it.
struct CrackFace {
  // Its unit normal, and the view ray's `crackDrift`.
  vec3 normal;
  vec2 drift;
  float ior;
  float roughness;
  // From -1 at one surface of the pane to 1 at the other.
  float through;
  // From `crackGrain`, and how far it may turn the face.
  vec4 grain;
  float twist;
};

// What the face shows. Its host supplies the light.
struct CrackShade {
  // Where its mirror looks, how blurred that is, and the colour that multiplies it.
  vec3 direction;
  float blur;
  vec3 tint;
  // How well it catches light that has been more than once round inside the pane.
  float sheen;
  // The share of the face that scatters instead, and its colour.
  float scatter;
  vec3 albedo;
};

// The one shading of cracks, for panes, shards and the screen.
CrackShade crackShade(CrackFace face) {
  float feathered = smoothstep(FEATHERING.x, FEATHERING.y, min(face.roughness, ROUGHEST) + PATCHINESS * face.grain.x);
  // Ripples come and go with the strata, or a crack looks like a rope.
  vec2 ripple = face.grain.zw * mix(SMOOTH_RIPPLE, FEATHERED_RIPPLE, feathered * (0.8 + 0.8 * face.grain.y));
  float lean = ripple.y + STRATA * face.grain.y + CURL * face.through * face.through * face.through;
  vec3 normal = normalize(face.normal + face.twist * vec3(ripple.x * vec2(-face.normal.y, face.normal.x), lean));
  vec3 inside = reflect(normalize(vec3(face.drift, -1.0)), normal);
  vec2 sideways = inside.xy * face.ior;
  float squared = dot(sideways, sideways);
  float trapped = smoothstep(TRAPPING_START, TRAPPING_END, squared);

  CrackShade shade;
  shade.direction = normalize(vec3(sideways, -sqrt(max(1.0 - squared, 0.02))));
  shade.blur = SMOOTH_BLUR + FEATHERED_BLUR * feathered;
  shade.tint = mix(CRACK_CLEAR, CRACK_GREEN * TRAPPED_LIGHT * max(1.0 + face.grain.y + 0.3 * face.grain.w, 0.0), trapped);
  shade.sheen = smoothstep(-0.3, 0.8, face.grain.y + 0.1 * face.grain.w);
  shade.scatter = SMOOTH_SCATTER + FEATHERED_SCATTER * feathered * (0.8 + 0.3 * face.grain.z);
  float lit = dot(face.normal.xy, USUAL_LIGHT);
  float caught = mix(FACING_LIGHT.x, FACING_LIGHT.y, lit * lit) * (0.5 + shade.sheen);
  shade.scatter = min(shade.scatter * mix(1.0, caught, min(face.twist, 1.0)), 1.0);
  shade.albedo = mix(CRACK_WHITE, CRACK_GREEN, trapped);
  return shade;
}
