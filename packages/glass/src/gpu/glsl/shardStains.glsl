// One point for each loose piece of stained glass: its colour, at its place in Stains.ts's table.

flat varying vec3 vColor;

#ifdef VERTEX
// The packed place of its piece's site (x), and its place in the table (y).
attribute uvec2 stain;

void main() {
  vColor = mosaicColor(stain.x);
  gl_Position = vec4(crackSigned((vec2(stain.y % STAINS_SIDE, stain.y / STAINS_SIDE) + 0.5) / float(STAINS_SIDE)), 0.0, 1.0);
  gl_PointSize = 1.0;
}
#else
void main() {
  gl_FragColor = vec4(vColor, 1.0);
}
#endif
