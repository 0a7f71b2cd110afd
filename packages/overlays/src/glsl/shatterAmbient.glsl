// One pixel: the light that falls on the glass, judged from the picture, and most of all from its upper part.

const int TAPS = 128;
const float GOLDEN_RATIO = 0.618034;
// How much of its colour the light loses, and the weights of its grey.
const float GREYING = 0.7;
const vec3 GREY = vec3(0.3, 0.45, 0.25);

#ifdef VERTEX
void main() {
  gl_Position = screenClip(screenCorner());
}
#else
void main() {
  vec3 sum = vec3(0.0);
  for (int i = 0; i < TAPS; i++) {
    // A golden-ratio spiral, so that no edge in the picture passes many taps at once.
    sum += min(screenTap(vec2(fract(float(i) * GOLDEN_RATIO), sqrt((float(i) + 0.5) / float(TAPS)))).rgb, 1.0);
  }
  sum /= float(TAPS);
  gl_FragColor = vec4(mix(sum, vec3(dot(sum, GREY)), GREYING), 1.0);
}
#endif
