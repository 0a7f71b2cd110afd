// Reads the scene behind the glass, as Capture.ts captured it: in the colours of the buffer being drawn to.

uniform sampler2D glassBackdrop;
uniform highp sampler2D glassBackdropDepth;
uniform mat4 glassProjection;
// In pixels: the least corner of the viewport, and its size.
uniform vec4 glassViewport;
// 1 if larger depths are further, else -1.
uniform float glassDepthSign;

const float GLASS_FROST_TAPS = 12.0;
const mat2 GLASS_GOLDEN_TURN = mat2(-0.7373689, -0.6754903, 0.6754903, -0.7373689);
// A fudge: with no depth march, what the glass shows is taken to be this many metres behind it.
const float GLASS_BACKDROP_DISTANCE = 2.0;

// The backdrop at a place in pixels; and whether it shows there, which it does not off the viewport or in front of the glass.
vec4 glassBackdropAt(vec2 place, out float shows) {
#if defined(USE_LOGARITHMIC_DEPTH_BUFFER) || defined(USE_LOGDEPTHBUF)
  float depth = vIsPerspective == 0.0 ? gl_FragCoord.z : log2(vFragDepth) * logDepthBufFC * 0.5;
#else
  float depth = gl_FragCoord.z;
#endif
  // Unfiltered, or a neighbour in front would bleed in.
  vec2 within = clamp(place, glassViewport.xy, glassViewport.xy + glassViewport.zw - 0.5);
  bool isBehind = (texelFetch(glassBackdropDepth, ivec2(within), 0).r - depth) * glassDepthSign >= 0.0;
  shows = float(isBehind && place == within);
  return min(texelFetch(glassBackdrop, ivec2(within), 0), GLASS_BRIGHTEST) * shows;
}

// The same, at an offset in clip space. Its alpha is how much of it there is, which on a see-through canvas may be none.
vec4 glassBehind(vec2 offset) {
  float shows;
  return glassBackdropAt(gl_FragCoord.xy + 0.5 * offset * glassViewport.zw, shows);
}

// The clip-space offset of what lies along a direction from the fragment.
vec2 glassOffsetAlong(vec3 direction) {
  vec4 here = glassProjection * vec4(-vViewPosition, 1.0);
  vec4 there = glassProjection * vec4(direction * GLASS_BACKDROP_DISTANCE - vViewPosition, 1.0);
  return there.xy / max(there.w, 1e-3) - here.xy / here.w;
}

// What shows through frost or a bevel.
vec4 glassRefracted(vec3 view, float roughness) {
  vec2 toPixels = 0.5 * glassViewport.zw;
  vec2 centre = gl_FragCoord.xy + glassOffsetAlong(normalize(view + 0.12 * glassMark.bend)) * toPixels;
  vec2 radius = 0.3 * roughness * roughness * vec2(glassProjection[0][0], glassProjection[1][1]) * toPixels;
  // The fragment's own pixel stands in where every tap is refused.
  float count = 1e-3;
  vec4 sum = count * min(texelFetch(glassBackdrop, ivec2(gl_FragCoord.xy), 0), GLASS_BRIGHTEST);
  // Jimenez's interleaved gradient noise turns the spiral: a fine grain, as frost has, in place of ghost images.
  float turn = fract(52.9829189 * fract(dot(gl_FragCoord.xy, vec2(0.06711056, 0.00583715))));
  vec2 direction = vec2(cos(6.2831853 * turn), sin(6.2831853 * turn));
  float taps = roughness > 0.1 ? GLASS_FROST_TAPS : 1.0;
  float tap = turn;
  do {
    float shows;
    sum += glassBackdropAt(centre + radius * direction * sqrt(tap / GLASS_FROST_TAPS), shows);
    count += shows;
    direction *= GLASS_GOLDEN_TURN;
    tap++;
  } while (tap < taps);
  return sum / count;
}
