// One pixel for each piece of the mosaic, in the order of the shards: its colour.

// The address of the first shard (x), how many there are (y), and 1 to read the picture rather than the map (z).
uniform vec3 stainedShards;

#ifdef VERTEX
void main() {
  gl_Position = screenClip(screenCorner());
}
#else
void main() {
  float shard = floor(gl_FragCoord.y) * float(STAINED_ROW) + floor(gl_FragCoord.x);
  if (shard >= stainedShards.y) discard;
  uint site = crackShardExtra(uint(stainedShards.x + 2.0 * shard)).site;
  vec4 bounds = uintBitsToFloat(crackTexel(0u));
  vec2 uv = screenUvOf(bounds.xy + crackPlace(site) / bounds.zw);
  // A piece well off the screen is never drawn.
  if (any(greaterThan(abs(uv - 0.5), 0.5 + 1.0 / (bounds.w * mosaicLead.a * networkFrame.zw)))) discard;
  // A wide, tapering average, so that a moving picture fades from piece to piece rather than flickering.
  vec2 reach = 0.3 / (bounds.w * mosaicLead.a * networkFrame.zw);
  vec4 sum = vec4(0.0);
  for (int i = 0; i < 32; i++) {
    float along = (float(i) + 0.5) / 32.0;
    vec2 tap = uv + reach * along * vec2(cos(2.3999632 * float(i)), sin(2.3999632 * float(i)));
    sum += stainedShards.z > 0.0 ? min(screenTap(tap), 4.0) : textureLod(mosaicMap, screenFold(tap), 0.0);
  }
  sum /= 32.0;
  // Stored at a quarter, to keep some of the light above white.
  gl_FragColor = vec4(0.25 * mosaicTint(site, sum.rgb), mosaicLook.x > 0.0 ? 1.0 : sum.a);
}
#endif
