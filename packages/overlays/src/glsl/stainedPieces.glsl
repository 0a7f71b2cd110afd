// The pieces of the mosaic. A vertex holds a pane point and its shard's address.

uniform sampler2D stainedColors;
// The side of a cell, in metres.
uniform float stainedCell;

varying vec2 vPhase;
flat varying vec4 vColor;

// Each piece lies at its own slight tilt, and so catches more or less light. These also undo the table's scale.
const float DIMMEST = 3.6;
const float BRIGHTEST = 4.4;
// How much a ripple changes that.
const float RIPPLE_LIGHT = 0.16;

#ifdef VERTEX
void main() {
  uint shard = uint(position.z);
  uvec4 piece = crackTexel(shard + SHARD_MORE);
  uint id = shardId(piece);
  vec4 grain = mosaicGrain(shardSite(piece));
  vColor = texelFetch(stainedColors, ivec2(id % STAINED_ROW, id / STAINED_ROW), 0);
  vColor.rgb *= mix(DIMMEST, BRIGHTEST, grain.z);
  vPhase = mosaicPhase(position.xy / stainedCell, grain);
  gl_Position = screenClip(screenUvOf(position.xy));
  if (networkImpactCount > 0.0 && screenHasFallen(shard)) gl_Position = SCREEN_NOWHERE;
}
#else
void main() {
  gl_FragColor = vec4(vColor.rgb * (1.0 + RIPPLE_LIGHT * mosaicWaviness * mosaicRipple(vPhase)), vColor.a);
}
#endif
