// How a crack looks: a mirror sheet through the thickness of the glass, and a fine line where it meets the surface.
// Vectors are in the pane's space, with z towards the viewer.

// Light that has come a long way through soda-lime glass, which absorbs red most.
const vec3 CRACK_GREEN = vec3(0.36, 0.72, 0.6);
// Light scattered by rough faces, after a short way.
const vec3 CRACK_WHITE = vec3(0.84, 0.95, 0.92);

// How far a ray drifts sideways inside the glass for each unit of depth. `view` points away from the eye.
vec2 crackDrift(vec3 view, float ior) {
  return view.xy * inversesqrt(max(ior * ior - dot(view.xy, view.xy), 0.1));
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

// Where a ray goes on to after reflecting off a crack's face. In w, from 0 to 1, how far it is instead trapped
// between the surfaces of the pane, and shows only the green of the glass.
vec4 crackMirror(vec2 drift, vec3 face, float ior) {
  vec3 inside = reflect(normalize(vec3(drift, -1.0)), face);
  vec2 sideways = inside.xy * ior;
  float squared = dot(sideways, sideways);
  return vec4(normalize(vec3(sideways, -sqrt(max(1.0 - squared, 0.02)))), smoothstep(0.8, 1.5, squared));
}

// The ripples that a running crack leaves on its face, from -1 to 1. They fade as a pixel outgrows them.
float crackHackle(vec2 position, float pixel) {
  vec2 phase = vec2(dot(position, vec2(61.0, 47.0)), dot(position, vec2(-53.0, 67.0)));
  vec2 coarse = abs(fract(phase + 0.35 * abs(fract(phase.yx * 0.37) - 0.5)) - 0.5);
  vec2 fine = abs(fract(phase * 7.3 + 5.0 * coarse.yx) - 0.5);
  vec2 visible = clamp(1.0 - pixel * vec2(110.0, 900.0), 0.0, 1.0);
  return dot(vec2(coarse.x + coarse.y - 0.5, 0.6 * (fine.x + fine.y - 0.5)), visible) * 1.4;
}
