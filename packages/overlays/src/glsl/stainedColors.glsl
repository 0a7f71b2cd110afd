// One pixel for each piece of the mosaic, at its id: its colour. Each quad is a shard.

// Otherwise it reads the map.
uniform bool stainedReadsPicture;
// Of the table.
uniform float stainedRows;

flat varying uint vSite;
// Where the site is on the screen (xy), and the size of a cell there (zw).
flat varying vec4 vPlace;

const int TAPS = 32;
// In cells.
const float TAP_REACH = 0.3;
const float BRIGHTEST = 4.0;

#ifdef VERTEX
void main() {
  uvec4 piece = crackTexel(uint(screenQuad()) + SHARD_MORE);
  uint id = shardId(piece);
  vSite = shardSite(piece);
  vPlace = vec4(screenUvOf(screenPanePoint(vSite)), 1.0 / (headerBounds(crackTexel(HEADER_FRAME)).w * mosaicRows * networkFrame.zw));
  vec2 pixel = vec2(id % STAINED_ROW, id / STAINED_ROW) + screenCorner();
  // A piece well off the screen is never drawn.
  bool isOff = any(greaterThan(abs(vPlace.xy - 0.5), 0.5 + vPlace.zw));
  gl_Position = isOff ? SCREEN_NOWHERE : screenClip(pixel / vec2(STAINED_ROW, stainedRows));
}
#else
void main() {
  // A wide, tapering average, so that a moving picture fades from piece to piece rather than flickering.
  vec4 sum = vec4(0.0);
  for (int i = 0; i < TAPS; i++) {
    float along = (float(i) + 0.5) / float(TAPS);
    vec2 tap = vPlace.xy + TAP_REACH * vPlace.zw * along * screenSpiral(i);
    sum += stainedReadsPicture ? min(screenTap(tap), BRIGHTEST) : textureLod(mosaicMap, screenFold(tap), 0.0);
  }
  sum /= float(TAPS);
  // Stored scaled down, to keep some of the light above white.
  gl_FragColor = vec4(mosaicTint(vSite, sum.rgb) / BRIGHTEST, mosaicColorCount > 0.0 ? 1.0 : sum.a);
}
#endif
