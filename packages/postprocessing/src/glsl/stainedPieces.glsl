// The pieces of the mosaic. A vertex holds a pane point and its shard's address.

uniform sampler2D stainedColors;
uniform vec3 stainedShards;
// The side of a cell, in metres.
uniform float stainedCell;

varying vec2 vPhase;
flat varying vec4 vColor;

#ifdef VERTEX
void main() {
  int shard = int(position.z - stainedShards.x) / 2;
  vec4 grain = mosaicGrain(crackShardExtra(uint(position.z)).site);
  // Each piece lies at its own slight tilt, and so catches more or less light.
  vColor = texelFetch(stainedColors, ivec2(shard % STAINED_ROW, shard / STAINED_ROW), 0) * vec4(vec3(3.6 + 0.8 * grain.z), 1.0);
  vPhase = mosaicPhase(position.xy / stainedCell, grain);
  gl_Position = screenClip(screenUvOf(position.xy));
  if (networkClock.y > 0.0 && crackShard(uint(position.z)).fallsAt <= networkClock.x) gl_Position = SCREEN_NOWHERE;
}
#else
void main() {
  gl_FragColor = vec4(vColor.rgb * (1.0 + 0.16 * mosaicRipple(vPhase)), vColor.a);
}
#endif
