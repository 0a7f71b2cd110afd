// Copies what a shape refracts into a smaller texture, whose mip levels shapeFrost.glsl reads.

uniform sampler2D shapeSource;
// The part of the screen that it holds: its least corner and its size, in uv.
uniform vec4 shapeBlurArea;
varying vec2 vUv;

#ifdef VERTEX
void main() {
  vUv = shapeBlurArea.xy + screenCorner() * shapeBlurArea.zw;
  gl_Position = screenClip(screenCorner());
}
#else
void main() {
  gl_FragColor = shapeFromPicture(clamp(texture(shapeSource, screenFold(vUv)), 0.0, SCREEN_BRIGHTEST));
}
#endif
