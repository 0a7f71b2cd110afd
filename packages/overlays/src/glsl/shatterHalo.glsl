// Beside a crack the glass is strained: it shifts the view further, blurs it along the shard's shift, and splits colours.

// From -1 to 1 across the strip (x), and its strength (y).
varying vec2 vStrip;
// What `shatterShard` gives on the left and on the right.
flat varying vec3 vLeft;
flat varying vec3 vRight;
varying vec2 vAcross;
flat varying vec3 vAmbient;

// The zone fades in over this much more gape.
const float HALO_FADE = 0.15;

#ifdef VERTEX
void main() {
  vec2 point;
  uvec2 shards;
  ShatterCorner corner = shatterCorner(point, shards);
  gl_Position = SCREEN_NOWHERE;
  if (!corner.shows) return;
  vStrip = vec2(2.0 * screenCorner().y - 1.0, corner.presence * smoothstep(HALO_GAPE, HALO_GAPE + HALO_FADE, corner.gape));
  vLeft = shatterShard(shards.x);
  vRight = shatterShard(shards.y);
  vAcross = corner.across;
  vAmbient = shatterAmbient();
  float reach = shatterHaloWidth * corner.gape * screenMetres();
  gl_Position = screenClip(screenUvOf(point + corner.mitre * (vStrip.x * reach)));
}
#else
void main() {
  vec3 shard = vStrip.x > 0.0 ? vLeft : vRight;
  float nearness = 1.0 - abs(vStrip.x);
  vec2 away = vAcross * (sign(vStrip.x) * nearness);
  float weight = min(2.0 * nearness, 1.0) * vStrip.y;
  if (shatterMap > 0.0) gl_FragColor = weight * vec4(0.5 + 0.5 * away, 1.0, 1.0);
  else gl_FragColor = weight * shatterLit(shatterStrained(shard.xy, away, nearness), shard, vAmbient);
}
#endif
