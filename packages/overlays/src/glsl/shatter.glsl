// What the layers of ShatterOverlay share. Its network lies at the start of the atlas.

// In device pixels.
uniform float shatterRefraction;
uniform float shatterBlur;
uniform float shatterHaloWidth;
uniform float shatterLineWidth;
uniform float shatterDispersion;
// The colour that cracked glass multiplies the picture by, and how much of that unbroken glass has.
uniform vec3 shatterTint;
uniform float shatterBaseGlass;
// The lines' colour and opacity.
uniform vec4 shatterLine;
uniform float shatterGlow;
uniform float shatterStrength;
// 0 if motion is reduced, else 1.
uniform float shatterMotion;
uniform float shatterHeal;
uniform float shatterDuration;
// Of a crack, in metres.
uniform float shatterDepth;
// What shatterAmbient.glsl drew.
uniform sampler2D shatterLight;

// The waviness of unbroken glass: its waves across the screen, and its height in CSS pixels.
const mat2 WAVINESS = mat2(1.3, 3.1, 4.3, -0.9);
const float WAVINESS_HEIGHT = 3.0;
// The light on the glass over the picture's mean, and what each unit of glow adds.
const float AMBIENT_GAIN = 1.15;
const float AMBIENT_GLOW = 0.05;
// A shard fades within this share of its impact's reach, as healing passes it.
const float SHARD_HEALS = 1.0 / 12.0;
// A healing crack narrows towards its new tip, over this share of what has healed.
const float HEALING_TAPER = 0.3;
// How far a shard jolts, over how far a wave shifts the picture.
const float JOLT = 1.5;
// The light that a shard gains for each CSS pixel by which it shifts the view, and the most.
const vec2 FACING = vec2(-0.035, 0.05);
const float MOST_FACING = 0.4;

bool shatterExpires() {
  return shatterDuration < 0.5 * CRACK_NEVER;
}

// How much of an impact is left as its duration runs out, from 1 to 0.
float shatterPresence(uint impact) {
  if (!shatterExpires()) return 1.0;
  float left = shatterDuration - (networkTime - impactTime(crackTexel(impact + IMPACT_MOMENT)));
  return clamp(left / min(CLEARING, 0.5 * shatterDuration), 0.0, 1.0);
}

// The faint waviness of unbroken glass, as a shift in uv.
vec2 shatterWaviness(vec2 uv) {
  vec2 wave = abs(fract(uv * WAVINESS) - 0.5) * 2.0;
  return (wave * wave * (3.0 - 2.0 * wave) - 0.5) * (WAVINESS_HEIGHT * shatterBaseGlass * shatterMotion * screenRatio) * screenPixel.xy;
}

// The light that falls on the glass: never quite none, if it glows. The maps hold shares of it.
vec3 shatterAmbient() {
  if (shatterMap > 0.0) return vec3(1.0);
  return AMBIENT_GAIN * texelFetch(shatterLight, ivec2(0), 0).rgb + AMBIENT_GLOW * shatterGlow;
}

// How much more light a shard mirrors at the eye for its tilt, or below zero, how much less it lets through.
float shatterFacing(vec3 shard) {
  return shatterGlow * clamp(dot(shard.xy, FACING) / screenRatio, -MOST_FACING, MOST_FACING);
}

vec3 shatterShardTint(vec3 shard) {
  return mix(vec3(1.0), shatterTint, max(shard.z, shatterBaseGlass)) * (1.0 - abs(shatterFacing(shard)));
}

#ifdef VERTEX
// How far a shard shifts the view, in device pixels (xy), and how much it shows as cracked glass (z).
vec3 shatterShard(uint address) {
  if (address == 0u) return vec3(0.0);
  uvec4 life;
  uint found = crackShardAtTime(0u, address, networkTime, life);
  // What is left of the unbroken pane stays as it was.
  if (shardParent(life) == 0u) return vec3(0.0);
  uint eldest = 0u;
  vec2 middle = vec2(0.0);
  if (shatterExpires() || networkWaveCount > 0.0) {
    uvec4 more = crackTexel(found + SHARD_MORE);
    middle = screenPanePoint(shardSite(more));
    eldest = shardEldest(more);
  }
  float unhealed = 1.0 - shatterHeal;
  float presence = shatterPresence(eldest) * unhealed * clamp((unhealed - shardClosedAt(life)) / SHARD_HEALS + 1.0, 0.0, 1.0);

  vec2 place = (screenUvOf(middle) - 0.5) * vec2(screenAspect, 1.0);
  float jolt = 0.0;
  for (int i = 0; i < int(networkWaveCount); i++) {
    float depth;
    jolt += screenWaveEnvelope(networkWaves[2 * i], distance(place, networkWaves[2 * i].xy), depth) * networkWaves[2 * i + 1].x;
  }
  vec2 tilt = crackSigned(shardTilt(life));
  vec2 shift = tilt * shatterRefraction + tilt.yx * (JOLT * jolt * shatterStrength / screenPixel.y);
  return vec3(shift, 1.0) * presence;
}

// One corner of the strip along a segment.
struct ShatterCorner {
  bool shows;
  // The unit normal, to the left, and the mitre, which is as much longer as keeps the strip one width.
  vec2 across;
  vec2 mitre;
  float gape;
  float lean;
  float roughness;
  float presence;
  bool isFrontPly;
};

// It also gives the corner's point on the pane, and the shards on the left and the right.
ShatterCorner shatterCorner(out vec2 point, out uvec2 shards) {
  uint segment = uint(screenQuad());
  uvec4 ends = crackTexel(segment + SEGMENT_ENDS);
  uvec4 look = crackTexel(segment + SEGMENT_LOOK);
  uvec4 links = crackTexel(segment + SEGMENT_LINKS);
  vec2 run = crackPlace(segmentRun(links));
  float unhealed = 1.0 - shatterHeal;
  float since = networkTime - segmentArrival(look);
  float grown = since >= segmentDuration(look) ? 1.0 : max(since / max(segmentDuration(look), 1e-9), 0.0);
  float shown = shatterHeal > 0.0 ? min(grown, clamp((unhealed - run.x) / (run.y - run.x + 1e-6), 0.0, 1.0)) : grown;
  float u = screenCorner().x * shown;
  point = mix(segmentStart(ends), segmentEnd(ends), u);
  shards = uvec2(segmentLeft(links), segmentRight(links));

  vec2 slopes = segmentSlope(look) - 0.5;
  vec2 gapes = segmentGape(look);
  vec2 leans = crackSigned(segmentLean(look));
  vec2 tangent = normalize(segmentEnd(ends) - segmentStart(ends) + 1e-12);
  float taper = min((unhealed - mix(run.x, run.y, u)) / (HEALING_TAPER * shatterHeal + 1e-6) + step(1.0, unhealed), 1.0);
  float presence = shatterPresence(segmentImpact(links));
  bool isInHole = false;
  if (segmentRole(look) == SEGMENT_LOST) isInHole = screenHasFallen(shards.x) && screenHasFallen(shards.y);

  ShatterCorner corner;
  corner.shows = shown > 0.0 && presence > 0.0 && !isInHole;
  corner.mitre = vec2(-tangent.y, tangent.x) - mix(slopes.x, slopes.y, u) * tangent;
  corner.across = normalize(corner.mitre);
  corner.gape = max(mix(gapes.x, gapes.y, u) * taper, 0.0);
  corner.lean = mix(leans.x, leans.y, u);
  corner.roughness = segmentRoughness(look);
  corner.presence = presence * shatterStrength;
  corner.isFrontPly = segmentRole(look) != SEGMENT_BACK_PLY;
  return corner;
}
#endif
