// Reads the scene behind the glass, as Capture.ts captured it: in the colours of the buffer being drawn to.

uniform sampler2D glassBackdrop;
uniform highp sampler2D glassBackdropDepth;
uniform mat4 glassProjection;
// The share of the buffer that the viewport spans (xy), and in z: 1 if larger depths are further, else -1.
uniform vec3 glassViewport;

const int GLASS_FROST_TAPS = 12;
// A fudge: with no depth march, what the glass shows is taken to be this many metres behind it.
const float GLASS_BACKDROP_DISTANCE = 2.0;

// The backdrop at an offset in clip space, with alpha 0 where it is off the picture or in front of the glass.
vec4 glassBehind(vec2 offset) {
  vec2 uv = gl_FragCoord.xy / vec2(textureSize(glassBackdrop, 0)) + 0.5 * offset * glassViewport.xy;
#if defined(USE_LOGARITHMIC_DEPTH_BUFFER) || defined(USE_LOGDEPTHBUF)
  float depth = vIsPerspective == 0.0 ? gl_FragCoord.z : log2(vFragDepth) * logDepthBufFC * 0.5;
#else
  float depth = gl_FragCoord.z;
#endif
  if (uv != clamp(uv, 0.0, 1.0) || (textureLod(glassBackdropDepth, uv, 0.0).r - depth) * glassViewport.z < 0.0) return vec4(0.0);
  // Unfiltered, or a neighbour in front would bleed in.
  return vec4(min(texelFetch(glassBackdrop, ivec2(uv * vec2(textureSize(glassBackdrop, 0))), 0).rgb, 6e4), 1.0);
}

// The clip-space offset of what lies along a direction from the fragment.
vec2 glassOffsetAlong(vec3 direction) {
  vec4 here = glassProjection * vec4(-vViewPosition, 1.0);
  vec4 there = glassProjection * vec4(direction * GLASS_BACKDROP_DISTANCE - vViewPosition, 1.0);
  return there.xy / max(there.w, 1e-3) - here.xy / here.w;
}

// What shows through frost or a bevel, with alpha 0 if nothing can be seen.
vec4 glassRefracted(vec3 view, float roughness) {
  vec2 centre = glassOffsetAlong(normalize(view + 0.12 * glassMark.bend));
  vec2 radius = 0.3 * roughness * roughness * vec2(glassProjection[0][0], glassProjection[1][1]);
  vec4 sum = 1e-3 * glassBehind(vec2(0.0));
  // Jimenez's interleaved gradient noise turns the spiral: a fine grain, as frost has, in place of ghost images.
  float turn = fract(52.9829189 * fract(dot(gl_FragCoord.xy, vec2(0.06711056, 0.00583715))));
  int taps = roughness > 0.1 ? GLASS_FROST_TAPS : 1;
  for (int i = 0; i < taps; i++) {
    float angle = 2.3999632 * float(i) + 6.2831853 * turn;
    sum += glassBehind(centre + radius * vec2(cos(angle), sin(angle)) * sqrt((float(i) + turn) / float(GLASS_FROST_TAPS)));
  }
  return sum / max(sum.a, 1e-6);
}
