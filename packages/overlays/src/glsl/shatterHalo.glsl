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
// How much further the glass shifts the view at the crack, over `shatterRefraction`.
const float STRAIN = 0.6;
// How much a pixel of blur hides fringes, over a unit of dispersion.
const float BLUR_HIDES = 0.25;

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
  vec2 bend = shard.xy + vAcross * (sign(vStrip.x) * STRAIN * (shatterRefraction + 1e-3));
  vec2 place = gl_FragCoord.xy + shard.xy + bend * nearness;
  vec2 spread = bend * (nearness * (shatterBlur / (shatterRefraction + 1e-3) + 0.5 * shatterDispersion));
  vec4 ahead = screenPixelAt(place + spread);
  vec4 behind = screenPixelAt(place - spread);
  float split = 0.5 * shatterDispersion * screenRatio / (shatterDispersion * screenRatio + BLUR_HIDES * shatterBlur + 1e-4);
  vec4 color = mix(behind, ahead, vec4(0.5 + split, 0.5, 0.5 - split, 0.5));
  color.rgb = color.rgb * shatterShardTint(shard) + color.a * max(shatterFacing(shard), 0.0) * vAmbient;
  gl_FragColor = color * (min(2.0 * nearness, 1.0) * vStrip.y);
}
#endif
