// Where a network's pane lies on the screen. Its records are at the start of the atlas.

vec2 screenTurn(vec2 vector, float angle) {
  return angle == 0.0 ? vector : cos(angle) * vector + sin(angle) * vec2(-vector.y, vector.x);
}

// A pane point as metres from the centre of the screen, along the screen's axes.
vec2 screenOffsetOf(vec2 panePoint) {
  return screenTurn(panePoint - networkFrame.xy, networkTurn);
}

vec2 screenUvOf(vec2 panePoint) {
  return 0.5 + 0.5 * screenOffsetOf(panePoint) / networkFrame.zw;
}

// A packed place as a pane point.
vec2 screenPanePoint(uint place) {
  vec4 bounds = headerBounds(crackTexel(HEADER_FRAME));
  return bounds.xy + crackPlace(place) / bounds.zw;
}

bool screenHasFallen(uint shard) {
  return shardFallsAt(crackTexel(shard + SHARD_LIFE)) <= networkTime;
}

// Metres of pane per device pixel.
float screenMetres() {
  return 2.0 * networkFrame.w * screenPixel.y;
}
