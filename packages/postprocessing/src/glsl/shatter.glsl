// What the layers of ShatterEffect share. Its network lies at the start of the atlas.

// Refraction and blur in device pixels (xy), dispersion (z), and the halo's width in device pixels (w).
uniform vec4 shatterBend;
// The colour that cracked glass multiplies the picture by (rgb), and how much of that unbroken glass has (a).
uniform vec4 shatterTint;
// The lines' colour and opacity.
uniform vec4 shatterLine;
// Line width in device pixels (x), glow (y), intensity (z), and 0 if motion is reduced, else 1 (w).
uniform vec4 shatterLook;
// Heal (x), duration (y), the address of the first segment (z), and the depth of a crack in metres (w).
uniform vec4 shatterState;
// What shatterAmbient.glsl drew.
uniform sampler2D shatterLight;

// Seconds that a hit takes to clear at the end of its duration.
const float SHATTER_CLEARING = 0.3;

// How much of an impact is left as its duration runs out, from 1 to 0.
float shatterPresence(uint impact) {
  if (shatterState.y > 1e29) return 1.0;
  float left = shatterState.y - (networkClock.x - crackImpactTime(impact));
  return clamp(left / min(SHATTER_CLEARING, 0.5 * shatterState.y), 0.0, 1.0);
}

// The faint waviness of unbroken glass, as a shift in uv.
vec2 shatterWaviness(vec2 uv) {
  vec2 wave = abs(fract(vec2(uv.y * 3.1 + uv.x * 1.3, uv.x * 4.3 - uv.y * 0.9)) - 0.5) * 2.0;
  return (wave * wave * (3.0 - 2.0 * wave) - 0.5) * (3.0 * shatterTint.a * shatterLook.w * screenPixel.z) * screenPixel.xy;
}

// The light that falls on the glass: never quite none, if it glows.
vec3 shatterAmbient() {
  return 1.15 * texelFetch(shatterLight, ivec2(0), 0).rgb + 0.05 * shatterLook.y;
}

#ifdef VERTEX
// How far a shard shifts the view, in device pixels (xy), and how much it shows as cracked glass (z).
vec3 shatterShard(uint address) {
  if (address == 0u) return vec3(0.0);
  CrackShard shard;
  uint found = crackShardAtTime(0u, address, networkClock.x, shard);
  // What is left of the unbroken pane stays as it was.
  if (shard.parent == 0u) return vec3(0.0);
  uint eldest = 0u;
  vec2 middle = vec2(0.0);
  if (shatterState.y < 1e29 || networkClock.z > 0.0) {
    CrackShardExtra extra = crackShardExtra(found);
    vec4 bounds = uintBitsToFloat(crackTexel(0u));
    middle = bounds.xy + extra.middle / bounds.zw;
    eldest = extra.eldest;
  }
  float healed = shatterState.x;
  float presence = shatterPresence(eldest) * (1.0 - healed) * clamp((1.0 - healed - shard.closedAt) * 12.0 + 1.0, 0.0, 1.0);

  vec2 place = (screenUvOf(middle) - 0.5) * vec2(screenPixel.w, 1.0);
  float jolt = 0.0;
  for (int i = 0; i < int(networkClock.z); i++) {
    float depth;
    jolt += screenWaveEnvelope(networkWaves[2 * i], distance(place, networkWaves[2 * i].xy), depth) * networkWaves[2 * i + 1].x;
  }
  vec2 shift = shard.tilt * shatterBend.x + shard.tilt.yx * (1.5 * jolt * shatterLook.z / screenPixel.y);
  return vec3(shift, 1.0) * presence;
}

// One corner of the strip along a segment.
struct ShatterCorner {
  bool shows;
  vec2 point;
  // The unit normal, to the left, and the mitre, which is as much longer as keeps the strip one width.
  vec2 across;
  vec2 mitre;
  float gape;
  float lean;
  float roughness;
  float presence;
  bool isFrontPly;
  uvec2 shards;
};

ShatterCorner shatterCorner() {
  uint address = uint(shatterState.z) + 3u * uint(screenQuad());
  CrackSegment segment = crackSegment(address);
  uvec4 links = crackLinks(address);
  vec2 run = crackPlace(links.w);
  float unhealed = 1.0 - shatterState.x;
  float grown = clamp((networkClock.x - segment.arrival + 1e-9) / (segment.duration + 1e-9), 0.0, 1.0);
  float shown = shatterState.x > 0.0 ? min(grown, clamp((unhealed - run.x) / (run.y - run.x + 1e-6), 0.0, 1.0)) : grown;
  float u = screenCorner().x * shown;

  vec2 tangent = normalize(segment.end - segment.start + 1e-12);
  vec2 normal = vec2(-tangent.y, tangent.x);
  vec2 mitre = normal - mix(segment.slope.x, segment.slope.y, u) * tangent;
  // A healing crack narrows towards its new tip.
  float gape = mix(segment.gape.x, segment.gape.y, u) * min((unhealed - mix(run.x, run.y, u)) / (0.3 * shatterState.x + 1e-6) + step(1.0, unhealed), 1.0);
  float presence = shatterPresence(links.z);
  bool isInHole = false;
  if (segment.isLost) isInHole = max(crackShard(links.x).fallsAt, crackShard(links.y).fallsAt) <= networkClock.x;
  return ShatterCorner(
    shown > 0.0 && presence > 0.0 && !isInHole,
    mix(segment.start, segment.end, u),
    normalize(mitre),
    mitre,
    max(gape, 0.0),
    mix(segment.lean.x, segment.lean.y, u),
    segment.roughness,
    presence * shatterLook.z,
    segment.partsShards,
    links.xy
  );
}
#endif
