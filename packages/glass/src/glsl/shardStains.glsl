// One point for each loose piece of stained glass: its colour, at its place in Stains.ts's table.

flat varying vec3 vColor;

#ifdef VERTEX
// The packed place of its piece's site (x), and its place in the table (y).
attribute uvec2 stain;

void main() {
  vColor = mosaicColor(stain.x);
  gl_Position = vec4((vec2(stain.y & 255u, stain.y >> 8) + 0.5) / 128.0 - 1.0, 0.0, 1.0);
  gl_PointSize = 1.0;
}
#else
void main() {
  gl_FragColor = vec4(vColor, 1.0);
}
#endif
