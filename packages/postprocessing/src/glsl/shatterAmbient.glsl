// One pixel: the light that falls on the glass, judged from the picture, and most of all from its upper part.

#ifdef VERTEX
void main() {
  gl_Position = screenClip(screenCorner());
}
#else
void main() {
  vec3 sum = vec3(0.0);
  for (int i = 0; i < 128; i++) {
    // A golden-ratio spiral, so that no edge in the picture passes many taps at once.
    sum += min(screenTap(vec2(fract(float(i) * 0.618034), sqrt((float(i) + 0.5) / 128.0))).rgb, 1.0);
  }
  sum /= 128.0;
  gl_FragColor = vec4(mix(sum, vec3(dot(sum, vec3(0.3, 0.45, 0.25))), 0.7), 1.0);
}
#endif
