// The maps that settled cracks are baked into. None depends on the picture. All but the first and the last blend as
// their layers do over the picture.
//   shard:  how far its shard shifts the view (rgb), and how much that shows as cracked glass, or 1 for a die (a).
//   halo:   the way to the strained zone's crack (rg), times its weight (b).
//   light:  the share of the light on the glass that is scattered (rg) and that powder shows (b), and the cover (a).
//   mirror: the share of the mirrored picture (rg), and of the lines' colour (b).
//   empty:  the cover, if the mirror sees nothing (r).
//   place:  where the mirror looks (rgb).

// Which of them is being drawn, or 0 for the picture.
#ifdef BAKING
uniform float shatterMap;
#else
#define shatterMap 0.0
#endif

// The most that the light and mirror maps hold, and the longest shift in CSS pixels.
const float MAP_RANGE = 8.0;
const float SHIFT_RANGE = 128.0;
// Just short of a die's 1.
const float WHOLE_SHARD = 254.0 / 255.0;
// Cracks are white, green or between, so their blue lies this far from their red to their green.
const float BLUE_SHARE = 0.54;
const float TWELVE_BITS = 4095.0;
// Nothing, which twelve bits must hold exactly.
const float NO_SHIFT = 2048.0 / 4095.0;

// Two shares in three bytes.
vec3 shatterPack(vec2 shares) {
  vec2 steps = round(clamp(shares, 0.0, 1.0) * TWELVE_BITS);
  vec2 high = floor(steps / 16.0);
  return vec3(high, dot(steps - 16.0 * high, vec2(16.0, 1.0))) / 255.0;
}

vec2 shatterUnpack(vec3 bytes) {
  ivec3 whole = ivec3(255.0 * bytes + 0.5);
  return vec2(16 * whole.xy + ivec2(whole.z >> 4, whole.z & 15)) / TWELVE_BITS;
}

vec3 shatterColorOf(vec2 shares) {
  return MAP_RANGE * vec3(shares, mix(shares.x, shares.y, BLUE_SHARE));
}

vec4 shatterBakeShift(vec2 shift, float mark) {
  return vec4(shatterPack(NO_SHIFT + shift / (2.0 * SHIFT_RANGE * screenRatio)), mark);
}

vec2 shatterShiftOf(vec4 texel) {
  return texel.a > 0.0 ? (shatterUnpack(texel.rgb) - NO_SHIFT) * (2.0 * SHIFT_RANGE * screenRatio) : vec2(0.0);
}

// A mark on the glass, for whichever of the last four is being drawn. `place` is in device pixels, and `cover` is for
// a mirror that sees something (x) and for one that sees nothing (y).
vec4 shatterBakeMark(vec2 place, vec3 mirror, vec3 light, float powder, float line, vec2 cover) {
  if (shatterMap == LIGHT_MAP) return vec4(vec3(light.rg, powder) / MAP_RANGE, cover.x);
  if (shatterMap == MIRROR_MAP) return vec4(mirror.rg / MAP_RANGE, line, cover.x);
  if (shatterMap == EMPTY_MAP) return vec4(cover.y);
  return mirror.g > 0.0 ? vec4(shatterPack((floor(screenFoldPixel(place)) + 0.5) * screenPixel.xy), 1.0) : vec4(0.0);
}
