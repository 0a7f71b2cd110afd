// The pieces of the mosaic. A vertex holds a pane point and its shard's address.

uniform sampler2D stainedColors;
// The side of a cell, in metres.
uniform float stainedCell;
// For how long a piece that is knocked out is seen to fall.
uniform float stainedFallSeconds;

varying vec2 vPhase;
flat varying vec4 vColor;

// Each piece lies at its own slight tilt, and so catches more or less light. These also undo the table's scale.
const float DIMMEST = 3.6;
const float BRIGHTEST = 4.4;
// How much a ripple changes that.
const float RIPPLE_LIGHT = 0.16;

// In half screen heights: how fast a piece that is knocked out is thrown, each second, and how it falls, each second squared.
const float THROW = 0.5;
const float GRAVITY = 7.0;
// In radians a second.
const float TUMBLE = 9.0;

#ifdef VERTEX
// Where a point of a piece is, so many seconds after it has left its lead.
vec2 stainedFall(vec2 point, vec2 middle, float seconds, vec4 luck) {
  vec2 offset = screenTurn(point - middle, TUMBLE * luck.z * seconds) * vec2(1.0, cos(TUMBLE * luck.w * seconds));
  vec2 travel = networkFrame.w * seconds * (THROW * luck.xy - vec2(0.0, 0.5 * GRAVITY * seconds));
  return middle + offset + screenTurn(travel, -networkTurn);
}

void main() {
  uint shard = uint(position.z);
  uvec4 piece = crackTexel(shard + SHARD_MORE);
  uint id = shardId(piece);
  vec4 grain = mosaicGrain(shardSite(piece));
  vColor = texelFetch(stainedColors, ivec2(id % STAINED_ROW, id / STAINED_ROW), 0);
  vColor.rgb *= mix(DIMMEST, BRIGHTEST, grain.z);
  vPhase = mosaicPhase(position.xy / stainedCell, grain);
  gl_Position = screenClip(screenUvOf(position.xy));
  if (networkImpactCount == 0.0 || !screenHasFallen(shard)) return;
  float seconds = networkTime - shardFallsAt(crackTexel(shard + SHARD_LIFE));
  vec4 bounds = headerBounds(crackTexel(HEADER_FRAME));
  vec2 middle = bounds.xy + crackPlace(shardSite(piece)) / bounds.zw;
  gl_Position = screenClip(screenUvOf(stainedFall(position.xy, middle, seconds, 2.0 * crackBytes(crackHash(id)) - 1.0)));
  if (seconds > stainedFallSeconds) gl_Position = SCREEN_NOWHERE;
}
#else
void main() {
  gl_FragColor = vec4(vColor.rgb * (1.0 + RIPPLE_LIGHT * mosaicWaviness * mosaicRipple(vPhase)), vColor.a);
}
#endif
