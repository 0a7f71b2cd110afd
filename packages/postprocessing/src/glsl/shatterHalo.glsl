// Beside a crack the glass is strained: it shifts the view further, blurs it along the shard's shift, and splits colours.

// From -1 to 1 across the strip (x), and its strength (y).
varying vec2 vStrip;
// What `shatterShard` gives on the left and on the right.
flat varying vec3 vLeft;
flat varying vec3 vRight;
varying vec2 vAcross;

#ifdef VERTEX
void main() {
  ShatterCorner corner = shatterCorner();
  gl_Position = SCREEN_NOWHERE;
  if (!corner.shows) return;
  vStrip = vec2(2.0 * screenCorner().y - 1.0, corner.presence * smoothstep(HALO_GAPE, HALO_GAPE + 0.15, corner.gape));
  vLeft = shatterShard(corner.shards.x);
  vRight = shatterShard(corner.shards.y);
  vAcross = corner.across;
  float reach = shatterBend.w * corner.gape * screenMetres();
  gl_Position = screenClip(screenUvOf(corner.point + corner.mitre * (vStrip.x * reach)));
}
#else
void main() {
  vec3 shard = vStrip.x > 0.0 ? vLeft : vRight;
  float nearness = 1.0 - abs(vStrip.x);
  vec2 bend = shard.xy + vAcross * (sign(vStrip.x) * 0.6 * (shatterBend.x + 1e-3));
  vec2 place = gl_FragCoord.xy + shard.xy + bend * nearness;
  vec2 spread = bend * (nearness * (shatterBend.y / (shatterBend.x + 1e-3) + 0.5 * shatterBend.z));
  vec4 ahead = screenPixelAt(place + spread);
  vec4 behind = screenPixelAt(place - spread);
  float split = 0.5 * shatterBend.z * screenPixel.z / (shatterBend.z * screenPixel.z + 0.25 * shatterBend.y + 1e-4);
  vec4 color = mix(behind, ahead, vec4(0.5 + split, 0.5, 0.5 - split, 0.5));
  color.rgb *= mix(vec3(1.0), shatterTint.rgb, max(shard.z, shatterTint.a));
  gl_FragColor = color * (min(2.0 * nearness, 1.0) * vStrip.y);
}
#endif
