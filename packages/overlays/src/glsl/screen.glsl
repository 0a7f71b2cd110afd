// What every layer of an effect shares. `uv` runs from 0 to 1 over the screen.

// The picture before the effect. Colours are linear and premultiplied.
uniform sampler2D screenPicture;
// One over the size in device pixels (xy), the device pixels per CSS pixel (z), and the aspect (w).
uniform vec4 screenPixel;
uniform vec2 screenSize;

#define screenRatio screenPixel.z
#define screenAspect screenPixel.w

// Half-float buffers overflow just above this.
const float SCREEN_BRIGHTEST = 6e4;
const float GOLDEN_ANGLE = 2.3999632;
// A wave is stronger at its front than at its tail.
const float WAVE_FRONT = 1.45;
const float WAVE_TAIL = 0.55;

// Unit vectors that turn by the golden angle, and so spread evenly.
vec2 screenSpiral(int tap) {
  return vec2(cos(GOLDEN_ANGLE * float(tap)), sin(GOLDEN_ANGLE * float(tap)));
}

// Reflects a place back onto the screen, so that a shifted view does not smear the border.
vec2 screenFold(vec2 uv) {
  return 1.0 - abs(1.0 - abs(uv));
}

// The clamp keeps an overflowed sun from turning into NaN when it is weighted by zero.
vec4 screenTap(vec2 uv) {
  return clamp(textureLod(screenPicture, screenFold(uv), 0.0), 0.0, SCREEN_BRIGHTEST);
}

// As `screenFold`, in device pixels.
vec2 screenFoldPixel(vec2 place) {
  vec2 last = screenSize - 0.5;
  return last - abs(last - abs(place));
}

// The nearest pixel to a place given in device pixels, at half the cost of a filtered tap.
vec4 screenPixelAt(vec2 place) {
  return min(texelFetch(screenPicture, ivec2(screenFoldPixel(place)), 0), SCREEN_BRIGHTEST);
}

// How strongly a wave acts at a distance from its centre, from 0 to 1, and in `depth` how far into it that is.
float screenWaveEnvelope(vec4 wave, float distance, out float depth) {
  depth = clamp((wave.z - distance) / wave.w, 0.0, 1.0);
  float bump = 4.0 * depth * (1.0 - depth);
  return bump * mix(WAVE_FRONT, WAVE_TAIL, depth) * min(bump * 2.0, 1.0);
}

#ifdef VERTEX
// Off screen: a quad with every corner here draws nothing.
const vec4 SCREEN_NOWHERE = vec4(2.0, 2.0, 2.0, 1.0);

vec4 screenClip(vec2 uv) {
  return vec4(2.0 * uv - 1.0, 0.0, 1.0);
}

// Which quad of the draw a vertex is in, and which corner, counter-clockwise from (0, 0).
int screenQuad() {
  return gl_VertexID >> 2;
}

vec2 screenCorner() {
  return vec2(((gl_VertexID + 1) >> 1) & 1, (gl_VertexID >> 1) & 1);
}
#else
vec2 screenUv() {
  return gl_FragCoord.xy * screenPixel.xy;
}
#endif
