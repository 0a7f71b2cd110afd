// Blurs the copy that shapeBlur.glsl made, into as few pixels as so soft a picture needs.

uniform sampler2D shapeBlurred;
// The radius as a share of that texture (xy), and the mip level at which taps overlap, so that no ghost shows (z).
uniform vec3 shapeFrost;
varying vec2 vUv;

const int TAPS = 10;

#ifdef VERTEX
void main() {
  vUv = screenCorner();
  gl_Position = screenClip(vUv);
}
#else
void main() {
  vec4 sum = vec4(0.0);
  for (int i = 0; i < TAPS; i++) {
    vec2 offset = screenSpiral(i) * sqrt((float(i) + 0.5) / float(TAPS));
    sum += textureLod(shapeBlurred, vUv + offset * shapeFrost.xy, shapeFrost.z);
  }
  gl_FragColor = sum / float(TAPS);
}
#endif
