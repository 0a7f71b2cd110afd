// Copies what a shape refracts into a smaller texture, whose mip levels frosted glass reads.

uniform sampler2D shapeSource;
varying vec2 vUv;

#ifdef VERTEX
void main() {
  vUv = screenCorner();
  gl_Position = screenClip(vUv);
}
#else
void main() {
  gl_FragColor = clamp(texture(shapeSource, vUv), 0.0, 6e4);
}
#endif
