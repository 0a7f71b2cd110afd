// Blurs the copy that shapeBlur.glsl made, into as few pixels as so soft a picture needs.

uniform sampler2D shapeBlurred;
// The radius as a share of that texture (xy), and the mip level at which taps overlap, so that no ghost shows (z).
uniform vec3 shapeFrost;
varying vec2 vUv;

#ifdef VERTEX
void main() {
  vUv = screenCorner();
  gl_Position = screenClip(vUv);
}
#else
void main() {
  vec4 sum = vec4(0.0);
  for (int i = 0; i < 10; i++) {
    vec2 offset = vec2(cos(2.3999632 * float(i)), sin(2.3999632 * float(i))) * sqrt((float(i) + 0.5) / 10.0);
    sum += textureLod(shapeBlurred, vUv + offset * shapeFrost.xy, shapeFrost.z);
  }
  gl_FragColor = 0.1 * sum;
}
#endif
